### How English names what is on a board, and puts sentences together.

-language = English
# The name of its variant in Rust.
-language-in-english = English
# Between two sentences.
-language-space = { " " }
# A capital starts a text, and follows one of these and a space. With { "" }, none is added.
-language-capital-after = { ".?!" }

## What a sentence can name. Forms: "a" (a 5, an 8), "s" (5s), and "words" (three).

-cell = { VERBATIM("r") }{ $row }c{ $column }
-digit =
    { $form ->
        [a]
            { $symbol ->
                [8] an
                [11] an
                [A] an
                [E] an
                [F] an
                [H] an
                [I] an
                [L] an
                [M] an
                [N] an
                [O] an
               *[other] a
            } <span>{ $symbol }</span>
        [s] <span>{ $symbol }</span>s
       *[other] { $symbol }
    }
-row = row { $number }
-column = column { $number }
-box = box { $number }
# An irregular box, by its first cell.
-region = the <span>region at r{ $row }c{ $column }</span>
-number =
    { $form ->
        [words]
            { $number ->
                [1] one
                [2] two
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $number }
            }
       *[other] { $number }
    }

## What stands before each item of a list but the first; that item is $next.
## -join-or makes the function OR(), and so on.

-join-and =
    { $order ->
        [last] { " and " }
       *[other] { ", " }
    }
-join-or =
    { $order ->
        [last] { " or " }
       *[other] { ", " }
    }
-join-nor =
    { $order ->
        [last] { " nor " }
       *[other] { ", " }
    }
-join-commas = { ", " }
-join-semicolons = { "; " }
# For items that hold lists of their own: "a; b, and c".
-join-clauses =
    { $order ->
        [last] { ", and " }
       *[other] { "; " }
    }
# "1 and 2, or 2 and 4"
-join-alternatives = { ", or " }
-join-plus = { " + " }
# "1-2-4 with 5-6"
-join-dashes = { "-" }
-join-with = { " with " }
