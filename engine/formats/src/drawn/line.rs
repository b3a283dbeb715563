//! The kinds of line, and the measures that tell cells from words.

use whydoku_board::grid::Geometry;

use crate::cells::{Entry, is_blank, is_symbol};
use crate::text;

/// A line with this many cells is too long for a row, even a mistyped one.
pub const WHOLE: usize = 20;
/// The shortest run of symbols that is picked out from the words around it.
pub const SHORTEST_RUN: usize = 14;

/// How a line's cells are set apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Layout {
    /// Not at all.
    #[default]
    Run,
    /// Not at all, but each cell is nine symbols wide, as in a Sukaku.
    Places,
    /// By spaces or bars.
    Words,
    /// By their columns, so that a blank is a space.
    Columns,
    /// By this separator, so that a cell may be empty.
    Fields(char),
}

pub enum Scan<'a> {
    Text,
    Border,
    /// An unbroken run of symbols that is too long for a row, and the label beside it.
    Run(&'a str, String),
    /// A row or a whole puzzle, and the label beside it.
    Cells(Vec<Entry>, Layout, String),
}

impl Scan<'_> {
    /// Whether a `line` that starts like a comment holds cells: `#12` before a puzzle, a slip in
    /// the first cell, a marked group of candidates, a spreadsheet's error, or `#` for blanks.
    pub fn outweighs_comment(&self, line: &str) -> bool {
        let first = text::split(line, " \t,;:").next().unwrap_or_default();
        let is_number = first.strip_prefix('#').and_then(text::number).is_some();
        match self {
            _ if text::is_among(first, "#N/A #DIV/0! #REF! #VALUE! #NAME? #NUM!") => true,
            Self::Run(run, _) => is_number || *run == first && is_board(run.len()),
            Self::Cells(cells, ..) if is_size(cells.len()) && line.matches('#').count() > 1 => {
                cells.len() >= 9
                    && text::has_any(line, "123456789")
                    && line.chars().all(|c| matches!(c, '#' | ' ' | '|' | '1'..='9'))
            }
            Self::Cells(cells, Layout::Words, _) => is_number && cells.len() == 9,
            _ => false,
        }
    }

    /// Whether it needs no second look: it is no text, nor cells of the wrong number.
    pub fn fits(&self) -> bool {
        match self {
            Self::Text => false,
            Self::Border | Self::Run(..) => true,
            Self::Cells(cells, ..) => is_size(cells.len()) || is_board(cells.len()),
        }
    }
}

pub fn is_size(count: usize) -> bool {
    Geometry::SIZES.contains(&count)
}

pub fn is_board(count: usize) -> bool {
    Geometry::SIZES.iter().any(|size| size * size == count)
}

/// How many characters there are, how many are symbols, and how many are figures or blanks.
pub fn tally(word: &str) -> (usize, usize, usize) {
    let count = |test: fn(char) -> bool| word.chars().filter(|&letter| test(letter)).count();
    (
        count(|_| true),
        count(|c| is_symbol(c) || matches!(c, '+' | '?')),
        count(|c| c.is_ascii_digit() || is_blank(c) || c == '?'),
    )
}

/// Whether a word is made of cells, allowing for a slip or two.
pub fn is_cells(word: &str) -> bool {
    if has_own_blank(word) {
        return true;
    }
    let (length, known, figures) = tally(word);
    let has = |test: fn(&u8) -> bool| word.as_bytes().iter().any(test);
    let is_one_case = !has(u8::is_ascii_lowercase) || !has(u8::is_ascii_uppercase);
    figures * 3 >= length * 2 || known * 8 >= length * 7 && (is_one_case || length >= SHORTEST_RUN)
}

pub fn packed(symbols: &str) -> Vec<Entry> {
    symbols.chars().map(Entry::One).collect()
}

pub fn label(words: &[&str]) -> String {
    text::trim(&words.join(" "), "#/ ").to_owned()
}

/// Whether a word is digits and one other mark, which may be its blank.
pub fn has_own_blank(word: &str) -> bool {
    let mut marks = word.chars().filter(|letter| !letter.is_ascii_digit());
    let mark = marks.next();
    word.len() >= 6 && text::has_any(word, "123456789") && marks.all(|other| Some(other) == mark)
}

/// Whether a word is long enough for a puzzle, and made of cells. A 25x25 has letters up to `Y`.
pub fn is_run(word: &str) -> bool {
    let is_large =
        || word.len() == 625 && word.chars().all(|c| c.is_ascii_alphanumeric() || is_blank(c));
    word.len() >= SHORTEST_RUN && (is_cells(word) || is_large()) && !is_digest(word)
}

pub fn has_run(line: &str) -> bool {
    text::split(line, " \t,;\"").any(is_run)
}

/// Whether the word is a hexadecimal digest or a UUID.
pub fn is_digest(word: &str) -> bool {
    let is_hexadecimal = || word.chars().all(|c| c.is_ascii_hexdigit() || c == '-');
    let is_uuid = word.len() == 36 && word.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    let has_letters = || word.contains(|c: char| c.is_ascii_alphabetic());
    (is_uuid || [32, 40, 64, 128].contains(&word.len())) && is_hexadecimal() && has_letters()
}

/// Whether a long row of fields is neither empty nor a header that counts its columns.
pub fn is_content(cells: &[Entry]) -> bool {
    let numbers = || cells.iter().filter_map(Entry::number);
    let is_header = numbers().count() >= WHOLE && numbers().is_sorted_by(|a, b| a < b);
    !is_header && cells.iter().any(|cell| !cell.is_empty())
}

/// How many digits stand apart from other figures and letters.
pub fn lone_digits(line: &str) -> usize {
    line.split(|c: char| !c.is_alphanumeric())
        .filter(|word| matches!(word.as_bytes(), [b'0'..=b'9']))
        .count()
}

/// Whether a line that was not understood has a puzzle's worth of digits, and few words.
pub fn is_mostly_figures(line: &str) -> bool {
    let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1);
    let kinds: std::collections::BTreeSet<&str> = words.collect();
    lone_digits(line) >= 21 && kinds.len() < 8
}
