### What is wrong with a variant.

totals-are-off = The totals add up to { $sum }, but the whole board makes { $whole }. Check them against the puzzle.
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
fix-total = Fix: make the total { $total }. { $clue }
