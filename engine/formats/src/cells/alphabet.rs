//! The digits that symbols stand for.

use whydoku_board::grid::{Alphabet, Digit, Geometry};

use super::entry::is_blank;

/// The digit that `letter` stands for, if it is on the board.
pub fn digit(letter: char, alphabet: Alphabet, geometry: Geometry) -> Option<Digit> {
    let rank = letter.to_digit(36)?;
    let value = match alphabet {
        Alphabet::Hexadecimal => rank + 1,
        Alphabet::Letters => rank.checked_sub(9)?,
        Alphabet::Standard | Alphabet::Numbers => rank,
    };
    Digit::new(value as u8).filter(|&digit| geometry.digits().contains(digit))
}

/// How often each kind of symbol occurs on a board.
#[derive(Default)]
pub struct Census {
    size: usize,
    zeros: usize,
    figures: usize,
    pub letters: usize,
    /// The last digit of the line form, such as `G`.
    tops: usize,
    above_top: usize,
}

impl Census {
    pub fn of(symbols: impl Iterator<Item = char>, geometry: Geometry) -> Self {
        let mut census = Self { size: geometry.size(), ..Self::default() };
        for rank in symbols.filter(|&c| !is_blank(c)).filter_map(|c| c.to_digit(36)) {
            let rank = rank as usize;
            census.zeros += usize::from(rank == 0);
            census.figures += usize::from((1..=9).contains(&rank));
            census.letters += usize::from(rank > 9);
            census.tops += usize::from(rank == census.size);
            census.above_top += usize::from(rank > census.size.max(9));
        }
        census
    }

    /// The alphabet that most symbols fit, when a digit may occur `most` times.
    pub fn alphabet(&self, most: usize) -> Alphabet {
        if self.above_top > self.figures {
            Alphabet::Letters
        } else if self.size > 9 && self.tops == 0 && (1..=most).contains(&self.zeros) {
            Alphabet::Hexadecimal
        } else {
            Alphabet::Standard
        }
    }

    /// Whether the symbols leave room for the alphabet that a header row lists.
    pub fn allows(&self, listed: Alphabet) -> bool {
        match listed {
            Alphabet::Letters => self.figures == 0 && self.letters > 0,
            Alphabet::Hexadecimal => self.tops == 0 && self.zeros <= self.size,
            Alphabet::Standard | Alphabet::Numbers => self.above_top == 0,
        }
    }
}
