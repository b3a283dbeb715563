## The teaching solvers

search-guess-summary = Palpite: { $digit } em { $cell }
search-guess-first-cell = { $cell } é a primeira casa vazia, e o { $digit } ainda não quebra nenhuma regra ali. Isso não prova nada, então é um palpite.
search-nothing-follows = Nada mais se deduz, então este é um palpite.
search-guess = Este é um palpite.
search-guess-last = { $cell } só tem uma opção, então o palpite ali é { $digit }.
search-guess-again = { $cell } ainda tem { $options }: tentando o { $digit }.
search-guess-fewest = { $cell } tem o menor número de opções, { $options }: tentando o { $digit }.
search-clash-summary = { $digit } não cabe em { $cell }
search-backtrack-summary = Desfazer { $digit } em { $cell }
search-clash = Tentando o { $tried } em { $cell }: { FORM($house, "o") } já tem um { $digit }, em { $twin }.
search-clash-at-start = Tentando o { $tried } em { $cell }: esse dígito já estava descartado ali desde o início.
search-backtrack =
    { $cells ->
        [0] O palpite de { $digit } em { $cell } é desfeito.
       *[other]
            { $are_named ->
                [true] O palpite de { $digit } em { $cell } é desfeito, junto com o que se deduziu depois { FORM($cells, "em") }.
               *[false] O palpite de { $digit } em { $cell } é desfeito, junto com os { COUNT($cells) } dígitos deduzidos depois.
            }
    }
    A partir daquela posição, { $cell } não pode ser { $digit }.

## The steps that one cell needs

why-given = { $cell } é { $digit } porque essa é uma das pistas.
why-placed = { $cell } recebeu um { $digit } antes desta posição.
why-open = Nada determina { $cell }: uma solução tem { $one } ali, e outra tem { $other }.
why-no-solution = Nenhum dígito serve para { $cell }: não há solução a partir daqui, como se vê a seguir.
why-budget = O limite de trabalho acabou antes de os passos chegarem a { $cell }.
why-unread = O jogo só foi lido em parte, e por isso não há passos até { $cell }.
why-out-of-reach = As técnicas em uso não chegam a { $cell }.
why-forced =
    { $steps ->
        [1] { $cell } é { $digit }, e um passo mostra por quê.
       *[other] { $cell } é { $digit }, e { $steps } passos mostram por quê.
    }
