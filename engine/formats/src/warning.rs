//! What a person should know about a puzzle that was read, or about a file that is written.

use whydoku_board::catalogue::{Language, Phrase};
use whydoku_board::grid::{Candidate, Grid};
use whydoku_board::position::Position;
use whydoku_kernel as kernel;

use crate::puzzle::Puzzle;
use crate::write::Format;

/// A hint is not worth more than a small part of a second.
const HINT_BUDGET: u64 = 1_000_000;

const FROM_ZERO: Phrase = Phrase {
    en: "its digits start at 0, and are read as one higher",
    pt_br: "seus dígitos começam em 0, e são lidos com um a mais",
};
const TALL_BOXES: Phrase = Phrase {
    en: "it has no solution with wide boxes, and exactly one with tall ones (--box {})",
    pt_br: "não tem solução com blocos largos, e tem exatamente uma com blocos altos (--box {})",
};
const HIDDEN_BOXES: Phrase = Phrase {
    en: "this format does not show its tall boxes; read it back with --box {}",
    pt_br: "este formato não mostra seus blocos altos; leia-o de volta com --box {}",
};
const ONLY_9X9: Phrase = Phrase {
    en: "{} will not open it, as it takes only 9x9 puzzles",
    pt_br: "o {} não vai abri-lo, pois só aceita jogos 9x9",
};

/// The phrases that apply, each with what fills its gap, as one message.
fn message(warnings: &[(Phrase, Option<String>)], language: Language) -> Option<String> {
    let worded = |(phrase, term): &(Phrase, Option<String>)| {
        Some(phrase.get(language).replace("{}", term.as_ref()?))
    };
    Some(warnings.iter().filter_map(worded).collect::<Vec<_>>().join("; "))
        .filter(|message| !message.is_empty())
}

impl Puzzle {
    /// A warning that it may not be the puzzle that its file meant: it is only
    /// [partly read](Self::is_partly_read), its digits start at 0, or it [needs tall boxes](Self::better_boxes).
    pub fn warning(&self, language: Language) -> Option<String> {
        if self.is_partly_read() {
            return self.preface().notice(language);
        }
        let warnings = [
            (FROM_ZERO, self.is_from_zero.then(String::new)),
            (TALL_BOXES, self.better_boxes().map(|(height, width)| format!("{height}x{width}"))),
        ];
        message(&warnings, language)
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
        let count = |grid: &Grid, limit| kernel::count_within(grid, limit, HINT_BUDGET).ok();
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
        let geometry = puzzle.givens.geometry();
        let program = match self {
            Self::OpenSudoku => Some("OpenSudoku"),
            Self::Ss => Some("Simple Sudoku"),
            Self::Sdk => Some("SadMan Sudoku"),
            _ => None,
        };
        let is_drawn = matches!(self, Self::Grid | Self::Ss | Self::PencilMarks);
        let tall = puzzle
            .boxes()
            .filter(|(height, width)| height > width && !is_drawn && self != Self::FPuzzles);
        let warnings = [
            (ONLY_9X9, program.filter(|_| geometry.size() != 9).map(str::to_owned)),
            (HIDDEN_BOXES, tall.map(|(height, width)| format!("{height}x{width}"))),
        ];
        message(&warnings, language)
    }
}
