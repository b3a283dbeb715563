### The command's help. Names of commands, options and their values are never translated.

## whydoku

help-whydoku = O resolvedor de Sudoku que mostra por quê
help-whydoku-notes = A entrada são arquivos, a entrada padrão ou um jogo como argumento, em qualquer formato comum. A saída mantém a ordem da entrada, com um registro por jogo.

## Options of every command that reads puzzles

help-input-inputs = Arquivos, os próprios jogos, ou `-` para a entrada padrão, que é lida se não houver nenhum
help-input-size = O tamanho dos jogos [padrão: deduzido de cada um]
help-input-boxes = As linhas e colunas de um bloco, para jogos que não mostram os seus, como 3x2
help-input-as-read = Responde a um jogo lido em parte como se as regras lidas fossem todas as suas regras

## Options of several commands

help-shared-threads = O máximo de threads a usar [padrão: uma por núcleo]
help-shared-without = Omite estas técnicas (veja `whydoku techniques`)
help-shared-no-uniqueness = Omite as técnicas que dependem de o jogo ter uma só solução

## whydoku completions

help-completions = Imprime um script que completa comandos e opções em um shell
help-completions-shell = O shell

## whydoku convert

help-convert = Escreve jogos em outro formato
help-convert-notes = sdk, ss, pencilmarks e sukaku guardam as jogadas de uma posição; os outros, só as pistas. Só fpuzzles e os links, sudokupad e fpuzzles-link, guardam uma variante.
help-convert-to = O formato a escrever

## whydoku count

help-count = Conta as soluções de cada jogo
help-count-limit = Para de contar ao chegar a este número [padrão: 1000000]
help-count-budget = O trabalho permitido por jogo; dez milhões são cerca de um segundo [padrão: 200000000, e 100 por solução até o limite]
help-count-json = Um objeto JSON por jogo: seu `puzzle`, seu `count`, e `complete` se esse não for o limite

## whydoku diagnose

help-diagnose = Procura o erro de cópia em um jogo sem solução, ou com várias
help-diagnose-notes = Aponta pistas em conflito, pistas e marcas que não podem estar todas certas, ou casas que não ficam determinadas, e lista cada pequena mudança que deixa uma só solução, da mais provável à menos. Em um jogo com uma só solução, lista cada pista ou dígito dado dispensável. Não altera nada.
help-diagnose-json = Imprime um diagnóstico JSON por linha
help-diagnose-budget = O trabalho permitido por jogo, em nós de busca

## whydoku draw

help-draw = Desenha um jogo, sua solução ou um passo, como faz a página
help-draw-notes = Passos e quadros são numerados como em `whydoku explain` com as mesmas opções.
help-draw-step = Desenha este passo da explicação, a partir de 1
help-draw-frame = Desenha este quadro de um passo longo, a partir de 1
help-draw-solution = Desenha a solução
help-draw-format = O tipo de imagem
help-draw-out = Grava um arquivo numerado por jogo nesta pasta, que é criada se for preciso
help-draw-theme = As cores
help-draw-marks = Anota os candidatos, mesmo em um jogo sem nenhuma jogada
help-draw-no-marks = Omite as anotações que um passo não destaca
help-draw-solver = O resolvedor cujo passo é desenhado
help-draw-path = O caminho cujo passo é desenhado
help-draw-why = Conta só os passos de que esta casa precisa, como r4c5

## whydoku explain

help-explain = Resolve jogos passo a passo, com a razão de cada passo
help-explain-solver = O resolvedor
help-explain-path = O passo mais simples a cada momento, ou o todo planejado para o menor esforço
help-explain-why = Dá só os passos de que esta casa precisa, como r4c5
help-explain-max-steps = Para depois deste número de passos [padrão: 100000]
help-explain-json = Imprime um registro de passos JSON por linha
help-explain-compact = Omite do JSON o layout, os trechos e os desenhos
help-explain-notation = Com eureka, imprime uma linha por passo, como nos fóruns, ou acrescenta essa linha ao JSON

## whydoku generate

help-generate = Cria jogos que têm uma só solução
help-generate-size = O tamanho do tabuleiro
help-generate-count = Quantos jogos criar
help-generate-seed = A mesma semente dá os mesmos jogos em qualquer máquina [padrão: ao acaso]
help-generate-variant = Regras além das clássicas; cada jogo é então uma linha do JSON do f-puzzles
help-generate-level = A dificuldade
help-generate-technique = Exige esta técnica, e nenhuma mais difícil (veja `whydoku techniques`)
help-generate-needs-level = A explicação também deve exigir o nível, e não só a nota
help-generate-rating = A nota, como 2.3-2.8 ou 4.2
help-generate-givens = O número de pistas, como 45-50 ou 30
help-generate-distinct = Pula um jogo que seja um anterior disfarçado, ou que tenha a solução de um anterior
help-generate-graded = Imprime os jogos no fim, do mais fácil ao mais difícil: por nível, e depois pelos minutos que um 9x9 clássico leva ou pelo esforço de uma variante
help-generate-json = Um objeto JSON por jogo, com sua solução, seu nível e sua nota
help-generate-symmetry = A simetria da disposição das pistas, ou das gaiolas de um killer
help-generate-minimal = Não deixa nenhuma pista dispensável
help-generate-fill = Preenche esta parcela das casas, mesmo que isso deixe várias soluções

## whydoku hints

help-hints = Lista todos os passos disponíveis em uma posição
help-hints-notes = Uma posição pode ser um jogo, uma grade de anotações, uma linha da biblioteca do HoDoKu ou um link.
help-hints-technique = Lista só esta técnica (veja `whydoku techniques`)
help-hints-limit = Lista no máximo este número de passos de cada técnica
help-hints-best = Lista primeiro os passos mais úteis, com as casas que cada um libera
help-hints-path = Com short, lista o próximo passo do caminho curto antes de todos os outros
help-hints-json = Imprime um registro de passos JSON por linha

## whydoku judge

help-judge = Diz se uma jogada é verdadeira, e o que é preciso para prová-la
help-judge-notes = Cada registro é o veredito e uma frase, seguidos dos passos que provam ou refutam a jogada. Uma jogada é `wrong` se não deixa nenhuma solução, `open` se perde só algumas, `next` se um passo basta para chegar a ela, e `later` nos demais casos.
help-judge-move = A jogada: r4c5=7 coloca um dígito, e r4c5-7 elimina um candidato
help-judge-technique = Tenta esta técnica primeiro (veja `whydoku techniques`)
help-judge-easiest = Prefere vários passos a um mais difícil que passe do nível difícil
help-judge-json = Um objeto JSON por jogo
help-judge-trace = Acrescenta os passos ao JSON, como um registro de passos

## whydoku rate

help-rate = Dá nota a jogos clássicos na escala do Sudoku Explainer, e um nível às variantes
help-rate-notes = Cada registro é `JOGO NOTA NÍVEL TÉCNICA`, com a técnica mais difícil de que ele precisa. Uma variante tem `-` no lugar da nota. Um jogo que não tenha exatamente uma solução não tem nota: `JOGO - none -` ou `JOGO - multiple -`.
help-rate-json = Um objeto JSON por jogo, que também traz o `effort` do seu caminho curto (numa variante, do caminho mais simples), e os `minutes` que um 9x9 clássico leva

## whydoku scan

help-scan = Lê jogos de fotos e capturas de tela
help-scan-notes = Imprime as pistas em uma linha, e aponta na saída de erros as casas a conferir. A palavra `variant` vem depois delas se houver desenhos, que não são lidos. Todos os outros comandos também aceitam uma imagem, e partem dos dígitos do jogador que estão certos.
help-scan-images = Arquivos JPEG, PNG, WebP, GIF ou BMP, ou `-` para a entrada padrão, que é lida se não houver nenhum
help-scan-json = Um objeto JSON por imagem, com os dígitos do jogador, as casas duvidosas e os cantos
help-scan-grid = Qual de várias grades, a partir de 1 para a maior
help-scan-corners = Onde está a grade, se ela não for encontrada: o x e o y de quatro cantos, em pixels
help-scan-size = O tamanho dos jogos [padrão: deduzido das linhas]

## whydoku solve

help-solve = Resolve jogos, e diz se cada solução é a única
help-solve-notes = Cada registro é `GRADE unique`, `GRADE multiple` ou `- none`, com uma tabulação entre os campos. Com --first ou outro resolvedor é `GRADE solved`; além do limite de trabalho de um resolvedor, `- gave-up`; e para um jogo com regras que não foram lidas, `- unknown`.
help-solve-solver = O resolvedor
help-solve-first = Para na primeira solução, sem procurar uma segunda
help-solve-budget = O trabalho permitido por jogo; em `fast`, dez milhões são cerca de um segundo [padrão: 200000000 em `fast`, e o próprio de cada outro resolvedor]
help-solve-json = Um objeto JSON por jogo: seu `puzzle`, seu `verdict` e sua `solution`

## whydoku techniques

help-techniques = Lista as técnicas do resolvedor lógico, na ordem em que ele as tenta
help-techniques-notes = Cada registro é `ID NOTA NOME`, com a menor nota que os passos da técnica têm.
help-techniques-variants = Lista, em vez dessas, as que só as variantes têm

## whydoku verify

help-verify = Confere registros de passos JSON: a prova de cada passo, e tudo o mais que eles afirmam
help-verify-notes = Cada registro é `ok`, ou `failed` e a primeira falha.
help-verify-inputs = Arquivos com um registro de passos por linha, ou `-` para a entrada padrão, que é lida se não houver nenhum

## What every help has

value-input = ENTRADA
value-format = FORMATO
value-cell = CASA
value-dir = PASTA
value-image = IMAGEM
value-percent = PORCENTO
value-rows-by-columns = LINHASxCOLUNAS
value-command = COMANDO
value-options = OPÇÕES
help-usage = Uso:
help-commands = Comandos:
help-arguments = Argumentos:
help-options = Opções:
help-examples = Exemplos:
help-default = [padrão: { $value }]
help-values = [valores possíveis: { COMMAS($values) }]
help-help = Mostra a ajuda
help-help-command = Mostra esta mensagem, ou a ajuda de um comando
help-version = Mostra a versão
help-lang = O idioma das explicações, das mensagens e da ajuda
help-status = Código de saída:
help-status-answered = todos os registros foram respondidos
help-status-unanswered = um registro estava ilegível, esgotou o limite de trabalho ou não passou na conferência
help-status-wrong-call = a chamada estava errada
