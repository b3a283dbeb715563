//! Asking the checker which steps a path can do without.
//!
//! Pruning asks whether a move still fits. The checker asks less: a chain may hold although a cell
//! of it has one candidate more, which another of its links happens to rule out.

use super::plan::Plan;
use super::pool::Pool;
use crate::grid::{Candidate, House};
use crate::position::Position;
use crate::proof::verify;
use crate::prose::Voice;
use crate::step::{Deduction, Truth};
use crate::trace::{Ending, Solver, Stop, Trace};

/// Every step of a plan, singles too, with the position before it.
fn steps(pool: &Pool, plan: &Plan) -> Vec<(Position, Deduction)> {
    let mut steps = Vec::new();
    for (&id, before) in plan.moves.iter().zip(&plan.positions) {
        let (mut position, mut next) = (before.clone(), Some(pool.moves[id].made_in(before)));
        while let Some(step) = next {
            steps.push((position.clone(), step.clone()));
            step.apply(&mut position);
            next = pool.singles.next(&position);
        }
    }
    steps
}

/// A key move without which the trace still holds and ends as it did, by its place in the plan.
pub(super) struct Spare {
    pub at: usize,
    /// The first later move whose words rely on it, though its proof does not.
    pub user: Option<usize>,
}

pub(super) fn last_spare(pool: &mut Pool, plan: &Plan) -> Option<Spare> {
    let steps = steps(pool, plan);
    pool.scan(4 * steps.len() as u64);
    let keys: Vec<_> = (0..steps.len()).filter(|&at| !steps[at].1.technique.is_single()).collect();
    (0..keys.len()).rev().find_map(|at| {
        if steps[keys[at]].1.eliminate.iter().any(|gone| pool.goal.open_cells().contains(gone.cell))
        {
            return None;
        }
        let users = users(&steps, keys[at])?;
        let holds = |(user, left): &(usize, Vec<_>)| holds(&steps[*user].0, &steps[*user].1, left);
        let user = users.first().and_then(|(user, _)| keys.binary_search(user).ok());
        users.iter().all(holds).then_some(Spare { at, user })
    })
}

/// The later key moves that cite a victim of one step, each with the victims that would be left
/// by then. `None` if a single does, since that settles it.
fn users(steps: &[(Position, Deduction)], at: usize) -> Option<Vec<(usize, Vec<Candidate>)>> {
    let (mut left, mut users) = (steps[at].1.eliminate.clone(), Vec::new());
    for (later, (position, next)) in steps.iter().enumerate().skip(at + 1) {
        let is_cited =
            |&c: &Candidate| next.truths.iter().any(|truth| may_hold(position, truth, c));
        if left.iter().any(is_cited) {
            if next.technique.is_single() {
                return None;
            }
            users.push((later, left.clone()));
        }
        for placed in &next.place {
            let sees = |cell| position.houses().peers(placed.cell).contains(cell);
            left.retain(|c| c.cell != placed.cell && !(c.digit == placed.digit && sees(c.cell)));
        }
    }
    steps[at].1.place.is_empty().then_some(users)
}

fn may_hold(position: &Position, truth: &Truth, candidate: Candidate) -> bool {
    match *truth {
        Truth::Cell { cell } => cell == candidate.cell,
        Truth::House { house, index, digit } => {
            let cells = position.houses().cells_of(House { kind: house, index });
            digit == candidate.digit && cells.contains(candidate.cell)
        }
        _ => true,
    }
}

/// Whether the checker accepts a step although the candidates `left` are still there.
fn holds(position: &Position, step: &Deduction, left: &[Candidate]) -> bool {
    let steps = vec![step.to_step(position, Voice::default())];
    let mut trace = Trace::new(position, Solver::Logic, steps, Ending::partial(Stop::Budget));
    trace.eliminated.retain(|gone| !left.contains(gone));
    verify(&(&trace).into()).is_ok()
}
