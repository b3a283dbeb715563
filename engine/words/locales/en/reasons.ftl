### Why one clue, or one total, rules a digit out. A $clue is a noun of nouns.ftl, perhaps with its place.

## What a step on it is about

fitting-summary = What fits { $title }
bounds-summary = The least and most on { $title }
runs-summary = The runs that fit { $title }
sandwich-summary = The ends and filling of { $title }

## A clue whose rule has been stated

recalled-pair = { $clue } ties { $cells }.
recalled-line = Follow { $clue }.
recalled-alternating = Low and high alternate along { $clue }.
recalled-rising =
    { $is_strict ->
        [true] Digits rise along { $clue }.
       *[false] Digits never fall along { $clue }.
    }
recalled-run = { $clue } is a run of { $count }.
recalled-wanted = { $clue } needs { $wanted }.
recalled-between = The line lies between { $ends }.
recalled-sandwich = The sandwich of { $line } totals { $total }.
sum-given = { $source } gives { $equation }.

## What a kind of clue never holds

barred-summary = No { OR($barred) } on { $clues }
-so-barred =
    { $barred ->
        [1] so no cell of { $clues } is { $barred }
       *[other] so no cell of { $clues } holds one
    }
-pairs-totalling = the pairs that total { $total }
-clues-marked = { $noun } marked { $value }
barred-apart = No digit is { $gap } or more away from { OR($barred) }, { -so-barred }.
barred-differ = No digit is exactly { $gap } away from { OR($barred) }, { -so-barred }.
barred-ratio =
    { $ratio ->
        [2] No digit is half or double { OR($barred) }, { -so-barred }.
       *[other] No digit is in the ratio 1:{ $ratio } to { OR($barred) }, { -so-barred }.
    }
barred-total =
    { $is_apart ->
        [true] No different digit makes { $total } with { OR($barred) }, { -so-barred }.
       *[false] No digit makes { $total } with { OR($barred) }, { -so-barred }.
    }
barred-otherwise = That gives { OR($barred) } no partner, { -so-barred }.
barred-digits = Only { OR($allowed) } can stand in { $clues }.
barred-in = That clears { $barred } from { $clues }.

## Sums

-times = { $weight } × { $cell }
-equation = { PLUS($left) } = { PLUS($right) }
-added = { PLUS($digits) }
-bound =
    { $is_most ->
        [true] { PLUS($terms) } is at most { $sum }
       *[false] { PLUS($terms) } is at least { $sum }
    }
-bound-of-cells =
    { $is_most ->
        [true] { $cells } make at most { $sum }
       *[false] { $cells } make at least { $sum }
    }
-bounds = { CLAUSES($bounds) }
sum-spare =
    { $spare ->
        [0] { $bounds }: nothing is to spare.
       *[other] { $bounds }, so no term can move by more than { $spare }.
    }
sum-combinations =
    { $is_fresh ->
        [true] With no repeat, that is { OR($sums) }.
       *[false] The candidates allow only { OR($sums) }.
    }
sum-part-combinations = For { $cells }, the candidates allow only { OR($sums) }.
sum-not-twice = The two see each other, so are not both { $digit }.
-side-totals = { PLUS($terms) } is { OR($totals) }
-makes-only = { OR($totals) }
-makes-at-least = at least { $least }
-makes-at-most = at most { $most }
-makes-around = at most { $below } or at least { $above }
-sum-comes-to = the sum is { $made }
-sides-come-to = one side is { $left }, and the other { $right }
# An $outcome is one of those two, some bounds, or a crowd.
sum-tried = With { ALTERNATIVES($cases) }, { $outcome }.
-sum-case = { OR($digits) } in { OR($cells) }
sum-without = Without { FORM($digit, "a") }, { $outcome }.
sum-unmet = But { SEMICOLONS($options) }, so { $outcome }.
sum-off = That is off by { $gap }.

## Cells that share out some digits

-crowd-placed =
    { $cells ->
        [1] the { $digits } is already in { $cells }
       *[other] the { $digits } are already in place
    }
-crowd-naked =
    { $cells ->
        [1] { $cells } takes the { $digits }
       *[other] { $cells } use up { $digits }
    }
-crowd-short =
    { $digits ->
        [none] nothing fits in { $cells }
       *[other] { $cells } have only { $digits } to share
    }
-crowd-hidden =
    { $cells ->
        [none] there is no place for { OR($digits, "a") }
       *[other] only { $cells } can take the { $digits }
    }
crowd-in-sets = For { OR($sets) }, { $fact }.
crowd-takes-one = Just one of { $digits } is used, and { $cell } takes that one.
wanted-fill =
    { $places ->
        [none] Those fill the cells.
       *[other] Those fit only in { $places }.
    }
run-within = So the run is within { $span }.
-run = { $low } to { $high }
-run-lacking = no cell can be { OR($absent) }
run-choices =
    { $runs ->
        [none] That leaves no run.
       *[other] That leaves { OR($runs) }.
    }

## Pairs, and any other clue

but = But { $fact }.
but-options = But { SEMICOLONS($options) }.
pair-lonely = No digit goes with { OR($lonely, "a") }.
pair-leaves-nothing = That leaves no digit for { $to }.
pair-choices = { $cells } can only hold { ALTERNATIVES($sets) }.
clue-limits =
    { $options ->
        [none] That alone limits { $cells }.
       *[other] { SEMICOLONS($options) }, which limits { $cells }.
    }
clue-unmet-without = Without { FORM($digit, "a") }, { SEMICOLONS($options) }, which breaks { $clue }.

## Clues that are read along their cells

x-sum-out-of-reach =
    { $is_short ->
        [true] With { FORM($count, "a") } in { $first }, the total is at most { $sum }, and a lower digit gives less.
       *[false] With { FORM($count, "a") } in { $first }, the total is at least { $sum }, and a higher digit gives more.
    }
x-sum-counted = { $first } is { $count }, which leaves { $left } for { $cells }.
skyline-one = The { $top } is always seen, so it comes first, in { $first }.
skyline-room = Only higher digits are seen behind a digit. For { $count } to be seen, { $first } is at most { $most }, and each cell further on can be just one higher.
-stretch = { PLUS($cells) }
stretches-holding =
    { $stretches ->
        [1] However it is cut, { $stretches } is one stretch.
       *[other] However it is cut, the stretch with { $cells } is { OR($stretches) }.
    }
stretches-miss = With { OR($digits) } in { OR($cells) }, none of those makes { $total }.
