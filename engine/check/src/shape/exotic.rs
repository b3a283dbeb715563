//! The shapes of the exotic patterns.

use super::families::{cells, cells_or_houses};
use crate::grid::HouseKind::{Box, Column, Row};
use crate::grid::{Digit, House};
use crate::pattern::{Pattern, cells_of, digits_of};

/// Four boxes with three cells each on different rows and columns, and any chains. A cell that
/// loses the three digits need not be cited.
pub fn tridagon(p: &Pattern<'_>) -> bool {
    let cells = p.cells() | cells_of(&p.removed);
    let has_diagonal = |&block: &House| {
        let own = cells & p.board.houses.cells_of(block);
        [Row, Column].iter().all(|&kind| p.houses_through(own, kind).len() >= 3)
    };
    cells_or_houses(p, 11..=36)
        && p.cells().len() >= 11
        && p.houses_through(cells, Box).into_iter().filter(has_diagonal).count() >= 4
}

pub fn sk_loop(p: &Pattern<'_>) -> bool {
    cells(p, 12..=16) && p.fit_in(4, p.cells(), Some(Box)) && is_locked(p)
}

pub fn msls(p: &Pattern<'_>) -> bool {
    cells(p, 9..=25) && is_locked(p)
}

/// Whether the fewest houses that hold each digit are, in all, no more than the cells.
fn is_locked(p: &Pattern<'_>) -> bool {
    const MOST_HOUSES_A_DIGIT: usize = 7;
    let houses = |digit: Digit| {
        let places = p.board.places(p.cells(), digit);
        (1..=MOST_HOUSES_A_DIGIT).find(|&count| p.fit_in(count, places, None))
    };
    let sum: Option<usize> = digits_of(p.options()).iter().map(houses).sum();
    sum.is_some_and(|sum| sum <= p.parts.len())
}

/// Two base cells with few digits, up to three parallel cross lines, and the targets' boxes.
pub fn exocet(p: &Pattern<'_>) -> bool {
    let base = p.parts.iter().filter(|part| part.cell().is_some());
    let (boxes, lines): (Vec<_>, Vec<_>) = p.houses().into_iter().partition(|it| it.kind == Box);
    cells_or_houses(p, 8..=24)
        && p.cells().len() == 2
        && p.fit_in(1, p.cells(), Some(Box))
        && digits_of(base.flat_map(|part| &part.options)).len() <= 4
        && lines.len() == 3
        && lines.iter().all(|line| line.kind == lines[0].kind)
        && boxes.len() <= 2
}
