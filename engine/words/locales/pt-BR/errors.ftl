## Settings that would do nothing

idle-without-logic = { $setting } só funciona com o resolvedor lógico
idle-against-the-technique = { $setting } exclui a única técnica pedida
idle-with-one-technique = { $setting } não tem efeito quando se pede uma só técnica
idle-on-a-solution = { $setting } não tem efeito em uma solução, que não tem anotações
idle-without-a-step = { $setting } precisa de um passo para desenhar, a partir de 1

## Boards

grid-size = não há tabuleiro de tamanho { $size }; os tamanhos são 4, 6, 9, 12 e 16
grid-variant-size = não há tabuleiro de tamanho { $size }; o tamanho de uma variante vai de 4 a 16
grid-length =
    { $cells ->
        [1] a linha tem { $cells } casa; um tabuleiro tem 16, 36, 81, 144 ou 256
       *[other] a linha tem { $cells } casas; um tabuleiro tem 16, 36, 81, 144 ou 256
    }
grid-symbol = { $symbol } não é um dígito de um tabuleiro { $size }x{ $size }
grid-cell-name = { $name } não é uma casa de um tabuleiro { $size }x{ $size }; as casas têm nomes como r2c3
grid-off-board = o dígito { $digit } na casa { $cell } fica fora de um tabuleiro { $size }x{ $size }
grid-digit = um dígito vai de 1 a 16

## Solving and rating

only-classics = o jogo é uma variante, e `{ $what }` só aceita jogos clássicos
solve-partly-read = o jogo só foi lido em parte
solve-gave-up =
    { $found ->
        [0] a busca parou quando o limite de trabalho acabou, sem nenhuma solução encontrada
        [one] a busca parou quando o limite de trabalho acabou, com { $found } solução encontrada
       *[other] a busca parou quando o limite de trabalho acabou, com { $found } soluções encontradas
    }
rate-no-solution = o jogo não tem solução, e por isso não tem nota
rate-several-solutions = o jogo tem várias soluções, e por isso não tem nota
rate-gave-up = o limite de trabalho acabou antes da avaliação; a nota é pelo menos { $rating }
rate-unfinished = a lógica não terminou o jogo dentro do limite de trabalho; o nível é pelo menos { $level }
rate-partly-read = o jogo só foi lido em parte, e por isso sua nota é desconhecida
not-a-rating = uma nota é um número de 0 a 25 em décimos inteiros, como 4.2
-rating = { $units },{ $tenths }

## Generating. Levels, techniques, options and the like are named by their ids

generate-fill = fill é uma porcentagem de 0 a 100, e não { $fill }
generate-conflict = { $one } e { $other } não podem ser usados juntos
generate-rating-conflict = essa nota e { $technique } não podem ser usadas juntas
generate-needs-no-level = um jogo só pode exigir o seu nível se algum for indicado
generate-level = nenhum jogo { $size }x{ $size } é do nível { $level }
generate-technique =
    { $is_exotic ->
        [true] nenhum jogo { $size }x{ $size } precisa de { $technique } no seu caminho mais simples
       *[false] nenhum jogo { $size }x{ $size } precisa de { $technique }
    }
generate-gave-up = nenhum jogo assim apareceu dentro do limite de trabalho; tente outra semente
generate-missed-givens = nenhum jogo assim apareceu dentro do limite de trabalho; o mais próximo tinha { $givens } pistas
generate-missed = nenhum jogo assim apareceu dentro do limite de trabalho; nenhum tinha essa dificuldade
generate-no-more = { $size }x{ $size } não tem mais desses: depois de { $found } jogos diferentes, só vieram repetidos
generate-off-the-scale = nenhum jogo tem nota { $asked }: a escala não tem degrau ali
generate-only-singles = nenhum jogo { $size }x{ $size } tem nota { $asked }: os únicos resolvem todos
generate-level-and-rating = nenhum jogo do nível { $level } tem nota { $asked }
generate-too-few-givens = nenhum { $size }x{ $size } com menos de { $fewest } pistas tem solução única
generate-too-many-givens = um { $size }x{ $size } só tem { $cells } casas
generate-symmetry-and-givens = nenhum { $size }x{ $size } com simetria { $symmetry } tem { $asked } pistas
generate-backwards = a faixa de { $what } está invertida, de { $least } a { $most }
-range =
    { $is_one ->
        [true] { $least }
       *[false] de { $least } a { $most }
    }
generate-beyond-few = isso está além deste gerador, que só procura um { $size }x{ $size } de pelo menos { $givens } pistas
generate-beyond-minimal = isso está além deste gerador, que só procura um { $size }x{ $size } mínimo de no máximo { $givens } pistas
generate-beyond-full = isso está além deste gerador, que só procura um { $size }x{ $size } acima de fácil de no máximo { $fullest } pistas
generate-beyond-rating = isso está além deste gerador, que só procura um { $size }x{ $size } em uma faixa de notas que comece em { $highest } ou menos
generate-variant-size = jogos { $variant } só são gerados em { COMMAS($sizes) }
