//! A player's move, as `r4c5=7` or `r4c5-7`.

use whydoku_words::{Language, Message, message};

use crate::grid::{Alphabet, Candidate, Geometry, Grid};
use crate::position::Position;
use crate::step::Deduction;

/// What a player does to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Writes the digit in the cell.
    Place(Candidate),
    /// Rules the candidate out.
    Remove(Candidate),
}

/// A move that cannot be read, or cannot be made. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MoveError(Message);

impl MoveError {
    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        self.0.text(language)
    }
}

impl Move {
    /// Reads `r4c5=7`, or `r4c5-7` or `r4c5<>7` to remove, with the digit in `alphabet`.
    pub fn read(text: &str, geometry: Geometry, alphabet: Alphabet) -> Result<Self, MoveError> {
        const LONGEST_QUOTE: usize = 24;
        let quoted =
            |text: &str| format!("{:?}", String::from_iter(text.chars().take(LONGEST_QUOTE)));
        let size = geometry.size();
        let (sign, (name, symbol)) = ["=", "-", "<>"]
            .into_iter()
            .find_map(|sign| Some((sign, text.split_once(sign)?)))
            .ok_or_else(|| MoveError(message!(move_form, text = quoted(text))))?;
        let cell = geometry.cell_named(name);
        let cell =
            cell.map_err(|_| MoveError(message!(grid_cell_name, name = quoted(name), size)))?;
        let is_meant = |&digit: &_| alphabet.symbol(digit).eq_ignore_ascii_case(symbol.trim());
        let digit = geometry.digits().iter().find(is_meant);
        let digit =
            digit.ok_or_else(|| MoveError(message!(grid_symbol, symbol = quoted(symbol), size)))?;
        let candidate = Candidate::new(cell, digit);
        Ok(if sign == "=" { Self::Place(candidate) } else { Self::Remove(candidate) })
    }

    pub(super) fn candidate(self) -> Candidate {
        let (Self::Place(candidate) | Self::Remove(candidate)) = self;
        candidate
    }

    pub(super) fn places(self) -> bool {
        matches!(self, Self::Place(_))
    }

    /// Fails unless it would change the position.
    pub(super) fn check(self, position: &Position, alphabet: Alphabet) -> Result<(), MoveError> {
        let (geometry, candidate) = (position.geometry(), self.candidate());
        let Candidate { cell, digit } = candidate;
        Err(MoveError(if geometry.check(candidate).is_err() {
            message!(
                grid_off_board,
                cell = cell.index(),
                digit = digit.value(),
                size = geometry.size()
            )
        } else if position.value(cell).is_some() {
            message!(move_filled, cell = geometry.place(cell))
        } else if !self.places() && !position.has(candidate) {
            message!(move_ruled_out, cell = geometry.place(cell), digit = alphabet.symbol(digit))
        } else {
            return Ok(());
        }))
    }

    /// The move that keeps just the solutions which this one loses.
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Place(candidate) => Self::Remove(candidate),
            Self::Remove(candidate) => Self::Place(candidate),
        }
    }

    pub(super) fn made_in(self, position: &Position) -> Position {
        let mut after = position.clone();
        match self {
            Self::Place(candidate) => after.place(candidate),
            Self::Remove(candidate) => after.eliminate(candidate),
        }
        after
    }

    pub(super) fn agrees_with(self, solution: &Grid) -> bool {
        let Candidate { cell, digit } = self.candidate();
        (solution.get(cell) == Some(digit)) == self.places()
    }

    /// Whether a step makes it. One that places a digit removes that digit's rivals too.
    pub(super) fn is_made_by(self, step: &Deduction, position: &Position) -> bool {
        let Self::Remove(gone) = self else { return step.place.contains(&self.candidate()) };
        let is_rival = |placed: &Candidate| match placed.digit == gone.digit {
            true => position.houses().peers(gone.cell).contains(placed.cell),
            false => placed.cell == gone.cell,
        };
        step.eliminate.contains(&gone) || step.place.iter().any(is_rival)
    }
}
