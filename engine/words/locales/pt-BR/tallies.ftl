### Sums and houses that are added up, or set against each other

-name-combined-total = Soma combinada
-name-sums-together = Somas em conjunto
-name-set-equivalence = Equivalência de conjuntos
lesson-combined-total = Setas, linhas, gaiolas e grupos são todos somas, e somas podem ser somadas e subtraídas umas das outras. As casas em comum se cancelam, e podem sobrar umas poucas, com uma soma só delas. Duas setas que só diferem em uma casa cada dizem como essas duas casas e os círculos se comparam.
lesson-sums-together = Junte várias somas cujas casas se veem. Cinco casas de setas em uma coluna são todas diferentes, então somam no mínimo 15; dois círculos que se veem somam no máximo 17. Com uma folga de só 2, as hastes perdem os dígitos altos, e os círculos, os baixos.
lesson-set-equivalence = Três linhas quaisquer têm os mesmos dígitos que três colunas, ou que três blocos. Tire as casas comuns aos dois lados, e o que sobra de um tem os mesmos dígitos, e a mesma soma, que o que sobra do outro. O caso mais conhecido é o anel de Phistomefel: as dezesseis casas em volta do bloco central equivalem aos quatro quadrados de quatro casas dos cantos.
spot-combined-total = Procure somas que tenham quase todas as casas em comum, ou que quase preencham um bloco ou algumas linhas. Risque as casas em comum e veja se sobram quatro ou menos.
spot-sums-together = Procure um grupo em que se apertam várias setas, linhas ou gaiolas, sobretudo quando os círculos ou as outras pontas também se veem.
spot-set-equivalence = Procure pistas ou dígitos dados que se alinham em algumas linhas, e outros em algumas colunas ou blocos: os baixos de um lado e os altos do outro, ou os cantos contra o anel.

## What is added up

-tally-addends =
    { $units ->
        [none] { $clues }
       *[other]
            { $clues ->
                [none] { FORM($units, "o") }
               *[other] { FORM($units, "o") } com { $clues }
            }
    }
tally-units =
    { $units ->
        [1] { FORM($units, "o") } soma { $each }.
       *[other] { FORM($units, "o") } somam { $each } cada.
    }
tally-pair-total =
    { FORM($clue, "por") }, { $cells } somam { $is_most ->
        [true] no máximo
       *[false] no mínimo
    } { $total }.
tally-pair-gap =
    { FORM($clue, "por") }, { $one } { $is_less ->
        [true]
            { $gap ->
                [1] é menor que
               *[other] vale pelo menos { $gap } a menos que
            }
       *[false]
            { $gap ->
                [0] não vale mais que
               *[other] vale no máximo { $gap } a mais que
            }
    } { $other }.
tally-added =
    { $cancels ->
        [true] Some { $addends }, e as casas que ficam dos dois lados se cancelam.
       *[false] Considere em conjunto { $addends }.
    }
tally-opposed = Ponha de um lado { $added } e, do outro, { $taken }: as casas que ficam dos dois lados se cancelam.
tally-equivalent = { FORM($one, "o") } têm os mesmos dígitos que { FORM($other, "o") }, então as casas que só um dos lados tem somam o mesmo nos dois. Agora considere { $clues }.
tally-comes-to =
    { $has_placed ->
        [true] Com os dígitos já escritos, os números dão { $sum }.
       *[false] As somas dão { $sum }.
    }

## A few cells are left

tally-total-summary = Combinando { $addends }, { $equation }
tally-leaves = Sobra { $equation }.

## Little is left to spare

tally-squeeze-summary =
    Mal há lugar para { $addends }{ $slack ->
        [0] , sem folga nenhuma
       *[other] , com folga de { $slack }
    }
tally-gist =
    { $slack ->
        [0] As casas que sobram só conseguem isso nos seus limites.
       *[other] As casas que sobram conseguem isso com uma folga de só { $slack }.
    }
tally-one-group =
    Logo, as casas vazias somam { $is_exact ->
        [true] { $total }
       *[false]
            { $is_low ->
                [true] no máximo { $total }
               *[false] no mínimo { $total }
            }
    }.
tally-two-groups =
    Sobram dois conjuntos de casas, e o primeiro soma { $gap ->
        [0]
            { $is_exact ->
                [true] o mesmo que
               *[false] no máximo o mesmo que
            }
       *[other]
            { $is_less ->
                [true]
                    { $is_exact ->
                        [true] { $gap } a menos que
                       *[false] pelo menos { $gap } a menos que
                    }
               *[false]
                    { $is_exact ->
                        [true] { $gap } a mais que
                       *[false] no máximo { $gap } a mais que
                    }
            }
    } o segundo.
-tally-bound =
    { $is_low ->
        [true] no mínimo { $sum }
       *[false] no máximo { $sum }
    }
-tally-part =
    { $cells }{ $is_again ->
        [true] , contando de novo,
       *[false] { "" }
    } { $cells ->
        [1] é
       *[other] são diferentes, então somam
    } { -tally-bound }{ $times ->
        [1] { "" }
        [2] , o que conta em dobro
       *[other] , o que conta { $times } vezes
    }
tally-limits =
    { $is_two_sided ->
        [true]
            { $is_low ->
                [true] No primeiro,
               *[false] No segundo,
            }
       *[false] Mas
    } { SEMICOLONS($limits) }{ $total ->
        [none] .
       *[other] : { $total } ao todo.
    }
tally-spare =
    { $slack ->
        [0] Como { $sum }, não há folga, e cada parte está no seu limite.
       *[other] A folga é de só { $sum }.
    }
tally-with = Com { OR($lost) } { OR($cells, "em") }, essa parte somaria { -tally-bound }.
tally-without = Se faltasse { OR($needed, "o") }, { $cells } somariam { -tally-bound }.
-tally-moved = { PLUS($cells) } daria { -tally-bound }
tally-toll = Com um { $digit } { OR($cells, "em") }, { CLAUSES($parts) }, o que custa { $cost }.
tally-needed = Uma casa que vê todos os lugares de um dígito necessário ali não pode tê-lo.

## Set equivalence, by digits

equivalence-summary = { FORM($lines, "o") } têm os mesmos dígitos que { FORM($others, "o") }
equivalence-need = Com os candidatos que restam, { $cells } têm de incluir { FORM($digits, "o") }.
equivalence-filling = Contando só { FORM($digits, "o") }, o primeiro conjunto tem até agora { $room } a mais que o segundo, e o segundo não tem mais casas vazias do que isso.
