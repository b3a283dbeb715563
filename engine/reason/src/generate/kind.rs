//! The variants that can be generated.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::catalogue::{Level, Rating, UnknownName};

/// A kind of variant puzzle to generate.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = unknown)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Variant {
    /// Cages with totals cover the board, and there are no givens.
    Killer,
    /// Irregular regions stand in for the boxes.
    Jigsaw,
    /// No digit repeats on either diagonal.
    X,
    /// Four more boxes.
    Windoku,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Digits rise along thermometers.
    Thermo,
    /// Arrows add up to their circles.
    Arrow,
    /// Dots join some of the consecutive digits and of the doubles.
    Kropki,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The variant's name, in lower case with hyphens.
    pub const fn id(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    /// The sizes that it is generated in.
    pub const fn sizes(self) -> &'static [usize] {
        if matches!(self, Self::Windoku) { &[9] } else { &[4, 6, 9] }
    }

    /// Whether its clues must be read, where the others' only keep digits apart.
    pub(super) fn has_clues(self) -> bool {
        matches!(self, Self::Killer | Self::Thermo | Self::Arrow | Self::Kropki)
    }

    /// The hardest technique of a level. Reading a clue is never as easy as scanning, so the easy
    /// level of a variant with clues reaches to cage combinations.
    pub(super) fn ceiling(self, level: Level) -> Rating {
        match level {
            Level::Easy if self.has_clues() => Rating::from_tenths(24),
            // A killer seldom needs wings or chains; its expert step is innies and outies together.
            Level::Hard if self == Self::Killer => Rating::from_tenths(39),
            // Anything short of nested chains.
            Level::Extreme => Rating::from_tenths(94),
            _ => level.ceiling(),
        }
    }
}

fn unknown(id: &str) -> UnknownName {
    UnknownName::new("variant", id, Variant::ALL)
}
