### Twins: cells that hold the same digit, whichever it is

-name-twin-cells = Casas gêmeas
-name-cell-coloring = Colorir casas
lesson-twin-cells = Clones, as duas pontas de um palíndromo, e um círculo com uma seta de uma só casa são casas gêmeas: têm o mesmo dígito. Esse dígito fica fora de toda casa que uma das gêmeas vê, e por isso tem poucos lugares em uma linha, coluna ou bloco. Um dígito que nenhum desses lugares aceita sai das duas gêmeas.
lesson-cell-coloring = Dê a uma casa uma cor no lugar do dígito que você ainda não sabe, e procure essa cor como procuraria um dígito. Se ela só tem um lugar em um grupo, essa casa é gêmea da primeira. Se tem dois ou três, uma casa que vê todos eles tem outro dígito. Cada gêmea vê tudo o que a outra vê, e elas ficam só com os candidatos em comum.
spot-twin-cells = Pegue duas casas que uma pista torna iguais, e um grupo que não tenha nenhuma delas. Risque ali toda casa que uma das duas vê, e olhe os candidatos das que sobram.
spot-cell-coloring = Comece por uma casa que vê muita coisa: uma que tenha gêmea, ou uma do meio, sob a regra do cavalo. Pergunte para onde vai o dígito dela nos grupos em volta.

twins-traced-summary = Onde fica o dígito de { $cell } { FORM($unit, "em") }
twins-overview = Siga { $cells ->
        [1] o dígito
       *[other] os dígitos
    } { FORM($cells, "de") } de grupo em grupo. Casas que têm de ter o mesmo dígito são gêmeas, e cada uma vê tudo o que a outra vê.
-twins-pair =
    { $are_twins ->
        [true] { $one } = { $other }
       *[false] { $one } difere de { $other }
    }
twins-stated =
    { $are_twins ->
        [true] { FORM($clues, "por") }, estas casas são gêmeas: { SEMICOLONS($pairs) }.
       *[false] { FORM($clues, "por") }, { CLAUSES($pairs) }.
    }
-twins-twin = { $twin } (gêmea de { $cell })
-twins-sight =
    { $is_seen ->
        [true] { $one } vê { $other }
       *[false] { $one } difere de { $other }
    }
-twins-shown =
    { $cells ->
        [1] { $cells } tem
       *[other] { $cells } têm
    } outro dígito, como se viu
-twins-unlike =
    { $cells ->
        [1] { $cells } não tem
       *[other] { $cells } não têm
    } nenhum dos seus candidatos
-twins-seeing = as outras casas vazias veem { OR($cells) }
twins-traced =
    { FORM($unit, "em") }, o dígito { FORM($cells, "de") } só pode ficar { OR($places, "em") }{ $reasons ->
        [none] .
       *[other] : { CLAUSES($reasons) }.
    }
twins-found =
    { $shares ->
        [true] Logo, { $twin } é gêmea de { $cell }, e elas ficam só com os candidatos em comum.
       *[false] Logo, { $twin } é gêmea de { $cell }.
    }
twins-lacking = Nenhuma dessas casas pode ser { NOR($digits) }.
twins-see-all =
    { $rivals ->
        [1] { $rivals } vê todos esses lugares, e por isso difere
       *[other] { $rivals } veem todos esses lugares, e por isso diferem
    } de { $cell }.
twins-apart = Como { CLAUSES($sights) }, { $rival } difere de { $cell }.
