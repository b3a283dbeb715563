//! GNOME Sudoku's saves and shared texts.

use whydoku_board::grid::Grid;

use super::variant::{self, nine};
use crate::cells::{Expected, candidate};
use crate::error::ReadCause;
use crate::puzzle::{Found, Puzzle};
use crate::structured::{Branch, Node};

#[derive(serde::Deserialize)]
struct Saved {
    position: [usize; 2],
    value: usize,
    fixed: bool,
}

/// A save lists the cells that have a digit or marks. Marks are jottings, and rule nothing out.
pub fn save(object: &Branch, _: Expected) -> Option<Found> {
    let cells = object.get("cells")?.open().ok()?.members;
    cells.first()?.open().ok().filter(|it| it.get("position").and(it.get("fixed")).is_some())?;
    let (mut givens, mut placed) = (Grid::empty(nine()), Vec::new());
    for json in cells.iter().filter_map(Node::json) {
        match serde_json::from_str(json) {
            Ok(Saved { position: [row @ ..9, column @ ..9], value: value @ ..=9, fixed }) => {
                match candidate(nine(), row * 9 + column, value) {
                    Some(given) if fixed => givens.set(given.cell, Some(given.digit)),
                    digit => placed.extend(digit),
                }
            }
            _ => return Some(Err(ReadCause::no_candidate(json))),
        }
    }
    Some(Ok(Puzzle::of(givens).with_moves(&placed, &[])))
}

/// `#`, then pairs of numbers below 9, a character each: how often each digit is given, and then
/// the row and column of each given, digit by digit.
pub fn shared(line: &str) -> Option<Found> {
    let pair = |byte: u8| {
        (33..33 + 81).contains(&byte).then(|| [(byte - 33) % 9, (byte - 33) / 9].map(usize::from))
    };
    let pairs: Vec<[usize; 2]> =
        line.strip_prefix('#')?.bytes().take(90).map(pair).collect::<Option<_>>()?;
    let (counts, places) =
        pairs.split_at_checked(5).filter(|it| it.0[4][1] == 0 && it.1.len() >= 14)?;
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
    Some(variant::givens(nine(), &values))
}
