//! A line that may be a row of a grid.

use super::line::Layout;
use crate::cells::Entry;

#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Entry>,
    pub layout: Layout,
    /// The title above it.
    pub title: Option<String>,
    /// The label after it.
    pub label: Option<String>,
    /// The corner of the border just above it.
    pub corner: Option<char>,
    /// How many boxes it seems to cross.
    pub stacks: usize,
    /// The ways to read it if its blanks are spaces.
    pub by_columns: Vec<Vec<Entry>>,
    /// Empty margins leave it open where its grid lies.
    pub is_adrift: bool,
}

impl Row {
    pub fn new(line: u64, cells: Vec<Entry>, layout: Layout) -> Self {
        Self { line, cells, layout, ..Self::default() }
    }

    pub fn text(&self) -> String {
        self.cells.iter().flat_map(Entry::letters).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(Entry::is_blank)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Entry::is_empty)
    }

    pub fn is_fields(&self) -> bool {
        matches!(self.layout, Layout::Fields(_))
    }

    /// Whether it counts up, as a row of column names or an alphabet does.
    pub fn is_header(&self) -> bool {
        let cells = || self.cells.iter().filter(|cell| !cell.is_empty());
        cells().count() >= 4.max(self.cells.len().saturating_sub(2)) && counts_up(cells())
    }
}

pub fn counts_up<'a>(entries: impl Iterator<Item = &'a Entry>) -> bool {
    let mut ranks = entries.map(|entry| match entry {
        Entry::One(letter) => letter.to_digit(36),
        Entry::Many(_) => entry.number().map(u32::from),
    });
    let first = ranks.next().flatten().filter(|first| matches!(first, 0 | 1 | 10));
    first.is_some_and(|first| ranks.zip(first + 1..).all(|(rank, next)| rank == Some(next)))
}
