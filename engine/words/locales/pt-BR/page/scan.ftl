title = Ler de uma imagem
reading = Lendo a imagem…
result = O que foi lido
board = A imagem, com os dígitos lidos
refusal = { $name }: { $reason }. Seu tabuleiro continua como estava.
retake = Tirar outra
open-another = Abrir outra
all-clear =
    { $placed ->
        [0]
            { $givens ->
                [1] { $givens } pista. { -mend-it }
               *[other] { $givens } pistas. { -mend-it }
            }
        [1]
            { $givens ->
                [1] { $givens } pista e { $placed } dígito seu. { -mend-it }
               *[other] { $givens } pistas e { $placed } dígito seu. { -mend-it }
            }
       *[other]
            { $givens ->
                [1] { $givens } pista e { $placed } dígitos seus. { -mend-it }
               *[other] { $givens } pistas e { $placed } dígitos seus. { -mend-it }
            }
    }
-mend-it = Se algum estiver errado, escolha a casa e corrija.
check =
    .all =
        { $cells ->
            [1] Confira 1 casa marcada: { $cells }. Aperte o dígito certo.
           *[other] Confira { COUNT($cells) } casas marcadas: { COMMAS($cells) }. Aperte o dígito certo.
        }
    .first = Confira { $count } casas marcadas: { COMMAS($cells) }…. Aperte o dígito certo.
verdicts =
    .none = Sem solução. Pode haver pista mal lida, dígito seu tomado por pista, ou blocos irregulares.
    .multiple = Várias soluções. Pode faltar uma pista, ou é uma variante, cujas regras não são lidas.
    .unknown = Só os dígitos foram lidos, e não as gaiolas, regiões ou outros desenhos de um killer ou outra variante. A solução é desconhecida.
hint = Pedir uma dica
edit = Abrir em Digitar
given = Pista
given-help = O dígito é uma pista impressa, e não seu
erase = Vazia
keypad = Dígitos
more = Mais
corners = Ajustar os cantos
other-grid = Escolher outra grade
no-grid = Nenhuma grade de Sudoku foi encontrada. Arraste os quatro cantos até uma, ou tente outra imagem.
drag = Arraste os cantos até os da grade.
drag-or-pick = Escolha uma grade, ou arraste os cantos até uma.
corner = Canto { $number }; as setas o movem
grid = Grade { $number }
size = Tamanho
any-size = Qualquer
read-here = Ler esta grade
back = Voltar
camera = Fotografar um jogo
open = Abrir uma imagem
reader-not-loaded = o leitor não carregou
