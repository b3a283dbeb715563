## What a step concludes

conclusion = So { CLAUSES($facts) }.
-cell-is = { OR($cells) } is { OR($digits) }
-cell-cannot-be = { $cells } cannot be { OR($digits) }
