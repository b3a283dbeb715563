//! Drills and whole puzzles for a technique: generated, or else made from a stored example.

use serde::Serialize;

use super::hunt::Hunt;
use super::{shuffled_example, with_answer};
use crate::budget::Budget;
use crate::catalogue::{Level, Technique, Track};
use crate::generate::{GenerateOptions, Variant, generate};
use crate::position::Position;
use crate::prose::Voice;
use crate::random::Random;
use crate::rating::level_needing;
use crate::trace::{Ending, Solver, Stop, Trace};

/// The generator's work for a drill, which should come in a moment, and for a whole puzzle.
const DRILL_WORK: u64 = 6_000_000;
const PUZZLE_WORK: u64 = 30_000_000;
/// One puzzle is tried for each such share of that work. A variant has a budget of its own.
const SHARE: u64 = 1_000_000;
const VARIANT_BUDGET: u64 = 100_000_000;
/// For following `logic` through what was generated or stored.
const HUNT_BUDGET: Budget = Budget(20_000_000);
/// How many shuffled examples are tried as whole puzzles.
const STORED_TRIES: u64 = 12;
/// For each stage of a drill, the percentage of its empty cells that stay empty at least.
const STAGES: [usize; 3] = [50, 75, 100];

/// A drill, or a whole puzzle.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Exercise {
    /// The position. A drill's one step is an answer.
    pub trace: Trace,
    /// Whether the generator met no such puzzle in time, so that it comes from a stored one.
    pub is_stored: bool,
}

/// A 9x9 position in which `technique` is the next move. Of stages 0, 1 and 2, a later one has more
/// empty cells to look through. `None` for the events of a search.
pub fn drill(technique: Technique, stage: usize, seed: u64, voice: Voice) -> Option<Exercise> {
    drill_within(DRILL_WORK, technique, stage, seed, voice)
}

pub(super) fn drill_within(
    work: u64,
    technique: Technique,
    stage: usize,
    seed: u64,
    voice: Voice,
) -> Option<Exercise> {
    let mut hunt = hunt(technique, seed);
    // A puzzle that needs nothing but full houses has them everywhere.
    let puzzles = generated(technique.max(Technique::HiddenSingle), seed, work);
    let mut fresh =
        Vec::from_iter(puzzles.filter_map(|it| hunt.hardest_in(&it)).take(STAGES.len()));
    fresh.sort_by_key(|(position, _)| position.empty_cells().len());
    let (stage, is_stored) = (stage.min(STAGES.len() - 1), fresh.is_empty());
    let place = stage * fresh.len() / STAGES.len();
    let moment = fresh.into_iter().nth(place).or_else(|| shuffled_example(technique, seed))?;
    let fewest = moment.0.empty_cells().len() * STAGES[stage] / 100;
    hunt.budget = HUNT_BUDGET;
    Some(Exercise { trace: with_answer(&hunt.eased(moment, fewest), voice), is_stored })
}

/// A 9x9 puzzle that needs `technique`. A stored one may need harder techniques too, and one for an
/// exotic pattern only holds it, since chains can always do its work.
pub fn puzzle_needing(technique: Technique, seed: u64) -> Option<Exercise> {
    let (start, is_stored) = start_within(PUZZLE_WORK, technique, seed)?;
    let trace = Trace::new(&start, Solver::Logic, Vec::new(), Ending::partial(Stop::Hints));
    Some(Exercise { trace, is_stored })
}

pub(super) fn start_within(work: u64, technique: Technique, seed: u64) -> Option<(Position, bool)> {
    let mut hunt = hunt(technique, seed);
    let is_classic = !technique.is_for_variants();
    if let Some(start) =
        generated(technique, seed, work).find(|it| is_classic || hunt.is_needed_by(it))
    {
        return Some((hunt.tamed(start), false));
    }
    hunt.budget = HUNT_BUDGET;
    // An example may have come about only because some digits were filled in for it.
    let examples =
        (0..STORED_TRIES).filter_map(|n| shuffled_example(technique, seed.wrapping_add(n)));
    let mut starts = examples.flat_map(|(example, _)| {
        let grids = [example.givens(), example.grid().clone()].into_iter();
        grids.filter_map(move |givens| Position::under(example.model(), &givens, &[], &[]).ok())
    });
    let first = starts.next()?;
    let is_sought = !technique.is_exotic() && !hunt.is_needed_by(&first);
    let other =
        is_sought.then(|| starts.find(|it| hunt.budget.is_spent() || hunt.is_needed_by(it)));
    let start = other.flatten().filter(|_| !hunt.budget.is_spent()).unwrap_or(first);
    Some((hunt.tamed(start), true))
}

pub(super) fn hunt(technique: Technique, seed: u64) -> Hunt {
    Hunt { technique, budget: HUNT_BUDGET, random: Random::new(seed, 1) }
}

/// Puzzles that may need the technique: a classic is sure to, and a variant is of its track and level.
/// They end when the generator first gives up.
pub(super) fn generated(
    technique: Technique,
    seed: u64,
    work: u64,
) -> impl Iterator<Item = Position> {
    use Variant::*;
    let kinds: &[Variant] = match technique.track() {
        Some(Track::Killer) => &[Killer],
        Some(Track::Lines) => &[Thermo, Kropki, Arrow],
        Some(Track::Regions) => &[X, Jigsaw, Windoku, AntiKnight],
        Some(Track::Classic) | None => &[],
    };
    (0..work / SHARE).map_while(move |index| {
        let mut options = GenerateOptions { seed, index, ..GenerateOptions::default() };
        if kinds.is_empty() {
            (options.technique, options.budget) = (Some(technique), work);
        } else {
            let kind = kinds[(seed.wrapping_add(index) % kinds.len() as u64) as usize];
            // The extreme level takes too long to set.
            let level = Some(level_needing(technique)).filter(|&it| it < Level::Extreme)?;
            let level = level.max(Level::Medium);
            (options.variant, options.level, options.budget) =
                (Some(kind), Some(level), VARIANT_BUDGET);
        }
        let made = generate(&options).ok()?;
        Position::under(&made.model(), &made.puzzle, &[], &[]).ok()
    })
}
