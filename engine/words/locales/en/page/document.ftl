### What index.html says by itself. Each must be plain text.

description = The Sudoku solver that shows why: every step explained.
no-script = Whydoku needs JavaScript.
too-old = This browser is too old for Whydoku, which needs Safari 17, Chrome 114, Edge 114 or Firefox 125, or a newer one, with WebAssembly switched on.
