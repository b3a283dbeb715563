## A chain of strong links, seen whole

links-summary-double = { $name }, doubly linked
links-summary-loop = { $name }: a loop of { $count } strong links
links-summary = { $name } on { $digits } ({ $count } strong links)
links-sets-loop = Every { $x } of one set sees every { $x } of the other, and every { $z } sees every { $z }. Each set can spare only one digit, so one set holds the { $x } and the other holds the { $z }.
links-cell-and-set = Suppose { $cell } is { $x } rather than { $z }. Then { $cells } have only { $left } to share, so { OR($holders) } is { $z }.
links-two-sets = Each set can spare only one digit. Every { $x } of one sees every { $x } of the other, so one set goes without { FORM($x, "a") } and must hold { FORM($z, "a") }.
links-of-one-digit = { $houses } each have only two places for { FORM($digit, "a") }, and an end of each pair sees an end of the next.
links-of-cells = { $cells } have two candidates each, and each cell sees the next and shares a digit with that next cell.
links-alternating = Follow { $count } strong links (if one end is false, the other is true), joined by weak links (if one end is true, the other is false).
links-of-sets = Each set can spare only one digit. A set that loses one digit needs all the others, and so takes a digit from the next set.
links-set = In { $house }, { $cells } have only { $digits }.
# $start is a -cell-is-not, and $first a -cell-is.
links-spelled-out =
    { $rest ->
        [0] If { $start }, then { $first }.
       *[other] If { $start }, then { $first }; { SEMICOLONS($rest) }.
    }
-links-next = so { $off }, and { $on }
links-in-turn = If { $start }, then by strong and weak links in turn, { $end }.
links-close = The two ends of the chain cannot both be true, so the chain closes into a loop that runs one way or the other.
links-either-way = Either way, { SEMICOLONS($facts) }.
links-ends-differ = Either way, { $start }, or else { $end }.
links-neither = Neither case allows { FORM($digit, "a") } in { $cell }.
links-ends-alike =
    { $cells ->
        [1] Either way, { OR($cells) } is { $digit }.
        [2]
            { $targets ->
                [1] Either way, { OR($cells) } is { $digit }, and { $targets } sees both cells.
               *[other] Either way, { OR($cells) } is { $digit }; { $targets } see both cells.
            }
       *[other]
            { $targets ->
                [1] Either way, { OR($cells) } is { $digit }, and { $targets } sees all those cells.
               *[other] Either way, { OR($cells) } is { $digit }; { $targets } see all those cells.
            }
    }

## The same, an inference at a time

links-other-case = The only other case is that { $start }.
links-back-at-start = That brings us back to the start, where { $start }: the chain is a loop.
links-other-way-round = If instead { $start }, the loop runs the other way around, and each true candidate on the loop swaps with a false one.
links-suppose-not =
    { $cells ->
        [1] Suppose { $cells } is not { $digit }.
       *[other] Suppose { $cells } are not { $digit }.
    }
# $result is a -cell-is, or one of the next three.
links-then =
    { $denial ->
        [none] Then { $result }.
       *[other] Then { $denial }, so { $result }.
    }
-links-in-house = the { $digit } of { $house } is in { OR($cells) }
-links-loses-to-set = { $cells } loses { $lost } to that set, and is { $digit }
-links-in-set = the { $digit } of that set is in { OR($cells) }
links-bent-set = That leaves { $outside } with { OR($digits) }. Whichever digit { $outside } takes is lost to { $cells } in { $house }, a set that then needs all the rest.
links-locked-set = In { $house }, that leaves { $cells } with only { $digits }: as many digits as cells, so each digit is used.
links-clash-in-cell = Now { $cell } is both { $digit } and { $other }.
links-clash-in-house = Now { $house } has two { FORM($digit, "s") }: one in { $cell } and one in { OR($others) }.
links-clash-in-sight = But { $cell } sees each of { $others }, so two { FORM($digit, "s") } now share a house.

## Coloring

-color = color { $letter }
coloring = Where a house has only two places for { FORM($digit, "a") }, give those two cells opposite colors.
coloring-colors = The { $digit } is either in { $a } ({ $a_cells }) or in { $b } ({ $b_cells }).
coloring-first = Give { $color } to the { $digit } in { $cell }.
coloring-next = In { $house }, the { $digit } is in { $from } or { $to }, so { $to } gets { $color }.
coloring-trap = Whichever color is true, there is { FORM($digit, "a") } in sight of { $victims }.
coloring-wrap = But { $cells } both have { $a } and see each other, so that color is false.
coloring-bridge = { $one } sees { $other }, so { $a } and { $c } are not both true, and { $b } or { $d } must be true. Either color puts { FORM($digit, "a") } in sight of { $victims }.
coloring-squeeze = { $a1 } sees { $c1 } and { $a2 } sees { $d1 }, so { $a } clashes with both { $c } and { $d }. One of those two colors is true, so { $a } is false.

## Remote pairs

remote-pair-summary = Remote pair of { $a } and { $b }
remote-pair = { $cells } are each { $a } or { $b }, and each sees the next, so the two digits alternate along the path.
remote-pair-ends = One of { $first } and { $last } is { $a } and the other is { $b }, so a cell that sees both cannot be { $a } or { $b }.
remote-pair-next = Then { $cell } is not { $off }, and must be { $on }.
remote-pair-swapped = If { $first } is { $other } instead, every cell of the path takes the other digit.
