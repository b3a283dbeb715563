### What steps call so many clues of a rule, with the article.

-the =
    { $count ->
        [1] the { $one }
       *[other] the { $many }
    }
-clues-at = { $noun } at { $cells }
-clues-some = { FORM($count, "words") } of { $noun }

-anti-diagonal-noun = { -the(one: "anti-diagonal", many: "anti-diagonals") }
-arrow-noun = { -the(one: "arrow", many: "arrows") }
-average-arrow-noun = { -the(one: "average arrow", many: "average arrows") }
-between-noun = { -the(one: "between line", many: "between lines") }
-black-dot-noun = { -the(one: "black dot", many: "black dots") }
-cage-noun = { -the(one: "cage", many: "cages") }
-clone-noun = { -the(one: "clone", many: "clones") }
-clue-noun = { -the(one: "clue", many: "clues") }
-counting-circles-noun = { -the(one: "set of circles", many: "sets of circles") }
-double-arrow-noun = { -the(one: "double arrow", many: "double arrows") }
-entropic-noun = { -the(one: "entropic line", many: "entropic lines") }
-equal-sums-noun = { -the(one: "equal sum", many: "equal sums") }
-even-noun = { -the(one: "even cell", many: "even cells") }
-flatmates-noun = { -the(one: "flatmate rule", many: "flatmate rules") }
-group-line-noun = { -the(one: "group line", many: "group lines") }
-indexer-noun = { -the(one: "indexer", many: "indexers") }
-little-killer-noun = { -the(one: "diagonal", many: "diagonals") }
-lockout-noun = { -the(one: "lockout line", many: "lockout lines") }
-magic-noun = { -the(one: "magic square", many: "magic squares") }
-marked-cell-noun = { -the(one: "marked cell", many: "marked cells") }
-maximum-noun = { -the(one: "maximum", many: "maximums") }
-minimum-noun = { -the(one: "minimum", many: "minimums") }
-mixed-block-noun = { -the(one: "2x2 block", many: "2x2 blocks") }
-modular-noun = { -the(one: "modular line", many: "modular lines") }
-nabner-noun = { -the(one: "nabner line", many: "nabner lines") }
-neighbour-gap-noun = { -the(one: "shared side", many: "shared sides") }
-no-black-dot-noun = { -the(one: "missing dot", many: "missing dots") }
-no-xv-noun = { -the(one: "missing X or V", many: "missing Xs and Vs") }
-non-consecutive-noun = { -the(one: "non-consecutive pair", many: "non-consecutive pairs") }
-odd-noun = { -the(one: "odd cell", many: "odd cells") }
-opposite-sum-noun = { -the(one: "opposite pair", many: "opposite pairs") }
-palindrome-noun = { -the(one: "palindrome", many: "palindromes") }
-parity-line-noun = { -the(one: "parity line", many: "parity lines") }
-product-arrow-noun = { -the(one: "product arrow", many: "product arrows") }
-product-cage-noun = { -the(one: "product cage", many: "product cages") }
-quadruple-noun = { -the(one: "corner circle", many: "corner circles") }
-region-sum-noun = { -the(one: "region sum line", many: "region sum lines") }
-renban-noun = { -the(one: "renban line", many: "renban lines") }
-room-noun = { -the(one: "numbered room", many: "numbered rooms") }
-same-difference-noun = { -the(one: "same-difference line", many: "same-difference lines") }
-sandwich-noun = { -the(one: "sandwich", many: "sandwiches") }
-sequence-noun = { -the(one: "sequence line", many: "sequence lines") }
-sign-noun = { -the(one: "sign", many: "signs") }
-skyscraper-noun = { -the(one: "skyscraper clue", many: "skyscraper clues") }
-slow-thermometer-noun = { -the(one: "slow thermometer", many: "slow thermometers") }
-split-pea-noun = { -the(one: "split pea", many: "split peas") }
-sum-dot-noun = { -the(one: "sum dot", many: "sum dots") }
-ten-line-noun = { -the(one: "sum line", many: "sum lines") }
-thermometer-noun = { -the(one: "thermometer", many: "thermometers") }
-unmarked-noun = { -the(one: "missing mark", many: "missing marks") }
-weighted-sum-noun = { -the(one: "sum", many: "sums") }
-whispers-noun = { -the(one: "whisper line", many: "whisper lines") }
-white-dot-noun = { -the(one: "white dot", many: "white dots") }
-x-sum-noun = { -the(one: "X-sum", many: "X-sums") }
-xv-noun = { -the(one: "X or V", many: "Xs and Vs") }
-zipper-noun = { -the(one: "zipper", many: "zippers") }
