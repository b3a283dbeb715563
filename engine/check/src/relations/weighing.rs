//! Refuting by adding truths up, each with a weight.
//!
//! Let a cell hold fractions of its digits, which make 1. Every truth is then a limit on a weighted
//! sum of fractions, and so is each digit among cells that see each other. If no fractions keep all
//! the limits, a [`Simplex`] finds weights under which they add up to a contradiction. That is
//! then checked in whole numbers, so nothing rests on rounding.

use super::linear::{Span, value};
use super::simplex::{Outcome, Simplex};
use crate::board::AuditBoard;
use crate::grid::{Candidate, CellSet, Digit, Houses};

const MOST_CANDIDATES: usize = 1_500;
const MOST_CLIQUES: usize = 2_000;
/// How many broken limits are taken in at once.
const AT_ONCE: usize = 24;
const WEIGHT_SCALE: f64 = 16_777_216.0;

/// The candidates that hold, given by their places and each times a weight, make at most `most`.
struct Limit {
    terms: Vec<(usize, i32)>,
    most: i32,
}

/// Limits added up: the candidates that hold, each at its cost, make at most `most`.
struct Total {
    costs: Vec<i128>,
    most: i128,
}

#[derive(Clone)]
struct Progress {
    simplex: Simplex,
    /// The limit of each row that the simplex has; `None` for one that a board's digits make.
    rows: Vec<Option<usize>>,
}

pub(super) struct Weighing {
    /// Those of the open cells, cell by cell.
    candidates: Vec<Candidate>,
    /// By candidate, the first of its cell, whose fraction is what the others leave.
    firsts: Vec<usize>,
    limits: Vec<Limit>,
    /// With fractions that keep all the limits, once those are found.
    start: Option<Progress>,
    /// Those that refuted a board. One often serves for many.
    totals: Vec<Total>,
    work: u64,
}

/// Adds each largest set of cells that see each other, grown from `clique` with some of `open` and
/// none of `closed`: the method of Bron and Kerbosch.
fn add_cliques(
    houses: &Houses,
    clique: CellSet,
    mut open: CellSet,
    mut closed: CellSet,
    all: &mut Vec<CellSet>,
) {
    let pivot = (open | closed).iter().max_by_key(|&cell| (houses.peers(cell) & open).len());
    let Some(pivot) = pivot else { return all.push(clique) };
    for cell in open - houses.peers(pivot) {
        if all.len() < MOST_CLIQUES {
            add_cliques(
                houses,
                clique.with(cell),
                open & houses.peers(cell),
                closed & houses.peers(cell),
                all,
            );
        }
        open.remove(cell);
        closed.insert(cell);
    }
}

impl Weighing {
    /// Each of `cells` holds a digit, the `spans` hold, and the `needs` are met. `None` if that is
    /// too much to weigh.
    pub fn new(
        board: &AuditBoard<'_>,
        cells: CellSet,
        spans: &[Span],
        needs: &[(CellSet, Digit)],
    ) -> Option<Self> {
        let (open, houses) = (cells - board.filled, board.houses);
        let candidates = Vec::from_iter(open.iter().flat_map(|cell| board.of(cell).in_cell(cell)));
        if candidates.len() > MOST_CANDIDATES {
            return None;
        }
        let first_of = |cell| candidates.partition_point(|it| it.cell < cell);
        let of_cell = |cell| board.of(cell).iter().zip(first_of(cell)..);
        let of_digit = |cells: CellSet, digit, weight| {
            let places = board.places(cells & open, digit).iter().flat_map(of_cell);
            Vec::from_iter(places.filter(|it| it.0 == digit).map(|it| (it.1, weight)))
        };
        let mut limits = Vec::new();
        for (Span { terms, ends }, sign) in spans.iter().flat_map(|span| [(span, 1), (span, -1)]) {
            let mut limit = Limit { terms: Vec::new(), most: sign * ends[usize::from(sign > 0)] };
            for &(cell, weight) in terms {
                match board.filled.contains(cell) {
                    true => limit.most -= sign * weight * value(board.of(cell).first()?),
                    false => limit
                        .terms
                        .extend(of_cell(cell).map(|(it, at)| (at, sign * weight * value(it)))),
                }
            }
            limits.push(limit);
        }
        for &(places, digit) in needs {
            if board.places(places, digit).is_subset(open) {
                limits.push(Limit { terms: of_digit(places, digit, -1), most: -1 });
            }
        }
        let mut cliques = Vec::new();
        add_cliques(houses, CellSet::EMPTY, open, CellSet::EMPTY, &mut cliques);
        let once =
            cliques.iter().flat_map(|&it| houses.digits().iter().map(move |digit| (it, digit)));
        let once = once.map(|(clique, digit)| of_digit(clique, digit, 1)).filter(|it| it.len() > 1);
        limits.extend(once.map(|terms| Limit { terms, most: 1 }));
        // What the others leave the first is not below 0.
        limits.extend(
            open.iter()
                .filter_map(|cell| of_cell(cell).next())
                .map(|it| Limit { terms: vec![(it.1, -1)], most: 0 }),
        );
        let firsts = candidates.iter().map(|it| first_of(it.cell)).collect();
        Some(Self { candidates, firsts, limits, start: None, totals: Vec::new(), work: 0 })
    }

    /// Whether it shows that the truths fail on a board with fewer digits.
    pub fn refutes(&mut self, board: &AuditBoard<'_>, most_work: u64) -> bool {
        if self.totals.iter().any(|total| self.breaks(total, board)) {
            return true;
        }
        let mut progress = self.start.take().unwrap_or_else(|| {
            let mut first =
                Progress { simplex: Simplex::new(self.candidates.len()), rows: Vec::new() };
            self.solve(&mut first, most_work);
            first
        });
        self.start = Some(progress.clone());
        let gone = (0..self.candidates.len()).filter(|&at| !board.has(self.candidates[at]));
        self.take_in(
            &mut progress.simplex,
            &Limit { terms: gone.map(|at| (at, 1)).collect(), most: 0 },
        );
        progress.rows.push(None);
        let Some(weights) = self.solve(&mut progress, most_work) else { return false };
        let (mut costs, mut most) = (vec![0_i128; self.candidates.len()], 0);
        for (limit, weight) in progress.rows.iter().zip(weights) {
            let Some(limit) = limit.map(|at| &self.limits[at]) else { continue };
            let weight = i128::from((weight * WEIGHT_SCALE).clamp(0.0, 1e18) as i64);
            limit.terms.iter().for_each(|&(at, times)| costs[at] += weight * i128::from(times));
            most += weight * i128::from(limit.most);
        }
        let total = Total { costs, most };
        let is_broken = self.breaks(&total, board);
        self.totals.extend(is_broken.then_some(total));
        is_broken
    }

    /// Whether the cheapest digits of a board already cost too much.
    fn breaks(&self, Total { costs, most }: &Total, board: &AuditBoard<'_>) -> bool {
        let costs = Vec::from_iter(self.candidates.iter().zip(costs.iter().copied()));
        let least = costs.chunk_by(|a, b| a.0.cell == b.0.cell).map(|cell| {
            cell.iter().filter(|(candidate, _)| board.has(**candidate)).map(|it| it.1).min()
        });
        least.sum::<Option<i128>>().is_none_or(|least| least > *most)
    }

    /// Gives the simplex a limit, in the fractions of all but each cell's first candidate.
    fn take_in(&self, simplex: &mut Simplex, limit: &Limit) {
        let (mut row, mut most) = (vec![0.0; self.candidates.len()], f64::from(limit.most));
        for &(at, weight) in &limit.terms {
            if self.firsts[at] == at {
                most -= f64::from(weight);
                let others = (at + 1..row.len()).take_while(|&other| self.firsts[other] == at);
                others.for_each(|other| row[other] -= f64::from(weight));
            } else {
                row[at] += f64::from(weight);
            }
        }
        simplex.add_row(&row, most);
    }

    /// Takes in the limits that the fractions break, until they break none or cannot be mended.
    /// Then it returns the weight of each row.
    fn solve(&mut self, progress: &mut Progress, most_work: u64) -> Option<Vec<f64>> {
        loop {
            let mut fractions = match progress.simplex.solve(&mut self.work, most_work)? {
                Outcome::Met(fractions) => fractions,
                Outcome::Impossible(weights) => return Some(weights),
            };
            for (at, &first) in self.firsts.iter().enumerate() {
                fractions[first] += if at == first { 1.0 } else { -fractions[at] };
            }
            let excess = |Limit { terms, most }: &Limit| {
                let made: f64 =
                    terms.iter().map(|&(at, weight)| fractions[at] * f64::from(weight)).sum();
                made - f64::from(*most)
            };
            let excesses = self.limits.iter().map(excess).enumerate();
            let mut broken = Vec::from_iter(
                excesses.filter(|&(at, it)| it > 1e-6 && !progress.rows.contains(&Some(at))),
            );
            self.work += 2 * self.limits.len() as u64;
            broken.sort_by(|a, b| b.1.total_cmp(&a.1));
            broken.first()?;
            for &(at, _) in broken.iter().take(AT_ONCE) {
                self.take_in(&mut progress.simplex, &self.limits[at]);
                progress.rows.push(Some(at));
            }
        }
    }
}
