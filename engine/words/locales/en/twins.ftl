### Twins: cells that hold the same digit, whichever it is

-name-twin-cells = Twin cells
-name-cell-coloring = Cell coloring
lesson-twin-cells = Clones, the two ends of a palindrome, and a circle with an arrow of one cell are twins: they hold the same digit. That digit is barred from every cell that either twin sees, so it has few places in a row, column or box. A digit that none of those places can hold leaves both twins.
lesson-cell-coloring = Give a cell a color in place of its unknown digit, and hunt for that color as you would for a digit. If it has one place left in a house, that cell is its twin. If it has two or three, a cell that sees them all has another digit. Twins see all that each other sees, and keep only the candidates that they share.
spot-twin-cells = Take two cells that a clue makes equal, and a house that has neither. Cross out every cell there that either of them sees, and look at the candidates of the rest.
spot-cell-coloring = Start from a cell that sees a great deal: one with a twin, or one in the middle under a knight's rule. Ask where its digit goes in the houses around it.

twins-traced-summary = Where the digit of { $cell } goes in { $unit }
twins-overview = Follow the { $cells ->
        [1] digit
       *[other] digits
    } of { $cells } from house to house. Cells that must hold the same digit are twins, and each sees all that the other sees.
-twins-pair =
    { $are_twins ->
        [true] { $one } = { $other }
       *[false] { $one } differs from { $other }
    }
twins-stated =
    { $are_twins ->
        [true] By { $clues }, these are twins: { SEMICOLONS($pairs) }.
       *[false] By { $clues }, { CLAUSES($pairs) }.
    }
-twins-twin = { $cell }'s twin { $twin }
-twins-sight =
    { $is_seen ->
        [true] { $one } sees { $other }
       *[false] { $one } differs from { $other }
    }
-twins-shown =
    { $cells ->
        [1] { $cells } differs
       *[other] { $cells } differ
    } from it, as shown
-twins-unlike =
    { $cells ->
        [1] { $cells } has
       *[other] { $cells } have
    } none of its candidates
-twins-seeing = the other empty cells see { OR($cells) }
twins-traced =
    In { $unit }, the digit of { $cells } can only be in { OR($places) }{ $reasons ->
        [none] .
       *[other] : { CLAUSES($reasons) }.
    }
twins-found =
    { $shares ->
        [true] So { $twin } is a twin of { $cell }, and they keep only the candidates that they share.
       *[false] So { $twin } is a twin of { $cell }.
    }
twins-lacking = None of those can be { OR($digits) }.
twins-see-all =
    { $rivals ->
        [1] { $rivals } sees all those places, and so differs
       *[other] { $rivals } see all those places, and so differ
    } from { $cell }.
twins-apart = As { CLAUSES($sights) }, { $rival } differs from { $cell }.
