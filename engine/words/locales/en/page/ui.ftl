### Controls that every view has.

not-copied = The browser would not copy it. The text is selected: copy it from there.
copy = Copy
copied = Copied.
close = Close
cancel = Cancel
more-room = Make room for the text
# A name in bold that starts a paragraph.
run-in = { $name }.
