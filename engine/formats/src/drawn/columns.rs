//! Rows whose blanks are spaces, so that a cell is known only by its column.

use super::line::{Layout, Scan, is_size, packed};
use crate::cells::Entry;

/// The scan of a line, and the ways to read it by columns, in case other rows show that it must be.
pub fn second_look<'a>(scan: Scan<'a>, line: &str) -> (Scan<'a>, Vec<Vec<Entry>>) {
    let readings = readings(line).unwrap_or_default();
    let fits = matches!(&scan, Scan::Cells(cells, ..) if is_size(cells.len()));
    match readings.first().filter(|_| !fits) {
        Some(cells) => (Scan::Cells(cells.clone(), Layout::Columns, String::new()), readings),
        None => (scan, readings),
    }
}

fn readings(line: &str) -> Option<Vec<Vec<Entry>>> {
    if line.len() == 9
        && line.contains(' ')
        && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
    {
        return Some(vec![packed(line)]);
    }
    let boxes: Vec<&str> = line.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').collect();
    let width = boxes[0].len();
    let is_bare = |part: &&str| {
        part.len() == width
            && part.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9' | b'A'..=b'G'))
    };
    if !(2..=4).contains(&boxes.len()) || !boxes.iter().all(is_bare) {
        return None;
    }
    // Where a box's first cell lies, how far apart its cells are, and the room after the last.
    let spacings = [(1, 2, 1), (0, 2, 0), (1, 3, 1), (0, 1, 0), (1, 2, 0), (1, 1, 1)];
    let read = |&(before, step, after): &(usize, usize, usize)| {
        let span =
            width.checked_sub(before + after + 1).filter(|span| span.is_multiple_of(step))?;
        let places = || (before..=before + span).step_by(step);
        let cells: Vec<Entry> = boxes
            .iter()
            .flat_map(|part| places().map(|at| Entry::One(part.as_bytes()[at].into())))
            .collect();
        let filled = cells.iter().filter(|cell| !cell.is_blank()).count();
        let has_all = filled == line.bytes().filter(u8::is_ascii_alphanumeric).count();
        (has_all && is_size(cells.len()) && places().count() > 1).then_some(cells)
    };
    Some(spacings.iter().filter_map(read).collect())
}
