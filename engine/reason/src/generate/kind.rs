//! The variants that can be generated.

use whydoku_words::choices;

use crate::catalogue::{Level, Rating};

choices! {
    /// A kind of variant puzzle to generate.
    #[non_exhaustive]
    pub enum Variant as "variant" {
        /// Cages with totals cover the board, and there are no givens.
        Killer = "killer",
        /// Irregular regions stand in for the boxes.
        Jigsaw = "jigsaw",
        /// No digit repeats on either diagonal.
        X = "x",
        /// Four more boxes.
        Windoku = "windoku",
        /// Cells a knight's move apart differ.
        AntiKnight = "anti-knight",
        /// Digits rise along thermometers.
        Thermo = "thermo",
        /// Arrows add up to their circles.
        Arrow = "arrow",
        /// Dots join some of the consecutive digits and of the doubles.
        Kropki = "kropki",
    }
}

impl Variant {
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
    pub(crate) fn ceiling(self, level: Level) -> Rating {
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
