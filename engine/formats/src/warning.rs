//! What a person should know about a puzzle that was read, or about a file that is written.

use whydoku_board::grid::{Candidate, Grid};
use whydoku_board::position::Position;
use whydoku_kernel::count_within;
use whydoku_words::{Language, Message, message, text};

use crate::publish;
use crate::puzzle::Puzzle;
use crate::write::Format;

/// A hint is not worth more than a small part of a second.
const HINT_BUDGET: u64 = 1_000_000;

/// Those that apply, as one message.
fn together(warnings: [Option<Message>; 2], language: Language) -> Option<String> {
    let warnings = Vec::from_iter(warnings.into_iter().flatten());
    (!warnings.is_empty()).then(|| text!(language, warnings, warnings))
}

impl Puzzle {
    /// A warning that it may not be the puzzle that its file meant: it is only
    /// [partly read](Self::is_partly_read), its digits start at 0, or it [needs tall boxes](Self::better_boxes).
    pub fn warning(&self, language: Language) -> Option<String> {
        if self.is_partly_read() {
            return self.preface().notice(language);
        }
        let tall = |(rows, columns)| message!(warning_tall_boxes, rows, columns);
        let from_zero = self.is_from_zero.then(|| message!(warning_from_zero));
        together([from_zero, self.better_boxes().map(tall)], language)
    }

    /// The rows and columns of tall boxes, if nothing said which boxes it has, and it has no
    /// solution with wide ones and exactly one with those.
    pub fn better_boxes(&self) -> Option<(usize, usize)> {
        let geometry = self.givens.geometry();
        let (height, width) = (geometry.box_width(), geometry.box_height());
        if height == width || self.has_stated_boxes || !self.model.is_classic() {
            return None;
        }
        // Turned over, tall boxes are wide ones.
        let mut turned = Grid::empty(geometry);
        for Candidate { cell, digit } in self.givens.digits() {
            let mirror = geometry.cell_at(geometry.column_of(cell), geometry.row_of(cell));
            turned.set(mirror, Some(digit));
        }
        let count = |grid: &Grid, limit| count_within(grid, limit, HINT_BUDGET).ok();
        // Nearly every puzzle for wide boxes has a clash in tall ones, and is spared the search.
        let is_better = !Position::new(&turned).has_clash()
            && count(&turned, 2) == Some(1)
            && count(&self.givens, 1) == Some(0);
        is_better.then_some((height, width))
    }
}

impl Format {
    /// A warning if the puzzle, so written, will not open as it is in the programs that read this
    /// format.
    pub fn warning(self, puzzle: &Puzzle, language: Language) -> Option<String> {
        if self.site().is_some() {
            return together(publish::warnings(puzzle), language);
        }
        let program = match self {
            Self::OpenSudoku => Some("OpenSudoku"),
            Self::Ss => Some("Simple Sudoku"),
            Self::Sdk => Some("SadMan Sudoku"),
            _ => None,
        };
        let program = program.filter(|_| puzzle.givens.geometry().size() != 9);
        let shows_boxes =
            matches!(self, Self::Grid | Self::Ss | Self::PencilMarks | Self::FPuzzles);
        let tall = puzzle.boxes().filter(|(rows, columns)| rows > columns && !shows_boxes);
        let tall = tall.map(|(rows, columns)| message!(warning_hidden_boxes, rows, columns));
        together([program.map(|program| message!(warning_only_nine, program)), tall], language)
    }
}
