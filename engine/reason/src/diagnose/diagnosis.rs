//! What a diagnosis is asked, and what it says.

use serde::Serialize;

use crate::grid::{Cell, Digit, Grid};
use crate::kernel::Verdict;
use crate::rules::{Model, Rule};

/// How long a diagnosis may take.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DiagnoseOptions {
    /// The work allowed, in search nodes of about a microsecond; 20 million by default.
    pub budget: u64,
}

impl Default for DiagnoseOptions {
    fn default() -> Self {
        Self { budget: 20_000_000 }
    }
}

/// What is wrong with a puzzle. With one solution nothing is, and every list but `spare` is empty,
/// as all are when the verdict is unknown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Diagnosis {
    /// The puzzle as it was given.
    pub puzzle: Grid,
    /// How many solutions it has.
    pub verdict: Verdict,
    /// How many are left with the digits placed and the candidates removed, if there are any. All
    /// else is about the givens alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub position: Option<Verdict>,
    /// Pairs of equal givens that see each other.
    pub clashes: Vec<[Cell; 2]>,
    /// Givens that have no solution together, none of them spare.
    pub core: Vec<Cell>,
    /// In a variant, the clues that belong to the core too; those with a `total` first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub clues: Vec<SuspectClue>,
    /// Every change to one cell that leaves exactly one solution, likeliest first.
    pub repairs: Vec<Repair>,
    /// Every move of a given to the next cell that does so, likeliest first.
    pub slips: Vec<Slip>,
    /// Two solutions, if there are several.
    pub solutions: Vec<Grid>,
    /// The cells that are not the same in every solution.
    pub open: Vec<Cell>,
    /// With one solution, each clue or given that could go and leave that the only solution. Each
    /// is spare alone: without one, another may be needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub spare: Option<Vec<Spare>>,
    /// False until all the work is done. Till then the core may hold a spare given, and `repairs`,
    /// `slips`, `open` and `spare` may lack entries; what they list is right.
    pub complete: bool,
    #[serde(skip)]
    pub(super) model: Model,
}

/// One of the clues that cannot all be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct SuspectClue {
    /// Its rule.
    pub rule: Rule,
    /// Its place in that rule's list, from 0; and 0 for a switch.
    pub index: usize,
    /// For a cage or another clue with a total, the nearest total that would leave exactly one
    /// solution, if any would.
    pub total: Option<u32>,
}

/// Something that a puzzle could do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Spare {
    /// A clue, or a rule for the whole board.
    Clue {
        /// Its rule.
        rule: Rule,
        /// Its place in that rule's list, from 0; and 0 for a switch.
        index: usize,
    },
    /// A given.
    Given {
        /// Where it stands.
        cell: Cell,
        /// What it is.
        digit: Digit,
    },
}

/// A change to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Repair {
    /// The cell to change.
    pub cell: Cell,
    /// What it should hold, if anything.
    pub digit: Option<Digit>,
    /// How likely this was the mistake, relative to the other repairs and slips.
    pub weight: u32,
}

/// A given that belongs in the next cell. To mend it, exchange the contents of the two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Slip {
    /// Where the given stands.
    pub from: Cell,
    /// Where it belongs: an empty cell, or a given that changed places with it.
    pub to: Cell,
    /// The given.
    pub digit: Digit,
    /// How likely this was the mistake, relative to the other repairs and slips.
    pub weight: u32,
}
