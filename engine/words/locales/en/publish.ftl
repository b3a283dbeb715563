### Links for SudokuPad and f-puzzles.

## The rules, where the setter wrote none

publish-sudoku =
    { $has_regions ->
        [true] Fill the grid with the digits 1 to { $size }, so that none repeats in a row, a column or a region within heavy lines.
       *[false] Fill the grid with the digits 1 to { $size }, so that none repeats in a row or a column.
    }
publish-rule = { $name }: { $rule }
publish-fog = Fog hides part of the grid. Correct digits lift it.

## Warnings and errors

publish-no-solution = the link holds no solution to check by, as the puzzle is not known to have exactly one
publish-cramped = drawings more than half a cell outside the board will stand closer to it there
publish-too-long = the puzzle has too many drawings for a link; `fpuzzles` can hold it
