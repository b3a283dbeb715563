## What is wrong with a puzzle

diagnose-position-wrong = O jogo tem exatamente uma solução, mas um dígito colocado ou um candidato removido a exclui.
diagnose-unique = O jogo tem exatamente uma solução: não há nada de errado com ele.
diagnose-unknown = O jogo só foi lido em parte, e por isso não se sabe se ele está correto.
diagnose-incomplete = O limite de trabalho acabou, então estas listas podem estar incompletas.
diagnose-none = O jogo não tem solução.
diagnose-core = Não há duas pistas em conflito, mas estas { $count } não podem estar todas certas: { $cells }.
diagnose-clash = { $cells } estão em conflito: { FORM($house, "o") } tem dois { $digit }.
diagnose-other-total = Com a soma { $total } ali, o jogo tem uma única solução.
diagnose-multiple = O jogo tem várias soluções.
diagnose-givens-alone = O resto trata só dos dígitos dados, que têm várias soluções.
diagnose-open-cells = Estas casas não estão determinadas: { $cells }.
diagnose-open-at-least = Pelo menos { $count } casas não estão determinadas.
diagnose-open-count = { $count } casas não estão determinadas.
diagnose-two-solutions = Duas das soluções:
diagnose-no-mend = Nenhuma mudança em uma só casa deixa uma única solução.
diagnose-several-wrong = Nenhuma mudança em uma só casa deixa uma única solução: há mais de uma errada ou faltando.
diagnose-one-mend = Isto deixa uma única solução. Confira com o original:
diagnose-mends = Cada uma destas mudanças deixa uma única solução. Confira com o original, a começar pela mais provável:
diagnose-change = Troque o { $typed } de { $cell } por { $digit }.
diagnose-add = Acrescente um { $digit } em { $cell }.
diagnose-clear = Apague { $cell }.
diagnose-move = Passe o { $digit } de { $from } para { $to }.
diagnose-swap = Troque de lugar o { $digit } de { $from } e o { $other } de { $to }.
diagnose-position-none = Com os dígitos colocados e os candidatos removidos, a posição não tem solução.
diagnose-position-unique = Com os dígitos colocados e os candidatos removidos, a posição tem exatamente uma solução.
diagnose-position-multiple = Com os dígitos colocados e os candidatos removidos, a posição tem várias soluções.
diagnose-more = E mais { $more }.
diagnose-suspects =
    { $count ->
        [1] Isto não pode estar certo:
       *[other] Estas informações não podem estar todas certas:
    }
diagnose-suspect-givens =
    { $cells ->
        [1] O dígito dado em { $cells }.
       *[other] Os dígitos dados em { $cells }.
    }

## What a puzzle with one solution could do without

diagnose-spare =
    { $count ->
        [1] Ele poderia dispensar isto:
       *[other] Ele poderia dispensar qualquer um destes itens, mas talvez não dois:
    }
diagnose-spare-given = O { $digit } dado em { $cell }.
diagnose-no-spare =
    { $is_variant ->
        [true] Nenhuma pista e nenhum dígito dado é dispensável.
       *[false] Nenhuma pista é dispensável.
    }
