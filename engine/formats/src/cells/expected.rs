//! From a count of cells to their board.

use whydoku_board::grid::{Alphabet, Candidate, Cell, Geometry};
use whydoku_board::rules::{Model, Rules};

use super::decode::decode;
use super::entry::Entry;
use super::{marks, plain};
use crate::error::ReadCause;
use crate::puzzle::{Found, Puzzle};

/// The cells of five 9x9s that share four boxes.
const SAMURAI: usize = 369;

/// An 8x8 or a 10x10. So many cells are more often a slip, unless they make a sound puzzle.
pub fn rare_board(cells: usize) -> Option<Geometry> {
    [8, 10].into_iter().find(|size| size * size == cells).and_then(|size| Geometry::any(size).ok())
}

/// The puzzle, if it uses its highest digits and has no clash.
fn sound(found: Found) -> Option<Puzzle> {
    found.ok().filter(|puzzle| {
        let is_last = |given: Candidate| given.digit.index() + 2 >= puzzle.givens.geometry().size();
        puzzle.givens.digits().any(is_last) && !puzzle.position().has_clash()
    })
}

/// What is known of the size of the next puzzle.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    /// The size that the caller asked for.
    pub asked: Option<Geometry>,
    /// The rows in a box that the caller asked for.
    pub box_height: Option<usize>,
    /// The size of the puzzle before.
    pub last: Option<Geometry>,
}

impl Expected {
    /// The board with boxes of the height that its drawing shows, or else that the caller asked for.
    pub fn model(self, geometry: Geometry, shown: Option<usize>) -> Model {
        let height = shown.or(self.box_height.filter(|_| self.asked == Some(geometry)));
        let boxes = height.map(|height| Rules::with_boxes(height, geometry.size() / height));
        boxes.and_then(|boxes| Model::new(geometry, boxes).ok()).unwrap_or(Model::classic(geometry))
    }

    /// What is wrong with a puzzle of `found` cells.
    fn miscount(self, found: usize) -> ReadCause {
        if found > 100 && found.isqrt().pow(2) == found {
            return ReadCause::unsupported(found.isqrt());
        } else if found == SAMURAI {
            return ReadCause::Overlapping;
        }
        let distance = |size: &usize| (size * size).abs_diff(found);
        let within = |part| Geometry::SIZES.into_iter().find(|n| distance(n) * part <= n * n);
        let likely = within(8).or(self.last.map(Geometry::size)).or(within(4)).unwrap_or(9);
        ReadCause::Cells { found, size: self.asked.map_or(likely, Geometry::size) }
    }

    /// The puzzle that one line's entries show.
    pub fn decode(self, entries: &[Entry], listed: Option<Alphabet>) -> Found {
        let board = Geometry::with_cells(entries.len());
        match board.or(self.asked.filter(|asked| asked.cell_count() == entries.len())) {
            Some(geometry) => decode(entries, &self.model(geometry, None), listed),
            None => rare_board(entries.len())
                .and_then(|geometry| sound(decode(entries, &Model::classic(geometry), listed)))
                .ok_or_else(|| self.miscount(entries.len())),
        }
    }

    /// The puzzle in an unbroken run of symbols: a line form, where `+` may mark a placed digit,
    /// or a Sukaku.
    pub fn decode_run(self, run: &str, listed: Option<Alphabet>) -> Found {
        if let Some(givens) = plain::givens(run.as_bytes()) {
            return Ok(Puzzle::of(givens));
        } else if let Some(sukaku) = marks::from_sukaku(run, |board| self.model(board, None)) {
            return sukaku;
        }
        let mut entries = Vec::with_capacity(run.len().min(256));
        let mut marked = Vec::new();
        for letter in run.chars() {
            match letter {
                '+' => marked.push(entries.len()),
                _ => entries.push(Entry::One(letter)),
            }
        }
        let mut puzzle = self.decode(&entries, listed)?;
        let geometry = puzzle.givens.geometry();
        for index in marked {
            let cell = Cell::new(index.min(geometry.cell_count() - 1));
            let digit = puzzle.givens.get(cell).filter(|_| cell.index() == index);
            let digit = digit.ok_or_else(|| Entry::One('+').fault(cell.index(), geometry))?;
            puzzle.givens.set(cell, None);
            puzzle.placed.push(Candidate::new(cell, digit));
        }
        Ok(puzzle)
    }
}
