//! The commonest line of all, recognised at the speed of memory.

use whydoku_board::grid::{Geometry, Grid};

/// The cells of a 9x9.
pub const CELLS: usize = 81;
/// The most text that may follow them on the line.
const MAX_LABEL: usize = 200;

/// Whether the bytes are digits and dots, with at least one blank. Zeros among dots may be digits.
#[inline]
fn is_puzzle(cells: &[u8; CELLS]) -> bool {
    // No early exit, so that the loop is vectorised.
    let (mut strays, mut zeros, mut dots) = (0, 0, 0);
    for &byte in cells {
        strays |= u8::from(byte.wrapping_sub(b'.') > b'9' - b'.') | u8::from(byte == b'/');
        zeros |= u8::from(byte == b'0');
        dots |= u8::from(byte == b'.');
    }
    strays == 0 && (zeros != dots || zeros > 0 && cells.contains(&b'9'))
}

/// The givens, if `run` is the start of a plain line and no more.
pub fn givens(run: &[u8]) -> Option<Grid> {
    let cells = <[u8; CELLS]>::try_from(run).ok().filter(is_puzzle)?;
    let values = cells.map(|cell| cell.saturating_sub(b'0'));
    Some(Grid::from_values(Geometry::new(9).ok()?, &values))
}

/// The length of the label that starts `rest`, with the separator before it.
fn label_length(rest: &[u8]) -> usize {
    if !matches!(rest, [b'\t' | b' ' | b',' | b';', ..]) {
        return 0;
    }
    let is_plain = |byte: &&u8| matches!(byte, b'\t' | b' ' | b'!' | b'#'..=b'~');
    let length = rest.iter().take(MAX_LABEL).take_while(is_plain).count();
    // A solution may follow a puzzle, but not what could be another puzzle.
    let blanks = || {
        rest[..length]
            .iter()
            .filter(|byte| matches!(byte, b'.' | b'0' | b'_' | b'-' | b'*' | b'x' | b'X' | b'?'))
            .count()
    };
    if length > CELLS / 2 && blanks() > 9 { 0 } else { length }
}

/// Whether the line is a 9x9 puzzle in digits and dots, then perhaps a short ASCII label.
pub fn is_plain(line: &str) -> bool {
    let parts = line.as_bytes().split_first_chunk();
    parts.is_some_and(|(cells, rest)| is_puzzle(cells) && label_length(rest) == rest.len())
}

/// The length, with its line end, of the plain line that starts `bytes`.
#[inline]
pub fn line_length(bytes: &[u8]) -> Option<usize> {
    let (cells, rest) = bytes.split_first_chunk()?;
    let label = if rest.first() == Some(&b'\n') { 0 } else { label_length(rest) };
    let end = match rest[label..] {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => return None,
    };
    is_puzzle(cells).then_some(CELLS + label + end)
}
