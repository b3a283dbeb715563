//! From the network's symbols to the digits of a board.

use whydoku_board::grid::{Alphabet, Digit};

use super::network::{Opinion, SYMBOLS};

/// The chance of each digit in a cell, after the chance that it has none.
pub type Chances = Vec<f32>;

/// Where the network lists each digit of a board, after "none".
fn places(alphabet: Alphabet, size: usize) -> Vec<usize> {
    let digits = (1..=size as u8).filter_map(Digit::new);
    // Only the rest of the board tells these letters from digits.
    let shape = |digit| match alphabet.symbol(digit) {
        "I" => "1",
        "O" => "0",
        symbol => symbol,
    };
    let place = |digit| SYMBOLS.iter().position(|&symbol| symbol == shape(digit));
    std::iter::once(0).chain(digits.filter_map(place)).collect()
}

/// The chance of each place, among all the network's symbols.
fn shares(opinion: &Opinion, places: &[usize]) -> Vec<f32> {
    let most = opinion.symbols.into_iter().fold(f32::MIN, f32::max);
    let total: f32 = opinion.symbols.iter().map(|odds| (odds - most).exp()).sum();
    places.iter().map(|&place| (opinion.symbols[place] - most).exp() / total + 1e-9).collect()
}

/// The way of writing digits that accounts best for what the cells hold.
pub fn alphabet(opinions: &[Option<Opinion>], size: usize) -> Alphabet {
    let fit = |alphabet: &Alphabet| -> f32 {
        let places = places(*alphabet, size);
        let chance = |opinion| shares(opinion, &places).iter().sum::<f32>().max(0.01).ln();
        opinions.iter().flatten().map(chance).sum()
    };
    let others: &[Alphabet] = match size {
        ..=9 => &[],
        _ => &[Alphabet::Numbers, Alphabet::Hexadecimal, Alphabet::Letters],
    };
    let alphabets = others.iter().copied().chain([Alphabet::Standard]);
    alphabets.max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or_default()
}

/// The chances of a board's digits, and the chance that the cell holds something else altogether.
pub fn chances(opinion: Option<&Opinion>, alphabet: Alphabet, size: usize) -> (Chances, f32) {
    let Some(opinion) = opinion else {
        return ((0..=size).map(|digit| f32::from(digit == 0)).collect(), 0.0);
    };
    let shares = shares(opinion, &places(alphabet, size));
    let total: f32 = shares.iter().sum();
    (shares.iter().map(|share| share / total).collect(), 1.0 - total)
}
