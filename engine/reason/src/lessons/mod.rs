//! A short lesson for each technique, with positions in which it is the next move.

mod example;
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
use crate::trace::{Ending, Solver, Stop, Trace};
use example::{disguise, examples, next_move};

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

/// The lesson of a technique; `None` for the events of a search.
pub fn lesson(technique: Technique, voice: Voice) -> Option<Lesson> {
    Some(Lesson {
        technique,
        name: technique.name(voice.language),
        rating: technique.rating()?,
        text: technique.lesson()?.get(voice.language),
        spot: technique.spotting()?.get(voice.language),
        example: match technique.is_for_variants() {
            true => of_a_variant(technique, 0, voice),
            false => examples(technique).iter().find_map(|at| exercise(at, technique, voice)),
        }?,
    })
}

/// A 9x9 position, chosen by `seed`, in which `technique` is the next move; the trace's one step
/// is the answer. `None` for the events of a search.
pub fn practice(technique: Technique, seed: u64, voice: Voice) -> Option<Trace> {
    if technique.is_for_variants() {
        return of_a_variant(technique, seed, voice);
    }
    let random = &mut Random::new(seed, 0);
    let mut positions = examples(technique);
    random.shuffle(&mut positions);
    // A finder that bounds its search may miss in disguise what it finds as stored.
    let disguised = positions.iter().filter_map(|position| disguise(position, random));
    disguised.chain(positions.iter().cloned()).find_map(|at| exercise(&at, technique, voice))
}

fn of_a_variant(technique: Technique, number: u64, voice: Voice) -> Option<Trace> {
    let (position, deduction) = variants::example(technique, number)?;
    let steps = vec![deduction.to_step(&position, voice)];
    Some(Trace::new(&position, Solver::Logic, steps, Ending::partial(Stop::Hints)))
}

fn exercise(position: &Position, technique: Technique, voice: Voice) -> Option<Trace> {
    let step = next_move(position, technique)?.to_step(position, voice);
    Some(Trace::new(position, Solver::Logic, vec![step], Ending::partial(Stop::Hints)))
}
