### What a setter's clues do.

title = What the clues do
questions =
    .candidates = Candidates
    .spare = Spare
    .logic = Logic
working = Working it out…
stopped = Stopped before the end.
again = Start again
no-solution = No solution
several = Several solutions

## The digits that each cell has in some solution

fixed =
    { $empty ->
        [0] No cell is empty
        [1] { $fixed } of 1 cell fixed
       *[other] { $fixed } of { $empty } cells fixed
    }
candidates-are = Each mark is in some solution. A shaded digit is in all of them.
undecided = Each mark is in some solution, but some may be missing. Undecided: { $count }.

## What could be spared

needs-one = What can be spared is known once the clues and givens leave one solution.
spare =
    { $count ->
        [0] Nothing to spare
       *[other] { $count } to spare
    }
all-needed = The puzzle needs every clue and given that it has.
each-alone =
    { $count ->
        [1] Without this, the solution is still the only one.
       *[other] Any one of these could go, though perhaps not two.
    }
more-may-be = Not everything has been tried.
given = The given { $symbol } at { $name }.

## Logic

all-singles = Singles alone solve it.
solved = Logic solves it with no forcing chain.
stops =
    { $count ->
        [1] With no forcing chain, logic stops as shown, with 1 cell empty.
       *[other] With no forcing chain, logic stops as shown, with { $count } cells empty.
    }
out-of-budget = Logic used up its budget in the position shown. Empty cells: { $count }.
has-several = The puzzle has no level until it has one solution.
with-chains =
    .solved = Forcing chains finish it.
    .partial = Forcing chains did not finish it either.
ideas = The break-in and key ideas:
idea = Step { $number }. { $idea }
open-stop = Open where logic stops in Explain
