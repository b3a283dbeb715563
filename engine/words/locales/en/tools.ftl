### Drawing clues by hand.

tool-field =
    { $field ->
        [total] Total
        [letter] Letter
        [values] Digits
        [modulus] Divisor
        [groups] Groups
        [pairs] Pairs
        [weights] Weights
        [unique] No repeats
        [wraps] Wraps round
        [text] In words
       *[value] Number
    }
tool-list-hint = e.g. { $example }
tool-any-number = The number is yours to choose.

## Why what is drawn is no clue yet

tool-lacks =
    { $field ->
        [total] type its total
        [letter] choose its letter
        [values] type its digits
        [modulus] type its divisor
        [groups] type its groups of digits
        [pairs] type the pairs of digits that it allows
        [weights] type a weight for each cell
       *[value] type its number
    }
tool-unreadable = “{ $label }” cannot be read: write it like { $example }
tool-too-short = go on to another cell
tool-one-area = draw a second set of cells
tool-says-nothing = it says nothing yet: make it longer
tool-region-size = the region at { $at } has { $count } of its { $size } cells
tool-regions-left = regions drawn: { $count } of { $size }
