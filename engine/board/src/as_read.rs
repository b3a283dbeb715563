//! What may be said of a puzzle that was only partly read.

use crate::grid::{Candidate, Grid};
use crate::position::Position;
use crate::rules::Model;

impl Model {
    /// The model once the user has said that the rules as read are all the rules.
    #[must_use]
    pub fn as_read(&self) -> Self {
        if !self.is_partly_read() && !self.preface().as_read {
            return self.clone();
        }
        let mut preface = self.preface().clone();
        let mut rules = self.rules().clone();
        rules.extend(preface.disobeyed.take().unwrap_or_default());
        (preface.unread, preface.solution, preface.as_read) = (Vec::new(), None, true);
        Self::new(self.geometry(), rules).unwrap_or_else(|_| self.clone()).with_preface(preface)
    }
}

impl Position {
    /// The same moves, with the rules [as read](Model::as_read) taken to be all the rules.
    #[must_use]
    pub fn as_read(&self) -> Self {
        let (placed, eliminated): (Vec<_>, Vec<_>) =
            (self.placed().collect(), self.eliminated().collect());
        Self::under(&self.model().as_read(), &self.givens(), &placed, &eliminated)
            .expect("the board is the same")
    }

    /// Whether steps from here are known to be true. In a partly read puzzle, that takes a stored
    /// solution that obeys the rules as read and agrees with the position.
    pub fn may_be_reasoned_from(&self) -> bool {
        let model = self.model();
        let allows = |it: Candidate| self.options(it.cell).contains(it.digit);
        let vouches =
            |solution: &Grid| model.is_solved_by(solution) && solution.digits().all(allows);
        !model.is_partly_read() || model.preface().solution.as_ref().is_some_and(vouches)
    }
}
