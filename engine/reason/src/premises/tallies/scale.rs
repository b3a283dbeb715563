//! A tally being searched for: addends go on and come off cheaply.

use super::addend::Addend;
use crate::grid::{CellSet, MAX_CELLS};

/// Addends by their places in a list, each with its sign.
pub(crate) type Picks = Vec<(usize, i32)>;

pub(crate) struct Scale<'a> {
    pub addends: &'a [Addend],
    pub picks: Picks,
    /// By addend: 1, -1, or 0 if it is not on.
    pub signs: Vec<i32>,
    pub weights: [i32; MAX_CELLS],
    /// The cells that weigh more than 0, and less.
    pub sides: [CellSet; 2],
    /// The weights, all taken as positive.
    pub load: i32,
    pub cap: i32,
    /// Nearly sure to differ between different picks.
    pub key: u64,
    pub work: u64,
}

impl<'a> Scale<'a> {
    pub fn new(addends: &'a [Addend]) -> Self {
        let (signs, weights) = (vec![0; addends.len()], [0; MAX_CELLS]);
        let (picks, sides) = Default::default();
        Self { addends, picks, signs, weights, sides, load: 0, cap: 0, key: 0, work: 0 }
    }

    /// Puts an addend on, or with the other sign than it has, takes it off.
    pub fn add(&mut self, at: usize, sign: i32) {
        let (addend, old) = (&self.addends[at], self.signs[at]);
        self.signs[at] += sign;
        if old == 0 {
            self.picks.push((at, sign));
            self.cap += addend.cap(sign).unwrap_or(0);
        } else {
            self.picks.retain(|pick| pick.0 != at);
            self.cap -= addend.cap(old).unwrap_or(0);
        }
        let number = 2 * at as u64 + u64::from(old + sign * i32::from(old == 0) > 0) + 1;
        let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.key ^= (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        self.sides = self.sides.map(|side| side - addend.cells);
        for &(cell, weight) in &addend.terms {
            let held = &mut self.weights[cell.index()];
            self.load += (*held + sign * weight).abs() - held.abs();
            *held += sign * weight;
            if *held != 0 {
                self.sides[usize::from(*held < 0)].insert(cell);
            }
        }
        self.work += 1 + addend.terms.len() as u64 / 4;
    }

    /// Leaves just these on.
    pub fn set(&mut self, picks: impl IntoIterator<Item = (usize, i32)>) {
        while let Some(&(at, sign)) = self.picks.last() {
            self.add(at, -sign);
        }
        picks.into_iter().for_each(|(at, sign)| self.add(at, sign));
    }

    /// What `look` makes of the scale with one more addend on, or off.
    pub fn trying<T>(&mut self, at: usize, sign: i32, look: impl FnOnce(&mut Self) -> T) -> T {
        self.add(at, sign);
        let seen = look(self);
        self.add(at, -sign);
        seen
    }

    /// The cells that do not cancel out.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.sides[0] | self.sides[1]
    }

    /// How much an addend would lighten the load at best, and with which sign.
    pub fn relief(&self, at: usize) -> (i32, i32) {
        let (mut added, mut taken) = (0, 0);
        for &(cell, weight) in &self.addends[at].terms {
            let held = self.weights[cell.index()];
            added += held.abs() - (held + weight).abs();
            taken += held.abs() - (held - weight).abs();
        }
        (added, 1).max((taken, -1))
    }

    /// The equations among the clues that are not on, and share a cell with what is.
    pub fn touching(&self) -> impl Iterator<Item = usize> {
        let cells = self.cells();
        let touches =
            move |it: &Addend| it.cells.meets(cells) && it.is_equation() && it.unit().is_none();
        (0..self.addends.len()).filter(move |&at| self.signs[at] == 0 && touches(&self.addends[at]))
    }

    /// Puts on each clue that still lightens the load in its turn, the one that does most first.
    pub fn absorb_clues(&mut self) {
        let reliefs = self.touching().map(|at| (-self.relief(at).0, at));
        let mut clues = Vec::from_iter(reliefs.filter(|it| it.0 < 0));
        clues.sort_unstable();
        self.work += self.addends.len() as u64 / 4;
        for (_, at) in clues {
            if let (1.., sign) = self.relief(at) {
                self.add(at, sign);
            }
        }
    }
}
