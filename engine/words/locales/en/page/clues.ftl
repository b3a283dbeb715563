### Drawing clues in Enter.

title = Draw clues
search = Search for a rule
no-match = No rule has those words.
families =
    .used = In this puzzle
    .common = Common
    .lines = Lines and arrows
    .areas = Cages and areas
    .borders = Borders and corners
    .cells = Single cells
    .outside = Outside the grid
    .everywhere = The whole board
select = Select a clue
select-how = Tap a clue to change or delete it.
change-tool = { $name }: change the tool
put-down = Back to digits
how =
    .switch = It holds all over the board.
    .board = It holds all over the board.
    .cell = Tap a cell.
    .edge = Tap the border between two cells.
    .corner = Tap a corner where four cells meet.
    .outside = Tap beside a row or a column.
    .diagonal = Tap outside the grid, where the arrow starts.
    .area = Drag over its cells, or tap them. Tap one that is drawn to change it.
    .line = Drag from its start, or tap cell by cell. Tap one that is drawn to change it.
    .arrow = Drag from the circle, or tap cell by cell. Tap one that is drawn to change it.
    .regions = Drag or tap over one region after another.
# What can be done to the selected clue.
selected =
    .area = Tap a cell to add or remove it.
    .areas = Tap a cell to add or remove it, or drag out another set.
    .line = Drag from an end to go on, or tap the end to shorten it.
    .forks = Drag from any of its cells to branch, or tap the end to shorten it.
    .pill = Drag from it to branch. Pill takes the next cell into the circle.
    .turns = Tap it again to switch it.
    .typed = Type to change it, or tap elsewhere for the next.
    .removes = Tap it again to remove it.
    .regions = Drag from a region into its neighbour to move the border.
    .sealed = Draw the next one.
# Why a clue is not in the puzzle, in the engine's words.
unfinished =
    .new = { $reason }. It does not count yet.
    .changed = { $reason }. It still counts as it was.
covered =
    { $left ->
        [one] { $left } cell in no cage. The totals make { $sum } of { $whole }.
       *[other] { $left } cells in no cage. The totals make { $sum } of { $whole }.
    }
delete = Delete
discard = Discard
next = Next
next-clue = Next clue
pill = Pill
keys =
    .space = Space
    .tap = Draw or select at the cursor
    .drag = Draw as you move
    .letter = Choose its letter
