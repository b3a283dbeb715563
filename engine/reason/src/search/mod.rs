//! The four teaching solvers: cloneable state machines that take one step a call.
//!
//! A step is a small [`Event`]. Words and drawings are made only for the events that someone
//! reads, so a search that nobody watches pays nothing for them.

mod brute_force;
mod machine;
mod narrate;
mod packed;
mod pencil;
mod replay;
#[cfg(test)]
mod tests;
mod tree;

use serde::Serialize;

pub use replay::Replay;
pub use tree::TreeNode;

use self::brute_force::BruteForce;
use self::machine::{Event, Machine};
use self::pencil::{Inference, Pencil};
use crate::dead_end::DeadEnd;
use crate::grid::{Candidate, Grid};
use crate::position::Position;
use crate::trace::{Ending, Outcome, Solver, Stop};

/// A running tally of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Counts {
    /// Steps of every kind.
    pub steps: u64,
    /// Guesses made.
    pub guesses: u64,
    /// Guesses taken back.
    pub backtracks: u64,
}

#[derive(Clone)]
enum AnyMachine {
    Narrow(Box<BruteForce<9, 1>>),
    Wide(Box<BruteForce<16, 2>>),
    Pencil(Box<Pencil>),
}

/// Runs `$action` on the machine inside an [`AnyMachine`], compiled once for each kind.
macro_rules! with_machine {
    ($board:expr, $machine:ident => $action:expr) => {
        match $board {
            AnyMachine::Narrow($machine) => $action,
            AnyMachine::Wide($machine) => $action,
            AnyMachine::Pencil($machine) => $action,
        }
    };
}

/// A teaching solver at work, with recording off. [`Replay`] is the recorded kind.
#[derive(Clone)]
pub struct Search {
    start: std::sync::Arc<Position>,
    solver: Solver,
    board: AnyMachine,
    progress: Progress,
}

#[derive(Clone, Copy)]
struct Progress {
    counts: Counts,
    /// A clash among the starting digits, which is the only step.
    twins: Option<DeadEnd>,
    at_dead_end: bool,
    has_just_backtracked: bool,
    outcome: Option<Outcome>,
}

impl Progress {
    /// Takes up to `steps` steps, showing each to `observe`.
    #[inline]
    fn run(&mut self, machine: &mut impl Machine, steps: u64, mut observe: impl FnMut(Event)) {
        let last = self.counts.steps.saturating_add(steps);
        while self.outcome.is_none() && self.counts.steps < last {
            self.has_just_backtracked = std::mem::take(&mut self.at_dead_end);
            let event = if self.has_just_backtracked {
                let Some(guess) = machine.backtrack() else { return };
                self.counts.backtracks += 1;
                Event::Backtrack(guess)
            } else {
                self.twins.map_or_else(|| machine.advance(), Event::DeadEnd)
            };
            self.counts.steps += 1;
            self.counts.guesses += u64::from(matches!(event, Event::Guess(_)));
            if let Event::DeadEnd(_) = event {
                self.at_dead_end = true;
                let has_open_guess = self.counts.guesses > self.counts.backtracks;
                self.outcome = (!has_open_guess).then_some(Outcome::None);
            } else if machine.is_full() {
                self.outcome = Some(Outcome::Solved);
            }
            observe(event);
        }
    }
}

impl Search {
    /// The search before its first step; `None` for `logic`, which does not search, and for a
    /// variant, whose rules these solvers do not know.
    pub fn new(start: &Position, solver: Solver) -> Option<Self> {
        let pencil = |inference| AnyMachine::Pencil(Box::new(Pencil::new(start, inference)));
        let board = match solver {
            Solver::Logic => return None,
            _ if !solver.takes(start.model()) => return None,
            Solver::BruteForce if start.geometry().size() <= 9 => {
                AnyMachine::Narrow(Box::new(BruteForce::new(start)))
            }
            Solver::BruteForce => AnyMachine::Wide(Box::new(BruteForce::new(start))),
            Solver::Dynamic => pencil(Inference::Never),
            Solver::Smart => pencil(Inference::UntilFirstGuess),
            Solver::Stack => pencil(Inference::Always),
        };
        let progress = Progress {
            counts: Counts::default(),
            twins: start.has_clash().then(|| DeadEnd::find(start)).flatten(),
            at_dead_end: false,
            has_just_backtracked: false,
            outcome: start.is_solved().then_some(Outcome::Solved),
        };
        Some(Self { start: start.clone().into(), solver, board, progress })
    }

    /// Takes up to `steps` more steps.
    pub fn run(&mut self, steps: u64) {
        self.run_observed(steps, |_| ());
    }

    /// The number of steps after which this search counts as hopeless: some seconds of work.
    pub fn budget(&self) -> u64 {
        let cells = self.start.geometry().cell_count() as u64;
        match self.solver {
            Solver::BruteForce => 2_000_000_000,
            Solver::Stack => 2_000_000_000 / cells,
            _ => 8_000_000_000 / cells,
        }
    }

    /// The tally so far.
    pub fn counts(&self) -> Counts {
        self.progress.counts
    }

    /// How the search ended; `None` while it can go on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.progress.outcome
    }

    /// The board now.
    pub fn position(&self) -> Position {
        let mut position = Position::clone(&self.start);
        with_machine!(&self.board, machine => machine.update(&mut position));
        position
    }

    /// The guesses that have not been taken back, the earliest first.
    pub fn open_guesses(&self) -> Vec<Candidate> {
        with_machine!(&self.board, machine => machine.open_guesses())
    }

    /// The solution, once it is found.
    pub fn solution(&self) -> Option<Grid> {
        (self.outcome() == Some(Outcome::Solved)).then(|| self.position().grid().clone())
    }

    /// How a trace that stops here ends.
    pub(crate) fn ending(&self) -> Ending {
        self.outcome().map_or(Ending::partial(Stop::Budget), |result| Ending { result, stop: None })
    }

    #[inline]
    fn run_observed(&mut self, steps: u64, observe: impl FnMut(Event)) {
        with_machine!(&mut self.board, machine => self.progress.run(&mut **machine, steps, observe));
    }
}
