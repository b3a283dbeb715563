keypad = Teclado
move = Andar pelo tabuleiro
write = Escrever um dígito
erase = Apagar
undo = Desfazer
redo = Refazer
clash = { $cell } e { $otherCell } têm ambas o { $symbol }, { FORM($house, "em") }.
more-clashes = E mais { $count }, em destaque no tabuleiro.
