//! The lines that a chain is made of. Units and premises are numbered as the net lists them.

use crate::grid::{Candidate, Cell, CellSet, Digit};

#[derive(Clone)]
pub(super) enum Line {
    Suppose(Candidate),
    /// The candidate is its cell's last.
    Naked(Candidate),
    /// The candidate is its digit's last in the unit.
    Hidden(usize, Candidate),
    /// The digit leaves the cells that see all its places in the unit.
    Pointing(usize, Digit),
    /// The premise narrows these of its cells.
    Narrow(usize, CellSet),
    /// The premise must hold the digit, which leaves the cells that see all its places there.
    Required(usize, Digit),
    /// The candidate that these lines suppose fails.
    Refuted(Vec<Line>),
    Clash(Clash),
}

#[derive(Clone, Copy)]
pub(super) enum Clash {
    Cell(Cell),
    Unit(usize, Digit),
    Premise(usize),
}

/// The candidate that an argument is against.
pub(super) fn supposed(lines: &[Line]) -> Candidate {
    match lines[0] {
        Line::Suppose(candidate) => candidate,
        _ => unreachable!("an argument opens with its supposition"),
    }
}

/// The number of lines, inner ones included.
pub(super) fn length(lines: &[Line]) -> usize {
    let inner = |line: &Line| if let Line::Refuted(inner) = line { length(inner) } else { 0 };
    lines.len() + lines.iter().map(inner).sum::<usize>()
}

/// Shows `visit` the number of each premise that the lines use, which it may change.
pub(super) fn each_premise(lines: &mut [Line], visit: &mut impl FnMut(&mut usize)) {
    for line in lines {
        match line {
            Line::Narrow(at, _) | Line::Required(at, _) | Line::Clash(Clash::Premise(at)) => {
                visit(at)
            }
            Line::Refuted(inner) => each_premise(inner, visit),
            _ => {}
        }
    }
}
