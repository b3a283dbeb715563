## The title and description of a picture, which are not drawn

draw-title = Sudoku { $size }x{ $size }
draw-solution =
    { $is_unique ->
        [true] { $title }, solution
       *[false] { $title }, one of several solutions
    }
draw-step =
    { $frame ->
        [0] { $title }, step { $step }: { $name }
       *[other] { $title }, step { $step }, frame { $frame }: { $name }
    }
draw-row = Row { $number }: { $symbols }

## Why there is no picture

draw-partly-read = the puzzle is only partly read, so its solution is unknown
draw-no-such-step =
    { $steps ->
        [0] there is no step { $step }: the explanation has no steps
        [one] there is no step { $step }: the explanation has { $steps } step
       *[other] there is no step { $step }: the explanation has { $steps } steps
    }
draw-no-such-frame =
    { $frames ->
        [0] there is no frame { $frame }: step { $step } has no frames
        [one] there is no frame { $frame }: step { $step } has { $frames } frame
       *[other] there is no frame { $frame }: step { $step } has { $frames } frames
    }
draw-frame-without-step = a frame is part of a step, so give a step too, from 1
draw-step-and-solution = a picture shows a step or the solution, not both
draw-no-solution = there is no solution to draw
draw-gave-up = gave up looking for a solution
draw-why-needs-logic = only the logic solver can keep to the steps that one cell needs
