## The frames of a forcing chain

chain-suppose =
    { $is_inner ->
        [true] Suppose also that { $cell } is { $digit }.
       *[false] Suppose { $cell } is { $digit }.
    }
chain-refuted = So that supposition fails: here { $cell } is not { $digit }.
# $fact is one of the clauses below, and $causes the earlier inferences that it rests on.
chain-inference =
    { $lead ->
        [then] Then { $fact }.
        [with] With { $causes }, { $fact }.
        [now] But now { $fact }.
        [but] But now, with { $causes }, { $fact }.
       *[none] { $fact }.
    }
-chain-last-place = the { $digit } of { $house } is not in { OR($cells) }, and must be in { $cell }
-chain-last-digit = { $cell } is not { OR($digits) }, and must be { $digit }
-chain-locked = the { $digits } of { $bases } is in { OR($cells) }, so no other cell of { $covers } is { $digits }
-chain-naked-pair = { $cells } can only be { $digits }: a pair, so no other cell of { OR($covers) } is { OR($digits) }
-chain-hidden-pair = the { $digits } of { $bases } fit only in { $cells }: a pair, so those cells hold nothing else
-chain-x-wing = the { FORM($digits, "s") } of { $bases } fit only in { $covers }: an X-Wing, which uses up the { $digits } of { $covers }
-chain-no-place-in = { $house } has no place for { FORM($digit, "a") }: the { $digit } cannot go in { OR($cells) }
-chain-lost-all = { $cell } has no digit left, having lost { $digits }

## Earlier inferences, by name

-chain-digit-in = { $digits } in { OR($cells) }
-chain-gone-from = the { $digits } gone from { $cell }
-chain-the-pair = the pair in { $cells }
-chain-the-x-wing = the X-Wing on { $digits }
-chain-mark = the { $digit } in { $cell }

## Frames that pass through a clue or a group

chain-loss = With { $cause }, there is no { OR($digits) } in { OR($cells) }.
chain-confined = The { $digit } of { $unit } can now only be in { OR($places) }.
chain-takes = That takes the { $digit } from { $cells }.
chain-ran-out = But now { $end }.

## A chain as a whole. $end is one of the clauses below.

chain-summary = { $name } against { $digit } in { $cell }
chain-nishio-overview = Following only the { FORM($digit, "s") }, { $end }.
chain-overview =
    { $inner ->
        [0] Each inference then forces the next, until { $end }.
        [1] Within that supposition, a second one fails, and in the end { $end }.
       *[other] Within that supposition, { $inner } more fail, and in the end { $end }.
    }
-chain-no-place = { $unit } has no place for { FORM($digit, "a") }
-chain-no-digit = { $cell } has no digit left
-chain-no-fit =
    { $clue ->
        [none] the sum on { $cells } cannot be made
       *[other] { $clue } cannot hold
    }
chain-twins = The supposition was needed only to rule out { $spark }. Supposing { OR($twins) } would rule out the same, and so end in the same clash.

## A variant's chain, or several that refute digits of one cell or places of one digit

-trial-if = if { OR($cells) } is { OR($digits) }
-trial-end =
    { $end ->
        [none] each case ends in a clash
       *[other] { $end }
    }
trial-summary =
    { $end ->
        [none]
            { $clues ->
                [none] { -trial-if }, { -trial-end }
               *[other] { -trial-if }, there is a clash through { $clues }
            }
       *[other] { -trial-if }, { $end }
    }
trial =
    { $clues ->
        [none] { -trial-if }, then step by step, { -trial-end }.
       *[other] { -trial-if }, then through { $clues }, { -trial-end }.
    }
trial-suppose = Suppose { $cell } is { OR($digits) }.
-trial-among = { OR($digits) } in { $cell }
-trial-place = the { $digit } of { $house } is in { $cell }
chain-pair-leaves = With { OR($offers) } in { $from }, { $clue } leaves { OR($leaves) } for { $to }.
chain-pair-takes = With { OR($offers) } in { $from }, { $clue } takes { $takes } from { $to }.
trial-twins-overview = { OR($twins) } would start the same chain.
trial-twins = All that came of losing { $spark }, which { OR($twins) } would take too.

## Chains from each option of a cell or a house, or from each guardian

cases-of-cell-summary = Forcing chains from { $cell }
cases-of-house-summary = Forcing chains from the { FORM($digit, "s") } of { $house }
cases-of-cell = { $cell } is { OR($digits) }.
cases-of-house = The { $digit } of { $house } is in { OR($cells) }.
cases-in-turn = Take each case in turn.
chain-case-rules-out = This case rules out { $victims }.
cases-rule-out = In every case, what follows rules out { $victims }.
guardians-rule-out =
    { $failed ->
        [0] Whichever guardian is true, what follows rules out { $victims }.
       *[other] A clash rules out { $failed }. From any other guardian, what follows rules out { $victims }.
    }
guardians-all-gone = But now every guardian is ruled out: { $guardians }.
guardians-would-go = If { $cell } were { $digit }, what follows would rule out every guardian.

## Dead ends

no-digit-summary = No digit left for { $cell }
no-digit =
    { $ruled_out ->
        [0] No digit is left for { $cell }: the row, column and box of that cell hold every digit.
       *[other]
            { $seen ->
                [0] No digit is left for { $cell }: each has been ruled out.
               *[other] No digit is left for { $cell }: the row, column and box of that cell hold { $seen }, and the pencil marks already rule out { $ruled_out }.
            }
    }
no-place-summary = No place for { FORM($digit, "a") } in { $unit }
no-place = { $unit } needs { FORM($digit, "a") }, but has no empty cell that can take one.
twins-summary = Two { FORM($digit, "s") } in { $house }
twins-in-house = { $cells } both hold { FORM($digit, "a") }, and { $house } has room for only one.
twins-in-sight = But both hold { FORM($digit, "a") }.
dead-end-verdict =
    { $has_open_guess ->
        [true] This is a dead end, so the latest guess cannot stand.
       *[false] No guess led here, so there is no solution.
    }
