### More kinds of line. A "look" says how Whydoku draws one, which a setter may have done otherwise.

## Lines that go through classes of digits

-digit-class = ({ COMMAS($digits) })
-entropic-name = Entropic lines
entropic-rule = Any three cells in a row on an entropic line hold a low, a middle and a high digit.
entropic-classes = Those are { $classes }.
entropic-look = It is drawn in peach.
-modular-name = Modular lines
modular-rule =
    { $value ->
        [none] On a modular line marked N, any N digits in a row leave different remainders when divided by N.
       *[other] On a modular line, any { $value } digits in a row leave different remainders when divided by { $value }.
    }
modular-look = It is drawn in teal.
-parity-line-name = Parity lines
parity-line-rule = Odd and even digits alternate along a parity line.
parity-line-look = It is drawn in red.
parity-line-clue =
    { $is_loop ->
        [true] Around the parity loop through { $cells }, odd and even digits alternate.
       *[false] Along the parity line through { $cells }, odd and even digits alternate.
    }
-group-line-name = Group lines
group-line-rule = A group line takes a digit from each of its groups in turn, in some order that then repeats.
group-line-classes = A line has the groups { $classes }.
group-line-look = It is drawn in olive.
cycle-clue =
    { $kind ->
        [entropic] The entropic line
        [modular] The modular line
       *[other] The group line
    } { $is_loop ->
        [true] that loops through { $cells } takes its digits from { $classes } in turn, in some order that repeats.
       *[false] through { $cells } takes its digits from { $classes } in turn, in some order that repeats.
    }
groups-overlap = its groups share a digit

## Zipper lines

-zipper-name = Zipper lines
zipper-rule = On a zipper line, each two digits equally far from the middle have the same total. If a cell is in the middle, it holds that total.
zipper-look = It is drawn in violet, with a dot at its middle.
zipper-clue = On their zipper line, { $pair } add up to its middle, { $middle }.
zipper-pairs-clue = On their zipper line, { $one } have the same total as { $other }.

## Nabner lines

-nabner-name = Nabner lines
nabner-rule = No two digits anywhere on a nabner line are equal or consecutive.
nabner-look = It is drawn in yellow.
nabner-clue = On their nabner line, no two of { $cells } are equal or consecutive.
nabner-sets-clue = The nabner line through { $cells } needs { COUNT($cells, "words") } digits with a gap after each but the highest.

## Ten lines

-ten-line-name = Ten lines
ten-line-rule =
    { $value ->
        [none] A ten line can be cut into stretches that each total the number shown. Digits may repeat.
       *[other] A ten line can be cut into stretches that each total { $value }. Digits may repeat.
    }
ten-line-look = It is drawn broad and grey, with its total.
ten-line-clue =
    { $is_loop ->
        [true] The loop through { $cells } is made of stretches that each total { $total }.
       *[false] The line through { $cells } is made of stretches that each total { $total }.
    }

## Same-difference and sequence lines

-same-difference-name = Same-difference lines
same-difference-rule = All along a same-difference line, neighbours differ by one amount, up or down. Each line has its own.
same-difference-look = It is drawn in pink.
same-difference-clue =
    { $is_loop ->
        [true] Around the loop through { $cells }, all neighbours differ by the same amount.
       *[false] Along the line through { $cells }, all neighbours differ by the same amount.
    }
-sequence-name = Sequence lines
sequence-rule = Along a sequence line, digits all rise or all fall by one step, which may be 0.
sequence-look = It is drawn in brown.
sequence-clue = On their sequence line, { $middle } is halfway between { $ends }.

## Slow thermometers

-slow-name = Slow thermometers
slow-rule = Digits rise or stay the same along a slow thermometer, from its bulb to its tip.
slow-look = It is drawn hollow.
slow-clue = The slow thermometer never falls from its bulb in { $bulb } through { $rest }.

## Double arrows and lockout lines

-double-arrow-name = Double arrows
double-arrow-rule = The digits along a double arrow add up to the two in its circles together, and may repeat.
double-arrow-look = It is a pink line between pink circles.
double-arrow-clue = The double arrow through { $line } has the same total as its circles, { $circles }.
-lockout-name = Lockout lines
lockout-rule =
    { $value ->
        [none] The ends of a lockout line differ by at least the number shown. Its other digits are below both ends or above both.
       *[other] The ends of a lockout line differ by at least { $value }. Its other digits are below both ends or above both.
    }
lockout-look = Its ends are drawn as diamonds.
lockout-gap-clue = As the ends of a lockout line, { $diamonds } differ by at least { $gap }.
lockout-clue = Each digit of the lockout line through { $line } is below or above both its ends, { $diamonds }, which are at least { $gap } apart.
