//! The steps that give a move which every solution agrees with.

use super::{JudgeOptions, Move};
use crate::catalogue::{Level, Technique};
use crate::logic::Logic;
use crate::path::{Conclusion, slice, steps_of};
use crate::position::Position;
use crate::step::Deduction;
use crate::why::up_to;

/// The share of the budget that the search for one technique's steps may take.
const PARTS: u64 = 64;

/// One step if one will do, and otherwise those of the simplest path that the move needs.
pub(super) fn proof(
    position: &Position,
    made: Move,
    options: &JudgeOptions,
) -> Option<Vec<Deduction>> {
    let logic = Logic::new(position, &options.logic);
    // Nested chains refute nearly any wrong candidate, and lesser chains do in an easy puzzle. So
    // these are held back, to serve only where the simplest path needs as much.
    let is_held_back = |technique: &Technique| match options.easiest {
        _ if Some(*technique) == options.technique => false,
        true => technique.rating() > Some(Level::Hard.ceiling()),
        false => technique.rating() >= Technique::NestedForcingChain.rating(),
    };
    let (mut held_back, mut first): (Vec<_>, Vec<_>) =
        logic.techniques.iter().copied().partition(is_held_back);
    first.sort_by_key(|&technique| Some(technique) != options.technique);
    let one_step = |techniques: Vec<Technique>| {
        techniques.into_iter().find_map(|it| step_by(it, &logic, made, options)).map(|it| vec![it])
    };
    one_step(first).or_else(|| {
        let route = route(logic.clone(), made, options);
        if let Some(route) = &route {
            let needed = hardest(route).and_then(|step| step.rating);
            held_back.retain(|technique| route.len() > 1 && technique.rating() <= needed);
        }
        one_step(held_back).or(route)
    })
}

/// The first of the steps that rate highest.
pub(super) fn hardest(steps: &[Deduction]) -> Option<&Deduction> {
    steps.iter().rev().max_by_key(|step| step.rating)
}

fn step_by(
    technique: Technique,
    logic: &Logic,
    made: Move,
    options: &JudgeOptions,
) -> Option<Deduction> {
    // Chains argue only against what they are aimed at, and so spend nothing on a true candidate.
    let aim = Conclusion { eliminate: vec![made.candidate()], ..Conclusion::default() };
    let mut steps = steps_of(technique, logic, &aim, options.logic.budget / PARTS);
    steps.retain(|it| made.is_made_by(it, logic.now()) && logic.techniques.contains(&it.technique));
    steps.into_iter().min_by_key(|step| (step.rating, step.truths.len()))
}

fn route(mut logic: Logic, made: Move, options: &JudgeOptions) -> Option<Vec<Deduction>> {
    let (start, solution) = (logic.now().clone(), logic.solutions.first().cloned());
    let is_last = |step: &Deduction| made.is_made_by(step, &start);
    let taken = up_to(&mut logic, is_last);
    let last = taken.last().filter(|step| is_last(step))?.clone();
    let mut steps = slice(&start, taken, solution.as_ref(), &options.logic.without);
    // A slice keeps only the eliminations that a later step needs, which leaves its last step none.
    if !last.eliminate.is_empty() {
        steps.pop();
        let mut before = start.clone();
        steps.iter().for_each(|step| step.apply(&mut before));
        let eliminate = last.eliminate.iter().copied().filter(|&it| before.has(it)).collect();
        steps.push(Deduction { eliminate, ..last });
    }
    // A single that the slice chose in place of another may make the move sooner.
    Some(up_to(steps.into_iter(), is_last))
}
