## Junior exocet

exocet = A digit of the base is needed in each of { $lines }. Out of sight of the base, the places for that digit lie in too few crossing lines, so the digit must take one of the targets, { $targets }.
exocet-repeated = The two digits of the base are therefore repeated in the targets.
exocet-base = The base, { $base }, holds two of { $digits }.
exocet-targets = The targets are { $targets }. Follow each digit of the base through { $lines }.
exocet-targets-full = The base holds two different digits, and each of the two needs a target. So the targets hold those two digits, with no room for any other.
exocet-blocked = Then there is no { $digit } in { OR($blocked) }.
exocet-no-place = Outside the targets, { $lines } has no place left for { FORM($digit, "a") }.
exocet-too-few = { $lines } each need { FORM($digit, "a") }. Outside the targets, the only places lie in { $covers }: one line too few.
exocet-no-target = No target can make up for that, so the base has no { $digit }.
exocet-misfit = With { $digit } in the base and in { OR($own) }, and the base's other digit in { OR($other) }, { $block } would have no place for { FORM($digit, "a") }.
exocet-narrowed = The base and the targets can now only agree on two of { $left }, with { OR($firsts) } in { OR($first) }, and { OR($seconds) } in { OR($second) }.
exocet-mirror = Whichever base digit goes in { OR($own) }, { $block } has only { $mirror } left for that digit, so { $mirror } is { OR($digits) }.
exocet-lock = { $cells } count as one target, since one of the two holds the { $digit } of { $house }.
exocet-certain =
    { $covers ->
        [0] In every case the base and one target hold { FORM($digit, "a") }, which leaves no { $digit } for { OR($victims) }.
       *[other] In every case the base and one target hold { FORM($digit, "a") }, and { $lines } use up the { $digit } of { $covers }, which leaves no { $digit } for { OR($victims) }.
    }

## SK loops and multi-sector locked sets

locked-loop-summary = SK loop around { $pivots }
locked-summary = Multi-sector locked set of { $count } cells
locked =
    A house holds each digit once, so these cells can only take { SEMICOLONS($shares) }.
    That makes { $count } digits for { $count } cells. Every one of those digits is needed inside the pattern, and cannot go elsewhere in the same house.
locked-other-count = Every { $digit } of the pattern also lies in { OR($sectors) }, and the pattern needs { COUNT($sectors, "words") }, and so takes the { $digit } of each of those houses too.
locked-loop = { $pivots } are the corners of a rectangle. In each corner's box, take the empty cells of that corner's row and column: { $count } cells, which form a loop.
locked-crossing = Look at the { $count } cells where { $rows } cross { $columns }.
locked-cells = Look at { $count } cells: { $cells }.
locked-count = Count how many of these cells each digit can fill.
locked-count-digit = Every { $digit } of the pattern lies in { OR($sectors) }, so the number of { FORM($digit, "s") } there is at most { $count }. Total so far: { $total }.
locked-count-total = The digits can fill at most { $total } cells, and { $total } cells must be filled. So each digit appears as often as the count allows.
locked-other-houses = Every { $digit } of the pattern also lies in { OR($sectors) }: just as few houses.
locked-outside = In { $losing }, the { $digit } is inside the pattern, and so not in { OR($outside) }.
locked-inside = { FORM($digit, "a") } in { OR($inside) } would serve two houses at once, and leave the pattern one digit short.

## Tridagon

tridagon-summary = Tridagon on { $digits }, with { $count } guardians
tridagon = Suppose all twelve are { OR($digits) }. Neighbouring boxes must then cycle through the three in the same order, since a reversed cycle always leaves one digit in place, to repeat in a line. A rising diagonal reads one way by rows and the other by columns, and the rectangle has an odd number of those: in { $rising }. So the first box would need both orders at once.
tridagon-cannot-fill = So { $digits } cannot fill all twelve cells.
tridagon-one-guardian = Only { $cell } has anything else to offer, and must be { OR($digits) }.
tridagon-boxes = { $boxes } form a rectangle, and each has three cells, on different rows and columns, with few candidates besides { $digits }: { $cells }.
tridagon-suppose = Suppose all twelve cells are { OR($digits) }. Read as a cycle, three digits run either forwards ({ $a }-{ $b }-{ $c }-{ $a }) or backwards ({ $c }-{ $b }-{ $a }-{ $c }). Say that { $block } runs forwards from left to right; the other case is the same with the two words swapped.
tridagon-guardians = At least one other candidate of those cells, a guardian, is true: { ALTERNATIVES($facts) }.
# $lit is $block, in colour.
tridagon-passage =
    { $lit } shares three { $downwards ->
        [true] rows
       *[false] columns
    } with { $from }{ $is_first ->
        [true] . Reversing a cycle always leaves one digit in place, which would repeat in a row
       *[false] { "" }
    }, so { $block } also runs { -tridagon-way } { -tridagon-reading }.
tridagon-clash = But we began with { $block } running forwards.
tridagon-turn =
    { $is_rising ->
        [true] { $cells } lie on a rising diagonal{ -tridagon-wrap }, which reverses the cycle: { -tridagon-reading }, the digits run { -tridagon-way }.
       *[false] { $cells } lie on a falling diagonal{ -tridagon-wrap }, which keeps the cycle: { -tridagon-reading }, the digits run { -tridagon-way } too.
    }
-tridagon-way =
    { $is_backwards ->
        [true] backwards
       *[false] forwards
    }
-tridagon-reading =
    { $downwards ->
        [true] from top to bottom
       *[false] from left to right
    }
-tridagon-wrap =
    { $wraps ->
        [true] { " " }(wrapping around the box)
       *[false] { "" }
    }
