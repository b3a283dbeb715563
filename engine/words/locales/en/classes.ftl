### Classes of digits. $clues names some clues, with its article.

-name-digit-classes = Classes of digits
lesson-digit-classes = A German whisper line swings between low digits, 1 to 4, and high ones, 6 to 9. A white dot joins an odd digit to an even one. An entropic or modular line repeats three classes. So every other cell, or every third, is in the same class, before you know which. Then count: a house has only four low digits, four high and four even.
spot-digit-classes = Colour the cells of a line, or of connected dots, by turns. Count each colour in every house that they cross, along with the cells there whose class you know.
-name-parity-of-totals = Parity of totals
lesson-parity-of-totals = You may know whether some cells add up to an odd number without knowing their digits. A white dot's two cells do; an arrow with its circle is even; a house makes 45. Take such parts from a house or a cage. If one cell is left over, its parity follows.
spot-parity-of-totals = Look for a house or a cage that dots, small cages and whole arrows cover but for one cell. Count the parts that are odd.

## A class. One with no name is given by its digits

-class-one =
    { $class ->
        [low] low
        [middle] middle
        [high] high
        [odd] odd
        [even] even
       *[other] one of { $digits }
    }
-class-many =
    { $class ->
        [low] low digits
        [middle] middle digits
        [high] high digits
        [odd] odd digits
        [even] even digits
       *[other] digits from { $digits }
    }
-class-range = { $first } to { $last }
classes-by-height = Call { $low } low, and { $high } high.
classes-by-parity = Look at parity.
classes-by-thirds = Call { $low } low, { $middle } middle, and { $high } high.
classes-by-remainders = By their remainders, digits fall into three classes: { SEMICOLONS($classes) }.

## Teams of cells

classes-alternate =
    { $keeps ->
        [true] Each link of { $clues } either always keeps a digit's class, or always swaps { $one } and { $other }.
       *[false] Across each link of { $clues }, one digit is { $one } and the other { $other }.
    }
classes-repeat = By { $clues }, three cells together take all three classes, so the classes repeat.
classes-teams =
    { $sets ->
        [1] So { $sets } are in one class.
       *[other] So each of these sets has a class of its own: { SEMICOLONS($sets) }.
    }
classes-member-summary = { $member } is { OR($kinds) }, and { $clues } must follow
classes-member = { $member } is { OR($kinds) }, and so is its set.
classes-too-many-summary = { $unit } has too few { $kind } for one way round { $clues }
classes-too-many = With { $kind } in { $cells }, { $unit } would need { FORM($total, "words") } of them from just { $digits }.
classes-verdict = So those cells are { OR($kinds) }, and so is the rest of their set.
classes-used-up-summary = The { $kinds } of { $unit } go to { $clues }
-class-share = { FORM($least, "words") } of { $cells }
classes-shares = So { $kind } fill at least { SEMICOLONS($shares) }.
classes-sure =
    { $cells ->
        [1] { $cells } is { $kind } in any case.
       *[other] { $cells } are each { $kind } in any case.
    }
classes-used-up = That makes { COUNT($digits, "words") } in { $unit }, and uses up { $digits }.

## Totals

-parity =
    { $is_odd ->
        [true] odd
       *[false] even
    }
parity-summary = The parity of { $clues } makes { $cell } { -parity }
parity-of-unit = The empty cells of { $unit } total { $left }, which is { -parity }.
parity-of-clue = By { $clue }, { PLUS($cells) } is { -parity }.
-parity-known =
    { $cells ->
        [1] { $cells } is { -parity }
       *[other] { $cells } are { -parity }
    }
parity-left =
    { $known ->
        [none] Take the later totals from the first, and what is left is { -parity }: { $cell }.
       *[other] Also, { CLAUSES($known) }. Take all that from the first total, and what is left is { -parity }: { $cell }.
    }
