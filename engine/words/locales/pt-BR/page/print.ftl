title = Folha de jogos
source = Jogos
sources =
    .new = Jogos novos
    .own = Minha lista
levels = Níveis, impressos em ordem crescente
count = Número de jogos
symmetry = Simetria
symmetries =
    .rotational = Meia volta
    .quarter-turn = Quarto de volta
    .mirror = Esquerda e direita
    .flip = Em cima e embaixo
    .diagonal = Diagonal que desce
    .anti-diagonal = Diagonal que sobe
    .full = Todas
    .none = Nenhuma
typed-list = Cole seus jogos, em linhas ou grades
use-list = Usar estes jogos
list-file = Ou abra um arquivo com eles
easiest-first = Os mais fáceis primeiro
no-puzzles = Não há nenhum jogo aí.
too-many = São { $count } jogos; um livro aceita { $most }.
too-long = Estes jogos não cabem no link de uma folha. Divida a lista.
last-list =
    { $count ->
        [1] Usar minha última lista ({ $count } jogo)
       *[other] Usar minha última lista ({ $count } jogos)
    }
list-is-elsewhere = Este link antigo é da lista de alguém e não traz os jogos. Peça um link novo ou adicione uma lista.
recipe-is-outdated = Este link antigo não traz os jogos, e esta versão não consegue criar os mesmos de novo. Você pode criar outros desse tipo abaixo.
link-is-damaged = Não é possível ler os jogos deste link: ele está cortado, danificado ou é de uma versão mais nova.
nothing = Não há nada para imprimir.
not-all-sound = Jogos com solução única confirmada: { $sound } de { $total }.
faults =
    .multiple =
        { $numbers ->
            [1] Jogo { $numbers }: várias soluções.
           *[other] Jogos { COMMAS($numbers) }: várias soluções.
        }
    .none =
        { $numbers ->
            [1] Jogo { $numbers }: sem solução.
           *[other] Jogos { COMMAS($numbers) }: sem solução.
        }
    .unknown =
        { $numbers ->
            [1] Jogo { $numbers }: lido só em parte.
           *[other] Jogos { COMMAS($numbers) }: lido só em parte.
        }
leave-out = Deixar estes de fora
one-of-several = uma de várias soluções
for-a-book = Título e números de página
book-title = Título
has-cover = Folha de rosto
has-numbers = Números de página
has-branding = Nome do Whydoku
laying-out = Montando as páginas…
puzzles =
    { $count ->
        [1] { $count } jogo
       *[other] { $count } jogos
    }
no-more = Só foi possível criar { $count } jogos diferentes deste tipo.
stopped =
    .making = Parou com { $done } de { $total } jogos criados.
    .working = Parou com { $done } de { $total } soluções passo a passo escritas.
resume = Continuar
make = Criar os jogos
per-page = Jogos por página
paper = Papel
papers =
    .A4 = A4
    .Letter = Carta
    .A5 = A5
    .trade = 6×9 pol
choose-paper = Este navegador não define o tamanho do papel; o Safari define a partir do 18.2. Escolha { $paper } também na janela de impressão.
has-answers = Gabarito
has-working = Soluções passo a passo
print = Imprimir ou salvar em PDF
preview = Prévia
empty = Escolha o tamanho e o nível e crie os jogos.
just-this = Este é o jogo que estava aberto. Crie os jogos para ter uma folha inteira.
sudoku = Sudoku
heading =
    { $rules ->
        [0] Sudoku { $size }
       *[other] { COMMAS($rules) } { $size }
    }
ready =
    { $count ->
        [1] { $count } jogo está pronto.
       *[other] { $count } jogos estão prontos.
    }
making = Criando o jogo { $at } de { $total }…
working = Resolvendo o jogo { $at } de { $total }…
failed = A folha ficou incompleta: { $cause }
rule = Preencha cada linha, coluna e bloco com { $symbols }, sem repetir.
puzzle = Jogo { $number }
answers = Gabarito
worked = Jogo { $number }, passo a passo
names = r4c5 é a linha 4, coluna 5. Os blocos são contados a partir do canto superior esquerdo.
hardest = O passo mais difícil: { $number }. { $name }
unfinished = A lógica não vai além daqui.
partly-read = Lido só em parte: regras e pistas podem faltar aqui, ou ser outras. Como foi lido:
unread-ends = O jogo só foi lido em parte, e por isso nenhum outro passo é dado.
preview-ends = A prévia termina aqui. Todos os { $steps } passos são impressos.
without-fog = No papel a névoa não se dissipa, então todas as pistas aparecem.
