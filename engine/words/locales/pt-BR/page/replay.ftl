number = { $number }
steps =
    { $count ->
        [1] { $count } passo
       *[other] { $count } passos
    }
explanation = Explicação
start = O início
step-of = Passo { $at } de { $length }
step-of-short = { $at } de { $length }
solvers =
    .logic = Lógica humana
    .brute-force = Força bruta
    .dynamic = Dinâmico
    .smart = Esperto
    .stack = Pilha
solver-notes =
    .logic = Cada passo mostra onde olhar, o que há ali e o que se conclui. Nenhum é palpite. r4c5 é linha 4, coluna 5, e uma casa “vê” as que não podem repetir seu dígito, como as da sua linha, coluna e bloco.
    .brute-force = Este método tenta cada dígito na primeira casa vazia e volta atrás num beco sem saída.
    .dynamic = Este método anota os candidatos, escolhe sempre a casa que tem menos e tenta só esses.
    .smart = Este método preenche os únicos até onde dá e depois dá palpites nas casas com menos opções.
    .stack = Este método preenche os únicos até acabarem, dá um palpite e volta a procurar únicos.
partly-read =
    .notice = Este jogo só foi lido em parte.
    .tested = Os passos usam só as regras lidas que a solução do autor cumpre.
    .untested = Não há solução guardada para testar a leitura, e por isso nenhum passo é dado.
looking =
    { $found ->
        [0] Procurando o primeiro passo…
        [1] Procurando mais: { $found } passo até agora…
       *[other] Procurando mais: { $found } passos até agora…
    }
rows =
    .singles = { $count } únicos
    .routine = { $count } passos de rotina
    .earlier =
        { $count ->
            [1] { $count } passo antes
           *[other] { $count } passos antes
        }
    .later =
        { $count ->
            [1] mais { $count } passo
           *[other] mais { $count } passos
        }
hardest = passo mais difícil
replay = Reprodução
scrubber = Passo
first = Voltar ao início
previous = Passo anterior
next = Próximo passo
next-short = Próximo
last = Último passo
ten-back = Voltar dez passos
ten-on = Avançar dez passos
autoplay = Reprodução automática
times = { $speed }×
speed-is = Velocidade: { times }
steps-a-second =
    { $speed ->
        [1] { $speed } passo por segundo
       *[other] { $speed } passos por segundo
    }
inferences = Aperte Próximo para seguir o argumento, em { $count } partes.
part-short = parte { $frame }/{ $frames }
skip = Pular
skip-argument = Pular o resto deste argumento
keys =
    .next = Próximo passo, ou próxima parte de um argumento
    .previous = Passo anterior, ou parte anterior
    .whole = Passo anterior ou próximo, pulando as partes
    .ten = Voltar ou avançar dez passos
    .autoplay = Iniciar ou parar a reprodução automática
