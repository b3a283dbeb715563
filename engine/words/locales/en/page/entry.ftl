### The Enter view.

title = Enter a puzzle
explanation = Explanation
how-to-type = Type it row by row, with a dot or a space for each blank. Or paste it anywhere on this page, or drop a file here.
how-to-tap = Tap a cell, then its digit.
cleared = Undo brings back what was here.
givens =
    { $count ->
        [one] { $count } given
       *[other] { $count } givens
    }
shape = Size
symbols = Symbols
resizing = Another size starts an empty board. Undo brings this one back.
paste-or-open = Paste or open
list = The list
save = Save
clear = Clear
check = Check
solve = Solve
blank = Blank
more = Entry menu
blank-key = Leave a cell blank and move on
next-row = Go to the next row
paste-key = Paste a puzzle
close-key = Back to the board
explain = Explain it
play = Play it
counting = Counting solutions…
failed = Something went wrong
partly-read = Only partly read
one = One solution
is-proper = This is a proper puzzle.
one-left = One solution from here
givens-are-open = The givens alone have several. The placed digits and candidates leave only one.
is-position = Its placed digits and candidates are kept.
clash = Digits clash
none = No solution
moves-are-wrong = The givens can be solved, but not with this position’s moves.
play-shows-which = Check in Play shows which are wrong.
core = No two givens clash, but the { $count } that are lit cannot all be right.
show-why = Show why
why-none = Why there is no solution
core-alone = Take just these { $count } givens. They alone have no solution.
core-with-rules =
    { $count ->
        [0] The rules and clues alone have no solution, whatever the givens.
        [one] Take the rules and clues, and just { $count } given. Together they have no solution.
       *[other] Take the rules and clues, and just { $count } givens. Together they have no solution.
    }
arguing = Working out the argument…
no-argument = A full search shows that, but no argument in steps was found.
place-of = { $place } of { $length }
back = Back
next = Next
back-to-list = Back to the puzzle
solutions =
    .exactly = { $count } solutions
    .atLeast = { $count } or more solutions
keep-typing = Go on: a proper puzzle has exactly one.
open = The { $count } lit cells are not fixed. A given may be missing.
compare = Compare two
solution-number = Solution { $number }
show-solution = Show solution { $number }
differ = The two solutions differ in the { $count } lit cells.
check-these =
    { $count ->
        [one] Check this against the original
       *[other] Check these against the original, likeliest first
    }
# $old and $fresh are a cell's symbol before and after the repair.
mends =
    .add = { $cell } may be missing its { $fresh }
    .change = { $cell } may be { $fresh }, not { $old }
    .clear = { $cell } may be empty, not { $old }
    .move = The { $old } in { $cell } may belong in { $otherCell }
    .swap = { $cell } and { $otherCell } may be swapped
apply = Fix
apply-this = Fix: { $mend }
repairs =
    { $count ->
        [one] { $count } repair
       *[other] { $count } repairs
    }
more-mends = { $count } more
no-mend = No change to one cell leaves exactly one solution.
many-mistakes = So more than one is wrong or missing.
list-incomplete = The search stopped early, so there may be other repairs.
searching = Looking for a typo…
wrong =
    .clash = Wrong: digits clash
    .none = Wrong: no solution
    .failed = Wrong: something went wrong
incomplete = Incomplete
is-incomplete =
    { $count ->
        [one] Nothing clashes, and { $count } cell is empty.
       *[other] Nothing clashes, and { $count } cells are empty.
    }
# A title such as "One solution", said as a sentence.
verdict = { $title }.
right = Right
is-right = Every row, column and box holds each digit once.
keeps-rules = Every cell is filled, and no rule is broken.
milliseconds = { NUMBER($time, maximumSignificantDigits: 2) } ms
solved-in = Solved in { milliseconds }
only-solution = This is its only solution.
only-solution-left = This is the only solution that keeps its placed digits and candidates.
one-of-several = This is one of several solutions.
lift-fog = Show what the fog hides
first-tool = Killer
draw-clues = Draw clues
words = Title
words-title = Title, author and rules
words-fields =
    .title = Title
    .author = Author
    .ruleset = Rules, in your words
all-drawn = Every rule in this text is drawn on the board
if-not-drawn = The text is for people: only what is drawn is solved. Untick this if the text adds a rule, and the answer stays unknown unless the drawn clues leave just one solution.
only-drawn = This counts the drawn clues, and no rule that is only in the text.
done = Done
left-unfinished = Finish a clue that does not count yet
