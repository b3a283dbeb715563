//! What the forcing chains and the rule of 45 remember.

use std::sync::Arc;

use super::variants::Nearby;
use crate::catalogue::{Rating, Technique};
use crate::grid::{Candidate, CandidateId, Grid};
use crate::implications::Derivation;
use crate::premises::{Overlays, Premise};

/// An argument of more lines than this is worth extra work to shorten.
const LONG: usize = 20;

/// What is kept from one step of a solution to the next.
#[derive(Clone, Default)]
pub(crate) struct Memory {
    /// The techniques to which a chain may give way: a shorter nested one, or one with no clue.
    pub allowed: Vec<Technique>,
    /// Whether a chain is chosen for what follows from it, and not only for being short.
    pub seeks_progress: bool,
    /// The highest rating that such a chain may have, if there is one.
    pub ceiling: Option<Rating>,
    /// The lines of the longest argument so far.
    pub longest: usize,
    /// The runners-up of the last nested search. They stay valid, and can only get shorter.
    pub spares: Vec<Derivation>,
    /// Whether that search was too costly to try every mark.
    pub is_costly: bool,
    /// The marks that the last full search through clues refuted, the most easily first.
    pub refuted: Vec<CandidateId>,
    /// If there are any, a chain supposes only these.
    pub aims: Vec<Candidate>,
    /// A variant's totals, and the grid that they are of. They change only when a cell is filled.
    pub totals: Option<(Grid, Arc<[Premise]>)>,
    /// The same for the houses and clues that are worth setting against each other.
    pub overlays: Option<(Grid, Arc<Overlays>)>,
    /// The steps of the last search for clues and what is near them.
    pub nearby: Option<Nearby>,
}

impl Memory {
    pub fn new(allowed: &[Technique]) -> Self {
        Self { allowed: allowed.to_vec(), ..Self::default() }
    }

    /// Whether the best of these would be a long step, and the longest of the solution so far.
    pub fn is_record(&self, found: &[Derivation]) -> bool {
        found.first().is_some_and(|best| best.lines.len() > self.longest.max(LONG))
    }
}
