### What steps call so many clues of a rule, with the article, or its contraction with "em", "de" or "por".

-the =
    { $count ->
        [1]
            { $form ->
                [em] no
                [de] do
                [por] pelo
               *[other] o
            } { $one }
       *[other]
            { $form ->
                [em] nos
                [de] dos
                [por] pelos
               *[other] os
            } { $many }
    }
-the-feminine =
    { $count ->
        [1]
            { $form ->
                [em] na
                [de] da
                [por] pela
               *[other] a
            } { $one }
       *[other]
            { $form ->
                [em] nas
                [de] das
                [por] pelas
               *[other] as
            } { $many }
    }
-clues-at = { FORM($noun, $form) } { FORM($cells, "de") }
-clues-some =
    { $form ->
        [em] { "em " }
        [de] { "de " }
        [por] { "por " }
       *[other] { "" }
    }{ $count } { FORM($noun, "de") }

-anti-diagonal-noun = { -the-feminine(one: "antidiagonal", many: "antidiagonais") }
-arrow-noun = { -the-feminine(one: "seta", many: "setas") }
-average-arrow-noun = { -the-feminine(one: "seta de média", many: "setas de média") }
-between-noun = { -the-feminine(one: "linha entre círculos", many: "linhas entre círculos") }
-black-dot-noun = { -the(one: "ponto preto", many: "pontos pretos") }
-cage-noun = { -the-feminine(one: "gaiola", many: "gaiolas") }
-clone-noun = { -the(one: "clone", many: "clones") }
-clue-noun = { -the-feminine(one: "pista", many: "pistas") }
-counting-circles-noun = { -the(one: "conjunto de círculos", many: "conjuntos de círculos") }
-double-arrow-noun = { -the-feminine(one: "seta dupla", many: "setas duplas") }
-entropic-noun = { -the-feminine(one: "linha entrópica", many: "linhas entrópicas") }
-equal-sums-noun = { -the-feminine(one: "soma igual", many: "somas iguais") }
-even-noun = { -the-feminine(one: "casa par", many: "casas pares") }
-flatmates-noun = { -the-feminine(one: "regra dos vizinhos de andar", many: "regras dos vizinhos de andar") }
-group-line-noun = { -the-feminine(one: "linha de grupos", many: "linhas de grupos") }
-indexer-noun = { -the(one: "indexador", many: "indexadores") }
-little-killer-noun = { -the-feminine(one: "diagonal", many: "diagonais") }
-lockout-noun = { -the-feminine(one: "linha de exclusão", many: "linhas de exclusão") }
-magic-noun = { -the(one: "quadrado mágico", many: "quadrados mágicos") }
-marked-cell-noun = { -the-feminine(one: "casa marcada", many: "casas marcadas") }
-maximum-noun = { -the(one: "máximo", many: "máximos") }
-minimum-noun = { -the(one: "mínimo", many: "mínimos") }
-mixed-block-noun = { -the(one: "quadrado 2x2", many: "quadrados 2x2") }
-modular-noun = { -the-feminine(one: "linha modular", many: "linhas modulares") }
-nabner-noun = { -the-feminine(one: "linha nabner", many: "linhas nabner") }
-neighbour-gap-noun = { -the(one: "lado em comum", many: "lados em comum") }
-no-black-dot-noun = { -the-feminine(one: "ausência de ponto", many: "ausências de ponto") }
-no-xv-noun = { -the-feminine(one: "ausência de X ou V", many: "ausências de X ou V") }
-non-consecutive-noun = { -the(one: "par não consecutivo", many: "pares não consecutivos") }
-odd-noun = { -the-feminine(one: "casa ímpar", many: "casas ímpares") }
-opposite-sum-noun = { -the(one: "par de opostas", many: "pares de opostas") }
-palindrome-noun = { -the(one: "palíndromo", many: "palíndromos") }
-parity-line-noun = { -the-feminine(one: "linha de paridade", many: "linhas de paridade") }
-product-arrow-noun = { -the-feminine(one: "seta de produto", many: "setas de produto") }
-product-cage-noun = { -the-feminine(one: "gaiola de produto", many: "gaiolas de produto") }
-quadruple-noun = { -the(one: "círculo de canto", many: "círculos de canto") }
-region-sum-noun = { -the-feminine(one: "linha de soma por região", many: "linhas de soma por região") }
-renban-noun = { -the-feminine(one: "linha renban", many: "linhas renban") }
-room-noun = { -the(one: "quarto numerado", many: "quartos numerados") }
-same-difference-noun = { -the-feminine(one: "linha de diferença constante", many: "linhas de diferença constante") }
-sandwich-noun = { -the(one: "sanduíche", many: "sanduíches") }
-sequence-noun = { -the-feminine(one: "linha de progressão", many: "linhas de progressão") }
-sign-noun = { -the(one: "sinal", many: "sinais") }
-skyscraper-noun = { -the-feminine(one: "pista de arranha-céus", many: "pistas de arranha-céus") }
-slow-thermometer-noun = { -the(one: "termômetro lento", many: "termômetros lentos") }
-split-pea-noun = { -the-feminine(one: "ervilha partida", many: "ervilhas partidas") }
-sum-dot-noun = { -the(one: "ponto de soma", many: "pontos de soma") }
-ten-line-noun = { -the-feminine(one: "linha de somas", many: "linhas de somas") }
-thermometer-noun = { -the(one: "termômetro", many: "termômetros") }
-unmarked-noun = { -the-feminine(one: "ausência de marca", many: "ausências de marca") }
-weighted-sum-noun = { -the-feminine(one: "soma", many: "somas") }
-whispers-noun = { -the-feminine(one: "linha de sussurro", many: "linhas de sussurro") }
-white-dot-noun = { -the(one: "ponto branco", many: "pontos brancos") }
-x-sum-noun = { -the-feminine(one: "soma X", many: "somas X") }
-xv-noun = { -the(one: "X ou V", many: "pares X e V") }
-zipper-noun = { -the(one: "zíper", many: "zíperes") }
