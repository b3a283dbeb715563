//! Lines of words and figures, such as `Row 1: 5 3 . . 7 . . . .`. Alone, each is only text; enough
//! of them in a run are a grid, which must give a record even if it cannot be read.

use super::boxes;
use super::line::{Scan, is_size, lone_digits};
use super::scan::scan;
use super::sheet::Row;
use crate::formats::error::{ReadCause, ReadError};
use crate::formats::text;

const MAX_LINES: usize = 16;

struct Suspect {
    number: u64,
    raw: String,
    row: Option<Row>,
}

#[derive(Default)]
pub struct Suspects {
    lines: Vec<Suspect>,
    /// How each of them starts.
    opening: String,
}

impl Suspects {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// Whether the line is one more like the others.
    pub fn goes_on_with(&self, line: &str) -> bool {
        let widths = || self.lines.iter().map(|line| line.row.as_ref().map(|row| row.cells.len()));
        let is_full =
            self.lines.len() == MAX_LINES || widths().all(|width| width == Some(self.lines.len()));
        let is_restart = self.lines.first().is_some_and(|first| {
            first.row.is_some()
                && label(&first.raw)
                    .is_some_and(|first| first.contains('1') && Some(first) == label(line))
        });
        !is_full && !is_restart && opening(line) == self.opening
    }

    /// Whether they are some bands of a grid, so that an empty line does not end them.
    pub fn want_more_rows(&self) -> bool {
        let is_short = |line: &Suspect| {
            line.row.as_ref().is_some_and(|row| row.cells.len() > self.lines.len())
        };
        self.lines.len() > 1 && self.lines.iter().all(is_short)
    }

    /// Keeps the line if it may be a row, and says so.
    pub fn push(&mut self, number: u64, raw: &str, line: &str) -> bool {
        let row = labelled_row(number, line);
        let is_suspect = row.is_some() || lone_digits(line) > 1 || !self.is_empty();
        if is_suspect {
            self.opening = opening(line);
            self.lines.push(Suspect { number, raw: raw.to_owned(), row });
        }
        is_suspect
    }

    pub fn lines(&self) -> impl Iterator<Item = (u64, &str)> {
        self.lines.iter().map(|line| (line.number, line.raw.as_str()))
    }

    /// Their rows, or why they have none; unless they are no grid.
    pub fn grid(&self) -> Option<Result<Vec<Row>, ReadError>> {
        let rows: Vec<Row> = self.lines.iter().filter_map(|line| line.row.clone()).collect();
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let blanks = cells().filter(|cell| cell.is_blank() || cell.number() == Some(0)).count();
        let count = self.lines.len();
        let has_rows = rows.len() >= 4
            && rows.len() * 3 >= rows[0].cells.len() * 2
            && (blanks * 4 >= cells().count() || count == 9);
        let digits: usize = self.lines.iter().map(|line| lone_digits(&line.raw)).sum();
        let letters = |line: &Suspect| {
            line.raw
                .split(' ')
                .filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic))
                .count()
        };
        let has_figures = count >= 9
            && is_size(count)
            && digits >= 2 * count
            && self.lines.iter().all(|line| letters(line) < 2);
        match self.lines.iter().find(|line| line.row.is_none()) {
            _ if !has_rows && !has_figures => None,
            Some(line) => {
                Some(Err(ReadCause::NotARow { text: text::excerpt(&line.raw) }.at(line.number)))
            }
            None => Some(Ok(rows)),
        }
    }
}

fn label(line: &str) -> Option<&str> {
    Some(text::cut(line, ":=")?.0.trim())
}

/// What the lines of one drawing have in common.
fn opening(line: &str) -> String {
    let first = line.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
    first.filter(|word| word.len() > 1).unwrap_or_default().to_owned()
}

/// The row after a label.
fn labelled_row(number: u64, line: &str) -> Option<Row> {
    let after_words = |count| line.trim_start().splitn(count + 1, ' ').nth(count);
    let tails = [text::cut(line, ":=").map(|(_, tail)| tail), after_words(2), after_words(1)];
    let row = |tail: &str| match scan(tail) {
        Scan::Cells(cells, layout, _) if is_size(cells.len()) || (8..18).contains(&cells.len()) => {
            Some(Row { stacks: boxes::stacks(tail, tail), ..Row::new(number, cells, layout) })
        }
        _ => None,
    };
    tails.into_iter().flatten().filter_map(row).min_by_key(|row| !is_size(row.cells.len()))
}
