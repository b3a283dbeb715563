//! Boards with a chosen share of their cells filled.

use super::options::Generated;
use super::{Dig, Symmetry};
use crate::grid::Geometry;
use crate::kernel;
use crate::random::Random;

/// A board with `percent` of its cells filled, and one solution if digging can get there. A
/// symmetry may add a few cells, to keep its groups whole.
pub(super) fn board(
    geometry: Geometry,
    symmetry: Symmetry,
    percent: u8,
    random: &mut Random,
) -> Generated {
    let floor = (geometry.cell_count() * usize::from(percent) + 50) / 100;
    let (fewest, attempts) = reach(geometry);
    for _ in 0..if floor >= fewest { attempts } else { 0 } {
        let mut dig = Dig { floor, ..Dig::new(geometry, symmetry, random) };
        if geometry.size() > 9 {
            dig.keep_singles();
        }
        dig.keep_unique();
        let excess = dig.givens() - floor;
        if dig.orbits.iter().all(|orbit| excess < orbit.len()) {
            return dig.into();
        }
    }
    let mut dig = Dig { floor, ..Dig::new(geometry, symmetry, random) };
    dig.remove_where(&mut |_, _, _| true);
    Generated { verdict: kernel::solve(&dig.puzzle).verdict, ..dig.into() }
}

/// The fewest givens that digging has a fair chance to reach soon, and how many digs to try.
fn reach(geometry: Geometry) -> (usize, u32) {
    match geometry.size() {
        4 => (4, 500),
        6 => (8, 500),
        9 => (21, 500),
        12 => (43, 200),
        _ => (88, 20),
    }
}
