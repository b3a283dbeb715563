## Os desenhos do autor

-motif-hue =
    { $hue ->
        [black] { " " }pretos
        [grey] { " " }cinza
        [white] { " " }brancos
        [red] { " " }vermelhos
        [orange] { " " }laranja
        [brown] { " " }marrons
        [yellow] { " " }amarelos
        [green] { " " }verdes
        [teal] { " " }turquesa
        [blue] { " " }azuis
        [purple] { " " }roxos
        [pink] { " " }rosa
       *[other] { "" }
    }
-motif-hue-feminine =
    { $hue ->
        [black] { " " }pretas
        [grey] { " " }cinza
        [white] { " " }brancas
        [red] { " " }vermelhas
        [orange] { " " }laranja
        [brown] { " " }marrons
        [yellow] { " " }amarelas
        [green] { " " }verdes
        [teal] { " " }turquesa
        [blue] { " " }azuis
        [purple] { " " }roxas
        [pink] { " " }rosa
       *[other] { "" }
    }
-motif-look =
    { $kind ->
        [lines] linhas{ -motif-hue-feminine }
        [bulbs] linhas{ -motif-hue-feminine } que saem de um bulbo
        [links] linhas{ -motif-hue-feminine } com as pontas marcadas
        [arrows] setas{ -motif-hue-feminine }
        [rising] a linha na diagonal ascendente
        [falling] a linha na diagonal descendente
        [cages] gaiolas{ -motif-hue-feminine }
        [outlines] gaiolas{ -motif-hue-feminine } sem número
        [circles] círculos{ -motif-hue }
        [squares] quadrados{ -motif-hue }
        [diamonds] losangos{ -motif-hue }
        [shading] casas{ -motif-hue-feminine }
        [peaks] casas com pontas de seta para fora
        [pits] casas com pontas de seta para dentro
        [marks] anotações dadas
        [dots] pontos{ -motif-hue }
        [letters] letras ou números{ -motif-hue } entre casas
        [signs] sinais{ -motif-hue } entre casas
        [corners] círculos{ -motif-hue } nos cantos
        [outside] números{ -motif-hue } fora do tabuleiro
        [pointers] números{ -motif-hue } que apontam para diagonais
        [text] textos{ -motif-hue }
       *[shapes] outras formas{ -motif-hue-feminine }
    }
motif-numbered =
    { $number ->
        [1] { $look }
       *[other] { $look } ({ $number })
    }
motif-unknown = o jogo não tem um grupo de desenhos de número { $number }
motif-unfit = estes desenhos não têm a forma da regra “{ $name }”
artwork-unreadable = não se pode ler `artwork`: { $cause }
-unread-looks = as regras além do sentido usual de seus desenhos
-unread-uniqueness = se as regras lidas deixam uma só solução, o que demorou demais para testar
