//! What the forcing chains and the rule of 45 remember.

use std::any::Any;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::grid::Candidate;
use crate::implications::Argument;
use crate::step::Deduction;

/// An argument of more lines than this is worth extra work to shorten.
const LONG: usize = 20;

/// What is kept from one step of a solution to the next.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    /// Whether a long dynamic chain may give way to a shorter nested one.
    pub may_nest: bool,
    /// The lines of the longest argument so far.
    pub longest: usize,
    /// The runners-up of the last nested search. They stay valid, and can only get shorter.
    pub spares: Vec<Argument>,
    /// Whether that search had too many marks to try them all.
    pub is_costly: bool,
    /// The candidates that the last full search through clues refuted, the most easily first.
    pub refuted: Vec<Candidate>,
    /// The runners-up of the last nested search through clues, and what such searches failed on.
    pub nested: Vec<Deduction>,
    pub stubborn: Vec<Candidate>,
    /// If there are any, the chains through clues try only these.
    pub aims: Vec<Candidate>,
    /// A variant's totals, whose type only its finders know.
    pub totals: Option<Arc<dyn Any + Send + Sync + RefUnwindSafe>>,
}

impl Memory {
    pub fn new(may_nest: bool) -> Self {
        Self { may_nest, ..Self::default() }
    }

    /// Whether the best of these would be a long step, and the longest of the solution so far.
    pub fn is_record(&self, found: &[Argument]) -> bool {
        found.first().is_some_and(|best| best.lines.len() > self.longest.max(LONG))
    }
}
