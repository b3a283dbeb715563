//! The strong and weak links of a position.

use std::ops::Range;

use super::link::{Bond, Node};
use crate::grid::{Candidate, CellSet, Digit, House};
use crate::position::Position;

const NONE: u32 = u32::MAX;

/// Which weak links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WeakLinks {
    /// Only those between places of one digit.
    OnDigits,
    /// Also those between the candidates of one cell.
    All,
}

/// Nodes, and the bonds that hold them. When one node of a bond is false, all its others are true.
pub(crate) struct Graph {
    pub nodes: Vec<Node>,
    pub weak_links: WeakLinks,
    bonds: Vec<(Bond, Range<usize>)>,
    ends: Vec<u32>,
    /// The nodes that each node excludes are `excluded[starts[node]..starts[node + 1]]`.
    excluded: Vec<u32>,
    starts: Vec<usize>,
}

impl Graph {
    /// Each bond with its nodes.
    pub fn bonds(&self) -> impl Iterator<Item = (&Bond, &[u32])> {
        self.bonds.iter().map(|(bond, ends)| (bond, &self.ends[ends.clone()]))
    }

    #[inline]
    pub fn excluded_by(&self, node: usize) -> &[u32] {
        &self.excluded[self.starts[node]..self.starts[node + 1]]
    }

    /// Visits the candidates that `node` rules out by the weak links of this graph.
    #[inline]
    pub fn each_rival(&self, node: &Node, position: &Position, mut visit: impl FnMut(Candidate)) {
        node.seen.holding(node.digit).for_each(&mut visit);
        if self.weak_links == WeakLinks::All {
            node.cell_mates(position).for_each(visit);
        }
    }

    /// The budget that one pass over all links takes.
    pub fn work(&self) -> u64 {
        (self.ends.len() + self.excluded.len()) as u64 / 8 + 1
    }
}

/// A graph being given its strong links.
pub(crate) struct GraphBuilder<'a> {
    position: &'a Position,
    graph: Graph,
    /// For each candidate, a list of the nodes whose first candidate it is, linked by `earlier`.
    latest: Vec<u32>,
    earlier: Vec<u32>,
}

impl<'a> GraphBuilder<'a> {
    pub fn new(position: &'a Position, weak_links: WeakLinks) -> Self {
        let geometry = position.geometry();
        let graph = Graph {
            nodes: Vec::with_capacity(256),
            weak_links,
            bonds: Vec::with_capacity(128),
            ends: Vec::with_capacity(256),
            excluded: Vec::with_capacity(1024),
            starts: Vec::new(),
        };
        let latest = vec![NONE; geometry.candidate_count()];
        Self { position, graph, latest, earlier: Vec::with_capacity(256) }
    }

    /// Adds the cells that have two candidates.
    pub fn cells(mut self) -> Self {
        let position = self.position;
        for cell in position.cells_with(2) {
            if let Some(digits) = position.candidates(cell).pair() {
                let node = |digit| Node::new(position, digit, CellSet::of(cell));
                self.bond(Bond::Cell(cell), &[node(digits.0), node(digits.1)]);
            }
        }
        self
    }

    /// Adds the houses that have two places for a digit.
    pub fn houses(self) -> Self {
        self.split_houses(|count| count == 2)
    }

    /// Adds the houses whose places for a digit fall in two groups, each where a box meets a line.
    pub fn groups(self) -> Self {
        self.split_houses(|count| count > 2)
    }

    fn split_houses(mut self, wanted: fn(usize) -> bool) -> Self {
        for &house in self.position.houses().houses() {
            for digit in self.position.missing(house) {
                if wanted(self.position.slots(house, digit).len()) {
                    self.split(house, digit);
                }
            }
        }
        self
    }

    fn split(&mut self, house: House, digit: Digit) {
        let (position, layout) = (self.position, self.position.houses());
        let places = position.places_in(house, digit);
        let mut add = |part: CellSet| {
            let nodes = [part, places - part].map(|cells| Node::new(position, digit, cells));
            self.bond(Bond::House(house), &nodes);
        };
        if let Some((first, _)) = places.pair() {
            return add(CellSet::of(first));
        }
        // One of the two groups holds the first place, or lies across the group that does.
        let Some(first) = places.first() else { return };
        let is_group = |cells| layout.houses_holding(cells).nth(1).is_some();
        for crossing in layout.houses_of(first) {
            let part = places & layout.cells_of(crossing);
            let rest = places - part;
            if !is_group(rest) {
                continue;
            }
            add(part);
            let corner = part.iter().find(|&cell| is_group(rest.with(cell)));
            if let Some(corner) = corner.filter(|_| part.len() > 1 && rest.len() > 1) {
                add(part.without(corner));
            }
        }
    }

    /// Adds a bond, less any node that could take part in no weak link.
    pub fn bond(&mut self, bond: Bond, nodes: &[Node]) {
        let start = self.graph.ends.len();
        for node in nodes {
            if !node.seen.is_empty() || node.cells.single().is_some() {
                let index = self.intern(node);
                self.graph.ends.push(index);
            }
        }
        self.graph.bonds.push((bond, start..self.graph.ends.len()));
    }

    fn intern(&mut self, node: &Node) -> u32 {
        let first = node.cells.holding(node.digit).next();
        let list = first.map_or(0, |first| self.list_of(first));
        if let Some(known) = self.listed(list).find(|&at| self.node(at).cells == node.cells) {
            return known;
        }
        self.earlier.push(self.latest[list]);
        self.latest[list] = self.graph.nodes.len() as u32;
        self.graph.nodes.push(*node);
        self.latest[list]
    }

    /// Finds the weak links.
    pub fn finish(mut self) -> Graph {
        let mut excluded = std::mem::take(&mut self.graph.excluded);
        let mut starts = Vec::with_capacity(self.graph.nodes.len() + 1);
        starts.push(0);
        for node in &self.graph.nodes {
            self.graph.each_rival(node, self.position, |rival| {
                let listed = self.listed(self.list_of(rival));
                excluded.extend(listed.filter(|&other| node.excludes(self.node(other))));
            });
            starts.push(excluded.len());
        }
        Graph { excluded, starts, ..self.graph }
    }

    fn node(&self, index: u32) -> &Node {
        &self.graph.nodes[index as usize]
    }

    fn list_of(&self, candidate: Candidate) -> usize {
        self.position.geometry().id_of(candidate).index()
    }

    fn listed(&self, list: usize) -> impl Iterator<Item = u32> {
        let linked = |index: u32| (index != NONE).then_some(index);
        std::iter::successors(linked(self.latest[list]), move |&at| {
            linked(self.earlier[at as usize])
        })
    }
}
