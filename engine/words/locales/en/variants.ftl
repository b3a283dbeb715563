## Singles, pointing and subsets in a group

group-digit-summary = The { $digit } of { $unit }
group-digit-places = { $unit } holds every digit, and there { FORM($digit, "a") } fits only in { OR($places) }.
sees-all-those-places = A cell that sees all those places cannot be { $digit }.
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

-premise-total = Rule of { $total } on { $units }
-premise-clue = { $rule } at { $cell }
premise-needs-summary = { $premise }: it needs { FORM($digit, "a") }
premise-fails-summary = { $premise }: it cannot hold
sum-recalled = As shown above, { $equation }.
sum-restated = That is, { $equation }.
-digits-in-place = { $digits } in place
# $placed is "3 in r1c1 and 4 in r1c2", or "1, 2, 3 and 4 in place". A $sum is a number, or like "12 + 17 − 9 = 20".
sum-filled = With { $placed }, the cells make { $sum }.
sum-sides-filled = With { $placed }, one side makes { $left }, and the other { $right }.
sum-remainder = With { $placed }, that leaves { $sum } for { $open }.
sum-becomes = With { $placed }, { $equation }.
suppose-digit-unused = Suppose that no { $digit } is used.
digit-required =
    { $is_shown ->
        [true] So there is { FORM($digit, "a") }, which must be in { OR($places) }.
       *[false] Every choice of these that keeps the rule has { FORM($digit, "a") }, which must be in { OR($places) }.
    }
sees-every-such-place = A cell that sees every such place cannot be { $digit }.
rest-in-frames = The rest follows one cell at a time.
-options =
    { $digits ->
        [0] nothing fits in { $cells }
       *[other]
            { $cells ->
                [1] { $cells } is { OR($digits) }
               *[other] { $cells } are each { OR($digits) }
            }
    }
options-listed = { SEMICOLONS($options) }.
options-follow = So { SEMICOLONS($options) }.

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

## Why a sum rules a digit out

-times = { $weight } × { $cell }
-equation = { PLUS($left) } = { PLUS($right) }
-added = { PLUS($digits) }
-bound =
    { $is_most ->
        [true] { PLUS($terms) } is at most { $sum }
       *[false] { PLUS($terms) } is at least { $sum }
    }
sum-combinations =
    { $is_fresh ->
        [true] With no digit repeated, that can only be { OR($sums) }.
       *[false] With the candidates left, that can only be { OR($sums) }.
    }
sum-bounded =
    { $bounds ->
        [0] So { $limit }.
       *[other] { CLAUSES($bounds) }, so { $limit }.
    }
sum-out-of-reach = But { CLAUSES($bounds) }.
sum-needs = { FORM($digit, "a") } in { $cell } would need { $equation }.
sum-needs-unmet = The candidates cannot make that: { SEMICOLONS($options) }.
sum-unmet = But that cannot be made from what is left: { SEMICOLONS($options) }.
sum-off = That is off by { $gap }.
same-goes-for = The same goes for { $others }.
try-digit-in-cell = Try { $digit } in { $cell }.
sum-no-other-digit = No other digit makes that.
sum-rest-lacking = { OR($lost, "a") } in { $cell } would leave { OR($rests) } for { $other }, which can only be { OR($left) }.
sum-rest-repeats = { FORM($digit, "a") } in { $cell } would leave { $rests } for { $other }, and the two may not repeat a digit.
sum-rest-unmet = { OR($lost, "a") } in { $cell } would leave { OR($rests) } for { $others }, which the candidates there cannot supply.

## Why any other clue rules a digit out

clue-candidates = The candidates there are { $digits }.
clue-try-each = Try each candidate in turn.
clue-others-unfit = With { OR($lost) } in { OR($cells) }, no candidates of its other cells would fit.
clue-unmet = But what is left does not allow that: { SEMICOLONS($options) }.
pair-choices = With the candidates left, { $cells } can only hold { ALTERNATIVES($sets) }.
pair-fits-nothing =
    { $offers ->
        [none] Whatever { $from } is, its digit fits no candidate of { $to }.
       *[other] { $from } is { OR($offers) }, which fits no candidate of { $to }.
    }
pair-takes =
    { $offers ->
        [none] Whatever { $from } is, its digit does not go with { OR($takes, "a") } in { $to }.
       *[other] { $from } is { OR($offers) }, which does not go with { OR($takes, "a") } in { $to }.
    }
pair-leaves =
    { $offers ->
        [none] Whatever { $from } is, its digit leaves only { OR($leaves) } for { $to }.
       *[other] { $from } is { OR($offers) }, which leaves only { OR($leaves) } for { $to }.
    }
rising-least = From the bulb up, the least that its cells can be are { $least }.
rising-most = From the tip down, the most that its cells can be are { $most }.
run-lacking = None of its cells can be { OR($lacking) }.
-run = { $low } to { $high }
run-choices = With the candidates left, the run can only be { OR($runs) }.
run-rest-unmet = With { $digit } in { OR($cells) }, the rest of the line would need { ALTERNATIVES($sets) }, which its candidates cannot supply.
run-unmet = But no run fits what is left: { SEMICOLONS($options) }.
wanted-places =
    { $places ->
        [none] None of them can be { OR($digits) }.
       *[other] Only { $places } can be { OR($digits) }.
    }
wanted-anywhere = Any of them can be { OR($digits) }.
wanted-crowded-out = With { OR($lost) } in { OR($cells) }, too few cells would be left for { $wanted }.
wanted-unmet = That is too few cells for { $wanted }.

## Between lines

between-extremes = No circle is below { $low } or above { $high }, so the line is above { $low } and below { $high }.
between-no-pair = No two of those that enclose the rest of the line have { OR($lost, "a") } of { OR($losing) } between them.
between-try = Try { OR($alike) } in { $circle }.
between-equal = Then both circles are { $least }, with nothing between them.
between-shut-above = If { $other } is higher, it is at most { $most }, and no candidate of { $cell } lies between the two.
between-none-higher = Then { $other } cannot be higher than { $circle }.
between-shut-below = If { $other } is lower, it is at least { $least }, and no candidate of { $cell } lies between the two.
between-none-lower = And { $other } cannot be lower than { $circle }.

## Sandwiches. The crusts are the lowest digit and the highest

sandwich-at-most =
    { $count ->
        [1] One cell there makes at most { $sum }.
       *[other] Any { $count } cells there make at most { $sum }.
    }
sandwich-at-least = Any { $count } cells there make at least { $sum }.
sandwich-other-end =
    { $far ->
        [none] With { OR($lost) } in { $cell }, the other end would be off the board.
       *[other] With { OR($lost) } in { $cell }, the other end would be { OR($far) }.
    }
sandwich-filled = The digits between them make { $sum }.
sandwich-spans = With the candidates left, the { $crusts } can only be in { ALTERNATIVES($ends) }.
sandwich-empty = So the { $crusts } are neighbours.
sandwich-lengths = So the number of cells between the { $crusts } is { OR($lengths) }.
sandwich-end-unable = But { $unable } cannot be { OR($wanted) }.
sandwich-end-bound = Also, { $bound } can only be an end.
sandwich-end-unfit = With an end in { OR($unfit) }, the candidates in between cannot make { $total }.
sandwich-always-end = Wherever the sandwich lies, { $cell } is one of its ends.
sandwich-always-inside = Wherever the sandwich lies, it takes in { $cell }.
sandwich-over-total = { OR($over, "a") } is more than the whole total.
sandwich-rest-unmet = { OR($lost, "a") } there would leave { OR($rests) } for the rest of the filling, which its candidates cannot make.
sandwich-only-span = The { $crusts } can only be in { $ends }.
sandwich-reached = But the digits in between reach the total with cells still empty.
sandwich-crust-no-place = But the { $digit } has no place there.
sandwich-crust-places = The { $digit } can be in { OR($places) }.
sandwich-unmet = No two of those places have candidates between them that make { $total }.
