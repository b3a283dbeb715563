//! Links of programs whose puzzles are not read, so that they are refused by name.

use crate::cells::Expected;
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::Link;

/// Part of the address, the parameter that holds the puzzle, and the program.
const PROGRAMS: [(&str, &str, &str); 2] =
    [("interactive-sudoku-solver", "q", "Interactive Sudoku Solver"), ("penpa", "p", "Penpa+")];

pub fn link(link: &Link, _: Expected) -> Option<Found> {
    let site = link.decoded.split(['?', '#']).next()?.to_ascii_lowercase();
    let holds = |&&(name, key, _): &&(&str, &str, &str)| {
        site.contains(name) && link.parameter(key).is_some()
    };
    let (.., program) = PROGRAMS.iter().find(holds)?;
    Some(Err(ReadCause::OtherProgram { text: (*program).to_owned() }))
}
