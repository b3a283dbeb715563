//! How hard a draft is.

use super::draft::Draft;
use crate::budget::Budget;
use crate::catalogue::{Level, Rating, Technique};
use crate::grid::Grid;
use crate::kernel::count_within;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::techniques::Findings;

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
    draft.position().filter(is_unique)
}

fn is_unique(position: &Position) -> bool {
    count_within(position, 2, PROOF_BUDGET) == Ok(1)
}

/// The hardest step of a draft's explanation, if none is above `ceiling`.
pub(super) fn grade(draft: &Draft, ceiling: Rating) -> Grade {
    let Some(position) = unique_position(draft) else { return Grade::Ambiguous };
    let options = LogicOptions {
        budget: LOGIC_BUDGET,
        ..LogicOptions::only(|it| it.rating() <= Some(ceiling) && it.sets_levels())
    };
    let (mut logic, mut hardest) =
        (Logic::new(&position, &options).by_shortest_chains(), Rating::default());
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
    let Some(position) = draft.position() else { return Grade::Ambiguous };
    // Simple techniques that finish a draft prove it unique sooner than a search does.
    let is_simple = ceiling <= Level::Medium.ceiling();
    if !is_simple && !is_unique(&position) {
        return Grade::Ambiguous;
    }
    match hardest_in_bulk(position.clone(), &draft.solution, ceiling) {
        Some(rating) => Grade::Needs(rating),
        None if is_simple && !is_unique(&position) => Grade::Ambiguous,
        None => Grade::TooHard,
    }
}

fn hardest_in_bulk(mut position: Position, solution: &Grid, ceiling: Rating) -> Option<Rating> {
    let mut techniques = Technique::under(position.model());
    techniques
        .retain(|it| it.rating() <= Some(ceiling) && !it.is_exotic() && !it.needs_uniqueness());
    techniques.retain(|it| it.sets_levels());
    let (mut hardest, mut budget) = (Rating::default(), Budget(ESTIMATE_BUDGET));
    let mut findings = Findings::new(AT_ONCE, &mut budget).knowing(std::slice::from_ref(solution));
    while !position.is_solved() {
        let (mut untried, mut steps) = (techniques.iter().copied(), Vec::new());
        while steps.is_empty() {
            steps = Some(findings.find(&mut untried, &position)).filter(|it| !it.is_empty())?;
            steps.retain(|step| step.rating <= Some(ceiling));
        }
        hardest = hardest.max(steps.iter().map(|step| step.rating).min()?.unwrap_or_default());
        for mut step in steps.into_iter().filter(|step| step.rating <= Some(hardest)) {
            step.place.retain(|&candidate| position.has(candidate));
            step.eliminate.retain(|&candidate| position.has(candidate));
            step.apply(&mut position);
        }
    }
    Some(hardest)
}
