### Share's code for a blog or any other page.

embed = Embed in a page
show = Show
extents =
    .step = This step
    .whole = The whole replay
code = Code to paste
how = Paste the code into your HTML, and keep { $script } beside the page. One copy serves every replay.
download = Download the script
not-downloaded = The script could not be downloaded.
size = { NUMBER($kilobytes) } kB
unfinished = The search for steps was stopped, so the replay is unfinished.
too-long = A search of more than { NUMBER($most) } steps is too long to embed whole.
failed = The code could not be made: { $cause }
# It stands in the reader's page until the script has run.
fallback = (A Sudoku replay by Whydoku, shown by { $script })
