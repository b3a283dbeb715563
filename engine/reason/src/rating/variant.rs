//! A variant's level: that of the hardest technique on its simplest path, or more if the path is long.

use super::{RateError, Rated};
use crate::budget::Budget;
use crate::catalogue::{Level, Rating, Technique};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::techniques::Findings;
use crate::trace::{Ending, Stop};

/// The most effort of an easy, a medium and a hard 9x9. Other boards have theirs by their cells.
pub(crate) const MOST_EFFORT: [usize; 3] = [65, 115, 165];
/// For a last look at whether anything short of an extreme technique applies.
const LAST_LOOK: Budget = Budget(20_000_000);

/// The level of a variant that needs `technique`.
pub(crate) fn level_needing(technique: Technique) -> Level {
    let tenths = technique.rating().map_or(0, Rating::tenths);
    // Reading one clue is to a variant what scanning is to a classic.
    if matches!(technique, Technique::RequiredDigit | Technique::LeastAndMost) {
        return Level::Easy;
    }
    match (tenths, technique.is_for_variants()) {
        (..=24, _) => Level::Easy,
        (..=29, _) => Level::Medium,
        (..=39, true) | (..=44, false) => Level::Hard,
        (..=69, true) | (..=59, false) => Level::Expert,
        _ => Level::Extreme,
    }
}

/// The simplest path of a variant, with what it has needed so far. It yields each step's technique.
pub(crate) struct Grader {
    logic: Logic,
    hardest: Technique,
    effort: usize,
}

impl Grader {
    /// Fails unless the position is known to have one solution.
    pub fn new(position: &Position) -> Result<Self, RateError> {
        let logic = Logic::new(position, &LogicOptions::default());
        let grader = Self { logic, hardest: Technique::FullHouse, effort: 0 };
        match grader.logic.solution_count() {
            Some(1) => Ok(grader),
            Some(0) => Err(RateError::NoSolution),
            Some(_) => Err(RateError::SeveralSolutions),
            None => Err(RateError::GaveUp(grader.rated())),
        }
    }

    /// Ends the path where it would look past the last technique that `is_wanted`. Up to there, it
    /// is the same path.
    pub fn look_no_further(&mut self, is_wanted: impl Fn(Technique) -> bool) {
        let last = self.logic.techniques.iter().rposition(|&it| is_wanted(it));
        self.logic.techniques.truncate(last.map_or(0, |at| at + 1));
    }

    pub fn is_done(&self) -> bool {
        self.logic.now().is_solved()
    }

    /// The work that the path has taken.
    pub fn work(&self) -> u64 {
        LogicOptions::default().budget - self.logic.budget.0
    }

    pub fn now(&self) -> &Position {
        self.logic.now()
    }

    pub fn effort(&self) -> usize {
        self.effort
    }

    /// What the puzzle needs at least, and exactly once the path is done.
    pub fn rated(&self) -> Rated {
        let cells = self.logic.now().geometry().cell_count();
        let outgrown = MOST_EFFORT.iter().filter(|&&most| 81 * self.effort > cells * most).count();
        let level = level_needing(self.hardest).max(Level::ALL[outgrown]);
        Rated { rating: None, level, technique: self.hardest, effort: Some(self.effort) }
    }

    /// Whether only an extreme technique could go on from here.
    fn is_past_expert(&self) -> bool {
        if self.logic.ending() == Some(Ending::partial(Stop::Stuck)) {
            return true;
        }
        let mut budget = LAST_LOOK;
        let simpler = self.logic.techniques.iter().copied();
        let simpler = simpler.filter(|&it| level_needing(it) < Level::Extreme);
        let mut findings = Findings::new(1, &mut budget).knowing(&self.logic.solutions);
        findings.find(simpler, self.logic.now()).is_empty() && !budget.is_spent()
    }

    /// Follows the path to its end.
    pub fn finish(mut self) -> Result<Rated, RateError> {
        self.by_ref().for_each(drop);
        let rated = self.rated();
        if self.is_done() {
            return Ok(rated);
        }
        let level = if self.is_past_expert() { Level::Extreme } else { rated.level };
        Err(RateError::GaveUp(Rated { level, ..rated }))
    }
}

impl Iterator for Grader {
    type Item = Technique;

    fn next(&mut self) -> Option<Technique> {
        let step = self.logic.next()?;
        let rank = |technique: Technique| (level_needing(technique), technique.rating());
        if rank(step.technique) > rank(self.hardest) {
            self.hardest = step.technique;
        }
        if !step.technique.is_single() {
            self.effort += step.truths.len();
        }
        Some(step.technique)
    }
}
