### Rules that setters' links showed to be next in fashion.

## Arrows and lines

-product-arrow-name = Product arrows
product-arrow-rule = The digits along a product arrow multiply to the number in its circle, and may repeat.
product-arrow-look = It is drawn in red.
product-arrow-clue = The arrow through { $shaft } multiplies to the number in { $circle }.
-average-arrow-name = Average arrows
average-arrow-rule = The digit in the circle of an average arrow is the mean of the digits along it.
average-arrow-look = It is drawn in teal.
average-arrow-clue = The mean of the arrow through { $shaft } is its circle, { $circle }.
-split-pea-name = Split peas
split-pea-rule = The digits along a split pea line add up to the number that its two circles spell, in either order.
split-pea-look = It is an olive line between olive circles.
split-pea-clue = The line through { $line } adds up to the number that { $circles } spell, in either order.
-bulbless-name = Bulbless thermometers
bulbless-rule = Digits rise along a bulbless thermometer, from one end or from the other.
bulbless-look = It is drawn hollow, with plain ends.
bulbless-clue = The thermometer through { $cells } rises from one of its ends.
-anti-diagonal-name = Anti-diagonals
anti-diagonal-rule =
    { $value ->
        [none] An anti-diagonal has just as many different digits as the number shown.
        [1] An anti-diagonal has the same digit throughout.
       *[other] An anti-diagonal has just { $value } different digits.
    }
anti-diagonal-look = It is a thin red line.
anti-diagonal-clue =
    { $count ->
        [1] The line through { $cells } has the same digit throughout.
       *[other] The line through { $cells } has just { $count } different digits.
    }

## Magic squares

-magic-name = Magic squares
magic-rule = The three rows, three columns and two diagonals of a magic square all have the same total.
magic-look = It is shaded, with a violet frame.
magic-line-clue = Like every line of a magic square, { $cells } total three times its centre, { $centre }.
magic-fifteen-clue = The magic square holds 1 to 9, so { $cells } total 45 ÷ 3 = 15.
magic-centre-clue = The four lines through the magic square's centre total 60, with { $centre } counted four times and the rest of 1 to 9 once, so it is 5.
magic-corner-clue = Three lines of the magic square meet in { $cell }, and 1, 3, 7 and 9 each make 15 in only two ways.
magic-not-a-square = it must be the nine cells of a 3x3 square

## Look-and-say cages

-look-and-say-name = Look-and-say cages
look-and-say-rule = The clue of a look-and-say cage is read aloud: 1522 says that it has exactly one 5 and two 2s.
# In a corner of a cell, so keep it short.
-look-and-say-label = say { $clue }
look-and-say-look = That clue begins with "say".
look-and-say-clue =
    { $count ->
        [0] The cage of { $cells } has no { $digit }.
        [1] The cage of { $cells } has exactly one { $digit }.
       *[other] The cage of { $cells } has exactly { FORM($count, "words") } { FORM($digit, "s") }.
    }
look-and-say-unreadable = its value must be pairs of figures, each a count and a digit

## All over the board

-flatmates-name = Dutch flatmates
flatmates-rule = One digit always has a flatmate in its column.
flatmates-digits = Every { $digit } has { FORM($upper, "a") } just above it, { FORM($lower, "a") } just below it, or both.
-flatmate = { FORM($mate, "a") } in { $cell }
flatmates-clue = As a flatmate, { FORM($digit, "a") } in { $cell } needs { OR($mates) }.
flatmates-not-three = its `values` must be three digits: one, the one above it, and the one below
-neighbour-gap-name = Distant neighbours
neighbour-gap-rule = Cells that share a side differ by at least { $values }.
neighbour-gap-clue = The neighbours { $cells } differ by at least { $gap }.
-wrapped-knight-name = Anti-knight, wrapping round
wrapped-knight-rule = Cells a knight's move apart hold different digits, also where the move leaves the board and comes back on the far side.
wrapped-knight-sight = { $cell } sees { $others } by a knight's move that wraps round the board.
-neighbour-remainders-name = Neighbours' remainders
neighbour-remainders-rule = Cells that share a side leave different remainders when divided by { $values }.
neighbour-remainders-clue = The neighbours { $cells } leave different remainders when divided by { $modulus }.
-no-multiple-name = Barred multiples
no-multiple-rule = Cells that share a side never add up to a multiple of { OR($values) }.
no-multiple-clue = The neighbours { $cells } do not add up to a multiple of { $modulus }.
neighbours-wrap = For { $number }, the two ends of a row or a column are neighbours too.
-opposite-sum-name = Opposite cells
opposite-sum-rule = A cell and the one opposite it, through the centre of the board, add up to { $values }.
opposite-sum-clue =
    { $cells ->
        [1] As its own opposite, { $cells } is half of { $total }.
       *[other] As opposite cells, { $cells } add up to { $total }.
    }

## SudokuMaker's links

read-other-digits = line { $line } has a puzzle with the digits { $least } to { $most } on a { $size }x{ $size } board; only the digits 1 to { $size } are supported there
-unread-custom = a custom constraint, whose code is never run
