## Pointing and claiming

pointing-summary = Pointing { FORM($digit, "s") } in { $base }
claiming-summary = { $base } claims the { $digit } of { $cover }
intersection = In { $base }, { FORM($digit, "a") } fits only in { OR($places) }, inside { $cover }. Whichever of those cells is { $digit } uses up the { $digit } of { $cover }.

## Subsets

subset-summary = { $name } { $digits } in { $houses }
naked-subset = In { $houses }, { $cells } can hold only { OR($digits) }. These { COUNT($cells, "words") } cells use up those { COUNT($cells, "words") } digits, which leaves none for the rest of { OR($houses) }.
hidden-subset = In { $house }, the digits { $digits } fit only in { $cells }. These { COUNT($digits, "words") } digits fill those { COUNT($digits, "words") } cells, which leaves no room for another digit.

## Singles

full-house-summary = Last cell of { $house }
full-house = { $house } has one empty cell left and lacks only { FORM($digit, "a") }. So { $cell } is { $digit }.
single-holder = { $holder } is { $digit }.
hidden-single-summary = Only place for { FORM($digit, "a") } in { $house }
naked-single-summary = Only { FORM($digit, "a") } fits in { $cell }
naked-single = Only one digit fits in { $cell }.
naked-single-marks = The pencil marks already rule out { $unexplained }.
naked-single-result = So { $cell } is { $digit }.
# $lit is the digit again, in the colour of the $houses that hold it already.
hidden-single =
    { $houses ->
        [0] In { $house }, there is just one place for { FORM($digit, "a") }: { $cell }.
        [1] In { $house }, the { $lit } in { $houses } leaves one place for { FORM($digit, "a") }: { $cell }.
       *[other] In { $house }, the { FORM($lit, "s") } in { $houses } leave one place for { FORM($digit, "a") }: { $cell }.
    }
hidden-single-struck =
    { $houses ->
        [0] In { $house }, the { $digit } is already ruled out of { $struck }. That leaves one place for { FORM($digit, "a") }: { $cell }.
        [1] In { $house }, the { $digit } is already ruled out of { $struck }. With that, the { $lit } in { $houses } leaves one place for { FORM($digit, "a") }: { $cell }.
       *[other] In { $house }, the { $digit } is already ruled out of { $struck }. With that, the { FORM($lit, "s") } in { $houses } leave one place for { FORM($digit, "a") }: { $cell }.
    }
naked-single-houses = { SEMICOLONS($shares) }.
-house-has =
    { $order ->
        [only] { $house } already has { $held }
        [first] { $house } already has { $held }
       *[other] { $house } has { $held }
    }

## Fish

fish = In { $lines }, { FORM($digit, "a") } fits only in { OR($covers) }. Wherever the { FORM($digit, "s") } go, { -fish-uses-up }.
fish-finned =
    { $fins ->
        [1]
            In { $lines }, { FORM($digit, "a") } fits only in { OR($covers) }, or in the fin { $fins }.
            If { $fins } is { $digit }, that rules the { $digit } out of { $victims }. If { $fins } is not { $digit }, { -fish-uses-up }.
       *[other]
            In { $lines }, { FORM($digit, "a") } fits only in { OR($covers) }, or in the fins { $fins }.
            If { OR($fins) } is { $digit }, that rules the { $digit } out of { $victims }. If no fin is { $digit }, { -fish-uses-up }.
    }
    Either way, { $victims } cannot be { $digit }.
-fish-uses-up =
    { $lines ->
        [2]
            { $in_rows ->
                [true] those two rows use up the { $digit } of both columns
               *[false] those two columns use up the { $digit } of both rows
            }
       *[other]
            { $in_rows ->
                [true] those { COUNT($lines, "words") } rows use up the { $digit } of all { COUNT($lines, "words") } columns
               *[false] those { COUNT($lines, "words") } columns use up the { $digit } of all { COUNT($lines, "words") } rows
            }
    }

## Two strong links, and wings

turbot =
    In { $one }, { FORM($digit, "a") } fits only in { OR($ones) }; in { $other }, only in { OR($others) }.
    { $inner } share { $bridge }, so at most one of those cells is { $digit }. That puts { FORM($digit, "a") } in { OR($outer) }, and so there is no { $digit } in any cell that sees { $outer }.
wing-summary = { $name } on { FORM($digit, "s") } from { $pivot }
wing-pivot = The pivot { $pivot } is { OR($options) }.
wing-pincer = If { $pivot } is { $shared }, then { $cell } cannot be { $shared }, and must be { $digit }.
wing-three-holders = In every case { OR($holders) } is { $digit }, so a cell that sees all three cannot be { $digit }.
wing-two-holders = Either way { OR($holders) } is { $digit }, so a cell that sees both cannot be { $digit }.
w-wing-summary = W-Wing on { $pair }
w-wing =
    { $twins } can each be only { OR($pair) }. If both were { $tie }, the { $tie } would be ruled out of { $places }, and { $house } would have no place for { FORM($tie, "a") }.
    Therefore { OR($twins) } is { $digit }, and a cell that sees both cannot be { $digit }.

## Deadly patterns

deadly-summary = { $name } on { $pair }, type { $kind }
deadly-summary-hidden = { $name } on { $pair }
deadly-summary-grave = { $name }, type { $kind }
-extras-in-cell = the { $extras } in { $guard }
deadly-loop = { $cells } form a loop: every row, column and box on the way has two of these cells.
deadly-avoidable = { $cells } form a rectangle across two boxes, and no corner is a given.
deadly-rectangle = { $cells } form a rectangle across two boxes.
deadly-swap = If these cells held only { FORM($pair, "s") }, the two digits could swap places and give a second solution. The puzzle has just one solution, so one of these cells holds another digit.
deadly-grave = Without { $extras }, every empty cell would have two candidates, and every missing digit two places in each row, column and box. Switching every cell to the other candidate would then turn any solution into a second one. The puzzle has just one, so some cell holds an extra digit.
deadly-lone = Only { $guard } has such a digit, so { $guard } must be { OR($extras) }.
deadly-way-out = The only way out is { OR($extras, "a") } in { OR($guards) }.
deadly-one-digit = The only way out is { OR($extras, "a") } in { OR($guards) }, so a cell that sees { $guards } cannot be { $digit }.
deadly-locked = But { $guards } are also the only places for { FORM($digit, "a") } in { $house }. One of the two cells is the { $digit }, and the other must be the way out.
deadly-naked = In { $house }, { $cells } can hold only { OR($digits) }. Together with the way out, that makes { COUNT($digits, "words") } cells for those { COUNT($digits, "words") } digits, which leaves none for the rest of { $house }.
deadly-hidden = So those cells take at most one of { $digits }. Elsewhere in { $house }, these { COUNT($digits, "words") } digits fit only in { $cells }, which leaves no room there for another digit.
deadly-diagonal = In { $lines }, { FORM($digit, "a") } fits only in the rectangle, so two opposite corners are { $digit }. If { $guards } were both { $digit }, there would be no way out.
deadly-cornered = In { $lines }, { FORM($digit, "a") } fits only in the rectangle. If { $corner } were { $other }, then { $sides } would both be { $digit } and { $opposite } would be { $other }: no cell would hold another digit.
