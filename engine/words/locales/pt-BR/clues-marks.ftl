### More kinds of mark, cage and outside clue, and the general rules.

## Signs and dots

-inequality-name = Sinais de maior
inequality-rule = Um sinal entre duas casas aponta para o dígito menor.
inequality-clue = Pelo sinal entre elas, { $greater } é maior que { $lesser }.
-sum-dot-name = Pontos de soma
sum-dot-rule = Dois dígitos unidos por um ponto de soma somam o seu número.
sum-dot-look = Ele é desenhado como um quadradinho.
sum-dot-clue = Pela marca entre elas, { $cells } somam { $total }.

## Neighbours with no mark

-no-sum-name = Somas proibidas
no-sum-rule = Casas com um lado em comum, sem soma marcada nele, nunca somam { OR($values) }.
no-sum-clue = Sem soma marcada entre elas, { $cells } não somam { $total }.
-no-difference-name = Diferenças proibidas
no-difference-rule = Casas com um lado em comum, sem ponto nele, nunca diferem em { OR($values) }.
no-difference-clue = Sem ponto entre elas, { $cells } não diferem em { $gap }.
-no-ratio-name = Razões proibidas
no-ratio-rule = De duas casas com um lado em comum, sem ponto nele, nenhuma é { OR($values) } vezes a outra.
-global-entropy-name = Quadrados mistos
global-entropy-rule = Todo quadrado de 2x2 casas mistura os seus dígitos.
global-entropy-classes = Ele tem um de cada grupo entre { $classes }.
global-entropy-clue = O quadrado 2x2 de { $cells } tem um dígito de cada grupo entre { $classes }.

## Marks in cells

-marks-name = Anotações dadas
marks-rule = Uma casa limitada a alguns dígitos tem um deles.
marks-look = Ela é sombreada, com esses dígitos na base.
marks-clue = Pelas suas marcas, { $cell } é { OR($digits) }.
-row-indexer-name = Indexadores de linha
row-indexer-rule = Um indexador de linha na linha N diz em que linha a sua coluna tem o dígito N.
row-indexer-look = Ele tem uma moldura verde.
-column-indexer-name = Indexadores de coluna
column-indexer-rule = Um indexador de coluna na coluna N diz em que coluna a sua linha tem o dígito N.
column-indexer-look = Ele tem uma moldura vermelha.
-box-indexer-name = Indexadores de bloco
box-indexer-rule = Um indexador de bloco na casa N do seu bloco diz em que casa o bloco tem o dígito N, contando na ordem de leitura.
box-indexer-look = Ele tem uma moldura azul.
indexer-clue = Por ser um indexador, { $cell } diz qual casa { FORM($house, "de") }, contando da primeira, tem { FORM($digit, "o") }.
-circles-name = Círculos de contagem
circles-rule = O dígito de um círculo de contagem diz quantos desses círculos têm esse dígito. Círculos com letras diferentes contam separadamente.
circles-clue =
    { $count ->
        [1] Dos círculos que contam junto com { $first }, no máximo um tem { FORM($digit, "o") }.
       *[other] Dos círculos que contam junto com { $first }, ou nenhum ou exatamente { FORM($count, "words") } têm { FORM($digit, "o") }.
    }
circles-total-clue = Cada dígito dos círculos em { $cells } ocupa tantos quanto o seu valor, e por isso os seus dígitos distintos somam { $count }.

## Outside the board

-x-sum-name = Somas X
x-sum-rule = Uma soma X é a soma dos X primeiros dígitos da sua linha ou coluna, a partir do seu lado, sendo X o primeiro deles.
x-sum-look = Ela fica num círculo fora do tabuleiro.
x-sum-clue = { FORM($house, "em") }, { $first } diz quantas casas, a partir dela mesma, somam { $total }.
-skyscrapers-name = Arranha-céus
skyscrapers-rule = Uma pista de arranha-céus conta os dígitos da sua linha ou coluna que são maiores que todos os anteriores, a partir do seu lado.
skyscrapers-look = Ela fica num retângulo fora do tabuleiro.
skyscrapers-clue =
    { $count ->
        [1] Olhando ao longo { FORM($house, "de") } a partir de { $first }, só um dígito é visto, pois os maiores escondem os menores.
       *[other] Olhando ao longo { FORM($house, "de") } a partir de { $first }, exatamente { $count } dígitos são vistos, pois os maiores escondem os menores.
    }
-room-name = Quartos numerados
room-rule = O dígito de um quarto numerado está na N-ésima casa da sua linha ou coluna, a partir do seu lado, sendo N o dígito da primeira casa.
room-look = Ele fica num losango fora do tabuleiro.
room-clue = Pelo quarto numerado, { $first } diz qual casa { FORM($house, "de") }, contando dela mesma, tem { FORM($digit, "o") }.

## Cages

-sum-cage-name = Gaiolas com repetição
sum-cage-rule = Os dígitos de uma dessas gaiolas somam o total indicado no canto, e podem se repetir onde as outras regras permitirem.
sum-cage-look = O seu contorno é contínuo.
cage-unique = Nenhum dígito se repete numa que seja tracejada.
-product-cage-name = Gaiolas de produto
product-cage-rule = Os dígitos de uma gaiola de produto, multiplicados, dão o número indicado no canto.
product-cage-look = Esse número é seguido de um x.
product-cage-clue = O produto de { $cells } é { $product }.
-remainder-cage-name = Gaiolas de resto
remainder-cage-rule = Uma gaiola de resto dá o que sobra quando a sua soma é dividida por certo número.
remainder-cage-look = O rótulo "2 mod 5" quer dizer que a divisão por 5 deixa resto 2.
remainder-cage-clue =
    { $remainder ->
        [0] A soma de { $cells } é um múltiplo de { $modulus }.
       *[other] A soma de { $cells } deixa resto { $remainder } na divisão por { $modulus }.
    }
-equal-sums-name = Somas iguais
equal-sums-rule = Certos conjuntos de casas têm a mesma soma, que não é dada.
equal-sums-look = Eles são contornados, e têm a mesma letra.
equal-sums-clue = Por serem somas iguais, a soma de { $one } é a mesma de { $other }.

## General rules

own-words = Ela diz: "{ $text }".
own-clue = Ao longo de { $cells }, a regra é: "{ $text }".
-pair-table-name = Pares permitidos
pair-table-rule = Uma regra deste jogo só permite alguns pares de dígitos em certas casas.
-ordered-pair = ({ $first }, { $second })
pair-table-clue = Ao longo de { $cells }, cada dígito e o seguinte são { OR($pairs) }.
-weighted-sum-name = Somas ponderadas
weighted-sum-rule = Uma regra deste jogo dá a soma de certas casas, cada uma vezes o seu peso.
weighted-sum-clue =
    { $text ->
        [none] Pela pista, { PLUS($left) } = { PLUS($right) }.
       *[other] Pela regra "{ $text }", { PLUS($left) } = { PLUS($right) }.
    }

## What is wrong with one of these clues

clue-too-intricate = tem casos demais para acompanhar; encurte-o ou diminua o seu número
rules-too-intricate = com ele, as regras têm casos demais para acompanhar; use menos pistas assim
clue-bad-digit = { $number } não é um dígito de 1 a { $size }
clue-bad-modulus = o divisor deve ser de 2 a { $most }
clue-bad-weights = precisa de { $count } `weights`, nenhum deles 0 nem além de { $most } em módulo
clue-bad-shapes = as suas `shapes` podem ter { $parts } partes, com números de 0 a { $size } e textos simples de até { $letters } caracteres
line-too-short = uma linha precisa de duas pontas
