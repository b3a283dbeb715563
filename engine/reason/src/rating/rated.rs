//! The result of rating.

use serde::Serialize;

use crate::catalogue::{Level, Rating, Technique};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rated {
    /// The rating of its hardest step.
    pub rating: Rating,
    /// The level of that rating.
    pub level: Level,
    /// The technique of the first step that is this hard.
    pub technique: Technique,
}

impl Rated {
    pub(super) fn new(rating: Rating, technique: Technique) -> Self {
        Self { rating, level: rating.level(), technique }
    }
}
