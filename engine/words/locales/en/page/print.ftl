### The Print view, and what it prints.

title = Worksheet
source = Puzzles
sources =
    .new = New puzzles
    .own = My own list
levels = Levels, printed in rising order
count = Number of puzzles
symmetry = Symmetry
symmetries =
    .rotational = Half turn
    .quarter-turn = Quarter turn
    .mirror = Left and right
    .flip = Top and bottom
    .diagonal = Falling diagonal
    .anti-diagonal = Rising diagonal
    .full = Every way
    .none = None
typed-list = Paste your puzzles, as lines or grids
use-list = Use these puzzles
list-file = Or open a file of them
easiest-first = Easiest first
no-puzzles = There is no puzzle in that.
too-many = That is { $count } puzzles; a book takes { $most }.
too-long = These puzzles are too much for one worksheet's link. Split the list.
last-list =
    { $count ->
        [one] Use my last list ({ $count } puzzle)
       *[other] Use my last list ({ $count } puzzles)
    }
list-is-elsewhere = This older link is for someone's own list, and does not carry its puzzles. Ask for a new link, or add a list.
recipe-is-outdated = This older link does not carry its puzzles, and this version cannot make the same ones again. You can make new ones of that kind below.
link-is-damaged = The puzzles in this link cannot be read: it is cut short, damaged or from a newer version.
nothing = There is nothing to print.
not-all-sound = Puzzles known to have exactly one solution: { $sound } of { $total }.
faults =
    .multiple =
        { $numbers ->
            [one] Puzzle { $numbers }: several solutions.
           *[other] Puzzles { COMMAS($numbers) }: several solutions.
        }
    .none =
        { $numbers ->
            [one] Puzzle { $numbers }: no solution.
           *[other] Puzzles { COMMAS($numbers) }: no solution.
        }
    .unknown =
        { $numbers ->
            [one] Puzzle { $numbers }: only partly read.
           *[other] Puzzles { COMMAS($numbers) }: only partly read.
        }
leave-out = Leave these out
one-of-several = one of several solutions
for-a-book = Title and page numbers
book-title = Title
has-cover = Title page
has-numbers = Page numbers
has-branding = Whydoku's name
laying-out = Laying out the pages…
puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
no-more = Only { $count } different puzzles of this kind could be made.
stopped =
    .making = Stopped with { $done } of { $total } puzzles made.
    .working = Stopped with { $done } of { $total } worked solutions written.
resume = Go on
make = Make the puzzles
per-page = Puzzles on a page
paper = Paper
papers =
    .A4 = A4
    .Letter = Letter
    .A5 = A5
    .trade = 6×9 in
choose-paper = This browser cannot set the paper size; Safari can from 18.2. Choose { $paper } in the print dialog too.
has-answers = Answer key
has-working = Worked solutions
print = Print or save as PDF
preview = Preview
empty = Choose a size and a level, then make the puzzles.
just-this = This is the puzzle that you had open. Make puzzles for a whole worksheet.
sudoku = Sudoku
# Above a page of puzzles, by the names of their rules.
heading =
    { $rules ->
        [0] Sudoku { $size }
       *[other] { COMMAS($rules) } { $size }
    }
ready =
    { $count ->
        [one] { $count } puzzle is ready.
       *[other] { $count } puzzles are ready.
    }
making = Making puzzle { $at } of { $total }…
working = Working out puzzle { $at } of { $total }…
failed = The worksheet is incomplete: { $cause }
rule = Fill each row, column and box with { $symbols }, once each.
puzzle = Puzzle { $number }
answers = Answers
worked = Puzzle { $number }, step by step
names = r4c5 is row 4, column 5. Boxes count along from the top left.
hardest = The hardest step: { $number }. { $name }
unfinished = Logic goes no further from here.
partly-read = Only partly read: rules and clues may be missing here, or differ. As read:
unread-ends = The puzzle is only partly read, so no further step is given.
preview-ends = The preview stops here. All { $steps } steps are printed.
without-fog = Paper cannot lift fog, so every clue is shown.
