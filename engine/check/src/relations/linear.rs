//! What relations say of weighted sums of cells, and the totals that a step's truths add up to.

use std::collections::BTreeMap;

use crate::board::AuditBoard;
use crate::grid::{Cell, Digit};
use crate::part::Part;
use crate::rules::Relation;

/// A total of more open cells than this is left to the weighing.
const MOST_CELLS: usize = 4;
const MOST_READINGS: usize = 2_048;

/// Weighted cells, with the least and the most that they make.
#[derive(Clone)]
pub(super) struct Span {
    pub terms: Vec<(Cell, i32)>,
    pub ends: [i32; 2],
}

pub(super) fn value(digit: Digit) -> i32 {
    digit.value().into()
}

impl Span {
    /// A sum's one, or those of a pair's difference and total.
    pub fn of(relation: &Relation, board: &AuditBoard<'_>) -> Vec<Self> {
        match relation {
            Relation::Sum { terms, total } => {
                vec![Self { terms: terms.clone(), ends: [*total; 2] }]
            }
            &Relation::Pair { cells: [a, b], ref partners } => {
                let span = |second: i32| {
                    let made = board.of(a).iter().flat_map(|one| {
                        let others = (partners[0][one.index()] & board.of(b)).iter();
                        let others =
                            others.filter(move |&it| it != one || !board.houses.sees(a, b));
                        others.map(move |other| value(one) + second * value(other))
                    });
                    let ends = [made.clone().min()?, made.max()?];
                    Some(Self { terms: vec![(a, 1), (b, second)], ends })
                };
                [-1, 1].into_iter().filter_map(span).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The exact ones of a whole house or a clue that have an open cell.
    pub fn equations(part: &Part<'_>, board: &AuditBoard<'_>) -> Vec<Self> {
        let relations = part.constraints.iter().flat_map(|(_, it)| &it.relations);
        let mut spans = Vec::from_iter(relations.flat_map(|relation| Self::of(relation, board)));
        spans.extend(part.is_whole().then(|| Self {
            terms: part.cells.iter().map(|cell| (cell, 1)).collect(),
            ends: [board.houses.digits().iter().map(value).sum(); 2],
        }));
        let is_open = |term: &(Cell, i32)| !board.filled.contains(term.0);
        spans.retain(|span| span.ends[0] == span.ends[1] && span.terms.iter().any(is_open));
        spans
    }
}

/// A weight for each cell, and their total.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation(BTreeMap<Cell, i32>, i32);

impl Equation {
    pub fn add(&mut self, sign: i32, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        terms
            .into_iter()
            .for_each(|(cell, weight)| *self.0.entry(cell).or_default() += sign * weight);
        self.0.retain(|_, weight| *weight != 0);
        self.1 += sign * total;
    }

    fn add_span(&mut self, sign: i32, span: &Span) {
        self.add(sign, span.terms.iter().copied(), span.ends[0]);
    }

    pub fn if_within(&self, most: usize, board: &AuditBoard<'_>) -> Option<Self> {
        let open = self.0.keys().filter(|&&cell| !board.filled.contains(cell)).count();
        (open <= most).then(|| self.clone())
    }

    pub fn into_relation(self) -> Relation {
        Relation::Sum { terms: self.0.into_iter().collect(), total: self.1 }
    }

    /// The small totals that come of adding the first few truths and taking away the rest, with one
    /// sum of each clue.
    pub fn of_list(parts: &[Part<'_>], board: &AuditBoard<'_>) -> Vec<Self> {
        let (mut lists, mut readings) = (Vec::new(), 1);
        for part in parts {
            let spans = Span::equations(part, board);
            readings *= spans.len();
            if !(1..=MOST_READINGS).contains(&readings) {
                return Vec::new();
            }
            lists.push(spans);
        }
        let mut found = Vec::new();
        for mut reading in 0..if parts.len() > 1 { readings } else { 0 } {
            let choose = |spans: &Vec<Span>| {
                let at = reading % spans.len();
                reading /= spans.len();
                spans[at].clone()
            };
            let (spans, mut equation) = (Vec::from_iter(lists.iter().map(choose)), Self::default());
            spans.iter().for_each(|span| equation.add_span(-1, span));
            for span in &spans {
                equation.add_span(2, span);
                found.extend(equation.if_within(MOST_CELLS, board));
            }
        }
        found
    }
}
