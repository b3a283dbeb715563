//! The rules of a puzzle: [`Rules`] is what a file says, and a [`Model`] is compiled from it.
//!
//! Each kind of clue is one file in `clues`, with its sentences, its drawing and its lowering to
//! groups and [`Relation`]s. Solvers and the checker know only those.

mod allowance;
mod artwork;
mod automaton;
mod clue;
mod clues;
mod colour;
mod constraint;
mod cues;
mod definition;
mod editing;
mod error;
mod figures;
mod fitting;
mod fpuzzle;
mod json;
mod lanes;
mod legend;
mod lowering;
mod model;
mod motif;
mod naming;
mod night;
mod outline;
mod own;
mod patterns;
mod preface;
mod prelude;
mod regions;
mod relation;
mod rule;
pub mod samples;
mod set;
mod shape;
mod sight;
mod sketch;
mod statement;
#[cfg(test)]
mod tests;
mod tracing;
mod unread;

pub use artwork::{Artwork, Figure, Fog, Lift, Outline};
pub use automaton::{Automaton, Edge};
pub use clue::{Clue, Direction, Spot};
pub use colour::{Colour, Hue};
pub use constraint::{Citation, Constraint, Group};
pub use cues::{Cues, Joining};
pub use definition::{Form, Meaning};
pub use editing::{ClueDraft, ClueTool, Unfinished};
pub use error::RuleError;
pub use figures::DrawnFigure;
pub use fpuzzle::FPuzzle;
pub use legend::{DrawnClue, DrawnMotif, Legend, StatedRule};
pub use model::Model;
pub use motif::{Kind, Motif, Sense};
pub use preface::Preface;
pub use relation::Relation;
pub use rule::Rule;
pub use set::Rules;
pub use shape::{Anchor, Ink, Shape};
pub use statement::Gist;
