### Clues with what is near them. $clues names them, with its article: "the white dots at r1c1 and r1c2".

## Crowded partners

-name-crowded-partners = Crowded partners
lesson-crowded-partners = A digit on a line or a dot limits each cell that it is tied to. If two of those cells see each other and are left the same one digit, it cannot be there. A 4 on a German whisper line needs a 9 on both sides, and a 1 between two white dots needs two 2s. Three cells with two digits between them fail alike.
spot-crowded-partners = Find a cell whose neighbours on a line, or across two dots, share a row, a column or a box. Try its digits that have the fewest partners: 4 and 6 on a German whisper line, 1 and 9 at a white dot.
partners-summary = { $digits } would crowd the neighbours on { $clues }
-partners-left = { OR($digits, "a") } leaves only { OR($left) }
partners-crowded = In { OR($cells) }, { $leaves } for its neighbours on { $clues }. But those see each other, and need { FORM($count, "words") } different digits: { SEMICOLONS($crowds) }.

## Names, lessons and summaries

-name-clue-in-sight = Clue in sight
lesson-clue-in-sight = A digit in a cell leaves every cell that it sees. If the cells of a clue cannot spare it there, the digit does not go in that cell. An arrow may need a 1 in the three cells that one box holds, though it could have a second 1 elsewhere. A cell of the clue itself can do the same to the rest.
spot-clue-in-sight = Look for a clue with little to spare, such as a long arrow or a circle that wants a digit twice, and for a cell that sees most of it. Take that cell's digit out of the clue, and see whether it still works.
-name-linked-cells = Linked cells
lesson-linked-cells = Take connected dots, a stretch of a line, or clues that share cells, as one thing in which digits may not repeat. There are often only a few ways to fill it: two black dots in a row hold 1-2-4 or 2-4-8. A digit in no way leaves its cell, and a digit in every way leaves the cells that see it.
spot-linked-cells = Find clues that touch or overlap within one row, column or box. Start at the cell with the fewest candidates, and write down each way to fill them all.
-name-competing-clues = Competing clues
lesson-competing-clues = Clues in one row, column or box share no digit. List the sets that each can hold, and keep those that fit side by side. Two runs of four in a row leave out only 1, 5 or 9; a cage of 5 and a cage of 6 cannot be 1-4 and 1-5. Clues that merely see each other can compete too.
spot-competing-clues = Find a house that is mostly taken up by two or three clues with few combinations each. Compare their combinations digit by digit.
-name-clue-and-cell = Clue and cell
lesson-clue-and-cell = A way to fill a clue is wrong if it takes every candidate from a cell that sees it. Beside a cell that is 1 or 4, a cage of 5 cannot be 1-4, and so is 2-3. The same goes for two or three cells that would be left too few digits between them.
spot-clue-and-cell = Look for a cell with two or three candidates that sees a clue. Ask whether one way to fill the clue, or one digit on it, would use them all.
-name-clue-and-house = Clue and house
lesson-clue-and-house = Every row, column and box needs every digit. If a digit's places there are all on clues, or seen by them, the clues must leave it one. When the 1 of a row can only be on a run, the run includes the 1. When it can only be on a thermometer, the bulb is 1. Two or three digits can run short of places together, as 1, 2 and 3 do beside a thermometer.
spot-clue-and-house = Ask where an awkward digit, often 1, 5 or 9, can go in a house full of clues. Then look for a digit or a combination that would close all of those places at once.
nearby-sight-summary = Digits that { $clues } cannot spare
nearby-linked-summary = What fits { $clues } all at once
nearby-competing-summary = { $clues } compete for digits
nearby-cell-summary = { $clues } must leave enough for { $cells }
nearby-house-summary = { $clues } must leave { $unit } a place for its { $digits }
rivals-summary = { $clues } must fit side by side in { $unit }

## One candidate

nearby-places =
    { $digits ->
        [1] In { $unit }, { FORM($digits, "a") } fits only in { OR($places) }.
       *[other] In { $unit }, { $digits } fit only in { $places }.
    }
-nearby-left =
    { $is_kept ->
        [true] only { OR($digits) } for { $cells }
       *[false] no { OR($digits) } for { OR($cells) }
    }
nearby-then = That leaves { CLAUSES($left) }.
trial-leaves = By { $clues }, { OR($digits, "a") } in { OR($cells) } leaves { CLAUSES($left) }.
trial-opens =
    { $struck ->
        [none] Try { OR($digits) } in { OR($cells) }.
       *[other] { FORM($digits, "a") } in { OR($cells) } takes the { $digits } from { $struck }.
    }
trial-passes-on = By { $clues }, that leaves { CLAUSES($left) }.
trial-needs = Each of those has { FORM($needs, "a") }.
trial-untied = Then { CLAUSES($options) }, against { $clue }.
trial-no-place =
    { $digits ->
        [1] Then { $unit } has no place for its { $digits }.
       *[other] Then { $unit } has too few places for its { $digits }.
    }
trial-no-digit =
    { $cells ->
        [1] Then nothing is left for { $cells }, which is { OR($had) }.
       *[other]
            { $left ->
                [none] Then nothing is left for { $cells }.
               *[other] Then { $cells }, which see each other, have only { $left } between them.
            }
    }

## A list of ways. One way reads "1-2-4", or for several groups of cells, "9 with 1-2-6"

-way-digits = { DASHES($digits) }
-way-parts = { WITH($parts) }
-way-choices =
    { $sets ->
        [1] { $sets }
       *[other] ({ OR($sets) })
    }
-way-cells =
    { $cells ->
        [1] { $cells }
       *[other] ({ COMMAS($cells) })
    }
ways-in-order =
    { $is_halved ->
        [true] Take { $clues }: { $cells } can only read { OR($ways) }, from either end.
       *[false] Take { $clues }: { $cells } can only read { OR($ways) }.
    }
ways-as-sets = Take { $clues }: { $cells } can only hold { OR($ways) }, in some order.
ways-by-parts =
    { $is_halved ->
        [true] Take { $clues }: { WITH($parts) } can only hold { ALTERNATIVES($ways) }, either way round.
       *[false] Take { $clues }: { WITH($parts) } can only hold { ALTERNATIVES($ways) }.
    }
rivals-share-no-digit = In { $unit }, { $clues } may not repeat a digit.
rivals-are-runs =
    { $count ->
        [1] It is a run of { FORM($length, "words") }.
       *[other] Each is a run of { FORM($length, "words") }.
    }
rivals-are-alike = Each holds { OR($ways) }.
rival-holds =
    { $cells ->
        [1] { $cells } holds { OR($ways) }.
       *[other] { $cells } hold { OR($ways) }.
    }
rivals-together =
    { $is_halved ->
        [true] Side by side, that leaves only { ALTERNATIVES($ways) }, either way round.
       *[false] Side by side, that leaves only { ALTERNATIVES($ways) }.
    }
ways-leave-no-digit =
    { $cells ->
        [1] But { $cells } is { OR($had) }, and { OR($ways) } would leave it nothing.
       *[other] But { $cells } see each other and need { COUNT($cells, "words") } of { $had }, and { OR($ways) } would leave them too few.
    }
ways-leave-no-place =
    { $digits ->
        [1] With { OR($ways) }, it would have no place.
       *[other] With { OR($ways) }, they would have too few places.
    }
ways-leave-no-way = None of that fits beside { OR($ways) }.
way-tried = Try { $way }.
ways-left = That leaves { OR($ways) }.
ways-leave-out = That leaves out only { OR($spare) } for the rest of { $house }.
ways-all-have =
    { $count ->
        [1] Other cells see its { $digits }.
       *[other] Each of those has { FORM($digits, "a") }, in sight of other cells.
    }

## Counting digits over clues. $loose are cells on no such clue

-name-digit-count = Counting digits
lesson-digit-count = Pick two or three digits of a house, and count how many each clue there holds. A cage of 5 has a 1 or a 2, and so has a cage of 6: together they use up both. It works the other way too. A run of four has just one of 1, 5 and 9, so if three such runs must give a box all three, each has its one inside the box.
spot-digit-count = Write out the combinations of the cages and lines in one house. Look for two or three digits of which every combination has one, or of which none has two.
quota-summary =
    { $is_most ->
        [true] Only just enough for the { $digits } of { $unit }, on { $clues }
       *[false] The { $digits } of { $unit } are used up, with { $clues }
    }
quota-needed =
    { $loose ->
        [none] { $unit } needs { $digits }, which fit only on { $clues }.
       *[other] { $unit } needs { $digits }, which fit only in { $loose } and on { $clues }.
    }
quota-counted = Count { $digits } in { $unit }, on { $clues }.
-quota-bound =
    { $is_most ->
        [true] at most
       *[false] at least
    }
quota-of-each =
    { $rivals ->
        [1] So it has { -quota-bound } { FORM($count, "words") } of the counted digits.
       *[other] So each has { -quota-bound } { FORM($count, "words") } of the counted digits.
    }
-quota-count = { FORM($count, "words") }
quota-in-turn = So in turn they have { -quota-bound } { $counts } of the counted digits.
quota-just-enough =
    { $loose ->
        [none] That is only just enough, so each has that many, all within { $unit }.
       *[other] With { $loose }, that is only just enough: each must give { $unit } all that it can.
    }
quota-used-up =
    { $loose ->
        [none] That uses up { $digits }.
        [1] { $loose } is one of them too, which uses up { $digits }.
       *[other] { $loose } are among them too, which uses up { $digits }.
    }

## A digit that brings another with it

-name-companion-digit = Companion digit
lesson-companion-digit = Some digits never come alone: a 1 on a white dot brings a 2, and an 8 in the middle of a thermometer brings a 9. If every place for a digit in a house brings the same companion, the companion is sure to come, though you do not know where. A cell that sees all the cells where it may land cannot hold it.
spot-companion-digit = Take a digit with few partners, such as 1, 8 or 9, in a house where its places are on clues or beside them. Mark the cell that each place would fill, and see whether the marks are all one digit and line up.
companion-summary = The { $digit } of { $unit } brings { FORM($companion, "a") } with it
-companion-pair = { $place } calls for { $seats }
companion-tied = By { $clues }, { FORM($digit, "a") } needs { FORM($companion, "a") }: { SEMICOLONS($pairs) }.
companion-somewhere =
    { $loose ->
        [none] Wherever the { $digit } goes, then, there is { FORM($companion, "a") } in { OR($seats) }.
       *[other] Unless the { $digit } is in { $loose } itself, then, there is { FORM($companion, "a") } in { OR($seats) }.
    }

## One digit in two houses

-name-two-houses = Pointing from two houses
lesson-two-houses = Take one digit in two houses. A knight's move, a diagonal or a shaded region may let some of its places in the first see some of those in the second. Both houses cannot use those, so at least one uses its other places. A cell that sees all of those other places cannot hold the digit.
spot-two-houses = Mark every place of one digit. Look for two houses close together where it has few, and where the extra rule joins places in one to places in the other.
two-houses-summary = The { FORM($digit, "s") } of { $units } get in each other's way
two-houses-face = { FORM($digit, "a") } in { OR($first) } would see one in { OR($second) }. So at least one of the two is in { OR($rest) }.
