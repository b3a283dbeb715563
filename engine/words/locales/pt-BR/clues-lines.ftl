### More kinds of line. A "look" says how Whydoku draws one, which a setter may have done otherwise.

## Lines that go through classes of digits

-digit-class = ({ COMMAS($digits) })
-entropic-name = Linhas entrópicas
entropic-rule = Quaisquer três casas seguidas de uma linha entrópica têm um dígito baixo, um médio e um alto.
entropic-classes = Esses grupos são { $classes }.
entropic-look = Ela é desenhada em cor de pêssego.
-modular-name = Linhas modulares
modular-rule =
    { $value ->
        [none] Numa linha modular marcada com N, quaisquer N dígitos seguidos deixam restos diferentes na divisão por N.
       *[other] Numa linha modular, quaisquer { $value } dígitos seguidos deixam restos diferentes na divisão por { $value }.
    }
modular-look = Ela é desenhada em verde-azulado.
-parity-line-name = Linhas de paridade
parity-line-rule = Dígitos ímpares e pares se alternam ao longo de uma linha de paridade.
parity-line-look = Ela é desenhada em vermelho.
parity-line-clue =
    { $is_loop ->
        [true] No laço de paridade que passa por { $cells }, ímpares e pares se alternam.
       *[false] Na linha de paridade que passa por { $cells }, ímpares e pares se alternam.
    }
-group-line-name = Linhas de grupos
group-line-rule = Uma linha de grupos toma um dígito de cada um dos seus grupos, numa ordem que depois se repete.
group-line-classes = Há linha com os grupos { $classes }.
group-line-look = Ela é desenhada em verde-oliva.
cycle-clue =
    { $kind ->
        [entropic] A linha entrópica
        [modular] A linha modular
       *[other] A linha de grupos
    } { $is_loop ->
        [true] que forma um laço por { $cells } toma os seus dígitos de { $classes }, um grupo por vez, numa ordem que se repete.
       *[false] que passa por { $cells } toma os seus dígitos de { $classes }, um grupo por vez, numa ordem que se repete.
    }
groups-overlap = os seus grupos têm um dígito em comum

## Zipper lines

-zipper-name = Linhas de zíper
zipper-rule = Numa linha de zíper, cada dois dígitos à mesma distância do meio têm a mesma soma. Se há uma casa no meio, ela tem essa soma.
zipper-look = Ela é desenhada em violeta, com um ponto no meio.
zipper-clue = Na linha de zíper, { $pair } somam o valor do meio, { $middle }.
zipper-pairs-clue = Na linha de zíper, { $one } têm a mesma soma que { $other }.

## Nabner lines

-nabner-name = Linhas nabner
nabner-rule = Numa linha nabner não há dois dígitos iguais nem consecutivos, estejam onde estiverem.
nabner-look = Ela é desenhada em amarelo.
nabner-clue = Na linha nabner, entre { $cells } não há duas iguais nem consecutivas.
nabner-sets-clue = A linha nabner que passa por { $cells } precisa de { COUNT($cells, "words") } dígitos, com um intervalo entre cada um e o seguinte.

## Ten lines

-ten-line-name = Linhas de dez
ten-line-rule =
    { $value ->
        [none] Uma linha de dez pode ser cortada em trechos que somam, cada um, o número indicado. Os dígitos podem se repetir.
       *[other] Uma linha de dez pode ser cortada em trechos que somam { $value } cada um. Os dígitos podem se repetir.
    }
ten-line-look = Ela é desenhada larga e cinza, com a sua soma.
ten-line-clue =
    { $is_loop ->
        [true] O laço que passa por { $cells } é feito de trechos que somam { $total } cada um.
       *[false] A linha que passa por { $cells } é feita de trechos que somam { $total } cada um.
    }

## Same-difference and sequence lines

-same-difference-name = Linhas de diferença constante
same-difference-rule = Em toda uma linha de diferença constante, as vizinhas diferem num mesmo valor, para mais ou para menos. Cada linha tem o seu.
same-difference-look = Ela é desenhada em rosa.
same-difference-clue =
    { $is_loop ->
        [true] No laço que passa por { $cells }, todas as vizinhas diferem no mesmo valor.
       *[false] Na linha que passa por { $cells }, todas as vizinhas diferem no mesmo valor.
    }
-sequence-name = Linhas de progressão
sequence-rule = Ao longo de uma linha de progressão, os dígitos só sobem ou só descem, sempre com o mesmo passo, que pode ser 0.
sequence-look = Ela é desenhada em marrom.
sequence-clue = Na linha de progressão, { $middle } é a média de { $ends }.

## Slow thermometers

-slow-name = Termômetros lentos
slow-rule = Os dígitos crescem ou se mantêm ao longo de um termômetro lento, do bulbo até a ponta.
slow-look = Ele é desenhado oco.
slow-clue = O termômetro lento nunca desce, do bulbo em { $bulb } passando por { $rest }.

## Double arrows and lockout lines

-double-arrow-name = Setas duplas
double-arrow-rule = Os dígitos ao longo de uma seta dupla somam o mesmo que os dos seus dois círculos juntos, e podem se repetir.
double-arrow-look = Ela é uma linha rosa entre círculos rosa.
double-arrow-clue = A seta dupla que passa por { $line } tem a mesma soma que os seus círculos, { $circles }.
-lockout-name = Linhas de exclusão
lockout-rule =
    { $value ->
        [none] As pontas de uma linha de exclusão diferem em pelo menos o número indicado. Os outros dígitos ficam abaixo das duas ou acima das duas.
       *[other] As pontas de uma linha de exclusão diferem em pelo menos { $value }. Os outros dígitos ficam abaixo das duas ou acima das duas.
    }
lockout-look = As pontas são desenhadas como losangos.
lockout-gap-clue = Por serem as pontas de uma linha de exclusão, { $diamonds } diferem em pelo menos { $gap }.
lockout-clue = Cada dígito da linha de exclusão que passa por { $line } fica abaixo ou acima das duas pontas, { $diamonds }, que distam pelo menos { $gap }.
