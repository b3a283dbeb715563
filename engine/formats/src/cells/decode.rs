//! A board's worth of cells to a puzzle.

use whydoku_board::grid::{Alphabet, Cell, Digit, Geometry, Grid};
use whydoku_board::rules::Model;

use super::alphabet::{alphabet_of, digit};
use super::entry::{Entry, is_blank};
use super::marks;
use crate::error::ReadCause;
use crate::puzzle::{Found, Puzzle};

/// Whether the cells hold pencil marks, rather than digits with a slip among them.
pub fn are_marks(entries: &[Entry], geometry: Geometry) -> bool {
    let is_group = |entry: &&Entry| {
        matches!(entry, Entry::Many(_)) && (geometry.size() <= 9 || entry.number().is_none())
    };
    let blanks = entries.iter().filter(|&entry| entry.is_blank_or_zero());
    let groups = entries.iter().filter(is_group).count();
    let is_letter = |letter: char| letter.is_ascii_alphabetic() && !is_blank(letter);
    let has_letters = || entries.iter().flat_map(Entry::letters).any(is_letter);
    let has_pairs = || entries.iter().any(|entry| matches!(entry, Entry::Many(_)));
    if geometry.size() > 9 && entries.iter().all(|entry| !entry.is_blank()) && has_letters() {
        return has_pairs() && (groups > 0 || blanks.count() <= geometry.size());
    }
    groups > blanks.count()
}

/// The puzzle that a board's worth of entries shows. `listed` is the alphabet that its file names.
pub fn decode(entries: &[Entry], model: &Model, listed: Option<Alphabet>) -> Found {
    let geometry = model.geometry();
    if are_marks(entries, geometry) {
        return marks::from_groups(entries, model);
    }
    let blanked = with_own_blank(entries, geometry);
    let entries = blanked.as_deref().unwrap_or(entries);
    let may_be_from_zero = listed.is_none() && may_start_at_zero(entries, geometry);
    let from_zero = may_be_from_zero.then(|| givens(entries, geometry, Alphabet::Hexadecimal).ok());
    if let Some(givens) = from_zero.flatten().filter(|givens| has_sound_ones(givens, model)) {
        return Ok(Puzzle { is_from_zero: true, ..Puzzle::of(givens).under(model.clone()) });
    }
    let alphabet = alphabet(entries, geometry, listed);
    let puzzle = Puzzle { alphabet, ..Puzzle::of(givens(entries, geometry, alphabet)?) };
    Ok(puzzle.under(model.clone()))
}

fn givens(entries: &[Entry], geometry: Geometry, alphabet: Alphabet) -> Result<Grid, ReadCause> {
    let mut givens = Grid::empty(geometry);
    for (cell, entry) in entries.iter().enumerate() {
        let is_zero = entry.number() == Some(0) && alphabet != Alphabet::Hexadecimal;
        let found = match entry {
            _ if is_zero || entry.is_blank() => continue,
            Entry::One(letter) if alphabet != Alphabet::Numbers => {
                digit(*letter, alphabet, geometry)
            }
            _ if geometry.size() > 9 && alphabet != Alphabet::Numbers => None,
            _ => entry.number().and_then(Digit::new).filter(|&d| geometry.digits().contains(d)),
        };
        givens.set(Cell::new(cell), Some(found.ok_or_else(|| entry.fault(cell, geometry))?));
    }
    Ok(givens)
}

/// The entries with `.` for a mark of their own, such as `?` or `O`: one that fills more cells than
/// a digit can, on a board with no other blank.
fn with_own_blank(entries: &[Entry], geometry: Geometry) -> Option<Vec<Entry>> {
    if entries.iter().any(|entry| entry.is_blank_or_zero()) {
        return None;
    }
    let count = |mark: &Entry| entries.iter().filter(|&entry| entry == mark).count();
    let is_letter =
        |letter: char| letter.to_digit(36).is_some_and(|it| it as usize <= geometry.size());
    let is_digit = |entry: &Entry| entry.number().is_some() || entry.letters().all(is_letter);
    let mark = entries.iter().find(|entry| !is_digit(entry) && count(entry) > geometry.size())?;
    Some(entries.iter().map(|it| if it == mark { Entry::One('.') } else { it.clone() }).collect())
}

/// Whether a small board has a few zeros among many other blanks.
fn may_start_at_zero(entries: &[Entry], geometry: Geometry) -> bool {
    let zeros = entries.iter().filter(|entry| entry.number() == Some(0)).count();
    let blanks = entries.iter().filter(|entry| entry.is_blank()).count();
    geometry.size() <= 9 && (1..blanks).contains(&zeros)
}

fn has_sound_ones(givens: &Grid, model: &Model) -> bool {
    let ones = || givens.digits().filter(|given| given.digit.index() == 0).map(|given| given.cell);
    ones().all(|cell| ones().all(|other| other == cell || !model.houses().sees(cell, other)))
}

fn alphabet(entries: &[Entry], geometry: Geometry, listed: Option<Alphabet>) -> Alphabet {
    let lone = entries.iter().filter(|it| matches!(it, Entry::One(_))).flat_map(Entry::letters);
    let letters = lone.clone().filter(|&it| it.is_ascii_alphabetic() && !is_blank(it));
    let numbers = entries.iter().filter(|entry| entry.number() > Some(9)).count();
    let are_numbers = geometry.size() > 9 && numbers > 0 && numbers > letters.count();
    if are_numbers {
        Alphabet::Numbers
    } else {
        alphabet_of(lone, geometry, geometry.size(), listed)
    }
}
