### What <whydoku-replay> says besides its steps.

rules = Rules
shortfall =
    .multiple = Logic goes no further: from here, several solutions are possible.
    .unread = No further step was found. The next may need a rule that was not read.
    .budget = The steps stop here, before the puzzle is solved.

## What it cannot show. The names of attributes stay as they are.

empty = There is nothing to show: this replay has no packed, src, trace or puzzle attribute.
not-fetched = { $address } answered { $status }
unreachable = { $address } could not be fetched. A page that is opened as a file can fetch none: nest the trace in the element.
damaged = The packed attribute was cut short or changed. Copy the code from Share again.
needs-engine =
    .puzzle = This script only plays stored steps. Copy the code from Share, or load whydoku/element, which explains a puzzle.
    .layout = This trace has no layout to draw its board from. Write it again with whydoku explain, as JSON that is not compact, or load whydoku/element.
not-a-trace =
    .json = not a trace: it is not one JSON value
    .whole = not a trace: expected { $expected }, but found { $found }
    .field = not a trace: { $field }: expected { $expected }, but found { $found }
    .length = not a trace: puzzle: expected { $expected } cells, but found { $found }
    .newer = not a trace: version: it is from a newer Whydoku
    .undrawable = not a trace: it cannot be drawn: { $cause }
not-a-count =
    .step = { $name }="{ $value }" must be a whole number, or last.
    .frame = { $name }="{ $value }" must be a whole number.
not-a-choice = { $name }="{ $value }" must be { OR($options) }.
out-of-range = { $name }="{ $value }" must be from { $least } to { $most }.
backwards = The step in “from” comes after the one in “to”.
