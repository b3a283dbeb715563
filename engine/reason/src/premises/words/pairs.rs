//! Why a clue made of pairs rules a digit out: the cells from which that spreads along it.

use super::teller::{PremiseTeller, Remark, classes};
use crate::grid::{Cell, CellSet, Digit, DigitSet, MAX_CELLS};
use crate::premises::bond::Bond;
use crate::premises::fitter::Revision;
use crate::premises::marks::Marks;
use crate::prose::{Arg, Message, message, options};
use crate::rules::{Constraint, Relation};

/// Which of a cell's digits bear on its partner.
#[derive(Clone, Copy, PartialEq)]
enum Bearing {
    Least,
    Most,
    These(DigitSet),
}

/// What the reader needs of a run of revisions.
#[derive(Default)]
struct Spread {
    /// Digits that go with none.
    lonely: DigitSet,
    /// The cells whose own candidates start it, and those that it passes through unconcluded.
    seeds: Vec<(Cell, Bearing)>,
    middles: Vec<(Cell, DigitSet)>,
}

impl PremiseTeller<'_> {
    /// Why each of `cells` loses what it does; or why the clue fails, if it does.
    pub(super) fn narrow_pairs(
        &mut self,
        clue: &Constraint,
        marks: &Marks,
        cells: CellSet,
    ) -> Vec<Remark> {
        let mut revisions = Vec::new();
        self.fitter.narrow_all(&clue.relations, &mut marks.clone(), &mut |it| revisions.push(it));
        let emptied = revisions.iter().position(|made| made.leaves.is_empty());
        revisions.truncate(emptied.map_or(usize::MAX, |at| at + 1));
        let last = emptied.map(|at| revisions[at]);
        let cells = last.map_or(cells, |last| CellSet::of(last.to));
        let Spread { lonely, seeds, middles } = self.spread(clue, marks, &revisions, cells);
        let mut sentences = Vec::new();
        if !lonely.is_empty() {
            sentences.push(message!(pair_lonely, lonely));
        }
        if !seeds.is_empty() {
            sentences.push(message!(options_listed, options = self.bearings(&seeds, marks)));
        }
        if !middles.is_empty() {
            let middles = middles.iter().map(|&(cell, digits)| options(cell, digits, self.all()));
            sentences.push(message!(options_follow, options = Arg::from_iter(middles)));
        }
        sentences.extend(last.map(|Revision { to, takes, .. }| match takes == marks[to] {
            true if takes != self.all() => message!(but, fact = options(to, takes, self.all())),
            _ => message!(pair_leaves_nothing, to),
        }));
        sentences.into_iter().map(|sentence| self.note(sentence)).collect()
    }

    /// Goes back from `cells` through the revisions that they depend on.
    fn spread(
        &self,
        clue: &Constraint,
        marks: &Marks,
        made: &[Revision],
        cells: CellSet,
    ) -> Spread {
        let (mut spread, mut needed) = (Spread::default(), [DigitSet::EMPTY; MAX_CELLS]);
        cells.iter().for_each(|cell| needed[cell.index()] = marks[cell]);
        for &Revision { from, offers, to, takes, .. } in made.iter().rev() {
            let (mut partners, mut bearing) = (DigitSet::EMPTY, Bearing::These(marks[from]));
            for relation in &clue.relations {
                let Relation::Pair { cells: pair, partners: tables } = relation else { continue };
                let Some(side) = [[to, from], [from, to]].iter().position(|it| it == pair) else {
                    continue;
                };
                let is_ordered = Bond::of(relation, self.all()).and_then(|bond| match bond {
                    Bond::Order { is_rising, .. } => Some(is_rising == (side == 1)),
                    _ => None,
                });
                for digit in takes & needed[to.index()] {
                    let own = tables[side][digit.index()];
                    partners |= own;
                    if own.is_empty() && is_ordered.is_none() {
                        spread.lonely.insert(digit);
                    } else if let Some(is_lower) = is_ordered {
                        bearing = if is_lower { Bearing::Least } else { Bearing::Most };
                    }
                }
            }
            let earlier = (marks[from] - offers) & partners;
            needed[from.index()] |= earlier;
            if !earlier.is_empty() {
                let is_new = !cells.contains(from) && spread.middles.iter().all(|it| it.0 != from);
                spread.middles.extend(is_new.then_some((from, offers)));
            } else if !partners.is_empty() || !matches!(bearing, Bearing::These(_)) {
                spread.seeds.retain(|&seed| seed != (from, bearing));
                spread.seeds.push((from, bearing));
            }
        }
        // A cell's own bound says nothing once the clue has moved it.
        let is_moved = |cell: Cell, end: Option<Digit>| {
            let moves =
                |it: &Revision| it.to == cell && end.is_some_and(|end| it.takes.contains(end));
            let is_told = cells.contains(cell) || spread.middles.iter().any(|it| it.0 == cell);
            is_told && made.iter().any(moves)
        };
        spread.seeds.retain(|&(cell, bearing)| match bearing {
            Bearing::Least => !is_moved(cell, marks[cell].first()),
            Bearing::Most => !is_moved(cell, marks[cell].iter().last()),
            Bearing::These(_) => true,
        });
        spread.seeds.reverse();
        spread.middles.reverse();
        spread
    }

    /// "r1c1 is 3", "r1c2 and r1c3 are at least 4".
    fn bearings(&self, seeds: &[(Cell, Bearing)], marks: &Marks) -> Vec<Message> {
        let said = |(cell, bearing): (Cell, Bearing)| match bearing {
            _ if marks[cell].len() == 1 => (Bearing::These(marks[cell]), None),
            Bearing::Least => (bearing, marks[cell].first()),
            Bearing::Most => (bearing, marks[cell].iter().last()),
            Bearing::These(_) => (bearing, None),
        };
        let clause = |((bearing, end), seeds): (_, Vec<(Cell, Bearing)>)| {
            let cells: CellSet = seeds.iter().map(|seed| seed.0).collect();
            match bearing {
                Bearing::Least => message!(cells_at_least, cells, low = end),
                Bearing::Most => message!(cells_at_most, cells, high = end),
                Bearing::These(digits) => options(cells, digits, self.all()),
            }
        };
        classes(seeds.iter().copied(), said).into_iter().map(clause).collect()
    }
}
