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
    .line = Linha
    .grid = Grade
    .pencilmarks = Candidatos
save-file = Salvar em arquivo
givens-only = Este formato guarda só as pistas.
warnings = { SEMICOLONS($warnings) }
