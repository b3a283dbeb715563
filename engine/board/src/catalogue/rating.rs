//! Ratings and the levels that they fall into.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};
use whydoku_words::{Arg, IntoArg, Message, choices, message};

use crate::grid::Geometry;

/// A difficulty on the Sudoku Explainer scale, kept in whole tenths. It serialises as a number
/// such as `7.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "f64")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rating(u8);

impl Rating {
    /// The rating `tenths / 10`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// This rating for a chain of `complexity` nodes: a tenth more for each of 4, 6, 8, 12, 16,
    /// 24, … that the nodes between its ends exceed.
    pub fn with_length(self, complexity: usize) -> Self {
        let bounds = (0..24).flat_map(|doublings| [4 << doublings, 6 << doublings]);
        Self(self.0 + bounds.take_while(|bound| complexity > bound + 2).count() as u8)
    }

    /// The level that this rating falls into.
    pub fn level(self) -> Level {
        Level::ALL.iter().copied().find(|level| self <= level.ceiling()).unwrap_or(Level::Extreme)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl IntoArg for Rating {
    fn into_arg(self) -> Arg {
        message!(rating, units = self.0 / 10, tenths = self.0 % 10).into_arg()
    }
}

impl TryFrom<f64> for Rating {
    type Error = Message;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let tenths = (number * 10.0).round();
        let is_whole = (number * 10.0 - tenths).abs() < 1e-6 && (0.0..=250.0).contains(&tenths);
        is_whole.then_some(Self(tenths as u8)).ok_or_else(|| message!(not_a_rating))
    }
}

impl FromStr for Rating {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(f64::NAN).try_into()
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(f64::from(self.0) / 10.0)
    }
}

choices! {
    /// A band of ratings.
    #[derive(PartialOrd, Ord)]
    pub enum Level as "level" {
        /// Up to 1.5: scanning.
        Easy = "easy",
        /// Up to 2.8: naked singles, pointing and claiming.
        Medium = "medium",
        /// Up to 4.4: subsets, fish and wings.
        Hard = "hard",
        /// Up to 7.0: uniqueness, large wings and short chains.
        Expert = "expert",
        /// Above 7.0: long and forcing chains.
        Extreme = "extreme",
    }
}

impl Level {
    /// The levels that a puzzle of this size can have. Singles solve every 4x4.
    pub fn offered(geometry: Geometry) -> &'static [Self] {
        if geometry.size() == 4 { &Self::ALL[..1] } else { Self::ALL }
    }

    /// The ratings that fall into this level.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let easier = Self::ALL.iter().rfind(|&&level| level < self);
        Rating(easier.map_or(0, |level| level.ceiling().0 + 1))..=self.ceiling()
    }

    /// The highest rating of this level.
    pub const fn ceiling(self) -> Rating {
        Rating(match self {
            Self::Easy => 15,
            Self::Medium => 28,
            Self::Hard => 44,
            Self::Expert => 70,
            Self::Extreme => u8::MAX,
        })
    }
}
