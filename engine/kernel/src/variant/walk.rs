//! Walking an automaton forward and back.
//!
//! Deep in a search few states are reached, so only their edges are looked at, and only those that
//! are open are walked back.

use super::options::Options;
use crate::rules::{Automaton, Edge};

/// Room to walk in, which is kept from one walk to the next.
#[derive(Default)]
pub(super) struct Walker {
    /// The open edges from reached states, with just their open digits, layer after layer.
    open: Vec<(u16, u16, u16)>,
    /// Where each layer's start among those.
    starts: Vec<usize>,
    /// A bit for each state on one side of a layer, and on the other.
    marks: [Vec<u64>; 2],
}

fn clear(marks: &mut Vec<u64>, states: usize) {
    marks.clear();
    marks.resize(states.div_ceil(64), 0);
}

impl Walker {
    /// Keeps the options that lie on a full path. Returns false if there is none.
    pub fn narrow(&mut self, automaton: &Automaton, cells: &[u8], options: &mut Options) -> bool {
        let Self { open, starts, marks: [near, far] } = self;
        let mut count = 0;
        starts.clear();
        clear(near, 1);
        near[0] = 1;
        for (layer, &cell) in automaton.layers.iter().zip(cells) {
            if layer.edges.is_empty() {
                return false;
            }
            starts.push(count);
            open.resize(open.len().max(count + layer.edges.len()), (0, 0, 0));
            clear(far, layer.targets);
            let (allowed, open, reached) = (options[cell], &mut open[..], &mut far[..]);
            for (word, mut states) in near.iter().copied().enumerate() {
                while states != 0 {
                    let state = 64 * word + states.trailing_zeros() as usize;
                    states &= states - 1;
                    let edges = layer.starts[state] as usize..layer.starts[state + 1] as usize;
                    for &Edge { from, to, digits } in &layer.edges[edges] {
                        let digits = digits.bits() & allowed;
                        reached[usize::from(to / 64)] |= u64::from(digits != 0) << (to % 64);
                        open[count] = (from, to, digits);
                        count += usize::from(digits != 0);
                    }
                }
            }
            std::mem::swap(near, far);
        }
        if near[0] == 0 {
            return false;
        }
        for (at, layer) in automaton.layers.iter().enumerate().rev() {
            clear(far, layer.starts.len());
            let (mut used, ahead, useful) = (0, &near[..], &mut far[..]);
            for &(from, to, digits) in &open[starts[at]..count] {
                let is_on_path = ahead[usize::from(to / 64)] >> (to % 64) & 1;
                useful[usize::from(from / 64)] |= is_on_path << (from % 64);
                used |= digits & (is_on_path as u16).wrapping_neg();
            }
            (options[cells[at]], count) = (used, starts[at]);
            std::mem::swap(near, far);
        }
        true
    }
}
