### Rules that setters' links showed to be next in fashion.

## Arrows and lines

-product-arrow-name = Setas de produto
product-arrow-rule = Os dígitos ao longo de uma seta de produto, multiplicados, dão o número do seu círculo, e podem se repetir.
product-arrow-look = Ela é desenhada em vermelho.
product-arrow-clue = O produto da seta que passa por { $shaft } é o número em { $circle }.
-average-arrow-name = Setas de média
average-arrow-rule = O dígito no círculo de uma seta de média é a média dos dígitos ao longo dela.
average-arrow-look = Ela é desenhada em verde-azulado.
average-arrow-clue = A média da seta que passa por { $shaft } é o seu círculo, { $circle }.
-split-pea-name = Ervilhas partidas
split-pea-rule = Os dígitos ao longo de uma linha de ervilha somam o número que os seus dois círculos formam, numa ordem ou na outra.
split-pea-look = Ela é uma linha verde-oliva entre círculos da mesma cor.
split-pea-clue = A linha que passa por { $line } soma o número que { $circles } formam, numa ordem ou na outra.
-bulbless-name = Termômetros sem bulbo
bulbless-rule = Os dígitos crescem ao longo de um termômetro sem bulbo, a partir de uma ponta ou da outra.
bulbless-look = Ele é desenhado oco, com pontas simples.
bulbless-clue = O termômetro que passa por { $cells } sobe a partir de uma das pontas.
-anti-diagonal-name = Antidiagonais
anti-diagonal-rule =
    { $value ->
        [none] Uma antidiagonal tem exatamente tantos dígitos distintos quanto o número indicado.
        [1] Uma antidiagonal tem o mesmo dígito em todas as casas.
       *[other] Uma antidiagonal tem exatamente { $value } dígitos distintos.
    }
anti-diagonal-look = Ela é uma linha vermelha fina.
anti-diagonal-clue =
    { $count ->
        [1] A linha que passa por { $cells } tem o mesmo dígito em todas as casas.
       *[other] A linha que passa por { $cells } tem exatamente { $count } dígitos distintos.
    }

## Magic squares

-magic-name = Quadrados mágicos
magic-rule = As três linhas, as três colunas e as duas diagonais de um quadrado mágico têm todas a mesma soma.
magic-look = Ele é sombreado, com moldura violeta.
magic-line-clue = Como toda linha de um quadrado mágico, { $cells } somam o triplo do centro, { $centre }.
magic-fifteen-clue = O quadrado mágico tem de 1 a 9, e por isso { $cells } somam 45 ÷ 3 = 15.
magic-centre-clue = As quatro linhas pelo centro do quadrado mágico somam 60, contando { $centre } quatro vezes e o resto de 1 a 9 uma vez; logo, ela é 5.
magic-corner-clue = Três linhas do quadrado mágico se cruzam em { $cell }, e 1, 3, 7 e 9 só somam 15 de duas maneiras cada um.
magic-not-a-square = deve ser as nove casas de um quadrado 3x3

## Look-and-say cages

-look-and-say-name = Gaiolas de dizer o que se vê
look-and-say-rule = A pista de uma dessas gaiolas se lê em voz alta: 1522 diz que ela tem exatamente um 5 e dois 2.
-look-and-say-label = diga { $clue }
look-and-say-look = Essa pista começa com "diga".
look-and-say-clue =
    { $count ->
        [0] A gaiola de { $cells } não tem { FORM($digit, "o") }.
        [1] A gaiola de { $cells } tem { FORM($digit, "o") } exatamente uma vez.
       *[other] A gaiola de { $cells } tem { FORM($digit, "o") } exatamente { FORM($count, "words-feminine") } vezes.
    }
look-and-say-unreadable = o valor deve ser feito de pares de algarismos, cada um com uma quantidade e um dígito

## All over the board

-flatmates-name = Vizinhos de andar
flatmates-rule = Um dos dígitos sempre tem um vizinho certo na sua coluna.
flatmates-digits = Todo { $digit } tem { FORM($upper, "o") } logo acima, { FORM($lower, "o") } logo abaixo, ou os dois.
-flatmate = { FORM($mate, "o") } em { $cell }
flatmates-clue = Pela regra dos vizinhos, { FORM($digit, "o") } em { $cell } exige { OR($mates) }.
flatmates-not-three = `values` deve ter três dígitos: um deles, o de cima e o de baixo
-neighbour-gap-name = Vizinhas distantes
neighbour-gap-rule = Casas com um lado em comum diferem em pelo menos { $values }.
neighbour-gap-clue = As vizinhas { $cells } diferem em pelo menos { $gap }.
-wrapped-knight-name = Anticavalo com bordas unidas
wrapped-knight-rule = Casas a um salto de cavalo têm dígitos diferentes, mesmo quando o salto sai do tabuleiro e volta pelo lado oposto.
wrapped-knight-sight = { $cell } vê { $others } por um salto de cavalo que dá a volta no tabuleiro.
-neighbour-remainders-name = Restos das vizinhas
neighbour-remainders-rule = Casas com um lado em comum deixam restos diferentes na divisão por { $values }.
neighbour-remainders-clue = As vizinhas { $cells } deixam restos diferentes na divisão por { $modulus }.
-no-multiple-name = Múltiplos proibidos
no-multiple-rule = Casas com um lado em comum nunca somam um múltiplo de { OR($values) }.
no-multiple-clue = As vizinhas { $cells } não somam um múltiplo de { $modulus }.
neighbours-wrap = Para o { $number }, as duas pontas de uma linha ou coluna também são vizinhas.
-opposite-sum-name = Casas opostas
opposite-sum-rule = Uma casa e a sua oposta, pelo centro do tabuleiro, somam { $values }.
opposite-sum-clue =
    { $cells ->
        [1] Por ser a sua própria oposta, { $cells } é a metade de { $total }.
       *[other] Por serem opostas, { $cells } somam { $total }.
    }

## SudokuMaker's links

read-other-digits = a linha { $line } tem um jogo com os dígitos de { $least } a { $most } num tabuleiro { $size }x{ $size }; nele só se aceitam os dígitos de 1 a { $size }
-unread-custom = uma restrição personalizada, cujo código nunca é executado
