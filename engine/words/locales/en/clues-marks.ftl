### More kinds of mark, cage and outside clue, and the general rules.

## Signs and dots

-inequality-name = Greater-than signs
inequality-rule = A sign between two cells points at the smaller digit.
inequality-clue = By the sign between them, { $greater } is greater than { $lesser }.
-sum-dot-name = Sum dots
sum-dot-rule = Two digits joined by a sum dot add up to its number.
sum-dot-look = It is drawn as a small square.
sum-dot-clue = Across their mark, { $cells } add up to { $total }.

## Neighbours with no mark

-no-sum-name = Barred totals
no-sum-rule = Cells that share a side, with no total marked on it, never add up to { OR($values) }.
no-sum-clue = With no total marked between them, { $cells } do not add up to { $total }.
-no-difference-name = Barred differences
no-difference-rule = Cells that share a side, with no dot on it, never differ by { OR($values) }.
no-difference-clue = With no dot between them, { $cells } do not differ by { $gap }.
-no-ratio-name = Barred ratios
no-ratio-rule = Of two cells that share a side, with no dot on it, neither is { OR($values) } times the other.
-global-entropy-name = Mixed blocks
global-entropy-rule = Every 2x2 block of cells mixes its digits.
global-entropy-classes = It has one from each of { $classes }.
global-entropy-clue = The 2x2 block of { $cells } has a digit from each of { $classes }.

## Marks in cells

-marks-name = Given pencil marks
marks-rule = A cell that is limited to some digits holds one of them.
marks-look = It is shaded, with those digits at its foot.
marks-clue = By its marks, { $cell } is { OR($digits) }.
-row-indexer-name = Row indexers
row-indexer-rule = A row indexer in row N tells in which row its column has the digit N.
row-indexer-look = It has a green frame.
-column-indexer-name = Column indexers
column-indexer-rule = A column indexer in column N tells in which column its row has the digit N.
column-indexer-look = It has a red frame.
-box-indexer-name = Box indexers
box-indexer-rule = A box indexer in cell N of its box tells in which cell the box has the digit N, counted in reading order.
box-indexer-look = It has a blue frame.
indexer-clue = As an indexer, { $cell } tells which cell of { $house }, counted from the first, holds the { $digit }.
-circles-name = Counting circles
circles-rule = A digit in a counting circle tells how many of those circles hold that digit. Circles with different letters count apart.
circles-clue =
    { $count ->
        [1] Of the circles that count with { $first }, at most one holds { FORM($digit, "a") }.
       *[other] Of the circles that count with { $first }, either none or exactly { FORM($count, "words") } hold { FORM($digit, "a") }.
    }
circles-total-clue = Each digit in the circles at { $cells } fills as many as it says, so their different digits total { $count }.

## Outside the board

-x-sum-name = X-sums
x-sum-rule = An X-sum is the total of the first X digits of its row or column, from its side, where X is the first of them.
x-sum-look = It stands in a circle outside the board.
x-sum-clue = In { $house }, { $first } tells how many cells, from itself on, total { $total }.
-skyscrapers-name = Skyscrapers
skyscrapers-rule = A skyscraper clue counts the digits of its row or column that are higher than all before them, from its side.
skyscrapers-look = It stands in a rectangle outside the board.
skyscrapers-clue =
    { $count ->
        [1] Looking along { $house } from { $first }, only one digit is seen, since higher ones hide lower.
       *[other] Looking along { $house } from { $first }, exactly { $count } digits are seen, since higher ones hide lower.
    }
-room-name = Numbered rooms
room-rule = A numbered room's digit is in the Nth cell of its row or column, from its side, where N is the digit in the first cell.
room-look = It stands in a diamond outside the board.
room-clue = By its numbered room, { $first } tells which cell of { $house }, counted from itself, holds the { $digit }.

## Cages

-sum-cage-name = Cages with repeats
sum-cage-rule = The digits in such a cage add up to the total in its corner, and may repeat where other rules allow.
sum-cage-look = Its outline is solid.
cage-unique = No digit repeats in one that is dashed.
-product-cage-name = Product cages
product-cage-rule = The digits in a product cage multiply to the number in its corner.
product-cage-look = That number is followed by an x.
product-cage-clue = The digits of { $cells } multiply to { $product }.
-remainder-cage-name = Remainder cages
remainder-cage-rule = A remainder cage gives what is left when its total is divided by some number.
remainder-cage-look = The label "2 mod 5" means that dividing by 5 leaves 2.
remainder-cage-clue =
    { $remainder ->
        [0] The total of { $cells } is a multiple of { $modulus }.
       *[other] The total of { $cells } leaves { $remainder } when divided by { $modulus }.
    }
-equal-sums-name = Equal sums
equal-sums-rule = Some sets of cells have the same total, which is not given.
equal-sums-look = They are outlined, and have the same letter.
equal-sums-clue = As equal sums, the total of { $one } is that of { $other }.

## General rules

own-words = It says: "{ $text }".
own-clue = Along { $cells }, the rule is: "{ $text }".
-pair-table-name = Allowed pairs
pair-table-rule = A rule of this puzzle allows only some pairs of digits in certain cells.
-ordered-pair = ({ $first }, { $second })
pair-table-clue = Along { $cells }, each digit and the next are { OR($pairs) }.
-weighted-sum-name = Weighted sums
weighted-sum-rule = A rule of this puzzle gives the total of certain cells, each times its weight.
weighted-sum-clue =
    { $text ->
        [none] By their clue, { PLUS($left) } = { PLUS($right) }.
       *[other] By the rule "{ $text }", { PLUS($left) } = { PLUS($right) }.
    }

## What is wrong with one of these clues

clue-too-intricate = it has too many cases to follow; make it shorter or its number smaller
rules-too-intricate = with it, the rules have too many cases to follow; use fewer such clues
clue-bad-digit = { $number } is not a digit from 1 to { $size }
clue-bad-modulus = the number to divide by must be from 2 to { $most }
clue-bad-weights = it needs { $count } `weights`, none of them 0 or beyond { $most } either way
clue-bad-shapes = its `shapes` may have { $parts } parts, with numbers from 0 to { $size } and plain texts of up to { $letters } characters
line-too-short = a line needs two ends
