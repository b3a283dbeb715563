### The command's help. Names of commands, options and their values are never translated.

## whydoku

help-whydoku = The Sudoku solver that shows why
help-whydoku-notes = Input is files, standard input, or a puzzle as an argument, in any common format. Output keeps the input's order, one record a puzzle.

## Options of every command that reads puzzles

help-input-inputs = Files, `-` for standard input (the default), or puzzles themselves
help-input-size = The size of the puzzles [default: found from each]
help-input-boxes = The rows and columns of a box, for puzzles that do not show theirs, such as 3x2
help-input-as-read = Answer a partly read puzzle as if the rules that were read were all its rules

## Options of several commands

help-shared-threads = The most threads to use [default: one a core]
help-shared-without = Leave out these techniques (see `whydoku techniques`)
help-shared-no-uniqueness = Leave out the techniques that rest on the puzzle having one solution

## whydoku completions

help-completions = Print a script that completes commands and options in a shell
help-completions-shell = The shell

## whydoku convert

help-convert = Write puzzles in another format
help-convert-notes = sdk, ss, pencilmarks and sukaku keep a position's moves; the others hold only its givens. Only fpuzzles and the links, sudokupad and fpuzzles-link, hold a variant.
help-convert-to = The format to write

## whydoku count

help-count = Count each puzzle's solutions
help-count-limit = Stop counting at this many [default: 1000000]
help-count-budget = The work allowed for a puzzle; ten million is about a second [default: 200000000, and 100 for each solution up to the limit]
help-count-json = One JSON object a puzzle: its `puzzle`, its `count`, and `complete` unless that is the limit

## whydoku diagnose

help-diagnose = Find the typo in a puzzle that has no solution, or several
help-diagnose-notes = It names clashing givens, givens and clues that cannot all be right, or cells that are not fixed, and lists each small change that leaves one solution, likeliest first. For a puzzle with one solution, it lists each clue or given that could be spared. It changes nothing itself.
help-diagnose-json = Print one JSON diagnosis a line
help-diagnose-budget = The work allowed for a puzzle, in search nodes

## whydoku draw

help-draw = Draw a puzzle, its solution or a step, as the page does
help-draw-notes = Steps and frames are numbered as `whydoku explain` gives them with the same options.
help-draw-step = Draw this step of the explanation, from 1
help-draw-frame = Draw this frame of a long step, from 1
help-draw-solution = Draw the solution
help-draw-format = The kind of picture
help-draw-out = Write a numbered file for each puzzle in this folder, which is made if need be
help-draw-theme = The colours
help-draw-marks = Pencil in the candidates, even of a puzzle with no move made
help-draw-no-marks = Leave out the pencil marks that a step does not light
help-draw-solver = The solver whose step is drawn
help-draw-path = The path whose step is drawn
help-draw-why = Count only the steps that this cell needs, such as r4c5

## whydoku explain

help-explain = Solve puzzles step by step, with the reason for every step
help-explain-solver = The solver
help-explain-path = The simplest step at each point, or the whole planned for the least effort
help-explain-why = Give only the steps that this cell needs, such as r4c5
help-explain-max-steps = Stop after this many steps [default: 100000]
help-explain-json = Print one JSON trace a line
help-explain-compact = Leave the layout, spans and drawings out of the JSON
help-explain-notation = With eureka, print one line a step as forums write it, or add that line to the JSON

## whydoku generate

help-generate = Make puzzles that have one solution
help-generate-size = The size of the board
help-generate-count = How many puzzles to make
help-generate-seed = The same seed gives the same puzzles on any machine [default: random]
help-generate-variant = Rules other than the classic ones; each puzzle is then a line of f-puzzles' JSON
help-generate-level = The difficulty
help-generate-technique = Need this technique, and nothing harder (see `whydoku techniques`)
help-generate-needs-level = The explanation must need the level too, not only the rating
help-generate-rating = The rating, such as 2.3-2.8 or 4.2
help-generate-givens = The number of givens, such as 45-50 or 30
help-generate-distinct = Pass over a puzzle that is an earlier one in disguise, or has an earlier one's solution
help-generate-graded = Print the puzzles at the end, easiest first: by level, and then by the minutes that a classic 9x9 takes or by a variant's effort
help-generate-json = One JSON object a puzzle, with its solution, level and rating
help-generate-symmetry = The symmetry of the pattern of givens, or of a killer's cages
help-generate-minimal = Leave no given that could be spared
help-generate-fill = Fill this share of the cells, even if that leaves several solutions

## whydoku hints

help-hints = List every step that is available in a position
help-hints-notes = A position may be a puzzle, a pencil-mark grid, a HoDoKu library line or a link.
help-hints-technique = List only this technique (see `whydoku techniques`)
help-hints-limit = List at most this many steps of each technique
help-hints-best = List the most helpful steps first, with the cells that each unlocks
help-hints-path = With short, list the next step of the short path before all others
help-hints-json = Print one JSON trace a line

## whydoku judge

help-judge = Say whether a move is true, and what it takes to prove it
help-judge-notes = Each record is the verdict and a sentence, and then the steps that prove the move or refute it. A move is `wrong` if it leaves no solution, `open` if it loses only some, `next` if one step gives it, and otherwise `later`.
help-judge-move = The move: r4c5=7 places a digit, and r4c5-7 removes a candidate
help-judge-technique = Try this technique first (see `whydoku techniques`)
help-judge-easiest = Prefer several steps to a harder one that is above the hard level
help-judge-json = One JSON object a puzzle
help-judge-trace = Add the steps to the JSON, as a trace

## whydoku rate

help-rate = Rate classics on the Sudoku Explainer scale, and give variants a level
help-rate-notes = Each record is `PUZZLE RATING LEVEL TECHNIQUE`, with the hardest technique needed. A variant has `-` for its rating. A puzzle without exactly one solution has no rating: `PUZZLE - none -` or `PUZZLE - multiple -`.
help-rate-json = One JSON object a puzzle, which also has the `effort` of its short path (of a variant's simplest path), and the `minutes` that a classic 9x9 takes

## whydoku scan

help-scan = Read puzzles from photos and screenshots
help-scan-notes = It prints the givens in the line form, and names any cells to check on standard error. The word `variant` follows them if there are drawings, which are not read. Every other command takes a picture too, and starts from those of the player's digits that are right.
help-scan-images = JPEG, PNG, WebP, GIF or BMP files, or `-` for standard input (the default)
help-scan-json = One JSON object a picture, with the player's digits, the doubtful cells and the corners
help-scan-grid = Which of several grids, from 1 for the largest
help-scan-corners = Where the grid is, if it is not found: the x and y of four corners, in pixels
help-scan-size = The size of the puzzles [default: found from the lines]

## whydoku solve

help-solve = Solve puzzles, and say whether each solution is the only one
help-solve-notes = Each record is `GRID unique`, `GRID multiple` or `- none`, with a tab between the fields. With --first or another solver it is `GRID solved`, past a solver's budget `- gave-up`, and for a puzzle with rules that were not read `- unknown`.
help-solve-solver = The solver
help-solve-first = Stop at the first solution, without looking for a second
help-solve-budget = The work allowed for a puzzle; for `fast`, ten million is about a second [default: 200000000 for `fast`, and each other solver's own]
help-solve-json = One JSON object a puzzle: its `puzzle`, `verdict` and `solution`

## whydoku techniques

help-techniques = List the techniques of the logic solver, in the order that it tries them
help-techniques-notes = Each record is `ID RATING NAME`, with the lowest rating that the technique's steps have.
help-techniques-variants = List instead those that only variants have

## whydoku verify

help-verify = Check JSON traces: the proof of every step, and all else that they assert
help-verify-notes = Each record is `ok`, or `failed` and the first flaw.
help-verify-inputs = Files with one trace a line, or `-` for standard input (the default)

## What every help has

value-input = INPUT
value-format = FORMAT
value-cell = CELL
value-dir = DIR
value-image = IMAGE
value-percent = PERCENT
value-rows-by-columns = ROWSxCOLUMNS
value-command = COMMAND
value-options = OPTIONS
help-usage = Usage:
help-commands = Commands:
help-arguments = Arguments:
help-options = Options:
help-examples = Examples:
help-default = [default: { $value }]
help-values = [possible values: { COMMAS($values) }]
help-help = Print help
help-help-command = Print this message, or the help of a command
help-version = Print version
help-lang = The language of explanations, messages and help
help-status = Exit status:
help-status-answered = every record was answered
help-status-unanswered = a record was unreadable, gave up or failed to verify
help-status-wrong-call = the call was wrong
