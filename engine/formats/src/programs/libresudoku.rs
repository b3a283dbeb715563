//! The boards in LibreSudoku's backups.

use whydoku_board::grid::Alphabet;

use crate::cells::Expected;
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::Branch;

pub fn board(object: &Branch, expected: Expected) -> Option<Found> {
    let (cells, kind) = (object.text_of("initialboard")?, object.text_of("type")?);
    Some(match kind.starts_with("Killer") {
        true => Err(ReadCause::unknown_rule(&kind)),
        false => expected.decode_run(&cells, Some(Alphabet::Standard)),
    })
}
