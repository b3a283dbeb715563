## What a step concludes

conclusion = Portanto, { CLAUSES($facts) }.
-cell-is = { OR($cells) } é { OR($digits) }
-cell-cannot-be =
    { $cells ->
        [1] { $cells } não pode ser { NOR($digits) }
       *[other] { $cells } não podem ser { NOR($digits) }
    }
