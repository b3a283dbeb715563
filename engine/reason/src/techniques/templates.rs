//! A quick test that spares most searches on a single digit.
//!
//! A template is a way to place one digit in every row, column and box that lacks it. An argument
//! about one digit alone can remove only places that lie in no template, and few digits have any.

use crate::grid::{CellSet, Digit, Geometry, House, HouseKind, MAX_SIZE};
use crate::position::Position;

/// Past this many trials, searching for the techniques themselves is cheaper.
const MOST_TRIALS: u32 = 1000;

/// For each digit, the places last tested and whether one of them may lie in no template.
#[derive(Default)]
pub(super) struct Templates([(CellSet, bool); MAX_SIZE]);

impl Templates {
    /// False only if no argument about `digit` alone can remove any of its places.
    pub fn may_exclude(&mut self, position: &Position, digit: Digit) -> bool {
        let (places, known) = (position.places(digit), &mut self.0[digit.index()]);
        if known.0 != places {
            *known = (places, !TemplateTrial::new(position, digit).uses_every_place());
        }
        known.1
    }
}

/// Each set is of columns, as bits.
struct TemplateTrial {
    geometry: Geometry,
    /// The rows that lack the digit: each one's band and places.
    rows: [(u8, u16); MAX_SIZE],
    count: usize,
    /// The places of each of those rows that some template uses.
    used: [u16; MAX_SIZE],
    trials_left: u32,
}

impl TemplateTrial {
    fn new(position: &Position, digit: Digit) -> Self {
        let geometry = position.geometry();
        let (mut rows, mut count) = ([(0, 0); MAX_SIZE], 0);
        for row in 0..geometry.size() as u8 {
            let places = position.slots(House::new(HouseKind::Row, row.into()), digit).bits();
            if places != 0 {
                rows[count] = (row / geometry.box_height() as u8, places);
                count += 1;
            }
        }
        Self { geometry, rows, count, used: [0; MAX_SIZE], trials_left: MOST_TRIALS }
    }

    fn uses_every_place(mut self) -> bool {
        for row in 0..self.count {
            let places = self.rows[row].1;
            while places != self.used[row] {
                self.rows[row].1 = places & !self.used[row];
                if !self.complete(0, 0, 0) {
                    return false;
                }
            }
            self.rows[row].1 = places;
        }
        true
    }

    /// Finishes a template from `row` on, avoiding `columns` and the `boxes` taken in its band.
    fn complete(&mut self, row: usize, columns: u16, mut boxes: u16) -> bool {
        let Some(&(band, places)) = self.rows[..self.count].get(row) else { return true };
        if row > 0 && self.rows[row - 1].0 != band {
            boxes = 0;
        }
        let (width, free) = (self.geometry.box_width() as u32, places & !columns & !boxes);
        // New places first, so that fewer templates cover them all.
        for mut choices in [free & !self.used[row], free & self.used[row]] {
            while choices != 0 && self.trials_left > 0 {
                let column = choices.trailing_zeros();
                choices &= choices - 1;
                self.trials_left -= 1;
                let block = ((1 << width) - 1) << (column - column % width);
                if self.complete(row + 1, columns | 1 << column, boxes | block) {
                    self.used[row] |= 1 << column;
                    return true;
                }
            }
        }
        false
    }
}
