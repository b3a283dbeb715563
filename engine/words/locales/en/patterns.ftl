## Pointing and claiming

pointing-summary = Pointing { FORM($digit, "s") } in { $base }
claiming-summary = { $base } claims the { $digit } of { $cover }
intersection = In { $base }, { FORM($digit, "a") } fits only in { OR($places) }, inside { $cover }. Whichever of those cells is { $digit } uses up the { $digit } of { $cover }.

## Subsets

subset-summary = { $name } { $digits } in { $houses }
naked-subset = In { $houses }, { $cells } can hold only { OR($digits) }. These { COUNT($cells, "words") } cells use up those { COUNT($cells, "words") } digits, which leaves none for the rest of { OR($houses) }.
hidden-subset = In { $house }, the digits { $digits } fit only in { $cells }. These { COUNT($digits, "words") } digits fill those { COUNT($digits, "words") } cells, which leaves no room for another digit.
