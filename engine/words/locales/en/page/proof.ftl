### Judging a player's moves, during a game and after it.

title = Can I prove this?
no-move = Write a digit or rule out a candidate first. This then judges the move in the chosen cell, or else your last, in the position where you made it.
looking = Looking for a proof…
verdicts =
    .next = Yes: a deduction
    .later = True, but not in one step
    .open = No: a free choice
    .wrong = No: it is wrong
    .unknown = Not known
was-lost = The fault came before this move
not-in-sight = No proof was found in what the fog left in sight.
lucky = If you saw such steps, it was a deduction. If not, it was a lucky guess.
show = Show the steps
show-as-hint = Show the steps, as a hint
hinted = Lessons for the steps that needed a hint
hinted-at = { $name }, at { $cells }
