## The teaching solvers

search-guess-summary = Guess { $digit } in { $cell }
search-guess-first-cell = { $cell } is the first empty cell, and { $digit } breaks no rule there yet. That proves nothing, so this is a guess.
search-nothing-follows = Nothing more follows, so this is a guess.
search-guess = This is a guess.
search-guess-last = { $cell } has one option left, so the guess there is { $digit }.
search-guess-again = { $cell } still has { $options }: trying { $digit }.
search-guess-fewest = { $cell } has the fewest options, { $options }: trying { $digit }.
search-clash-summary = { $digit } does not fit in { $cell }
search-backtrack-summary = Undo { $digit } in { $cell }
# $tried is $digit, in colour.
search-clash = Trying { $tried } in { $cell }: { $house } already has { FORM($digit, "a") }, in { $twin }.
search-clash-at-start = Trying { $tried } in { $cell }: that digit was ruled out there from the start.
search-backtrack =
    { $cells ->
        [0] The guess of { $digit } in { $cell } is taken back.
       *[other]
            { $are_named ->
                [true] The guess of { $digit } in { $cell } is taken back, along with what followed in { $cells }.
               *[false] The guess of { $digit } in { $cell } is taken back, along with the { COUNT($cells) } digits that followed.
            }
    }
    From that position, { $cell } cannot be { $digit }.

## The steps that one cell needs

why-given = { $cell } is { $digit } because that is a given.
why-placed = { $cell } was filled with { FORM($digit, "a") } before this position.
why-open = Nothing fixes { $cell }: one solution has { FORM($one, "a") } there, and another has { FORM($other, "a") }.
why-no-solution = No digit is right for { $cell }: there is no solution from here, as follows.
why-budget = The budget ended before the steps reached { $cell }.
why-unread = The puzzle is only partly read, so no steps to { $cell } can be given.
why-out-of-reach = The techniques in use do not reach { $cell }.
why-forced =
    { $steps ->
        [1] { $cell } is { $digit }, and one step shows why.
       *[other] { $cell } is { $digit }, and { $steps } steps show why.
    }
