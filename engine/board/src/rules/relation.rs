//! The few shapes that every clue lowers to.

use super::automaton::Automaton;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Houses, MAX_SIZE};

/// Something that the digits of some cells must satisfy.
#[derive(Clone, Debug)]
pub enum Relation {
    /// The cell holds one of these digits.
    Digits { cell: Cell, allowed: DigitSet },
    /// While `cells[i]` holds a digit, the other cell holds one of `partners[i][digit.index()]`.
    Pair { cells: [Cell; 2], partners: [[DigitSet; MAX_SIZE]; 2] },
    /// The digits of distinct cells, each times its weight, make the total. No weight is 0.
    Sum { terms: Vec<(Cell, i32)>, total: i32 },
    /// The cells hold the digits of one of these sets, each once.
    Combination { cells: Vec<Cell>, sets: Vec<DigitSet> },
    /// The cells' digits spell a path through it.
    Automaton(Automaton),
}

impl Relation {
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Digits { cell, .. } => CellSet::of(*cell),
            Self::Pair { cells, .. } => cells.iter().copied().collect(),
            Self::Sum { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Combination { cells, .. } | Self::Automaton(Automaton { cells, .. }) => {
                cells.iter().copied().collect()
            }
        }
    }

    /// Whether it holds when each of its cells has the digit given.
    pub fn holds(&self, digit_of: impl Fn(Cell) -> Digit) -> bool {
        self.may_hold(|cell| DigitSet::of(digit_of(cell)))
    }

    /// The cells of a pair or a sum that do not see each other, and that it keeps from being equal.
    pub fn unequal_pairs(&self, houses: &Houses) -> Vec<[Cell; 2]> {
        const MOST_TERMS: usize = 12;
        let (cells, digits) = (self.cells(), houses.digits());
        let is_read =
            matches!(self, Self::Pair { .. } | Self::Sum { .. }) && cells.len() <= MOST_TERMS;
        let from =
            |a| (cells - houses.peers(a)).iter().filter(move |&b| b > a).map(move |b| [a, b]);
        let may_share = |pair: [Cell; 2], digit| {
            self.may_hold(|cell| if pair.contains(&cell) { DigitSet::of(digit) } else { digits })
        };
        let pairs = cells.iter().filter(|_| is_read).flat_map(from);
        pairs.filter(|&pair| !digits.iter().any(|digit| may_share(pair, digit))).collect()
    }

    /// False only if it fails whichever of their options the cells take; exact for one option each.
    pub fn may_hold(&self, options: impl Fn(Cell) -> DigitSet) -> bool {
        match self {
            Self::Digits { cell, allowed } => allowed.meets(options(*cell)),
            Self::Pair { cells: [a, b], partners } => {
                options(*a).iter().any(|digit| partners[0][digit.index()].meets(options(*b)))
            }
            Self::Sum { terms, total } => {
                let shares = |&(cell, weight): &(Cell, i32)| {
                    options(cell).iter().map(move |digit| weight * i32::from(digit.value()))
                };
                let least: Option<i32> = terms.iter().map(|term| shares(term).min()).sum();
                let most: Option<i32> = terms.iter().map(|term| shares(term).max()).sum();
                least <= Some(*total) && Some(*total) <= most
            }
            Self::Combination { cells, sets } => {
                let offered = cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | options(cell));
                let fits = |set: &DigitSet| cells.iter().all(|&cell| options(cell).meets(*set));
                sets.iter().any(|set| set.is_subset(offered) && fits(set))
            }
            Self::Automaton(automaton) => automaton.supports(options).is_some(),
        }
    }
}
