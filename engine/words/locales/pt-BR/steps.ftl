## What a step concludes

conclusion = Portanto, { CLAUSES($facts) }.
-cell-is = { OR($cells) } é { OR($digits) }
-cell-cannot-be =
    { $cells ->
        [1] { $cells } não pode ser { NOR($digits) }
       *[other] { $cells } não podem ser { NOR($digits) }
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
