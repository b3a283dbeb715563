//! Two strong links on one digit: skyscraper, two-string kite, turbot fish and empty rectangle.

use crate::catalogue::{Rating, Technique};
use crate::grid::{Candidate, CellSet, Digit, HouseKind, Houses};
use crate::links::{DigitLink, DigitLinks};
use crate::position::Position;
use crate::prose::say;
use crate::step::{Deduction, Eureka, LinkKind, Reason, Role, Telling, Truth};
use crate::techniques::{Findings, Flow, GO_ON};

const GROUPED: Rating = Rating::from_tenths(43);

#[derive(Clone, Copy)]
pub(crate) struct Turbot {
    pub digit: Digit,
    pub links: [DigitLink; 2],
}

pub(super) fn find(technique: Technique, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let layout = position.houses();
    let with_groups = technique != Technique::Skyscraper;
    let mut later = Vec::new();
    for digit in findings.promising_digits(position) {
        DigitLinks::new(position, digit, with_groups).each_path(2, &mut |path, victims| {
            let turbot = Turbot { digit, links: [path[0], path[1]] };
            // Links that a variant's own rule joins are left to the chains.
            let has_bridge =
                || layout.houses_holding(path[0].on.cells | path[1].off.cells).next().is_some();
            if !turbot.counts_as(technique, layout) || !has_bridge() {
                return GO_ON;
            }
            let deduction = turbot.deduction(technique, victims);
            // The textbook shape comes first: with a group for an empty rectangle, else without.
            if turbot.is_grouped() == (technique == Technique::EmptyRectangle) {
                return findings.report(deduction);
            }
            later.push(deduction);
            GO_ON
        })?;
    }
    later.into_iter().try_for_each(|deduction| findings.report(deduction))
}

impl Turbot {
    fn is_grouped(&self) -> bool {
        self.links.iter().any(DigitLink::is_grouped)
    }

    /// The most specific name for this shape.
    pub fn technique(&self) -> Technique {
        let [first, second] = self.links.map(|link| link.bond.kind);
        let has_grouped_box =
            self.links.iter().any(|link| link.bond.kind == HouseKind::Box && link.is_grouped());
        match (first == HouseKind::Box || second == HouseKind::Box, first == second) {
            (true, _) if has_grouped_box => Technique::EmptyRectangle,
            (true, _) => Technique::TurbotFish,
            (false, true) if self.is_grouped() => Technique::FinnedXWing,
            (false, true) => Technique::Skyscraper,
            (false, false) => Technique::TwoStringKite,
        }
    }

    fn counts_as(&self, technique: Technique, layout: &Houses) -> bool {
        let [first, second] = &self.links;
        let shares_line = |cells| layout.houses_holding(cells).any(|h| h.kind != HouseKind::Box);
        match (technique, self.technique()) {
            // With both pairs of ends in line it is an X-Wing; with neither, it has no floor.
            (Technique::Skyscraper, Technique::Skyscraper) => {
                shares_line(first.on.cells | second.off.cells)
                    && !shares_line(first.off.cells | second.on.cells)
            }
            // Two places that lie diagonally in a box leave an empty rectangle too.
            (Technique::EmptyRectangle, Technique::TurbotFish) => {
                first.bond.kind != HouseKind::Box
                    && !shares_line(second.off.cells | second.on.cells)
            }
            (wanted, found) => wanted == found,
        }
    }

    fn deduction(self, technique: Technique, victims: CellSet) -> Deduction {
        let truths = self.links.map(|link| Truth::house(link.bond, self.digit));
        let deduction =
            Deduction::new(technique, truths, self).eliminating(victims.holding(self.digit));
        if self.is_grouped() { deduction.rated(GROUPED) } else { deduction }
    }
}

impl Reason for Turbot {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        eureka.chain(
            self.links
                .map(|link| eureka.link((self.digit, link.off.cells), (self.digit, link.on.cells))),
        )
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let Self { digit, links: [first, second] } = *self;
        let (inner, outer) = (first.on.cells | second.off.cells, first.off.cells | second.on.cells);
        let bridge: Vec<_> = telling.position.houses().houses_holding(inner).take(1).collect();
        say!(telling.summary, summary_on_digit, name = telling.name(), digit);
        say!(
            telling.text,
            turbot,
            digit,
            one as Base = first.bond,
            other as Base = second.bond,
            ones = first.off.cells | first.on.cells,
            others = second.off.cells | second.on.cells,
            inner as Cover,
            bridge as Cover = &bridge,
            outer as Alternate
        );
        telling.text.conclude(telling.deduction);

        let end = |cells: CellSet| cells.holding(digit).collect::<Vec<Candidate>>();
        telling
            .drawing
            .houses(Role::Cover, bridge)
            .houses(Role::Base, [first.bond, second.bond])
            .candidates(Role::Cover, end(inner))
            .candidates(Role::Alternate, end(outer))
            .line(LinkKind::Strong, &end(first.off.cells), &end(first.on.cells))
            .line(LinkKind::Weak, &end(first.on.cells), &end(second.off.cells))
            .line(LinkKind::Strong, &end(second.off.cells), &end(second.on.cells));
    }
}
