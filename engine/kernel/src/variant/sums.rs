//! Weighted sums: by their bounds, and digit by digit once few cells are open.

use super::options::{Options, members};
use crate::grid::{Cell, CellSet};

/// Cells next to each other in a sum's list, which have one weight and see each other.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub len: usize,
    pub weight: i32,
}

pub(super) struct Sum {
    parts: Vec<Part>,
    /// The weight of each cell.
    weights: Vec<i32>,
    total: i32,
    /// The most that one cell can change it by.
    widest: i32,
}

/// The total of each set of the digits 1 to 8.
static TOTALS: [u8; 256] = {
    let mut totals = [0; 256];
    let mut set = 1_usize;
    while set < 256 {
        totals[set] = totals[set & (set - 1)] + set.trailing_zeros() as u8 + 1;
        set += 1;
    }
    totals
};

#[inline(always)]
fn total_of(set: u16) -> i32 {
    let [low, high] = set.to_le_bytes();
    i32::from(TOTALS[usize::from(low)] + TOTALS[usize::from(high)]) + 8 * high.count_ones() as i32
}

/// A cell that is still open, with its weight.
type Term = (u8, i32);

/// The smallest different digits that a part's cells could hold, and the largest.
#[derive(Clone, Copy, Default)]
pub(super) struct Extremes {
    low: u32,
    /// Mirrored: bit 0 is a 16.
    high: u32,
}

impl Sum {
    pub fn new(parts: Vec<Part>, total: i32, size: usize) -> Self {
        let weights = Vec::from_iter(parts.iter().flat_map(|part| vec![part.weight; part.len]));
        let widest =
            weights.iter().map(|weight| weight.abs()).max().unwrap_or(0) * (size as i32 - 1);
        Self { parts, weights, total, widest }
    }

    /// Narrows the cells, or returns nothing if they cannot make the total. `extremes` is room to
    /// work in, for each part.
    #[inline(always)]
    pub fn narrow(
        &self,
        cells: &[u8],
        options: &mut Options,
        peers: &[CellSet],
        extremes: &mut [Extremes],
    ) -> Option<()> {
        let (mut few, mut open, mut left) = ([(0, 0); 4], 0, self.total);
        for (&cell, &weight) in cells.iter().zip(&self.weights) {
            let digits = options[cell];
            let is_open = digits & digits.wrapping_sub(1) != 0;
            few[open % 4] = (cell, weight);
            open += usize::from(is_open);
            left -= i32::from(!is_open) * weight * (digits.trailing_zeros() as i32 + 1);
        }
        let is_plain = |terms: &[Term]| terms.iter().all(|term| term.1.abs() == 1);
        match open {
            0 => (left == 0).then_some(()),
            2 if is_plain(&few[..2]) => narrow_two(few[0], few[1], left, options, peers),
            3 if is_plain(&few[..3]) => {
                narrow_three([few[0], few[1], few[2]], left, options, peers)
            }
            _ => {
                let (least, most) = self.bounds(cells, options, extremes)?;
                let (above, below) = (self.total - least, most - self.total);
                (above >= 0 && below >= 0)
                    .then(|| self.keep_within(cells, options, extremes, above, below))
            }
        }
    }

    /// How far the total is from the nearer of its bounds.
    pub fn slack(&self, cells: &[u8], options: &Options) -> i32 {
        let bounds = self.bounds(cells, options, &mut vec![Extremes::default(); self.parts.len()]);
        bounds.map_or(0, |(least, most)| (self.total - least).min(most - self.total))
    }

    /// The least and the most that the cells can make.
    #[inline(always)]
    fn bounds(
        &self,
        cells: &[u8],
        options: &Options,
        extremes: &mut [Extremes],
    ) -> Option<(i32, i32)> {
        let (mut least, mut most, mut rest, mut overflow) = (0, 0, cells, 0);
        for (&Part { len, weight }, extremes) in self.parts.iter().zip(extremes) {
            let own;
            (own, rest) = rest.split_at(len);
            let (mut low, mut high) = (0_u32, 0_u32);
            for &cell in own {
                // Each cell takes its lowest digit, and a carry moves it up to one that is free.
                low |= low.wrapping_add(1 << options[cell].trailing_zeros());
                high |= high.wrapping_add(1 << options[cell].leading_zeros());
            }
            *extremes = Extremes { low, high };
            overflow |= (low | high) >> 16;
            let ends = [total_of(low as u16), 17 * len as i32 - total_of(high as u16)];
            let [low, high] = if weight > 0 { ends } else { [ends[1], ends[0]] };
            (least, most) = (least + weight * low, most + weight * high);
        }
        (overflow == 0).then_some((least, most))
    }

    /// The total is `above` over the least that the cells can make, and `below` under the most.
    #[inline(always)]
    fn keep_within(
        &self,
        cells: &[u8],
        options: &mut Options,
        extremes: &[Extremes],
        above: i32,
        below: i32,
    ) {
        if above.min(below) >= self.widest {
            return;
        }
        let mut rest = cells;
        for (&Part { len, weight }, &Extremes { low, high }) in self.parts.iter().zip(extremes) {
            let own;
            (own, rest) = rest.split_at(len);
            let (up, down) = match weight {
                1 => (above, below),
                -1 => (below, above),
                2.. => (above / weight, below / weight),
                _ => (below / -weight, above / -weight),
            };
            for &cell in own {
                // A cell can reach the end of the run that its lowest digit is in at no cost.
                let reach = |taken: u32, first: u32, slack: i32| {
                    (first + (taken >> first).trailing_ones() + slack as u32).min(16)
                };
                let rising = reach(low, options[cell].trailing_zeros(), up);
                let falling = reach(high, options[cell].leading_zeros(), down);
                options[cell] &= (!(u32::MAX << rising) & u32::MAX << (16 - falling)) as u16;
            }
        }
    }
}

#[inline(always)]
fn sees(peers: &[CellSet], a: u8, b: u8) -> u16 {
    u16::from(peers[usize::from(a)].contains(Cell::new(b.into()))).wrapping_neg()
}

/// The digits for `to` that make `total` with one of `digits` in `from`. Weights are 1 or -1.
#[inline(always)]
fn partners(digits: u16, (_, from): Term, (_, to): Term, total: i32) -> u16 {
    let total = total * to;
    let (digits, shift) =
        if from == to { (digits.reverse_bits(), total - 17) } else { (digits, total) };
    ((u64::from(digits) << 32).unbounded_shr((32 - shift) as u32)) as u16
}

/// The digit that would have to be in both cells to make the total, or all if any would.
#[inline(always)]
fn doubles((_, first): Term, (_, second): Term, total: i32) -> u16 {
    if first == second {
        u16::from(total % 2 == 0).unbounded_shl((total * first / 2 - 1) as u32)
    } else {
        u16::from(total == 0).wrapping_neg()
    }
}

#[inline(always)]
fn narrow_two(
    a: Term,
    b: Term,
    total: i32,
    options: &mut Options,
    peers: &[CellSet],
) -> Option<()> {
    let barred = doubles(a, b, total) & sees(peers, a.0, b.0);
    options[b.0] &= partners(options[a.0] & !barred, a, b, total);
    options[a.0] = partners(options[b.0], b, a, total);
    (options[a.0] != 0).then_some(())
}

#[inline(always)]
fn narrow_three(
    [a, b, c]: [Term; 3],
    total: i32,
    options: &mut Options,
    peers: &[CellSet],
) -> Option<()> {
    let apart = [sees(peers, a.0, b.0), sees(peers, a.0, c.0), sees(peers, b.0, c.0)];
    let mut kept = [0; 3];
    for index in members(0, options[a.0].into()) {
        let (digit, total) = (1 << index, total - a.1 * (i32::from(index) + 1));
        let second = options[b.0] & !(digit & apart[0]) & !(doubles(b, c, total) & apart[2]);
        let third = options[c.0] & !(digit & apart[1]) & partners(second, b, c, total);
        kept[0] |= if third == 0 { 0 } else { digit };
        kept[1] |= partners(third, c, b, total);
        kept[2] |= third;
    }
    [options[a.0], options[b.0], options[c.0]] = kept;
    (kept[0] != 0).then_some(())
}
