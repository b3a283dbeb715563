//! The checker. It knows no finder and has its own board, so that a fault in either shows.
//!
//! A step holds when its truths and the no-repeat rules alone force all that it concludes.

mod audit;
mod board;
mod checked;
mod claim;
mod clauses;
mod ending;
mod layout;
mod part;
mod pattern;
mod relations;
mod shape;
mod teaching;
mod telling;
#[cfg(test)]
mod tests;

use whydoku_board::{catalogue, grid, position, rules};
use whydoku_kernel as kernel;
use whydoku_trace::{prose, step, trace};
use whydoku_words::{Label, Language, text};

use self::audit::Audit;
pub use self::claim::Claim;
use crate::rules::{Model, RuleError};

/// Why a trace does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::default()))]
#[non_exhaustive]
pub enum Flaw {
    /// A fault in the start or the result.
    Trace(Label),
    /// A fault in one step.
    Step {
        /// Which step, from 1.
        number: usize,
        /// The technique that it names.
        technique: String,
        /// What is wrong with it.
        problem: Label,
    },
    /// A variant's rules cannot be right.
    Rules(RuleError),
}

impl Flaw {
    /// The flaw, in words.
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Trace(problem) => problem.get(language).to_owned(),
            Self::Step { number, technique, problem } => {
                let technique = technique.escape_debug().to_string();
                text!(language, flaw_in_step, number, technique, problem)
            }
            Self::Rules(error) => error.message(language),
        }
    }
}

/// Checks all that a trace asserts: its start, every step, and how it ends.
pub fn verify(claim: &Claim) -> Result<(), Flaw> {
    const LONGEST_ID: usize = 60;
    let model = Model::new(claim.puzzle.geometry(), claim.rules.clone()).map_err(Flaw::Rules)?;
    let mut audit = Audit::start(claim, &model).map_err(Flaw::Trace)?;
    layout::check(claim, &model).map_err(Flaw::Trace)?;
    for (number, step) in (1..).zip(&claim.steps) {
        let technique = || step.technique.chars().take(LONGEST_ID).collect();
        audit.take(step).map_err(|problem| Flaw::Step {
            number,
            technique: technique(),
            problem,
        })?;
    }
    ending::check(claim, &model, &audit.end()).map_err(Flaw::Trace)
}
