## Settings that would do nothing

idle-without-logic = { $setting } works only with the logic solver
idle-against-the-technique = { $setting } leaves out the one technique that is asked for
idle-with-one-technique = { $setting } does nothing when one technique is asked for
idle-on-a-solution = { $setting } does nothing on a solution, which has no pencil marks
idle-without-a-step = { $setting } needs a step to draw, from 1

## Boards

grid-size = there is no board of size { $size }; the sizes are 4, 6, 9, 12 and 16
grid-variant-size = there is no board of size { $size }; a variant's size is from 4 to 16
grid-length =
    { $cells ->
        [1] the line has { $cells } cell; a board has 16, 36, 81, 144 or 256
       *[other] the line has { $cells } cells; a board has 16, 36, 81, 144 or 256
    }
grid-symbol = { $symbol } is not a digit of a { $size }x{ $size } board
grid-cell-name = { $name } is not a cell of a { $size }x{ $size } board; cells are named like r2c3
grid-off-board = digit { $digit } in cell { $cell } is off a { $size }x{ $size } board
grid-digit = a digit is from 1 to 16

## Solving and rating

only-classics = the puzzle is a variant, and `{ $what }` takes only classic puzzles
solve-partly-read = the puzzle is only partly read
solve-gave-up =
    { $found ->
        [0] the search gave up when its budget ended, with no solution found
        [one] the search gave up when its budget ended, with { $found } solution found
       *[other] the search gave up when its budget ended, with { $found } solutions found
    }
rate-no-solution = the puzzle has no solution, so it has no rating
rate-several-solutions = the puzzle has several solutions, so it has no rating
rate-gave-up = the budget ended before the rating did; it is at least { $rating }
rate-unfinished = logic did not finish the puzzle within its budget; its level is at least { $level }
rate-partly-read = the puzzle is only partly read, so its rating is unknown
not-a-rating = a rating is a number from 0 to 25 in whole tenths, such as 4.2
-rating = { $units }.{ $tenths }

## Generating. Levels, techniques, options and the like are named by their ids

generate-fill = fill is a percentage from 0 to 100, not { $fill }
generate-conflict = { $one } and { $other } cannot be used together
generate-rating-conflict = that rating and { $technique } cannot be used together
generate-needs-no-level = a puzzle can need its level only if one is named
generate-level = no { $size }x{ $size } puzzle is { $level }
generate-technique =
    { $is_exotic ->
        [true] no { $size }x{ $size } puzzle needs { $technique } on its simplest path
       *[false] no { $size }x{ $size } puzzle needs { $technique }
    }
generate-gave-up = no such puzzle turned up within the budget; try another seed
generate-missed-givens = no such puzzle turned up within the budget; the nearest had { $givens } givens
generate-missed = no such puzzle turned up within the budget; none had that difficulty
generate-no-more = { $size }x{ $size } has no more of these: after { $found } different puzzles, only repeats came
generate-off-the-scale = no puzzle rates { $asked }: the scale has no step there
generate-only-singles = no { $size }x{ $size } puzzle rates { $asked }: singles solve them all
generate-level-and-rating = no { $level } puzzle rates { $asked }
generate-too-few-givens = no { $size }x{ $size } with under { $fewest } givens has one solution
generate-too-many-givens = a { $size }x{ $size } has only { $cells } cells
generate-symmetry-and-givens = no { $size }x{ $size } with { $symmetry } symmetry has { $asked } givens
generate-backwards = the { $what } range runs backwards, from { $least } to { $most }
-range =
    { $is_one ->
        [true] { $least }
       *[false] { $least } to { $most }
    }
generate-beyond-few = that is beyond this generator, which looks only for a { $size }x{ $size } of at least { $givens } givens
generate-beyond-minimal = that is beyond this generator, which looks only for a minimal { $size }x{ $size } of at most { $givens } givens
generate-beyond-full = that is beyond this generator, which looks only for a { $size }x{ $size } above easy of at most { $fullest } givens
generate-beyond-rating = that is beyond this generator, which looks only for a { $size }x{ $size } in a range of ratings that starts at { $highest } or lower
generate-variant-size = { $variant } puzzles are generated only as { COMMAS($sizes) }
