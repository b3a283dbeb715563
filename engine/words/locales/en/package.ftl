### Errors of the JavaScript package and of the page's engine. A function that takes no language throws in English.

## An argument that cannot be read. $what names it, and $cause is one of the messages after it

js-bad =
    { $what ->
        [options] bad options: { $cause }
        [puzzle] bad puzzle: { $cause }
        [language] bad language: { $cause }
        [format] bad format: { $cause }
        [technique] bad technique: { $cause }
        [move] bad move: { $cause }
        [scene] bad scene: { $cause }
        [theme] bad theme: { $cause }
       *[picture] bad picture: { $cause }
    }
js-in-field = `{ $field }`: { $cause }
js-expected =
    { $found ->
        [none] expected { $wanted }
       *[other] expected { $wanted }, not { $found }
    }
-js-byte = a whole number from 0 to 255
-js-count = a whole number, 0 or more and not too large
-js-integer = a whole number
-js-number = a number
-js-list = a list
-js-object = an object
-js-name = a name
-js-text = a string
-js-boolean = a boolean
-js-function = a function
js-list-for-object = expected an object, not a list
js-wrong-type = it has the wrong type
js-too-large = the number is too large
js-missing-field = missing field { $field }
js-unknown-name = unknown name { $name }, expected one of { COMMAS($choices) }
js-unknown-option = `{ $key }` is not an option here; the options are { COMMAS($known) }
js-grid-beside-corners = `grid` does nothing beside `corners`
js-not-json = it is not JSON
-js-verbatim = { $words }

## Other refusals

js-unreadable-argument =
    { $fault ->
        [values] argument { $place } cannot be read: it holds more than { $detail } values
        [items] argument { $place } cannot be read: a list has more than { $detail } items
        [error] argument { $place } cannot be read: { $detail }
       *[other] argument { $place } cannot be read
    }
js-not-a-trace = this is not a trace: { $cause }
js-not-a-puzzle = the puzzle must be text, or an object with a `puzzle` field
js-not-an-input = the input must be text or a Uint8Array
js-not-a-picture = the picture must be a file's bytes, or RGBA `data` with its `width` and `height`
js-not-a-cell = the cell must be a name such as r4c5, or an index from 0 to { $last }
js-not-whole =
    { $what ->
        [limit] the limit must be a whole number, 0 or more
        [budget] the budget must be a whole number, 0 or more
        [count] the count must be a whole number, 0 or more
        [seed] the seed must be a whole number, 0 or more
        [step] the step must be a whole number, 0 or more
       *[size] size must be a whole number, 0 or more
    }
js-count-too-large = the count may be { $most } at most
js-no-example = there is no example of { $technique }
js-logic-does-not-search = `logic` does not search; stream its steps instead
js-listener-threw = `onWarning` threw an error
