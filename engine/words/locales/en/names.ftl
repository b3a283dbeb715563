## Choices that users make by name

unknown-name =
    { $what ->
        [language] there is no language { $name }; the choices are { COMMAS($choices) }
        [notation] there is no notation { $name }; the choices are { COMMAS($choices) }
        [technique] there is no technique { $name }; the choices are { COMMAS($choices) }
        [level] there is no level { $name }; the choices are { COMMAS($choices) }
        [solver] there is no solver { $name }; the choices are { COMMAS($choices) }
        [path] there is no path { $name }; the choices are { COMMAS($choices) }
        [format] there is no format { $name }; the choices are { COMMAS($choices) }
        [symmetry] there is no symmetry { $name }; the choices are { COMMAS($choices) }
        [theme] there is no theme { $name }; the choices are { COMMAS($choices) }
        [variant] there is no variant { $name }; the choices are { COMMAS($choices) }
       *[other] there is no { $what } { $name }; the choices are { COMMAS($choices) }
    }

## Techniques. They are terms, so that a sentence can choose their form.

-name-full-house = Full house
-name-hidden-single = Hidden single
-name-naked-single = Naked single
-name-pointing = Pointing
-name-claiming = Claiming
-name-naked-pair = Naked pair
-name-x-wing = X-Wing
-name-hidden-pair = Hidden pair
-name-naked-triple = Naked triple
-name-swordfish = Swordfish
-name-hidden-triple = Hidden triple
-name-skyscraper = Skyscraper
-name-two-string-kite = Two-string kite
-name-turbot-fish = Turbot fish
-name-xy-wing = XY-Wing
-name-empty-rectangle = Empty rectangle
-name-finned-x-wing = Finned X-Wing
-name-sashimi-x-wing = Sashimi X-Wing
-name-xyz-wing = XYZ-Wing
-name-w-wing = W-Wing
-name-unique-rectangle = Unique rectangle
-name-hidden-rectangle = Hidden rectangle
-name-avoidable-rectangle = Avoidable rectangle
-name-unique-loop = Unique loop
-name-naked-quad = Naked quad
-name-remote-pair = Remote pair
-name-jellyfish = Jellyfish
-name-hidden-quad = Hidden quad
-name-simple-coloring = Simple coloring
-name-finned-swordfish = Finned Swordfish
-name-sashimi-swordfish = Sashimi Swordfish
-name-wxyz-wing = WXYZ-Wing
-name-bug = Bivalue universal grave
-name-multi-coloring = Multi-coloring
-name-finned-jellyfish = Finned Jellyfish
-name-sashimi-jellyfish = Sashimi Jellyfish
-name-sue-de-coq = Sue de Coq
-name-vwxyz-wing = VWXYZ-Wing
-name-aligned-pair-exclusion = Aligned pair exclusion
-name-x-chain = X-chain
-name-xy-chain = XY-chain
-name-uvwxyz-wing = UVWXYZ-Wing
-name-aic = Alternating inference chain
-name-grouped-aic = Grouped inference chain
-name-tuvwxyz-wing = TUVWXYZ-Wing
-name-aligned-triplet-exclusion = Aligned triplet exclusion
-name-als-xz = ALS-XZ
-name-nishio = Nishio
-name-als-xy-wing = ALS-XY-Wing
-name-cell-forcing-chain = Cell forcing chains
-name-house-forcing-chain = House forcing chains
-name-als-chain = ALS chain
-name-death-blossom = Death blossom
-name-dynamic-forcing-chain = Dynamic forcing chain
-name-nested-forcing-chain = Nested forcing chain
-name-guess = Guess
-name-clash = Clash
-name-dead-end = Dead end
-name-backtrack = Backtrack
-name-tridagon = Tridagon
-name-sk-loop = SK loop
-name-msls = Multi-sector locked set
-name-exocet = Junior exocet
-name-group-single = Hidden single in a group
-name-clue-limit = What a clue allows
-name-cage-combination = Cage combinations
-name-required-digit = Required digit
-name-innies = Innies
-name-outies = Outies
-name-leftovers = Law of leftovers
-name-least-and-most = Least and most
-name-group-pointing = Pointing through a rule
-name-group-subset = Subset in a group
-name-hidden-cage = Hidden cage
-name-innies-and-outies = Innies and outies
-name-clue-forcing-chain = Forcing chain through clues
-name-nested-clue-forcing-chain = Nested chain through clues
