//! How long a search may go on.

use whydoku_words::{Language, text};

use crate::grid::Grid;

/// A budget that ends a search after some twenty seconds. A unit is one position of the 9x9 kernel,
/// about a tenth of a microsecond; the other kernels' positions cost several.
pub const DEFAULT_SOLVE_BUDGET: u64 = 200_000_000;

/// [`DEFAULT_SOLVE_BUDGET`], and enough more to visit `limit` solutions.
pub const fn default_count_budget(limit: u64) -> u64 {
    DEFAULT_SOLVE_BUDGET.saturating_add(limit.saturating_mul(100))
}

/// A search ran out of budget before it knew the answer, or was not given all the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::default()))]
#[non_exhaustive]
pub struct GaveUp {
    /// How many solutions were found. There may be more.
    pub found: u64,
    /// One of them, unless they were only being counted.
    pub solution: Option<Box<Grid>>,
    /// Whether it did not begin, because the puzzle is only partly read.
    pub is_partly_read: bool,
}

impl GaveUp {
    pub(super) const PARTLY_READ: Self = Self { found: 0, solution: None, is_partly_read: true };

    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        match self.is_partly_read {
            true => text!(language, solve_partly_read),
            false => text!(language, solve_gave_up, found = self.found),
        }
    }
}

/// What a kernel is asked: to count up to `limit` solutions and keep the first `keep` of them.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub limit: u64,
    pub keep: usize,
    pub budget: u64,
}

/// What a kernel found.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Found {
    pub count: u64,
    pub kept: Vec<Grid>,
    /// Whether it reached the limit or found them all.
    pub is_finished: bool,
    /// How much of the budget it took.
    pub spent: u64,
}

impl Found {
    pub fn finished(mut self) -> Result<Self, GaveUp> {
        if self.is_finished {
            return Ok(self);
        }
        self.kept.truncate(1);
        Err(GaveUp {
            found: self.count,
            solution: self.kept.pop().map(Box::new),
            is_partly_read: false,
        })
    }
}
