//! The result of rating.

use serde::Serialize;

use super::climb::Height;
use crate::catalogue::{Level, Rating, Technique};

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Rated {
    /// The rating of a classic's hardest step. The scale has none for a variant.
    #[cfg_attr(feature = "typescript", tsify(type = "Rating | null"))]
    pub rating: Option<Rating>,
    /// The level of that rating; of a variant, that of its hardest technique and its effort.
    pub level: Level,
    /// The technique of the first step that is this hard.
    pub technique: Technique,
    /// For a variant: the truths that its simplest path rests on, singles aside.
    #[cfg_attr(feature = "typescript", tsify(type = "number | null"))]
    pub effort: Option<usize>,
}

impl From<Height> for Rated {
    fn from(Height { rating, technique }: Height) -> Self {
        Self { rating: Some(rating), level: rating.level(), technique, effort: None }
    }
}
