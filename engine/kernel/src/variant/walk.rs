//! Walking an automaton forward and back.

use super::options::Options;
use crate::rules::Automaton;

/// Keeps the options that lie on a full path. Returns false if there is none.
pub(super) fn narrow(
    automaton: &Automaton,
    cells: &[u8],
    options: &mut Options,
    states: &mut Vec<u8>,
) -> bool {
    const REACHED: u8 = 1;
    const USEFUL: u8 = 2;
    let count = 1 + automaton.layers.iter().map(|layer| layer.targets).sum::<usize>();
    states.clear();
    states.resize(count, 0);
    states[0] = REACHED;
    let (mut sources, mut targets) = (0, 1);
    for (layer, &cell) in automaton.layers.iter().zip(cells) {
        let digits = options[cell];
        for edge in &layer.edges {
            let is_open = u8::from(edge.digits.bits() & digits != 0);
            states[targets + usize::from(edge.to)] |=
                states[sources + usize::from(edge.from)] & is_open;
        }
        (sources, targets) = (targets, targets + layer.targets);
    }
    states[sources..].iter_mut().for_each(|state| *state *= USEFUL);
    for (at, layer) in automaton.layers.iter().enumerate().rev() {
        targets = sources;
        sources -= at.checked_sub(1).map_or(1, |before| automaton.layers[before].targets);
        let digits = std::mem::take(&mut options[cells[at]]);
        for edge in &layer.edges {
            let from = sources + usize::from(edge.from);
            let is_on_path = states[from] & states[targets + usize::from(edge.to)] >> 1 & REACHED;
            let used = edge.digits.bits() & digits & u16::from(is_on_path).wrapping_neg();
            options[cells[at]] |= used;
            states[from] |= USEFUL * u8::from(used != 0);
        }
    }
    states[0] & USEFUL != 0
}
