## Moves that cannot be judged

move-form = { $text } não é uma jogada; escreva r4c5=7 para colocar um dígito, ou r4c5-7 para eliminar um candidato
move-filled = { $cell } já está preenchida
move-ruled-out = o { $digit } já foi eliminado de { $cell }

## Verdicts on a move. It either `$places` its digit, or removes that candidate

judge-proved =
    { $steps ->
        [1] { -judged-move }, e um passo mostra por quê: { $technique }.
       *[other] { -judged-move }, mas a prova leva { $steps } passos. O mais difícil: { $technique }.
    }
judge-as-read = Uma regra que não foi lida pode dar uma prova mais curta.
judge-unproved = { -judged-move }, mas as técnicas em uso não acharam uma prova dentro dos seus limites.
judge-open = Algumas soluções têm { $digit } em { $cell } e outras não, então esta jogada é uma escolha livre.
judge-wrong =
    { $places ->
        [true] Nenhuma solução tem { $digit } em { $cell }.
       *[false] Toda solução tem { $digit } em { $cell }, então esse candidato não pode sair.
    }
judge-dead-end = Portanto, a jogada não deixa nenhuma solução.
judge-unsolvable = Esta posição não tem solução, com ou sem a jogada.
judge-ruled-out = O { $digit } foi eliminado de { $cell } antes desta jogada.
judge-not-the-setters =
    { $places ->
        [true] A solução do autor não tem { $digit } em { $cell }.
       *[false] A solução do autor tem { $digit } em { $cell }.
    }
judge-unread = O jogo só foi lido em parte, e por isso não dá para julgar esta jogada.
judge-gave-up = O limite de trabalho acabou antes de se saber se a jogada é verdadeira ou falsa.
-judged-move =
    { $places ->
        [true] { $cell } é { $digit }
       *[false] { $cell } não é { $digit }
    }
