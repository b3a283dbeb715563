//! A relation as a layered automaton: it reads one cell a layer, and every full path accepts.

use std::collections::BTreeMap;
use std::iter::zip;

use super::error::Checked;
use crate::grid::{Cell, Digit, DigitSet};

#[derive(Clone, Debug)]
pub struct Automaton {
    /// Distinct cells; `layers[i]` reads `cells[i]`.
    pub cells: Vec<Cell>,
    /// The first starts from state 0.
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
pub struct Layer {
    /// In the order of their sources.
    pub edges: Vec<Edge>,
    /// Where the edges of each state before it start, and where the last end.
    pub starts: Vec<u32>,
    /// The number of states after it.
    pub targets: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: u16,
    pub to: u16,
    pub digits: DigitSet,
}

/// The states that one state leads to, in rising order, each with the digits that lead there.
type Ways = Vec<(u16, DigitSet)>;

fn add_way(ways: &mut Ways, to: u16, digits: DigitSet) {
    let at = ways.iter().rposition(|way| way.0 < to).map_or(0, |before| before + 1);
    match ways.get_mut(at) {
        Some(way) if way.0 == to => way.1 |= digits,
        _ => ways.insert(at, (to, digits)),
    }
}

impl Automaton {
    /// Unfolds `step` from `start` over the cells, and keeps the paths that end accepted.
    /// `weigh` is told how many states each layer starts from, and may refuse them.
    pub(super) fn unfold<S: Ord + Copy>(
        cells: Vec<Cell>,
        digits: DigitSet,
        start: S,
        step: impl Fn(S, Digit) -> Option<S>,
        accepts: impl Fn(S) -> bool,
        mut weigh: impl FnMut(usize) -> Checked,
    ) -> Checked<Self> {
        let (mut states, mut layers) = (vec![start], Vec::new());
        for _ in &cells {
            weigh(states.len())?;
            let (mut numbers, mut targets) = (BTreeMap::new(), Vec::new());
            let (mut edges, mut ways) = (Vec::new(), Ways::new());
            for (from, &state) in zip(0.., &states) {
                for (digit, next) in digits.iter().filter_map(|d| Some((d, step(state, d)?))) {
                    let to = *numbers.entry(next).or_insert_with(|| {
                        targets.push(next);
                        targets.len() as u16 - 1
                    });
                    add_way(&mut ways, to, DigitSet::EMPTY.with(digit));
                }
                edges.extend(ways.drain(..).map(|(to, digits)| Edge { from, to, digits }));
            }
            layers.push(Layer { edges, starts: vec![0], targets: targets.len() });
            states = targets;
        }
        let mut automaton = Self { cells, layers };
        automaton.trim(states.into_iter().map(|state| accepts(state).then_some(0)).collect());
        Ok(automaton)
    }

    /// Drops the states that lead nowhere and merges those with the same future, given the new
    /// number of each that ends a path.
    fn trim(&mut self, mut renumbered: Vec<Option<u16>>) {
        for layer in self.layers.iter_mut().rev() {
            layer.targets = renumbered.iter().flatten().max().map_or(0, |&n| usize::from(n) + 1);
            let (mut sources, mut numbers) = (Vec::new(), BTreeMap::new());
            for edges in std::mem::take(&mut layer.edges).chunk_by(|a, b| a.from == b.from) {
                let mut future = Ways::new();
                for edge in edges {
                    if let Some(&Some(to)) = renumbered.get(usize::from(edge.to)) {
                        add_way(&mut future, to, edge.digits);
                    }
                }
                let from = numbers.len() as u16;
                sources.resize(edges[0].from.into(), None);
                sources.push((!future.is_empty()).then(|| {
                    *numbers.entry(future).or_insert_with_key(|future| {
                        let edge = |&(to, digits)| Edge { from, to, digits };
                        layer.edges.extend(future.iter().map(edge));
                        layer.starts.push(layer.edges.len() as u32);
                        from
                    })
                }));
            }
            renumbered = sources;
        }
    }

    /// Of the digits that each cell may hold, those on some full path; and the digits that every
    /// such path has. `None` if there is no path.
    pub fn supports(
        &self,
        may_hold: impl Fn(Cell) -> DigitSet,
    ) -> Option<(Vec<DigitSet>, DigitSet)> {
        // For each state that is reached, the digits on every path to it.
        let mut reached = vec![vec![Some(DigitSet::EMPTY)]];
        for (&cell, layer) in zip(&self.cells, &self.layers) {
            let (before, digits) = (&reached[reached.len() - 1], may_hold(cell));
            let mut after = vec![None; layer.targets];
            for edge in layer.edges.iter().filter(|edge| edge.digits.meets(digits)) {
                let Some(held) = before[usize::from(edge.from)] else { continue };
                let held = (edge.digits & digits).single().map_or(held, |digit| held.with(digit));
                *after[usize::from(edge.to)].get_or_insert(held) &= held;
            }
            reached.push(after);
        }
        let required = (*reached.last()?.first()?)?;
        let mut supports = vec![DigitSet::EMPTY; self.cells.len()];
        for (at, layer) in self.layers.iter().enumerate().rev() {
            let (mut useful, digits) = (vec![None; reached[at].len()], may_hold(self.cells[at]));
            for edge in layer.edges.iter().filter(|edge| edge.digits.meets(digits)) {
                let from = usize::from(edge.from);
                if reached[at][from].is_some() && reached[at + 1][usize::from(edge.to)].is_some() {
                    useful[from] = reached[at][from];
                    supports[at] |= edge.digits & digits;
                }
            }
            reached[at] = useful;
        }
        Some((supports, required))
    }
}
