box-title = Colar ou abrir
box-help = Um jogo ou vários, em linha, grade, células de planilha, candidatos ou link; ou um arquivo como .sdk, .ss, CSV ou OpenSudoku.
box = Texto do jogo
read = Ler
open-file = Abrir um arquivo
reading = Lendo…
any-size = Detectar
nothing = não há nada para ler
too-large = grande demais para a página: o limite é { $mebibytes } MiB, mas a linha de comando lê qualquer tamanho
in-file = { $name }: { $fault }
short-link = Este link curto só dá o nome de um jogo, que fica guardado no SudokuPad. Nada é enviado para lá até você apertar o botão.
fetch = Buscar no SudokuPad
not-fetched =
    .refused = Não foi possível buscar o jogo: o SudokuPad recusou o pedido ou está fora de alcance.
    .missing = O SudokuPad não tem jogo com este nome. Confira o link.
    .junk = A resposta do SudokuPad não é um jogo.
fetch-too-slow = O SudokuPad não respondeu em { $seconds } segundos.
fetch-too-large = A resposta do SudokuPad é grande demais: o limite é { $mebibytes } MiB.
fetched-unread = Não foi possível ler a resposta do SudokuPad: { $fault }.
copy-from = Você pode abrir este endereço, copiar todo o texto e colá-lo no lugar do link.
pasted = Jogos colados
holds =
    { $faults ->
        [0]
            { $puzzles ->
                [1] { $puzzles } jogo.
               *[other] { $puzzles } jogos.
            }
        [1]
            { $puzzles ->
                [1] { $puzzles } jogo e { $faults } registro ilegível.
               *[other] { $puzzles } jogos e { $faults } registro ilegível.
            }
       *[other]
            { $puzzles ->
                [1] { $puzzles } jogo e { $faults } registros ilegíveis.
               *[other] { $puzzles } jogos e { $faults } registros ilegíveis.
            }
    }
next-fault = Próximo registro ilegível
earlier = Jogos anteriores
later = Jogos seguintes
go-to = Ir para o número
save-title = Salvar ou copiar
format = Formato
formats =
    .sdk = .sdk
    .ss = .ss
    .csv = CSV
    .opensudoku = OpenSudoku
    .sukaku = Sukaku
    .fpuzzles = f-puzzles
    .sudokupad = Link do SudokuPad
    .fpuzzles-link = Link do f-puzzles
    .line = Linha
    .grid = Grade
    .pencilmarks = Candidatos
save-file = Salvar em arquivo
open-in = Abrir no { $site }
givens-only = Este formato guarda só as pistas.
warnings = { SEMICOLONS($warnings) }
