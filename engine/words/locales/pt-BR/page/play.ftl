explanation = Explicação
your-turn = Sua vez
full-but-wrong = Cheio, mas com erro
full-but-wrong-how = Há um dígito errado. A dica mostra qual.
full-but-unchecked = Cheio, mas não conferido
full-but-unchecked-how = O jogo só foi lido em parte, e por isso não se sabe se isto está certo.
left =
    { $count ->
        [1] falta { $count } casa
       *[other] faltam { $count } casas
    }
how-to = Escolha uma casa e depois um dígito. Arraste por várias casas para anotar em todas.
key-tips = Teclas: { $notes } para notas, { $hint } para uma dica, ? para as outras.
notes-on = Notas ligadas: os dígitos entram como anotações.
choosing = Cada casa que você escolher entra na seleção ou sai dela.
shared = Este jogo também está aberto em outra aba. As jogadas aparecem nas duas.
lesson = Como funciona
resume-last = Retomar o último jogo
notes = Notas
several = Selecionar várias casas
check = Conferir
hint = Dica
hint-key = Dica, e depois a próxima etapa
frame-key = Voltar uma etapa da dica
close-key = Fechar a dica ou desfazer a seleção
extend-key = Selecionar várias casas
more = Menu do jogo
fill-notes = Anotar todos os candidatos
restart = Recomeçar
save = Copiar ou exportar a posição
options-title = Opções
options =
    .automatic = Candidatos automáticos
    .equal = Destacar dígitos iguais
    .clashes = Destacar conflitos na hora
    .timer = Cronômetro
    .tools = Marcas de canto, cores e linhas
    .centred = Marcas de centro em fileira
    .sums = Somas e combinações
    .digitFirst = Primeiro o dígito, depois as casas
    .counts = Contar os dígitos que faltam
earlier-game = Esta é a posição da imagem. Sua partida anterior continua em Jogos salvos.
ask-about-notes = Perguntar se minhas anotações estão completas
time = Tempo
thinking = Procurando…
failed = Algo deu errado
where = Onde olhar
stage = Dica { $stage } de 3
frame = { $frame } de { $frames }
look-at = Examine { FORM($places, "o") }.
start-at = Examine primeiro { FORM($places, "o") } e veja aonde isso leva.
about-digit = Trata-se do dígito { $digit }.
places = Ela coloca um dígito.
removes =
    { $count ->
        [1] Ela elimina { $count } candidato.
       *[other] Ela elimina { $count } candidatos.
    }
name-it = Qual é a técnica?
explain-it = Explicar
walk = Passo a passo
next = Avançar
back = Voltar
apply = Aplicar
has-several = Este jogo tem várias soluções; qualquer uma vale.
question = Suas anotações estão completas?
question-why = Em algumas casas faltam candidatos que nenhum dígito exclui. Foi você que os eliminou?
complete = Sim, eu os eliminei
partial = Não, são parciais
correct = Tudo certo até aqui
incomplete =
    { $count ->
        [1] Sem erros, mas incompleto: { $count } casa ainda vazia.
       *[other] Sem erros, mas incompleto: { $count } casas ainda vazias.
    }
breaks-rule = Isso quebra uma regra
not-solution = Essa não é a solução
wrong-digit =
    { $hasSeveral ->
        [true] O { $symbol } em { $cell } não quebra regra, mas nenhuma solução o tem junto com suas jogadas anteriores.
       *[false] O { $symbol } em { $cell } não quebra nenhuma regra, mas não é a solução.
    }
differing-digit = A solução do autor não tem { $symbol } em { $cell }.
agrees = Suas jogadas batem com a solução do autor.
partly-read = Lido só em parte
none-stored = Não há solução guardada, e por isso não dá para conferir dígitos nem dar dicas.
partly-stored = Nenhuma jogada difere da solução do autor, mas ela não tem dígito para algumas delas.
no-step-as-read = Nenhum passo foi encontrado. O próximo pode precisar de uma regra não lida.
wrong-strike = Em { $cell }, você riscou um candidato necessário.
more-mistakes = E mais { $count }, em destaque no tabuleiro.
go-back =
    { $moves ->
        [1] Voltar { $moves } jogada
       *[other] Voltar { $moves } jogadas
    }
go-back-why = Voltar leva à sua última posição correta.
retract = Remover os erros
unsolvable = Este jogo não tem solução
unsolvable-why = O erro está no jogo, não nas suas jogadas. Parte dele pode ter sido mal copiada.
find-typo = Achar meu erro
free-choice = A lógica termina aqui
either-works = O jogo tem várias soluções: { $cell } é { $one } em uma e { $other } em outra. A escolha é sua.
stuck = Nenhum passo encontrado
stuck-in-fog = As pistas que estão inteiras à vista não deram passo, mas uma que está em parte escondida talvez dê. Você pode tirar { $cell } da solução, sem prova.
stuck-why = A busca por um motivo não achou nenhum dentro dos seus limites. Você pode tirar { $cell } da solução, sem prova.
fill-cell = Preencher essa casa
solved = Resolvido!
solved-how =
    { $hints ->
        [0] Todos os dígitos estão certos, e você não precisou de dica.
        [1] Todos os dígitos estão certos, com { $hints } dica pelo caminho.
       *[other] Todos os dígitos estão certos, com { $hints } dicas pelo caminho.
    }
moves = Jogadas
hints = Dicas
see-explained = Ver a explicação
another = Jogar outro
question-corners = As marcas de canto são lidas como todos os lugares de um dígito no bloco.
centre-leaves-out = Em { $cells }, as anotações ainda não incluem o dígito certo.
corner-leaves-out = As marcas de canto do { $symbol } em { $cells } ainda não incluem o lugar dele no bloco.
misplaced = Essas marcas não estão completas
hint-anyway = Tratar como parciais
builds-on = Ela parte do que suas anotações já excluem.
mode = O que as teclas escrevem
modes =
    .digit = Dígitos
    .corner = Marcas de canto
    .centre = Marcas de centro
    .colour = Cor das casas
    .tint = Cor dos candidatos
    .strong = Linhas cheias
    .weak = Linhas tracejadas
short-modes =
    .digit = Dígito
    .corner = Canto
    .centre = Centro
    .colour = Cor
    .tint = Candidato
    .strong = Cheia
    .weak = Tracejada
how-to-digit-first = Escolha um dígito e depois cada casa em que ele entra.
corners-on = Marcas de canto: os lugares que restam a um dígito no bloco.
centres-on = Marcas de centro: os dígitos que restam a uma casa.
colours-on = Cada tecla põe ou tira a sua cor. Uma casa pode ter várias.
tint-digit = Escolha as casas e depois o dígito a colorir.
tint-colour = Agora escolha uma cor para o { $symbol }.
line-start = Arraste entre marcas, ou escolha casa e dígito.
line-end = Do { $symbol }: agora a outra casa e o dígito dela.
tool-tips = Teclas: Shift para cantos, Ctrl para centros, as duas para cores, Espaço para o próximo modo, ? para as outras.
clear-colours = Limpar cores e linhas
colour-named = { $symbol }, { $name }
digits-left =
    { $count ->
        [1] falta { $count }
       *[other] faltam { $count }
    }
corner-key = Escrever uma marca de canto
centre-key = Escrever uma marca de centro
colour-key = Colorir as casas
erase-kind-key = Apagar esse tipo de marca
select-all-key = Selecionar tudo
select-like-key = Selecionar casas iguais, como no clique duplo
put-key = Escrever o dígito escolhido
next-mode-key = Próximo modo
combinations = Combinações
total =
    { $count ->
        [1] { $count } casa soma { $total }
       *[other] { $count } casas somam { $total }
    }
totals =
    { $count ->
        [1] { $count } casa soma entre { $least } e { $most }
       *[other] { $count } casas somam entre { $least } e { $most }
    }
nothing-fits =
    { $count ->
        [1] Nada cabe nesta casa
       *[other] Nada cabe nestas { $count } casas
    }
short-total = Soma { $total }
short-totals = Soma { $least }–{ $most }
too-many-sets = As combinações são muitas para listar.
struck-sets = As riscadas não cabem nas suas marcas de centro.
as-read = Como lido:
sums-as-read = Isto vale pelas regras que foram lidas, que podem não ser as do autor.
