## A chain of strong links, seen whole

links-summary-double = { $name } com ligação dupla
links-summary-loop = { $name }: um laço de { $count } ligações fortes
links-summary = { $name } { FORM($digits, "em") } ({ $count } ligações fortes)
links-sets-loop = Cada { $x } de um conjunto vê cada { $x } do outro, e o mesmo vale para o { $z }. Cada conjunto só pode perder um dígito, então um conjunto fica com o { $x } e o outro com o { $z }.
links-cell-and-set = Suponha que { $cell } seja { $x }, e não { $z }. Então só restam { $left } para { $cells }, logo { OR($holders) } é { $z }.
links-two-sets = Cada conjunto só pode perder um dígito. Cada { $x } de um vê cada { $x } do outro, então um dos conjuntos fica sem o { $x } e precisa ter o { $z }.
links-of-one-digit = { FORM($houses, "em") }, o { $digit } só tem dois lugares, e uma ponta de cada par vê uma ponta do seguinte.
links-of-cells = { $cells } têm dois candidatos cada, e cada casa vê a seguinte e tem um dígito em comum com essa casa.
links-alternating = Siga { $count } ligações fortes (se uma ponta é falsa, a outra é verdadeira), unidas por ligações fracas (se uma ponta é verdadeira, a outra é falsa).
links-of-sets = Cada conjunto só pode perder um dígito. O conjunto que perde um dígito precisa de todos os outros, e assim tira um dígito do conjunto seguinte.
links-set = { FORM($house, "em") }, { $cells } só têm { $digits }.
links-spelled-out =
    { $rest ->
        [0] Se { $start }, então { $first }.
       *[other] Se { $start }, então { $first }; { SEMICOLONS($rest) }.
    }
-links-next = logo, { $off }, e { $on }
links-in-turn = Se { $start }, então, por ligações fortes e fracas alternadas, { $end }.
links-close = As duas pontas da cadeia não podem ser ambas verdadeiras, então a cadeia se fecha em um laço, que corre em um sentido ou no outro.
links-either-way = De um jeito ou de outro, { SEMICOLONS($facts) }.
links-ends-differ = De um jeito ou de outro, { $start }, ou então { $end }.
links-neither = Nenhum dos dois casos permite um { $digit } em { $cell }.
links-ends-alike =
    { $cells ->
        [1] De um jeito ou de outro, { OR($cells) } é { $digit }.
        [2]
            { $targets ->
                [1] De um jeito ou de outro, { OR($cells) } é { $digit }, e { $targets } vê as duas casas.
               *[other] De um jeito ou de outro, { OR($cells) } é { $digit }; { $targets } veem as duas casas.
            }
       *[other]
            { $targets ->
                [1] De um jeito ou de outro, { OR($cells) } é { $digit }, e { $targets } vê todas essas casas.
               *[other] De um jeito ou de outro, { OR($cells) } é { $digit }; { $targets } veem todas essas casas.
            }
    }

## The same, an inference at a time

links-other-case = No único outro caso, { $start }.
links-back-at-start = Isso nos traz de volta ao início, onde { $start }: a cadeia é um laço.
links-other-way-round = Se, ao contrário, { $start }, o laço corre no outro sentido e os candidatos verdadeiros e falsos do laço trocam de papel.
links-suppose-not =
    { $cells ->
        [1] Suponha que { $cells } não seja { $digit }.
       *[other] Suponha que { $cells } não sejam { $digit }.
    }
links-then =
    { $denial ->
        [none] Então { $result }.
       *[other] Então { $denial }, logo { $result }.
    }
-links-in-house = o { $digit } { FORM($house, "de") } fica em { OR($cells) }
-links-loses-to-set = { $cells } perde { $lost } para esse conjunto, e é { $digit }
-links-in-set = o { $digit } desse conjunto fica em { OR($cells) }
links-bent-set = Isso deixa { $outside } com { OR($digits) }. O dígito que ficar em { $outside } sai de { $cells } { FORM($house, "em") }, um conjunto que então precisa de todos os outros.
links-locked-set = { FORM($house, "em") }, isso deixa { $cells } só com { $digits }: tantos dígitos quanto casas, então todos os dígitos são usados.
links-clash-in-cell = Agora { $cell } é { $digit } e { $other } ao mesmo tempo.
links-clash-in-house = Agora { FORM($house, "o") } tem o { $digit } duas vezes: em { $cell } e em { OR($others) }.
links-clash-in-sight = Mas { $cell } vê { $others }, então o { $digit } agora se repete em um grupo.

## Coloring

-color = { -feminine }<span>cor { $letter }</span>
coloring = Onde um grupo só tem dois lugares para o { $digit }, dê cores opostas a essas duas casas.
coloring-colors = O { $digit } fica ou { FORM($a, "em") } ({ $a_cells }) ou { FORM($b, "em") } ({ $b_cells }).
coloring-first = Dê { FORM($color, "o") } ao { $digit } de { $cell }.
coloring-next = { FORM($house, "em") }, o { $digit } fica em { $from } ou { $to }, então { $to } recebe { FORM($color, "o") }.
coloring-trap = Seja qual for a cor verdadeira, há um { $digit } à vista de { $victims }.
coloring-wrap = Mas { $cells } têm { FORM($a, "o") } e se veem, então essa cor é falsa.
coloring-bridge = { $one } vê { $other }, então { FORM($a, "o") } e { FORM($c, "o") } não são ambas verdadeiras, e { FORM($b, "o") } ou { FORM($d, "o") } precisa ser verdadeira. Qualquer das duas cores põe um { $digit } à vista de { $victims }.
coloring-squeeze = { $a1 } vê { $c1 } e { $a2 } vê { $d1 }, então { FORM($a, "o") } conflita com { FORM($c, "o") } e com { FORM($d, "o") }. Uma dessas duas cores é verdadeira, logo { FORM($a, "o") } é falsa.

## Remote pairs

remote-pair-summary = Par remoto de { $a } e { $b }
remote-pair = { $cells } são, cada uma, { $a } ou { $b }, e cada uma vê a seguinte, então os dois dígitos se alternam ao longo do caminho.
remote-pair-ends = Entre { $first } e { $last }, uma é { $a } e a outra é { $b }, então uma casa que vê as duas não pode ser { $a } nem { $b }.
remote-pair-next = Então { $cell } não é { $off }, logo é { $on }.
remote-pair-swapped = Se { $first } for { $other }, cada casa do caminho fica com o outro dígito.
