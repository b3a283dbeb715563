description = O resolvedor de Sudoku que mostra o porquê: cada passo explicado.
no-script = O Whydoku precisa de JavaScript.
too-old = Este navegador é antigo demais para o Whydoku, que precisa do Safari 17, Chrome 114, Edge 114 ou Firefox 125, ou de um mais novo, com o WebAssembly ligado.
