//! How hard a puzzle is: a classic on the Sudoku Explainer scale, and a variant by its simplest path.

mod chains;
mod climb;
mod direct;
mod ladder;
mod minutes;
mod rated;
mod singles;
mod strong_links;
mod variant;

use whydoku_words::{Language, text};

use crate::catalogue::{Level, Rating, Technique};
use crate::grid::Grid;
use crate::kernel::{self, Verdict};
use crate::position::Position;
use crate::techniques::{Budget, Findings};
use climb::{Climb, Height};
pub(crate) use ladder::is_on_the_scale;
pub use minutes::minutes;
pub use rated::Rated;
pub(crate) use singles::place_singles;
pub(crate) use variant::{Grader, MOST_EFFORT, level_needing};

/// Enough for the hardest known 9x9 puzzles many times over.
const BUDGET: Budget = Budget(300_000_000);
/// For the fast solver to find that there is one solution: some seconds.
const SOLVING_BUDGET: u64 = 62_500_000;

/// Why a puzzle has no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::default()))]
#[non_exhaustive]
pub enum RateError {
    /// The puzzle has no solution.
    NoSolution,
    /// The puzzle has more than one solution.
    SeveralSolutions,
    /// The budget ended first, or in a variant logic did. It holds what the puzzle is known to need at least.
    GaveUp(Rated),
    /// The puzzle may have rules that were not read.
    PartlyRead,
}

impl RateError {
    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        match *self {
            Self::NoSolution => text!(language, rate_no_solution),
            Self::SeveralSolutions => text!(language, rate_several_solutions),
            Self::GaveUp(Rated { rating: Some(rating), .. }) => {
                text!(language, rate_gave_up, rating)
            }
            Self::GaveUp(Rated { level, .. }) => {
                text!(language, rate_unfinished, level = level.id())
            }
            Self::PartlyRead => text!(language, rate_partly_read),
        }
    }
}

/// Rates a puzzle by the hardest step of a solution that always takes the easiest. A variant gets
/// a level and no rating.
///
/// A board that is full already rates 0.0.
pub fn rate(position: &Position) -> Result<Rated, RateError> {
    if is_whole_variant(position) {
        return Grader::new(position)?.finish();
    }
    let solution = only_solution(position)?;
    let (position, ceiling) = (&mut position.clone(), Level::Extreme.ceiling());
    let height = rate_up_to(ceiling, position, &solution, &mut { BUDGET });
    height.map(Rated::from).map_err(|least| RateError::GaveUp(least.into()))
}

/// As [`rate`], but it gives up on a variant as soon as that is known to be extreme, which is most
/// of the work.
pub fn rate_briefly(position: &Position) -> Result<Rated, RateError> {
    if !is_whole_variant(position) {
        return rate(position);
    }
    let mut grader = Grader::new(position)?;
    grader.look_no_further(|technique| level_needing(technique) < Level::Extreme);
    grader.finish()
}

fn is_whole_variant(position: &Position) -> bool {
    !position.model().is_classic() && !position.model().is_partly_read()
}

fn only_solution(position: &Position) -> Result<Grid, RateError> {
    if position.model().is_partly_read() {
        return Err(RateError::PartlyRead);
    }
    let unrated = RateError::GaveUp(Height::new(Rating::default(), Technique::FullHouse).into());
    let solved = kernel::solve_within(position, SOLVING_BUDGET).or(Err(unrated))?;
    match (solved.verdict, solved.solution) {
        (Verdict::Unique, Some(solution)) => Ok(solution),
        (Verdict::Multiple, _) => Err(RateError::SeveralSolutions),
        _ => Err(RateError::NoSolution),
    }
}

/// Solves `position` with steps no harder than `ceiling`, as far as those and the budget go.
/// If that is not to the end, the error holds the least that the puzzle needs.
pub(crate) fn rate_up_to(
    ceiling: Rating,
    position: &mut Position,
    solution: &Grid,
    budget: &mut Budget,
) -> Result<Height, Height> {
    let mut hardest = Height::new(Rating::default(), Technique::FullHouse);
    let findings = Findings::new(1, budget);
    let mut climb = Climb { position, solution, reached: hardest.rating, findings };
    while !climb.position.empty_cells().is_empty() {
        let step = climb.step(ceiling);
        let (Ok(needed) | Err(needed)) = step;
        if needed.rating > hardest.rating {
            (hardest, climb.reached) = (needed, needed.rating);
        }
        if step.is_err() || hardest.rating > ceiling {
            return Err(hardest);
        }
    }
    Ok(hardest)
}

#[cfg(test)]
mod tests;
