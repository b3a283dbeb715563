### Why one clue, or one total, rules a digit out.

## What a step on it is about

fitting-summary = O que cabe { FORM($title, "em") }
bounds-summary = O mínimo e o máximo { FORM($title, "em") }
runs-summary = As sequências que cabem { FORM($title, "em") }
sandwich-summary = As pontas e o recheio { FORM($title, "de") }

## A clue whose rule has been stated

recalled-pair = { $clue } liga { $cells }.
recalled-line = Siga { $clue }.
recalled-alternating = Baixos e altos se alternam { FORM($clue, "em") }.
recalled-rising =
    { $is_strict ->
        [true] Os dígitos sobem { FORM($clue, "por") }.
       *[false] Os dígitos nunca descem { FORM($clue, "em") }.
    }
recalled-run = { $clue } é uma sequência de { $count }.
recalled-wanted = { $clue } precisa de { $wanted }.
recalled-between = A linha fica entre { $ends }.
recalled-sandwich = O sanduíche { FORM($line, "de") } soma { $total }.
sum-given = { $source } dá { $equation }.

## What a kind of clue never holds

barred-summary = Sem { NOR($barred) } { FORM($clues, "em") }
-so-barred =
    { $barred ->
        [1] logo nenhuma casa { FORM($clues, "de") } é { $barred }
       *[other] logo nenhuma casa { FORM($clues, "de") } tem um desses
    }
-pairs-totalling =
    { $form ->
        [em] nos
        [de] dos
       *[other] os
    } pares que somam { $total }
-clues-marked = { FORM($noun, $form) } com { $value }
barred-apart = Nenhum dígito fica a { $gap } ou mais de { OR($barred) }, { -so-barred }.
barred-differ = Nenhum dígito fica a exatamente { $gap } de { OR($barred) }, { -so-barred }.
barred-ratio =
    { $ratio ->
        [2] Nenhum dígito é a metade ou o dobro de { OR($barred) }, { -so-barred }.
       *[other] Nenhum dígito está na razão 1:{ $ratio } com { OR($barred) }, { -so-barred }.
    }
barred-total =
    { $is_apart ->
        [true] Nenhum dígito diferente soma { $total } com { OR($barred) }, { -so-barred }.
       *[false] Nenhum dígito soma { $total } com { OR($barred) }, { -so-barred }.
    }
barred-otherwise = Isso deixa { OR($barred) } sem par, { -so-barred }.
barred-digits = Só cabe { OR($allowed) } { FORM($clues, "em") }.
barred-in = Isso tira { $barred } { FORM($clues, "de") }.

## Sums

-times = { $weight } × { $cell }
-equation = { PLUS($left) } = { PLUS($right) }
-added = { PLUS($digits) }
-bound =
    { $is_most ->
        [true] { PLUS($terms) } é no máximo { $sum }
       *[false] { PLUS($terms) } é no mínimo { $sum }
    }
-bound-of-cells =
    { $is_most ->
        [true] { $cells } somam no máximo { $sum }
       *[false] { $cells } somam no mínimo { $sum }
    }
-bounds = { CLAUSES($bounds) }
sum-spare =
    { $spare ->
        [0] { $bounds }: não há folga.
       *[other] { $bounds }, logo nenhuma parcela pode variar mais que { $spare }.
    }
sum-combinations =
    { $is_fresh ->
        [true] Sem repetir dígitos, isso é { OR($sums) }.
       *[false] Os candidatos só permitem { OR($sums) }.
    }
sum-part-combinations = Para { $cells }, os candidatos só permitem { OR($sums) }.
sum-not-twice = Elas se veem, logo não são ambas { $digit }.
-side-totals = { PLUS($terms) } é { OR($totals) }
-makes-only = { OR($totals) }
-makes-at-least = no mínimo { $least }
-makes-at-most = no máximo { $most }
-makes-around = no máximo { $below } ou no mínimo { $above }
-sum-comes-to = a soma dá { $made }
-sides-come-to = um lado dá { $left }, e o outro dá { $right }
sum-tried = Com { ALTERNATIVES($cases) }, { $outcome }.
-sum-case = { OR($digits) } { OR($cells, "em") }
sum-without = Sem o { $digit }, { $outcome }.
sum-unmet = Mas { SEMICOLONS($options) }, logo { $outcome }.
sum-off = Isso erra por { $gap }.

## Cells that share out some digits

-crowd-placed =
    { $cells ->
        [1] o { $digits } já está em { $cells }
       *[other] { FORM($digits, "o") } já estão no lugar
    }
-crowd-naked =
    { $cells ->
        [1] { $cells } fica com o { $digits }
       *[other] { $cells } esgotam { $digits }
    }
-crowd-short =
    { $digits ->
        [none] nada cabe { FORM($cells, "em") }
       *[other] { $cells } só têm { $digits } para dividir
    }
-crowd-hidden =
    { $cells ->
        [none] não há lugar para { NOR($digits, "o") }
        [1] só { $cells } aceita { FORM($digits, "o") }
       *[other] só { $cells } aceitam { FORM($digits, "o") }
    }
crowd-in-sets = Para { OR($sets) }, { $fact }.
crowd-takes-one = Só entra um entre { $digits }, e { $cell } fica com ele.
wanted-fill =
    { $places ->
        [none] Eles preenchem as suas casas.
       *[other] Eles só cabem { FORM($places, "em") }.
    }
run-within = Logo, a sequência fica dentro de { $span }.
-run = { $low } a { $high }
-run-lacking = nenhuma das suas casas pode ser { NOR($absent) }
run-choices =
    { $runs ->
        [none] Não resta nenhuma sequência.
       *[other] Resta { OR($runs) }.
    }

## Pairs, and any other clue

but = Mas { $fact }.
but-options = Mas { SEMICOLONS($options) }.
pair-lonely = Nenhum dígito combina com { NOR($lonely) }.
pair-leaves-nothing = Não sobra dígito para { $to }.
pair-choices = { $cells } só podem ter { ALTERNATIVES($sets) }.
clue-limits =
    { $options ->
        [none] Só isso já limita { $cells }.
       *[other] { SEMICOLONS($options) }, o que limita { $cells }.
    }
clue-unmet-without = Sem o { $digit }, { SEMICOLONS($options) }, o que viola { $clue }.

## Clues that are read along their cells

x-sum-out-of-reach =
    { $is_short ->
        [true] Com { $count } { FORM($first, "em") }, a soma é no máximo { $sum }, e um dígito menor dá menos.
       *[false] Com { $count } { FORM($first, "em") }, a soma é no mínimo { $sum }, e um dígito maior dá mais.
    }
x-sum-counted = { $first } é { $count }, o que deixa { $left } para { $cells }.
skyline-one = O { $top } é sempre visto, então vem primeiro, { FORM($first, "em") }.
skyline-room = Atrás de um dígito só se veem os maiores. Para que { $count } sejam vistos, { $first } é no máximo { $most }, e cada casa adiante pode ter só um a mais.
-stretch = { PLUS($cells) }
stretches-holding =
    { $stretches ->
        [1] Qualquer que seja o corte, { $stretches } é um trecho.
       *[other] Qualquer que seja o corte, o trecho com { $cells } é { OR($stretches) }.
    }
stretches-miss = Com { OR($digits) } { OR($cells, "em") }, nenhum deles soma { $total }.
