tool-field =
    { $field ->
        [total] Soma
        [letter] Letra
        [values] Dígitos
        [modulus] Divisor
        [groups] Grupos
        [pairs] Pares
        [weights] Pesos
        [unique] Sem repetir
        [wraps] Dá a volta
        [text] Em palavras
       *[value] Número
    }
tool-list-hint = ex.: { $example }
tool-any-number = Você escolhe o número.
tool-lacks =
    { $field ->
        [total] digite a soma
        [letter] escolha a letra
        [values] informe os dígitos
        [modulus] digite o divisor
        [groups] informe os grupos de dígitos
        [pairs] informe os pares de dígitos permitidos
        [weights] digite um peso para cada casa
       *[value] digite o número
    }
tool-unreadable = não foi possível ler “{ $label }”: escreva como em { $example }
tool-too-short = siga para outra casa
tool-one-area = desenhe um segundo conjunto de casas
tool-says-nothing = a pista ainda não diz nada: prolongue-a
tool-region-size = a região em { $at } tem { $count } das suas { $size } casas
tool-regions-left = regiões desenhadas: { $count } de { $size }
