//! One digit in two houses, where some of its places in the first see some of those in the second.
//! Both houses cannot use those, so one of them uses the rest, and a cell that sees the rest loses it.

use super::fresh;
use crate::budget::{Budget, Flow};
use crate::catalogue::{Role, Technique};
use crate::grid::{CellSet, Digit};
use crate::position::Position;
use crate::premises::Unit;
use crate::prose::say;
use crate::step::{Deduction, Reason, Telling};
use crate::techniques::Findings;

/// A digit with more places than this in a house is not followed.
const MOST_PLACES: usize = 6;

#[derive(Clone, Copy)]
struct TwoHouses {
    digit: Digit,
    units: [Unit; 2],
    /// The places in each that see all those in the other.
    facing: [CellSet; 2],
}

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (houses, mut found) = (position.houses(), Vec::new());
    for digit in position.geometry().digits() {
        let places = position.places(digit);
        let is_scarce = |unit: &Unit| (2..=MOST_PLACES).contains(&(unit.cells & places).len());
        let units = Vec::from_iter(Unit::full(position.model()).filter(is_scarce));
        for (at, &one) in units.iter().enumerate() {
            for victim in places - one.cells {
                let unseen = |unit: Unit| (unit.cells & places) - houses.peers(victim);
                let reach = houses.common_peers(unseen(one));
                let faces = |other: &&Unit| {
                    !other.cells.contains(victim) && unseen(**other).is_subset(reach)
                };
                for &other in units[at + 1..].iter().filter(faces) {
                    let facing = [unseen(one), unseen(other)];
                    found.extend(
                        TwoHouses { digit, units: [one, other], facing }.deduction(position),
                    );
                }
            }
        }
        findings.budget.spend((places.len() * units.len().pow(2) / 8) as u64)?;
    }
    fresh(found).into_iter().try_for_each(|step| findings.report(step))
}

impl TwoHouses {
    /// The places that are left when the facing ones are set aside.
    fn rest(&self, position: &Position) -> CellSet {
        let [one, other] = [0, 1].map(|at| self.units[at].cells - self.facing[at]);
        (one | other) & position.places(self.digit)
    }

    /// None if one house does it alone.
    fn deduction(self, position: &Position) -> Option<Deduction> {
        let (places, rest) = (position.places(self.digit), self.rest(position));
        let victims = position.houses().common_peers(rest) & places;
        let has_choice =
            |at: usize| self.facing[at].meets(places) && self.units[at].cells.meets(rest);
        let truths = self.units.map(|unit| unit.truth(Some(self.digit)));
        let step = || {
            Deduction::new(Technique::TwoHouses, truths, self)
                .eliminating(victims.holding(self.digit))
        };
        (0..2).all(has_choice).then(step)
    }
}

impl Reason for TwoHouses {
    fn again(&self, position: &Position, _: &mut Budget) -> Option<Deduction> {
        self.deduction(position)
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (&Self { digit, units, .. }, position) = (self, telling.position);
        let (places, rest) = (position.places(digit), self.rest(position));
        let [first, second] = self.facing.map(|cells| cells & places);
        say!(telling.summary, two_houses_summary, digit, units);
        for unit in units {
            unit.light(&mut telling.drawing, Role::Cover);
            say!(
                telling.text,
                nearby_places,
                unit as Cover,
                digits = digit,
                places = unit.cells & places
            );
        }
        telling.drawing.candidates(Role::Alternate, (first | second).holding(digit));
        telling.drawing.candidates(Role::Base, rest.holding(digit));
        say!(
            telling.text,
            two_houses_face,
            digit,
            first as Alternate,
            second as Alternate,
            rest as Base
        );
        telling.text.sights(position.model(), first, second);
        telling.text.sights(position.model(), telling.deduction.victim_cells(), rest);
        telling.conclude();
    }
}
