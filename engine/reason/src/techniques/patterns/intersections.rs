//! Pointing and claiming: a digit whose places in one house all lie in another.

use crate::catalogue::Technique;
use crate::grid::{CellSet, Digit, House, HouseKind};
use crate::position::Position;
use crate::prose::say;
use crate::step::{Deduction, Eureka, Reason, Role, Telling, Truth};
use crate::techniques::{Findings, Flow, GO_ON};

/// In `base`, `digit` fits only where `cover` crosses it.
#[derive(Clone, Copy)]
pub(crate) struct Intersection {
    pub digit: Digit,
    pub base: House,
    pub cover: House,
    /// The other places in `cover`; never empty.
    pub victims: CellSet,
}

pub(super) fn find_pointing(position: &Position, findings: &mut Findings<'_>) -> Flow {
    each(position, HouseKind::Box, &mut |found| findings.report(found.deduction()))
}

pub(super) fn find_claiming(position: &Position, findings: &mut Findings<'_>) -> Flow {
    each(position, HouseKind::Row, &mut |found| findings.report(found.deduction()))?;
    each(position, HouseKind::Column, &mut |found| findings.report(found.deduction()))
}

/// Visits the intersections whose base is of this kind.
pub(crate) fn each(
    position: &Position,
    kind: HouseKind,
    visit: &mut dyn FnMut(Intersection) -> Flow,
) -> Flow {
    let layout = position.houses();
    for &base in layout.houses_of_kind(kind) {
        for digit in position.missing(base) {
            if !(2..=layout.longest_crossing()).contains(&position.slots(base, digit).len()) {
                continue;
            }
            let places = position.places_in(base, digit);
            for cover in layout.houses_holding(places) {
                let victims = position.places_in(cover, digit) - places;
                if !victims.is_empty() {
                    visit(Intersection { digit, base, cover, victims })?;
                }
            }
        }
    }
    GO_ON
}

impl Intersection {
    fn technique(self) -> Technique {
        if self.base.kind == HouseKind::Box { Technique::Pointing } else { Technique::Claiming }
    }

    pub fn deduction(self) -> Deduction {
        Deduction::new(self.technique(), [Truth::house(self.base, self.digit)], self)
            .eliminating(self.victims.holding(self.digit))
    }
}

impl Reason for Intersection {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let [base, cover] = [self.base, self.cover].map(|house| eureka.houses([house]));
        format!("({}){base}\\{cover}", eureka.digits([self.digit]))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { digit, base, cover, .. } = *self;
        let places = telling.position.places_in(base, digit);
        if base.kind == HouseKind::Box {
            say!(telling.summary, pointing_summary, digit, base);
        } else {
            say!(telling.summary, claiming_summary, digit, base, cover);
        }
        say!(telling.text, intersection, digit, base as Base, cover as Cover, places as Base);
        telling.text.conclude(telling.deduction);
        telling.drawing.houses(Role::Cover, [cover]).houses(Role::Base, [base]);
        telling.drawing.candidates(Role::Base, places.holding(digit));
    }
}
