//! The few steps of a path that its last one needs.
//!
//! The steps, some that were passed over and every other way to place each digit make a [`Map`] of
//! what needs what; [`route::shortest`] picks a few moves from it, and those are made afresh.

mod alternatives;
mod map;
mod play;
mod route;
mod telling;

use crate::catalogue::Technique;
use crate::grid::Grid;
use crate::position::Position;
use crate::step::Deduction;
use map::Map;

/// Steps from `start` that end as those `taken` do, and none that could be left out.
pub(crate) fn slice(
    start: &Position,
    taken: Vec<Deduction>,
    solution: Option<&Grid>,
    without: &[Technique],
) -> Vec<Deduction> {
    let map = Map::new(start, taken, solution, without);
    telling::deductions(&map, &route::shortest(&map), start)
}
