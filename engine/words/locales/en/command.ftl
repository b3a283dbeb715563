### What the command says. A message for standard error starts with no capital.

## A wrong call. An $option is written as in the help

call-invalid-value = invalid value '{ $value }' for '{ $option }'; the choices are { COMMAS($choices) }
call-refused-value = invalid value '{ $value }' for '{ $option }': { $advice }
call-no-value = a value is required for '{ $option }'
call-spare-value = unexpected value '{ $value }' for '{ $option }'
call-unknown-option = unexpected argument '{ $option }'
call-unknown-command = there is no command '{ $command }'
call-no-command = a command is required; the choices are { COMMAS($choices) }
call-missing = the call also needs { $options }
call-repeated = the argument '{ $option }' cannot be used more than once
call-conflict = the argument '{ $option }' cannot be used with { OR($others) }
call-not-text = an argument is not UTF-8 text
call-wrong = the arguments cannot be understood
call-suggestion = Did you mean { OR($names) }?
call-try-help = For more information, try '--help'.
call-first-needs-fast = --first works only with the fast solver

## What an option takes

give-number = give a whole number, 0 or more
give-positive = give a whole number, 1 or more
give-number-between = give a whole number from { $least } to { $most }
give-range = give one value, or the least and the most with a hyphen between them
give-cell = name a row and a column, as in r4c5
give-move = write r4c5=7 to place a digit, or r4c5-7 to remove a candidate
give-corners = give eight whole numbers
give-boxes = give rows by columns, such as 3x2

## Input and output. A $name is a file's, or one of the first two messages

input-standard = standard input
input-argument = argument { $place }
about-input = { $name }: { $message }
about-line = { $name }: line { $line }: { $message }
input-empty = { $name }: the input is empty
input-folder = { $name } is a folder, not a file
input-unreadable = cannot read { $name }: { $cause }
input-typed = reading what you type; end a grid with an empty line, and the input with Ctrl-D
output-failed = cannot write the output: { $cause }
output-file = { $name } is a file, not a folder
output-unwritable = cannot write { $name }: { $cause }
output-unremovable = cannot remove the older { $name }: { $cause }
system-not-found = there is no such file or folder
system-denied = permission was denied
system-full = the disk is full
progress-with-end = { $done } done, { $time } left
progress-without-end = { $done } done in { $time }

## Solving, counting and diagnosing

larger-budget = { $cause }; a larger `--budget` goes further
solver-met-several = `{ $solver }` gave up: the puzzle has several solutions
solver-spent-budget = `{ $solver }` gave up: its budget ended
count-at-limit = there may be more solutions; --limit counts further
note-only-givens = only the givens are diagnosed, not placed digits or candidates
note-budget-ended = the budget ended; a larger `--budget` may find more

## Generating, converting and drawing

made-with-several = puzzle { $number } has several solutions
about-puzzle = puzzle { $number }: { $message }
convert-drops-moves = `{ $format }` holds only givens; `--to pencilmarks` keeps placed digits and candidates too
png-on-terminal = a terminal cannot show a PNG; add > picture.png, or --out DIR
several-pictures = the input has several puzzles; --out DIR writes a file for each
first-of-several = the puzzle has several solutions; this is the first
png-lacks-symbols = the setter wrote symbols, such as emoji, that a PNG leaves out; an SVG has them

## Verifying

trace-missing = { $name }: there is no trace to verify
trace-not-text = { $name }: line { $line } is not text; the rest is not read
trace-too-long = { $name }: line { $line } is too long: the limit is { $limit } MiB; the rest is not read
trace-not-json = { $name }: line { $line } is not a trace: it is not JSON, or is cut short (column { $column })
trace-malformed = { $name }: line { $line } is not a trace: { $cause } (column { $column })

## Explaining

set-by = Set by { $author }
frames-follow = One inference at a time:
gave-up-on-variant =
    { $steps ->
        [1] gave up after { $steps } step; `solve` answers without steps
       *[other] gave up after { $steps } steps; `solve` answers without steps
    }
gave-up-on-logic =
    { $steps ->
        [1] gave up after { $steps } step; --solver stack goes on by guessing
       *[other] gave up after { $steps } steps; --solver stack goes on by guessing
    }
gave-up-on-search =
    { $steps ->
        [1] gave up after { $steps } step; --max-steps allows more
       *[other] gave up after { $steps } steps; --max-steps allows more
    }
ended-solved =
    { $steps ->
        [1] Solved in { $steps } step.
       *[other] Solved in { $steps } steps.
    }
ended-astray = The givens have a solution, but this position has none: a digit that was placed, or a candidate that was removed, is wrong.
ended-none = The puzzle has no solution; `whydoku diagnose` looks for a typo.
ended-multiple =
    { $steps ->
        [1] The puzzle has several solutions, and logic goes no further after { $steps } step.
       *[other] The puzzle has several solutions, and logic goes no further after { $steps } steps.
    }
ended-unread =
    { $steps ->
        [1] The puzzle is only partly read, so the explanation stops after { $steps } step.
       *[other] The puzzle is only partly read, so the explanation stops after { $steps } steps.
    }
ended-stuck =
    { $steps ->
        [1] After { $steps } step, no technique that is switched on applies.
       *[other] After { $steps } steps, no technique that is switched on applies.
    }
ended-early =
    { $steps ->
        [1] Stopped after { $steps } step, before the end.
       *[other] Stopped after { $steps } steps, before the end.
    }
ideas-heading = What carries it:
idea-listed = Step { $number }. { $idea }
bookkeeping-heading = Bookkeeping
summary-key-moves =
    { $steps ->
        [1] One key move (step { $steps }); the rest is singles.
       *[other] { COUNT($steps) } key moves (steps { COMMAS($steps) }); the rest is singles.
    }
summary-hardest = The hardest is step { $number } ({ $technique }).
summary-guesses = Guesses: { $guesses }.

## Hints

hints-no-solution = This position has no solution; `whydoku explain` shows where it runs out.
hints-none-known = The puzzle is only partly read, and no step is known to be true here.
hints-as-read =
    { $steps ->
        [1] Available from the rules that were read: { $steps } step.
       *[other] Available from the rules that were read: { $steps } steps.
    }
hints-none = No step is available.
hints-available =
    { $steps ->
        [1] Available here: { $steps } step.
       *[other] Available here: { $steps } steps.
    }
hints-cracks = This step leaves nothing but basic moves.
hints-unlocks =
    { $cells ->
        [0] Unlocks no cell.
        [1] Unlocks { $cells } cell.
       *[other] Unlocks { $cells } cells.
    }
