### Lessons, other moves and the list of techniques.

lesson = How it works
lesson-on = How it works: { $name }
practise = Practise it
spot = How to spot it
step-of = Step { $step } of { $steps }: { $name }
previous-step = Previous step
next-step = Next step
example = Example
in-example = In this example
previous-part = Previous part
next-part = Next part
overview = Told in { $parts } parts
part-of = Part { $frame } of { $frames }
other-moves = Other moves here
looking = Looking for more moves…
no-moves = The techniques in use find no move here.
no-moves-as-read = No move can be given here: the puzzle is only partly read.
best-only = These are the { $count } that unlock the most.
moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
cracks = cracks it
unlocks =
    { $count ->
        [one] unlocks { $count } cell
       *[other] unlocks { $count } cells
    }
make-move = Make this move
techniques = Techniques
techniques-off = Techniques: { $count } off
techniques-note = The simplest path prefers those that come first. No path uses one that is off.
uniqueness = Use the techniques that assume one solution
all-on = Switch all on
