//! Short paths of strong links on one digit.
//!
//! A strong link is a house whose places for the digit fall into two ends, so that one end holds
//! it. An end of several cells is a group. Along a path, each link's far end sees the next link's
//! near end; so the path's first end or its last end holds the digit.

use super::link::{Node, StrongLink};
use crate::budget::{Flow, GO_ON};
use crate::grid::{CellSet, Digit, House};
use crate::position::Position;

/// A strong link between the places of one digit in a house.
pub(crate) type DigitLink = StrongLink<House>;

impl DigitLink {
    pub fn is_grouped(&self) -> bool {
        self.off.cells.single().is_none() || self.on.cells.single().is_none()
    }

    fn cells(&self) -> CellSet {
        self.off.cells | self.on.cells
    }
}

/// The strong links of one digit, each in both directions.
pub(crate) struct DigitLinks(Vec<DigitLink>);

impl DigitLinks {
    pub fn new(position: &Position, digit: Digit, with_groups: bool) -> Self {
        let layout = position.houses();
        let most = if with_groups { 2 * layout.longest_crossing() } else { 2 };
        let mut links = Vec::new();
        for &house in layout.houses() {
            if !(2..=most).contains(&position.slots(house, digit).len()) {
                continue;
            }
            for (near, far) in ends(position, house, digit).into_iter().flatten() {
                let [off, on] = [near, far].map(|end| Node::new(position, digit, end));
                links.push(StrongLink { off, on, bond: house });
                links.push(StrongLink { off: on, on: off, bond: house });
            }
        }
        Self(links)
    }

    /// Visits each path of `length` links, in one direction, with the places that see both its
    /// outer ends. There is always such a place.
    pub fn each_path(
        &self,
        length: usize,
        visit: &mut dyn FnMut(&[DigitLink], CellSet) -> Flow,
    ) -> Flow {
        let mut path = Vec::with_capacity(length);
        for &first in &self.0 {
            if !first.off.seen.is_subset(first.on.cells) {
                path.clear();
                path.push(first);
                self.extend(&mut path, first.cells(), length, visit)?;
            }
        }
        GO_ON
    }

    fn extend(
        &self,
        path: &mut Vec<DigitLink>,
        used: CellSet,
        length: usize,
        visit: &mut dyn FnMut(&[DigitLink], CellSet) -> Flow,
    ) -> Flow {
        let (first, last) = (&path[0], &path[path.len() - 1]);
        if path.len() == length {
            let victims = (first.off.seen & last.on.seen) - used;
            let is_wanted = first.bond < last.bond && !victims.is_empty();
            return if is_wanted { visit(path, victims) } else { GO_ON };
        }
        let reached = last.on.seen - used;
        if reached.is_empty() {
            return GO_ON;
        }
        for next in
            self.0.iter().filter(|n| n.off.cells.is_subset(reached) && !n.on.cells.meets(used))
        {
            path.push(*next);
            self.extend(path, used | next.cells(), length, visit)?;
            path.pop();
        }
        GO_ON
    }
}

/// The ways to split a digit's places in `house` in two, each part within one crossing house.
fn ends(position: &Position, house: House, digit: Digit) -> [Option<(CellSet, CellSet)>; 3] {
    let layout = position.houses();
    let places = position.places_in(house, digit);
    if let Some((near, far)) = places.pair() {
        return [Some((CellSet::of(near), CellSet::of(far))), None, None];
    }
    let Some(first) = places.first() else { return [None; 3] };
    layout.houses_of(first).map(|crossing| {
        let near = places & layout.cells_of(crossing);
        let far = places - near;
        layout.houses_holding(far).any(|other| other != house).then_some((near, far))
    })
}
