## The title and description of a picture, which are not drawn

draw-title = Sudoku { $size }x{ $size }
draw-solution =
    { $is_unique ->
        [true] { $title }, solução
       *[false] { $title }, uma de várias soluções
    }
draw-step =
    { $frame ->
        [0] { $title }, passo { $step }: { $name }
       *[other] { $title }, passo { $step }, parte { $frame }: { $name }
    }
draw-row = Linha { $number }: { $symbols }

## Why there is no picture

draw-partly-read = o jogo só foi lido em parte, e por isso sua solução é desconhecida
draw-no-such-step =
    { $steps ->
        [0] não há passo { $step }: a explicação não tem passos
        [one] não há passo { $step }: a explicação tem { $steps } passo
       *[other] não há passo { $step }: a explicação tem { $steps } passos
    }
draw-no-such-frame =
    { $frames ->
        [0] não há parte { $frame }: o passo { $step } não tem partes
        [one] não há parte { $frame }: o passo { $step } tem { $frames } parte
       *[other] não há parte { $frame }: o passo { $step } tem { $frames } partes
    }
draw-frame-without-step = uma parte pertence a um passo, então indique também o passo, a partir de 1
draw-step-and-solution = uma imagem mostra um passo ou a solução, não os dois
draw-no-solution = não há solução para desenhar
draw-gave-up = a busca por uma solução foi abandonada
draw-why-needs-logic = só o resolvedor lógico pode se limitar aos passos de que uma casa precisa
