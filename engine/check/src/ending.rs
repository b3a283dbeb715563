//! What a trace says of its end: `result`, `stop` and `why`.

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
    require(is_logic || stops_as_a_search, "only `logic` ends in this way")?;
    check_reading(claim, model)?;
    match (claim.result, claim.stop) {
        (Outcome::Solved, None) => require(is_solved, "it is called solved, but is not"),
        (Outcome::None, None) => require(has_shown_none, "`none` was not shown"),
        (Outcome::None, Some(Stop::Hints)) => {
            require(has_run_out || solutions(claim, model)? == 0, "`none` was not shown")
        }
        (Outcome::Solved | Outcome::None, _) => Err("only a partial trace has this `stop`"),
        (Outcome::Partial, Some(Stop::Budget | Stop::Stuck)) => {
            require(!is_solved && !has_shown_none, "it is called unfinished, but is not")
        }
        (Outcome::Partial, Some(Stop::Multiple)) => {
            require(solutions(claim, model)? == 2, "it does not have several solutions")
        }
        (Outcome::Partial, Some(Stop::Variant)) => {
            require(!claim.solver.takes(model), "its solver does take this puzzle")
        }
        (Outcome::Partial, Some(Stop::Slice)) => {
            require(claim.why.is_some(), "a slice has a `why`")
        }
        (Outcome::Partial, Some(Stop::Hints | Stop::Unread) | None) => Ok(()),
    }?;
    claim.why.as_ref().map_or(Ok(()), |why| check_why(claim, why))
}

/// A partly read puzzle gets no verdict, and no step that a setter's solution does not vouch for.
fn check_reading(claim: &Claim, model: &Model) -> Checked {
    let stops_unread = claim.stop == Some(Stop::Unread);
    require(stops_unread || !claim.hints, "only a trace that stops `unread` has `hints`")?;
    if claim.unread.is_empty() {
        return require(!stops_unread, "it stops for what was not read, and names nothing");
    }
    let has_verdict = claim.result == Outcome::None || claim.stop == Some(Stop::Multiple);
    require(!has_verdict, "a partly read puzzle has no verdict")?;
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
        "it is partly read, and no stored solution agrees with its steps",
    )
}

/// Counted up to two.
fn solutions(claim: &Claim, model: &Model) -> Result<usize, &'static str> {
    let start = Position::under(model, &claim.puzzle, &claim.placed, &claim.eliminated);
    let found = solutions_within(&start.or(Err(OFF_BOARD))?, 2, DEFAULT_SOLVE_BUDGET);
    Ok(found.or(Err("it is too hard to count its solutions"))?.len())
}

fn check_why(claim: &Claim, why: &ClaimedWhy) -> Checked {
    let geometry = claim.puzzle.geometry();
    require(why.cell.index() < geometry.cell_count(), "`why` asks about a cell off the board")?;
    require(!why.text.trim().is_empty(), "`why` has no text")?;
    let words = why.text.split(|letter: char| !letter.is_alphanumeric());
    let first_named = words.filter_map(|word| geometry.cell_named(word).ok()).next();
    require(first_named.is_none_or(|cell| cell == why.cell), "`why` speaks of another cell")?;

    let mut written = claim.puzzle.digits().chain(claim.placed.iter().copied());
    let at_start = written.find(|digit| digit.cell == why.cell);
    if claim.stop == Some(Stop::Slice) {
        let answer = Candidate::new(why.cell, why.digit.ok_or("a slice must give the digit")?);
        return match (at_start, claim.steps.last()) {
            (Some(digit), None) => require(digit == answer, "`why` gives the wrong digit"),
            (Some(_), Some(_)) => Err("a cell that is filled already needs no steps"),
            (None, None) => Err("no step places the digit of `why`"),
            (None, Some(last)) => {
                require(last.place.contains(&answer), "the last step does not place `why`'s digit")
            }
        };
    }
    require(why.digit.is_none(), "only a slice gives `why` a digit")?;
    require(at_start.is_none(), "`why` gives no digit for a cell that is filled")?;
    match (claim.result, claim.stop) {
        (Outcome::None, None) | (_, Some(Stop::Budget)) => Ok(()),
        (_, Some(Stop::Multiple | Stop::Stuck | Stop::Unread)) => {
            require(claim.steps.is_empty(), "a `why` with no answer has no steps")
        }
        _ => Err("a trace that ends in this way has no `why`"),
    }
}
