//! The almost locked sets of a position, found once and shared by the finders that need them.

use std::cell::OnceCell;
use std::ops::ControlFlow::{self, Continue};

use super::graph::{Graph, GraphBuilder, WeakLinks};
use super::link::{Als, Bond, Node};
use super::subsets::{Limits, each_subset};
use super::sweep::{Target, targets};
use crate::budget::Budget;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, HouseKind};
use crate::position::Position;

pub(crate) struct Survey {
    /// Tells this position from any other.
    places: Vec<CellSet>,
    pub sets: Vec<Set>,
    nodes: OnceCell<Vec<Node>>,
    chains: OnceCell<(Graph, Vec<Target>)>,
}

/// A set, and where its nodes begin: one for each of its digits, in rising order.
pub(crate) struct Set {
    pub als: Als,
    first_node: usize,
}

fn places(position: &Position) -> impl Iterator<Item = CellSet> {
    position.geometry().digits().iter().map(|digit| position.places(digit))
}

impl Survey {
    pub fn new(position: &Position, budget: &mut Budget) -> ControlFlow<(), Self> {
        let mut survey = Self {
            places: places(position).collect(),
            sets: Vec::with_capacity(256),
            nodes: OnceCell::new(),
            chains: OnceCell::new(),
        };
        let (layout, mut first_node) = (position.houses(), 0);
        // Larger boards have far too many large sets for anyone to look through.
        let limits = Limits { spare_digits: 1, digits: if layout.size() > 9 { 7 } else { 9 } };
        for &house in layout.houses() {
            each_subset(position, house, limits, budget, &mut |cells, digits, _| {
                // A set that lies in several houses is kept for the first of them.
                if house.kind == HouseKind::Row
                    || layout.houses_holding(cells).next() == Some(house)
                {
                    survey.sets.push(Set { als: Als { house, cells, digits }, first_node });
                    first_node += digits.len();
                }
            })?;
        }
        Continue(survey)
    }

    pub fn is_of(&self, position: &Position) -> bool {
        places(position).eq(self.places.iter().copied())
    }

    /// The nodes of all sets. The wings, which come first and most often, do without them.
    pub fn nodes(&self, position: &Position) -> Nodes<'_> {
        Nodes(self.nodes.get_or_init(|| {
            let count = self.sets.last().map_or(0, |set| set.first_node + set.als.digits.len());
            let mut nodes = Vec::with_capacity(count);
            for Set { als, .. } in &self.sets {
                nodes.extend(als.digits.iter().map(|digit| als.node(position, digit)));
            }
            nodes
        }))
    }

    /// Completes a graph with every set as a strong link.
    pub fn link(&self, mut links: GraphBuilder<'_>, position: &Position) -> Graph {
        let nodes = self.nodes(position);
        for set in &self.sets {
            links.bond(set.als.into(), nodes.all(set));
        }
        links.finish()
    }

    /// Adds a link wherever a set, once locked, would leave a cell outside it one candidate.
    pub fn bend<'a>(&self, mut links: GraphBuilder<'a>, position: &Position) -> GraphBuilder<'a> {
        for set in &self.sets {
            let nodes = self.nodes(position).all(set);
            for cell in nodes.iter().fold(CellSet::EMPTY, |all, node| all | node.seen) {
                let sees_cell = |node: &&Node| node.seen.contains(cell);
                let taken: DigitSet = nodes.iter().filter(sees_cell).map(|n| n.digit).collect();
                // Taking one digit is an ordinary weak link.
                let left = (position.candidates(cell) - taken).single().filter(|_| taken.len() > 1);
                let Some(left) = left else { continue };
                let forced = Node::of(position, Candidate::new(cell, left));
                for &lost in nodes.iter().filter(|node| !sees_cell(node)) {
                    links.bond(Bond::Bent(set.als, cell), &[lost, forced]);
                }
            }
        }
        links
    }

    /// The graph of the sets alone, and every candidate that a chain in it removes.
    pub fn chains(
        &self,
        position: &Position,
        budget: &mut Budget,
    ) -> ControlFlow<(), &(Graph, Vec<Target>)> {
        if let Some(known) = self.chains.get() {
            return Continue(known);
        }
        budget.spend(16 * self.sets.len() as u64)?;
        let graph = self.link(GraphBuilder::new(position, WeakLinks::OnDigits), position);
        let targets = targets(&graph, position, false, budget)?;
        Continue(self.chains.get_or_init(|| (graph, targets)))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Nodes<'a>(&'a [Node]);

impl<'a> Nodes<'a> {
    /// For each digit of `set`, the claim that the set holds it.
    #[inline]
    pub fn all(self, set: &Set) -> &'a [Node] {
        &self.0[set.first_node..][..set.als.digits.len()]
    }

    /// The cells that see every place of `digit` in `set`; none if the set does not have it.
    #[inline]
    pub fn seen(self, set: &Set, digit: Digit) -> CellSet {
        if !set.als.digits.contains(digit) {
            return CellSet::EMPTY;
        }
        let lower = set.als.digits.bits() & (DigitSet::of(digit).bits() - 1);
        self.0[set.first_node + lower.count_ones() as usize].seen
    }
}
