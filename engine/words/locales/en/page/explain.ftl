### The Explain view.

welcome = See why, step by step
press-next = Press Next to begin.
verdict-notes =
    .multiple = This puzzle has several solutions, so logic alone cannot finish it.
    .none = There is no solution from here.
to-dead-end = The steps lead to the dead end.
find-fault = Find what is wrong
why-title = Why { $cell }?
why-button = Why? Only the steps for { $cell }
why-short = Why? { $cell }
why-hint = Select any cell and ask “Why?” to see only the steps it needs.
whole-solution = Whole solution
unselect = Clear the selection
beyond-end =
    { $length ->
        [one] The link asks for step { $step }, but this path has only { $length } step.
       *[other] The link asks for step { $step }, but this path has only { $length } steps.
    }
endings =
    .solved = Solved: every cell is filled.
    .multiple = Logic goes no further: from here, several solutions are possible.
    .stuck = The techniques that this path uses find no further step.
    .budget = Logic used up its budget of work here without finding another step.
    .hopeless = The search used up its budget here, with no end in sight. Try a smarter solver.
    .unread = No further step was found. The next may need a rule that was not read.
    .slice = That is all that this cell needs.
    .stopped = The search for steps was stopped here.
failed = The solver failed: { $cause }
resume = Keep looking
guess-on = Go on by guessing
path = Solution path
path-short = Path
paths =
    .short = Short path
    .simplest = Simplest path
short-note = The short path takes only the moves that the solution needs.
key-moves =
    { $count ->
        [0] No key move is needed: it is all singles.
        [1] One key move; the rest is singles.
        [2] Two key moves; the rest is singles.
        [3] Three key moves; the rest is singles.
        [4] Four key moves; the rest is singles.
        [5] Five key moves; the rest is singles.
        [6] Six key moves; the rest is singles.
        [7] Seven key moves; the rest is singles.
        [8] Eight key moves; the rest is singles.
        [9] Nine key moves; the rest is singles.
       *[other] { $count } key moves; the rest is singles.
    }
ideas = What carries this puzzle
eureka = Copy for a forum
eureka-note = In Eureka notation, a line a step
extents =
    .step = This step
    .keyMoves = Key moves
    .all = Every step
so-far = These are the steps found so far.
solver =
    .logic = Solver: human logic
    .brute-force = Solver: brute force
    .dynamic = Solver: dynamic
    .smart = Solver: smart
    .stack = Solver: stack
more-here = More at this position
play-from-here = Play from here
keys =
    .why = Why? for the selected cell
    .board = On the board: move from cell to cell
