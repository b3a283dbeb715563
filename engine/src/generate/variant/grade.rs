//! How hard a draft is.

use super::draft::Draft;
use crate::catalogue::{Rating, Technique};
use crate::kernel::count_within;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::techniques::{Findings, Memory, finder};

/// A draft that takes more than this to prove unique is too hard for any level.
const PROOF_BUDGET: u64 = 30_000;
/// The same for the work of explaining it, and of an estimate.
const LOGIC_BUDGET: u64 = 3_000_000;
const ESTIMATE_BUDGET: u64 = 1_000_000;
/// How many steps an estimate takes from one search.
const AT_ONCE: usize = 32;

pub(super) enum Grade {
    Ambiguous,
    TooHard,
    Needs(Rating),
}

pub(super) fn unique_position(draft: &Draft) -> Option<Position> {
    draft.position().filter(|position| count_within(position, 2, PROOF_BUDGET) == Ok(1))
}

fn logic_up_to(ceiling: Rating, position: &Position, budget: u64) -> Logic {
    let all = <Technique as strum::VariantArray>::VARIANTS.iter().copied();
    let without = all.filter(|technique| technique.rating() > Some(ceiling)).collect();
    Logic::new(position, &LogicOptions { without, budget, ..LogicOptions::default() })
}

/// The hardest step of a draft's explanation, if none is above `ceiling`.
pub(super) fn grade(draft: &Draft, ceiling: Rating) -> Grade {
    let Some(position) = unique_position(draft) else { return Grade::Ambiguous };
    let (mut logic, mut hardest) =
        (logic_up_to(ceiling, &position, LOGIC_BUDGET), Rating::default());
    for step in logic.by_ref() {
        hardest = hardest.max(step.rating.unwrap_or_default());
        if hardest > ceiling {
            return Grade::TooHard;
        }
    }
    if logic.now().is_solved() { Grade::Needs(hardest) } else { Grade::TooHard }
}

/// As [`grade`], but it takes all that a search finds and not only the best step. That is several
/// times as fast, and differs in the rare case that one step hides another.
pub(super) fn estimate(draft: &Draft, ceiling: Rating) -> Grade {
    let Some(mut position) = unique_position(draft) else { return Grade::Ambiguous };
    let Logic { techniques, solutions, mut budget, .. } =
        logic_up_to(ceiling, &position, ESTIMATE_BUDGET);
    let familiar = techniques.into_iter().filter(|technique| !technique.is_exotic());
    let finders = Vec::from_iter(familiar.filter_map(finder));
    let (mut hardest, mut memory) = (Rating::default(), Memory::default());
    while !position.is_solved() {
        let mut findings = Findings::new(AT_ONCE, &mut budget);
        (findings.solutions, findings.memory) = (&solutions, memory);
        let mut steps = Vec::new();
        for finder in &finders {
            let flow = finder(&position, &mut findings);
            steps.extend(std::iter::from_fn(|| findings.pop()));
            steps.retain(|step| step.rating <= Some(ceiling));
            if !steps.is_empty() || flow.is_break() {
                break;
            }
        }
        memory = findings.memory;
        let Some(rating) = steps.iter().map(|step| step.rating).min() else {
            return Grade::TooHard;
        };
        hardest = hardest.max(rating.unwrap_or_default());
        for mut step in steps.into_iter().filter(|step| step.rating <= Some(hardest)) {
            step.place.retain(|&candidate| position.has(candidate));
            step.eliminate.retain(|&candidate| position.has(candidate));
            step.apply(&mut position);
        }
    }
    Grade::Needs(hardest)
}
