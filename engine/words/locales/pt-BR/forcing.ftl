## The frames of a forcing chain

chain-suppose =
    { $is_inner ->
        [true] Suponha também que { $cell } seja { $digit }.
       *[false] Suponha que { $cell } seja { $digit }.
    }
chain-refuted = Logo, essa suposição falha: aqui { $cell } não é { $digit }.
chain-inference =
    { $lead ->
        [then] Então { $fact }.
        [with] Com { $causes }, { $fact }.
        [now] Mas agora { $fact }.
        [but] Mas agora, com { $causes }, { $fact }.
       *[none] { $fact }.
    }
-chain-last-place = o { $digit } { FORM($house, "de") } não está { NOR($cells, "em") }, logo está em { $cell }
-chain-last-digit = { $cell } não é { NOR($digits) }, logo é { $digit }
-chain-locked = o { $digits } { FORM($bases, "de") } está { OR($cells, "em") }, logo nenhuma outra casa { FORM($covers, "de") } é { $digits }
-chain-naked-pair = { $cells } só podem ser { $digits }: um par, logo nenhuma outra casa { OR($covers, "de") } é { NOR($digits) }
-chain-hidden-pair = { FORM($digits, "o") } { FORM($bases, "de") } só cabem { FORM($cells, "em") }: um par, logo essas casas não têm outro dígito
-chain-x-wing = o { $digits } { FORM($bases, "de") } só cabe { OR($covers, "em") }: um X-Wing, que esgota o { $digits } { FORM($covers, "de") }
-chain-no-place-in = { FORM($house, "o") } fica sem lugar para { FORM($digit, "o") }: o { $digit } não cabe { NOR($cells, "em") }
-chain-lost-all = { $cell } fica sem nenhum dígito, pois perdeu { FORM($digits, "o") }

## Earlier inferences, by name

-chain-digit-in = { $digits } { OR($cells, "em") }
-chain-gone-from = { FORM($digits, "o") } fora { FORM($cell, "de") }
-chain-the-pair = o par { FORM($cells, "em") }
-chain-the-x-wing = o X-Wing do { $digits }
-chain-mark = o { $digit } de { $cell }

## Frames that pass through a clue or a group

chain-loss = Com { $cause }, não há { NOR($digits) } { NOR($cells, "em") }.
chain-confined = O { $digit } { FORM($unit, "de") } agora só pode ficar { OR($places, "em") }.
chain-takes = Isso tira o { $digit } { FORM($cells, "de") }.
chain-ran-out = Mas agora { $end }.

## A chain as a whole

chain-summary = { $name } contra o { $digit } em { $cell }
chain-nishio-overview = Seguindo apenas o { $digit }, { $end }.
chain-overview =
    { $inner ->
        [0] Cada inferência força a seguinte, e no fim { $end }.
        [1] Dentro dessa suposição, uma segunda falha, e no fim { $end }.
       *[other] Dentro dessa suposição, outras { $inner } falham, e no fim { $end }.
    }
-chain-no-place = { FORM($unit, "o") } fica sem lugar para { FORM($digit, "o") }
-chain-no-digit = { $cell } fica sem nenhum dígito
-chain-no-fit =
    { $clue ->
        [none] a soma { FORM($cells, "de") } não pode ser obtida
       *[other] { $clue } não se cumpre
    }
chain-twins = A suposição só serviu para descartar { $spark }. Supor { OR($twins) } descartaria o mesmo, e portanto levaria ao mesmo conflito.

## A variant's chain, or several that refute digits of one cell or places of one digit

-trial-if = se { OR($cells) } for { OR($digits) }
-trial-end =
    { $end ->
        [none] cada caso termina em conflito
       *[other] { $end }
    }
trial-summary =
    { $end ->
        [none]
            { $clues ->
                [none] { -trial-if }, { -trial-end }
               *[other] { -trial-if }, há um conflito que passa { FORM($clues, "por") }
            }
       *[other] { -trial-if }, { $end }
    }
trial =
    { $clues ->
        [none] { -trial-if }, então, passo a passo, { -trial-end }.
       *[other] { -trial-if }, então, passando { FORM($clues, "por") }, { -trial-end }.
    }
trial-suppose = Suponha que { $cell } seja { OR($digits) }.
-trial-among = { OR($digits) } em { $cell }
-trial-place = o { $digit } { FORM($house, "de") } fica em { $cell }
chain-pair-leaves = Com { OR($offers) } em { $from }, { $clue } deixa { OR($leaves) } para { $to }.
chain-pair-takes = Com { OR($offers) } em { $from }, { $clue } tira { $takes } de { $to }.
trial-twins-overview = A mesma cadeia começaria com { OR($twins) }.
trial-twins = Tudo isso veio de perder { $spark }, o que também acontece com { OR($twins) }.

## Chains from each option of a cell or a house, or from each guardian

cases-of-cell-summary = Cadeias forçadas a partir de { $cell }
cases-of-house-summary = Cadeias forçadas a partir do { $digit } { FORM($house, "de") }
cases-of-cell = { $cell } é { OR($digits) }.
cases-of-house = O { $digit } { FORM($house, "de") } está { OR($cells, "em") }.
cases-in-turn = Vejamos um caso de cada vez.
chain-case-rules-out = Este caso descarta { $victims }.
cases-rule-out = Em todos os casos, as consequências descartam { $victims }.
guardians-rule-out =
    { $failed ->
        [0] Seja qual for o guardião verdadeiro, as consequências descartam { $victims }.
       *[other] Um conflito descarta { $failed }. A partir de qualquer outro guardião, as consequências descartam { $victims }.
    }
guardians-all-gone = Mas agora todos os guardiões estão descartados: { $guardians }.
guardians-would-go = Se { $cell } fosse { $digit }, as consequências descartariam todos os guardiões.

## Dead ends

no-digit-summary = Nenhum dígito para { $cell }
no-digit =
    { $ruled_out ->
        [0] Não resta nenhum dígito para { $cell }: a linha, a coluna e o bloco dessa casa já têm todos os dígitos.
       *[other]
            { $seen ->
                [0] Não resta nenhum dígito para { $cell }: todos foram descartados.
               *[other] Não resta nenhum dígito para { $cell }: a linha, a coluna e o bloco dessa casa já têm { $seen }, e as anotações já descartam { $ruled_out }.
            }
    }
no-place-summary = Sem lugar para { FORM($digit, "o") } { FORM($unit, "em") }
no-place = { FORM($unit, "o") } precisa de um { $digit }, mas não tem casa vazia em que o { $digit } caiba.
twins-summary = { $digit } repetido { FORM($house, "em") }
twins-in-house = { $cells } têm o mesmo dígito, { $digit }, e { FORM($house, "em") } só cabe um.
twins-in-sight = Mas as duas têm um { $digit }.
dead-end-verdict =
    { $has_open_guess ->
        [true] É um beco sem saída, então o último palpite não pode ficar.
       *[false] Nenhum palpite levou até aqui, portanto não há solução.
    }
