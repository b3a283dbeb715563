//! A solver's steps on one puzzle, in the form that is stored and checked.

use serde::{Deserialize, Serialize};
use whydoku_board::layout::Layout;
use whydoku_words::{Language, choices};

use crate::grid::{Candidate, Cell, Digit, Grid};
use crate::position::Position;
use crate::rules::{Model, Preface, Rules};
use crate::step::Step;

choices! {
    /// A solver that explains itself.
    #[derive(Default)]
    pub enum Solver as "solver" {
        /// Human techniques, the simplest first, and never a guess.
        #[default]
        Logic = "logic",
        /// Each digit in turn in the first empty cell.
        BruteForce = "brute-force",
        /// The candidates of the cell that has the fewest.
        Dynamic = "dynamic",
        /// Singles as far as they go, then `Dynamic`.
        Smart = "smart",
        /// Singles, a guess, and singles again under the guess.
        Stack = "stack",
    }
}

impl Solver {
    /// Whether it can solve under these rules. The teaching solvers take only classic puzzles,
    /// and only whole ones, since they guess.
    pub fn takes(self, model: &Model) -> bool {
        self == Self::Logic || model.is_classic() && !model.is_partly_read()
    }
}

choices! {
    /// Which way `logic` takes through a puzzle.
    #[derive(Default)]
    pub enum Path as "path" {
        /// At each position the simplest step, whether or not it helps.
        #[default]
        Simplest = "simplest",
        /// Planned for the least effort, with no spare step and none harder than the simplest path's.
        Short = "short",
    }
}

/// How a trace ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Outcome {
    /// Every cell is filled.
    Solved,
    /// There is no solution: the last step is a dead end with no guess open.
    None,
    /// The steps stop short; [`Stop`] says why.
    Partial,
}

/// Why a partial trace stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Stop {
    /// The limit on steps or on work was reached.
    Budget,
    /// The puzzle has several solutions, and logic goes no further.
    Multiple,
    /// No technique that is switched on applies.
    Stuck,
    /// The steps are those that one cell needs.
    Slice,
    /// The steps are alternatives from one position, not a sequence.
    Hints,
    /// The puzzle is a variant, and this solver takes only classic puzzles.
    Variant,
    /// The puzzle is only partly read, and the steps go no further than is known to be true.
    Unread,
}

/// A puzzle and the steps that a solver takes on it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Trace {
    /// The version of this format.
    pub version: u32,
    /// The board's size.
    pub size: usize,
    /// The givens.
    pub puzzle: Grid,
    /// The rules of a variant, whose trace has version 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// What the puzzle's source said besides.
    #[serde(flatten)]
    pub preface: Preface,
    /// The board and its clues as shapes, so that a variant can be shown with no engine.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<Box<Layout>>,
    /// Digits placed before the first step.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub placed: Vec<Candidate>,
    /// Candidates removed before the first step.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub eliminated: Vec<Candidate>,
    /// Who took the steps.
    pub solver: Solver,
    /// The way that `logic` took, when the steps follow one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Path>,
    /// How it ends.
    pub result: Outcome,
    /// Why it ends early, when it is partial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
    /// Whether the steps are [hints](Stop::Hints), where `stop` has something else to say.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hints: bool,
    /// The short answer, when the steps are those that one cell needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<Why>,
    /// The few steps that carry the short path, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ideas: Vec<Idea>,
    /// The steps, in order.
    pub steps: Vec<Step>,
}

/// One of the steps that carry a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Idea {
    /// Its place among the steps, from 0.
    pub step: usize,
    /// What it is, in a line.
    pub text: String,
}

/// The short answer to "why is this cell what it is?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Why {
    /// The cell asked about.
    pub cell: Cell,
    /// Its digit, if it has one already or the steps place one.
    pub digit: Option<Digit>,
    /// What the steps show, or why there are none.
    pub text: String,
}

/// How a run of steps ends: an [`Outcome`], with the [`Stop`] of a partial one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Ending {
    /// How it ends.
    pub result: Outcome,
    /// Why it ends early, when it is partial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Stop>,
}

impl Ending {
    pub const SOLVED: Self = Self { result: Outcome::Solved, stop: None };
    pub const NONE: Self = Self { result: Outcome::None, stop: None };

    pub const fn partial(stop: Stop) -> Self {
        Self { result: Outcome::Partial, stop: Some(stop) }
    }
}

impl Trace {
    pub const VERSION: u32 = 1;
    pub const VARIANT_VERSION: u32 = 2;

    pub fn new(start: &Position, solver: Solver, steps: Vec<Step>, ending: Ending) -> Self {
        let rules = (!start.model().is_classic()).then(|| start.model().rules().clone());
        Self {
            version: if rules.is_some() { Self::VARIANT_VERSION } else { Self::VERSION },
            rules,
            preface: start.model().preface().clone(),
            layout: None,
            size: start.geometry().size(),
            puzzle: start.givens(),
            placed: start.placed().collect(),
            eliminated: start.eliminated().collect(),
            solver,
            path: None,
            result: ending.result,
            stop: ending.stop,
            hints: false,
            why: None,
            ideas: Vec::new(),
            steps,
        }
    }

    /// The same with the layout of its `start`, unless that is a bare classic board.
    pub fn with_layout(self, start: &Position, language: Language) -> Self {
        let model = start.model();
        let is_bare = model.is_classic() && model.preface().artwork.is_none();
        Self { layout: (!is_bare).then(|| Box::new(Layout::of(model, language))), ..self }
    }
}
