## Pointing and claiming

pointing-summary = Candidatos apontadores: { $digit } { FORM($base, "em") }
claiming-summary = { FORM($base, "o") } prende o { $digit } { FORM($cover, "de") }
intersection = { FORM($base, "em") }, o { $digit } só cabe { OR($places, "em") }, dentro { FORM($cover, "de") }. Uma dessas casas será o único { $digit } { FORM($cover, "de") }.

## Subsets

subset-summary = { $name } { $digits } { FORM($houses, "em") }
naked-subset = { FORM($houses, "em") }, { $cells } só podem ser { OR($digits) }. Essas casas usam os { COUNT($cells, "words") } dígitos, e não sobra nenhum para o resto { FORM($houses, "de") }.
hidden-subset = { FORM($house, "em") }, os dígitos { $digits } só cabem { FORM($cells, "em") }. Esses { COUNT($digits, "words") } dígitos preenchem essas casas, e não sobra lugar para outro dígito.

## Singles

full-house-summary = Última casa { FORM($house, "de") }
full-house = { FORM($house, "em") } resta uma casa vazia, e só falta o { $digit }. Portanto, { $cell } é { $digit }.
single-holder = { $holder } é { $digit }.
hidden-single-summary = Único lugar para o { $digit } { FORM($house, "em") }
naked-single-summary = Só o { $digit } cabe em { $cell }
naked-single = Só um dígito cabe em { $cell }.
naked-single-marks = As anotações já descartam { FORM($unexplained, "o") }.
naked-single-result = Portanto, { $cell } é { $digit }.
hidden-single =
    { $houses ->
        [0] { FORM($house, "em") }, só resta um lugar para o { $digit }: { $cell }.
       *[other] { FORM($house, "em") }, o { $lit } { FORM($houses, "de") } deixa só um lugar para o { $digit }: { $cell }.
    }
hidden-single-struck =
    { $houses ->
        [0] { FORM($house, "em") }, o { $digit } já está descartado { FORM($struck, "em") }. Isso deixa só um lugar para o { $digit }: { $cell }.
       *[other] { FORM($house, "em") }, o { $digit } já está descartado { FORM($struck, "em") }. Com isso, o { $lit } { FORM($houses, "de") } deixa só um lugar para o { $digit }: { $cell }.
    }
naked-single-houses = { SEMICOLONS($shares) }.
-house-has =
    { $order ->
        [only] { FORM($house, "o") } já tem { $held }
        [first] { FORM($house, "o") } já tem { $held }
       *[other] { FORM($house, "o") } tem { $held }
    }

## Fish

fish = { FORM($lines, "em") }, o { $digit } só cabe { OR($covers, "em") }. Onde quer que o { $digit } fique, { -fish-uses-up }.
fish-finned =
    { $fins ->
        [1]
            { FORM($lines, "em") }, o { $digit } só cabe { OR($covers, "em") }, ou na barbatana { $fins }.
            Se { $fins } for { $digit }, isso tira o { $digit } { FORM($victims, "de") }. Se { $fins } não for { $digit }, { -fish-uses-up }.
       *[other]
            { FORM($lines, "em") }, o { $digit } só cabe { OR($covers, "em") }, ou nas barbatanas { $fins }.
            Se { OR($fins) } for { $digit }, isso tira o { $digit } { FORM($victims, "de") }. Se nenhuma barbatana for { $digit }, { -fish-uses-up }.
    }
    Nos dois casos, o { $digit } não cabe { NOR($victims, "em") }.
-fish-uses-up =
    { $in_rows ->
        [true] essas { COUNT($lines, "words-feminine") } linhas usam o { $digit } das { COUNT($lines, "words-feminine") } colunas
       *[false] essas { COUNT($lines, "words-feminine") } colunas usam o { $digit } das { COUNT($lines, "words-feminine") } linhas
    }

## Two strong links, and wings

turbot =
    { FORM($one, "em") }, o { $digit } só cabe { OR($ones, "em") }; { FORM($other, "em") }, só { OR($others, "em") }.
    { $inner } estão { FORM($bridge, "em") }, então no máximo uma dessas casas é { $digit }. Logo, há um { $digit } { OR($outer, "em") }, e não pode haver outro em uma casa que veja { $outer }.
wing-summary = { $name } no { $digit } a partir de { $pivot }
wing-pivot = O pivô { $pivot } é { OR($options) }.
wing-pincer = Se { $pivot } for { $shared }, { $cell } não pode ser { $shared }, então é { $digit }.
wing-three-holders = Em todos os casos, { OR($holders) } é { $digit }, então uma casa que veja as três não pode ser { $digit }.
wing-two-holders = Nos dois casos, { OR($holders) } é { $digit }, então uma casa que veja as duas não pode ser { $digit }.
w-wing-summary = W-Wing em { $pair }
w-wing =
    { $twins } só podem ser { OR($pair) }. Se as duas fossem { $tie }, o { $tie } não caberia { NOR($places, "em") }, e { FORM($house, "o") } ficaria sem lugar para o { $tie }.
    Logo, { OR($twins) } é { $digit }, e uma casa que veja as duas não pode ser { $digit }.

## Deadly patterns

deadly-summary = { $name } em { $pair }, tipo { $kind }
deadly-summary-hidden = { $name } em { $pair }
deadly-summary-grave = { $name }, tipo { $kind }
-extras-in-cell = { FORM($extras, "o") } de { $guard }
deadly-loop = { $cells } formam um laço: cada linha, coluna e bloco do caminho tem duas dessas casas.
deadly-avoidable = { $cells } formam um retângulo em dois blocos, e nenhum dos cantos é uma pista.
deadly-rectangle = { $cells } formam um retângulo em dois blocos.
deadly-swap = Se essas casas tivessem só { $pair }, os dois dígitos poderiam trocar de lugar e dar uma segunda solução. Como a solução é única, uma dessas casas tem outro dígito.
deadly-grave = Sem { $extras }, toda casa vazia teria dois candidatos, e todo dígito que falta, dois lugares em cada linha, coluna e bloco. Trocar cada casa pelo outro candidato transformaria qualquer solução em uma segunda. Como a solução é única, alguma casa tem um dígito extra.
deadly-lone = Só { $guard } tem um dígito assim, então { $guard } precisa ser { OR($extras) }.
deadly-way-out = A única saída é { OR($extras, "o") } { OR($guards, "em") }.
deadly-one-digit = A única saída é { OR($extras, "o") } { OR($guards, "em") }, então uma casa que veja { $guards } não pode ser { $digit }.
deadly-locked = Mas { $guards } também são os únicos lugares para o { $digit } { FORM($house, "em") }. Uma das duas casas é o { $digit }, e a outra precisa ser a saída.
deadly-naked = { FORM($house, "em") }, só há { $digits } { FORM($cells, "em") }. Contando a saída, são tantas casas quanto dígitos, e não sobra nenhum desses dígitos para o resto { FORM($house, "de") }.
deadly-hidden = Assim, essas casas ficam com no máximo um dígito entre { $digits }. No resto { FORM($house, "de") }, esses { COUNT($digits, "words") } dígitos só cabem { FORM($cells, "em") }, onde não sobra lugar para outro dígito.
deadly-diagonal = { FORM($lines, "em") }, o { $digit } só cabe no retângulo, então dois cantos opostos são { $digit }. Se { $guards } fossem { $digit }, não haveria saída.
deadly-cornered = { FORM($lines, "em") }, o { $digit } só cabe no retângulo. Se { $corner } fosse { $other }, { $sides } seriam { $digit } e { $opposite } seria { $other }: nenhuma casa teria outro dígito.
