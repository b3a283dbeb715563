## Choices that users make by name

unknown-name =
    { $what ->
        [language] não existe o idioma { $name }; as opções são { COMMAS($choices) }
        [notation] não existe a notação { $name }; as opções são { COMMAS($choices) }
        [technique] não existe a técnica { $name }; as opções são { COMMAS($choices) }
        [level] não existe o nível { $name }; as opções são { COMMAS($choices) }
        [solver] não existe o resolvedor { $name }; as opções são { COMMAS($choices) }
        [path] não existe o caminho { $name }; as opções são { COMMAS($choices) }
        [format] não existe o formato { $name }; as opções são { COMMAS($choices) }
        [symmetry] não existe a simetria { $name }; as opções são { COMMAS($choices) }
        [theme] não existe o tema { $name }; as opções são { COMMAS($choices) }
        [variant] não existe a variante { $name }; as opções são { COMMAS($choices) }
       *[other] { $name } não é um valor de { $what }; as opções são { COMMAS($choices) }
    }

## Techniques. They are terms, so that a sentence can choose their form.

-name-full-house = Última casa
-name-hidden-single = Único oculto
-name-naked-single = Candidato único
-name-pointing = Par ou trio apontador
-name-claiming = Redução bloco-linha
-name-naked-pair = Par nu
-name-x-wing = X-Wing
-name-hidden-pair = Par oculto
-name-naked-triple = Trio nu
-name-swordfish = Swordfish
-name-hidden-triple = Trio oculto
-name-skyscraper = Arranha-céu
-name-two-string-kite = Two-string kite
-name-turbot-fish = Turbot fish
-name-xy-wing = XY-Wing
-name-empty-rectangle = Retângulo vazio
-name-finned-x-wing = X-Wing com barbatana
-name-sashimi-x-wing = X-Wing sashimi
-name-xyz-wing = XYZ-Wing
-name-w-wing = W-Wing
-name-unique-rectangle = Retângulo único
-name-hidden-rectangle = Retângulo oculto
-name-avoidable-rectangle = Retângulo evitável
-name-unique-loop = Loop único
-name-naked-quad = Quadra nua
-name-remote-pair = Par remoto
-name-jellyfish = Jellyfish
-name-hidden-quad = Quadra oculta
-name-simple-coloring = Coloração simples
-name-finned-swordfish = Swordfish com barbatana
-name-sashimi-swordfish = Swordfish sashimi
-name-wxyz-wing = WXYZ-Wing
-name-bug = BUG
-name-multi-coloring = Coloração múltipla
-name-finned-jellyfish = Jellyfish com barbatana
-name-sashimi-jellyfish = Jellyfish sashimi
-name-sue-de-coq = Sue de Coq
-name-vwxyz-wing = VWXYZ-Wing
-name-aligned-pair-exclusion = Exclusão de par alinhado
-name-x-chain = Cadeia X
-name-xy-chain = Cadeia XY
-name-uvwxyz-wing = UVWXYZ-Wing
-name-aic = Cadeia de inferências alternadas
-name-grouped-aic = Cadeia de inferências agrupada
-name-tuvwxyz-wing = TUVWXYZ-Wing
-name-aligned-triplet-exclusion = Exclusão de trio alinhado
-name-als-xz = ALS-XZ
-name-nishio = Nishio
-name-als-xy-wing = ALS-XY-Wing
-name-cell-forcing-chain = Cadeias forçadas por casa
-name-house-forcing-chain = Cadeias forçadas por grupo
-name-als-chain = Cadeia de ALS
-name-death-blossom = Death blossom
-name-dynamic-forcing-chain = Cadeia forçada dinâmica
-name-nested-forcing-chain = Cadeia forçada aninhada
-name-guess = Palpite
-name-clash = Conflito
-name-dead-end = Beco sem saída
-name-backtrack = Retrocesso
-name-tridagon = Tridagon
-name-sk-loop = SK loop
-name-msls = Conjunto fechado multissetorial
-name-exocet = Exocet júnior
-name-group-single = Único oculto em um grupo
-name-clue-limit = O que uma pista permite
-name-cage-combination = Combinações de gaiola
-name-required-digit = Dígito obrigatório
-name-innies = Casas de dentro
-name-outies = Casas de fora
-name-leftovers = Lei das sobras
-name-least-and-most = Mínimo e máximo
-name-group-pointing = Apontamento por uma regra
-name-group-subset = Subconjunto em um grupo
-name-hidden-cage = Gaiola oculta
-name-innies-and-outies = Casas de dentro e de fora
-name-clue-forcing-chain = Cadeia forçada pelas pistas
-name-nested-clue-forcing-chain = Cadeia aninhada pelas pistas
