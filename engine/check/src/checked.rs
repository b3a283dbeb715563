//! The outcome of one check.

use whydoku_words::Label;

pub(super) type Checked = Result<(), Label>;

pub(super) fn require(condition: bool, problem: Label) -> Checked {
    if condition { Ok(()) } else { Err(problem) }
}
