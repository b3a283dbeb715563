//! Lines too long for a row and too short for a puzzle. They wait here until they prove to be one
//! line that a mailer wrapped, or a board too large, of which no part is a puzzle; or else neither.

use std::collections::BTreeSet;

use super::line::{WHOLE, is_board, packed};
use crate::cells::{Entry, Expected, is_blank};
use crate::error::ReadCause;
use crate::puzzle::{Found, Puzzle, Record, record_at};
use crate::structured::table;
use crate::text;

/// The widest that lines are wrapped.
const WIDEST: usize = 80;
const SUKAKU: usize = 729;
/// A Samurai has six rows of two grids, and then rows that cross three.
const TWO_GRIDS: usize = 18;
const THREE_GRIDS: usize = 21;
/// The one large board that is common. Its first band tells it.
const LARGE: usize = 25;

pub enum Taken {
    /// The line is not long, or does not go on from those that wait.
    No,
    Yes,
    /// It shows what they all are.
    Last(Box<Record>),
}

#[derive(Default)]
pub struct LongLines {
    /// Each with its number.
    pub waiting: Vec<(u64, String)>,
    cells: Vec<Entry>,
    width: usize,
    /// How many rows of a board that was refused are still to come.
    rows_left: usize,
}

impl LongLines {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.rows_left == 0
    }

    /// In a list, a line that is only a cell or two short is most likely a slip, and does not wait.
    pub fn push(&mut self, number: u64, raw: &str, is_in_list: bool, expected: Expected) -> Taken {
        if self.is_idle() && raw.len() < TWO_GRIDS {
            return Taken::No;
        }
        let line = text::normalise(raw);
        let may_have_gaps = self.width == TWO_GRIDS && (1..WHOLE).contains(&self.waiting.len());
        if (self.rows_left > 0 || may_have_gaps) && is_gap(&line) {
            self.waiting.extend(may_have_gaps.then(|| (number, raw.to_owned())));
            return Taken::Yes;
        }
        let cells = cells_of(&line).unwrap_or_default();
        let narrowest = if self.width > LARGE { self.width } else { 9 };
        if self.rows_left > 0 && (narrowest..=self.width).contains(&cells.len()) {
            self.rows_left -= 1;
            return Taken::Yes;
        } else if self.waiting.is_empty() {
            (self.rows_left, self.width, self.cells) = (0, cells.len(), Vec::new());
        }
        let (count, total) = (cells.len(), self.cells.len() + cells.len());
        let first = self.waiting.first().map_or(number, |line| line.0);
        if self.is_too_large_with(&cells) {
            (self.width, self.rows_left) = (count, count - total / self.width);
            return self.end(Err(ReadCause::unsupported(count)), first);
        }
        let is_last = count < self.width;
        let slack = if is_last { 2 } else { 0 };
        let completes = (self.width >= WHOLE && total > count.max(40))
            && (total - slack..=total + slack).any(|total| is_board(total) || total == SUKAKU);
        let is_long = (WHOLE..=WIDEST - 2 * usize::from(is_in_list)).contains(&count);
        let waits = match self.width {
            width if count == 0 || count > width || is_last && !completes => false,
            TWO_GRIDS => total <= 6 * TWO_GRIDS,
            width if total > count => total <= SUKAKU.max(width * width),
            _ => is_long && !is_board(count) && joined(&cells, expected).is_err(),
        };
        if !waits {
            return Taken::No;
        }
        self.waiting.push((number, raw.to_owned()));
        self.cells.extend(cells);
        // Two lines of 72 cells may as well be two puzzles cut short.
        let is_sound = |puzzle: &Puzzle| puzzle.givens.clashes().is_empty();
        match completes.then(|| joined(&self.cells, expected)) {
            Some(found) if is_last || found.as_ref().is_ok_and(is_sound) => self.end(found, first),
            _ => Taken::Yes,
        }
    }

    /// Whether one more row shows those that wait to be of a board that is not supported.
    fn is_too_large_with(&self, row: &[Entry]) -> bool {
        match (self.width, row.len(), self.cells.len() / self.width.max(1) + 1) {
            (TWO_GRIDS, THREE_GRIDS, 7) | (LARGE, LARGE, 5) => true,
            (width @ WHOLE..36, count, rows) => count == width && rows == width,
            (.., rows) => rows == 1 && is_row_of_giant(row),
        }
    }

    fn end(&mut self, found: Found, line: u64) -> Taken {
        self.waiting.clear();
        Taken::Last(record_at(found, line).into())
    }
}

fn joined(cells: &[Entry], expected: Expected) -> Found {
    let run: String = cells.iter().flat_map(Entry::letters).collect();
    let is_run = run.chars().count() == cells.len();
    if is_run { expected.decode_run(&run, None) } else { expected.decode(cells, None) }
}

/// Whether the line is empty, or only draws a border.
fn is_gap(line: &str) -> bool {
    line.chars().all(|mark| " \t,;|+=".contains(mark))
        || line.contains("---") && !line.contains(char::is_alphanumeric)
}

/// The cells of a line that has nothing else, whether they stand apart or run together.
fn cells_of(line: &str) -> Option<Vec<Entry>> {
    let words = text::words(line, " \t,;|[](){}");
    let is_stray = |symbol: char| !symbol.is_ascii_alphanumeric() && !is_blank(symbol);
    let is_cells =
        |it: &String| it.matches(is_stray).count() * 8 <= it.len() && !it.starts_with('#');
    let symbols = Some(words.concat()).filter(|it| is_cells(it) && !is_gap(line))?;
    let is_boxed = matches!(symbols.len(), 9 | TWO_GRIDS | THREE_GRIDS | LARGE)
        && words.iter().all(|word| word.len() > 2 && (word.len() % 3 == 0 || word.len() == 5));
    if words.len() == 1 || is_boxed {
        return Some(packed(&symbols));
    } else if words.iter().any(|word| word.len() > 3) {
        return None;
    }
    let has_blanks =
        words.iter().any(|word| matches!(*word, "0" | ".")) || line.contains(['[', '{']);
    let Some(separator) = table::separator(line).filter(|_| !has_blanks) else {
        return Some(words.into_iter().map(Entry::new).collect());
    };
    // A row of a grid on a wide sheet is not long.
    let cells: Vec<Entry> = line.split(separator).map(|field| Entry::new(field.trim())).collect();
    let is_used = cells.iter().skip(16).any(|cell| !cell.is_empty());
    Some(cells).filter(|cells| is_used || cells.len() < TWO_GRIDS)
}

/// Whether cells that could be a whole puzzle have no repeat, and more digits than that puzzle has.
fn is_row_of_giant(cells: &[Entry]) -> bool {
    let (side, mut digits) = (cells.len().isqrt(), BTreeSet::new());
    let mut filled = cells.iter().filter(|cell| !cell.is_blank_or_zero());
    (6..=12).contains(&side)
        && side * side == cells.len()
        && filled.all(|cell| digits.insert(cell.text()))
        // A header that counts the columns has no blank.
        && (side + 4..cells.len()).contains(&digits.len())
}
