//! Subsets and fish of every size, found by matching (Régin's filter for all-different).
//!
//! Five digits that share four cells take a search exponential time to refute, and a matching
//! none. It costs as much as many nodes, so the search turns to it only when it is slow.

use super::board::LaneBoard;
use crate::grid::Slots;

/// For each of sixteen items, the slots that it may take. An item with none is not on the board.
type Options = [u16; 16];

/// Removes each candidate that fits no filling of one of its houses, or no placing of its digit
/// over the rows and columns. Returns false if there is no filling.
pub(super) fn filter(board: &mut LaneBoard) -> bool {
    (0..16).all(|index| {
        let (top, left) = (index / 4 * 4, index % 4 * 4);
        prune(&mut board[index].0)
            && prune_house(board, 0..16, index, 1)
            && prune_house(board, top..top + 4, left, 4)
            && prune_digit(board, index)
    })
}

/// Filters the house that takes `width` bits, from `left` up, of each of `rows`.
fn prune_house(
    board: &mut LaneBoard,
    rows: std::ops::Range<usize>,
    left: usize,
    width: usize,
) -> bool {
    let mask = (1 << width) - 1;
    let mut options = [0; 16];
    for (index, row) in board[rows.clone()].iter().enumerate() {
        for (slots, bits) in options.iter_mut().zip(row.0) {
            *slots |= (bits >> left & mask) << (index * width);
        }
    }
    let can_fill = prune(&mut options);
    for (index, row) in board[rows].iter_mut().enumerate() {
        for (slots, bits) in options.iter().zip(&mut row.0) {
            *bits &= !((!slots >> (index * width) & mask) << left);
        }
    }
    can_fill
}

fn prune_digit(board: &mut LaneBoard, lane: usize) -> bool {
    let mut options = std::array::from_fn(|row| board[row].0[lane]);
    let can_place = prune(&mut options);
    board.iter_mut().zip(options).for_each(|(row, bits)| row.0[lane] = bits);
    can_place
}

/// Keeps the options that lie in some perfect matching; false if there is none.
fn prune(options: &mut Options) -> bool {
    let mut matching = Matching { options: *options, owners: [0; 16], taken: 0 };
    if !(0..16).all(|item| options[item] == 0 || matching.augment(item, &mut 0)) {
        return false;
    }
    // An item can move to another slot only if a chain of moves leads back to its own.
    let Matching { owners, taken, .. } = matching;
    let mut reach: Options = std::array::from_fn(|slot| options[owners[slot]]);
    for slot in Slots::from_bits(taken) {
        let onward = reach[slot];
        reach.iter_mut().for_each(|slots| *slots |= onward * (*slots >> slot & 1));
    }
    // Slots on one cycle reach the same slots, and those further on reach fewer.
    for slot in Slots::from_bits(taken) {
        let onward = reach.iter().zip(0..16).filter(|&(&slots, _)| slots == reach[slot]);
        options[owners[slot]] &= onward.fold(0, |cycle, (_, other)| cycle | 1 << other);
    }
    true
}

struct Matching {
    options: Options,
    /// The item in each of the `taken` slots.
    owners: [usize; 16],
    taken: u16,
}

impl Matching {
    /// Finds `item` a slot, moving others on through slots not yet `seen`.
    fn augment(&mut self, item: usize, seen: &mut u16) -> bool {
        let unseen = self.options[item] & !*seen;
        *seen |= unseen;
        let free = Slots::from_bits(unseen & !self.taken).first();
        let Some(slot) = free.or_else(|| {
            Slots::from_bits(unseen).iter().find(|&slot| self.augment(self.owners[slot], seen))
        }) else {
            return false;
        };
        self.owners[slot] = item;
        self.taken |= 1 << slot;
        true
    }
}
