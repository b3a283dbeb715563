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
