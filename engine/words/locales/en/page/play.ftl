### The Play view.

explanation = Explanation
your-turn = Your turn
full-but-wrong = Full, but not right
full-but-wrong-how = A digit is wrong somewhere. Hint shows which.
full-but-unchecked = Full, but not checked
full-but-unchecked-how = The puzzle is only partly read, so whether this is right is unknown.
left =
    { $count ->
        [one] { $count } cell to go
       *[other] { $count } cells to go
    }
how-to = Choose a cell, then a digit. Drag over several cells to pencil a digit into all of them.
key-tips = Keys: { $notes } for notes, { $hint } for a hint, ? for the rest.
notes-on = Notes are on: digits go in as pencil marks.
choosing = Each cell that you choose joins the selection, or leaves it.
shared = This game is also open in another tab. Moves made in either show in both.
lesson = How it works
resume-last = Resume last game
notes = Notes
several = Select several cells
check = Check
hint = Hint
hint-key = Hint, then its next stage
frame-key = Back a stage of the hint
close-key = Close the hint, or let go of cells
extend-key = Select several cells
more = Game menu
fill-notes = Pencil in all candidates
restart = Start again
save = Copy or export the position
options-title = Options
options =
    .automatic = Automatic candidates
    .equal = Light equal digits
    .clashes = Light clashes at once
    .timer = Timer
    .tools = Corner marks, colours and lines
    .centred = Centre marks in a row
    .sums = Totals and combinations
    .digitFirst = Digit first, then cells
    .counts = Count the digits left
earlier-game = This is the picture's position. Your earlier game from it is in Saved games.
ask-about-notes = Ask whether my pencil marks are complete
time = Time
thinking = Looking…
failed = Something went wrong
where = Where to look
stage = Hint { $stage } of 3
frame = { $frame } of { $frames }
look-at = Look at { $places }.
start-at = Start from { $places }, and follow where it leads.
about-digit = It is about the digit { $digit }.
places = It places a digit.
removes =
    { $count ->
        [one] It rules out { $count } candidate.
       *[other] It rules out { $count } candidates.
    }
name-it = Name the technique
explain-it = Explain it
walk = Step through
next = Next
back = Back
apply = Apply
has-several = This puzzle has several solutions; any of them counts.
question = Are your pencil marks complete?
question-why = Some cells lack candidates that no digit rules out. Did you rule them out yourself?
complete = Yes, I ruled them out
partial = No, they are partial
correct = Right so far
incomplete =
    { $count ->
        [one] No mistakes, but incomplete: { $count } cell is still empty.
       *[other] No mistakes, but incomplete: { $count } cells are still empty.
    }
breaks-rule = That breaks a rule
not-solution = That is not the solution
wrong-digit =
    { $hasSeveral ->
        [true] { $symbol } in { $cell } breaks no rule, but no solution has it together with your earlier moves.
       *[false] { $symbol } in { $cell } breaks no rule, but it is not the solution.
    }
differing-digit = The setter's solution does not have { $symbol } in { $cell }.
agrees = Your moves agree with the setter's solution.
partly-read = Only partly read
none-stored = No solution is stored, so digits cannot be checked and no hint can be given.
partly-stored = No move differs from the setter's solution, but it has no digit for some of them.
no-step-as-read = No step was found. The next may need a rule that was not read.
wrong-strike = In { $cell }, you struck out a candidate that is needed.
more-mistakes = And { $count } more, lit on the board.
go-back =
    { $moves ->
        [one] Go back { $moves } move
       *[other] Go back { $moves } moves
    }
go-back-why = Going back returns to your last correct position.
retract = Remove the mistakes
unsolvable = This puzzle has no solution
unsolvable-why = The fault is in the puzzle, not in your moves. Part of it may have been copied wrongly.
find-typo = Find my typo
free-choice = Logic ends here
either-works = The puzzle has several solutions: { $cell } is { $one } in one and { $other } in another. The choice is yours.
stuck = No step found
stuck-in-fog = The clues that are wholly in sight gave no step, though one that is partly hidden may. You can take { $cell } from the solution, with no proof.
stuck-why = The search for a reason found none within its limits. You can take { $cell } from the solution, with no proof.
fill-cell = Fill that cell
solved = Solved!
solved-how =
    { $hints ->
        [0] Every digit is right, and you needed no hint.
        [one] Every digit is right, with { $hints } hint on the way.
       *[other] Every digit is right, with { $hints } hints on the way.
    }
moves = Moves
hints = Hints
see-explained = See it explained
another = Play another

## What pencil marks say

question-corners = Corner marks are read as all the places of a digit in its box.
centre-leaves-out = In { $cells }, the pencil marks do not yet include the right digit.
corner-leaves-out = The corner marks for { $symbol } in { $cells } do not yet include its place in their box.
misplaced = These marks are not complete
hint-anyway = Take them as partial
builds-on = It builds on what your pencil marks already rule out.

## The pencil tools

mode = What the keys write
modes =
    .digit = Digits
    .corner = Corner marks
    .centre = Centre marks
    .colour = Cell colours
    .tint = Candidate colours
    .strong = Solid lines
    .weak = Dashed lines
short-modes =
    .digit = Digit
    .corner = Corner
    .centre = Centre
    .colour = Colour
    .tint = Candidate
    .strong = Solid
    .weak = Dashed
how-to-digit-first = Choose a digit, then each cell that it goes in.
corners-on = Corner marks: the places that a digit has left in a box.
centres-on = Centre marks: the digits that a cell has left.
colours-on = A key gives the cells its colour, or takes it away. A cell can have several.
tint-digit = Choose cells, then the digit to colour.
tint-colour = Now choose a colour for { $symbol }.
line-start = Drag between marks, or choose a cell and a digit.
line-end = From { $symbol }: now the other cell and its digit.
tool-tips = Keys: Shift for corners, Ctrl for centres, both for colours, Space for the next mode, ? for the rest.
clear-colours = Clear colours and lines
colour-named = { $symbol }, { $name }
digits-left = { $count } left
corner-key = Write a corner mark
centre-key = Write a centre mark
colour-key = Colour the cells
erase-kind-key = Erase that kind of mark
select-all-key = Select all
select-like-key = Select equal cells, as a double click does
put-key = Write the chosen digit
next-mode-key = Next mode

## Totals and combinations

combinations = Combinations
total =
    { $count ->
        [one] { $count } cell totals { $total }
       *[other] { $count } cells total { $total }
    }
totals =
    { $count ->
        [one] { $count } cell totals between { $least } and { $most }
       *[other] { $count } cells total between { $least } and { $most }
    }
nothing-fits =
    { $count ->
        [one] Nothing fits this cell
       *[other] Nothing fits these { $count } cells
    }
short-total = Total { $total }
short-totals = Total { $least }–{ $most }
too-many-sets = The combinations are too many to go through.
struck-sets = Those struck through do not fit your centre marks.
as-read = As read:
sums-as-read = This is by the rules that were read, which may not be the setter's.
