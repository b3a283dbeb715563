## What a step concludes

conclusion = So { CLAUSES($facts) }.
-cell-is = { OR($cells) } is { OR($digits) }
-cell-cannot-be = { $cells } cannot be { OR($digits) }
-cells-only = { $cells } must be { $digits }
idea =
    { $fact ->
        [none] { $summary }.
       *[other] { $summary }: { $fact }.
    }
look-at = Look at { $names }.

## What cells may hold

-cells-are =
    { $digits ->
        [0] nothing fits in { $cells }
       *[other] { -cells-is } { OR($digits) }
    }
-cells-lack = { -cells-is } not { OR($digits) }
-cells-at-most = { -cells-is } at most { $high }
-cells-at-least = { -cells-is } at least { $low }
-cells-within = { -cells-is } { $low } to { $high }
-cells-is =
    { $cells ->
        [1] { $cells } is
       *[other] { $cells } are
    }

## Sentences that several techniques say

# A clause by itself.
fact = { $fact }.
so-fact = So { $fact }.
then-fact = Then { $fact }.
-cell-is-not =
    { $cells ->
        [1] { $cells } is not { $digit }
       *[other] { $cells } are not { $digit }
    }
-digits-in-house = { $digits } in { $house }
suppose-is = Suppose { OR($cells) } is { $digit }.
summary-on-digit = { $name } on { FORM($digit, "s") }
summary-on-digits = { $name } on { $digits }
