### What <whydoku-replay> cannot show.

not-fetched = { $address } answered { $status }
not-a-trace =
    .whole = not a trace: expected { $expected }, but found { $found }
    .field = not a trace: { $field }: expected { $expected }, but found { $found }
    .newer = not a trace: version: it is from a newer Whydoku
