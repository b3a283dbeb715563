### Classes of digits. $clues names some clues, with its article.

-name-digit-classes = Classes de dígitos
lesson-digit-classes = Uma linha de sussurro alemão alterna dígitos baixos, de 1 a 4, e altos, de 6 a 9. Um ponto branco liga um ímpar a um par. Uma linha entrópica ou modular repete três classes. Assim, de duas em duas casas, ou de três em três, a classe é a mesma, antes de se saber qual. Depois, conte: um grupo só tem quatro baixos, quatro altos e quatro pares.
spot-digit-classes = Pinte alternadamente as casas de uma linha, ou de pontos encadeados. Conte cada cor em cada grupo que elas cruzam, junto com as casas dali cuja classe você conhece.
-name-parity-of-totals = Paridade das somas
lesson-parity-of-totals = Dá para saber se a soma de algumas casas é ímpar sem saber os dígitos. A das duas casas de um ponto branco é; a de uma seta com seu círculo é par; a de um grupo é 45. Tire essas partes de um grupo ou de uma gaiola. Se sobrar uma casa, a paridade dela está decidida.
spot-parity-of-totals = Procure um grupo ou uma gaiola cobertos, menos uma casa, por pontos, gaiolas pequenas e setas inteiras. Conte as partes ímpares.

## A class. One with no name is given by its digits

-class-one =
    { $class ->
        [low] baixo
        [middle] médio
        [high] alto
        [odd] ímpar
        [even] par
       *[other] da classe de { $digits }
    }
-class-many =
    { $class ->
        [low] dígitos baixos
        [middle] dígitos médios
        [high] dígitos altos
        [odd] dígitos ímpares
        [even] dígitos pares
       *[other] dígitos da classe de { $digits }
    }
-class-range = de { $first } a { $last }
classes-by-height = Chame de baixos os dígitos { $low }, e de altos os { $high }.
classes-by-parity = Olhe para a paridade.
classes-by-thirds = Chame de baixos os dígitos { $low }, de médios os { $middle }, e de altos os { $high }.
classes-by-remainders = Pelos restos, os dígitos formam três classes: { SEMICOLONS($classes) }.

## Teams of cells

classes-alternate =
    { $keeps ->
        [true] Cada ligação { FORM($clues, "de") } ou sempre mantém a classe, ou sempre troca { $one } por { $other }.
       *[false] Em cada ligação { FORM($clues, "de") }, um dígito é { $one } e o outro é { $other }.
    }
classes-repeat = { FORM($clues, "por") }, três casas juntas usam as três classes, que por isso se repetem.
classes-teams =
    { $sets ->
        [1] Logo, { $sets } são da mesma classe.
       *[other] Logo, cada um destes conjuntos tem a sua classe: { SEMICOLONS($sets) }.
    }
classes-member-summary = O dígito de { $member } é { OR($kinds) }, e isso se propaga { FORM($clues, "por") }
classes-member = O dígito de { $member } é { OR($kinds) }, como todos os do seu conjunto.
classes-too-many-summary = Faltam { $kind } { FORM($unit, "em") } para uma das alternâncias { FORM($clues, "de") }
classes-too-many = Com { $kind } { FORM($cells, "em") }, { FORM($unit, "o") } precisaria de { FORM($total, "words") } deles, e só há { $digits }.
classes-verdict = Logo, cada dígito dessas casas, e do resto do seu conjunto, é { OR($kinds) }.
classes-used-up-summary = Os { $kinds } { FORM($unit, "de") } ficam { FORM($clues, "em") }
-class-share = { FORM($least, "words-feminine") } entre { $cells }
classes-shares = Logo, os { $kind } ocupam ao menos estas casas: { SEMICOLONS($shares) }.
classes-sure =
    { $cells ->
        [1] O dígito de { $cells } já é { $kind }.
       *[other] Em { $cells }, cada dígito já é { $kind }.
    }
classes-used-up = Isso dá { COUNT($digits, "words") } { FORM($unit, "em") }, e esgota { FORM($digits, "o") }.

## Totals

-parity =
    { $is_odd ->
        [true] ímpar
       *[false] par
    }
parity-summary = A paridade { FORM($clues, "de") } torna { $cell } { -parity }
parity-of-unit = As casas vazias { FORM($unit, "de") } somam { $left }, que é { -parity }.
parity-of-clue = { FORM($clue, "por") }, { PLUS($cells) } é { -parity }.
-parity-known =
    { $cells ->
        [1] { $cells } é { -parity }
       *[other] cada uma de { $cells } é { -parity }
    }
parity-left =
    { $known ->
        [none] Tire da primeira soma as seguintes, e o que sobra é { -parity }: { $cell }.
       *[other] Além disso, { CLAUSES($known) }. Tire tudo isso da primeira soma, e o que sobra é { -parity }: { $cell }.
    }
