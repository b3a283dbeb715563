### What the command says. A message for standard error starts with no capital.

## A wrong call. An $option is written as in the help

call-invalid-value = valor inválido '{ $value }' para '{ $option }'; as opções são { COMMAS($choices) }
call-refused-value = valor inválido '{ $value }' para '{ $option }': { $advice }
call-no-value = falta um valor para '{ $option }'
call-spare-value = valor inesperado '{ $value }' para '{ $option }'
call-unknown-option = argumento inesperado '{ $option }'
call-unknown-command = não existe o comando '{ $command }'
call-no-command = falta um comando; as opções são { COMMAS($choices) }
call-missing = a chamada também precisa de { $options }
call-repeated = o argumento '{ $option }' não pode ser usado mais de uma vez
call-conflict = o argumento '{ $option }' não pode ser usado com { OR($others) }
call-not-text = um argumento não é texto em UTF-8
call-wrong = não foi possível entender os argumentos
call-suggestion = Você quis dizer { OR($names) }?
call-try-help = Para saber mais, use '--help'.
call-first-needs-fast = --first só funciona com o resolvedor fast

## What an option takes

give-number = informe um número inteiro, de 0 em diante
give-positive = informe um número inteiro, de 1 em diante
give-number-between = informe um número inteiro de { $least } a { $most }
give-range = informe um valor, ou o menor e o maior com um hífen entre eles
give-cell = indique uma linha e uma coluna, como em r4c5
give-move = escreva r4c5=7 para colocar um dígito, ou r4c5-7 para eliminar um candidato
give-corners = informe oito números inteiros
give-boxes = informe linhas por colunas, como 3x2

## Input and output. A $name is a file's, or one of the first two messages

input-standard = entrada padrão
input-argument = argumento { $place }
about-input = { $name }: { $message }
about-line = { $name }: linha { $line }: { $message }
input-empty = { $name }: a entrada está vazia
input-folder = { $name } é uma pasta, e não um arquivo
input-unreadable = não foi possível ler { $name }: { $cause }
input-typed = lendo o que você digita; termine uma grade com uma linha vazia, e a entrada com Ctrl-D
output-failed = não foi possível escrever a saída: { $cause }
output-file = { $name } é um arquivo, e não uma pasta
output-unwritable = não foi possível gravar { $name }: { $cause }
output-unremovable = não foi possível remover o arquivo anterior { $name }: { $cause }
system-not-found = não existe esse arquivo ou pasta
system-denied = a permissão foi negada
system-full = o disco está cheio
progress-with-end = feitos: { $done }; faltam { $time }
progress-without-end = feitos: { $done }, em { $time }

## Solving, counting and diagnosing

larger-budget = { $cause }; um `--budget` maior vai mais longe
solver-met-several = `{ $solver }` desistiu: o jogo tem várias soluções
solver-spent-budget = `{ $solver }` desistiu: seu limite de trabalho acabou
count-at-limit = pode haver mais soluções; --limit conta mais
note-only-givens = só as pistas são diagnosticadas, e não os dígitos colocados nem os candidatos
note-budget-ended = o limite de trabalho acabou; um `--budget` maior pode encontrar mais

## Generating, converting and drawing

made-with-several = o jogo { $number } tem várias soluções
about-puzzle = jogo { $number }: { $message }
convert-drops-moves = `{ $format }` só guarda as pistas; `--to pencilmarks` guarda também os dígitos colocados e os candidatos
png-on-terminal = um terminal não mostra um PNG; acrescente > imagem.png, ou --out PASTA
several-pictures = a entrada tem vários jogos; --out PASTA grava um arquivo para cada um
first-of-several = o jogo tem várias soluções; esta é a primeira
png-lacks-symbols = o autor escreveu símbolos, como emojis, que ficam de fora de um PNG; um SVG os traz

## Verifying

trace-missing = { $name }: não há registro de passos a conferir
trace-not-text = { $name }: a linha { $line } não é texto; o resto não é lido
trace-too-long = { $name }: a linha { $line } é longa demais: o limite é { $limit } MiB; o resto não é lido
trace-not-json = { $name }: a linha { $line } não é um registro de passos: não é JSON, ou está incompleta (coluna { $column })
trace-malformed = { $name }: a linha { $line } não é um registro de passos: { $cause } (coluna { $column })

## Explaining

set-by = Criado por { $author }
frames-follow = Uma inferência de cada vez:
gave-up-on-variant =
    { $steps ->
        [1] desistiu depois de { $steps } passo; `solve` responde sem passos
       *[other] desistiu depois de { $steps } passos; `solve` responde sem passos
    }
gave-up-on-logic =
    { $steps ->
        [1] desistiu depois de { $steps } passo; --solver stack continua com palpites
       *[other] desistiu depois de { $steps } passos; --solver stack continua com palpites
    }
gave-up-on-search =
    { $steps ->
        [1] desistiu depois de { $steps } passo; --max-steps permite mais
       *[other] desistiu depois de { $steps } passos; --max-steps permite mais
    }
ended-solved =
    { $steps ->
        [1] Resolvido em { $steps } passo.
       *[other] Resolvido em { $steps } passos.
    }
ended-astray = As pistas têm solução, mas esta posição não: um dígito colocado, ou um candidato removido, está errado.
ended-none = O jogo não tem solução; `whydoku diagnose` procura um erro de cópia.
ended-multiple =
    { $steps ->
        [1] O jogo tem várias soluções, e a lógica não vai além depois de { $steps } passo.
       *[other] O jogo tem várias soluções, e a lógica não vai além depois de { $steps } passos.
    }
ended-unread =
    { $steps ->
        [1] O jogo só foi lido em parte, e por isso a explicação para depois de { $steps } passo.
       *[other] O jogo só foi lido em parte, e por isso a explicação para depois de { $steps } passos.
    }
ended-stuck =
    { $steps ->
        [1] Depois de { $steps } passo, nenhuma técnica ativada se aplica.
       *[other] Depois de { $steps } passos, nenhuma técnica ativada se aplica.
    }
ended-early =
    { $steps ->
        [1] Parou depois de { $steps } passo, antes do fim.
       *[other] Parou depois de { $steps } passos, antes do fim.
    }
ideas-heading = O que decide o jogo:
idea-listed = Passo { $number }. { $idea }
bookkeeping-heading = Anotações de rotina
summary-key-moves =
    { $steps ->
        [1] Uma jogada-chave (passo { $steps }); o resto são únicos.
       *[other] { COUNT($steps) } jogadas-chave (passos { COMMAS($steps) }); o resto são únicos.
    }
summary-hardest = O mais difícil é o passo { $number } ({ $technique }).
summary-guesses = Palpites: { $guesses }.

## Hints

hints-no-solution = Esta posição não tem solução; `whydoku explain` mostra onde ela fica sem saída.
hints-none-known = O jogo só foi lido em parte, e não se sabe de nenhum passo que valha aqui.
hints-as-read =
    { $steps ->
        [1] Pelas regras que foram lidas: { $steps } passo.
       *[other] Pelas regras que foram lidas: { $steps } passos.
    }
hints-none = Nenhum passo está disponível.
hints-available =
    { $steps ->
        [1] Nesta posição: { $steps } passo.
       *[other] Nesta posição: { $steps } passos.
    }
hints-cracks = Depois deste passo, só restam jogadas básicas.
hints-unlocks =
    { $cells ->
        [0] Não libera nenhuma casa.
        [1] Libera { $cells } casa.
       *[other] Libera { $cells } casas.
    }
