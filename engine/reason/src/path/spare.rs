//! Asking the checker which steps a path can do without.
//!
//! Pruning asks whether a move still fits. The checker asks less: a chain may hold although a cell
//! of it has one candidate more, which another of its links happens to rule out.

use super::footprint::Footprint;
use super::pool::Pool;
use super::route::Route;
use crate::grid::Candidate;
use crate::position::Position;
use crate::proof::verify;
use crate::prose::Voice;
use crate::step::Deduction;
use crate::trace::{Ending, Solver, Stop, Trace};

/// Every step of a route, singles too, with the position before it.
fn steps(pool: &Pool, route: &Route) -> Vec<(Position, Deduction)> {
    let mut steps = Vec::new();
    for (made, before) in route.moves.iter().zip(&route.positions) {
        let (mut position, mut next) = (Position::clone(before), Some(made.made_in(before)));
        while let Some(step) = next {
            steps.push((position.clone(), step.clone()));
            step.apply(&mut position);
            next = pool.singles.next(&position);
        }
    }
    steps
}

/// A key move without which the trace still holds and ends as it did, by its place in the route.
pub(super) struct Spare {
    pub at: usize,
    /// The first later move whose words rely on it, though its proof does not.
    pub user: Option<usize>,
}

pub(super) fn last_spare(pool: &mut Pool, route: &Route) -> Option<Spare> {
    let steps = steps(pool, route);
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
        let footprint = Footprint::of(next, position.model());
        if left.iter().any(|&gone| footprint.has(gone)) {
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

/// Whether the checker accepts a step although the candidates `left` are still there.
fn holds(position: &Position, step: &Deduction, left: &[Candidate]) -> bool {
    let steps = vec![step.to_step(position, Voice::default())];
    let mut trace = Trace::new(position, Solver::Logic, steps, Ending::partial(Stop::Budget));
    trace.eliminated.retain(|gone| !left.contains(gone));
    verify(&(&trace).into()).is_ok()
}
