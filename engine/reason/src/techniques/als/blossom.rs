//! Death blossom: each candidate of a stem cell locks a set, and all those sets hold one digit.

use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::links::{StrongLink, Survey, truths_of};
use crate::position::Position;
use crate::prose::{IntoArg, message, say};
use crate::step::{Deduction, Eureka, LinkKind, Reason, Role, Telling, Truth};
use crate::techniques::chains::{SET_ROLES, follow_link, suppose_candidate};
use crate::techniques::{Findings, Flow};

pub(super) fn death_blossoms(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let survey = findings.survey(position)?;
    let (layout, nodes) = (position.houses(), survey.nodes(position));
    let key =
        |cell: Cell, digit: Digit| position.geometry().id_of(Candidate::new(cell, digit)).index();
    // For each candidate, the cells from which it takes the digit in hand by way of some set.
    let mut reach = vec![CellSet::EMPTY; position.geometry().candidate_count()];
    let mut steps = Vec::new();
    for digit in layout.digits() {
        findings.budget.spend(survey.sets.len() as u64)?;
        reach.fill(CellSet::EMPTY);
        for set in &survey.sets {
            let victims = nodes.seen(set, digit);
            if victims.is_empty() {
                continue;
            }
            for node in nodes.all(set).iter().filter(|node| node.digit != digit) {
                node.seen.iter().for_each(|stem| reach[key(stem, node.digit)] |= victims);
            }
        }
        for stem in position.empty_cells() {
            let own = position.candidates(stem);
            let reaches = own
                .iter()
                .map(|d| if d == digit { layout.peers(stem) } else { reach[key(stem, d)] });
            let victims =
                reaches.fold(position.places(digit).without(stem), |all, some| all & some);
            for victim in victims.holding(digit).filter(|_| own.without(digit).len() > 1) {
                findings.budget.spend(survey.sets.len() as u64)?;
                steps.extend(blossom(&survey, position, stem, victim));
            }
        }
    }
    findings.report_easiest_first(steps)
}

/// The blossom on `stem` with the smallest petals that removes `victim`.
fn blossom(
    survey: &Survey,
    position: &Position,
    stem: Cell,
    victim: Candidate,
) -> Option<Deduction> {
    let nodes = survey.nodes(position);
    let petal = |digit: Digit| {
        let fitting = survey.sets.iter().filter(|set| {
            nodes.seen(set, digit).contains(stem)
                && nodes.seen(set, victim.digit).contains(victim.cell)
        });
        let smallest = fitting.min_by_key(|set| set.als.size())?;
        Some(StrongLink::within(smallest.als, position, victim.digit, digit))
    };
    let digits = position.candidates(stem).without(victim.digit);
    let petals: Vec<StrongLink> = digits.iter().map(petal).collect::<Option<_>>()?;
    let mut truths = truths_of(&petals);
    if !truths.contains(&Truth::cell(stem)) {
        truths.insert(0, Truth::cell(stem));
    }
    let blossom = Blossom { stem, petals, victim };
    Some(Deduction::new(Technique::DeathBlossom, truths, blossom).eliminating([victim]))
}

struct Blossom {
    stem: Cell,
    /// Each loses the victim's digit and so takes a candidate from the stem.
    petals: Vec<StrongLink>,
    victim: Candidate,
}

/// The stem has the first color.
fn petal_role(at: usize) -> Role {
    SET_ROLES[1 + at % (SET_ROLES.len() - 1)]
}

impl Reason for Blossom {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        let branch = |digit| {
            let petal = self.petals.iter().find(|petal| petal.on.digit == digit);
            let link = petal
                .map(|&petal| StrongLink { off: petal.on, on: petal.off, ..petal }.notate(eureka));
            eureka
                .chain([eureka.candidate(Candidate::new(self.stem, digit))].into_iter().chain(link))
        };
        eureka.position.candidates(self.stem).iter().map(branch).collect::<Vec<_>>().join(" || ")
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (stem, z) = (self.stem, self.victim.digit);
        say!(telling.summary, blossom_summary, stem);
        say!(telling.text, blossom_stem, stem as Base, digits = telling.position.candidates(stem));
        telling.drawing.cells(Role::Base, [stem]);
        for (at, petal) in self.petals.iter().enumerate() {
            let (digit, role) = (petal.on.digit, petal_role(at));
            let cells = petal.bond.set().map_or(petal.on.cells, |set| set.cells);
            let places = petal.off.cells.role(role);
            say!(telling.text, blossom_petal, stem, digit, z, places, cells = cells.role(role));
            let (source, linked, holding) =
                ([Candidate::new(stem, digit)], petal.on.candidates(), petal.off.candidates());
            telling.drawing.cells(role, cells).candidates(Role::Base, source);
            telling.drawing.arrow(LinkKind::Weak, &source, &linked);
            telling.drawing.arrow(LinkKind::Strong, &linked, &holding);
            telling.drawing.candidates(Role::Off, linked).candidates(Role::On, holding);
        }
        say!(telling.text, blossom_every_case, cell as Eliminated = self.victim.cell, z);
        telling.text.conclude(telling.deduction);
        self.add_frames(telling);
    }
}

impl Blossom {
    fn add_frames(&self, telling: &mut Telling<'_>) {
        let supposed = suppose_candidate(telling, 1, self.victim);
        let own = Candidate::new(self.stem, self.victim.digit);
        if telling.position.has(own) {
            strike(telling, &[self.victim], own);
        }
        for (at, petal) in self.petals.iter().enumerate() {
            follow_link(telling, Some(&supposed), petal, petal_role(at));
            strike(telling, &petal.on.candidates(), Candidate::new(self.stem, petal.on.digit));
        }
        let emptied = message!(blossom_stem_empty, stem as Clash = self.stem);
        telling.frame_saying(1, emptied).cells(Role::Clash, [self.stem]);
        telling.add_conclusion();
    }
}

fn strike(telling: &mut Telling<'_>, cause: &[Candidate], lost: Candidate) {
    let taken = message!(chain_takes, digit = lost.digit, cells as Off = lost.cell);
    let drawing = telling.frame_saying(1, taken);
    drawing.arrow(LinkKind::Weak, cause, &[lost]).candidates(Role::Off, [lost]);
}
