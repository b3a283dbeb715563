//! Lines too long for a row and too short for a puzzle: one that a mailer wrapped, the rows of a
//! board too large to solve, or mistakes.

use super::line::{Scan, WHOLE, is_board, is_content, packed};
use super::scan::scan;
use crate::formats::cells::{Entry, Expected, is_blank};
use crate::formats::error::{ReadCause, ReadError};
use crate::formats::puzzle::{Record, record_at};
use crate::formats::text;

/// The widest that lines are wrapped.
const WIDEST: usize = 80;
/// The size of the one large board that is common, and whose letters may pass for words.
const LARGE: usize = 25;
const SUKAKU: usize = 729;

#[derive(Default)]
pub struct LongLines {
    first: u64,
    width: usize,
    is_packed: bool,
    cells: Vec<Entry>,
    /// What is wrong with each line, should they prove to be separate.
    faults: Vec<ReadError>,
    /// The first line's fault has been given out, and stands for them all.
    is_reported: bool,
    whole: Option<Record>,
}

impl LongLines {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn is_whole(&self) -> bool {
        self.whole.is_some()
    }

    /// Keeps the line if it is long, and says so. In a list, a line that is only a cell or two short
    /// is most likely a slip, and its fault comes back at once.
    pub fn begin(
        &mut self,
        number: u64,
        line: &str,
        scan: &Scan,
        is_in_list: bool,
        expected: Expected,
    ) -> Option<Option<ReadError>> {
        let (cells, is_packed) = match scan {
            _ if !self.is_empty() => return None,
            Scan::Run(run, _) if *run == line.trim() && run.len() <= WIDEST => (packed(run), true),
            Scan::Cells(cells, _, label) if label.is_empty() && is_content(cells) => {
                (cells.clone(), false)
            }
            Scan::Text => (
                large_row(line)
                    .filter(|cells| cells.iter().filter(|cell| cell.is_blank()).count() > 3)?,
                false,
            ),
            _ => return None,
        };
        let width = cells.len();
        let is_puzzle = || {
            is_board(width)
                || expected.decode_run(line.trim(), None).is_ok()
                || expected.decode(&cells, None).is_ok()
        };
        if !(WHOLE..=WIDEST).contains(&width) || is_puzzle() {
            return None;
        }
        let mut fault = fault(&cells, number, expected).filter(|_| !matches!(scan, Scan::Text));
        let early = fault.take_if(|_| width == WIDEST - 1 || width == WIDEST && is_in_list);
        let (faults, is_reported) = (Vec::from_iter(fault), early.is_some());
        *self = Self { first: number, width, is_packed, cells, faults, is_reported, whole: None };
        Some(early)
    }

    /// Keeps the line if it goes on from the others, and says so.
    pub fn go_on(&mut self, number: u64, line: &str, expected: Expected) -> bool {
        if self.is_empty() {
            return false;
        }
        let is_gap = || line.trim().is_empty() || matches!(scan(line), Scan::Border);
        let Some(cells) = self.cells_of(line).filter(|cells| cells.len() <= self.width) else {
            return self.width == LARGE && self.cells.len() > LARGE && is_gap();
        };
        let total = self.cells.len() + cells.len();
        let is_last = cells.len() < self.width;
        let slack = if is_last { 2 } else { 0 };
        let completes = total > 40
            && (total - slack..=total + slack).any(|total| is_board(total) || total == SUKAKU);
        let is_own_puzzle = expected.decode_run(line.trim(), None).is_ok() && !is_last;
        if is_own_puzzle
            || is_last && !completes
            || self.is_reported && !is_last
            || total > SUKAKU.max(self.width.pow(2))
        {
            return self.width == LARGE && is_gap();
        }
        self.faults.extend(fault(&cells, number, expected));
        self.cells.extend(cells);
        let joined = || match self.is_packed {
            true => {
                expected.decode_run(&self.cells.iter().map(Entry::text).collect::<String>(), None)
            }
            false => expected.decode(&self.cells, None),
        };
        // Two lines of 72 cells may as well be two puzzles cut short.
        let found = completes
            .then(joined)
            .filter(|found| is_last || found.as_ref().is_ok_and(|p| p.givens.clashes().is_empty()));
        let too_large = (total == self.width.pow(2) && self.width < 36)
            .then_some(Err(ReadCause::unsupported(self.width)));
        self.whole = found.or(too_large).map(|found| record_at(found, self.first));
        true
    }

    /// The records of the lines so far, to which no more will be added.
    pub fn take(&mut self) -> Vec<Record> {
        let Self { first, width, cells, faults, is_reported, whole, .. } = std::mem::take(self);
        match whole {
            _ if is_reported => Vec::new(),
            Some(record) => vec![record],
            None if width == LARGE && cells.len() >= 5 * LARGE => {
                vec![Err(ReadCause::UnsupportedSize { found: LARGE }.at(first))]
            }
            None => faults.into_iter().map(Err).collect(),
        }
    }

    fn cells_of(&self, line: &str) -> Option<Vec<Entry>> {
        if self.width == LARGE
            && let Some(cells) = large_row(line)
        {
            return Some(cells);
        }
        let is_symbol =
            |letter: char| letter.is_ascii_alphanumeric() || is_blank(letter) && letter != ' ';
        let cells = match self.is_packed {
            true => Some(line.trim()).filter(|run| run.chars().all(is_symbol)).map(packed)?,
            false => text::words(line, " \t,;|[](){}").into_iter().map(Entry::new).collect(),
        };
        let is_cell = |cell: &Entry| {
            cell.is_blank() || cell.number().is_some() || cell.letters().all(char::is_uppercase)
        };
        (!cells.is_empty()
            && cells.iter().filter(|cell| is_cell(cell)).count() * 4 >= cells.len() * 3)
            .then_some(cells)
    }
}

fn fault(cells: &[Entry], number: u64, expected: Expected) -> Option<ReadError> {
    expected.decode(cells, None).err().map(|cause| cause.at(number))
}

/// The cells of a row of a 25x25, whose symbols run to `Y`.
fn large_row(line: &str) -> Option<Vec<Entry>> {
    let words = text::words(line, " \t,;|[]");
    let cells = if words.len() == LARGE {
        words.iter().copied().map(Entry::new).collect()
    } else {
        packed(&words.concat())
    };
    let is_cell = |cell: &Entry| {
        cell.is_blank()
            || cell.letters().all(|c| c.is_ascii_alphanumeric()) && cell.letters().count() <= 2
    };
    let is_one_case = !line.contains(char::is_lowercase) || !line.contains(char::is_uppercase);
    let is_even = words.iter().all(|word| word.len() <= 2 || word.len() == words[0].len());
    let is_rule = line.contains("-----") && cells.iter().all(Entry::is_blank);
    (cells.len() == LARGE && is_one_case && is_even && !is_rule && cells.iter().all(is_cell))
        .then_some(cells)
}
