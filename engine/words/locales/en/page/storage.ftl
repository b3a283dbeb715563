### Saved games, and notices about storage and updates.

saved-games = Saved games
no-games = None yet. A game is saved from its first move or hint.
classic = Classic
rules = { COMMAS($names) }
partly-read = Rules only partly read
solved = solved
current = open now
open = Open
older = Show older games
delete = Delete
really-delete = Really delete?
download = Download
export-all = Export all
import-file = Import…
why-export = A browser may clear your games and progress if you stay away. A file keeps them.
imported =
    .added =
        { $count ->
            [one] { $count } game added.
           *[other] { $count } games added.
        }
    .updated = Brought up to date: { $count }.
    .lessons = Lessons taken further: { $count }.
    .known = Already here: { $count }.
    .damaged = Damaged, and left out: { $count }.
not-imported =
    .foreign = That is not a file of games exported from Whydoku.
    .newer = That file is from a newer Whydoku. Update the page to import it.
unreadable =
    .damaged = A damaged game
    .newer = A game saved by a newer Whydoku
notices =
    .blocked = This browser does not let the page save anything. Your work lasts until the tab is closed or reloaded; Share gives you a link to keep.
    .full = The browser’s storage is full, so new changes last only while this tab is open. What was saved before is safe. Deleting a saved game in Play makes room.
    .damaged = A saved game is damaged and cannot be opened. It has been left as it is, under Saved games in Play. The others are safe.
    .newer = A game was saved by a newer Whydoku, and has been left as it is. Update the page to open it.
updated = A new version is ready.
update = Update
