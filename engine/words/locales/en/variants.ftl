## Singles, pointing and subsets in a group

group-digit-summary = The { $digit } of { $unit }
group-digit-places = The { $digit } of { $unit } is in { OR($places) }.
sees-all-those-places = A cell that sees them all cannot be { $digit }.
group-subset-summary = { $digits } in { $unit }
group-hidden-subset = { $unit } holds every digit, and there { $digits } fit only in { $cells }. They fill those cells, which leaves no room for any other digit.
group-naked-subset = In { $unit }, { $cells } can hold only { OR($digits) }, and so use up those digits. A cell that sees every place of one of them cannot hold it.

## The law of leftovers

leftovers-summary = Leftovers of { $lines }
leftovers-lacking = The first set has { FORM($digits, "a") } that the second still lacks, and only { $cell } can supply it.
leftovers-spent = The first set has no room for a further { OR($digits) }, and the second has as many already.
leftovers-no-place = The first set has no place for { OR($digits, "a") }.
leftovers-match = { $lines } hold the same digits as { $regions }. Take away the cells that they share, and the leftovers still match: the digits in { $first } are the digits in { $second }.

## A clue that the digits on the board break

breach-repeat = { $both } are both { $digit }.
breach-clue = That cannot hold with { FORM($placed, "a") }.
-digit-in-cell = { FORM($digit, $form) } in { $cell }

## A clue, or a total that follows from clues

-premise-total = the rule of { $total } on { $units }
-premise-clue = { $clue }
premise-needs-summary = { $premise } needs { FORM($digit, "a") }
premise-fails-summary = { $premise } cannot hold
sum-restated = That is, { $equation }.
-digits-in-place = { $digits } in place
# $placed is "3 in r1c1 and 4 in r1c2", or "1, 2, 3 and 4 in place". A $sum is a number, or like "12 + 17 − 9 = 20".
sum-filled = Now { $source } has { $sum } in place of { $total }.
sum-sides-filled = Now { $source } has { $left } on one side, and { $right } on the other.
sum-remainder =
    { $source ->
        [none] With { $placed }, that leaves { $sum } for { $open }.
       *[other] With { $placed }, { $source } leaves { $sum } for { $open }.
    }
sum-becomes =
    { $source ->
        [none] With { $placed }, { $equation }.
       *[other] With { $placed }, { $source } gives { $equation }.
    }
digit-required = So { OR($places) } is { $digit }.
rest-in-frames = The rest follows one cell at a time.
options-listed = { SEMICOLONS($options) }.
options-follow = Then { SEMICOLONS($options) }.

## The rule of 45

units-hold-every-digit =
    { $units ->
        [1] { $units } holds every digit once, and so totals { $each }.
       *[other] { $units } hold every digit once, and so total { $each } each.
    }
units-total =
    { $units ->
        [1] { $units } totals { $each }.
       *[other] { $units } total { COUNT($units) } × { $each } = { $whole }.
    }
# $cages is a noun of clues.ftl. Many are counted, and have no $corners.
cages-total =
    { $corners ->
        [none] { $cages } there, { $count } in all, make { $sum }
        [1] { $cages } at { $corners } makes { $sum }
       *[other] { $cages } at { $corners } make { $sum }
    }{ $spilt ->
        [0] { "" }
       *[other] , of which { $spilt } is placed outside
    }{ $placed ->
        [0] .
       *[other] , and the other digits placed there make { $placed }.
    }
total-leaves = That leaves { $sum } for { $cells }.
total-sticks-out = The excess, { $sum }, is what sticks out: { $outies }.
total-in-and-out = That leaves out { $innies }, and takes in { $outies } from outside. As { $sum }, { $equation }.

## Between lines

between-extremes = No circle is below { $low } or above { $high }.

## Sandwiches. The crusts are the lowest digit and the highest

sandwich-at-most =
    { $count ->
        [1] One cell there makes at most { $sum }.
       *[other] Any { $count } cells there make at most { $sum }.
    }
sandwich-at-least = Any { $count } cells there make at least { $sum }.
sandwich-other-end =
    { $far ->
        [none] With { OR($lost) } in { OR($cells) }, the other end would be off the board.
       *[other] With { OR($lost) } in { OR($cells) }, the other end would be { OR($far) }.
    }
sandwich-filled = The digits between them make { $sum }.
sandwich-spans = With the candidates left, the { $crusts } can only be in { ALTERNATIVES($ends) }.
sandwich-empty = So the { $crusts } are neighbours.
sandwich-lengths = So the { $crusts } enclose { OR($lengths) } of its cells.
sandwich-end-unable = But { $unable } cannot be { OR($wanted) }.
sandwich-end-bound = Also, { $bound } can only be an end.
sandwich-end-unfit =
    { $made ->
        [none] With the ends in { ALTERNATIVES($unfit) }, the cells between would repeat a digit or lack one.
       *[other] With the ends in { ALTERNATIVES($unfit) }, the cells between make { $made }.
    }
sandwich-always-end = Wherever the sandwich lies, it ends in { $cells }.
sandwich-always-inside = Wherever the sandwich lies, it takes in { $cells }.
sandwich-over-total = { OR($over, "a") } is more than the whole total.
sandwich-rest-unmet =
    { $made ->
        [none] With { OR($lost) } there, the filling would repeat a digit.
       *[other] With { OR($lost) } there, the filling makes { $made }.
    }
sandwich-only-span = The { $crusts } can only be in { $ends }.
sandwich-reached = But the digits in between reach the total with cells still empty.
sandwich-crust-no-place = But the { $digit } has no place there.
sandwich-crust-places = The { $digit } can be in { OR($places) }.
sandwich-unmet =
    { $made ->
        [none] No two of those places have a different digit left for each cell between them.
       *[other] But the cells between two of those places make { $made }.
    }
