//! What a teaching solver does, and what it reports.

use crate::dead_end::DeadEnd;
use crate::grid::{Candidate, House};
use crate::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Event {
    /// The cell's only candidate.
    Sole(Candidate),
    /// The digit's only place in the house.
    Unique(Candidate, House),
    Guess(Candidate),
    /// A digit tried and refused at once.
    Clash(Candidate),
    DeadEnd(DeadEnd),
    /// The guess that is taken back.
    Backtrack(Candidate),
}

/// What the machines have in common.
pub(super) trait Machine {
    /// Takes a step. The board is not full, and the last step was no dead end.
    fn advance(&mut self) -> Event;
    /// Takes back the latest guess, if one is open, and rules it out.
    fn backtrack(&mut self) -> Option<Candidate>;
    fn is_full(&self) -> bool;
    fn open_guesses(&self) -> Vec<Candidate>;
    /// Brings the starting position up to date.
    fn update(&self, start: &mut Position);
}
