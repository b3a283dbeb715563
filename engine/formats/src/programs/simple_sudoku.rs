//! The moves that follow the grid in a `.ss` file.

use crate::cells::candidate;
use crate::records::Records;
use crate::text;

/// Takes `Innd`, which places digit d in cell nn, or `Ennddd`, which removes that candidate. The
/// moves count if their grid is framed; any other has been given out by now.
pub fn take_move(line: &str, records: &mut Records) -> bool {
    let is_move = matches!((line.bytes().next(), line.len()), (Some(b'I'), 4) | (Some(b'E'), 6));
    let board = records.expected.last.filter(|board| is_move && board.size() == 9);
    let numbers = || Some((board?, text::number(line.get(1..3)?)?, text::number(&line[3..])?));
    let Some((board, cell, digit)) = numbers() else { return false };
    if let Some(puzzle) = records.held_puzzle().filter(|puzzle| puzzle.givens.geometry() == board) {
        let (mut placed, mut eliminated) = (puzzle.placed.clone(), puzzle.eliminated.clone());
        if line.starts_with('I') {
            placed.retain(|earlier| earlier.cell.index() != cell);
            placed.extend(candidate(board, cell, digit));
        } else {
            eliminated.extend(candidate(board, cell, digit));
        }
        *puzzle = puzzle.clone().with_moves(&placed, &eliminated);
    }
    true
}
