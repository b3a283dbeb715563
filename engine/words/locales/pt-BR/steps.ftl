## What a step concludes

conclusion = Portanto, { CLAUSES($facts) }.
-cell-is = { OR($cells) } é { OR($digits) }
-cell-cannot-be =
    { $cells ->
        [1] { $cells } não pode ser { NOR($digits) }
       *[other] { $cells } não podem ser { NOR($digits) }
    }
-cells-only =
    { $cells ->
        [1] { $cells } tem de ser { $digits }
       *[other] { $cells } têm de ser { $digits }
    }
idea =
    { $fact ->
        [none] { $summary }.
       *[other] { $summary }: { $fact }.
    }
look-at = Olhe para { FORM($names, "o") }.

## What cells may hold

-cells-are =
    { $digits ->
        [0] nada cabe { FORM($cells, "em") }
       *[other] { -cells-is } { OR($digits) }
    }
-cells-lack =
    { $cells ->
        [1] { $cells } não é { NOR($digits) }
       *[other] { $cells } não são { NOR($digits) }
    }
-cells-at-most = { -cells-is } no máximo { $high }
-cells-at-least = { -cells-is } no mínimo { $low }
-cells-within = { -cells-is } de { $low } a { $high }
-cells-is =
    { $cells ->
        [1] { $cells } é
       *[other] { $cells } são
    }

## Sentences that several techniques say

fact = { $fact }.
so-fact = Logo, { $fact }.
then-fact = Então { $fact }.
-cell-is-not =
    { $cells ->
        [1] { $cells } não é { $digit }
       *[other] { $cells } não são { $digit }
    }
-digits-in-house = { $digits } { FORM($house, "em") }
suppose-is = Suponha que { OR($cells) } seja { $digit }.
summary-on-digit = { $name } no { $digit }
summary-on-digits = { $name } { FORM($digits, "em") }
