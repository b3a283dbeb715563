//! A step: a change to the board, with its proof, its sentences and its drawing.
//!
//! Solvers produce a [`Deduction`], which is cheap. Only when someone wants to read it does its
//! [`Reason`] turn it into a [`Step`].

mod conclusion;
mod deduction;
mod drawing;
mod eureka;
mod look;
mod truth;

use serde::Serialize;

pub use deduction::{Deduction, MOST_TRUTHS, Reason, Telling};
pub use drawing::{CandidateMark, CellMark, Drawing, HouseMark, Link, LinkKind};
pub use eureka::Eureka;
pub use look::Look;
pub use truth::Truth;

pub use crate::catalogue::Role;
use crate::catalogue::{Rating, Technique};
use crate::grid::Candidate;
use crate::prose::Span;

/// One move of a solver, ready to be checked, read and drawn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// The technique's name, in the reader's language.
    pub name: &'static str,
    /// A few words for a list of steps, such as "Pointing 8s in box 3".
    pub summary: String,
    /// How hard the step is; absent on the steps of a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// Among the best hints: how many empty cells this step and then singles, intersections and
    /// subsets fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlocks: Option<usize>,
    /// Among the best hints: whether that is all of them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cracks: bool,
    /// Whether it only brings the pencil marks of one clue up to date, as is done with no thought.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bookkeeping: bool,
    /// The clues to look at, if it rests on any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<Look>,
    /// What the step rests on: with the no-repeat rules, these force its conclusions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub truths: Vec<Truth>,
    /// Digits placed. Their rivals go too, and are not listed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub place: Vec<Candidate>,
    /// Candidates removed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub eliminate: Vec<Candidate>,
    /// The explanation as plain text. With frames, it is an overview of them.
    pub text: String,
    /// The step on one line, as forums write it, if the voice asks for Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eureka: Option<String>,
    /// The same text, with the cells, digits and houses that it names marked.
    pub spans: Vec<Span>,
    /// What to light on the position before the step.
    pub drawing: Drawing,
    /// A long argument, one inference at a time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<Frame>,
}

/// One inference of a long argument.
///
/// A frame's drawing holds only what it adds. It stays on the board until its supposition ends:
/// that is, until a later frame has a smaller `depth`, or the same `depth` and `supposes`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Frame {
    /// The inference as plain text.
    pub text: String,
    /// The same text, with the cells, digits and houses that it names marked.
    pub spans: Vec<Span>,
    /// How many suppositions are open, counting one that this frame makes.
    pub depth: u8,
    /// Whether this frame makes a supposition.
    pub supposes: bool,
    /// What this frame adds to the board.
    pub drawing: Drawing,
}
