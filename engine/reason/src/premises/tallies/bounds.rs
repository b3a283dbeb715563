//! The least that the cells on a scale can make, as a person bounds them: house by house.
//!
//! The cells of a side are split into cliques, whose cells all see each other and so differ. A cell
//! that counts more than once is in the first layer with the others, and then in one of its own.
//! Everything is said of the side that is added; the other is its mirror, with the sign -1.

use super::scale::Scale;
use crate::grid::{Cell, CellSet, Digit, DigitSet, Houses, MAX_SIZE};
use crate::premises::marks::{Marks, value};

#[derive(Clone, Copy, Default)]
pub(crate) struct Limit {
    /// The least that some cells make, times their sign.
    pub least: i32,
    /// Held closer to that than this, they are likely to rule something out.
    pub reach: i32,
}

impl Limit {
    /// Whether so much slack may rule something out, if only by what one digit costs two parts.
    pub fn may_tell(self, slack: i32) -> bool {
        (0..self.reach + self.reach / 2).contains(&slack)
    }
}

/// What is remembered: the limit of some cells with a sign, as one clique or when they are split.
type Key = (CellSet, i32, bool);

pub(crate) struct Bounder<'a> {
    houses: &'a Houses,
    marks: &'a Marks,
    /// By digit, the open cells that may hold it.
    holders: [CellSet; MAX_SIZE],
    memos: Vec<(Key, Limit)>,
    pub work: u64,
}

/// The digits from the lowest, or for the sign -1, from the highest.
fn in_order(digits: DigitSet, sign: i32) -> impl Iterator<Item = Digit> {
    let bits = if sign > 0 { digits.bits() } else { digits.bits().reverse_bits() };
    let mirror =
        move |it: Digit| if sign > 0 { it } else { Digit::from_index(MAX_SIZE - 1 - it.index()) };
    DigitSet::from_bits(bits).iter().map(mirror)
}

/// Finds `digit` a cell, if need be by moving other digits, and says whether it could.
fn seat(digit: Digit, seats: &mut [(DigitSet, Option<Digit>)], tried: &mut u32) -> bool {
    for at in 0..seats.len() {
        let (options, sitter) = seats[at];
        if options.contains(digit) && *tried >> at & 1 == 0 {
            *tried |= 1 << at;
            if sitter.is_none_or(|sitter| seat(sitter, seats, tried)) {
                seats[at].1 = Some(digit);
                return true;
            }
        }
    }
    false
}

/// The lowest digits that the cells of a clique can hold together, or the highest. There are too
/// few if they cannot be filled at all.
pub(super) fn extreme(cells: CellSet, sign: i32, marks: &Marks) -> DigitSet {
    let (mut seats, count) = ([(DigitSet::EMPTY, None); MAX_SIZE], cells.len().min(MAX_SIZE));
    seats.iter_mut().zip(cells).for_each(|(seat, cell)| seat.0 = marks[cell]);
    let digits = in_order(marks.digits_in(cells), sign);
    digits.filter(|&digit| seat(digit, &mut seats[..count], &mut 0)).take(count).collect()
}

impl<'a> Bounder<'a> {
    /// It remembers up to `memos` limits, which is a power of two.
    pub fn new(houses: &'a Houses, marks: &'a Marks, memos: usize) -> Self {
        let mut holders = [CellSet::EMPTY; MAX_SIZE];
        houses.digits().iter().for_each(|it| holders[it.index()] = marks.places(marks.open, it));
        Self {
            houses,
            marks,
            holders,
            memos: vec![Default::default(); memos],
            work: 40 + memos as u64 / 8,
        }
    }

    /// Shows `visit` each layer of the scale, with its sign and how many times it counts.
    pub fn layers(houses: &Houses, scale: &Scale<'_>, mut visit: impl FnMut(CellSet, i32, i32)) {
        let weight = |cell: Cell| scale.weights[cell.index()].abs();
        for (side, sign) in [(scale.sides[0], 1), (scale.sides[1], -1)] {
            let (mut cells, mut counted) = (side, 0);
            for cell in side.iter().filter(|&it| weight(it) > 1 && !houses.peers(it).meets(side)) {
                visit(CellSet::of(cell), sign, weight(cell));
                cells.remove(cell);
            }
            while let Some(lightest) = cells.iter().map(weight).min() {
                visit(cells, sign, lightest - counted);
                (cells, counted) =
                    (cells.iter().filter(|&it| weight(it) > lightest).collect(), lightest);
            }
        }
    }

    pub fn limit(&mut self, scale: &Scale<'_>) -> Limit {
        let mut all = Limit::default();
        Self::layers(self.houses, scale, |cells, sign, times| {
            let Limit { least, reach } = self.recall((cells, sign, true));
            self.work += 1 + cells.len() as u64 / 4;
            all = Limit { least: all.least + times * least, reach: all.reach.max(times * reach) };
        });
        all
    }

    fn recall(&mut self, key @ (cells, sign, is_split): Key) -> Limit {
        let mix = |mixed: u64, word: u64| {
            (mixed.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mixed = cells.words().into_iter().fold((sign + 2 + i32::from(is_split)) as u64, mix);
        let slot = (mixed >> 40) as usize & (self.memos.len() - 1);
        self.work += 1;
        if self.memos[slot].0 != key {
            let limit = match is_split {
                true => self.split(cells, sign, |_| {}),
                false => self.of_clique(cells, sign),
            };
            self.memos[slot] = (key, limit);
        }
        self.memos[slot].1
    }

    fn of_cell(&self, cell: Cell, sign: i32) -> Limit {
        let bits = self.marks[cell].bits();
        let [low, high] =
            [bits.trailing_zeros() + 1, u16::BITS - bits.leading_zeros()].map(|it| it as i32);
        Limit { least: if sign > 0 { low } else { -high }, reach: high - low }
    }

    fn of_clique(&mut self, cells: CellSet, sign: i32) -> Limit {
        self.work += 4 * cells.len() as u64;
        let (digits, share) = (extreme(cells, sign, self.marks), |digit| sign * value(digit));
        let spare = self.marks.digits_in(cells) - digits;
        let last = |digits| in_order(digits, -sign).next().map(share);
        let mut reach =
            last(spare).zip(last(digits)).map_or(0, |(spare, used)| (spare - used).max(0));
        for digit in digits {
            let stand_in = in_order(spare, sign).map(share).find(|&other| other > share(digit));
            let (cost, holders) =
                (stand_in.map_or(0, |it| it - share(digit)), self.holders[digit.index()]);
            if cost > reach && self.houses.common_peers(holders & cells).meets(holders) {
                reach = cost;
            }
        }
        Limit { least: digits.iter().map(share).sum(), reach }
    }

    /// The largest cliques among some cells: in each house, and from each two that share none.
    fn cliques(&self, cells: CellSet) -> Vec<CellSet> {
        let houses = self.houses;
        let grown = |mut clique: CellSet| {
            let mut others = houses.common_peers(clique) & cells;
            while let Some(next) = others.first() {
                (clique, others) = (clique.with(next), others & houses.peers(next));
            }
            clique
        };
        let in_houses = houses.houses().iter().map(|&house| houses.cells_of(house) & cells);
        let mut cliques =
            Vec::from_iter(in_houses.filter(|it| !it.is_empty() && it.single().is_none()));
        if houses.has_more_peers() {
            cliques.iter_mut().for_each(|clique| *clique = grown(*clique));
            for cell in cells {
                for other in (houses.peers(cell) & cells).iter().filter(|&other| other > cell) {
                    if !cliques.iter().any(|it| it.contains(cell) && it.contains(other)) {
                        cliques.push(grown(CellSet::of(cell).with(other)));
                    }
                }
            }
        }
        cliques
    }

    /// Splits a layer, taking each time the clique that gains most from its cells differing.
    pub fn split(
        &mut self,
        mut cells: CellSet,
        sign: i32,
        mut visit: impl FnMut(CellSet),
    ) -> Limit {
        let (mut cliques, mut all) = (self.cliques(cells), Limit::default());
        let mut count = |clique, Limit { least, reach }| {
            visit(clique);
            all = Limit { least: all.least + least, reach: all.reach.max(reach) };
        };
        self.work += 8 + cliques.len() as u64;
        loop {
            let mut best = (0, CellSet::EMPTY, Limit::default());
            for &clique in &cliques {
                let limit = self.recall((clique, sign, false));
                let gain =
                    limit.least - clique.iter().map(|it| self.of_cell(it, sign).least).sum::<i32>();
                if gain > best.0 {
                    best = (gain, clique, limit);
                }
            }
            let (1.., taken, limit) = best else { break };
            count(taken, limit);
            cells -= taken;
            cliques.retain_mut(|clique| {
                *clique -= taken;
                !clique.is_empty() && clique.single().is_none()
            });
        }
        cells.iter().for_each(|cell| count(CellSet::of(cell), self.of_cell(cell, sign)));
        all
    }
}
