//! Sudoku Exchange's links.

use crate::cells::Expected;
use crate::puzzle::Found;
use crate::structured::Link;
use crate::text;

const SHORT: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

pub fn link(link: &Link, expected: Expected) -> Option<Found> {
    // Many sites have an `s` that is no puzzle.
    let board = link.parameter("s").filter(|_| link.decoded.contains("sudoku"))?;
    let cells: String =
        board.chars().filter(|c| c.is_ascii_digit() || "._-".contains(*c)).collect();
    let first = text::split(board, ",;").next()?;
    let short = expanded(first).filter(|cells| cells.len() == 81 && first.len() < 81);
    let run = match short {
        Some(cells) => cells,
        None if cells.len() == 81 || first.len() < 4 => cells,
        None => expanded(first)
            .filter(|_| (17..81).contains(&first.len()) && first.len() != 36)
            .unwrap_or(first.to_owned()),
    };
    Some(expected.decode_run(&run, None))
}

/// Each character is a number to 59: its units are a cell, and its tens the blanks after that.
fn expanded(short: &str) -> Option<String> {
    let cells = |letter| {
        SHORT.find(letter).map(|number| (number % 10).to_string() + &"0".repeat(number / 10))
    };
    short.chars().map(cells).collect()
}
