## Singles, pointing and subsets in a group

group-digit-summary = O { $digit } { FORM($unit, "de") }
group-digit-places = { FORM($unit, "o") } tem todos os dígitos, e ali o { $digit } só cabe { OR($places, "em") }.
sees-all-those-places = Uma casa que vê todos esses lugares não pode ser { $digit }.
group-subset-summary = { $digits } { FORM($unit, "em") }
group-hidden-subset = { FORM($unit, "o") } tem todos os dígitos, e ali { FORM($digits, "o") } só cabem { FORM($cells, "em") }. Eles preenchem essas casas, e não sobra lugar para nenhum outro.
group-naked-subset = { FORM($unit, "em") }, { $cells } só podem ser { OR($digits) }, e assim usam todos esses dígitos. Uma casa que vê todos os lugares de um deles não pode tê-lo.

## The law of leftovers

leftovers-summary = Sobras { FORM($lines, "de") }
leftovers-lacking = O primeiro conjunto tem um { $digits } que falta ao segundo, e só { $cell } pode recebê-lo.
leftovers-spent = O primeiro conjunto não tem lugar para mais um { OR($digits) }, e o segundo já tem outros tantos.
leftovers-no-place = O primeiro conjunto não tem lugar para { NOR($digits, "o") }.
leftovers-match = { FORM($lines, "o") } têm os mesmos dígitos que { FORM($regions, "o") }. Tiradas as casas em comum, as sobras ainda coincidem: os dígitos { FORM($first, "em") } são os dígitos { FORM($second, "em") }.

## A clue that the digits on the board break

breach-repeat = { $both } têm ambas { FORM($digit, "o") }.
breach-clue = Isso não se cumpre com { FORM($placed, "o") }.
-digit-in-cell = { FORM($digit, $form) } em { $cell }

## A clue, or a total that follows from clues

-premise-total = Regra do { $total } { FORM($units, "em") }
-premise-clue = { $rule } em { $cell }
premise-needs-summary = { $premise }: precisa de um { $digit }
premise-fails-summary = { $premise }: não se cumpre
sum-recalled = Como se viu acima, { $equation }.
sum-restated = Ou seja, { $equation }.
-digits-in-place = { $digits } no lugar
sum-filled = Com { $placed }, as casas somam { $sum }.
sum-sides-filled = Com { $placed }, um lado dá { $left }, e o outro dá { $right }.
sum-remainder = Com { $placed }, isso deixa { $sum } para { $open }.
sum-becomes = Com { $placed }, { $equation }.
suppose-digit-unused = Suponha que o { $digit } não entre.
digit-required =
    { $is_shown ->
        [true] Logo, há um { $digit }, que tem de ficar { OR($places, "em") }.
       *[false] Toda escolha desses dígitos que cumpre a regra tem um { $digit }, que tem de ficar { OR($places, "em") }.
    }
sees-every-such-place = Uma casa que vê todos esses lugares não pode ser { $digit }.
rest-in-frames = O resto segue uma casa de cada vez.
-options =
    { $digits ->
        [0] nada cabe { FORM($cells, "em") }
       *[other]
            { $cells ->
                [1] { $cells } é { OR($digits) }
               *[other] { $cells } são { OR($digits) }
            }
    }
options-listed = { SEMICOLONS($options) }.
options-follow = Portanto, { SEMICOLONS($options) }.

## The rule of 45

units-hold-every-digit =
    { $units ->
        [1] { FORM($units, "o") } tem cada dígito uma vez, e por isso soma { $each }.
       *[other] { FORM($units, "o") } têm cada dígito uma vez, e por isso somam { $each } cada.
    }
units-total =
    { $units ->
        [1] { FORM($units, "o") } soma { $each }.
       *[other] { FORM($units, "o") } somam { COUNT($units) } × { $each } = { $whole }.
    }
cages-total =
    { $corners ->
        [none] { $cages } dali, { $count } ao todo, somam { $sum }
        [1] { $cages } { FORM($corners, "de") } soma { $sum }
       *[other] { $cages } { FORM($corners, "de") } somam { $sum }
    }{ $spilt ->
        [0] { "" }
       *[other] , dos quais { $spilt } já ficaram do lado de fora
    }{ $placed ->
        [0] .
       *[other] , e os outros dígitos já escritos ali somam { $placed }.
    }
total-leaves = Isso deixa { $sum } para { $cells }.
total-sticks-out = O excesso, { $sum }, é o que fica de fora: { $outies }.
total-in-and-out = Isso não conta { $innies }, e conta { $outies }, de fora. Como { $sum }, { $equation }.

## Why a sum rules a digit out

-times = { $weight } × { $cell }
-equation = { PLUS($left) } = { PLUS($right) }
-added = { PLUS($digits) }
-bound =
    { $is_most ->
        [true] { PLUS($terms) } é no máximo { $sum }
       *[false] { PLUS($terms) } é no mínimo { $sum }
    }
sum-combinations =
    { $is_fresh ->
        [true] Sem repetir dígitos, isso só pode ser { OR($sums) }.
       *[false] Com os candidatos que restam, isso só pode ser { OR($sums) }.
    }
sum-bounded =
    { $bounds ->
        [0] Logo, { $limit }.
       *[other] { CLAUSES($bounds) }, logo { $limit }.
    }
sum-out-of-reach = Mas { CLAUSES($bounds) }.
sum-needs = Um { $digit } em { $cell } exigiria { $equation }.
sum-needs-unmet = Os candidatos não permitem isso: { SEMICOLONS($options) }.
sum-unmet = Mas isso não se forma com o que resta: { SEMICOLONS($options) }.
sum-off = Isso erra por { $gap }.
same-goes-for = O mesmo vale para { $others }.
try-digit-in-cell = Tente o { $digit } em { $cell }.
sum-no-other-digit = Nenhum outro dígito dá esse valor.
sum-rest-lacking = Um { OR($lost) } em { $cell } deixaria { OR($rests) } para { $other }, que só pode ser { OR($left) }.
sum-rest-repeats = Um { $digit } em { $cell } deixaria { $rests } para { $other }, e as duas não podem repetir um dígito.
sum-rest-unmet = Um { OR($lost) } em { $cell } deixaria { OR($rests) } para { $others }, o que os candidatos dali não fornecem.

## Why any other clue rules a digit out

clue-candidates = Os candidatos dali são { $digits }.
clue-try-each = Teste um candidato de cada vez.
clue-others-unfit = Com { OR($lost) } { OR($cells, "em") }, nenhum candidato das outras casas serviria.
clue-unmet = Mas o que resta não permite isso: { SEMICOLONS($options) }.
pair-choices = Com os candidatos que restam, { $cells } só podem ter { ALTERNATIVES($sets) }.
pair-fits-nothing =
    { $offers ->
        [none] Seja qual for, o dígito de { $from } não combina com nenhum candidato de { $to }.
       *[other] { $from } é { OR($offers) }, o que não combina com nenhum candidato de { $to }.
    }
pair-takes =
    { $offers ->
        [none] Seja qual for, o dígito de { $from } não combina com { NOR($takes) } em { $to }.
       *[other] { $from } é { OR($offers) }, o que não combina com { NOR($takes) } em { $to }.
    }
pair-leaves =
    { $offers ->
        [none] Seja qual for, o dígito de { $from } só deixa { OR($leaves) } para { $to }.
       *[other] { $from } é { OR($offers) }, o que só deixa { OR($leaves) } para { $to }.
    }
rising-least = Do bulbo para cima, o mínimo de cada casa é { $least }.
rising-most = Da ponta para baixo, o máximo de cada casa é { $most }.
run-lacking = Nenhuma das suas casas pode ser { NOR($lacking) }.
-run = de { $low } a { $high }
run-choices = Com os candidatos que restam, a sequência só pode ser { OR($runs) }.
run-rest-unmet = Com { $digit } { OR($cells, "em") }, o resto da linha precisaria de { ALTERNATIVES($sets) }, o que os seus candidatos não fornecem.
run-unmet = Mas nenhuma sequência cabe no que resta: { SEMICOLONS($options) }.
wanted-places =
    { $places ->
        [none] Nenhuma delas pode ser { NOR($digits) }.
       *[other] Só cabe { OR($digits) } { FORM($places, "em") }.
    }
wanted-anywhere = Qualquer uma delas pode ser { OR($digits) }.
wanted-crowded-out = Com { OR($lost) } { OR($cells, "em") }, faltariam casas para { $wanted }.
wanted-unmet = São poucas casas para { $wanted }.

## Between lines

between-extremes = Nenhum círculo é menor que { $low } nem maior que { $high }, logo a linha fica acima de { $low } e abaixo de { $high }.
between-no-pair = Dos pares que abarcam o resto da linha, nenhum abarca um { OR($lost) } { OR($losing, "de") }.
between-try = Tente { OR($alike) } em { $circle }.
between-equal = Então os dois círculos são { $least }, e nada cabe entre eles.
between-shut-above = Se { $other } for maior, é no máximo { $most }, e nenhum candidato de { $cell } fica entre os dois.
between-none-higher = Então { $other } não pode ser maior que { $circle }.
between-shut-below = Se { $other } for menor, é no mínimo { $least }, e nenhum candidato de { $cell } fica entre os dois.
between-none-lower = E { $other } não pode ser menor que { $circle }.

## Sandwiches. The crusts are the lowest digit and the highest

sandwich-at-most =
    { $count ->
        [1] Uma casa ali soma no máximo { $sum }.
       *[other] Ali, { $count } casas somam no máximo { $sum }.
    }
sandwich-at-least = Ali, { $count } casas somam no mínimo { $sum }.
sandwich-other-end =
    { $far ->
        [none] Com { OR($lost) } em { $cell }, a outra ponta ficaria fora do tabuleiro.
       *[other] Com { OR($lost) } em { $cell }, a outra ponta seria { OR($far) }.
    }
sandwich-filled = Os dígitos entre eles somam { $sum }.
sandwich-spans = Com os candidatos que restam, { FORM($crusts, "o") } só podem ficar em { ALTERNATIVES($ends) }.
sandwich-empty = Logo, { FORM($crusts, "o") } são vizinhos.
sandwich-lengths = Logo, o número de casas entre { FORM($crusts, "o") } é { OR($lengths) }.
sandwich-end-unable = Mas não cabe { NOR($wanted) } { FORM($unable, "em") }.
sandwich-end-bound = Além disso, só cabe uma ponta { FORM($bound, "em") }.
sandwich-end-unfit = Com a ponta { OR($unfit, "em") }, os candidatos do meio não somam { $total }.
sandwich-always-end = Onde quer que o sanduíche fique, { $cell } é uma das pontas.
sandwich-always-inside = Onde quer que o sanduíche fique, ele inclui { $cell }.
sandwich-over-total = Um { OR($over) } já passa da soma.
sandwich-rest-unmet = Um { OR($lost) } ali deixaria { OR($rests) } para o resto do recheio, o que os candidatos não somam.
sandwich-only-span = { FORM($crusts, "o") } só podem ficar { FORM($ends, "em") }.
sandwich-reached = Mas os dígitos do meio já alcançam a soma, e ainda há casas vazias.
sandwich-crust-no-place = Mas o { $digit } não tem lugar ali.
sandwich-crust-places = O { $digit } pode ficar { OR($places, "em") }.
sandwich-unmet = Entre dois desses lugares, os candidatos nunca somam { $total }.
