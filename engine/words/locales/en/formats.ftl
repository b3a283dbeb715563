### Reading and writing files. A $line is a line of the file, and a $text is quoted from it or names a program.

## Records that cannot be read

read-cells =
    { $found ->
        [1] line { $line } has { $found } cell; a { $size }x{ $size } needs { $cells }
       *[other] line { $line } has { $found } cells; a { $size }x{ $size } needs { $cells }
    }
read-row-cells =
    { $found ->
        [1] line { $line } has { $found } cell; a row of a { $size }x{ $size } needs { $size }
       *[other] line { $line } has { $found } cells; a row of a { $size }x{ $size } needs { $size }
    }
read-places = line { $line } has { $found } symbols; a { $size }x{ $size } Sukaku needs { $places }
read-rows =
    { $found ->
        [1] the grid at line { $line } has { $found } row; a { $size }x{ $size } needs { $size }
       *[other] the grid at line { $line } has { $found } rows; a { $size }x{ $size } needs { $size }
    }
read-symbol = line { $line } has "{ $text }" in { $cell }, which is neither a digit of a { $size }x{ $size } nor a blank
read-candidate = line { $line } has "{ $text }", which names no candidate on the board
read-size = the puzzle at line { $line } is a { $found }x{ $found }, not a { $size }x{ $size }
read-ambiguous-size = the sixteen lines from line { $line } may be one 16x16 or sixteen 4x4s; choose the size (--size 16 or --size 4)
read-ambiguous-edges = empty cells hide the edges of the grid at line { $line }; keep only the grid's own cells, or write 0 in its blanks
read-rounded = line { $line } has { $text }: a spreadsheet took the puzzle for a number and rounded it; import that column as text
read-not-a-puzzle = line { $line } holds no puzzle: "{ $text }"
read-unknown-rule = the puzzle at line { $line } has a rule that is not understood: "{ $text }"
read-other-program = the link at line { $line } is from { $text }, whose puzzles are not read
read-not-square = the board at line { $line } has { $rows } rows and { $width } columns; only square boards are supported
read-no-row-rule = the puzzle at line { $line } lets digits repeat in a row or column, which is not supported
read-overlapping = the puzzle at line { $line } is a Samurai or another set of overlapping grids, which is not supported
read-late-rules = line { $line } tells of rules that the puzzle above was taken without: "{ $text }"; put them before it
read-rules = line { $line }: { $fault }
read-unsupported-size = the puzzle at line { $line } is { $found }x{ $found }, a size that is not supported; use 4, 6, 8, 9, 10, 12 or 16
read-not-a-row = line { $line } looks like a row of a grid, but its cells cannot be told apart: "{ $text }"
read-damaged = the { $text } puzzle at line { $line } is damaged or cut short
read-unknown-form = the link at line { $line } is packed as "{ $text }", which is not supported
read-stock-shape = the link at line { $line } gives its regions only as shape "{ $text }"; use a link with jigmap, or a packed one
read-only-an-id = line { $line } only names a puzzle, and does not hold it; open it there, and copy the long link or the full id
read-short-link = line { $line } is a short link, which only names a puzzle; open { $address } and give its text in place of the link
read-unpacks-too-large = the link at line { $line } unpacks to too much: the limit is { $limit } characters
read-bad-json = the JSON is broken or cut short at line { $line }
read-unclosed-tag = the XML tag at line { $line } is never closed
read-no-puzzle = no puzzle was found from line { $line } on; give a line of cells (81 for a 9x9) or a grid, with . or 0 for blanks
read-second-puzzle = a second puzzle starts at line { $line }; only one is expected
read-line-too-long = line { $line } is too long: the limit is { $limit } MiB
read-input-too-long = the file is too large: the limit is { $limit } MiB, but the command line reads any size
read-too-many-records = the file has too many records: the limit is { $limit }, but the command line reads any number
read-not-text = line { $line } is binary data, or text that is not UTF-8; save text as UTF-8 and a spreadsheet as CSV, and unpack an archive

## Boxes that a reader cannot use

boxes-make-no-board = boxes of { $rows }x{ $columns } make no board: they need 2 or more rows and columns, and at most 16 cells
boxes-make-other-size = boxes of { $rows }x{ $columns } do not make a { $size }x{ $size }

## Writing

write-variant = the puzzle is a variant, and `{ $format }` cannot hold its rules; `fpuzzles` can
write-partly-read = the puzzle is only partly read, and `{ $format }` cannot say so; `fpuzzles` can

## Warnings about a puzzle

warnings = { SEMICOLONS($warnings) }
warning-from-zero = its digits start at 0, and are read as one higher
warning-tall-boxes = it has no solution with wide boxes, and exactly one with tall ones (--box { $rows }x{ $columns })
warning-hidden-boxes = this format does not show its tall boxes; read it back with --box { $rows }x{ $columns }
warning-only-nine = { $program } will not open it, as it takes only 9x9 puzzles
