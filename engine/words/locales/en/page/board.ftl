### The board.

board = Sudoku board, { $size } by { $size }
# What a screen reader says of a cell.
cell =
    .empty = Row { $row }, column { $column }: empty
    .marked = Row { $row }, column { $column }: empty, candidates { $symbols }
    .given = Row { $row }, column { $column }: { $symbol }, given
    .deduced = Row { $row }, column { $column }: { $symbol }, deduced
    .guessed = Row { $row }, column { $column }: { $symbol }, guessed
    .player = Row { $row }, column { $column }: { $symbol }, yours
zoom = Zoom the board
# After one of those, what a player has added to the cell.
jotted = { $label }. { $sentences }
corners = Corner marks { $symbols }.
coloured = Coloured { COMMAS($names) }.
tinted = Candidate { $symbol } is { $name }.
line =
    .strong = A solid line joins { $symbol } to { $other } in row { $row }, column { $column }.
    .weak = A dashed line joins { $symbol } to { $other } in row { $row }, column { $column }.
colours =
    .blue = blue
    .orange = orange
    .green = green
    .pink = pink
    .yellow = yellow
    .purple = purple
    .teal = teal
    .red = red
    .grey = grey
fogged = Under fog.
partly-fogged = { $name }: a clue that is partly under fog.
drawn-here = Drawn here, and not understood: { SEMICOLONS($looks) }.
fog-lifts = The steps lift all the fog, and may use a clue that a player could not yet see.
