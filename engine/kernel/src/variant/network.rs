//! A model, compiled into the tables that a search reads.

use super::filters::{Builder, Filter};
use super::houses::Houses;
use super::implied;
use super::options::LANES;
use super::pairs::Pairs;
use crate::grid::{CellSet, MAX_CELLS};
use crate::rules::{Model, Relation};

/// An implied sum of more cells mostly costs more to check than it rules out.
const SHORT_SUM: usize = 5;
const LONG_SUM: usize = 16;
const MOST_MERGED: usize = 256;

/// A bit for each filter. Past so many, several share a bit.
pub(super) type Agenda = [u64; 4];
pub(super) const FILTER_BITS: usize = 4 * 64;

pub(super) struct Network {
    /// How many vectors the cells take.
    pub vectors: usize,
    /// What each cell may hold before any is filled.
    pub options: [u16; MAX_CELLS],
    /// For each cell, its peers as a set, and as `vectors` masks.
    pub peers: Vec<CellSet>,
    pub peer_masks: Vec<[u16; LANES]>,
    pub houses: Houses,
    pub pairs: Pairs,
    pub filters: Vec<Filter>,
    /// What each filter takes from a budget.
    pub costs: Vec<u64>,
    /// For each cell, the filters that it is in.
    pub watchers: Vec<Agenda>,
}

/// About what it takes to make a network, in the units of a budget.
pub fn set_up_work(model: &Model) -> u64 {
    let size = model.geometry().size();
    let work = |relation: &Relation| match relation {
        Relation::Digits { .. } => 1,
        Relation::Pair { .. } => size,
        Relation::Sum { terms, .. } => 2 * size * size + size * terms.len(),
        Relation::Combination { cells, .. } => size * cells.len(),
        Relation::Automaton(automaton) => automaton.layers.iter().map(|it| it.edges.len()).sum(),
    };
    let relations = model.constraints().iter().flat_map(|constraint| &constraint.relations);
    (size.pow(3) / 2 + relations.map(work).sum::<usize>()) as u64
}

impl Network {
    /// A `thorough` one has more implied sums, which take about a millisecond to find.
    pub fn new(model: &Model, thorough: bool) -> Self {
        let (geometry, all) = (model.geometry(), model.houses());
        let (size, cells) = (geometry.size(), geometry.cell_count());
        let groups = model.groups().iter().map(|group| group.cells).filter(|g| g.len() == size);
        let houses = Vec::from_iter(all.houses().iter().map(|&h| all.cells_of(h)).chain(groups));
        let mut builder = Builder::new(model);
        model.constraints().iter().flat_map(|c| &c.relations).for_each(|r| builder.relate(r));
        let implied = implied::equations(model, &houses, &builder.stated, SHORT_SUM);
        implied.iter().for_each(|equation| builder.add_sum(equation));
        if thorough {
            let mut long = implied::equations(model, &houses, &builder.stated, LONG_SUM);
            long.retain(|equation| implied.binary_search(equation).is_err());
            long.extend(implied::merged(&builder.stated).take(MOST_MERGED));
            long.iter().for_each(|equation| builder.add_if_tight(equation));
        }
        let Builder { options, partners, filters, .. } = builder;
        let mut network = Self {
            vectors: cells.div_ceil(LANES),
            options,
            peers: geometry.cells().iter().map(|cell| all.peers(cell)).collect(),
            peer_masks: Vec::new(),
            houses: Houses::new(size, &houses),
            pairs: Pairs::new(cells, &partners),
            costs: filters.iter().map(Filter::cost).collect(),
            filters,
            watchers: vec![Agenda::default(); cells],
        };
        network.index();
        network
    }

    fn index(&mut self) {
        self.peer_masks = vec![[0; LANES]; self.peers.len() * self.vectors];
        for (masks, peers) in self.peer_masks.chunks_mut(self.vectors).zip(&self.peers) {
            peers.iter().for_each(|peer| masks.as_flattened_mut()[peer.index()] = u16::MAX);
        }
        for (bit, Filter { cells, .. }) in (0..FILTER_BITS).cycle().zip(&self.filters) {
            cells.iter().for_each(|&c| self.watchers[usize::from(c)][bit / 64] |= 1 << (bit % 64));
        }
    }
}
