## What is wrong with a puzzle

diagnose-position-wrong = The puzzle has exactly one solution, but a placed digit or a removed candidate rules it out.
diagnose-unique = The puzzle has exactly one solution: nothing is wrong with it.
diagnose-unknown = The puzzle is only partly read, so whether it is sound is unknown.
diagnose-incomplete = The budget ran out, so these lists may be incomplete.
diagnose-none = The puzzle has no solution.
diagnose-core = No two givens clash, but these { $count } cannot all be right: { $cells }.
diagnose-clash = { $cells } clash: { $house } has two { FORM($digit, "s") }.
diagnose-other-total = With a total of { $total } there, the puzzle has exactly one solution.
diagnose-multiple = The puzzle has several solutions.
diagnose-givens-alone = The rest is about the givens alone, which have several solutions.
diagnose-open-cells = These cells are not fixed: { $cells }.
diagnose-open-at-least = At least { $count } cells are not fixed.
diagnose-open-count = { $count } cells are not fixed.
diagnose-two-solutions = Two of the solutions:
diagnose-no-mend = No change to one cell leaves exactly one solution.
diagnose-several-wrong = No change to one cell leaves exactly one solution, so more than one is wrong or missing.
diagnose-one-mend = This leaves exactly one solution. Check it against the original:
diagnose-mends = Each of these leaves exactly one solution. Check them against the original, likeliest first:
diagnose-change = Change { $cell } from { $typed } to { $digit }.
diagnose-add = Add { FORM($digit, "a") } at { $cell }.
diagnose-clear = Clear { $cell }.
diagnose-move = Move the { $digit } from { $from } to { $to }.
diagnose-swap = Swap the { $digit } at { $from } with the { $other } at { $to }.
diagnose-position-none = With its placed digits and removed candidates, the position has no solution.
diagnose-position-unique = With its placed digits and removed candidates, the position has exactly one solution.
diagnose-position-multiple = With its placed digits and removed candidates, the position has several solutions.
diagnose-more = And { $more } more.
diagnose-suspects =
    { $count ->
        [1] This cannot be right:
       *[other] These cannot all be right:
    }
diagnose-suspect-givens =
    { $cells ->
        [1] The given at { $cells }.
       *[other] The givens at { $cells }.
    }

## What a puzzle with one solution could do without

diagnose-spare =
    { $count ->
        [1] It could do without this:
       *[other] It could do without any one of these, though perhaps not without two:
    }
diagnose-spare-given = The given { $digit } at { $cell }.
diagnose-no-spare =
    { $is_variant ->
        [true] It has no clue or given to spare.
       *[false] It has no given to spare.
    }
