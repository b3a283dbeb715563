//! A route told from the start, on a board that has seen nothing else.

use fixedbitset::FixedBitSet;

use super::map::{Kind, Map, Way, fact};
use super::play::Itinerary;
use crate::grid::Candidate;
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::forcing::without_idle_cases;
use crate::techniques::patterns::intersections::Intersection;
use crate::techniques::patterns::singles::{full_house, hidden_single, naked_single};

pub(super) fn deductions(map: &Map, route: &Itinerary, start: &Position) -> Vec<Deduction> {
    let needed = needed_eliminations(map, route);
    let mut position = start.clone();
    let tell = |&way: &usize| {
        let mut deduction = deduction(map, &map.ways[way], &position);
        deduction
            .eliminate
            .retain(|&gone| position.has(gone) && needed.contains(fact(map.geometry, gone)));
        if deduction.place.is_empty()
            && deduction.eliminate.is_empty()
            && route.last() != Some(&way)
        {
            return None;
        }
        deduction.apply(&mut position);
        Some(without_idle_cases(deduction))
    };
    route.iter().filter_map(tell).collect()
}

/// The facts that some step needs before any single has seen to them.
fn needed_eliminations(map: &Map, route: &Itinerary) -> FixedBitSet {
    let mut needed = FixedBitSet::with_capacity(map.removers.len());
    let mut displaced = needed.clone();
    for way in route.iter().map(|&way| &map.ways[way]) {
        let unmet = way.needs.iter().filter(|&&fact| !displaced.contains(fact));
        unmet.for_each(|&fact| needed.insert(fact));
        let made = &map.moves[way.of_move];
        if matches!(made.kind, Kind::Single(_)) {
            made.removes.iter().for_each(|&fact| displaced.insert(fact));
        }
    }
    needed
}

fn deduction(map: &Map, way: &Way, position: &Position) -> Deduction {
    match (&map.moves[way.of_move].kind, way.house) {
        (&Kind::Single(single), Some(house)) if position.missing(house).len() == 1 => {
            full_house(house, single)
        }
        (&Kind::Single(single), Some(house)) => hidden_single(house, single),
        (&Kind::Single(single), None) => naked_single(single),
        (&Kind::Locked(Candidate { digit, .. }, base, cover), _) => {
            let victims = position.places_in(cover, digit) - position.places_in(base, digit);
            Intersection { digit, base, cover, victims }.deduction()
        }
        (Kind::Found(deduction), _) => deduction.clone(),
    }
}
