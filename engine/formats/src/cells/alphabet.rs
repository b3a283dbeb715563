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

/// The alphabet that most symbols fit, when a digit may occur `most` times; but the one that a
/// header row has `listed`, if they leave room for it.
pub fn alphabet_of(
    symbols: impl Iterator<Item = char>,
    geometry: Geometry,
    most: usize,
    listed: Option<Alphabet>,
) -> Alphabet {
    let (size, mut counts) = (geometry.size(), [0; 36]);
    let ranks = symbols.filter(|&symbol| !is_blank(symbol)).filter_map(|it| it.to_digit(36));
    ranks.for_each(|rank| counts[rank as usize] += 1);
    let from = |rank: usize| counts[rank..].iter().sum::<usize>();
    // The top is the last digit of the line form, such as `G`.
    let (zeros, tops, above_top) = (counts[0], counts[size], from(size.max(9) + 1));
    let (figures, letters) = (from(1) - from(10), from(10));
    match listed {
        Some(Alphabet::Letters) if figures == 0 && letters > 0 => Alphabet::Letters,
        Some(Alphabet::Hexadecimal) if tops == 0 && zeros <= size => Alphabet::Hexadecimal,
        Some(Alphabet::Standard) if above_top == 0 => Alphabet::Standard,
        _ if above_top > figures => Alphabet::Letters,
        _ if size > 9 && tops == 0 && (1..=most).contains(&zeros) => Alphabet::Hexadecimal,
        _ => Alphabet::Standard,
    }
}
