//! Every cell's options, and the rules applied to them until nothing changes.
//!
//! Rules write to cells without looking at what was there. A comparison of vectors then finds the
//! cells that changed, and so the rules that are due again.

use fearless_simd::{prelude::*, u16x16, u64x4};

use super::filters::{Filter, Kind};
use super::network::{Agenda, FILTER_BITS, Network};
use super::options::{Conflict, LANES, Options, members};
use super::sums::Extremes;
use super::walk::Walker;
use crate::grid::MAX_CELLS;
use crate::position::Position;

/// Each cell's number, to name it as a conflict by itself.
static NUMBERS: [u8; MAX_CELLS] = {
    let (mut numbers, mut cell) = ([0; MAX_CELLS], 0);
    while cell < MAX_CELLS {
        numbers[cell] = cell as u8;
        cell += 1;
    }
    numbers
};

pub(super) struct Propagator<'a> {
    network: &'a Network,
    pub options: Options,
    /// The options when the rules that they bear on were last made due.
    noted: Options,
    /// The same for the open cells, and nothing for the others.
    pub open: Options,
    /// The same, as [`Houses`](super::houses::Houses) lays them out.
    pub by_house: Vec<[u16; LANES]>,
    /// The cells that the latest settling filled.
    pub filled: [u64; 4],
    due: Agenda,
    extremes: [Extremes; MAX_CELLS],
    walker: Walker,
    /// How much of a budget it has taken.
    pub work: u64,
}

impl<'a> Propagator<'a> {
    pub fn new(network: &'a Network, position: &Position) -> Self {
        // The last vector's spare cells are filled, and have no peers.
        let [mut options, mut noted] = [Options([1; MAX_CELLS]); 2];
        for cell in position.geometry().cells() {
            let digits = position.options(cell).bits() & network.options[cell.index()];
            (options.0[cell.index()], noted.0[cell.index()]) = (digits, !digits);
        }
        Self {
            network,
            options,
            noted,
            open: Options([0; MAX_CELLS]),
            filled: [0; 4],
            due: Agenda::default(),
            by_house: network.houses.blank_copy(),
            extremes: [Extremes::default(); MAX_CELLS],
            walker: Walker::default(),
            work: 0,
        }
    }

    /// How many vectors a saved board takes.
    #[inline(always)]
    pub fn saved_len(&self) -> usize {
        self.network.vectors + self.by_house.len()
    }

    /// Appends a settled board to a stack.
    #[inline(always)]
    pub fn save(&mut self, stack: &mut Vec<[u16; LANES]>) {
        stack.extend_from_slice(&self.options.vectors()[..self.network.vectors]);
        stack.extend_from_slice(&self.by_house);
    }

    #[inline(always)]
    pub fn restore(&mut self, saved: &[[u16; LANES]]) {
        let (options, by_house) = saved.split_at(self.network.vectors);
        self.options.vectors()[..options.len()].copy_from_slice(options);
        self.noted.vectors()[..options.len()].copy_from_slice(options);
        self.by_house.copy_from_slice(by_house);
    }

    /// Applies the rules that bear on whatever differs from `noted`, cheap ones first.
    #[inline(always)]
    pub fn settle<S: Simd>(&mut self, simd: S) -> Result<(), Conflict<'a>> {
        self.work += self.network.vectors as u64;
        self.due = Agenda::default();
        self.filled = [0; 4];
        loop {
            while self.note_changes(simd)? {}
            if self.network.houses.fill_hidden_singles(simd, &self.by_house, &mut self.options)? {
                continue;
            }
            if self.due == Agenda::default() {
                return Ok(());
            }
            self.run_filters(simd)?;
        }
    }

    /// Passes each change on to the cell's peers and pairs. Returns whether that may change more.
    #[inline(always)]
    fn note_changes<S: Simd>(&mut self, simd: S) -> Result<bool, Conflict<'a>> {
        let Network { vectors, houses, pairs, watchers, peer_masks, .. } = self.network;
        let (mut changed, mut filled) = ([0_u64; 4], [0_u64; 4]);
        for at in 0..LANES.min(*vectors) {
            let options = u16x16::simd_from(simd, self.options.vectors()[at]);
            let differs = options.simd_ne(u16x16::simd_from(simd, self.noted.vectors()[at]));
            let is_filled = (options & (options - 1)).simd_eq(0);
            changed[at / 4] |= differs.to_bitmask() << (at % 4 * LANES);
            filled[at / 4] |= is_filled.to_bitmask() << (at % 4 * LANES);
            self.noted.vectors()[at] = *options;
            self.open.vectors()[at] = *is_filled.select(u16x16::splat(simd, 0), options);
        }
        let mut has_effect = false;
        for word in 0..vectors.div_ceil(4).min(4) {
            self.filled[word] |= changed[word] & filled[word];
            for cell in members(word, changed[word] & filled[word]) {
                let digit = self.noted[cell];
                if digit == 0 {
                    return Err(&NUMBERS[usize::from(cell)..][..1]);
                }
                let masks = &peer_masks[usize::from(cell) * vectors..][..*vectors];
                for (options, &peers) in self.options.vectors().iter_mut().zip(masks) {
                    *options = *(u16x16::simd_from(simd, *options)
                        & !(u16x16::simd_from(simd, peers) & digit));
                }
                has_effect = true;
            }
            let (mut due, by_house) =
                (u64x4::simd_from(simd, self.due), self.by_house.as_flattened_mut());
            for cell in members(word, changed[word]) {
                due |= u64x4::simd_from(simd, watchers[usize::from(cell)]);
                houses.note(by_house, cell, self.noted[cell]);
            }
            self.due = *due;
            if pairs.tables.is_empty() {
                continue;
            }
            for cell in members(word, changed[word]) {
                for &(other, table) in &pairs.links[usize::from(cell)] {
                    let before = self.options[other];
                    self.options[other] &=
                        pairs.tables[usize::from(table)].partners(self.options[cell]);
                    has_effect |= self.options[other] != before;
                }
            }
        }
        Ok(has_effect)
    }

    #[inline(always)]
    fn run_filters<S: Simd>(&mut self, simd: S) -> Result<(), Conflict<'a>> {
        let filters = &self.network.filters;
        for word in 0..FILTER_BITS / 64 {
            for bit in members(word, std::mem::take(&mut self.due[word])) {
                let mut at = usize::from(bit);
                while let Some(filter) = filters.get(at) {
                    self.work += self.network.costs[at];
                    let needed = self.run_filter(simd, filter);
                    let needed = needed.ok_or(&filter.cells[..])?;
                    self.confine(&filter.cells, needed);
                    at += FILTER_BITS;
                }
            }
        }
        Ok(())
    }

    /// Returns the digits that its open cells must hold, or nothing on a conflict.
    #[inline(always)]
    fn run_filter<S: Simd>(&mut self, simd: S, Filter { cells, kind }: &Filter) -> Option<u16> {
        let Self { options, network, extremes, walker, .. } = self;
        match kind {
            Kind::Sets(sets) => sets.narrow(simd, cells, options),
            Kind::Sum(sum) => sum.narrow(cells, options, &network.peers, extremes).map(|()| 0),
            Kind::Automaton(automaton) => walker.narrow(automaton, cells, options).then_some(0),
        }
    }

    /// Each of `digits` is in one of `cells`, so no cell that sees all its places holds it.
    #[inline(always)]
    fn confine(&mut self, cells: &[u8], digits: u16) {
        for digit in members(0, digits.into()) {
            let mut seen = [u64::MAX; 4];
            for &cell in cells {
                let lacks = u64::from(self.options[cell] >> digit & 1).wrapping_sub(1);
                let peers = self.network.peers[usize::from(cell)].words();
                seen = std::array::from_fn(|word| seen[word] & (peers[word] | lacks));
            }
            for (word, seen) in seen.into_iter().enumerate().take(self.network.vectors.div_ceil(4))
            {
                members(word, seen).for_each(|cell| self.options[cell] &= !(1 << digit));
            }
        }
    }
}
