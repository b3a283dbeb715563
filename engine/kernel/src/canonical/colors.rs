//! Colours for a puzzle's lines and digits that no disguise changes.

use std::ops::Range;

use crate::grid::{Geometry, MAX_SIZE};

pub(super) struct Given {
    pub row: usize,
    pub column: usize,
    pub digit: usize,
}

/// A colour for each row, then each column, then each digit. A colour is a digest: should two
/// collide, their lines only stay tied for longer.
#[derive(Clone, Copy)]
pub(super) struct Colors {
    geometry: Geometry,
    colors: [u64; 3 * MAX_SIZE],
}

impl Colors {
    pub fn new(geometry: Geometry) -> Self {
        Self { geometry, colors: std::array::from_fn(|item| (item / geometry.size()) as u64) }
    }

    pub fn size(&self) -> usize {
        self.geometry.size()
    }

    /// The lines of each band, then of each stack.
    fn chutes(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        let size = self.size();
        let cut =
            move |first, width| (first..first + size).step_by(width).map(move |l| l..l + width);
        cut(0, self.geometry.box_height()).chain(cut(size, self.geometry.box_width()))
    }

    /// Recolours everything by the colours that it meets, until that tells no more apart.
    pub fn refine(&mut self, givens: &[Given]) {
        let (size, mut kinds) = (self.size(), 0);
        loop {
            let mut met = [0u64; 3 * MAX_SIZE];
            for chute in self.chutes() {
                let together = sum(&self.colors[chute.clone()]);
                met[chute].fill(blend(together, 0));
            }
            for given in givens {
                let items = [given.row, size + given.column, 2 * size + given.digit];
                let color = items.iter().fold(1, |color, &item| blend(color, self.colors[item]));
                items.iter().for_each(|&item| met[item] = met[item].wrapping_add(color));
            }
            self.colors.iter_mut().zip(met).for_each(|(color, met)| *color = blend(*color, met));
            let mut sorted = self.colors;
            sorted[..3 * size].sort_unstable();
            let before =
                std::mem::replace(&mut kinds, sorted[..3 * size].chunk_by(u64::eq).count());
            if kinds <= before {
                return;
            }
        }
    }

    /// The lines of the least colour that several share; none when all differ.
    pub fn tied_lines(&self) -> Vec<usize> {
        let lines = 0..2 * self.size();
        let sharing = |color| lines.clone().filter(move |&line| self.colors[line] == color);
        let shared = self.colors[lines.clone()].iter().filter(|&&c| sharing(c).nth(1).is_some());
        shared.min().map_or_else(Vec::new, |&color| sharing(color).collect())
    }

    pub fn singling_out(mut self, line: usize) -> Self {
        self.colors[line] = blend(self.colors[line], 2);
        self
    }

    /// Where each line goes, once all differ: chutes by their least colour, then lines by theirs.
    pub fn places(&self) -> Vec<usize> {
        let mut order = Vec::new();
        for chute in self.chutes() {
            let least = self.colors[chute.clone()].iter().min();
            order.extend(chute.map(|line| (line / self.size(), least, self.colors[line], line)));
        }
        order.sort_unstable();
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, &(.., line))| places[line] = place);
        places
    }
}

fn sum(colors: &[u64]) -> u64 {
    colors.iter().fold(0, |sum, &color| sum.wrapping_add(color))
}

/// Stored canonical lines depend on these exact numbers, so no library's hash, which may change.
fn blend(color: u64, with: u64) -> u64 {
    let stirred = (color ^ with.rotate_left(23)).wrapping_add(1);
    let product = u128::from(stirred) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
