//! What some cells can total, and which digits they can still hold between them.

use serde::Serialize;

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::position::Position;
use crate::rules::{Model, Relation};

/// More than anyone reads.
const MOST_SETS: usize = 200;
/// Digits tried, in some tens of milliseconds.
const MOST_WORK: u32 = 200_000;

/// What is left for some cells, by their own candidates and the clues that touch them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Combinations {
    /// The cells that it speaks of.
    pub cells: Vec<Cell>,
    /// They total at least this.
    pub least: i32,
    /// They total at most this.
    pub most: i32,
    /// Each way to fill them, as its digits in rising order. Absent if they are too many to list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sets: Option<Vec<Vec<Digit>>>,
}

/// The combinations of several cells. One cell stands for its cage, and with none has no answer.
pub fn combinations(position: &Position, chosen: CellSet) -> Option<Combinations> {
    let cells = if chosen.len() > 1 { chosen } else { cage_of(position.model(), chosen.first()?)? };
    let [mut least, mut most] = bounds(position, cells);
    let sets = match cells.len() <= position.houses().size() {
        _ if least > most => Some(Vec::new()),
        true => Search::sets(position, cells, [least, most]),
        false => None,
    };
    let totals = || sets.iter().flatten().map(|set| total(set.iter().copied()));
    (least, most) = (totals().min().unwrap_or(least), totals().max().unwrap_or(most));
    Some(Combinations { cells: cells.iter().collect(), least, most, sets })
}

fn total(digits: impl Iterator<Item = Digit>) -> i32 {
    digits.map(|digit| i32::from(digit.value())).sum()
}

fn relations(model: &Model) -> impl Iterator<Item = &Relation> {
    model.constraints().iter().flat_map(|constraint| &constraint.relations)
}

/// The cells whose total a clue gives, with that total.
fn totalled(model: &Model) -> impl Iterator<Item = (CellSet, i32)> {
    relations(model).filter_map(|relation| match relation {
        Relation::Sum { terms, total } if terms.iter().all(|term| term.1 == 1) => {
            Some((relation.cells(), *total))
        }
        _ => None,
    })
}

/// The first small group that holds `cell`, or else the first sum.
fn cage_of(model: &Model, cell: Cell) -> Option<CellSet> {
    let is_cage = |&cells: &CellSet| {
        cells.len() < model.houses().size() || totalled(model).any(|sum| sum.0 == cells)
    };
    let groups = model.groups().iter().map(|group| group.cells).filter(is_cage);
    groups.chain(totalled(model).map(|sum| sum.0)).find(|cells| cells.contains(cell))
}

/// Splits cells into sets within which all see each other.
fn cliques(position: &Position, cells: CellSet) -> Vec<CellSet> {
    let mut cliques = Vec::<CellSet>::new();
    for cell in cells {
        match cliques.iter_mut().find(|clique| clique.is_subset(position.houses().peers(cell))) {
            Some(clique) => clique.insert(cell),
            None => cliques.push(CellSet::of(cell)),
        }
    }
    cliques
}

/// The least and the most. Clues and houses overlap, so each kind has its turn at being counted first.
fn bounds(position: &Position, cells: CellSet) -> [i32; 2] {
    let board = position.houses();
    let whole = total(board.digits().iter());
    let houses = Vec::from_iter(board.houses().iter().map(|&it| (board.cells_of(it), whole)));
    let sums = Vec::from_iter(totalled(position.model()));
    let [one, other] = [[&sums, &houses], [&houses, &sums]].map(|known| {
        let (mut rest, mut fixed) = (cells, 0);
        for &(part, total) in known.into_iter().flatten() {
            if part.is_subset(rest) {
                (rest, fixed) = (rest - part, fixed + total);
            }
        }
        loose_bounds(position, rest).map(|bound| bound + fixed)
    });
    [one[0].max(other[0]), one[1].min(other[1])]
}

/// The same from candidates alone.
fn loose_bounds(position: &Position, cells: CellSet) -> [i32; 2] {
    let mut bounds = [total(cells.iter().filter_map(|cell| position.value(cell))); 2];
    for clique in cliques(position, cells & position.empty_cells()) {
        let each = || clique.iter().map(|cell| position.candidates(cell).iter());
        let offered: DigitSet = each().flatten().collect();
        let spare = offered.len().saturating_sub(clique.len());
        let (lowest, highest) = (offered.iter().take(clique.len()), offered.iter().skip(spare));
        bounds[0] += total(lowest).max(total(each().filter_map(Iterator::min)));
        bounds[1] += total(highest).min(total(each().filter_map(Iterator::max)));
    }
    bounds
}

/// Each cell's options. A line is made of pairs, so those of the clues that touch `cells` are
/// followed to their ends.
fn options_around(position: &Position, cells: CellSet) -> Vec<DigitSet> {
    let mut options =
        Vec::from_iter(position.houses().cells().iter().map(|it| position.options(it)));
    let touching = || position.model().constraints().iter().filter(|clue| clue.cells.meets(cells));
    let mut before = Vec::new();
    while before != options {
        before.clone_from(&options);
        for relation in touching().flat_map(|clue| &clue.relations) {
            let Relation::Pair { cells: pair, partners } = relation else { continue };
            for side in [0, 1] {
                let own = options[pair[side].index()].iter();
                let offered: DigitSet = own.flat_map(|it| partners[side][it.index()]).collect();
                let other = &mut options[pair[1 - side].index()];
                *other &= offered;
            }
        }
    }
    options
}

/// Goes through the sets of digits, and tries to lay each out in the cells. Its methods give `None`
/// once there is too much to do.
struct Search<'a> {
    position: &'a Position,
    /// The cells, those with the fewest options first, each with the relations that touch it.
    order: &'a [(Cell, Vec<&'a Relation>)],
    totals: [i32; 2],
    /// For each digit, how often the cells could hold it.
    room: Vec<usize>,
    options: Vec<DigitSet>,
    found: Vec<Vec<Digit>>,
    work: u32,
}

impl Search<'_> {
    fn sets(position: &Position, cells: CellSet, totals: [i32; 2]) -> Option<Vec<Vec<Digit>>> {
        let (model, board) = (position.model(), position.houses());
        let touching = |cell| relations(model).filter(|it| it.cells().contains(cell)).collect();
        let mut order = Vec::from_iter(cells.iter().map(|cell| (cell, touching(cell))));
        order.sort_by_key(|&(cell, _)| position.options(cell).len());
        let able =
            |digit| cells.iter().filter(|&it| position.options(it).contains(digit)).collect();
        let room = board.digits().iter().map(|it| cliques(position, able(it)).len()).collect();
        let options = options_around(position, cells);
        let (order, found) = (&order[..], Vec::new());
        let mut search = Search { position, order, totals, room, options, found, work: MOST_WORK };
        search.extend(&mut Vec::new())?;
        Some(search.found)
    }

    /// Finds the sets that begin with `set`.
    fn extend(&mut self, set: &mut Vec<Digit>) -> Option<()> {
        self.work = self.work.checked_sub(1)?;
        let (missing, sum) = ((self.order.len() - set.len()) as i32, total(set.iter().copied()));
        let from = set.last().map_or(0, |digit| digit.index());
        let [least, most] = [from + 1, self.room.len()].map(|each| sum + missing * each as i32);
        if least > self.totals[1] || most < self.totals[0] {
            return Some(());
        }
        if missing == 0 {
            if self.fits(0, set)? {
                self.found.push(set.clone());
            }
            return (self.found.len() <= MOST_SETS).then_some(());
        }
        for digit in (from..self.room.len()).map(Digit::from_index) {
            if set.iter().filter(|&&other| other == digit).count() < self.room[digit.index()] {
                set.push(digit);
                self.extend(set)?;
                set.pop();
            }
        }
        Some(())
    }

    /// Whether the cells from the one at `at` can take `digits`, which are in order.
    fn fits(&mut self, at: usize, digits: &[Digit]) -> Option<bool> {
        let Some((cell, relations)) = self.order.get(at) else { return Some(true) };
        let earlier = self.order[..at].iter().map(|it| it.0);
        let seen = earlier.filter(|&other| self.position.houses().sees(*cell, other));
        let taken: DigitSet = seen.flat_map(|other| self.options[other.index()]).collect();
        let (own, mut does_fit) = (self.options[cell.index()], false);
        for digit in own - taken {
            let Ok(used) = digits.binary_search(&digit) else { continue };
            self.work = self.work.checked_sub(1)?;
            self.options[cell.index()] = DigitSet::of(digit);
            does_fit = relations.iter().all(|it| it.may_hold(|cell| self.options[cell.index()]))
                && self.fits(at + 1, &[&digits[..used], &digits[used + 1..]].concat())?;
            if does_fit {
                break;
            }
        }
        self.options[cell.index()] = own;
        Some(does_fit)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::grid::Grid;
    use crate::random::Random;
    use crate::rules::samples::{SIX, along, cells, model, true_and_false};

    /// What is said of some cells of a 9x9 that begins with `digits`.
    fn said(rules: &Value, digits: &str, chosen: &[usize]) -> Option<String> {
        let (model, grid) = (model(9, rules.clone()).unwrap(), format!("{digits:.<81}"));
        let position = Position::under(&model, &grid.parse().unwrap(), &[], &[]).unwrap();
        let found = combinations(&position, chosen.iter().map(|&at| Cell::new(at)).collect())?;
        let spelt =
            |set: &Vec<Digit>| String::from_iter(set.iter().map(|it| it.value().to_string()));
        let sets = found.sets.map(|sets| Vec::from_iter(sets.iter().map(spelt)).join(" "));
        Some(format!("{}-{}: {}", found.least, found.most, sets.as_deref().unwrap_or("many")))
    }

    #[test]
    fn a_cell_stands_for_its_cage_and_digits_narrow_it() {
        let cage = json!({ "killercage": [{ "cells": cells("11 12 13"), "value": "10" }] });
        assert_eq!(said(&cage, "", &[1]).unwrap(), "10-10: 127 136 145 235");
        assert_eq!(said(&cage, "3..6", &[1]).unwrap(), "10-10: 235");
        assert_eq!(said(&cage, "9", &[1]).unwrap(), "10-10: ");
        assert_eq!(said(&cage, "", &[3]), None);
    }

    #[test]
    fn a_selection_obeys_its_clues_and_repeats_only_where_it_may() {
        let thermometer = along("thermometer", "11 12 13 14 15 16 17 18");
        assert_eq!(said(&thermometer, "", &[0, 1]).unwrap(), "3-5: 12 13 23");
        let diagonal =
            json!({ "littlekillersum": [{ "cell": "R0C5", "direction": "DL", "value": "7" }] });
        assert_eq!(said(&diagonal, "", &[3]).unwrap(), "7-7: 1114 1123 1222");
    }

    #[test]
    fn a_large_selection_adds_up_its_houses_cages_and_digits() {
        let cage = json!({ "killercage": [{ "cells": cells("22 23"), "value": "7" }] });
        let column = Vec::from_iter((0..81).step_by(9));
        let with = |more: &[usize]| said(&cage, ".9", &[&column, more].concat()).unwrap();
        assert_eq!(with(&[1, 10, 11]), "61-61: many");
        assert_eq!(with(&[79, 80]), "48-62: many");
    }

    #[test]
    fn no_kind_of_clue_loses_the_solution() {
        let (solution, random): (Grid, _) = (SIX.parse().unwrap(), &mut Random::new(0, 0));
        for [holds, _] in true_and_false() {
            let (kept, mut part) = (model(6, holds.clone()).unwrap(), solution.clone());
            for count in 2..12 {
                (0..6).for_each(|_| part.set(Cell::new(random.below(36)), None));
                let chosen: CellSet = (0..count).map(|_| Cell::new(random.below(18))).collect();
                let position = Position::under(&kept, &part, &[], &[]).unwrap();
                let Some(found) = combinations(&position, chosen) else { continue };
                let mut set = Vec::from_iter(found.cells.iter().filter_map(|&it| solution.get(it)));
                set.sort();
                assert!(
                    (found.least..=found.most).contains(&total(set.iter().copied())),
                    "{holds}"
                );
                assert!(found.sets.is_none_or(|sets| sets.contains(&set)), "{holds}");
            }
        }
    }
}
