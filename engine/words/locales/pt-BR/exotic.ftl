## Junior exocet

exocet = Um dígito da base é necessário { FORM($lines, "em") }. Fora da vista da base, os seus lugares ali cabem em menos transversais do que isso, logo esse dígito precisa de um dos alvos, { $targets }.
exocet-repeated = Os dois dígitos da base, portanto, se repetem nos alvos.
exocet-base = A base, { $base }, tem dois dígitos entre { $digits }.
exocet-targets = Os alvos são { $targets }. Vamos seguir cada dígito da base { FORM($lines, "em") }.
exocet-targets-full = A base tem dois dígitos diferentes, e cada um dos dois precisa de um alvo. Logo, os alvos ficam com esses dois dígitos, sem lugar para mais nenhum.
exocet-blocked = Então não há { $digit } { NOR($blocked, "em") }.
exocet-no-place = Fora dos alvos, { FORM($lines, "o") } fica sem lugar para { FORM($digit, "o") }.
exocet-too-few = { FORM($lines, "o") } precisam, cada uma, de um { $digit }. Fora dos alvos, só há lugar { FORM($covers, "em") }, o que deixa faltando um { $digit }.
exocet-no-target = Nenhum alvo pode suprir a falta, logo a base não tem o { $digit }.
exocet-misfit = Com o { $digit } na base e { OR($own, "em") }, e o outro dígito da base { OR($other, "em") }, { FORM($block, "o") } ficaria sem lugar para { FORM($digit, "o") }.
exocet-narrowed = Agora a base e os alvos só podem coincidir em dois dígitos entre { $left }, com { OR($firsts) } { OR($first, "em") }, e { OR($seconds) } { OR($second, "em") }.
exocet-mirror = Seja qual for o dígito da base que fique { OR($own, "em") }, { FORM($block, "em") } só resta { $mirror } para esse dígito, logo { $mirror } é { OR($digits) }.
exocet-lock = { $cells } contam como um só alvo, pois uma das duas fica com { FORM($digit, "o") } { FORM($house, "de") }.
exocet-certain =
    { $covers ->
        [0] Em todos os casos, a base e um dos alvos têm { FORM($digit, "o") }, de modo que não sobra { $digit } para { NOR($victims) }.
       *[other] Em todos os casos, a base e um dos alvos têm { FORM($digit, "o") }, e { FORM($lines, "o") } esgotam { FORM($digit, "o") } { FORM($covers, "de") }, de modo que não sobra { $digit } para { NOR($victims) }.
    }

## SK loops and multi-sector locked sets

locked-loop-summary = SK loop em volta de { $pivots }
locked-summary = Conjunto fechado multissetorial de { $count } casas
locked =
    Um grupo tem cada dígito uma só vez, então essas casas só podem receber { SEMICOLONS($shares) }.
    São { $count } dígitos para { $count } casas. Cada um desses dígitos é necessário dentro do padrão, e não pode ficar em outro lugar do mesmo grupo.
locked-other-count = Todo { $digit } do padrão também fica { OR($sectors, "em") }, e o padrão precisa de { COUNT($sectors, "words") }, logo fica também com o { $digit } de cada um desses grupos.
locked-loop = { $pivots } são os cantos de um retângulo. No bloco de cada canto, pegue as casas vazias da linha e da coluna desse canto: são { $count } casas, que formam um laço.
locked-crossing = Veja as { $count } casas em que { FORM($rows, "o") } cruzam { FORM($columns, "o") }.
locked-cells = Veja { $count } casas: { $cells }.
locked-count = Vamos contar quantas dessas casas cada dígito pode preencher.
locked-count-digit = Todo { $digit } do padrão fica { OR($sectors, "em") }, então o número de casas com { $digit } é no máximo { $count }. Total até aqui: { $total }.
locked-count-total = Os dígitos preenchem no máximo { $total } casas, e há { $total } casas a preencher. Logo, cada dígito aparece tantas vezes quanto a conta permite.
locked-other-houses = Todo { $digit } do padrão também fica { OR($sectors, "em") }: o mesmo número de grupos.
locked-outside = { FORM($losing, "em") }, o { $digit } fica dentro do padrão, e portanto não fica { NOR($outside, "em") }.
locked-inside = Um { $digit } { OR($inside, "em") } serviria a dois grupos de uma vez, e faltaria um dígito ao padrão.

## Tridagon

tridagon-summary = Tridagon { FORM($digits, "em") }, com { $count } guardiões
tridagon = Suponha que as doze sejam { OR($digits) }. Blocos vizinhos precisam então percorrer os três na mesma ordem, pois um ciclo invertido sempre deixa um dígito no lugar, repetido na sua linha ou coluna. Uma diagonal que sobe se lê em um sentido pelas linhas e no outro pelas colunas, e o retângulo tem um número ímpar dessas diagonais: { FORM($rising, "em") }. Logo, o primeiro bloco precisaria das duas ordens ao mesmo tempo.
tridagon-cannot-fill = Logo, { $digits } não conseguem preencher as doze casas.
tridagon-one-guardian = Só { $cell } tem outra opção, e precisa ser { OR($digits) }.
tridagon-boxes = { FORM($boxes, "o") } formam um retângulo, e cada um tem três casas, em linhas e colunas diferentes, com poucos candidatos além de { $digits }: { $cells }.
tridagon-suppose = Suponha que as doze casas sejam { OR($digits) }. Lidos em ciclo, três dígitos correm para a frente ({ $a }-{ $b }-{ $c }-{ $a }) ou para trás ({ $c }-{ $b }-{ $a }-{ $c }). Digamos que { FORM($block, "o") } corra para a frente da esquerda para a direita; o outro caso é igual, com os dois sentidos trocados.
tridagon-guardians = Pelo menos um dos outros candidatos dessas casas, os guardiões, é verdadeiro: { ALTERNATIVES($facts) }.
tridagon-passage =
    { FORM($lit, "o") } divide três { $downwards ->
        [true] linhas
       *[false] colunas
    } com { FORM($from, "o") }{ $is_first ->
        [true] . Inverter um ciclo sempre deixa um dígito no lugar, e esse dígito se repetiria em uma linha
       *[false] { "" }
    }, então { FORM($block, "o") } também corre { -tridagon-way } { -tridagon-reading }.
tridagon-clash = Mas começamos com { FORM($block, "o") } correndo para a frente.
tridagon-turn =
    { $is_rising ->
        [true] { $cells } ficam em uma diagonal que sobe{ -tridagon-wrap }, o que inverte o ciclo: { -tridagon-reading }, os dígitos correm { -tridagon-way }.
       *[false] { $cells } ficam em uma diagonal que desce{ -tridagon-wrap }, o que mantém o ciclo: { -tridagon-reading }, os dígitos também correm { -tridagon-way }.
    }
-tridagon-way =
    { $is_backwards ->
        [true] para trás
       *[false] para a frente
    }
-tridagon-reading =
    { $downwards ->
        [true] de cima para baixo
       *[false] da esquerda para a direita
    }
-tridagon-wrap =
    { $wraps ->
        [true] { " " }(dando a volta pela borda do bloco)
       *[false] { "" }
    }
