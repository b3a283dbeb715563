//! The sentence that closes most explanations.

use super::{Deduction, Telling};
use crate::catalogue::Role;
use crate::grid::{Candidate, Cell, DigitSet};
use crate::position::Position;
use crate::prose::{Change, Message, Prose, message, say};

impl Prose {
    /// A paragraph that says exactly what changes: "So r4c5 cannot be 5."
    pub fn conclude(&mut self, deduction: &Deduction) {
        self.conclude_with(deduction.facts(None));
    }

    pub(super) fn conclude_with(&mut self, facts: Vec<Message>) {
        if !self.is_empty() {
            self.paragraph();
        }
        say!(self, conclusion, facts);
    }
}

impl Telling<'_> {
    /// Ends the text with what changes.
    pub fn conclude(&mut self) {
        self.text.conclude_with(self.deduction.facts(Some(self.position)));
    }
}

impl Deduction {
    /// What changes, in clauses. A variant's cells lose many digits at once, so given the position
    /// before the step, they may say what is left instead.
    pub fn facts(&self, position: Option<&Position>) -> Vec<Message> {
        let position = position.filter(|it| !it.model().is_classic());
        let all = position.map_or(DigitSet::EMPTY, |it| it.geometry().digits());
        let before = position.map(|it| move |cell: Cell| it.candidates(cell));
        let change =
            Change { gone: &self.eliminate, before: before.as_ref().map(|it| it as _), all };
        let placed = self.place.iter().map(|&Candidate { cell, digit }| {
            message!(cell_is, cells as Placed = cell, digits = digit)
        });
        placed.chain(change.facts(Role::Eliminated)).collect()
    }
}
