### Drawing cages and regions, and what is wrong with a variant.

title = Cages and regions
how-to = Tap or drag over cells to choose them
tools =
    .cages = Cages
    .regions = Regions
    .others = Diagonals
total = Total
add-cage = Make a cage
remove = Remove
add-region = Make a region
usual-boxes = Usual boxes
switches =
    .falling = No repeats from top left to bottom right
    .rising = No repeats from bottom left to top right
    .antiknight = No repeats a knight's move apart
    .antiking = No repeats a king's move apart
# Why the engine will not take a clue, in its own words.
refusal = { $reason }.
caged =
    { $left ->
        [one] { $left } cell in no cage. The totals make { $sum } of { $whole }.
       *[other] { $left } cells in no cage. The totals make { $sum } of { $whole }.
    }
totals-are-off = The totals add up to { $sum }, but the whole board makes { $whole }. Check them against the puzzle.
chosen = { $count } of a region's { $size } cells are chosen.
regions-wait = The regions count once they are all drawn.
suspects =
    { $count ->
        [one] This cannot be right:
       *[other] These cannot all be right:
    }
more-clues =
    { $count ->
        [one] And { $count } more clue.
       *[other] And { $count } more clues.
    }
givens-at =
    { $cells ->
        [one] The given at { $cells }.
       *[other] The givens at { $cells }.
    }
would-do = A total of { $total } would leave exactly one solution.
