//! Boards written as candidates: pencil-mark grids and Sukaku.

use whydoku_board::grid::{Alphabet, Candidate, Cell, DigitSet, Geometry, Grid};
use whydoku_board::rules::Model;

use super::alphabet::{alphabet_of, digit};
use super::entry::{Entry, is_blank};
use crate::error::ReadCause;
use crate::puzzle::{Found, Puzzle};

/// What a cell's text says beyond its digits.
#[derive(Clone, Copy, PartialEq)]
enum State {
    /// A lone digit is a given, unless a peer still lists it.
    Unmarked,
    /// A lone digit was placed by the player.
    Placed,
    /// The cell is empty, however few digits it lists.
    Open,
    /// The cell is empty and lists nothing.
    Unknown,
}

fn assemble(cells: &[(DigitSet, State)], model: &Model, alphabet: Alphabet) -> Puzzle {
    let geometry = model.geometry();
    let mut givens = Grid::empty(geometry);
    let (mut placed, mut eliminated) = (Vec::new(), Vec::new());
    for (cell, &(digits, state)) in geometry.cells().iter().zip(cells) {
        let is_listed =
            |peer: Cell| cells[peer.index()].0.len() > 1 && cells[peer.index()].0.meets(digits);
        match (digits.single(), state) {
            (_, State::Unknown) => {}
            (Some(digit), State::Placed) => placed.push(Candidate::new(cell, digit)),
            (Some(digit), State::Unmarked) if !model.houses().peers(cell).iter().any(is_listed) => {
                givens.set(cell, Some(digit));
            }
            _ => eliminated.extend((geometry.digits() - digits).in_cell(cell)),
        }
    }
    Puzzle { alphabet, ..Puzzle::of(givens) }.under(model.clone()).with_moves(&placed, &eliminated)
}

/// Reads a group of candidates a cell. `+5` or `u5` is a placed digit and `(5)` a cell's last candidate;
/// other marks mean nothing.
pub fn from_groups(entries: &[Entry], model: &Model) -> Found {
    let geometry = model.geometry();
    let letters = entries.iter().flat_map(Entry::letters).filter(|&letter| letter != 'u');
    let alphabet = alphabet_of(letters, geometry, usize::MAX, None);
    let read = |(cell, entry): (usize, &Entry)| {
        let state = match entry.letters().next() {
            _ if entry.is_blank() => State::Unknown,
            Some('+' | 'u') => State::Placed,
            Some('(') => State::Open,
            _ => State::Unmarked,
        };
        let digits = group(&entry.text(), alphabet, geometry);
        let digits =
            digits.filter(|d| !d.is_empty() || matches!(state, State::Open | State::Unknown));
        Ok((digits.ok_or_else(|| entry.fault(cell, geometry))?, state))
    };
    let cells = entries.iter().enumerate().map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(assemble(&cells, model, alphabet))
}

/// The digits in `text`, unless one is repeated or lies off the board.
pub fn group(text: &str, alphabet: Alphabet, geometry: Geometry) -> Option<DigitSet> {
    // Forums label the cells of a chain with letters, which small boards do not use for digits.
    let letters_are_marks = geometry.size() <= 9 && alphabet != Alphabet::Letters;
    let mut digits = DigitSet::EMPTY;
    for letter in text.chars().filter(|&c| c.is_ascii_alphanumeric() && !is_blank(c)) {
        match digit(letter, alphabet, geometry) {
            Some(digit) if !digits.contains(digit) => digits.insert(digit),
            None if letter == '0' || letters_are_marks && letter.is_ascii_alphabetic() => {}
            _ => return None,
        }
    }
    Some(digits)
}

/// Whether each digit of `run` stands at its own place in a cell `size` symbols wide.
pub fn is_positional(run: &str, size: usize) -> bool {
    run.chars().enumerate().all(|(at, letter)| fits_place(letter, at % size))
}

/// Whether 81 symbols are one row of a 9x9 Sukaku. As a puzzle they would hold a clash.
pub fn is_sukaku_row(run: &str) -> bool {
    let digits = |symbols: &[u8]| symbols.iter().filter(|byte| matches!(byte, b'1'..=b'9')).count();
    run.len() == 81
        && is_positional(run, 9)
        && digits(run.as_bytes()) > 9
        && run.as_bytes().chunks(9).all(|cell| digits(cell) > 0)
}

fn fits_place(letter: char, place: usize) -> bool {
    letter == '0' || is_blank(letter) || letter.to_digit(17) == Some(place as u32 + 1)
}

/// Reads a run that is about as long as a Sukaku. Where `.` is the blank, a cell padded with
/// zeros is empty although it has one candidate.
pub fn from_sukaku(run: &str, model: impl Fn(Geometry) -> Model) -> Option<Found> {
    let length = run.chars().count();
    let size = Geometry::SIZES.into_iter().find(|&size| match size {
        4 | 6 => length == size.pow(3) && is_positional(run, size),
        _ => length.abs_diff(size.pow(3)) <= size * 2,
    })?;
    let geometry = Geometry::new(size).ok()?;
    if length != size.pow(3) {
        return Some(Err(ReadCause::Places { found: length, size }));
    }
    let letters: Vec<char> = run.chars().collect();
    let has_dots = letters.contains(&'.');
    let read = |(cell, places): (usize, &[char])| {
        let text: String = places.iter().collect();
        let fits = is_positional(&text, size);
        let digits = group(&text, Alphabet::Standard, geometry).filter(|_| fits);
        let state = if has_dots && places.contains(&'0') { State::Open } else { State::Unmarked };
        let fault = || Entry::Many(text).fault(cell, geometry);
        Ok((digits.ok_or_else(fault)?, state))
    };
    let cells = letters.chunks(size).enumerate().map(read).collect::<Result<Vec<_>, _>>();
    Some(cells.map(|cells| assemble(&cells, &model(geometry), Alphabet::Standard)))
}
