lesson = Como funciona
lesson-on = Como funciona: { $name }
practise = Praticar
spot = Como achar
step-of = Passo { $step } de { $steps }: { $name }
previous-step = Passo anterior
next-step = Próximo passo
example = Exemplo
in-example = Neste exemplo
previous-part = Parte anterior
next-part = Próxima parte
overview = Contado em { $parts } partes
part-of = Parte { $frame } de { $frames }
other-moves = Outras jogadas aqui
looking = Procurando mais jogadas…
no-moves = As técnicas em uso não acham nenhuma jogada aqui.
no-moves-as-read = Não há jogada a dar aqui: o jogo só foi lido em parte.
best-only = Estas são as { $count } que mais destravam.
moves =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
cracks = destrava tudo
unlocks =
    { $count ->
        [1] destrava { $count } casa
       *[other] destrava { $count } casas
    }
make-move = Fazer esta jogada
techniques = Técnicas
techniques-off =
    { $count ->
        [1] Técnicas: { $count } desligada
       *[other] Técnicas: { $count } desligadas
    }
techniques-note = O caminho mais simples prefere as que vêm primeiro. Nenhum usa as desligadas.
uniqueness = Usar as técnicas que supõem solução única
all-on = Ligar todas
