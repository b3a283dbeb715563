//! The moves that follow the grid in a `.ss` file.

use crate::formats::cells::candidate;
use crate::formats::records::Records;
use crate::formats::text;

/// Takes `Innd`, which places digit d in cell nn, or `Ennddd`, which removes that candidate. The
/// moves count if their grid is framed; any other has been given out by now.
pub fn take_move(line: &str, records: &mut Records) -> bool {
    let is_move = matches!((line.bytes().next(), line.len()), (Some(b'I'), 4) | (Some(b'E'), 6));
    let Some(board) =
        records.expected.last.filter(|board| is_move && line.is_ascii() && board.size() == 9)
    else {
        return false;
    };
    let Some((cell, digit)) = text::number(&line[1..3]).zip(text::number(&line[3..])) else {
        return false;
    };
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
