//! What a trace says of its end: `result`, `stop` and `why`.

use whydoku_words::{Label, label};

use super::board::OFF_BOARD;
use super::checked::{Checked, require};
use super::claim::{Claim, ClaimedWhy};
use crate::grid::{Candidate, Grid};
use crate::kernel::{DEFAULT_SOLVE_BUDGET, solutions_within};
use crate::position::Position;
use crate::rules::Model;
use crate::trace::{Outcome, Solver, Stop};

/// How the steps leave the board.
pub(super) struct End {
    pub is_solved: bool,
    pub has_run_out: bool,
    pub has_shown_none: bool,
}

pub(super) fn check(claim: &Claim, model: &Model, end: &End) -> Checked {
    let &End { is_solved, has_run_out, has_shown_none } = end;
    let is_logic = claim.solver == Solver::Logic;
    let stops_as_a_search =
        matches!(claim.stop, None | Some(Stop::Budget | Stop::Variant | Stop::Unread))
            && claim.why.is_none();
    require(is_logic || stops_as_a_search, label!(flaw_ending_of_logic))?;
    check_reading(claim, model)?;
    match (claim.result, claim.stop) {
        (Outcome::Solved, None) => require(is_solved, label!(flaw_not_solved)),
        (Outcome::None, None) => require(has_shown_none, label!(flaw_none_not_shown)),
        (Outcome::None, Some(Stop::Hints)) => {
            require(has_run_out || solutions(claim, model)? == 0, label!(flaw_none_not_shown))
        }
        (Outcome::Solved | Outcome::None, _) => Err(label!(flaw_stop)),
        (Outcome::Partial, Some(Stop::Budget | Stop::Stuck)) => {
            require(!is_solved && !has_shown_none, label!(flaw_not_unfinished))
        }
        (Outcome::Partial, Some(Stop::Multiple)) => {
            require(solutions(claim, model)? == 2, label!(flaw_not_multiple))
        }
        (Outcome::Partial, Some(Stop::Variant)) => {
            require(!claim.solver.takes(model), label!(flaw_solver_takes_it))
        }
        (Outcome::Partial, Some(Stop::Slice)) => {
            require(claim.why.is_some(), label!(flaw_slice_without_why))
        }
        (Outcome::Partial, Some(Stop::Hints | Stop::Unread) | None) => Ok(()),
    }?;
    claim.why.as_ref().map_or(Ok(()), |why| check_why(claim, why))
}

/// A partly read puzzle gets no verdict, and no step that a setter's solution does not vouch for.
fn check_reading(claim: &Claim, model: &Model) -> Checked {
    let stops_unread = claim.stop == Some(Stop::Unread);
    require(stops_unread || !claim.hints, label!(flaw_hints))?;
    if claim.unread.is_empty() {
        return require(!stops_unread, label!(flaw_nothing_unread));
    }
    let has_verdict = claim.result == Outcome::None || claim.stop == Some(Stop::Multiple);
    require(!has_verdict, label!(flaw_verdict_unread))?;
    let vouches = |solution: &Grid| {
        let holds = |it: &Candidate| solution.digits().any(|digit| digit == *it);
        let mut placed = claim.placed.iter().chain(claim.steps.iter().flat_map(|it| &it.place));
        let mut gone =
            claim.eliminated.iter().chain(claim.steps.iter().flat_map(|it| &it.eliminate));
        model.is_solved_by(solution)
            && claim.puzzle.digits().all(|given| holds(&given))
            && placed.all(holds)
            && !gone.any(holds)
    };
    let asserts_nothing = claim.steps.is_empty() && claim.result == Outcome::Partial;
    require(
        asserts_nothing || claim.solution.as_ref().is_some_and(vouches),
        label!(flaw_steps_unread),
    )
}

/// Counted up to two.
fn solutions(claim: &Claim, model: &Model) -> Result<usize, Label> {
    let start = Position::under(model, &claim.puzzle, &claim.placed, &claim.eliminated);
    let found = solutions_within(&start.or(Err(OFF_BOARD))?, 2, DEFAULT_SOLVE_BUDGET);
    Ok(found.or(Err(label!(flaw_too_hard_to_count)))?.len())
}

fn check_why(claim: &Claim, why: &ClaimedWhy) -> Checked {
    let geometry = claim.puzzle.geometry();
    require(why.cell.index() < geometry.cell_count(), label!(flaw_why_off_board))?;
    require(!why.text.trim().is_empty(), label!(flaw_why_blank))?;
    let words = why.text.split(|letter: char| !letter.is_alphanumeric());
    let first_named = words.filter_map(|word| geometry.cell_named(word).ok()).next();
    require(first_named.is_none_or(|cell| cell == why.cell), label!(flaw_why_other_cell))?;

    let mut written = claim.puzzle.digits().chain(claim.placed.iter().copied());
    let at_start = written.find(|digit| digit.cell == why.cell);
    if claim.stop == Some(Stop::Slice) {
        let answer = Candidate::new(why.cell, why.digit.ok_or(label!(flaw_why_no_digit))?);
        return match (at_start, claim.steps.last()) {
            (Some(digit), None) => require(digit == answer, label!(flaw_why_wrong_digit)),
            (Some(_), Some(_)) => Err(label!(flaw_why_needless_steps)),
            (None, None) => Err(label!(flaw_why_no_step)),
            (None, Some(last)) => require(last.place.contains(&answer), label!(flaw_why_last_step)),
        };
    }
    require(why.digit.is_none(), label!(flaw_why_not_slice))?;
    require(at_start.is_none(), label!(flaw_why_filled))?;
    match (claim.result, claim.stop) {
        (Outcome::None, None) | (_, Some(Stop::Budget)) => Ok(()),
        (_, Some(Stop::Multiple | Stop::Stuck | Stop::Unread)) => {
            require(claim.steps.is_empty(), label!(flaw_why_no_answer))
        }
        _ => Err(label!(flaw_why_ending)),
    }
}
