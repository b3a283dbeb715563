//! Cells as they are written.

use whydoku_board::grid::{Candidate, Cell, Digit, Geometry};

use crate::error::ReadCause;
use crate::text;

/// What is written in one cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    One(char),
    /// A number from 10 up, a group of candidates, or a mistake.
    Many(String),
}

impl Entry {
    /// An empty field.
    pub const EMPTY: Self = Self::One(' ');

    pub fn new(word: &str) -> Self {
        let mut letters = word.chars();
        match (letters.next(), letters.next()) {
            (None, _) => Self::EMPTY,
            (Some(letter), None) => Self::One(letter),
            // Beside numbers of two figures, a blank may be as wide.
            (Some(a), Some(b)) if a == b && is_blank(a) && word.len() == 2 => Self::One(a),
            _ => Self::Many(word.to_owned()),
        }
    }

    pub fn letters(&self) -> impl Iterator<Item = char> + Clone {
        let (one, many) = match self {
            Self::One(letter) => (Some(*letter), ""),
            Self::Many(word) => (None, word.as_str()),
        };
        one.into_iter().chain(many.chars())
    }

    pub fn text(&self) -> String {
        self.letters().collect()
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::One(letter) if is_blank(*letter))
    }

    pub fn is_blank_or_zero(&self) -> bool {
        self.is_blank() || self.number() == Some(0)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The entry as a decimal number.
    pub fn number(&self) -> Option<u8> {
        match self {
            Self::One(letter) => letter.to_digit(10).map(|number| number as u8),
            Self::Many(word) => Some(text::number(word).filter(|_| word.len() == 2)? as u8),
        }
    }

    pub fn fault(&self, cell: usize, geometry: Geometry) -> ReadCause {
        let text = text::excerpt(&self.text());
        ReadCause::Symbol { text, cell, size: geometry.size() }
    }
}

/// Whether `letter` marks an empty cell on every board; `0` may be a digit.
pub fn is_blank(letter: char) -> bool {
    matches!(letter, '.' | 'x' | 'X' | '*' | '_' | '-' | ' ')
}

/// Whether `letter` is a digit or a blank in some alphabet.
pub fn is_symbol(letter: char) -> bool {
    is_blank(letter) || matches!(letter, '0'..='9' | 'A'..='P' | 'a'..='p')
}

/// The candidate with these numbers, if it is on the board.
pub fn candidate(geometry: Geometry, cell: usize, digit: usize) -> Option<Candidate> {
    let is_on_board = cell < geometry.cell_count() && digit <= geometry.size();
    is_on_board.then(|| Some(Candidate::new(Cell::new(cell), Digit::new(digit as u8)?)))?
}
