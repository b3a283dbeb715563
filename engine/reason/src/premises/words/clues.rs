//! Why a clue that is no sum rules a digit out, needs one, or fails: by its [`Gist`], if it has one.

use super::teller::{PremiseTeller, Remark, classes, options};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::premises::fitter::Revision;
use crate::premises::marks::Marks;
use crate::premises::sum::ANY_SUM;
use crate::prose::{Arg, Prose, message, say};
use crate::rules::{Constraint, Gist, Relation};

const MOST_PAIRS_LISTED: usize = 6;

impl PremiseTeller<'_> {
    /// Why each of `cells` loses what it does between `marks` and `after`.
    pub(super) fn narrow_clue(
        &mut self,
        clue: &Constraint,
        [marks, after]: [&Marks; 2],
        cells: CellSet,
    ) -> Vec<Remark> {
        let (gist, mut opening) = (&clue.statement.gist, self.remark(CellSet::EMPTY));
        let (prose, mut runs) = (&mut opening.prose, None);
        match (gist, &clue.relations[..]) {
            (&Gist::Sandwich(total), _) => {
                return self.narrow_sandwich(clue, total, [marks, after], cells);
            }
            (Gist::Between(ends, line), _) => {
                return self.narrow_between(*ends, line, [marks, after], cells);
            }
            (Gist::Rising(line), [_, _, ..]) => {
                rise(prose, line, [marks, after], cells);
                return vec![opening];
            }
            (Gist::Run, _) => runs = Some(self.list_runs(prose, clue, marks)),
            (Gist::Including(wanted), _) => list_places(prose, clue.cells, wanted, marks),
            (_, &[Relation::Digits { cell, .. }]) => {
                say!(prose, clue_candidates, digits = marks[cell]);
                return Vec::from_iter((after[cell].len() <= 1).then_some(opening));
            }
            _ if is_pairs(clue) => return self.revisions(clue, marks, cells),
            _ => say!(prose, clue_try_each),
        }
        // A list of runs has already ruled out the digits that are in none.
        let in_runs: Option<DigitSet> =
            runs.as_ref().map(|it| it.iter().copied().flatten().collect());
        let untold = |cell| (marks[cell] - after[cell]) & in_runs.unwrap_or(marks[cell]);
        let mut remarks = vec![opening];
        for (lost, cells) in classes(cells, untold).into_iter().filter(|it| !it.0.is_empty()) {
            let mut remark = self.remark(cells);
            match (gist, &runs) {
                (_, Some(runs)) => {
                    for digit in lost {
                        let having = runs.iter().filter(|run| run.contains(digit));
                        let sets = Arg::from_iter(having.map(|run| run.without(digit)));
                        say!(remark.prose, run_rest_unmet, digit, cells, sets);
                    }
                }
                (Gist::Including(wanted), _) => {
                    say!(remark.prose, wanted_crowded_out, lost, cells, wanted)
                }
                _ => say!(remark.prose, clue_others_unfit, lost, cells),
            }
            remarks.push(remark);
        }
        remarks
    }

    /// Says what makes a clue need `digit`. Returns false if that only lists its candidates.
    pub(super) fn show_need(
        &mut self,
        prose: &mut Prose,
        clue: &Constraint,
        marks: &Marks,
        digit: Digit,
    ) -> bool {
        match &clue.statement.gist {
            Gist::Run => drop(self.list_runs(prose, clue, marks)),
            // Its line is a house, which holds every digit.
            Gist::Sandwich(_) => {}
            Gist::Including(wanted) if wanted.contains(&digit.value().into()) => {}
            _ => {
                let Some((cells, sets)) = self.needy_pair(clue, marks, digit) else {
                    say!(prose, options_listed, options = options(clue.cells, marks));
                    return false;
                };
                say!(prose, pair_choices, cells, sets);
            }
        }
        true
    }

    /// Why a clue cannot hold.
    pub(super) fn fail_clue(&mut self, clue: &Constraint, marks: &Marks) -> Vec<Remark> {
        let mut remark = self.remark(CellSet::EMPTY);
        let prose = &mut remark.prose;
        match &clue.statement.gist {
            Gist::Between(ends, line) => return self.fail_between(*ends, line, marks),
            &Gist::Sandwich(total) => self.fail_sandwich(prose, clue, total, marks),
            Gist::Including(wanted) => {
                list_places(prose, clue.cells, wanted, marks);
                say!(prose, wanted_unmet, wanted);
            }
            Gist::Run => say!(prose, run_unmet, options = options(clue.cells, marks)),
            _ if is_pairs(clue) => return self.revisions(clue, marks, clue.cells),
            _ => say!(prose, clue_unmet, options = options(clue.cells, marks)),
        }
        vec![remark]
    }

    /// Says which runs a line can still hold, and returns them.
    fn list_runs(&mut self, prose: &mut Prose, clue: &Constraint, marks: &Marks) -> Vec<DigitSet> {
        let Relation::Combination { cells, sets } = &clue.relations[0] else { return Vec::new() };
        let lacking = self.fitter.model.geometry().digits() - marks.digits_in(clue.cells);
        if !lacking.is_empty() {
            say!(prose, run_lacking, lacking);
        }
        let is_telling = |&cell: &Cell| sets.iter().any(|set| !set.meets(lacking | marks[cell]));
        if let Some(cell) = clue.cells.iter().filter(is_telling).min_by_key(|&it| marks[it].len()) {
            say!(prose, options_listed, options = options(CellSet::of(cell), marks));
        }
        let (mut runs, fillings) =
            (sets.clone(), self.fitter.filler.fillings(cells, marks, ANY_SUM));
        runs.retain(|&run| fillings.iter().any(|filling| filling.digits == run));
        let ends = |run: &DigitSet| message!(run, low = run.first(), high = run.iter().last());
        say!(prose, run_choices, runs = Arg::from_iter(runs.iter().map(ends)));
        runs
    }

    /// Some pair of a clue with the digits that it can hold, if they are few and all have `digit`.
    fn needy_pair(
        &self,
        clue: &Constraint,
        marks: &Marks,
        digit: Digit,
    ) -> Option<([Cell; 2], Vec<DigitSet>)> {
        clue.relations.iter().find_map(|relation| {
            let &Relation::Pair { cells: [a, b], ref partners } = relation else { return None };
            let may_repeat = !self.fitter.model.houses().sees(a, b);
            let with = |one: Digit| {
                let others = (partners[0][one.index()] & marks[b]).iter();
                others
                    .filter(move |&o| may_repeat || o != one)
                    .map(move |o| DigitSet::of(o).with(one))
            };
            let mut sets: Vec<_> = marks[a].iter().flat_map(with).collect();
            sets.sort_unstable();
            sets.dedup();
            let are_few = (1..=MOST_PAIRS_LISTED).contains(&sets.len());
            (are_few && sets.iter().all(|set| set.contains(digit))).then_some(([a, b], sets))
        })
    }

    /// One remark for each time that a cell narrows its partner, as far as `cells` depend on it.
    fn revisions(&mut self, clue: &Constraint, marks: &Marks, mut cells: CellSet) -> Vec<Remark> {
        let mut revisions = Vec::new();
        self.fitter.narrow_all(&clue.relations, &mut marks.clone(), &mut |it| revisions.push(it));
        if let Some(emptied) = revisions.iter().position(|made| made.leaves.is_empty()) {
            revisions.truncate(emptied + 1);
            cells = CellSet::of(revisions[emptied].to);
        }
        let mut remarks = Vec::new();
        for &Revision { from, offers, to, leaves, takes } in revisions.iter().rev() {
            if !cells.contains(to) {
                continue;
            }
            cells.insert(from);
            let offers = Some(offers).filter(|&it| it != self.fitter.model.geometry().digits());
            let sentence = match leaves.len() {
                0 => message!(pair_fits_nothing, from, offers, to),
                left if takes.len() < left => message!(pair_takes, from, offers, takes, to),
                _ => message!(pair_leaves, from, offers, leaves, to),
            };
            remarks.push(self.saying(CellSet::of(from).with(to), sentence));
        }
        remarks.reverse();
        remarks
    }
}

fn is_pairs(clue: &Constraint) -> bool {
    clue.relations.iter().all(|relation| matches!(relation, Relation::Pair { .. }))
}

/// Where each of the digits that some cells must include can be.
fn list_places(prose: &mut Prose, cells: CellSet, wanted: &[usize], marks: &Marks) {
    let wanted: DigitSet = wanted.iter().map(|&number| Digit::from_index(number - 1)).collect();
    for (places, digits) in classes::<_, _, DigitSet>(wanted, |digit| marks.places(cells, digit)) {
        match places == cells {
            true => say!(prose, wanted_anywhere, digits),
            false => say!(prose, wanted_places, digits, places),
        }
    }
}

/// The least of each cell from the bulb up, and the most from the tip down.
fn rise(prose: &mut Prose, line: &[Cell], [marks, after]: [&Marks; 2], cells: CellSet) {
    if cells.iter().any(|cell| marks[cell].first() != after[cell].first()) {
        let least = Arg::from_iter(line.iter().filter_map(|&cell| after[cell].first()));
        say!(prose, rising_least, least);
    }
    if cells.iter().any(|cell| marks[cell].iter().last() != after[cell].iter().last()) {
        let most = Arg::from_iter(line.iter().rev().filter_map(|&cell| after[cell].iter().last()));
        say!(prose, rising_most, most);
    }
}
