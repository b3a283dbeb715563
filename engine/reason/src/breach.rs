//! The clues that the digits on a board already break.

use serde::Serialize;

use crate::grid::{Candidate, Cell, CellSet, Grid};
use crate::position::Position;
use crate::premises::{Fitter, Marks};
use crate::prose::{Prose, Span, Voice, message, say};
use crate::rules::{Constraint, Model};

/// A clue or a rule of a variant, and digits that break it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Breach {
    /// The cells of the clue.
    pub cells: Vec<Cell>,
    /// Those whose digits are enough to break it.
    pub culprits: Vec<Cell>,
    /// What the clue says, and what breaks it.
    pub text: String,
    /// The same words, with what they name.
    pub spans: Vec<Span>,
}

impl Breach {
    fn new(cells: CellSet, culprits: CellSet, prose: Prose) -> Self {
        let (text, spans) = prose.finish();
        Self { cells: cells.iter().collect(), culprits: culprits.iter().collect(), text, spans }
    }
}

/// Every breach of a variant's rules by the digits of a position. A clue that is partly filled is
/// broken if no digits in its other cells would do; digits outside it and pencil marks play no part.
/// A repeat within a row, column or box is not listed.
pub fn breaches(position: &Position, voice: Voice) -> Vec<Breach> {
    let (model, grid) = (position.model(), position.grid());
    let Ok(empty) = Position::under(model, &Grid::empty(model.geometry()), &[], &[]) else {
        return Vec::new();
    };
    let mut trial = Trial { fitter: Fitter::new(model), blank: Marks::of(&empty), grid };
    let prose = Prose::under(model, voice);
    let clues = model.constraints().iter().filter_map(|clue| trial.breach(clue, &prose));
    repeats(model, grid, &prose).chain(clues).collect()
}

/// Equal digits that see each other only by a rule of the variant.
fn repeats(model: &Model, grid: &Grid, blank: &Prose) -> impl Iterator<Item = Breach> {
    let houses = model.houses();
    let pairs = grid.digits().flat_map(move |Candidate { cell, digit }| {
        let seen = (houses.peers(cell) - houses.housemates(cell)).iter();
        let equal = seen.filter(move |&other| other > cell && grid.get(other) == Some(digit));
        equal.map(move |other| (cell, other, digit))
    });
    pairs.map(move |(cell, other, digit)| {
        let (both, mut prose) = (CellSet::of(cell).with(other), blank.blank());
        say!(prose, breach_repeat, both as Clash, digit);
        prose.sights(model, CellSet::of(cell), CellSet::of(other));
        let group = model.groups().iter().find(|group| both.is_subset(group.cells));
        Breach::new(group.map_or(both, |group| group.cells), both, prose)
    })
}

/// Tries a clue on some of a grid's digits, with the rest of the board empty.
struct Trial<'a> {
    fitter: Fitter<'a>,
    blank: Marks,
    grid: &'a Grid,
}

impl Trial<'_> {
    fn breach(&mut self, clue: &Constraint, blank: &Prose) -> Option<Breach> {
        let filled = clue.cells & self.grid.filled();
        if filled.is_empty() || !self.fails(clue, filled) {
            return None;
        }
        let mut culprits = filled;
        for cell in filled {
            let others = culprits - CellSet::of(cell);
            if !others.is_empty() && self.fails(clue, others) {
                culprits = others;
            }
        }
        let mut prose = blank.blank();
        let placed = self
            .digits_in(culprits)
            .map(|Candidate { cell, digit }| message!(digit_in_cell, digit, cell as Clash));
        prose.say(&clue.statement.words);
        say!(prose, breach_clue, placed = Vec::from_iter(placed));
        Some(Breach::new(clue.cells, culprits, prose))
    }

    fn fails(&mut self, clue: &Constraint, filled: CellSet) -> bool {
        // The fitter would also refuse a mere repeat, of which the clue may say nothing.
        if filled == clue.cells {
            let digit_of = |cell| self.grid.get(cell).expect("the clue's cells are filled");
            return !clue.relations.iter().all(|relation| relation.holds(digit_of));
        }
        let mut marks = self.blank.clone();
        for digit in self.digits_in(filled) {
            marks.place(self.fitter.model.houses(), digit);
        }
        self.fitter.narrow_all(&clue.relations, &mut marks, &mut |_| {}).is_none()
    }

    fn digits_in(&self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        self.grid.digits().filter(move |digit| cells.contains(digit.cell))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::random::Random;
    use crate::rules::samples::{SIX, model, true_and_false};

    fn on(model: &Model, grid: &Grid) -> Vec<Breach> {
        breaches(&Position::under(model, grid, &[], &[]).unwrap(), Voice::default())
    }

    /// What is said of a 9x9 that begins with `digits`.
    fn said(rules: &Value, digits: &str) -> Vec<String> {
        let grid = format!("{digits:.<81}").parse().unwrap();
        on(&model(9, rules.clone()).unwrap(), &grid).into_iter().map(|it| it.text).collect()
    }

    #[test]
    fn a_broken_clue_is_stated_with_the_digits_that_break_it() {
        let even = json!({ "even": [{ "cell": "R1C1" }] });
        assert_eq!(
            said(&even, "3"),
            ["By its mark, r1c1 holds an even digit. That cannot hold with a 3 in r1c1."]
        );
        let cage = json!({ "killercage": [{ "cells": ["R1C1", "R1C2", "R1C3"], "value": "12" }] });
        let overfull = "The cage of r1c1, r1c2 and r1c3 totals 12. \
            That cannot hold with an 8 in r1c1 and a 5 in r1c3.";
        assert_eq!(said(&cage, "8.5"), [overfull]);
        assert_eq!(
            said(&json!({ "antiknight": true }), ".5..........5"),
            ["r1c2 and r2c4 are both 5. r1c2 sees r2c4 by a knight's move."]
        );
    }

    #[test]
    fn a_partly_filled_clue_is_broken_only_when_nothing_completes_it() {
        let line = json!([["R1C1", "R1C2", "R1C3"]]);
        let cells = &line[0];
        for (rules, broken, open) in [
            (json!({ "thermometer": [{ "lines": line }] }), ["53", "4.5", "8"], "4.6"),
            (json!({ "renban": [{ "lines": line }] }), ["14", "9.6", ".72"], "1.3"),
            (json!({ "whispers": [{ "lines": line }] }), ["5", "14", "1.9"], "1.2"),
            (json!({ "killercage": [{ "cells": cells, "value": "7" }] }), ["3", "5", "16"], "14"),
        ] {
            broken.iter().for_each(|digits| assert_eq!(said(&rules, digits).len(), 1, "{digits}"));
            assert_eq!(said(&rules, open).len(), 0, "{rules}");
        }
        let apart = json!({ "nonconsecutive": true });
        assert_eq!(["34", "33"].map(|digits| said(&apart, digits).len()), [1, 0]);
    }

    #[test]
    fn every_kind_of_clue_is_found_broken_and_never_by_right_digits() {
        let (solution, random): (Grid, _) = (SIX.parse().unwrap(), &mut Random::new(0, 0));
        for [holds, fails] in true_and_false() {
            assert_ne!(on(&model(6, fails.clone()).unwrap(), &solution), [], "{fails}");
            let (kept, mut part) = (model(6, holds.clone()).unwrap(), solution.clone());
            for _ in 0..100 {
                assert_eq!(on(&kept, &part), [], "{holds}");
                part.set(Cell::new(random.below(36)), None);
            }
        }
    }
}
