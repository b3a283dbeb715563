//! What a relation between two cells says, read off its table.

use crate::grid::{Cell, Digit, DigitSet};
use crate::rules::{Constraint, Model, Relation};

/// A table that has a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bond {
    /// The first cell is the lower, or the higher.
    Order {
        is_rising: bool,
        is_strict: bool,
    },
    Apart(u8),
    Differ(u8),
    Ratio(u8),
    Total(u8),
}

impl Bond {
    pub fn of(relation: &Relation, all: DigitSet) -> Option<Self> {
        let partners = match relation {
            Relation::Pair { partners, .. } => &partners[0],
            Relation::Sum { terms, total } if matches!(terms[..], [(_, 1), (_, 1)]) => {
                return u8::try_from(*total).ok().map(Self::Total);
            }
            _ => return None,
        };
        let orders = [(true, true), (true, false), (false, true), (false, false)];
        let orders = orders.map(|(is_rising, is_strict)| Self::Order { is_rising, is_strict });
        let numbered = all.iter().map(Digit::value);
        let numbered = numbered.flat_map(|n| [Self::Differ(n), Self::Apart(n), Self::Ratio(n)]);
        let is_table =
            |bond: &Self| all.iter().all(|it| bond.partners(it, all) == partners[it.index()]);
        orders.into_iter().chain(numbered).find(is_table)
    }

    /// The one that all of a clue's relations have.
    pub fn throughout(clue: &Constraint, all: DigitSet) -> Option<Self> {
        let mut bonds = clue.relations.iter().map(|relation| Self::of(relation, all));
        bonds.next()?.filter(|&first| bonds.all(|other| other == Some(first)))
    }

    fn partners(self, digit: Digit, all: DigitSet) -> DigitSet {
        let a = digit.value();
        let allows = |b: u8| match self {
            Self::Order { is_strict, .. } if a == b => !is_strict,
            Self::Order { is_rising, .. } => (a < b) == is_rising,
            Self::Apart(gap) => a.abs_diff(b) >= gap,
            Self::Differ(gap) => a.abs_diff(b) == gap,
            Self::Ratio(ratio) => a.min(b).checked_mul(ratio) == Some(a.max(b)),
            Self::Total(total) => a + b == total,
        };
        all.iter().filter(|other| allows(other.value())).collect()
    }
}

pub(crate) fn is_pairs(clue: &Constraint) -> bool {
    clue.relations.iter().all(|relation| matches!(relation, Relation::Pair { .. }))
}

/// The digits that no cell of a clue can hold, whatever else is on the board, since they have no
/// partner: a 5 on a whisper line.
pub(crate) fn barred(clue: &Constraint, model: &Model) -> DigitSet {
    let all = model.geometry().digits();
    let lonely = |[a, b]: [Cell; 2], partners: &dyn Fn(Digit) -> DigitSet| -> DigitSet {
        let own = |it| if model.houses().sees(a, b) { DigitSet::of(it) } else { DigitSet::EMPTY };
        all.iter().filter(|&digit| partners(digit).is_subset(own(digit))).collect()
    };
    let mut barred = all;
    for relation in &clue.relations {
        barred &= match relation {
            Relation::Digits { allowed, .. } => all - *allowed,
            Relation::Pair { cells, partners: [one, other] } => {
                lonely(*cells, &|digit| one[digit.index()] | other[digit.index()])
            }
            Relation::Sum { terms, .. } => match Bond::of(relation, all) {
                Some(bond) => lonely([terms[0].0, terms[1].0], &|it| bond.partners(it, all)),
                None => DigitSet::EMPTY,
            },
            Relation::Combination { .. } | Relation::Automaton(_) => DigitSet::EMPTY,
        };
        if barred.is_empty() {
            break;
        }
    }
    barred
}
