//! GNOME Sudoku's saves and shared texts.

use super::variant;
use crate::formats::cells::{Expected, candidate};
use crate::formats::error::ReadCause;
use crate::formats::puzzle::{Found, Puzzle};
use crate::formats::structured::{Branch, Node};
use crate::formats::text;
use crate::grid::{Alphabet, Grid};

/// A save lists the cells that have a digit or marks. Marks are jottings, and rule nothing out.
pub fn save(object: &Branch, _: Expected) -> Option<Found> {
    let cells = object.get("cells")?.open().ok()?.members;
    cells
        .first()?
        .open()
        .ok()
        .filter(|cell| cell.get("position").and(cell.get("fixed")).is_some())?;
    let (mut givens, mut placed) = (Grid::empty(variant::nine()), Vec::new());
    let mut add = |cell: &Node| {
        let fields = cell.open().ok()?;
        let [row, column]: [usize; 2] =
            serde_json::from_str(fields.get("position")?.json()?).ok()?;
        let value = text::number(&fields.text_of("value")?).filter(|_| row < 9 && column < 9)?;
        match (value > 0).then(|| candidate(variant::nine(), row * 9 + column, value)) {
            Some(given) if fields.get("fixed")?.is_set() => {
                givens.set(given?.cell, Some(given?.digit))
            }
            Some(digit) => placed.push(digit?),
            None => {}
        }
        Some(())
    };
    Some(match cells.iter().find(|cell| add(cell).is_none()) {
        Some(cell) => Err(ReadCause::no_candidate(cell.json()?)),
        None => Ok(Puzzle::unplayed(givens, Alphabet::Standard).with_moves(&placed, &[])),
    })
}

/// `#`, then pairs of numbers below 9, a character each: how often each digit is given, and then
/// the row and column of each given, digit by digit.
pub fn shared(line: &str) -> Option<Found> {
    let pair = |byte: u8| {
        (33..33 + 81).contains(&byte).then(|| [(byte - 33) % 9, (byte - 33) / 9].map(usize::from))
    };
    let pairs: Vec<[usize; 2]> =
        line.strip_prefix('#')?.bytes().take(90).map(pair).collect::<Option<_>>()?;
    let (counts, places) = pairs
        .split_at_checked(5)
        .filter(|(counts, places)| counts[4][1] == 0 && places.len() >= 14)?;
    let digits: Vec<usize> =
        (1..).zip(counts.concat()).flat_map(|(digit, count)| vec![digit; count]).collect();
    let mut values = vec![0; 81];
    places.iter().zip(&digits).for_each(|([row, column], &digit)| values[row * 9 + column] = digit);
    let filled = values.iter().filter(|&&value| value > 0).count();
    // Anything else is a comment.
    if filled + 3 < places.len().max(digits.len()) {
        return None;
    } else if filled != places.len() || filled != digits.len() {
        return Some(Err(ReadCause::damaged("GNOME Sudoku")));
    }
    Some(
        variant::givens(variant::nine(), &values)
            .map(|givens| Puzzle::unplayed(givens, Alphabet::Standard)),
    )
}
