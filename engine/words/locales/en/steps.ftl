## What a step concludes

conclusion = So { CLAUSES($facts) }.
-cell-is = { OR($cells) } is { OR($digits) }
-cell-cannot-be = { $cells } cannot be { OR($digits) }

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
