welcome = Veja o porquê de cada passo
press-next = Aperte Próximo para começar.
verdict-notes =
    .multiple = Este jogo tem várias soluções, então só a lógica não basta para terminá-lo.
    .none = Não há solução a partir daqui.
to-dead-end = Os passos levam até o beco sem saída.
find-fault = Achar o erro
why-title = Por que { $cell }?
why-button = Por quê? Só os passos de { $cell }
why-short = Por quê? { $cell }
why-hint = Selecione uma casa e pergunte “Por quê?” para ver só os passos de que ela precisa.
whole-solution = Solução completa
unselect = Desfazer a seleção
beyond-end =
    { $length ->
        [1] O link pede o passo { $step }, mas este caminho tem só { $length } passo.
       *[other] O link pede o passo { $step }, mas este caminho tem só { $length } passos.
    }
endings =
    .solved = Resolvido: todas as casas estão preenchidas.
    .multiple = A lógica para aqui: daqui em diante, há várias soluções possíveis.
    .stuck = As técnicas que este caminho usa não acham mais nenhum passo.
    .budget = A lógica esgotou aqui seu limite de trabalho sem achar outro passo.
    .hopeless = A busca esgotou aqui seu limite, sem fim à vista. Tente um método mais esperto.
    .unread = Nenhum outro passo foi encontrado. O próximo pode precisar de uma regra não lida.
    .slice = Isso é tudo de que esta casa precisa.
    .stopped = A procura de passos foi interrompida aqui.
failed = O método falhou: { $cause }
resume = Continuar procurando
guess-on = Seguir com palpites
path = Caminho da solução
path-short = Caminho
paths =
    .short = Mais curto
    .simplest = Mais simples
short-note = O caminho mais curto faz só as jogadas de que a solução precisa.
key-moves =
    { $count ->
        [0] Nenhuma jogada-chave é necessária: bastam únicos.
        [1] Uma jogada-chave; o resto são únicos.
        [2] Duas jogadas-chave; o resto são únicos.
        [3] Três jogadas-chave; o resto são únicos.
        [4] Quatro jogadas-chave; o resto são únicos.
        [5] Cinco jogadas-chave; o resto são únicos.
        [6] Seis jogadas-chave; o resto são únicos.
        [7] Sete jogadas-chave; o resto são únicos.
        [8] Oito jogadas-chave; o resto são únicos.
        [9] Nove jogadas-chave; o resto são únicos.
       *[other] { $count } jogadas-chave; o resto são únicos.
    }
ideas = O que decide este jogo
eureka = Copiar para um fórum
eureka-note = Em notação Eureka, uma linha por passo
extents =
    .step = Este passo
    .keyMoves = Jogadas-chave
    .all = Todos os passos
so-far = Estes são os passos encontrados até agora.
solver =
    .logic = Método: lógica humana
    .brute-force = Método: força bruta
    .dynamic = Método: dinâmico
    .smart = Método: esperto
    .stack = Método: pilha
more-here = Mais nesta posição
play-from-here = Jogar a partir daqui
keys =
    .why = Por quê? para a casa selecionada
    .board = No tabuleiro: ir de casa em casa
