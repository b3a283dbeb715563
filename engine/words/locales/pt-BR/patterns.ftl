## Pointing and claiming

pointing-summary = Candidatos apontadores: { $digit } { FORM($base, "em") }
claiming-summary = { FORM($base, "o") } prende o { $digit } { FORM($cover, "de") }
intersection = { FORM($base, "em") }, o { $digit } só cabe { OR($places, "em") }, dentro { FORM($cover, "de") }. Uma dessas casas será o único { $digit } { FORM($cover, "de") }.

## Subsets

subset-summary = { $name } { $digits } { FORM($houses, "em") }
naked-subset = { FORM($houses, "em") }, { $cells } só podem ser { OR($digits) }. Essas casas usam os { COUNT($cells, "words") } dígitos, e não sobra nenhum para o resto { FORM($houses, "de") }.
hidden-subset = { FORM($house, "em") }, os dígitos { $digits } só cabem { FORM($cells, "em") }. Esses { COUNT($digits, "words") } dígitos preenchem essas casas, e não sobra lugar para outro dígito.
