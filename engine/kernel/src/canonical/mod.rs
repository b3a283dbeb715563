//! One representative for all the puzzles that are the same in disguise.
//!
//! Lines are told apart by what they hold ([`colors`]). Where that leaves a tie, each tied line is
//! singled out in turn. Every way down ends in one order of the lines, and the least grid that any
//! of them gives is the canonical one. Nothing on the way depends on the disguise.

mod colors;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use crate::grid::{Grid, MAX_SIZE};
use colors::{Colors, Given};

/// The same grid for all equivalent classic puzzles, and only for those.
///
/// Puzzles are equivalent when one becomes the other by renaming digits, by reordering bands,
/// stacks and the lines within them and, where boxes are square, by transposing.
pub fn canonical(puzzle: &Grid) -> Grid {
    let geometry = puzzle.geometry();
    let given = |(row, column), digit| Given { row, column, digit };
    let place = |cell| (geometry.row_of(cell), geometry.column_of(cell));
    let upright: Vec<_> = puzzle.digits().map(|c| given(place(c.cell), c.digit.index())).collect();
    let least = |givens: &[Given]| {
        let mut descent = Descent { givens, singled: Vec::new(), ends: BTreeMap::new() };
        descent.explore(Colors::new(geometry));
        descent.ends.into_keys().next().unwrap_or_default().0
    };
    let mut values = least(&upright);
    if geometry.box_height() == geometry.box_width() {
        let transposed = upright.iter().map(|it| given((it.column, it.row), it.digit));
        values = values.min(least(&Vec::from_iter(transposed)));
    }
    Grid::from_values(geometry, &values)
}

struct Descent<'a> {
    givens: &'a [Given],
    /// The lines singled out on the way here.
    singled: Vec<usize>,
    /// Each end, as its grid and where the singled lines went, with the first way to it.
    ends: BTreeMap<(Vec<u8>, Vec<usize>), Vec<usize>>,
}

impl Descent<'_> {
    /// Returns the depth at which to go on. Two ways to one end show a symmetry of the puzzle, so
    /// all that lies below their fork has been seen already.
    fn explore(&mut self, mut colors: Colors) -> usize {
        colors.refine(self.givens);
        let (depth, tied) = (self.singled.len(), colors.tied_lines());
        if tied.is_empty() {
            return self.end(&colors).unwrap_or(depth);
        }
        for line in tied {
            self.singled.push(line);
            let fork = self.explore(colors.singling_out(line));
            self.singled.pop();
            if fork < depth {
                return fork;
            }
        }
        depth
    }

    /// Records the grid that `colors` orders; if it was reached before, gives the fork's depth.
    fn end(&mut self, colors: &Colors) -> Option<usize> {
        let (size, places) = (colors.size(), colors.places());
        let mut values = vec![0; size * size];
        for Given { row, column, digit } in self.givens {
            values[places[*row] * size + places[size + column] - size] = *digit as u8 + 1;
        }
        rename_in_order(&mut values);
        let end = (values, self.singled.iter().map(|&line| places[line]).collect());
        let first_way = self.ends.entry(end).or_insert_with(|| self.singled.clone());
        first_way.iter().zip(&self.singled).position(|(then, now)| then != now)
    }
}

/// Numbers the digits as they first appear.
fn rename_in_order(values: &mut [u8]) {
    let (mut names, mut named) = ([0; MAX_SIZE + 1], 0);
    for value in values.iter_mut().filter(|value| **value != 0) {
        let name = &mut names[usize::from(*value)];
        if *name == 0 {
            named += 1;
            *name = named;
        }
        *value = *name;
    }
}
