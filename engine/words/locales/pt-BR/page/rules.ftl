title = Gaiolas e regiões
how-to = Toque ou arraste sobre as casas para escolhê-las
tools =
    .cages = Gaiolas
    .regions = Regiões
    .others = Diagonais
total = Soma
add-cage = Criar gaiola
remove = Remover
add-region = Criar região
usual-boxes = Blocos comuns
switches =
    .falling = Sem repetir do alto à esquerda até embaixo à direita
    .rising = Sem repetir de baixo à esquerda até o alto à direita
    .antiknight = Sem repetir a um salto de cavalo
    .antiking = Sem repetir a um passo de rei
refusal = { $reason }.
caged =
    { $left ->
        [1] { $left } casa fora das gaiolas. As somas dão { $sum } de { $whole }.
       *[other] { $left } casas fora das gaiolas. As somas dão { $sum } de { $whole }.
    }
totals-are-off = As somas dão { $sum }, mas o tabuleiro inteiro dá { $whole }. Confira-as com o original.
chosen = Casas escolhidas: { $count } das { $size } de uma região.
regions-wait = As regiões valem quando todas estiverem desenhadas.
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
