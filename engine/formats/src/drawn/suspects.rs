//! Lines of words and figures, such as `Row 1: 5 3 . . 7 . . . .`. Alone, each is only text; enough
//! of them in a run are a grid, which must give a record even if it cannot be read.

use super::boxes;
use super::line::{Scan, is_size, lone_digits};
use super::row::Row;
use super::scan::scan;
use crate::error::{ReadCause, ReadError};
use crate::text;

#[derive(Default)]
pub struct Suspects {
    /// Each with its number.
    pub lines: Vec<(u64, String)>,
    rows: Vec<Row>,
}

impl Suspects {
    /// Whether the line is one more like the others.
    pub fn goes_on_with(&self, raw: &str) -> bool {
        let label = |line| Some(text::cut(line, ":=")?.0).filter(|label| label.contains('1'));
        let opening = |line| Some(text::first_word(line)).filter(|word| word.len() > 1);
        self.lines.first().is_some_and(|(_, first)| {
            let is_restart = label(raw).is_some() && label(raw) == label(first);
            self.lines.len() < self.width() && !is_restart && opening(raw) == opening(first)
        })
    }

    fn width(&self) -> usize {
        self.rows.first().map_or(16, |row| row.cells.len())
    }

    /// Whether they are some bands of a grid, so that an empty line does not end them.
    pub fn want_more_rows(&self) -> bool {
        self.rows.len() == self.lines.len() && (2..self.width()).contains(&self.rows.len())
    }

    /// Keeps the line if it may be a row, and says so.
    pub fn push(&mut self, number: u64, raw: &str, line: &str) -> bool {
        let row = labelled_row(number, line);
        let is_suspect = row.is_some() || lone_digits(line) > 1 || !self.lines.is_empty();
        self.lines.extend(is_suspect.then(|| (number, raw.to_owned())));
        self.rows.extend(row);
        is_suspect
    }

    /// Their rows, or why they have none; unless they are no grid.
    pub fn grid(&self) -> Option<Result<Vec<Row>, ReadError>> {
        let (Self { lines, rows }, count) = (self, self.lines.len());
        let cells = || rows.iter().flat_map(|row| &row.cells);
        let has_rows = rows.len() >= 4
            && rows.len() * 3 >= self.width() * 2
            && (cells().filter(|it| it.is_blank_or_zero()).count() * 4 >= cells().count()
                || count == 9);
        let is_word = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
        let has_figures = (count >= 9 && is_size(count))
            && lines.iter().map(|(_, raw)| lone_digits(raw)).sum::<usize>() >= 2 * count
            && lines.iter().all(|(_, raw)| raw.split(' ').filter(is_word).count() < 2);
        let spoiled = lines.iter().find(|(number, _)| rows.iter().all(|row| row.line != *number));
        (has_rows || has_figures).then(|| match spoiled {
            Some((number, raw)) => Err(ReadCause::NotARow { text: text::excerpt(raw) }.at(*number)),
            None => Ok(rows.clone()),
        })
    }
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
