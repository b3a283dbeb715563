### Moving through steps.

number = { $number }
steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
explanation = Explanation
start = The start
step-of = Step { $at } of { $length }
step-of-short = { $at } of { $length }
solvers =
    .logic = Human logic
    .brute-force = Brute force
    .dynamic = Dynamic
    .smart = Smart
    .stack = Stack
solver-notes =
    .logic = Each step shows where to look, what is there and what follows. None is a guess. r4c5 is row 4, column 5, and a cell “sees” those that may not repeat its digit, as in its row, column and box.
    .brute-force = This solver tries each digit in turn in the first empty cell, and goes back at a dead end.
    .dynamic = This solver keeps pencil marks, always takes the cell with the fewest, and tries only those.
    .smart = This solver places singles as far as they go, then guesses in the cells with the fewest options.
    .stack = This solver places singles until none is left, makes one guess, and looks for singles again.
partly-read =
    .notice = This puzzle is only partly read.
    .tested = Steps use only those of the rules as read that the setter's solution obeys.
    .untested = No solution is stored to test the reading by, so no step is given.
looking =
    { $found ->
        [0] Looking for the first step…
        [one] Looking for more: { $found } step so far…
       *[other] Looking for more: { $found } steps so far…
    }
rows =
    .singles = { $count } singles
    .routine = { $count } steps of bookkeeping
    .earlier =
        { $count ->
            [one] { $count } step before
           *[other] { $count } steps before
        }
    .later =
        { $count ->
            [one] { $count } step more
           *[other] { $count } steps more
        }
hardest = hardest step
replay = Replay
scrubber = Step
first = Back to the start
previous = Previous step
next = Next step
next-short = Next
last = Last step
ten-back = Ten steps back
ten-on = Ten steps forward
autoplay = Autoplay
times = { $speed }×
speed-is = Speed: { times }
steps-a-second =
    { $speed ->
        [one] { $speed } step a second
       *[other] { $speed } steps a second
    }
inferences = Press Next to follow the argument, in { $count } parts.
part-short = part { $frame }/{ $frames }
skip = Skip
skip-argument = Skip the rest of this argument
keys =
    .next = Next step, or next part of an argument
    .previous = Previous step, or previous part
    .whole = Previous or next step, skipping the parts
    .ten = Ten steps back or forward
    .autoplay = Start or stop autoplay
