//! The variants that can be generated.

use whydoku_words::choices;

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
        /// Neighbours on a line differ by at least half the size.
        Whispers = "whispers",
        /// Each line holds a run of consecutive digits, in any order.
        Renban = "renban",
    }
}

impl Variant {
    /// The sizes that it is generated in.
    pub const fn sizes(self) -> &'static [usize] {
        if matches!(self, Self::Windoku) { &[9] } else { &[4, 6, 9] }
    }

    /// Whether its clues must be read, where the others' only keep digits apart.
    pub(super) fn has_clues(self) -> bool {
        !matches!(self, Self::Jigsaw | Self::X | Self::Windoku | Self::AntiKnight)
    }
}
