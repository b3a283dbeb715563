solvers = Algoritmos a comparar
pseudocode = Pseudocódigo
brute-force-code =
    .loop = cada dígito, na 1ª casa vazia:
    .clash = { "  " }se há conflito, pule-o
    .guess = { "  " }senão, chute-o e siga
    .dead-end = se não resta dígito:
    .backtrack = { "  " }desfaça o último palpite
dynamic-code =
    .loop = na casa com menos candidatos:
    .guess = { "  " }chute o próximo candidato
    .dead-end = { "  " }se não há nenhum:
    .backtrack = { "    " }desfaça o último palpite
smart-code =
    .loop = antes do primeiro palpite:
    .sole = { "  " }ponha o único da casa
    .unique = { "  " }ponha o único do grupo
    .guess = chute onde há menos candidatos
    .dead-end = se uma casa se esgota:
    .backtrack = { "  " }desfaça o último palpite
stack-code =
    .sole = ponha o único da casa, ou
    .unique = ponha o único do grupo, ou
    .guess = empilhe um palpite
    .dead-end = se casa ou grupo se esgota:
    .backtrack = { "  " }desempilhe e desfaça
steps = Passos
guesses = Palpites
backtracks = Retrocessos
real-time = Tempo real
number = { $number }
duration =
    .micro = { NUMBER($time, maximumSignificantDigits: 2) } µs
    .milli = { NUMBER($time, maximumSignificantDigits: 2) } ms
    .seconds = { NUMBER($time, maximumSignificantDigits: 2) } s
longer-than = > { $duration }
hopeless = A medição parou após { $steps } passos: esta busca é inviável neste sudoku.
outcomes =
    .solved = Resolvido
    .none = Sem solução
tree = Árvore de busca: { $solver }
latest-step = Último passo: { $solver }
no-guess = Nenhum palpite até aqui
node =
    .open =
        { $hidden ->
            [0] { $digit } em { $cell }, passo { $step }
           *[other] { $digit } em { $cell }, passo { $step } com mais { $hidden }
        }
    .undone =
        { $hidden ->
            [0] { $digit } em { $cell }, passo { $step }, desfeito
           *[other] { $digit } em { $cell }, passo { $step }, desfeito com mais { $hidden }
        }
run = Rodar
stop = Parar
run-or-stop = Rodar ou parar
first = Voltar ao início
previous = Passo anterior
next = Próximo passo
finish = Rodar até o fim
faster = Mais rápido
slower = Mais devagar
speed = Velocidade
per-second =
    { $steps ->
        [1] { $steps } passo por segundo
        [many] { LARGE($steps) } de passos por segundo
       *[other] { $steps } passos por segundo
    }
seeking = Indo ao passo { $step }…
