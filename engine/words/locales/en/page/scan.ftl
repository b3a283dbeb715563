### Reading a picture.

title = Read from a picture
reading = Reading the picture…
result = What was read
board = The picture, with the digits read
refusal = { $name }: { $reason }. Your board is as it was.
retake = Take another
open-another = Open another
all-clear =
    { $placed ->
        [0]
            { $givens ->
                [one] { $givens } given. { -mend-it }
               *[other] { $givens } givens. { -mend-it }
            }
       *[other]
            { $givens ->
                [one] { $givens } given and { $placed } of yours. { -mend-it }
               *[other] { $givens } givens and { $placed } of yours. { -mend-it }
            }
    }
-mend-it = If a digit is wrong, pick its cell and mend it.
check =
    .all =
        { $cells ->
            [one] Check 1 marked cell: { $cells }. Press the right digit.
           *[other] Check { COUNT($cells) } marked cells: { COMMAS($cells) }. Press the right digit.
        }
    .first = Check { $count } marked cells: { COMMAS($cells) }…. Press the right digit.
verdicts =
    .none = No solution. A given may be misread, a digit of yours taken for a given, or the boxes irregular.
    .multiple = Several solutions. A given may be missing, or it is a variant, whose rules are not read.
    .unknown = Only the digits were read, not the cages, regions or other drawings of a killer or other variant. So its solution is unknown.
hint = Get a hint
edit = Open in Enter
given = Given
given-help = The digit is a printed given, and not yours
erase = Empty
keypad = Digits
more = More
corners = Adjust the corners
other-grid = Pick another grid
no-grid = No Sudoku grid was found. Drag the four corners onto one, or try another picture.
drag = Drag the corners onto the grid's.
drag-or-pick = Pick a grid, or drag the corners onto one.
corner = Corner { $number }; the arrow keys move it
grid = Grid { $number }
size = Size
any-size = Any size
read-here = Read this grid
back = Back
camera = Scan a puzzle
open = Open a picture
reader-not-loaded = the reader did not load
