## Moves that cannot be judged

move-form = { $text } is not a move; write r4c5=7 to place a digit, or r4c5-7 to remove a candidate
move-filled = { $cell } is filled already
move-ruled-out = { $digit } is ruled out of { $cell } already

## Verdicts on a move. It either `$places` its digit, or removes that candidate

judge-proved =
    { $steps ->
        [1] { -judged-move }, and one step shows why: { $technique }.
       *[other] { -judged-move }, but the proof takes { $steps } steps. The hardest: { $technique }.
    }
judge-as-read = A rule that was not read may give a shorter proof.
judge-unproved = { -judged-move }, but the techniques in use found no proof within their limits.
judge-open = Some solutions have { FORM($digit, "a") } in { $cell } and others do not, so this move is a free choice.
judge-wrong =
    { $places ->
        [true] No solution has { FORM($digit, "a") } in { $cell }.
       *[false] Every solution has { FORM($digit, "a") } in { $cell }, so it cannot be ruled out.
    }
judge-dead-end = So the move leaves no solution.
judge-unsolvable = This position has no solution, with or without the move.
judge-ruled-out = { $digit } was ruled out of { $cell } before this move.
judge-not-the-setters =
    { $places ->
        [true] The setter's solution does not have { FORM($digit, "a") } in { $cell }.
       *[false] The setter's solution has { FORM($digit, "a") } in { $cell }.
    }
judge-unread = The puzzle is only partly read, so this move cannot be judged.
judge-gave-up = The budget ended before the move was known to be true or false.
-judged-move =
    { $places ->
        [true] { $cell } is { $digit }
       *[false] { $cell } is not { $digit }
    }
