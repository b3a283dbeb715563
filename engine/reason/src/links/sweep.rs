//! Which candidates a chain can remove, found for hundreds of them at once.
//!
//! Every candidate is supposed true in a lane of its own. Each pass then follows one more strong
//! link and one more weak link in all lanes, until a true node rules out the lane's candidate.

use std::ops::ControlFlow;

use super::graph::Graph;
use crate::budget::Budget;
use crate::grid::{Candidate, Cell, CellSet};
use crate::position::Position;

/// The most strong links in a chain.
const LONGEST: usize = 32;

/// A set of lanes is stored as a set of cells: lane n is cell n.
type Lanes = CellSet;
const LANES: usize = crate::grid::MAX_CELLS;

/// A candidate that a chain removes.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub victim: Candidate,
    /// The strong links in the shortest such chain.
    pub length: usize,
}

/// The candidates that chains remove; with `shortest_only`, enough of them to hold the shortest.
pub(crate) fn targets(
    graph: &Graph,
    position: &Position,
    shortest_only: bool,
    budget: &mut Budget,
) -> ControlFlow<(), Vec<Target>> {
    let geometry = position.geometry();
    let key = |candidate: Candidate| geometry.id_of(candidate).index();
    let mut candidates = Vec::with_capacity(LANES);
    let mut numbers = vec![0_u16; geometry.candidate_count()];
    for cell in position.empty_cells() {
        for candidate in position.candidates(cell).in_cell(cell) {
            numbers[key(candidate)] = candidates.len() as u16;
            candidates.push(candidate);
        }
    }
    let (mut targets, mut longest) = (Vec::new(), LONGEST);
    for (batch, supposed) in candidates.chunks(LANES).enumerate() {
        let mut rivals = vec![Lanes::EMPTY; graph.nodes.len()];
        for (node, lanes) in graph.nodes.iter().zip(&mut rivals) {
            graph.each_rival(node, position, |rival| {
                let number = usize::from(numbers[key(rival)]);
                if number / LANES == batch {
                    lanes.insert(Cell::new(number % LANES));
                }
            });
        }
        let mut sweep = Sweep::new(graph, &rivals);
        let mut length = 0;
        while length < longest && sweep.is_moving {
            budget.spend(graph.work())?;
            length += 1;
            let refuted = sweep.advance();
            for lane in refuted {
                targets.push(Target { victim: supposed[lane.index()], length });
                longest = if shortest_only && length > 1 { length } else { longest };
            }
        }
    }
    ControlFlow::Continue(targets)
}

/// For each node, the lanes in which it is in some state.
struct Sweep<'a> {
    graph: &'a Graph,
    rivals: &'a [Lanes],
    newly_off: Vec<Lanes>,
    newly_on: Vec<Lanes>,
    ever_on: Vec<Lanes>,
    refuted: Lanes,
    is_moving: bool,
}

impl<'a> Sweep<'a> {
    fn new(graph: &'a Graph, rivals: &'a [Lanes]) -> Self {
        let none = vec![Lanes::EMPTY; rivals.len()];
        let (newly_off, newly_on, ever_on) = (rivals.to_vec(), none.clone(), none);
        Self { graph, rivals, newly_off, newly_on, ever_on, refuted: Lanes::EMPTY, is_moving: true }
    }

    /// Follows one more pair of links, and gives the lanes that this refutes.
    fn advance(&mut self) -> Lanes {
        self.follow_strong_links();
        self.newly_off.fill(Lanes::EMPTY);
        self.is_moving = false;
        let mut refuted = Lanes::EMPTY;
        for node in 0..self.rivals.len() {
            let on = std::mem::take(&mut self.newly_on[node]) - self.ever_on[node] - self.refuted;
            if on.is_empty() {
                continue;
            }
            self.is_moving = true;
            self.ever_on[node] |= on;
            refuted |= on & self.rivals[node];
            for &other in self.graph.excluded_by(node) {
                self.newly_off[other as usize] |= on;
            }
        }
        self.refuted |= refuted;
        refuted
    }

    fn follow_strong_links(&mut self) {
        for (_, ends) in self.graph.bonds() {
            let (mut once, mut twice) = (Lanes::EMPTY, Lanes::EMPTY);
            for &end in ends {
                twice |= once & self.newly_off[end as usize];
                once |= self.newly_off[end as usize];
            }
            if !once.is_empty() {
                for &end in ends {
                    self.newly_on[end as usize] |= twice | (once - self.newly_off[end as usize]);
                }
            }
        }
    }
}
