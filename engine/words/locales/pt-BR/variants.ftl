## Singles, pointing and subsets in a group

group-digit-summary = O { $digit } { FORM($unit, "de") }
group-digit-places = O { $digit } { FORM($unit, "de") } fica { OR($places, "em") }.
sees-all-those-places = Uma casa que vê todas elas não pode ser { $digit }.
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

-the-rule =
    { $form ->
        [em] na
        [de] da
        [por] pela
       *[other] a
    }
-premise-total = { -the-rule } regra do { $total } { FORM($units, "em") }
-premise-clue = { FORM($clue, $form) }
premise-needs-summary = { $premise } precisa de um { $digit }
premise-fails-summary = { $premise } não se cumpre
sum-restated = Ou seja, { $equation }.
-digits-in-place = { $digits } no lugar
sum-filled = Agora { $source } tem { $sum } em vez de { $total }.
sum-sides-filled = Agora { $source } tem { $left } de um lado, e { $right } do outro.
sum-remainder =
    { $source ->
        [none] Com { $placed }, isso deixa { $sum } para { $open }.
       *[other] Com { $placed }, { $source } deixa { $sum } para { $open }.
    }
sum-becomes =
    { $source ->
        [none] Com { $placed }, { $equation }.
       *[other] Com { $placed }, { $source } dá { $equation }.
    }
digit-required = Logo, { OR($places) } é { $digit }.
rest-in-frames = O resto segue uma casa de cada vez.
options-listed = { SEMICOLONS($options) }.
options-follow = Então { SEMICOLONS($options) }.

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

## Between lines

between-extremes = Nenhum círculo é menor que { $low } nem maior que { $high }.

## Sandwiches. The crusts are the lowest digit and the highest

sandwich-at-most =
    { $count ->
        [1] Uma casa ali soma no máximo { $sum }.
       *[other] Ali, { $count } casas somam no máximo { $sum }.
    }
sandwich-at-least = Ali, { $count } casas somam no mínimo { $sum }.
sandwich-other-end =
    { $far ->
        [none] Com { OR($lost) } { OR($cells, "em") }, a outra ponta ficaria fora do tabuleiro.
       *[other] Com { OR($lost) } { OR($cells, "em") }, a outra ponta seria { OR($far) }.
    }
sandwich-filled = Os dígitos entre eles somam { $sum }.
sandwich-spans = Com os candidatos que restam, { FORM($crusts, "o") } só podem ficar em { ALTERNATIVES($ends) }.
sandwich-empty = Logo, { FORM($crusts, "o") } são vizinhos.
sandwich-lengths = Logo, { FORM($crusts, "o") } cercam { OR($lengths) } das suas casas.
sandwich-end-unable = Mas não cabe { NOR($wanted) } { FORM($unable, "em") }.
sandwich-end-bound = Além disso, só cabe uma ponta { FORM($bound, "em") }.
sandwich-end-unfit =
    { $made ->
        [none] Com as pontas em { ALTERNATIVES($unfit) }, as casas do meio repetiriam um dígito ou ficariam sem nenhum.
       *[other] Com as pontas em { ALTERNATIVES($unfit) }, as casas do meio somam { $made }.
    }
sandwich-always-end = Onde quer que o sanduíche fique, ele tem uma ponta { FORM($cells, "em") }.
sandwich-always-inside = Onde quer que o sanduíche fique, ele inclui { $cells }.
sandwich-over-total = Um { OR($over) } já passa da soma.
sandwich-rest-unmet =
    { $made ->
        [none] Com { OR($lost) } ali, o recheio repetiria um dígito.
       *[other] Com { OR($lost) } ali, o recheio soma { $made }.
    }
sandwich-only-span = { FORM($crusts, "o") } só podem ficar { FORM($ends, "em") }.
sandwich-reached = Mas os dígitos do meio já alcançam a soma, e ainda há casas vazias.
sandwich-crust-no-place = Mas o { $digit } não tem lugar ali.
sandwich-crust-places = O { $digit } pode ficar { OR($places, "em") }.
sandwich-unmet =
    { $made ->
        [none] Entre dois desses lugares, nunca resta um dígito diferente para cada casa.
       *[other] Mas as casas entre dois desses lugares somam { $made }.
    }
