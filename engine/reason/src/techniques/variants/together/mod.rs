//! Sums taken together, whose least comes so close to their most that candidates fall.

mod search;

use self::search::Search;
use crate::budget::{Budget, Flow, GO_ON};
use crate::catalogue::Technique;
use crate::grid::Candidate;
use crate::position::Position;
use crate::premises::{
    Addend, Bounder, Fitter, Marks, Picks, PremiseTeller, Scale, Squeeze, Tally,
};
use crate::step::{Deduction, Reason, Telling};
use crate::techniques::Findings;

/// The most open cells in the addends of a step, which a checker must weigh.
const MOST_CELLS: usize = 81;
/// How many tallies are looked at closely, and how many of their steps are compared.
const MOST_TRIED: usize = 48;
const MOST_COMPARED: usize = 16;

pub(super) fn find(technique: Technique, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (model, marks) = (position.model(), Marks::of(position));
    if Addend::equations(model, &marks).all(|addend| addend.twins().is_some()) {
        return GO_ON;
    }
    let overlays = findings.overlays(position);
    let mut addends = overlays.addends.clone();
    Addend::add_bounds(&mut addends, model, &marks);
    let (mut scale, mut fitter) = (Scale::new(&addends), Fitter::new(model));
    let mut search = Search::new(&mut scale, model.houses(), &marks);
    let [tight, near] = search.run(&mut scale, &overlays, technique == Technique::SetEquivalence);
    let mut steps_of = |tallies: Vec<Picks>| {
        let steps = tallies.into_iter().take(MOST_TRIED).filter_map(|picks| {
            scale.set(picks);
            trimmed(technique, &mut scale, &mut search.bounder, &mut fitter, &marks)
        });
        Vec::from_iter(steps.filter(|step| step.technique == technique).take(MOST_COMPARED))
    };
    let found = Some(steps_of(tight)).filter(|it| !it.is_empty()).unwrap_or_else(|| steps_of(near));
    findings.budget.spend(search.bounder.work + scale.work + fitter.filler.work)?;
    findings.report_most_telling_first(found)
}

/// The step of the tally on the scale, less each addend that it does as well without. A whole house
/// among its parts is taken away as one, which is plainer than bounding its cells.
fn trimmed(
    technique: Technique,
    scale: &mut Scale<'_>,
    bounder: &mut Bounder<'_>,
    fitter: &mut Fitter<'_>,
    marks: &Marks,
) -> Option<Deduction> {
    let addends = scale.addends;
    let wholes = |squeeze: &Squeeze| {
        let house = |cells| addends.iter().position(|it| it.unit().is_some() && it.cells == cells);
        Vec::from_iter(
            squeeze.parts.iter().filter_map(|part| Some((house(part.cells)?, -part.sign))),
        )
    };
    let mut best = Squeeze::of(scale, bounder, fitter, marks)?;
    let takings = Vec::from_iter(scale.picks.iter().map(|&(at, sign)| (at, -sign)));
    for (at, sign) in wholes(&best).into_iter().chain(takings) {
        let is_taken_off = scale.signs[at] == -sign;
        let is_as_good = |other: &Squeeze| {
            let (before, after) = (wholes(&best).len(), wholes(other).len());
            (after < before || is_taken_off && after == before)
                && other.tolls.len() <= best.tolls.len()
                && best.victims.iter().all(|victim| other.victims.contains(victim))
        };
        let look = |scale: &mut Scale<'_>| {
            let other = Squeeze::of(scale, bounder, fitter, marks).filter(is_as_good)?;
            let is_harder = technique != Technique::SetEquivalence
                && Tally::of(addends, &scale.picks).is_equivalence();
            (!is_harder).then_some(other)
        };
        if scale.signs[at] != sign
            && let Some(other) = scale.trying(at, sign, look)
        {
            scale.add(at, sign);
            best = other;
        }
    }
    Together { tally: Tally::of(addends, &scale.picks), squeeze: best }.deduction(fitter)
}

struct Together {
    tally: Tally,
    squeeze: Squeeze,
}

impl Together {
    fn deduction(self, fitter: &Fitter<'_>) -> Option<Deduction> {
        let (tally, victims) = (&self.tally, self.squeeze.victims.clone());
        // What one sum does to its own cells has simpler names.
        let is_news =
            |victim: &Candidate| tally.0.len() > 1 || !tally.cells().contains(victim.cell);
        if !victims.iter().any(is_news) || !tally.has_a_clue() || tally.cells().len() > MOST_CELLS {
            return None;
        }
        let technique = if tally.is_equivalence() {
            Technique::SetEquivalence
        } else {
            Technique::SumsTogether
        };
        let mut truths = tally.truths(fitter.model);
        truths.sort_unstable();
        truths.dedup();
        Some(Deduction::new(technique, truths, self).eliminating(victims))
    }
}

impl Reason for Together {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let (model, marks) = (position.model(), Marks::of(position));
        let tally = self.tally.on(model, &marks);
        let (addends, signs): (Vec<_>, Vec<_>) = tally.0.iter().cloned().unzip();
        let (mut scale, mut fitter) = (Scale::new(&addends), Fitter::new(model));
        scale.set(signs.into_iter().enumerate());
        let mut bounder = Bounder::new(model.houses(), &marks, 32);
        let squeeze = Squeeze::of(&scale, &mut bounder, &mut fitter, &marks);
        let _ =
            budget.spend(bounder.work + fitter.filler.work + model.geometry().cell_count() as u64);
        Self { tally, squeeze: squeeze? }.deduction(&fitter)
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let mut teller = PremiseTeller::new(telling.position, telling.prose());
        teller.tell_squeeze(telling, &self.tally, &self.squeeze);
    }
}
