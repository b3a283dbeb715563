//! Several chains as one step: each refutes a digit of the same cell, or a place of the same digit.
//!
//! Each supposition rules out the others', so they can all be told on the same position.

use std::any::Any;
use std::collections::BTreeSet;

use super::refutation::Refutation;
use super::standing::{cells_of, digits_of};
use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::grid::Candidate;
use crate::position::Position;
use crate::prose::{Message, say};
use crate::step::{Deduction, Reason, Role, Telling, Truth};

/// More clues than this are left for the frames to name.
const MOST_CLUES: usize = 3;

/// Steps that are one [`Refutation`] each.
struct Trials(Vec<Deduction>);

fn reason_of<T: Any>(step: &Deduction) -> Option<&T> {
    (&*step.reason as &dyn Any).downcast_ref()
}

/// Whether a step supposes its victims, and follows each to a clash.
pub(crate) fn is_refutation(step: &Deduction) -> bool {
    reason_of::<Refutation>(step).is_some() || reason_of::<Trials>(step).is_some()
}

/// One step from one chain or more.
pub(super) fn together(mut cases: Vec<Deduction>) -> Deduction {
    if cases.len() == 1 {
        return cases.remove(0);
    }
    let mut truths: Vec<Truth> = Vec::new();
    for case in &cases {
        // A total lists all of its own houses and clues, which is how a checker finds it.
        let mut is_of_total = false;
        for truth in &case.truths {
            is_of_total =
                matches!(truth, Truth::WholeHouse { .. } | Truth::Group { digit: None, .. })
                    || is_of_total && matches!(truth, Truth::Clue { .. });
            truths.extend((is_of_total || !truths.contains(truth)).then(|| truth.clone()));
        }
    }
    let techniques = cases.iter().map(|case| case.technique);
    let technique = techniques.max_by_key(|&it| (it.rating(), it)).unwrap_or(Technique::ClueChain);
    let rating = cases.iter().flat_map(|case| case.rating).max();
    let victims = Vec::from_iter(cases.iter().flat_map(|case| case.eliminate.clone()));
    Deduction { rating, ..Deduction::new(technique, truths, Trials(cases)) }.eliminating(victims)
}

/// The one step that two neighbouring ones make, if they are a variant's chains on the same cell.
pub(crate) fn joined(one: &Deduction, next: &Deduction, position: &Position) -> Option<Deduction> {
    let cases = |step: &Deduction| match (reason_of::<Trials>(step), reason_of::<Refutation>(step))
    {
        (Some(Trials(cases)), _) => Some(cases.clone()),
        (_, only) => only.filter(|it| it.is_plain()).map(|_| vec![step.clone()]),
    };
    (one.victim_cells() | next.victim_cells())
        .single()
        .filter(|_| !position.model().is_classic())?;
    let cases = [cases(one)?, cases(next)?].concat();
    // A nishio is of one digit.
    cases.iter().any(|case| case.technique != Technique::Nishio).then(|| together(cases))
}

/// The step without each of its cases in turn, if it has several.
pub(crate) fn lessened(step: &Deduction) -> Vec<Deduction> {
    let cases = reason_of::<Trials>(step).map_or(&[][..], |Trials(cases)| cases);
    (0..cases.len()).map(|at| together([&cases[..at], &cases[at + 1..]].concat())).collect()
}

/// The step without the cases whose victims it no longer lists.
pub(crate) fn without_idle_cases(step: Deduction) -> Deduction {
    let Some(Trials(cases)) = reason_of(&step).filter(|_| !step.eliminate.is_empty()) else {
        return step;
    };
    let is_of_use = |case: &&Deduction| case.eliminate.iter().any(|it| step.eliminate.contains(it));
    let cases = cases.iter().filter(is_of_use).cloned().collect();
    Deduction { eliminate: step.eliminate.clone(), ..together(cases) }
}

/// Says what some chains suppose, the clues that they go through, and the `end` if they have one
/// end: in the summary, and in the text unless that has been begun.
pub(super) fn outline(
    telling: &mut Telling<'_>,
    supposed: &[Candidate],
    cases: &[&Refutation],
    end: Option<Message>,
) {
    let (model, cells, digits) =
        (telling.position.model(), cells_of(supposed), digits_of(supposed));
    let mut clues = Vec::from_iter(cases.iter().flat_map(|case| case.clues(model)).flatten());
    let broken = cases[0].clues(model).last().flatten().filter(|_| end.is_some());
    clues.retain(|clue| broken.is_none_or(|broken| broken.citation != clue.citation));
    let citations = BTreeSet::from_iter(clues.iter().map(|clue| Truth::citing(clue.citation)));
    let clues = model.named(clues.into_iter().filter(|_| citations.len() <= MOST_CLUES));
    say!(telling.summary, trial_summary, cells, digits, end = &end, clues = &clues);
    if telling.text.is_empty() {
        say!(telling.text, trial, cells as Supposed, digits, end, clues);
    }
}

impl Reason for Trials {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let again =
            |case: &Deduction| reason_of::<Refutation>(case)?.argued(position, budget, false);
        let is_open = |case: &&Deduction| case.eliminate.iter().any(|&it| position.has(it));
        let cases: Vec<_> = self.0.iter().filter(is_open).map(again).collect::<Option<_>>()?;
        (!cases.is_empty()).then(|| together(cases))
    }

    fn frames(&self) -> usize {
        self.0.iter().map(|case| case.reason.frames()).sum()
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let cases = Vec::from_iter(self.0.iter().filter_map(reason_of::<Refutation>));
        cases.iter().for_each(|case| drop(case.narrate(telling)));
        let mut ends = Vec::from_iter(cases.iter().map(|case| case.end(telling)));
        ends.dedup();
        let victims = Vec::from_iter(self.0.iter().flat_map(|case| case.eliminate.clone()));
        outline(telling, &victims, &cases, ends.pop().filter(|_| ends.is_empty()));
        telling.drawing.candidates(Role::Supposed, victims);
        telling.conclude();
        telling.add_conclusion();
    }
}
