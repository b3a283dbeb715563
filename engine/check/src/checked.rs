//! The outcome of one check.

pub(super) type Checked = Result<(), &'static str>;

pub(super) fn require(condition: bool, problem: &'static str) -> Checked {
    if condition { Ok(()) } else { Err(problem) }
}
