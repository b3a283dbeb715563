### Each kind of clue: its name, its rule, and what one clue says. A "sight" tells why two cells differ;
### a "group" names cells that repeat no digit. What steps call the clues is in nouns.ftl.

## Any rule

-jigsaw-name = Jigsaw
-boxes-name = Boxes
regions-rule = Each region within heavy lines holds every digit once.
lines-in-lanes = Lines that share cells are drawn thin, from dot to dot, and each counts by itself.
group-clue = No digit repeats in { $cells }.

## Arrows

-arrow-name = Arrows
arrow-rule = The digits along an arrow add up to the number in its circle, and may repeat.
arrow-clue =
    { $circle ->
        [1] The arrow through { $shaft } adds up to its circle, { $circle }.
       *[other] The arrow through { $shaft } adds up to the number that { $circle } spell.
    }

## Between lines

-between-name = Between lines
between-rule = The digits on a line that joins two circles lie strictly between the digits in the circles.
between-clue = The line through { $line } stays strictly between its circles, { $circles }.

## Killer cages

-cage-name = Killer cages
cage-rule = The digits in a dashed cage do not repeat, and add up to the total in its corner.
cage-clue = The cage of { $cells } totals { $total }.
cage-sight = { $cell } sees { $others } within a cage.
-cage-group = the cage at { $cell }

## Chess moves

-knight-name = Anti-knight
knight-rule = Cells a knight's move apart hold different digits.
-king-name = Anti-king
king-rule = Cells that touch at a corner hold different digits.
knight-sight = { $cell } sees { $others } by a knight's move.
king-sight = { $cell } sees { $others } across a corner.

## Clones

-clone-name = Clones
clone-rule = Clones hold the same digits in the same places.
clone-look = They are shaded, and have the same letter.
clone-clue = As clones, { $cells } hold the same digit.
clone-unequal = it has { $count } cells, and its clone has { $twins }

## Diagonals

-rising-name = Rising diagonal
rising-rule = No digit repeats on the diagonal from bottom left to top right.
-falling-name = Falling diagonal
falling-rule = No digit repeats on the diagonal from top left to bottom right.
diagonal-sight = { $cell } sees { $others } along a diagonal.
-rising-group = the rising diagonal
-falling-group = the falling diagonal

## Disjoint groups

-disjoint-name = Disjoint groups
disjoint-rule = Cells at the same place in their boxes hold different digits.
disjoint-sight = { $cell } sees { $others } from the same place in its box.
-disjoint-group = disjoint group { $number }

## Extra regions

-extra-region-name = Extra regions
extra-region-rule = No digit repeats in an extra region.
extra-region-look = It is shaded.
extra-region-sight = { $cell } sees { $others } within an extra region.
-extra-region-group = the extra region at { $cell }

## Minimum and maximum cells

-minimum-name = Minimum
minimum-rule = A shaded cell whose arrows point in is lower than each neighbour that they come from.
-maximum-name = Maximum
maximum-rule = A shaded cell whose arrows point out is higher than each neighbour that they point at.
fortress-clue =
    { $is_high ->
        [true] As a maximum, { $cell } is higher than { $others }.
       *[false] As a minimum, { $cell } is lower than { $others }.
    }

## Kropki dots

-white-dot-name = White dots
white-dot-rule =
    { $value ->
        [none] For digits joined by a white dot, the difference is the number shown.
       *[other] For digits joined by a white dot, the difference is { $value }.
    }
-black-dot-name = Black dots
black-dot-rule =
    { $value ->
        [none] Of two digits joined by a black dot, one is the other times the number shown.
       *[other] Of two digits joined by a black dot, one is the other times { $value }.
    }
-non-consecutive-name = Non-consecutive
non-consecutive-rule = Cells that share a side, with no dot on it, do not hold consecutive digits.
-no-black-dot-name = All black dots given
no-black-dot-rule = Cells that share a side, with no dot on it, are not in the ratio of a black dot.
white-dot-clue = Across their white dot, { $cells } differ by { $gap }.
black-dot-clue = Across their black dot, one of { $cells } is { $ratio } times the other.
non-consecutive-clue = The neighbours { $cells } cannot be consecutive.
no-black-dot-clue = With no dot between { $cells }, neither is { $ratios } times the other.

## Little killers

-little-killer-name = Little killers
little-killer-rule = A number with an arrow outside the board is the total of that diagonal, where digits may repeat.
little-killer-clue = The diagonal through { $cells } totals { $total }.
little-killer-misplaced = it must lie just outside the board, and point into it

## Palindromes

-palindrome-name = Palindromes
palindrome-rule = A palindrome reads the same from either end.
palindrome-look = It is a plain grey line.
palindrome-clue = On their palindrome, { $cells } mirror each other, and so hold the same digit.

## Odd and even cells

-odd-name = Odd
odd-rule = A cell marked as odd holds an odd digit.
odd-look = Its mark is a grey circle.
-even-name = Even
even-rule = A cell marked as even holds an even digit.
even-look = Its mark is a grey square.
parity-clue =
    { $is_odd ->
        [true] By its mark, { $cell } holds an odd digit.
       *[false] By its mark, { $cell } holds an even digit.
    }

## Quadruples

-quadruple-name = Quadruples
quadruple-rule = The digits in a circle on a corner all appear in the four cells around it.
quadruple-clue = By the circle on their corner, { $cells } include { $wanted }.
quadruple-too-large = it has more than { $most } cells

## Region sum lines

-region-sum-name = Region sum lines
region-sum-rule = Box borders cut a region sum line into stretches that all have the same total.
region-sum-look = It is drawn in blue.
region-sum-clue = On the region sum line, the stretch at { $one } has the same total as the stretch at { $other }.

## Renban lines

-renban-name = Renban
renban-rule = A renban line holds consecutive digits, in any order and with no repeat.
renban-look = It is drawn in purple.
renban-clue = The renban line through { $cells } holds a run of { $length } consecutive digits.

## Sandwiches

-sandwich-name = Sandwiches
sandwich-rule = A plain number outside the board is the total of the digits between the 1 and the { $size } of its row or column.
sandwich-clue = From { $first } to { $last }, the sandwich between the lowest digit and the highest totals { $total }.
not-beside-a-line = it must lie just outside a row or a column

## Thermometers

-thermometer-name = Thermometers
thermometer-rule = Digits rise along a thermometer, from its bulb to its tip.
thermometer-clue = The thermometer rises from its bulb in { $bulb } through { $rest }.

## Whispers

-whispers-name = Whispers
whispers-rule =
    { $value ->
        [none] For neighbours on a whisper line, the difference is at least the number shown.
       *[other] For neighbours on a whisper line, the difference is at least { $value }.
    }
whispers-look = It is drawn in green.
whispers-clue =
    { $is_loop ->
        [true] Around the whisper loop through { $cells }, neighbours differ by at least { $gap }.
       *[false] Along the whisper line through { $cells }, neighbours differ by at least { $gap }.
    }

## X and V

-xv-name = XV
xv-rule = Digits joined by an X add up to 10, and digits joined by a V add up to 5.
-no-xv-name = All Xs and Vs given
no-xv-rule = Cells that share a side, with no X or V on it, add up to neither 10 nor 5.
xv-clue = Across their { $letter }, { $cells } add up to { $total }.
no-xv-clue = With no X or V between them, { $cells } add up to neither 10 nor 5.
xv-unknown-letter = its value must be X or V
