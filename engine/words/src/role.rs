//! The colours of an explanation.

use serde::{Deserialize, Serialize};

/// The part that something plays in a step. A word and a mark with one role share a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Role {
    /// Where to look: the pattern itself.
    Base,
    /// What acts on the pattern or what it acts on: blocking digits, a fish's cover houses.
    Cover,
    /// A second group or colour, to be told apart from the base.
    Alternate,
    /// The exception to a pattern: a fin, an extra candidate.
    Extra,
    /// Supposed or guessed.
    Supposed,
    /// True under the open suppositions.
    On,
    /// False under the open suppositions.
    Off,
    /// What ran out, or the digits that collide.
    Clash,
    /// Concluded to be true.
    Placed,
    /// Concluded to be false.
    Eliminated,
}
