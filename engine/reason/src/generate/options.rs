//! What is asked of the generator, and what comes back.

use serde::{Deserialize, Serialize};
use whydoku_words::{Language, Message, message, text};

use super::dig::Dig;
use super::kind::Variant;
use super::symmetry::Symmetry;
use crate::catalogue::{Level, Rating, Technique};
use crate::grid::{Geometry, Grid, GridError};
use crate::kernel::Verdict;
use crate::random::Random;
use crate::rules::{Model, Rules};

/// How many symmetric puzzles are dug in search of one that needs every single given.
const MINIMAL_ATTEMPTS: u32 = 2000;

/// What to generate. The same options always give the same puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct GenerateOptions {
    /// 4, 6, 9 (the default), 12 or 16.
    pub size: usize,
    /// Chooses an endless list of puzzles. Each variant, level, technique, range and fill has its own.
    pub seed: u64,
    /// Which puzzle of the seed's list, from 0.
    pub index: u64,
    /// Rules other than the classic ones. It excludes `minimal`, `fill`, `technique`, `needsLevel`
    /// and the ranges.
    pub variant: Option<Variant>,
    /// The symmetry of the pattern of givens, or of a killer's cages.
    pub symmetry: Symmetry,
    /// Leaves no given that could be spared. With a symmetry that can be too rare (on 12x12 and
    /// 16x16, or with a level); then it leaves no symmetric group of givens that could be.
    pub minimal: bool,
    /// The percentage of cells to fill. If that is too few for one solution, there are several.
    pub fill: Option<u8>,
    /// The level that the puzzle must have.
    pub level: Option<Level>,
    /// A technique that the puzzle must need, with nothing harder.
    pub technique: Option<Technique>,
    /// The lowest and highest rating that the puzzle may have.
    pub rating: Option<[Rating; 2]>,
    /// The fewest and most givens that the puzzle may have.
    pub givens: Option<[usize; 2]>,
    /// The hardest step of the puzzle's explanation must be of `level` too, not only its rating.
    #[serde(rename = "needsLevel")]
    pub needs_level: bool,
    /// The work allowed in search of such a puzzle, in units of roughly one inference.
    pub budget: u64,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            size: 9,
            seed: 0,
            index: 0,
            variant: None,
            symmetry: Symmetry::None,
            minimal: false,
            fill: None,
            level: None,
            technique: None,
            rating: None,
            givens: None,
            needs_level: false,
            budget: 1_000_000_000,
        }
    }
}

impl GenerateOptions {
    pub(super) fn has_range(&self) -> bool {
        self.rating.is_some() || self.givens.is_some()
    }

    /// Sets apart the lists of one seed, which would otherwise be dug from the same solutions. It is
    /// 0 for a plain puzzle. `web/src/print/released.ts` undoes it for links that are older than it.
    pub(super) fn seed_mask(&self) -> u64 {
        let order = [
            self.variant.map(|variant| format!("variant {variant}")),
            self.level.map(|level| format!("level {level}")),
            self.needs_level.then(|| "needed".to_owned()),
            self.technique.map(|technique| format!("technique {technique}")),
            self.rating.map(|[least, most]| format!("rating {least} {most}")),
            self.givens.map(|[least, most]| format!("givens {least} {most}")),
            self.fill.map(|percent| format!("fill {percent}")),
        ];
        Random::of_text(&Vec::from_iter(order.into_iter().flatten()).join(", "))
    }

    /// How many puzzles to try in search of one that needs each given, and not just each group.
    pub(super) fn strict_attempts(&self) -> u32 {
        let is_strict = self.minimal && self.symmetry != Symmetry::None && self.size <= 9;
        if is_strict { MINIMAL_ATTEMPTS } else { 0 }
    }

    /// The board, once the options are known to make sense.
    pub(super) fn geometry(&self) -> Result<Geometry, GenerateError> {
        match self.fill {
            Some(percent @ 101..) => Err(GenerateError::Fill(percent)),
            Some(_) if self.minimal => Err(GenerateError::Conflict("fill", "minimal")),
            Some(_) if self.level.is_some() => Err(GenerateError::Conflict("fill", "level")),
            Some(_) if self.technique.is_some() => {
                Err(GenerateError::Conflict("fill", "technique"))
            }
            Some(_) if self.rating.is_some() => Err(GenerateError::Conflict("fill", "rating")),
            Some(_) if self.givens.is_some() => Err(GenerateError::Conflict("fill", "givens")),
            _ if self.needs_level && self.level.is_none() => {
                Err(GenerateError::Impossible(message!(generate_needs_no_level)))
            }
            _ => Ok(Geometry::new(self.size)?),
        }
    }
}

/// A new puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Generated {
    /// The givens.
    pub puzzle: Grid,
    /// The solution that they were taken from.
    pub solution: Grid,
    /// Unique, unless `fill` asked for too few givens.
    pub verdict: Verdict,
    /// The rules of a variant.
    #[serde(skip_serializing_if = "Rules::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub rules: Rules,
    /// The level that it was made for, which a variant always has.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub level: Option<Level>,
}

impl Generated {
    /// The puzzle's board with its rules.
    ///
    /// # Panics
    /// If `rules` was changed into some that do not fit the board.
    pub fn model(&self) -> Model {
        Model::new(self.puzzle.geometry(), self.rules.clone()).expect("generated rules are sound")
    }
}

impl From<Dig> for Generated {
    fn from(Dig { puzzle, solution, .. }: Dig) -> Self {
        Self { puzzle, solution, verdict: Verdict::Unique, rules: Rules::default(), level: None }
    }
}

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::default()))]
#[non_exhaustive]
pub enum GenerateError {
    /// No board has the size.
    Size(#[from] GridError),
    /// `fill` is over 100.
    Fill(u8),
    /// Two options cannot both be met.
    Conflict(&'static str, &'static str),
    /// No puzzle of the size has the level.
    Level {
        /// The size of the board.
        size: usize,
        /// The level asked for.
        level: Level,
    },
    /// No puzzle of the size needs the technique.
    Technique {
        /// The size of the board.
        size: usize,
        /// The technique asked for.
        technique: Technique,
    },
    /// The budget ended before a puzzle of the level or technique turned up.
    GaveUp,
    /// No puzzle has the rating or the givens, for this reason.
    Impossible(Message),
    /// The search never comes near the rating or the givens, though such puzzles may exist.
    OutOfReach(Message),
    /// The budget ended before a puzzle of the rating or givens turned up; this came nearest.
    Missed(Message),
    /// A list of distinct puzzles has run out.
    NoMore {
        /// The size of the board.
        size: usize,
        /// How many the list had.
        found: usize,
    },
}

impl GenerateError {
    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        match *self {
            Self::Size(ref error) => error.message(language),
            Self::Fill(fill) => text!(language, generate_fill, fill),
            Self::Conflict(one, other) => text!(language, generate_conflict, one, other),
            Self::Level { size, level } => {
                text!(language, generate_level, size, level = level.id())
            }
            Self::Technique { size, technique } => {
                let (is_exotic, technique) = (technique.is_exotic(), technique.id());
                text!(language, generate_technique, size, technique, is_exotic)
            }
            Self::GaveUp => text!(language, generate_gave_up),
            Self::Impossible(ref why) | Self::OutOfReach(ref why) | Self::Missed(ref why) => {
                why.text(language)
            }
            Self::NoMore { size, found } => text!(language, generate_no_more, size, found),
        }
    }

    /// Whether only the budget was at fault, so that another seed or index may do.
    pub fn is_giving_up(&self) -> bool {
        matches!(self, Self::GaveUp | Self::Missed(_))
    }
}
