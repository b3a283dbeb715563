## Why rules are refused

rule-unknown = a regra { $name } não é aceita
rules-too-long = as regras são longas demais: o limite é de { $clues } pistas, com { $cells } casas
rule-not-a-list = { $key } deve ser uma lista
rule-not-a-switch = { $key } deve ser true ou false
regions-not-a-list = regions deve ser uma lista com um número para cada casa
clue-unreadable = não pode ser lido ({ $cause })
rules-not-an-object = as regras devem ser um objeto, e não { $found }
unread-not-a-list = unread deve ser uma lista de nomes, e não { $found }
fpuzzle-bad-given = a pista { $text } em { $at } não é um dígito de 1 a { $size }
fpuzzle-bad-size = `size` deve ser de 4 a 16, e é { $text }
fpuzzle-bad-grid = `grid` deve ter { $size } linhas de { $size } objetos
fpuzzle-no-region = { $at } não está em nenhuma região
regions-wrong-count = as regiões cobrem { $found } casas, e o tabuleiro tem { $cells }
region-wrong-size = a região em { $at } tem { $count } casas, e precisa de { $size }
region-wrong-number = a região em { $at } tem o número { $region }, e não de 0 a { $last }

## What is wrong with one clue, and the sentence that names the clue

rule-fault-in-clue =
    { $spot ->
        [none] { $key } { $number }: { $fault }
       *[other] { $key } { $number }, em { $spot }: { $fault }
    }
clue-impossible = nenhum conjunto de dígitos o satisfaz
clue-lacks-field = falta `{ $field }`
clue-bad-number = o valor { $text } não é um número possível
clue-bad-total = a soma { $total } é impossível: { $count } casas somam de { $least } a { $most }
clue-off-board = { $spot } está fora do tabuleiro { $size }x{ $size }
clue-repeats-cell = { $spot } aparece duas vezes
clue-not-a-pair = precisa de 2 casas, e tem { $count }
group-too-large = suas { $count } casas não podem ser todas diferentes com { $size } dígitos

## What was not read

partly-read-notice = o jogo só foi lido em parte, e por isso sua resposta é desconhecida; não se entendeu: { SEMICOLONS($parts) }
-unread-rule =
    { $is_broken ->
        [true] { $name } (`{ $key }`), que a solução do autor não cumpre
       *[false] { $name } (`{ $key }`)
    }
-unread-key = `{ $key }`
-unread-lines = linhas desenhadas
-unread-shapes = formas ou textos desenhados
-unread-cages = gaiolas desenhadas
-unread-ruleset = as regras por extenso ({ $words })
-unread-title = o título { $words }
-unread-solution = o que faz da solução do autor a única
-unread-drawings = gaiolas, linhas ou outros desenhos
-unread-arrows = setas desenhadas
-unread-colours = cores das casas
-unread-videos = as regras ditas em seu vídeo
-unread-regions = as regiões
-unread-margin = pistas fora do tabuleiro
-unread-pencilmarks = anotações dadas
-unread-value = dígitos não marcados como pistas
-unread-norowcol = dígitos que podem se repetir em uma linha ou coluna
