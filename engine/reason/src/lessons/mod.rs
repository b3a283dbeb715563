//! The course: a short lesson for each technique, and positions in which it is the next move.

mod drill;
mod example;
mod hunt;
#[cfg(test)]
mod rare;
#[cfg(test)]
mod refresh;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tough;
mod variants;
#[cfg(test)]
mod wording;

use serde::Serialize;

use crate::catalogue::{Rating, Technique};
use crate::position::Position;
use crate::prose::Voice;
use crate::random::Random;
use crate::step::Deduction;
use crate::trace::{Ending, Solver, Stop, Trace};
pub use drill::{Exercise, drill, puzzle_needing};
pub(crate) use example::disguise;
use example::{examples, next_move};

/// How a technique works.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Lesson {
    /// The technique.
    pub technique: Technique,
    /// Its name, in the reader's language.
    pub name: &'static str,
    /// The lowest rating that its steps have.
    pub rating: Rating,
    /// What to look for and why it works, in a few sentences.
    pub text: &'static str,
    /// Where and how to look for it.
    pub spot: &'static str,
    /// A 9x9 position in which nothing simpler applies, and the one step. Beside an exotic
    /// pattern, dynamic and nested chains may apply too; beside a variant's technique, others may.
    pub example: Trace,
}

/// A position, and a technique's step there.
type Moment = (Position, Deduction);

/// Every technique, track by track, in the order in which to learn them: by level, and there subsets
/// before fish.
pub fn course() -> Vec<Technique> {
    let mut all = Vec::from_iter(Technique::catalogue().chain(Technique::of_variants()));
    all.sort_by_key(|it| {
        let (track, rating) = (it.track().map(|track| track as u8), it.rating());
        (track, rating.map(Rating::level), !it.is_basic(), it.is_exotic(), rating)
    });
    all
}

/// The lesson of a technique; `None` for the events of a search.
pub fn lesson(technique: Technique, voice: Voice) -> Option<Lesson> {
    let example = match technique.is_for_variants() {
        true => variants::example(technique, 0),
        false => examples(technique).into_iter().find_map(|at| moment(at, technique)),
    };
    Some(Lesson {
        technique,
        name: technique.name(voice.language),
        rating: technique.rating()?,
        text: technique.lesson()?.get(voice.language),
        spot: technique.spotting()?.get(voice.language),
        example: with_answer(&example?, voice),
    })
}

/// A 9x9 position, chosen by `seed`, in which `technique` is the next move; the trace's one step
/// is the answer. `None` for the events of a search.
pub fn practice(technique: Technique, seed: u64, voice: Voice) -> Option<Trace> {
    Some(with_answer(&shuffled_example(technique, seed)?, voice))
}

fn shuffled_example(technique: Technique, seed: u64) -> Option<Moment> {
    let random = &mut Random::new(seed, 0);
    if technique.is_for_variants() {
        let stored = variants::example(technique, seed)?;
        return variants::turned(&stored, random).or(Some(stored));
    }
    let mut positions = examples(technique);
    random.shuffle(&mut positions);
    // A finder that bounds its search may miss in disguise what it finds as stored.
    let disguised = positions.iter().filter_map(|position| disguise(position, random));
    disguised.chain(positions.iter().cloned()).find_map(|at| moment(at, technique))
}

fn moment(position: Position, technique: Technique) -> Option<Moment> {
    next_move(&position, technique).map(|step| (position, step))
}

fn with_answer((position, step): &Moment, voice: Voice) -> Trace {
    let steps = vec![step.to_step(position, voice)];
    Trace::new(position, Solver::Logic, steps, Ending::partial(Stop::Hints))
}
