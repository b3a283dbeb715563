//! What is known of which cells hold the same digit, and why.

use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::premises::{Addend, Basis, Marks, Unit};
use crate::rules::Model;
use crate::step::Truth;

/// Facts by their numbers, in rising order, with all that each of them rests on.
pub(super) type Support = Vec<u16>;

pub(super) fn joined(one: &[u16], other: &[u16]) -> Support {
    let mut both = [one, other].concat();
    both.sort_unstable();
    both.dedup();
    both
}

/// Why two cells differ: each is, or is the twin of, one of two that are known to.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub cells: [Cell; 2],
    pub through: [Cell; 2],
}

#[derive(Clone)]
pub(super) enum Fact {
    /// A constraint, by its place, makes two cells twins or else makes them differ.
    Stated { constraint: usize, cells: [Cell; 2], are_twins: bool },
    /// In `unit`, the digit of `cell` has only these places. The other cells there differ from
    /// it, or share no candidate with it.
    Traced { cell: Cell, unit: Unit, places: CellSet, sights: Vec<Sight> },
    /// A cell differs from all the places of the digit last traced, and so from the cell that it is `of`.
    Apart { cell: Cell, of: Cell, sights: Vec<Sight> },
}

impl Fact {
    /// The cells that a clue makes equal.
    pub fn twins(model: &Model, marks: &Marks) -> Vec<Self> {
        let stated = |addend: Addend| {
            Some(Self::Stated {
                cells: addend.twins()?,
                constraint: addend.constraint()?,
                are_twins: true,
            })
        };
        Addend::equations(model, marks).filter_map(stated).collect()
    }

    /// The cells that do not see each other, and that a clue lets hold no digit twice.
    pub fn opposites(model: &Model, marks: &Marks) -> Vec<Self> {
        let (houses, mut found) = (model.houses(), Vec::new());
        for (constraint, clue) in model.constraints().iter().enumerate() {
            for relation in &clue.relations {
                let pairs = relation.unequal_pairs(houses).into_iter();
                let open = pairs.filter(|pair| pair.iter().all(|&cell| marks.open.contains(cell)));
                found.extend(open.map(|cells| Self::Stated {
                    constraint,
                    cells,
                    are_twins: false,
                }));
            }
        }
        found
    }

    /// Whether a clue says it on these marks too. A sum may make twins only once its other cells are filled.
    pub fn is_stated_on(&self, model: &Model, marks: &Marks) -> bool {
        let Self::Stated { constraint, cells, are_twins } = *self else { return false };
        let addend = |relation| Addend::of(Basis::Equation { constraint, relation }, model, marks);
        let mut addends = (0..model.constraints()[constraint].relations.len()).filter_map(addend);
        !are_twins || addends.any(|it| it.twins() == Some(cells))
    }

    /// The two cells that it makes twins.
    pub fn pair(&self) -> Option<[Cell; 2]> {
        match *self {
            Self::Stated { cells, are_twins, .. } => are_twins.then_some(cells),
            Self::Traced { cell, places, .. } => Some([cell, places.single()?]),
            Self::Apart { .. } => None,
        }
    }
}

/// What some facts leave each cell.
pub(super) fn narrowed<'a>(facts: impl Iterator<Item = &'a Fact> + Clone, marks: &Marks) -> Marks {
    let mut after = marks.clone();
    for fact in facts.clone() {
        if let &Fact::Traced { cell, places, .. } = fact {
            after[cell] &= marks.digits_in(places);
        }
    }
    while let Some([a, b]) =
        facts.clone().filter_map(Fact::pair).find(|&[a, b]| after[a] != after[b])
    {
        let shared: DigitSet = after[a] & after[b];
        (after[a], after[b]) = (shared, shared);
    }
    after
}

/// Facts in an order in which each rests only on earlier ones.
pub(super) struct Argument(pub Vec<Fact>);

impl Argument {
    pub fn technique(&self) -> Technique {
        let is_stated_twin = |fact: &&Fact| matches!(fact, Fact::Stated { are_twins: true, .. });
        match self.0.iter().filter(is_stated_twin).count() {
            twins @ 1.. if twins + 1 == self.0.len() => Technique::TwinCells,
            _ => Technique::CellColoring,
        }
    }

    pub fn truths(&self, model: &Model) -> Vec<Truth> {
        let (mut truths, mut filled) = (Vec::new(), CellSet::EMPTY);
        let mut leaned_on = CellSet::EMPTY;
        for fact in &self.0 {
            match *fact {
                Fact::Stated { constraint, .. } => {
                    let clue = &model.constraints()[constraint];
                    truths.push(Truth::citing(clue.citation));
                    filled |= clue.cells;
                }
                Fact::Traced { cell, unit, places, ref sights } => {
                    truths.push(unit.truth(None));
                    filled |= unit.cells;
                    // A new twin needs the cell to have a digit, and its candidates may be a reason.
                    if places.len() == 1 || places.len() + sights.len() < unit.cells.len() {
                        leaned_on.insert(cell);
                    }
                }
                Fact::Apart { .. } => {}
            }
        }
        truths.extend((leaned_on - filled).iter().map(Truth::cell));
        truths.sort_unstable();
        truths.dedup();
        truths
    }
}
