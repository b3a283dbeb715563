//! The boards in LibreSudoku's backups.

use crate::formats::cells::Expected;
use crate::formats::error::ReadCause;
use crate::formats::puzzle::Found;
use crate::formats::structured::Branch;
use crate::grid::Alphabet;

pub fn board(object: &Branch, expected: Expected) -> Option<Found> {
    let (cells, kind) = (object.text_of("initialboard")?, object.text_of("type")?);
    Some(match kind.starts_with("Killer") {
        true => Err(ReadCause::unknown_rule(&kind)),
        false => expected.decode_run(&cells, Some(Alphabet::Standard)),
    })
}
