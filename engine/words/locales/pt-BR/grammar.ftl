### How Brazilian Portuguese names what is on a board, and puts sentences together.

-language = Português
-language-in-english = Brazilian Portuguese
-language-space = { " " }
-language-capital-after = { ".?!" }

## The forms "o", "em" and "de" put the article, or its contraction, before each item.
## Numbers also have "words" (dois) and "words-feminine" (duas).

-masculine =
    { $form ->
        [o] { "o " }
        [em] { "no " }
        [de] { "do " }
       *[other] { "" }
    }
-feminine =
    { $form ->
        [o] { "a " }
        [em] { "na " }
        [de] { "da " }
       *[other] { "" }
    }
# With no article, the preposition is said once for a whole list.
-bare =
    { $form ->
        [em] { -once(word: "em ") }
        [de] { -once(word: "de ") }
       *[other] { "" }
    }
-once =
    { $order ->
        [only] { $word }
        [first] { $word }
       *[other] { "" }
    }
-cell = { -bare }<span>{ VERBATIM("r") }{ $row }c{ $column }</span>
-digit = { -masculine }<span>{ $symbol }</span>
-row = { -feminine }<span>linha { $number }</span>
-column = { -feminine }<span>coluna { $number }</span>
-box = { -masculine }<span>bloco { $number }</span>
-region = { -feminine }<span>região de r{ $row }c{ $column }</span>
-number =
    { $form ->
        [words] { -spelt(one: "um", two: "dois") }
        [words-feminine] { -spelt(one: "uma", two: "duas") }
       *[other] { -bare }{ $number }
    }
-spelt =
    { $number ->
        [1] { $one }
        [2] { $two }
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
       *[other] { $number }
    }

## Lists

-join-and =
    { $order ->
        [last] { " e " }
       *[other] { ", " }
    }
-join-or =
    { $order ->
        [last] { " ou " }
       *[other] { ", " }
    }
-join-nor =
    { $order ->
        [last] { " nem " }
       *[other] { ", " }
    }
-join-commas = { ", " }
-join-semicolons = { "; " }
-join-clauses =
    { $order ->
        [last] { ", e " }
       *[other] { "; " }
    }
-join-alternatives = { ", ou " }
-join-plus = { " + " }
-join-dashes = { "-" }
-join-with = { " com " }
