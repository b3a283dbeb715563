title = Digite um jogo
explanation = Explicação
how-to-type = Digite linha por linha, com um ponto ou espaço em cada casa vazia. Ou cole em qualquer lugar desta página, ou solte um arquivo aqui.
how-to-tap = Toque em uma casa e depois no dígito.
cleared = Desfazer traz de volta o que estava aqui.
givens =
    { $count ->
        [1] { $count } pista
       *[other] { $count } pistas
    }
shape = Tamanho
symbols = Símbolos
resizing = Outro tamanho começa um tabuleiro vazio. Desfazer traz este de volta.
paste-or-open = Colar ou abrir
list = A lista
save = Salvar
clear = Limpar
check = Conferir
solve = Resolver
blank = Vazia
more = Menu de digitação
blank-key = Deixar a casa vazia e avançar
next-row = Ir para a próxima linha
paste-key = Colar um jogo
close-key = Voltar ao tabuleiro
explain = Explicar
play = Jogar
counting = Contando as soluções…
failed = Algo deu errado
partly-read = Lido só em parte
one = Uma solução
is-proper = Este é um jogo válido.
one-left = Uma solução a partir daqui
givens-are-open = Sozinhas, as pistas têm várias. Os dígitos colocados e os candidatos deixam só uma.
is-position = Os dígitos colocados e os candidatos foram mantidos.
clash = Dígitos em conflito
none = Sem solução
moves-are-wrong = As pistas têm solução, mas não com as jogadas desta posição.
play-shows-which = Conferir, em Jogar, mostra quais estão erradas.
core = Não há pistas em conflito, mas as { $count } em destaque não podem estar todas certas.
show-why = Mostrar por quê
why-none = Por que não há solução
core-alone = Tome só estas { $count } pistas. Sozinhas, elas já não têm solução.
core-with-rules =
    { $count ->
        [0] As regras e as pistas, sozinhas, não têm solução, quaisquer que sejam os dígitos dados.
        [1] Tome as regras e as pistas, e só { $count } dígito dado. Juntos, eles não têm solução.
       *[other] Tome as regras e as pistas, e só { $count } dígitos dados. Juntos, eles não têm solução.
    }
arguing = Montando o argumento…
no-argument = Uma busca completa mostra isso, mas não foi achado um argumento passo a passo.
place-of = { $place } de { $length }
back = Voltar
next = Avançar
back-to-list = Voltar ao jogo
solutions =
    .exactly = { $count } soluções
    .atLeast = { $count } soluções ou mais
keep-typing = Continue: um jogo válido tem exatamente uma.
open = As { $count } casas em destaque não estão determinadas. Pode faltar uma pista.
compare = Comparar duas
solution-number = Solução { $number }
show-solution = Mostrar a solução { $number }
differ = As duas soluções diferem nas { $count } casas em destaque.
check-these =
    { $count ->
        [1] Confira com o original
       *[other] Confira com o original, a começar pela mais provável
    }
mends =
    .add = Pode faltar o { $fresh } em { $cell }
    .change = { $cell } pode ser { $fresh }, e não { $old }
    .clear = { $cell } pode ser vazia, e não { $old }
    .move = O { $old } de { $cell } pode ser de { $otherCell }
    .swap = { $cell } e { $otherCell } podem estar trocadas
apply = Corrigir
apply-this = Corrigir: { $mend }
repairs =
    { $count ->
        [1] { $count } correção
       *[other] { $count } correções
    }
more-mends = Mais { $count }
no-mend = Nenhuma mudança em uma só casa deixa uma única solução.
many-mistakes = Logo, há mais de uma errada ou faltando.
list-incomplete = A busca parou antes do fim; pode haver outras correções.
searching = Procurando um erro de digitação…
wrong =
    .clash = Errado: dígitos em conflito
    .none = Errado: sem solução
    .failed = Errado: algo deu errado
incomplete = Incompleto
is-incomplete =
    { $count ->
        [1] Nada em conflito, e há { $count } casa vazia.
       *[other] Nada em conflito, e há { $count } casas vazias.
    }
verdict = { $title }.
right = Certo
is-right = Cada linha, coluna e bloco tem cada dígito uma vez.
keeps-rules = Todas as casas estão preenchidas, e nenhuma regra é violada.
milliseconds = { NUMBER($time, maximumSignificantDigits: 2) } ms
solved-in = Resolvido em { milliseconds }
only-solution = Esta é a única solução.
only-solution-left = Esta é a única solução que mantém os dígitos colocados e os candidatos.
one-of-several = Esta é uma de várias soluções.
lift-fog = Mostrar o que a névoa esconde
first-tool = Killer
draw-clues = Desenhar
words = Título
words-title = Título, autoria e regras
words-fields =
    .title = Título
    .author = Autoria
    .ruleset = As regras, nas suas palavras
all-drawn = Todas as regras deste texto estão desenhadas no tabuleiro
if-not-drawn = O texto é para as pessoas: só o que está desenhado é resolvido. Desmarque se o texto acrescenta uma regra, e a resposta fica desconhecida, a menos que as pistas desenhadas deixem uma única solução.
only-drawn = Isto considera as pistas desenhadas, e nenhuma regra que esteja só no texto.
done = Pronto
left-unfinished = Terminar uma pista que ainda não vale
