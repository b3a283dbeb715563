//! How a puzzle compares with the level, rating or technique that was asked for.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use whydoku_words::message;

use super::options::{GenerateError, GenerateOptions};
use super::ranges;
use crate::catalogue::{Level, Rating, Technique};
use crate::grid::{CellSet, Geometry, Grid};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::rating::{place_singles, rate_up_to};
use crate::step::Deduction;
use crate::techniques::{Budget, Findings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    /// Too easy; the higher the score, the nearer the goal.
    Below(u32),
    Hit,
    /// It needs the technique, but then gets stuck with these cells empty.
    Near(CellSet),
    Above,
}

pub(super) struct Goal {
    ratings: Option<RangeInclusive<Rating>>,
    technique: Option<Technique>,
    /// The level that the hardest step of the explanation must have.
    explained: Option<Level>,
}

impl Goal {
    /// Refuses what no puzzle of this size can be.
    pub fn new(geometry: Geometry, options: &GenerateOptions) -> Result<Self, GenerateError> {
        let GenerateOptions { size, level, technique, .. } = *options;
        if let Some(level) = level.filter(|level| !Level::offered(geometry).contains(level)) {
            return Err(GenerateError::Level { size, level });
        }
        if let Some(technique) = technique.filter(|&technique| size < smallest_size(technique)) {
            return Err(GenerateError::Technique { size, technique });
        }
        let ratings = ranges::ratings(geometry, options)?;
        if let Some((ratings, technique)) = ratings.as_ref().zip(technique) {
            let needing = levels_needing(technique);
            if ratings.end().level() < *needing.start() || ratings.start().level() > *needing.end()
            {
                return Err(match level.filter(|_| options.rating.is_none()) {
                    Some(level) => GenerateError::Conflict(level.id(), technique.id()),
                    None => GenerateError::Impossible(message!(
                        generate_rating_conflict,
                        technique = technique.id()
                    )),
                });
            }
        }
        Ok(Self { ratings, technique, explained: level.filter(|_| options.needs_level) })
    }

    /// Whether even some puzzles that singles solve are too hard for it.
    pub fn is_scanning(&self) -> bool {
        self.is_easy() || self.is_below(Technique::NakedSingle.rating().unwrap_or_default())
    }

    /// Whether it is for a beginner, who expects a well filled board.
    pub fn is_easy(&self) -> bool {
        self.is_below(*Level::Medium.ratings().start())
            || self.technique.is_some_and(|technique| technique < Technique::NakedSingle)
    }

    /// Whether no easy puzzle meets it.
    pub fn is_above_easy(&self) -> bool {
        self.ratings.as_ref().is_some_and(|ratings| ratings.start().level() > Level::Easy)
            || self.technique.is_some_and(|technique| technique > Technique::HiddenSingle)
    }

    fn is_below(&self, rating: Rating) -> bool {
        self.ratings.as_ref().is_some_and(|ratings| *ratings.end() < rating)
    }

    /// Judges a puzzle that has only this `solution`.
    pub fn fit(&self, puzzle: &Grid, solution: &Grid, budget: &mut Budget) -> Fit {
        let mut fit =
            self.technique.map_or(Fit::Hit, |t| technique_fit(t, puzzle, solution, budget));
        if let (Fit::Hit, Some(ratings)) = (fit, &self.ratings) {
            fit = rating_fit(ratings, puzzle, solution, budget);
        }
        if let (Fit::Hit, Some(level)) = (fit, self.explained) {
            fit = explanation_fit(level, puzzle, budget);
        }
        // A judgement that was cut short is no judgement.
        if budget.is_spent() { Fit::Above } else { fit }
    }
}

/// Below this size, a simpler technique always does the same work: singles solve every 4x4, and a
/// subset or fish that takes more than half of a house has a smaller one as its complement.
fn smallest_size(technique: Technique) -> usize {
    use Technique::*;
    match technique {
        FullHouse | HiddenSingle => 4,
        HiddenTriple | NakedQuad | HiddenQuad | Jellyfish | FinnedJellyfish | SashimiJellyfish => 9,
        _ if technique.rating().is_none()
            || technique.is_exotic()
            || technique.is_for_variants() =>
        {
            usize::MAX
        }
        _ => 6,
    }
}

/// The levels that a puzzle can have if this is the hardest technique that it needs. The scale has
/// cheaper forms of some techniques, and lacks others.
fn levels_needing(technique: Technique) -> RangeInclusive<Level> {
    match technique {
        _ if technique <= Technique::HiddenSingle => Level::Easy..=Level::Easy,
        _ if technique <= Technique::Claiming => Level::Medium..=Level::Medium,
        _ if technique <= Technique::HiddenTriple => Level::Medium..=Level::Hard,
        _ if technique <= Technique::XyzWing => Level::Hard..=Level::Hard,
        _ => Level::Hard..=Level::Extreme,
    }
}

fn rating_fit(
    ratings: &RangeInclusive<Rating>,
    puzzle: &Grid,
    solution: &Grid,
    budget: &mut Budget,
) -> Fit {
    // With no top to the range, it is enough to know that the puzzle reaches its bottom.
    let is_open = *ratings.end() == Level::Extreme.ceiling();
    let below = Rating::from_tenths(ratings.start().tenths().saturating_sub(1));
    let ceiling = if is_open { below } else { *ratings.end() };
    match rate_up_to(ceiling, &mut Position::new(puzzle), solution, budget) {
        Ok(rated) if ratings.contains(&rated.rating) => Fit::Hit,
        Ok(rated) => Fit::Below(rated.rating.tenths().into()),
        Err(_) if is_open => Fit::Hit,
        Err(_) => Fit::Above,
    }
}

/// The scale lacks some of the catalogue's techniques, so a puzzle's explanation can be easier than
/// its rating. It also has cheaper forms of others, so the explanation can be harder.
fn explanation_fit(level: Level, puzzle: &Grid, budget: &mut Budget) -> Fit {
    let ceiling = level.min(Level::Expert).ceiling();
    let options =
        LogicOptions { budget: budget.0, ..LogicOptions::only(|it| it.rating() <= Some(ceiling)) };
    let mut logic = Logic::new(&Position::new(puzzle), &options);
    let hardest = logic.by_ref().filter_map(|step| step.rating).max().unwrap_or_default();
    let needed = if logic.now().is_solved() { hardest.level() } else { Level::Extreme };
    let _ = budget.spend(puzzle.geometry().cell_count().pow(2) as u64);
    match needed.cmp(&level) {
        // Nearer than any puzzle whose rating is too low.
        Ordering::Less => Fit::Below(u32::from(u8::MAX) + u32::from(hardest.tenths())),
        Ordering::Equal => Fit::Hit,
        Ordering::Greater => Fit::Above,
    }
}

/// Follows the `logic` solver for as long as it needs nothing harder than `target`.
///
/// A puzzle that is too easy scores by the hardest step that was taken where `target` would have
/// done too: the harder its rival, the closer `target` is to being the only move.
fn technique_fit(target: Technique, puzzle: &Grid, solution: &Grid, budget: &mut Budget) -> Fit {
    let position = &mut Position::new(puzzle);
    let findings = &mut Findings::new(1, budget).knowing(std::slice::from_ref(solution));
    let (mut hardest, mut rival) = (Technique::FullHouse, Technique::FullHouse);
    loop {
        if target > Technique::NakedSingle {
            place_singles(position);
        }
        if position.empty_cells().is_empty() {
            let score = (rival as u32) << 8 | hardest as u32;
            return if hardest == target { Fit::Hit } else { Fit::Below(score) };
        }
        let mut allowed = Technique::catalogue().take_while(|&technique| technique <= target);
        let Some(deduction) = allowed.find_map(|technique| find(technique, position, findings))
        else {
            return if hardest == target { Fit::Near(position.empty_cells()) } else { Fit::Above };
        };
        hardest = hardest.max(deduction.technique);
        if deduction.technique > rival && find(target, position, findings).is_some() {
            rival = deduction.technique;
        }
        deduction.apply(position);
    }
}

fn find(
    technique: Technique,
    position: &Position,
    findings: &mut Findings<'_>,
) -> Option<Deduction> {
    findings.budget.spend(position.geometry().cell_count() as u64).continue_value()?;
    findings.find([technique], position).pop()
}
