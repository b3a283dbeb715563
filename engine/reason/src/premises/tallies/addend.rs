//! What can be added up: a house, a sum among the clues, or the bounds on two linked cells.

use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::premises::marks::{Marks, value};
use crate::premises::totals::house_total;
use crate::premises::unit::Unit;
use crate::rules::{Citation, Constraint, Model, Relation};
use crate::step::Truth;

/// A search looks at every addend for every move, so the bounds past this many are left out.
const MOST_ADDENDS: usize = 320;

/// Constraints and their relations are given by their places.
#[derive(Clone, Copy)]
pub(crate) enum Basis {
    Unit(Unit),
    /// A sum, or a pair of equal cells.
    Equation {
        constraint: usize,
        relation: usize,
    },
    /// The first cell of a pair, plus `second` times the other.
    Bound {
        constraint: usize,
        relation: usize,
        second: i32,
    },
}

#[derive(Clone)]
pub(crate) struct Addend {
    pub basis: Basis,
    /// The open cells, with their weights and without.
    pub terms: Vec<(Cell, i32)>,
    pub cells: CellSet,
    /// What the filled cells make.
    pub placed: i32,
    caps: [Option<i32>; 2],
}

fn are_equal(partners: &[DigitSet], model: &Model) -> bool {
    model.geometry().digits().iter().all(|digit| partners[digit.index()] == DigitSet::of(digit))
}

impl Addend {
    /// `None` if it has nothing left to say.
    pub fn of(basis: Basis, model: &Model, marks: &Marks) -> Option<Self> {
        let relation_at =
            |constraint: usize, at: usize| &model.constraints()[constraint].relations[at];
        let (mut terms, total): (Vec<_>, _) = match basis {
            Basis::Unit(unit) => (unit.cells.iter().map(|c| (c, 1)).collect(), house_total(model)),
            Basis::Equation { constraint, relation } => match relation_at(constraint, relation) {
                Relation::Sum { terms, total } => (terms.clone(), *total),
                Relation::Pair { cells: [a, b], partners } if are_equal(&partners[0], model) => {
                    (vec![(*a, 1), (*b, -1)], 0)
                }
                _ => return None,
            },
            Basis::Bound { constraint, relation, second } => {
                return Self::bound(basis, relation_at(constraint, relation), second, model, marks);
            }
        };
        let filled = terms.extract_if(.., |term| !marks.open.contains(term.0));
        let placed = filled.map(|(c, weight)| weight * marks.filled_total(CellSet::of(c))).sum();
        let (cells, caps) =
            (terms.iter().map(|term| term.0).collect(), [total - placed, placed - total]);
        (!terms.is_empty()).then(|| Self { basis, terms, cells, placed, caps: caps.map(Some) })
    }

    fn bound(
        basis: Basis,
        relation: &Relation,
        second: i32,
        model: &Model,
        marks: &Marks,
    ) -> Option<Self> {
        let Relation::Pair { cells: [a, b], partners } = relation else { return None };
        let (cells, must_differ) = (relation.cells(), model.houses().sees(*a, *b));
        if !cells.is_subset(marks.open) || are_equal(&partners[0], model) {
            return None;
        }
        let most = |sign: i32, allowed: &dyn Fn(Digit) -> DigitSet| {
            let with = |one: Digit| {
                let others = (marks[*b] & allowed(one)).iter();
                let others = others.filter(move |&other| !must_differ || other != one);
                others.map(move |other| sign * (value(one) + second * value(other)))
            };
            marks[*a].iter().flat_map(with).max()
        };
        let caps = [1, -1].map(|sign| {
            let cap = most(sign, &|one| partners[0][one.index()]);
            cap.filter(|_| cap < most(sign, &|_| marks[*b]))
        });
        let terms = vec![(*a, 1), (*b, second)];
        (caps != [None; 2]).then_some(Self { basis, terms, cells, placed: 0, caps })
    }

    fn of_clues(model: &Model) -> impl Iterator<Item = (usize, usize)> {
        let clues = model.constraints().iter().enumerate();
        let drawn = clues.filter(|(_, clue)| matches!(clue.citation, Citation::Clue { .. }));
        drawn.flat_map(|(at, clue)| (0..clue.relations.len()).map(move |relation| (at, relation)))
    }

    pub fn equations(model: &Model, marks: &Marks) -> impl Iterator<Item = Self> {
        Self::of_clues(model).filter_map(|(constraint, relation)| {
            Self::of(Basis::Equation { constraint, relation }, model, marks)
        })
    }

    /// The houses and then the equations. They change only when a cell is filled.
    pub fn exact(model: &Model, marks: &Marks) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for unit in Unit::full(model) {
            if all.iter().filter_map(Self::unit).all(|old| old.cells != unit.cells) {
                all.extend(Self::of(Basis::Unit(unit), model, marks));
            }
        }
        all.extend(Self::equations(model, marks).take(MOST_ADDENDS));
        all
    }

    /// Adds the bounds on pairs to those.
    pub fn add_bounds(all: &mut Vec<Self>, model: &Model, marks: &Marks) {
        let bases = Self::of_clues(model).flat_map(|(constraint, relation)| {
            [-1, 1].map(|second| Basis::Bound { constraint, relation, second })
        });
        let room = MOST_ADDENDS.saturating_sub(all.len());
        all.extend(bases.filter_map(|basis| Self::of(basis, model, marks)).take(room));
    }

    /// The most that its terms make, times `sign`; `None` if its cells could make no more anyway.
    #[inline]
    pub fn cap(&self, sign: i32) -> Option<i32> {
        self.caps[usize::from(sign < 0)]
    }

    #[inline]
    pub fn is_equation(&self) -> bool {
        !matches!(self.basis, Basis::Bound { .. })
    }

    #[inline]
    pub fn unit(&self) -> Option<Unit> {
        if let Basis::Unit(unit) = self.basis { Some(unit) } else { None }
    }

    /// The place of its constraint, unless it is a house.
    pub fn constraint(&self) -> Option<usize> {
        match self.basis {
            Basis::Unit(_) => None,
            Basis::Equation { constraint, .. } | Basis::Bound { constraint, .. } => {
                Some(constraint)
            }
        }
    }

    pub fn clue<'a>(&self, model: &'a Model) -> Option<&'a Constraint> {
        self.constraint().map(|at| &model.constraints()[at])
    }

    pub fn truth(&self, model: &Model) -> Truth {
        match self.basis {
            Basis::Unit(unit) => unit.truth(None),
            Basis::Equation { constraint, .. } | Basis::Bound { constraint, .. } => {
                Truth::citing(model.constraints()[constraint].citation)
            }
        }
    }

    /// Its two open cells, if it says that they are equal.
    pub fn twins(&self) -> Option<[Cell; 2]> {
        let [(a, one), (b, other)] = self.terms[..] else { return None };
        (one == -other && self.caps == [Some(0); 2]).then_some([a, b])
    }
}
