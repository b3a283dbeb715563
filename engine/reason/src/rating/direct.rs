//! Direct techniques: patterns that at once leave a hidden single, so that they can be seen
//! without pencil marks. They place that digit and keep no eliminations.

use crate::grid::{Candidate, HouseKind};
use crate::position::Position;
use crate::techniques::patterns::{intersections, subsets};
use crate::techniques::{Flow, GO_ON};

/// Pointing or claiming that leaves a single in another house of the same kind.
pub(super) fn intersection(position: &mut Position, kind: HouseKind) -> bool {
    let geometry = position.geometry();
    let mut single = None;
    let _ = intersections::each(position, kind, &mut |found| {
        single = found.victims.iter().find_map(|victim| {
            let places = position.places_in(geometry.house_of(victim, kind), found.digit);
            Some(Candidate::new((places - found.victims).single()?, found.digit))
        });
        until_found(single)
    });
    single.map(|single| position.place(single)).is_some()
}

/// A hidden subset that leaves another digit one place in its house.
pub(super) fn hidden_subset(position: &mut Position, size: usize) -> bool {
    let geometry = position.geometry();
    let mut single = None;
    let _ = subsets::each_hidden(size, position, &mut |found| {
        single = (position.missing(found.house) - found.digits).iter().find_map(|digit| {
            let slot = (position.slots(found.house, digit) - found.slots).single()?;
            Some(Candidate::new(geometry.members(found.house)[slot], digit))
        });
        until_found(single)
    });
    single.map(|single| position.place(single)).is_some()
}

fn until_found(single: Option<Candidate>) -> Flow {
    if single.is_some() { Flow::Break(()) } else { GO_ON }
}
