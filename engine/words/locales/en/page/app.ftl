### The header, its dialogs, and links that cannot be opened.

views =
    .explain = Explain
    .play = Play
    .learn = Learn
    .algorithms = Algorithms
    .print = Print
    .enter = Enter a puzzle
views-label = Views
window-title = Whydoku · { $view }
new-puzzle = New puzzle
new-short = New
change-order = Size and level: { $order }
by-technique = Technique
welcome = New to Sudoku, or stuck on one?
take-course = See the course
more = More
share = Share
share-puzzle = The puzzle
share-position = This position
share-sheet = This worksheet
share-answer = This answer
share-step = This step
share-line = The puzzle as text
copy-the = Copy: { $what }
copied = { $what }: copied.
settings = Language and theme
language = Language
language-not-loaded = That language could not be loaded. Check the connection and reload the page.
theme = Theme
automatic = Automatic
light = Light
dark = Dark
keys = Keys
licences = Licences and credits
list-keys = List the keys
key-names =
    .Space = Space
    .Escape = Esc
    .Enter = Enter
    .Backspace = Backspace
    .Delete = Delete
    .Home = Home
    .End = End
    .PageUp = PageUp
    .PageDown = PageDown
    .Ctrl = Ctrl
    .Shift = Shift
broken-link = This link is broken
other-rules = This puzzle has other rules
may-have-other-rules = This puzzle may have other rules
unknown-rules = The rules in this link are damaged or cut short, so its puzzle is not opened.
refused-rules = Its rules cannot be taken, so it is not opened:
classic-only = The teaching solvers take only classic Sudoku. Explain and Play take this puzzle.
no-puzzle = It holds no puzzle.
bad-length =
    { $count ->
        [one] Its puzzle has { $count } cell, but a board has 16, 36, 81, 144 or 256. The link may have been cut short.
       *[other] Its puzzle has { $count } cells, but a board has 16, 36, 81, 144 or 256. The link may have been cut short.
    }
bad-symbol = Its puzzle has “{ $symbol }” at { $cell }, which is not a digit of a { $size }×{ $size } board.
bad-field = Its “{ $field }” cannot be “{ $value }”.
open-puzzle = Open the puzzle from its start
failed = Something went wrong
reload = Reload
