### Pasting, opening and saving puzzles.

box-title = Paste or open
box-help = One puzzle or many, as a line, a grid, spreadsheet cells, pencil marks or a link; or a file such as .sdk, .ss, CSV or OpenSudoku.
box = Puzzle text
read = Read it
open-file = Open a file
reading = Reading…
any-size = Detect
nothing = there is nothing to read
too-large = too large for the page: the limit is { $mebibytes } MiB, but the command line reads any size
in-file = { $name }: { $fault }
short-link = This short link only names a puzzle, which SudokuPad keeps. Nothing is sent there until you press.
fetch = Fetch from SudokuPad
not-fetched =
    .refused = The puzzle could not be fetched: SudokuPad refused, or could not be reached.
    .missing = SudokuPad has no puzzle of this name. Check the link.
    .junk = SudokuPad’s reply is not a puzzle.
fetch-too-slow = SudokuPad did not answer within { $seconds } seconds.
fetch-too-large = SudokuPad’s reply is too large: the limit is { $mebibytes } MiB.
fetched-unread = SudokuPad’s reply could not be read: { $fault }.
copy-from = You can open this address, copy all its text, and paste that in place of the link.
pasted = Pasted puzzles
holds =
    { $faults ->
        [0]
            { $puzzles ->
                [one] { $puzzles } puzzle.
               *[other] { $puzzles } puzzles.
            }
        [one]
            { $puzzles ->
                [one] { $puzzles } puzzle, and { $faults } record that could not be read.
               *[other] { $puzzles } puzzles, and { $faults } record that could not be read.
            }
       *[other]
            { $puzzles ->
                [one] { $puzzles } puzzle, and { $faults } records that could not be read.
               *[other] { $puzzles } puzzles, and { $faults } records that could not be read.
            }
    }
next-fault = Next unreadable record
earlier = Earlier puzzles
later = Later puzzles
go-to = Go to number
save-title = Save or copy
format = Format
formats =
    .sdk = .sdk
    .ss = .ss
    .csv = CSV
    .opensudoku = OpenSudoku
    .sukaku = Sukaku
    .fpuzzles = f-puzzles
    .sudokupad = SudokuPad link
    .fpuzzles-link = f-puzzles link
    .line = Line
    .grid = Grid
    .pencilmarks = Pencil marks
save-file = Save as a file
open-in = Open in { $site }
givens-only = This format keeps only the givens.
warnings = { SEMICOLONS($warnings) }
