//! Only the steps that one cell needs.

use crate::explain::ExplainOptions;
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::kernel::solutions_for;
use crate::logic::Logic;
use crate::path::{ShortPath, slice};
use crate::position::Position;
use crate::prose::{Prose, Told, Voice, say};
use crate::step::{Deduction, Step};
use crate::trace::{Ending, Outcome, Path, Solver, Stop, Trace, Why};

/// What can be said about a cell.
enum Finding {
    Given(Digit),
    Placed(Digit),
    /// It holds these digits in two solutions.
    Open([Digit; 2]),
    Forced(Digit),
    NoSolution,
    OutOfReach(Stop),
}

/// The steps that lead from `position` to the digit in `cell`, and no others.
///
/// They are drawn from a [path](ExplainOptions::path) of `logic` as far as the cell. The
/// trace's [`why`](Trace::why) sums them up. If the puzzle has no solution, they lead to a dead
/// end; a cell that is filled already, or that solutions disagree on, has none.
///
/// # Panics
/// If the cell is not on the board.
pub fn why(position: &Position, cell: Cell, options: &ExplainOptions) -> Trace {
    assert!(position.geometry().cells().contains(cell), "the cell is not on this board");
    let (mut finding, mut steps) = look_into(position, cell, options);
    if steps.len() as u64 > options.max_steps {
        steps.truncate(options.max_steps as usize);
        finding = Finding::OutOfReach(Stop::Budget);
    }
    let (digit, ending) = match finding {
        Finding::Given(digit) | Finding::Placed(digit) | Finding::Forced(digit) => {
            (Some(digit), Ending::partial(Stop::Slice))
        }
        Finding::Open(_) => (None, Ending::partial(Stop::Multiple)),
        Finding::NoSolution => (None, Ending::NONE),
        Finding::OutOfReach(stop) => (None, Ending::partial(stop)),
    };
    let mut text = Prose::new(position.geometry(), options.voice);
    finding.tell(&mut text, cell, steps.len());
    let why = Some(Why { cell, digit, text: text.into_text() });
    Trace { why, path: Some(options.path), ..Trace::new(position, Solver::Logic, steps, ending) }
}

fn look_into(position: &Position, cell: Cell, options: &ExplainOptions) -> (Finding, Vec<Step>) {
    match position.value(cell) {
        Some(digit) if position.given_cells().contains(cell) => {
            return (Finding::Given(digit), Vec::new());
        }
        Some(digit) => return (Finding::Placed(digit), Vec::new()),
        None => {}
    }
    if !position.may_be_reasoned_from() {
        return (Finding::OutOfReach(Stop::Unread), Vec::new());
    }
    let mut logic = Logic::new(position, &options.logic);
    let (solution, count) = (logic.solutions.first().cloned(), logic.solution_count());
    if solution.is_none() && count.is_none() {
        return (Finding::OutOfReach(Stop::Budget), Vec::new());
    }
    let target = solution.as_ref().and_then(|grid| Some(Candidate::new(cell, grid.get(cell)?)));
    let in_doubt = target.filter(|_| count != Some(1));
    if let Some(digits) = in_doubt.and_then(|target| two_digits(position, target, options)) {
        let is_unread = position.model().is_partly_read();
        let finding =
            if is_unread { Finding::OutOfReach(Stop::Unread) } else { Finding::Open(digits) };
        return (finding, Vec::new());
    }
    let fills = |step: &Deduction| target.is_some_and(|target| step.place.contains(&target));
    let (taken, ending) = if options.path == Path::Short {
        let mut path = ShortPath::filling(CellSet::of(cell), position, &options.logic);
        (up_to(&mut path, fills), path.ending())
    } else {
        (up_to(&mut logic, fills), logic.ending())
    };
    let finding = match (target, ending) {
        (Some(target), _) if taken.last().is_some_and(fills) => Finding::Forced(target.digit),
        (_, Some(Ending { result: Outcome::None, .. })) => Finding::NoSolution,
        (_, ending) => {
            let stop = ending.and_then(|ending| ending.stop).unwrap_or(Stop::Stuck);
            return (Finding::OutOfReach(stop), Vec::new());
        }
    };
    let needed = slice(position, taken, solution.as_ref(), &options.logic.without);
    (finding, told(&needed, position, options.voice))
}

/// Steps in words, each from the position that the last one leaves.
pub(crate) fn told(steps: &[Deduction], start: &Position, voice: Voice) -> Vec<Step> {
    let (mut now, mut told) = (start.clone(), Told::default());
    let tell = |deduction: &Deduction| {
        let step = deduction.to_step_after(&mut told, &now, voice);
        deduction.apply(&mut now);
        step
    };
    steps.iter().map(tell).collect()
}

/// The steps as far as the first that `is_last`.
pub(crate) fn up_to(
    steps: impl Iterator<Item = Deduction>,
    is_last: impl Fn(&Deduction) -> bool,
) -> Vec<Deduction> {
    let mut taken = Vec::new();
    for step in steps {
        taken.push(step);
        if taken.last().is_some_and(&is_last) {
            break;
        }
    }
    taken
}

/// The digit of `candidate`, which is in a solution, and another that its cell can hold.
fn two_digits(
    position: &Position,
    candidate: Candidate,
    options: &ExplainOptions,
) -> Option<[Digit; 2]> {
    let mut otherwise = position.clone();
    otherwise.eliminate(candidate);
    let found = solutions_for(&otherwise, 1, options.logic.solving_budget());
    let other = found.solutions.first()?.get(candidate.cell)?;
    Some([candidate.digit.min(other), candidate.digit.max(other)])
}

impl Finding {
    fn tell(&self, text: &mut Prose, cell: Cell, steps: usize) {
        match *self {
            Self::Given(digit) => say!(text, why_given, cell, digit),
            Self::Placed(digit) => say!(text, why_placed, cell, digit),
            Self::Open([one, other]) => say!(text, why_open, cell, one, other),
            Self::Forced(digit) => say!(text, why_forced, cell, digit, steps),
            Self::NoSolution => say!(text, why_no_solution, cell),
            Self::OutOfReach(Stop::Budget) => say!(text, why_budget, cell),
            Self::OutOfReach(Stop::Unread) => say!(text, why_unread, cell),
            Self::OutOfReach(_) => say!(text, why_out_of_reach, cell),
        }
    }
}

#[cfg(test)]
mod tests;
