### Sums and houses that are added up, or set against each other

-name-combined-total = Combined total
-name-sums-together = Sums taken together
-name-set-equivalence = Set equivalence
lesson-combined-total = Arrows, lines, cages and houses are all sums, and sums can be added to and taken from each other. The cells that they share cancel out, and a few may be left with a total of their own. Two arrows that share all but one cell each say how those two cells and the circles compare.
lesson-sums-together = Add up several sums whose cells see each other. Five arrow cells in one column are all different, so they total at least 15; two circles that see each other total at most 17. With only 2 to spare, the shafts lose their high digits and the circles their low ones.
lesson-set-equivalence = Any three rows hold the same digits as any three columns, or as three boxes. Take away the cells that the two sides share, and what is left of one holds the same digits as what is left of the other, and has the same total. The best known case is Phistomefel's ring: the sixteen cells around the middle box match the four squares of four in the corners.
spot-combined-total = Look for sums that overlap in most of their cells, or that nearly fill a box or a few lines. Cross out the shared cells, and see whether four or fewer are left.
spot-sums-together = Look for a house that several arrows, lines or cages crowd into, most of all when their circles or other ends see each other too.
spot-set-equivalence = Look for clues or givens that line up in a few rows, and others in a few columns or boxes: low ones on one side and high ones on the other, or the corners against the ring.

## What is added up. $clues names clues by their rule, and a $sum is a number, or like "45 − 12 = 33"

-tally-addends =
    { $units ->
        [none] { $clues }
       *[other]
            { $clues ->
                [none] { $units }
               *[other] { $units } with { $clues }
            }
    }
tally-units =
    { $units ->
        [1] { $units } totals { $each }.
       *[other] { $units } total { $each } each.
    }
tally-pair-total =
    By { $clue }, { $cells } total { $is_most ->
        [true] at most
       *[false] at least
    } { $total }.
tally-pair-gap =
    By { $clue }, { $one } is { $is_less ->
        [true]
            { $gap ->
                [1] less than
               *[other] at least { $gap } less than
            }
       *[false]
            { $gap ->
                [0] no more than
               *[other] at most { $gap } more than
            }
    } { $other }.
tally-added =
    { $cancels ->
        [true] Add up { $addends }, so that the cells on both sides cancel out.
       *[false] Take together { $addends }.
    }
tally-opposed = Set { $added } against { $taken }, so that the cells on both sides cancel out.
tally-equivalent = { $one } hold the same digits as { $other }, so the cells that only one side has total the same on both. Now bring in { $clues }.
tally-comes-to =
    { $has_placed ->
        [true] With the digits in place, the numbers come to { $sum }.
       *[false] The totals come to { $sum }.
    }

## A few cells are left

tally-total-summary = From { $addends }, { $equation }
tally-leaves = That leaves { $equation }.

## Little is left to spare

tally-squeeze-summary =
    Only just room for { $addends }{ $slack ->
        [0] , with nothing to spare
       *[other] , with { $slack } to spare
    }
tally-gist =
    { $slack ->
        [0] The cells that are left can make that only at their limits.
       *[other] The cells that are left can make that with only { $slack } to spare.
    }
tally-one-group =
    So the open cells total { $is_exact ->
        [true] { $total }
       *[false]
            { $is_low ->
                [true] at most { $total }
               *[false] at least { $total }
            }
    }.
tally-two-groups =
    That leaves two groups of cells, and the first totals { $gap ->
        [0]
            { $is_exact ->
                [true] the same as
               *[false] no more than
            }
       *[other]
            { $is_less ->
                [true]
                    { $is_exact ->
                        [true] { $gap } less than
                       *[false] at least { $gap } less than
                    }
               *[false]
                    { $is_exact ->
                        [true] { $gap } more than
                       *[false] at most { $gap } more than
                    }
            }
    } the second.
-tally-bound =
    { $is_low ->
        [true] at least { $sum }
       *[false] at most { $sum }
    }
-tally-part =
    { $cells }{ $is_again ->
        [true] , counted again,
       *[false] { "" }
    } { $cells ->
        [1] is
       *[other] differ, so they total
    } { -tally-bound }{ $times ->
        [1] { "" }
        [2] , which counts twice
       *[other] , which counts { $times } times
    }
tally-limits =
    { $is_two_sided ->
        [true]
            { $is_low ->
                [true] In the first,
               *[false] In the second,
            }
       *[false] But
    } { SEMICOLONS($limits) }{ $total ->
        [none] .
       *[other] : { $total } in all.
    }
tally-spare =
    { $slack ->
        [0] As { $sum }, there is nothing to spare, and each of those is at its limit.
       *[other] That leaves only { $sum } to spare.
    }
tally-with = With { OR($lost) } in { OR($cells) }, that part would total { -tally-bound }.
tally-without = Without { OR($needed, "a") }, { $cells } would total { -tally-bound }.
-tally-moved = { PLUS($cells) } { -tally-bound }
tally-toll = { FORM($digit, "a") } in { OR($cells) } would make { CLAUSES($parts) }, which costs { $cost }.
tally-needed = A cell that sees every place of a digit that is needed there cannot hold it.

## Set equivalence, by digits

equivalence-summary = { $lines } hold the same digits as { $others }
equivalence-need = With the candidates left, { $cells } must include { $digits }.
equivalence-filling = Counting just { $digits }, the first set has { $room } more than the second so far, and the second has no more empty cells than that.
