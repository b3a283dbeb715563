## Why rules are refused

rule-unknown = the rule { $name } is not supported
rules-too-long = the rules are too long: the limit is { $clues } clues, naming { $cells } cells
rule-not-a-list = { $key } must be a list
rule-not-a-switch = { $key } must be true or false
regions-not-a-list = regions must be a list with a number for each cell
clue-unreadable = it cannot be read ({ $cause })
rules-not-an-object = the rules must be an object, not { $found }
unread-not-a-list = unread must be a list of names, not { $found }
fpuzzle-bad-given = the given { $text } in { $at } is not a digit from 1 to { $size }
fpuzzle-bad-size = `size` must be from 4 to 16, and is { $text }
fpuzzle-bad-grid = `grid` must be { $size } rows of { $size } objects
fpuzzle-no-region = { $at } is in no region
regions-wrong-count = the regions cover { $found } cells, and the board has { $cells }
region-wrong-size = the region at { $at } has { $count } cells, and needs { $size }
region-wrong-number = the region at { $at } is numbered { $region }, not 0 to { $last }

## What is wrong with one clue, and the sentence that names the clue

rule-fault-in-clue =
    { $spot ->
        [none] { $key } { $number }: { $fault }
       *[other] { $key } { $number }, at { $spot }: { $fault }
    }
clue-impossible = no digits can satisfy it
clue-lacks-field = it has no `{ $field }`
clue-bad-number = its value { $text } is not a possible number
clue-bad-total = a total of { $total } is impossible: { $count } cells make { $least } to { $most }
clue-off-board = { $spot } is off the { $size }x{ $size } board
clue-repeats-cell = it lists { $spot } twice
clue-not-a-pair = it needs 2 cells, and has { $count }
group-too-large = its { $count } cells cannot all differ with { $size } digits

## What was not read

partly-read-notice = the puzzle is only partly read, so its answer is unknown; not understood: { SEMICOLONS($parts) }
-unread-rule =
    { $is_broken ->
        [true] { $name } (`{ $key }`), which the setter's solution breaks
       *[false] { $name } (`{ $key }`)
    }
-unread-key = `{ $key }`
-unread-lines = drawn lines
-unread-shapes = drawn shapes or text
-unread-cages = drawn cages
-unread-ruleset = the rules in words ({ $words })
-unread-title = the heading { $words }
-unread-solution = what makes the setter's solution the only one
-unread-drawings = cages, lines or other drawings
-unread-arrows = drawn arrows
-unread-colours = cell colours
-unread-videos = any rules told in its video
-unread-regions = the regions
-unread-margin = clues outside the board
-unread-pencilmarks = given pencil marks
-unread-value = digits not marked as given
-unread-norowcol = digits that may repeat in a row or column
