### The keypad and keys of a board that is written on.

keypad = Keypad
move = Move on the board
write = Write a digit
erase = Erase
undo = Undo
redo = Redo
clash = { $cell } and { $otherCell } are both { $symbol }, in { $house }.
more-clashes = And { $count } more, lit on the board.
