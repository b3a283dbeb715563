### Clues with what is near them. $clues names them, with its article: "os pontos brancos em r1c1 e r1c2".

## Crowded partners

-name-crowded-partners = Vizinhas espremidas
lesson-crowded-partners = Um dígito numa linha ou num ponto limita cada casa ligada a ele. Se duas dessas casas se veem e ficam com o mesmo único dígito, ele não pode estar ali. Um 4 numa linha de sussurro alemão pede um 9 de cada lado, e um 1 entre dois pontos brancos pede dois 2. O mesmo vale para três casas com só dois dígitos.
spot-crowded-partners = Ache uma casa cujas vizinhas numa linha, ou através de dois pontos, dividem uma linha, uma coluna ou um bloco. Teste os dígitos com menos parceiros: 4 e 6 na linha de sussurro alemão, 1 e 9 no ponto branco.
partners-summary = Com { OR($digits) }, faltam dígitos às vizinhas { FORM($clues, "em") }
-partners-left = um { OR($digits) } deixa só { OR($left) }
partners-crowded = { OR($cells, "em") }, { $leaves } para as vizinhas { FORM($clues, "em") }. Mas elas se veem, e precisam de { FORM($count, "words") } dígitos diferentes: { SEMICOLONS($crowds) }.

## Names, lessons and summaries

-name-clue-in-sight = Pista à vista
lesson-clue-in-sight = Um dígito numa casa sai de todas as casas que ela vê. Se uma pista não pode abrir mão dele ali, o dígito não vai nessa casa. Uma seta pode precisar de um 1 nas três casas que ficam num bloco, ainda que possa ter outro 1 mais adiante. Uma casa da própria pista pode fazer o mesmo com as demais.
spot-clue-in-sight = Procure uma pista com pouca folga, como uma seta longa ou um círculo que pede um dígito duas vezes, e uma casa que veja quase toda ela. Tire da pista o dígito dessa casa e veja se ela ainda funciona.
-name-linked-cells = Casas ligadas
lesson-linked-cells = Tome pontos encadeados, um trecho de linha ou pistas com casas em comum como uma coisa só, em que os dígitos não se repetem. Costuma haver poucos jeitos de preenchê-la: dois pontos pretos em fila têm 1-2-4 ou 2-4-8. O dígito que não está em nenhum jeito sai da sua casa, e o que está em todos sai das casas que o veem.
spot-linked-cells = Ache pistas que se tocam ou se sobrepõem numa linha, coluna ou bloco. Comece pela casa com menos candidatos e anote cada jeito de preencher todas.
-name-competing-clues = Pistas em disputa
lesson-competing-clues = Pistas numa mesma linha, coluna ou bloco não têm dígito em comum. Liste os conjuntos que cada uma admite e fique com os que cabem lado a lado. Duas sequências de quatro numa linha só deixam de fora 1, 5 ou 9; uma gaiola de 5 e uma de 6 não podem ser 1-4 e 1-5. Pistas que apenas se veem também disputam dígitos.
spot-competing-clues = Ache um grupo quase todo tomado por duas ou três pistas de poucas combinações. Compare as combinações dígito por dígito.
-name-clue-and-cell = Pista e casa
lesson-clue-and-cell = Um jeito de preencher uma pista está errado se tira todos os candidatos de uma casa que a vê. Ao lado de uma casa que é 1 ou 4, uma gaiola de 5 não pode ser 1-4, e portanto é 2-3. O mesmo vale para duas ou três casas que ficariam com dígitos de menos.
spot-clue-and-cell = Procure uma casa de dois ou três candidatos que veja uma pista. Pergunte se um jeito de preencher a pista, ou um dígito nela, gastaria todos eles.
-name-clue-and-house = Pista e grupo
lesson-clue-and-house = Toda linha, coluna e bloco precisa de todos os dígitos. Se os lugares de um dígito estão todos em pistas, ou à vista delas, as pistas têm de lhe deixar um. Quando o 1 de uma linha só cabe numa sequência, ela inclui o 1. Quando só cabe num termômetro, o bulbo é 1. Dois ou três dígitos podem ficar sem lugar juntos, como 1, 2 e 3 ao lado de um termômetro.
spot-clue-and-house = Pergunte onde cabe um dígito difícil, muitas vezes 1, 5 ou 9, num grupo cheio de pistas. Depois procure um dígito ou uma combinação que feche todos esses lugares de uma vez.
nearby-sight-summary = Dígitos que não podem faltar { FORM($clues, "em") }
nearby-linked-summary = O que cabe ao mesmo tempo { FORM($clues, "em") }
nearby-competing-summary = { $clues } disputam dígitos
nearby-cell-summary = Apesar { FORM($clues, "de") }, têm de sobrar dígitos para { $cells }
nearby-house-summary = Apesar { FORM($clues, "de") }, tem de haver lugar para { FORM($digits, "o") } { FORM($unit, "em") }
rivals-summary = { $clues } têm de caber lado a lado { FORM($unit, "em") }

## One candidate

nearby-places =
    { $digits ->
        [1] { FORM($unit, "em") }, o { $digits } só cabe { OR($places, "em") }.
       *[other] { FORM($unit, "em") }, { FORM($digits, "o") } só cabem { FORM($places, "em") }.
    }
-nearby-left =
    { $is_kept ->
        [true] { $cells } só com { OR($digits) }
       *[false] { $cells } sem { NOR($digits) }
    }
nearby-then = Isso deixa { CLAUSES($left) }.
trial-leaves = { FORM($clues, "por") }, um { OR($digits) } { OR($cells, "em") } deixa { CLAUSES($left) }.
trial-opens =
    { $struck ->
        [none] Tente { OR($digits) } { OR($cells, "em") }.
       *[other] Um { $digits } { OR($cells, "em") } tira o { $digits } { FORM($struck, "de") }.
    }
trial-passes-on = { FORM($clues, "por") }, isso deixa { CLAUSES($left) }.
trial-needs = Em todos esses jeitos há { $needs }.
trial-untied = Então { CLAUSES($options) }, contrariando { $clue }.
trial-no-place =
    { $digits ->
        [1] Então { FORM($unit, "o") } fica sem lugar para o { $digits }.
       *[other] Então faltam lugares { FORM($unit, "em") } para { FORM($digits, "o") }.
    }
trial-no-digit =
    { $cells ->
        [1] Então não sobra nada para { $cells }, que é { OR($had) }.
       *[other]
            { $left ->
                [none] Então não sobra nada para { $cells }.
               *[other] Então { $cells }, que se veem, têm só { $left } para dividir.
            }
    }

## A list of ways. One way reads "1-2-4", or for several groups of cells, "9 com 1-2-6"

-way-digits = { DASHES($digits) }
-way-parts = { WITH($parts) }
-way-choices =
    { $sets ->
        [1] { $sets }
       *[other] ({ OR($sets) })
    }
-way-cells =
    { $cells ->
        [1] { $cells }
       *[other] ({ COMMAS($cells) })
    }
ways-in-order =
    { $is_halved ->
        [true] Tome { $clues }: { $cells } só podem ser { OR($ways) }, nessa ordem ou na inversa.
       *[false] Tome { $clues }: { $cells } só podem ser { OR($ways) }, nessa ordem.
    }
ways-as-sets = Tome { $clues }: { $cells } só podem ter { OR($ways) }, em alguma ordem.
ways-by-parts =
    { $is_halved ->
        [true] Tome { $clues }: { WITH($parts) } só podem ter { ALTERNATIVES($ways) }, nessa ordem ou na inversa.
       *[false] Tome { $clues }: { WITH($parts) } só podem ter { ALTERNATIVES($ways) }.
    }
rivals-share-no-digit = { FORM($unit, "em") }, { $clues } não podem repetir dígitos.
rivals-are-runs =
    { $count ->
        [1] É uma sequência de { FORM($length, "words") }.
       *[other] Cada uma é uma sequência de { FORM($length, "words") }.
    }
rivals-are-alike = Cada grupo tem { OR($ways) }.
rival-holds =
    { $cells ->
        [1] { $cells } tem { OR($ways) }.
       *[other] { $cells } têm { OR($ways) }.
    }
rivals-together =
    { $is_halved ->
        [true] Lado a lado, só sobra { ALTERNATIVES($ways) }, nessa ordem ou na inversa.
       *[false] Lado a lado, só sobra { ALTERNATIVES($ways) }.
    }
ways-leave-no-digit =
    { $cells ->
        [1] Mas { $cells } é { OR($had) }, e com { OR($ways) } ficaria sem nada.
       *[other] Mas { $cells } se veem e precisam de { COUNT($cells, "words") } dígitos entre { $had }, e com { OR($ways) } sobrariam poucos.
    }
ways-leave-no-place =
    { $digits ->
        [1] Com { OR($ways) }, ele ficaria sem lugar.
       *[other] Com { OR($ways) }, faltariam lugares para eles.
    }
ways-leave-no-way = Nada disso cabe ao lado de { OR($ways) }.
way-tried = Tente { $way }.
ways-left = Sobra { OR($ways) }.
ways-leave-out = Fica de fora só { OR($spare) } para o resto { FORM($house, "de") }.
ways-all-have =
    { $count ->
        [1] Outras casas veem { FORM($digits, "o") } dali.
       *[other] Em todos esses jeitos há { $digits }, à vista de outras casas.
    }

## Counting digits over clues. $loose are cells on no such clue

-name-digit-count = Contagem de dígitos
lesson-digit-count = Escolha dois ou três dígitos de um grupo e conte quantos cada pista dali tem. Uma gaiola de 5 tem um 1 ou um 2, e uma de 6 também: juntas, esgotam os dois. Vale também o inverso. Uma sequência de quatro tem só um entre 1, 5 e 9; se três delas têm de dar os três a um bloco, cada uma tem o seu dentro do bloco.
spot-digit-count = Escreva as combinações das gaiolas e linhas de um grupo. Procure dois ou três dígitos dos quais toda combinação tenha um, ou dos quais nenhuma tenha dois.
quota-summary =
    { $is_most ->
        [true] Mal há lugar { FORM($clues, "em") } para { FORM($digits, "o") } { FORM($unit, "de") }
       *[false] Com { $clues }, esgotam-se { FORM($digits, "o") } { FORM($unit, "de") }
    }
quota-needed =
    { $loose ->
        [none] { FORM($unit, "o") } precisa de { $digits }, que só cabem { FORM($clues, "em") }.
       *[other] { FORM($unit, "o") } precisa de { $digits }, que só cabem { FORM($loose, "em") } e { FORM($clues, "em") }.
    }
quota-counted = Conte { FORM($digits, "o") } { FORM($unit, "de") } { FORM($clues, "em") }.
-quota-bound =
    { $is_most ->
        [true] no máximo
       *[false] pelo menos
    }
quota-of-each =
    { $rivals ->
        [1] Logo, ali há { -quota-bound } { FORM($count, "words") } dos dígitos contados.
       *[other] Logo, cada grupo tem { -quota-bound } { FORM($count, "words") } dos dígitos contados.
    }
-quota-count = { FORM($count, "words") }
quota-in-turn = Logo, esses grupos têm, pela ordem, { -quota-bound } { $counts } dos dígitos contados.
quota-just-enough =
    { $loose ->
        [none] É a conta exata: cada um tem esse tanto, e todo ele { FORM($unit, "em") }.
       *[other] Com { $loose }, é a conta exata: cada um tem de pôr { FORM($unit, "em") } tudo o que pode.
    }
quota-used-up =
    { $loose ->
        [none] Isso esgota { FORM($digits, "o") }.
        [1] { $loose } também é um deles, o que esgota { FORM($digits, "o") }.
       *[other] { $loose } também estão entre eles, o que esgota { FORM($digits, "o") }.
    }

## A digit that brings another with it

-name-companion-digit = Dígito acompanhante
lesson-companion-digit = Há dígitos que nunca vêm sozinhos: um 1 num ponto branco traz um 2, e um 8 no meio de um termômetro traz um 9. Se todos os lugares de um dígito num grupo trazem o mesmo acompanhante, ele vem com certeza, mesmo sem se saber onde. Uma casa que vê todas as casas em que ele pode cair não pode tê-lo.
spot-companion-digit = Tome um dígito de poucos parceiros, como 1, 8 ou 9, num grupo em que seus lugares estão em pistas ou ao lado delas. Marque a casa que cada lugar preencheria e veja se as marcas são todas do mesmo dígito e ficam alinhadas.
companion-summary = O { $digit } { FORM($unit, "de") } traz um { $companion } consigo
-companion-pair = { $place } pede { $seats }
companion-tied = { FORM($clues, "por") }, um { $digit } precisa de um { $companion }: { SEMICOLONS($pairs) }.
companion-somewhere =
    { $loose ->
        [none] Onde quer que o { $digit } fique, há um { $companion } { OR($seats, "em") }.
       *[other] A menos que o { $digit } fique justamente { FORM($loose, "em") }, há um { $companion } { OR($seats, "em") }.
    }

## One digit in two houses

-name-two-houses = Apontamento de dois grupos
lesson-two-houses = Tome um dígito em dois grupos. Um salto de cavalo, uma diagonal ou uma região sombreada pode fazer alguns dos seus lugares no primeiro verem alguns no segundo. Os dois grupos não podem usar esses lugares, então ao menos um usa os outros. Uma casa que vê todos esses outros lugares não pode ter o dígito.
spot-two-houses = Marque todos os lugares de um dígito. Procure dois grupos próximos em que ele tenha poucos, e em que a regra extra ligue lugares de um a lugares do outro.
two-houses-summary = O { $digit } { FORM($units, "de") }: um atrapalha o outro
two-houses-face = Um { $digit } { OR($first, "em") } veria outro { OR($second, "em") }. Logo, ao menos um dos dois fica { OR($rest, "em") }.
