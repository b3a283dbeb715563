### Each kind of clue: its name, its rule, and what one clue says.

## Any rule

-jigsaw-name = Regiões irregulares
-boxes-name = Blocos
regions-rule = Cada região entre linhas grossas tem cada dígito uma vez.
lines-in-lanes = Linhas com casas em comum são desenhadas finas, de ponto a ponto, e cada uma vale por si.
group-clue = Nenhum dígito se repete em { $cells }.

## Arrows

-arrow-name = Setas
arrow-rule = Os dígitos ao longo de uma seta somam o número do seu círculo, e podem se repetir.
arrow-clue =
    { $circle ->
        [1] A seta que passa por { $shaft } soma o valor do seu círculo, { $circle }.
       *[other] A seta que passa por { $shaft } soma o número que { $circle } formam.
    }

## Between lines

-between-name = Linhas de intervalo
between-rule = Os dígitos de uma linha que une dois círculos ficam estritamente entre os dos círculos.
between-clue = A linha que passa por { $line } fica estritamente entre os seus círculos, { $circles }.

## Killer cages

-cage-name = Gaiolas
cage-rule = Os dígitos de uma gaiola tracejada não se repetem, e somam o total indicado no canto.
cage-clue = A gaiola de { $cells } soma { $total }.
cage-sight = { $cell } vê { $others } dentro de uma gaiola.
-cage-group = { -feminine }<span>gaiola de { $cell }</span>

## Chess moves

-knight-name = Anticavalo
knight-rule = Casas a um salto de cavalo uma da outra têm dígitos diferentes.
-king-name = Antirrei
king-rule = Casas que se tocam por um canto têm dígitos diferentes.
knight-sight = { $cell } vê { $others } por um salto de cavalo.
king-sight = { $cell } vê { $others } por um canto.

## Clones

-clone-name = Clones
clone-rule = Clones têm os mesmos dígitos nas mesmas posições.
clone-look = Eles são sombreados, e têm a mesma letra.
clone-clue = Por serem clones, { $cells } têm o mesmo dígito.
clone-unequal = tem { $count } casas, e o seu clone tem { $twins }

## Diagonals

-rising-name = Diagonal ascendente
rising-rule = Nenhum dígito se repete na diagonal que sobe da esquerda para a direita.
-falling-name = Diagonal descendente
falling-rule = Nenhum dígito se repete na diagonal que desce da esquerda para a direita.
diagonal-sight = { $cell } vê { $others } por uma diagonal.
-rising-group = { -feminine }<span>diagonal ascendente</span>
-falling-group = { -feminine }<span>diagonal descendente</span>

## Disjoint groups

-disjoint-name = Grupos disjuntos
disjoint-rule = Casas na mesma posição dentro dos seus blocos têm dígitos diferentes.
disjoint-sight = { $cell } vê { $others } da mesma posição no seu bloco.
-disjoint-group = { -feminine }<span>família disjunta { $number }</span>

## Extra regions

-extra-region-name = Regiões extras
extra-region-rule = Nenhum dígito se repete numa região extra.
extra-region-look = Ela é sombreada.
extra-region-sight = { $cell } vê { $others } dentro de uma região extra.
-extra-region-group = { -feminine }<span>região extra de { $cell }</span>

## Minimum and maximum cells

-minimum-name = Mínimo
minimum-rule = Uma casa sombreada com setas para dentro é menor que cada vizinha de onde elas vêm.
-maximum-name = Máximo
maximum-rule = Uma casa sombreada com setas para fora é maior que cada vizinha para onde elas apontam.
fortress-clue =
    { $is_high ->
        [true] Por ser um máximo, { $cell } é maior que { $others }.
       *[false] Por ser um mínimo, { $cell } é menor que { $others }.
    }

## Kropki dots

-white-dot-name = Pontos brancos
white-dot-rule =
    { $value ->
        [none] Entre dígitos unidos por um ponto branco, a diferença é o número indicado.
       *[other] Entre dígitos unidos por um ponto branco, a diferença é { $value }.
    }
-black-dot-name = Pontos pretos
black-dot-rule =
    { $value ->
        [none] De dois dígitos unidos por um ponto preto, um é o outro vezes o número indicado.
       *[other] De dois dígitos unidos por um ponto preto, um é o outro vezes { $value }.
    }
-non-consecutive-name = Não consecutivos
non-consecutive-rule = Casas com um lado em comum, sem ponto nele, não têm dígitos consecutivos.
-no-black-dot-name = Todos os pontos pretos
no-black-dot-rule = Casas com um lado em comum, sem ponto nele, não estão na razão de um ponto preto.
white-dot-clue = Pelo ponto branco, { $cells } diferem em { $gap }.
black-dot-clue = Pelo ponto preto, entre { $cells }, uma é { $ratio } vezes a outra.
non-consecutive-clue = As vizinhas { $cells } não podem ser consecutivas.
no-black-dot-clue = Sem ponto entre { $cells }, nenhuma é { $ratios } vezes a outra.

## Little killers

-little-killer-name = Somas diagonais
little-killer-rule = Um número com seta fora do tabuleiro é a soma daquela diagonal, onde os dígitos podem se repetir.
little-killer-clue = A diagonal que passa por { $cells } soma { $total }.
little-killer-misplaced = deve ficar logo fora do tabuleiro, e apontar para dentro dele

## Palindromes

-palindrome-name = Palíndromos
palindrome-rule = Um palíndromo tem a mesma leitura nos dois sentidos.
palindrome-look = Ele é uma linha cinza simples.
palindrome-clue = No palíndromo, { $cells } se espelham, e por isso têm o mesmo dígito.

## Odd and even cells

-odd-name = Ímpar
odd-rule = Uma casa marcada como ímpar tem um dígito ímpar.
odd-look = A marca é um círculo cinza.
-even-name = Par
even-rule = Uma casa marcada como par tem um dígito par.
even-look = A marca é um quadrado cinza.
parity-clue =
    { $is_odd ->
        [true] Pela marca, { $cell } tem um dígito ímpar.
       *[false] Pela marca, { $cell } tem um dígito par.
    }

## Quadruples

-quadruple-name = Quádruplos
quadruple-rule = Os dígitos de um círculo sobre um canto aparecem todos nas quatro casas ao redor.
quadruple-clue = Pelo círculo no canto, { $cells } incluem { $wanted }.
quadruple-too-large = tem mais de { $most } casas

## Region sum lines

-region-sum-name = Linhas de soma por região
region-sum-rule = As bordas dos blocos cortam uma linha de soma por região em trechos que têm todos a mesma soma.
region-sum-look = Ela é desenhada em azul.
region-sum-clue = Na linha de soma por região, o trecho em { $one } tem a mesma soma que o trecho em { $other }.

## Renban lines

-renban-name = Renban
renban-rule = Uma linha renban tem dígitos consecutivos, em qualquer ordem e sem repetição.
renban-look = Ela é desenhada em roxo.
renban-clue = A linha renban que passa por { $cells } tem uma sequência de { $length } dígitos consecutivos.

## Sandwiches

-sandwich-name = Sanduíches
sandwich-rule = Um número sem seta fora do tabuleiro é a soma dos dígitos entre o 1 e o { $size } da sua linha ou coluna.
sandwich-clue = De { $first } a { $last }, o sanduíche entre o menor dígito e o maior soma { $total }.
not-beside-a-line = deve ficar logo fora de uma linha ou de uma coluna

## Thermometers

-thermometer-name = Termômetros
thermometer-rule = Os dígitos crescem ao longo de um termômetro, do bulbo até a ponta.
thermometer-clue = O termômetro sobe do bulbo em { $bulb }, passando por { $rest }.

## Whispers

-whispers-name = Sussurros
whispers-rule =
    { $value ->
        [none] Entre vizinhas numa linha de sussurro, a diferença é pelo menos o número indicado.
       *[other] Entre vizinhas numa linha de sussurro, a diferença é pelo menos { $value }.
    }
whispers-look = Ela é desenhada em verde.
whispers-clue =
    { $is_loop ->
        [true] No laço de sussurro que passa por { $cells }, as vizinhas diferem em pelo menos { $gap }.
       *[false] Na linha de sussurro que passa por { $cells }, as vizinhas diferem em pelo menos { $gap }.
    }

## X and V

-xv-name = XV
xv-rule = Dígitos unidos por um X somam 10, e dígitos unidos por um V somam 5.
-no-xv-name = Todos os X e V
no-xv-rule = Casas com um lado em comum, sem X nem V nele, não somam 10 nem 5.
xv-clue = Pelo { $letter }, { $cells } somam { $total }.
no-xv-clue = Sem X nem V entre elas, { $cells } não somam 10 nem 5.
xv-unknown-letter = o valor deve ser X ou V
