//! Cells joined by links along which something alternates, and so falls into two colors.

use crate::grid::{Cell, CellSet, Houses};

/// The most links in a cluster, so that a step stays within the 32 truths of its pattern.
const MOST_LINKS: usize = 32;

/// A tree of links. Neighbours have opposite colors, and the root has the first.
#[derive(Clone)]
pub(super) struct Cluster {
    pub root: Cell,
    /// Each from a cell already reached to a new one, nearest to the root first.
    pub links: Vec<(Cell, Cell)>,
    pub colors: [CellSet; 2],
}

impl Cluster {
    fn of(root: Cell) -> Self {
        Self { root, links: Vec::new(), colors: [CellSet::of(root), CellSet::EMPTY] }
    }

    /// Everything that can be reached from `root`, each cell by a shortest way.
    pub fn grow(root: Cell, neighbours: &dyn Fn(Cell) -> CellSet) -> Self {
        let mut cluster = Self::of(root);
        let (mut from, mut next) = (root, 0);
        loop {
            let room = MOST_LINKS - cluster.links.len();
            for to in (neighbours(from) - cluster.cells()).iter().take(room) {
                cluster.link(from, to);
            }
            let Some(&(_, reached)) = cluster.links.get(next) else { return cluster };
            (from, next) = (reached, next + 1);
        }
    }

    fn link(&mut self, from: Cell, to: Cell) {
        self.colors[1 - self.color_of(from)].insert(to);
        self.links.push((from, to));
    }

    pub fn cells(&self) -> CellSet {
        self.colors[0] | self.colors[1]
    }

    pub fn color_of(&self, cell: Cell) -> usize {
        usize::from(self.colors[1].contains(cell))
    }

    /// Only the way from the root to `end`.
    pub fn path_to(&self, mut end: Cell) -> Self {
        let mut back = Vec::new();
        for &(from, to) in self.links.iter().rev() {
            if to == end {
                back.push((from, to));
                end = from;
            }
        }
        let mut path = Self::of(self.root);
        back.iter().rev().for_each(|&(from, to)| path.link(from, to));
        path
    }

    /// The cells that see some cell of each color.
    pub fn sights(&self, layout: &Houses) -> [CellSet; 2] {
        let sight =
            |cells: CellSet| cells.iter().fold(CellSet::EMPTY, |all, c| all | layout.peers(c));
        self.colors.map(sight)
    }
}

/// The clusters of at least `fewest` links into which `cells` fall.
pub(super) fn clusters(
    mut cells: CellSet,
    fewest: usize,
    neighbours: &dyn Fn(Cell) -> CellSet,
) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    while let Some(root) = cells.first() {
        let cluster = Cluster::grow(root, neighbours);
        cells -= cluster.cells();
        if cluster.links.len() >= fewest {
            clusters.push(cluster);
        }
    }
    clusters
}
