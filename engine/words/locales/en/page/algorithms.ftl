### The Algorithms view.

solvers = Solvers to compare
pseudocode = Pseudocode
# Pseudocode. A step lights the line of its own kind.
brute-force-code =
    .loop = for each digit in the first gap:
    .clash = { "  " }if it clashes, skip it
    .guess = { "  " }else guess it and move on
    .dead-end = if no digit is left:
    .backtrack = { "  " }undo the latest guess
dynamic-code =
    .loop = take the cell with fewest marks:
    .guess = { "  " }guess its next mark
    .dead-end = { "  " }if it has none:
    .backtrack = { "    " }undo the latest guess
smart-code =
    .loop = before the first guess:
    .sole = { "  " }place a cell's only digit
    .unique = { "  " }place a digit's only cell
    .guess = guess where marks are fewest
    .dead-end = if a cell has no mark:
    .backtrack = { "  " }undo the latest guess
stack-code =
    .sole = place a cell's only digit, or
    .unique = place a digit's only cell, or
    .guess = push a guess on the stack
    .dead-end = if a cell or house runs out:
    .backtrack = { "  " }pop the guess, undo its work
steps = Steps
guesses = Guesses
backtracks = Backtracks
real-time = Real time
number = { $number }
duration =
    .micro = { NUMBER($time, maximumSignificantDigits: 2) } µs
    .milli = { NUMBER($time, maximumSignificantDigits: 2) } ms
    .seconds = { NUMBER($time, maximumSignificantDigits: 2) } s
longer-than = > { $duration }
hopeless = Timing gave up after { LARGE($steps) } steps: this search is hopeless on this puzzle.
outcomes =
    .solved = Solved
    .none = No solution
tree = Search tree: { $solver }
latest-step = Latest step: { $solver }
no-guess = No guess so far
# A guess in the search tree. $hidden is how many later guesses are folded into it.
node =
    .open =
        { $hidden ->
            [0] { $digit } in { $cell }, step { $step }
           *[other] { $digit } in { $cell }, step { $step } with { $hidden } more
        }
    .undone =
        { $hidden ->
            [0] { $digit } in { $cell }, step { $step }, undone
           *[other] { $digit } in { $cell }, step { $step }, undone with { $hidden } more
        }
run = Run
stop = Stop
run-or-stop = Run or stop
first = Back to the start
previous = Previous step
next = Next step
finish = Run to the end
faster = Faster
slower = Slower
speed = Speed
per-second =
    { $steps ->
        [one] { $steps } step a second
       *[other] { LARGE($steps) } steps a second
    }
seeking = Going to step { $step }…
