### What a setter's clues do.

title = O que as pistas fazem
questions =
    .candidates = Candidatos
    .spare = Sobras
    .logic = Lógica
working = Calculando…
stopped = Interrompido antes do fim.
again = Recomeçar
no-solution = Sem solução
several = Várias soluções

## The digits that each cell has in some solution

fixed =
    { $empty ->
        [0] Nenhuma casa vazia
        [1] { $fixed } de 1 casa determinada
       *[other] { $fixed } de { $empty } casas determinadas
    }
candidates-are = Cada marca está em alguma solução. Um dígito em destaque está em todas.
undecided = Cada marca está em alguma solução, mas podem faltar algumas. Por decidir: { $count }.

## What could be spared

needs-one = Só se sabe o que sobra quando as pistas e os dígitos dados deixam uma única solução.
spare =
    { $count ->
        [0] Nada sobra
        [1] 1 item dispensável
       *[other] { $count } itens dispensáveis
    }
all-needed = O jogo precisa de todas as suas pistas e de todos os dígitos dados.
each-alone =
    { $count ->
        [1] Sem ele, a solução continua única.
       *[other] Qualquer um destes pode sair, mas talvez não dois.
    }
more-may-be = Nem tudo foi testado.
given = O { $symbol } dado em { $name }.

## Logic

all-singles = Bastam únicos para resolvê-lo.
solved = A lógica o resolve sem cadeias forçadas.
stops =
    { $count ->
        [1] Sem cadeias forçadas, a lógica para na posição mostrada, com 1 casa vazia.
       *[other] Sem cadeias forçadas, a lógica para na posição mostrada, com { $count } casas vazias.
    }
out-of-budget = A lógica esgotou seu limite de trabalho na posição mostrada. Casas vazias: { $count }.
has-several = O jogo só tem nível quando tem uma única solução.
with-chains =
    .solved = Cadeias forçadas o terminam.
    .partial = Cadeias forçadas também não o terminaram.
ideas = O ponto de entrada e as ideias-chave:
idea = Passo { $number }. { $idea }
open-stop = Abrir em Explicar o ponto em que a lógica para
