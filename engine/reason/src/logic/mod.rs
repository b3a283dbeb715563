//! The `logic` solver: at each position, the simplest technique that applies.

mod listing;
#[cfg(test)]
mod tests;

use crate::catalogue::Technique;
use crate::dead_end;
use crate::grid::Grid;
use crate::kernel::{Bounded, solutions_for, solutions_within};
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::{Budget, Findings, Memory};
use crate::trace::{Ending, Stop};

/// Which techniques `logic` may use, and how long it may look.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LogicOptions {
    /// Techniques to leave out.
    pub without: Vec<Technique>,
    /// Whether to use the techniques that rest on the puzzle having one solution, when it has.
    pub uniqueness: bool,
    /// The work allowed, in units of roughly one inference. It also limits the size of the steps.
    pub budget: u64,
}

impl Default for LogicOptions {
    fn default() -> Self {
        Self { without: Vec::new(), uniqueness: true, budget: 500_000_000 }
    }
}

impl LogicOptions {
    /// Only the techniques that `is_wanted`.
    pub(crate) fn only(is_wanted: impl Fn(Technique) -> bool) -> Self {
        let all = Technique::catalogue().chain(Technique::of_variants());
        Self {
            without: all.filter(|&technique| !is_wanted(technique)).collect(),
            ..Self::default()
        }
    }

    /// The [size](Deduction::size) that a trace's steps may have in all. A frame takes some
    /// kilobytes, so by default the trace fits in about a hundred megabytes.
    fn room(&self) -> Budget {
        const WORK_A_FRAME: u64 = 12_500;
        Budget(self.at_least_the_default() / WORK_A_FRAME)
    }

    /// The fast solver's budget for one question about the solutions: some seconds by default.
    pub(crate) fn solving_budget(&self) -> u64 {
        self.at_least_the_default() / 8
    }

    /// A small budget cuts the search short, and leaves the other limits as they are.
    fn at_least_the_default(&self) -> u64 {
        self.budget.max(Self::default().budget)
    }
}

/// A puzzle being solved by logic, one deduction at a time.
#[derive(Clone)]
pub(crate) struct Logic {
    position: Position,
    pub techniques: Vec<Technique>,
    /// Up to two solutions of the position.
    pub solutions: Vec<Grid>,
    /// False if the search for them gave up.
    are_solutions_known: bool,
    pub budget: Budget,
    /// The [size](Deduction::size) of the steps that the trace may still take.
    room: Budget,
    memory: Memory,
    ending: Option<Ending>,
}

impl Logic {
    pub fn new(position: &Position, options: &LogicOptions) -> Self {
        let Bounded { solutions, is_finished: are_solutions_known, .. } =
            solutions_for(position, 2, options.solving_budget());
        // A deadly pattern speaks of the givens: marks that a player removed are no clues.
        let has_moves = position.placed().chain(position.eliminated()).next().is_some();
        let is_unique = || match has_moves {
            true => solutions_within(&position.givens(), 2, options.solving_budget())
                .is_ok_and(|found| found.len() == 1),
            false => are_solutions_known && solutions.len() == 1,
        };
        let mut techniques = Technique::under(position.model());
        techniques.retain(|technique| !options.without.contains(technique));
        if techniques.iter().any(|it| it.needs_uniqueness()) && !(options.uniqueness && is_unique())
        {
            techniques.retain(|technique| !technique.needs_uniqueness());
        }
        let (position, budget, room) = (position.clone(), Budget(options.budget), options.room());
        let seeks_progress = !position.model().is_classic();
        let memory = Memory { seeks_progress, ..Memory::new(&techniques) };
        Self {
            position,
            techniques,
            solutions,
            are_solutions_known,
            budget,
            room,
            memory,
            ending: None,
        }
    }

    pub fn now(&self) -> &Position {
        &self.position
    }

    /// How many solutions the start has, up to two, unless the search for them gave up.
    pub fn solution_count(&self) -> Option<usize> {
        self.are_solutions_known.then_some(self.solutions.len())
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending.or(self.position.is_solved().then_some(Ending::SOLVED))
    }

    /// The next deduction, not yet applied; `None` at the end.
    pub fn look(&mut self) -> Option<Deduction> {
        if self.ending().is_some() {
            return None;
        }
        if let Some(dead_end) = self.dead_end() {
            return Some(dead_end);
        }
        let familiar = self.techniques.iter().copied().filter(|technique| !technique.is_exotic());
        let mut findings = Findings::new(1, &mut self.budget).knowing(&self.solutions);
        let found =
            findings.recalling(&mut self.memory, |it| it.find(familiar, &self.position)).pop();
        let stop = match &found {
            None if self.position.model().is_partly_read() => Stop::Unread,
            None => self.why_stuck(),
            Some(step) if self.room.spend(step.size()).is_break() => Stop::Budget,
            Some(_) => return found,
        };
        self.ending = Some(Ending::partial(stop));
        None
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        deduction.apply(&mut self.position);
        if deduction.technique == Technique::DeadEnd {
            self.ending = Some(Ending::NONE);
        }
    }

    pub fn dead_end(&self) -> Option<Deduction> {
        self.solutions.is_empty().then(|| dead_end::find(&self.position)).flatten()
    }

    fn why_stuck(&self) -> Stop {
        match self.solutions.len() {
            2.. => Stop::Multiple,
            _ if self.budget.is_spent() || !self.are_solutions_known => Stop::Budget,
            _ => Stop::Stuck,
        }
    }
}

impl Iterator for Logic {
    type Item = Deduction;

    /// Finds and applies the next deduction.
    fn next(&mut self) -> Option<Deduction> {
        self.look().inspect(|deduction| self.apply(deduction))
    }
}
