## whydoku candidates

help-candidates = Show the digits that each cell has in some solution
help-candidates-notes = A cell that is left with one digit is fixed: every solution has that digit there.
help-candidates-json = One JSON object a puzzle: its `puzzle`, each cell's `candidates`, `complete`, and until then what is `undecided`
help-candidates-budget = The work allowed for a puzzle; ten million is about a second
candidates-none = No solution, so no cell has a digit.
candidates-all-fixed = Every cell is fixed: there is exactly one solution.
candidates-fixed = Empty cells that are the same in every solution: { $fixed } of { $empty }.
candidates-undecided = The budget ran out. Each candidate shown is in some solution, and others may be. Still undecided: { $count }.
