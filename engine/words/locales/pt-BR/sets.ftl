## Aligned exclusion

aligned =
    { $repeats ->
        [true] Olhe para { $group } em conjunto. Com um { $digit } em { $cell }, toda forma de preencher { $tried } repetiria um dígito ou deixaria { OR($watchers) } sem candidatos.
       *[false] Olhe para { $group } em conjunto. Com um { $digit } em { $cell }, toda forma de preencher { $tried } deixaria { OR($watchers) } sem candidatos.
    }
try-digit-in-cell = Tente o { $digit } em { $cell }.
aligned-repeats = Se { $cell } for { $digit }, isso repete o { $digit } de { $twin }.
aligned-empties = Se { $cell } for { $digit }, { $watcher } perde { $digits } e fica sem candidatos.
aligned-summary = { $name } em { $group }
aligned-stuck = Agora nada cabe em { $stuck }.

## Death blossom

blossom-summary = Death blossom em torno de { $stem }
blossom-stem = O caule { $stem } é { OR($digits) }.
blossom-every-case = Em todos os casos, { $cell } vê um { $z }.
blossom-stem-empty = Agora { $stem } não tem mais candidatos.
blossom-petal =
    { $cells ->
        [1] Se { $stem } for { $digit }, há um { $z } em { OR($places) }, que fica sem outra opção.
       *[other] Se { $stem } for { $digit }, há um { $z } em { OR($places) }, pois { $cells } perdem o { $digit } e precisam de todos os dígitos restantes.
    }

## Sue de Coq

sue-de-coq = Pegue { $core }, onde { FORM($line_house, "o") } cruza { FORM($block_house, "o") }, com { $line } { FORM($line_house, "em") } e { $block } { FORM($block_house, "em") }.
sue-de-coq-count =
    { $own ->
        [0] Essas { $count } casas só podem receber { $line_digits } { FORM($line_house, "em") }; { $block_digits } { FORM($block_house, "em") }; cada dígito uma vez. São { $count } dígitos para { $count } casas, então todos são usados aqui.
       *[other] Essas { $count } casas só podem receber { $line_digits } { FORM($line_house, "em") }; { $block_digits } { FORM($block_house, "em") }; { $own } no cruzamento; cada dígito uma vez. São { $count } dígitos para { $count } casas, então todos são usados aqui.
    }
sue-de-coq-fills =
    { $own ->
        [0] Logo, { $core } só se preenchem pegando o máximo que cada grupo permite.
       *[other] Logo, { $core } só se preenchem pegando o máximo que cada grupo permite, e também { FORM($own, "o") }.
    }
sue-de-coq-side =
    { $cells ->
        [1] { FORM($house, "em") }, { $cells } é { OR($digits) }, o que deixa para { $core } no máximo { FORM($spare, "words") } entre { $shared }.
       *[other] { FORM($house, "em") }, { $cells } usam todos os dígitos menos { FORM($spare, "words") } entre { $digits }, o que deixa para { $core } no máximo { FORM($spare, "words") } entre { $shared }.
    }
sue-de-coq-core = { $core } precisam de { $count } dígitos diferentes entre { $digits }.
sue-de-coq-uses-up = Então { $cells } esgotam { $used } { FORM($house, "em") }.
sue-de-coq-summary = Sue de Coq { FORM($line, "em") } e { FORM($block, "em") }
