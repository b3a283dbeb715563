## Aligned exclusion

aligned =
    { $repeats ->
        [true] Look at { $group } together. With { FORM($digit, "a") } in { $cell }, every way to fill { $tried } would repeat a digit or leave { OR($watchers) } with no candidate.
       *[false] Look at { $group } together. With { FORM($digit, "a") } in { $cell }, every way to fill { $tried } would leave { OR($watchers) } with no candidate.
    }
try-digit-in-cell = Try { $digit } in { $cell }.
aligned-repeats = If { $cell } is { $digit }, that repeats the { $digit } in { $twin }.
aligned-empties = If { $cell } is { $digit }, { $watcher } loses { $digits } and has nothing left.
aligned-summary = { $name } on { $group }
aligned-stuck = Now nothing fits in { $stuck }.

## Death blossom

blossom-summary = Death blossom around { $stem }
blossom-stem = The stem { $stem } is { OR($digits) }.
blossom-every-case = In every case { $cell } sees { FORM($z, "a") }.
blossom-stem-empty = Now { $stem } has no candidate left.
blossom-petal =
    { $cells ->
        [1] If { $stem } is { $digit }, there is { FORM($z, "a") } in { OR($places) }, which has nothing else left.
       *[other] If { $stem } is { $digit }, there is { FORM($z, "a") } in { OR($places) }, since { $cells } lose the { $digit } and need all the remaining digits.
    }

## Sue de Coq

sue-de-coq = Take { $core }, where { $line_house } meets { $block_house }, with { $line } in { $line_house } and { $block } in { $block_house }.
sue-de-coq-count =
    { $own ->
        [0] These { $count } cells can take only { $line_digits } in { $line_house }; { $block_digits } in { $block_house }; each digit once. That makes { $count } digits for { $count } cells, so every one is used here.
       *[other] These { $count } cells can take only { $line_digits } in { $line_house }; { $block_digits } in { $block_house }; { $own } where the two houses meet; each digit once. That makes { $count } digits for { $count } cells, so every one is used here.
    }
sue-de-coq-fills =
    { $own ->
        [0] So { $core } can be filled only by taking the most that each house allows.
       *[other] So { $core } can be filled only by taking the most that each house allows, and { $own } too.
    }
sue-de-coq-side =
    { $cells ->
        [1] In { $house }, { $cells } is { OR($digits) }, which leaves at most { FORM($spare, "words") } of { $shared } for { $core }.
       *[other] In { $house }, { $cells } need all but { FORM($spare, "words") } of { $digits }, which leaves at most { FORM($spare, "words") } of { $shared } for { $core }.
    }
sue-de-coq-core = { $core } need { $count } different digits out of { $digits }.
sue-de-coq-uses-up = Then { $cells } use up { $used } in { $house }.
sue-de-coq-summary = Sue de Coq in { $line } and { $block }
