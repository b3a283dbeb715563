totals-are-off = As somas dão { $sum }, mas o tabuleiro inteiro dá { $whole }. Confira-as com o original.
suspects =
    { $count ->
        [1] Isto não pode estar certo:
       *[other] Estas informações não podem estar todas certas:
    }
more-clues =
    { $count ->
        [1] E mais { $count } pista.
       *[other] E mais { $count } pistas.
    }
givens-at =
    { $cells ->
        [1] O dígito dado em { $cells }.
       *[other] Os dígitos dados em { $cells }.
    }
would-do = A soma { $total } deixaria uma única solução.
fix-total = Corrigir: mudar a soma para { $total }. { $clue }
