//! What the engine's tests share.

pub mod clues;
mod samples;

pub(crate) use samples::sample;

use crate::catalogue::Technique;
use crate::grid::{Alphabet, Grid};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::prose::{Language, Span, Voice};
use crate::rules::Model;
use crate::step::{Deduction, Step};
use crate::techniques::{Budget, Findings};
use crate::trace::{Ending, Outcome, Solver, Trace};
use crate::{GenerateOptions, generate, verify};

/// A generated puzzle; minimal up to 12x12, so that some are hard.
pub fn puzzle(size: usize, seed: u64) -> Grid {
    let options = GenerateOptions { size, seed, minimal: size <= 12, ..GenerateOptions::default() };
    generate(&options).unwrap().puzzle
}

/// The options that some JSON asks for.
pub fn asked(json: &str) -> GenerateOptions {
    serde_json::from_str(json).unwrap()
}

pub fn under(model: &Model, givens: &Grid) -> Position {
    Position::under(model, givens, &[], &[]).unwrap()
}

/// Where a classic puzzle's trace starts.
pub fn start_of(trace: &Trace) -> Position {
    Position::after(&trace.puzzle, &trace.placed, &trace.eliminated).unwrap()
}

/// Where the techniques that `is_wanted` leave a position.
pub fn stalled(position: &Position, is_wanted: impl Fn(Technique) -> bool) -> Position {
    let mut logic = Logic::new(position, &LogicOptions::only(is_wanted));
    logic.by_ref().for_each(drop);
    logic.now().clone()
}

/// The steps of `logic`, each with the position before it.
pub fn walk(logic: &mut Logic) -> impl Iterator<Item = (Position, Deduction)> {
    std::iter::from_fn(|| Some((logic.now().clone(), logic.next()?)))
}

pub fn steps_of(technique: Technique, position: &Position, limit: usize) -> Vec<Deduction> {
    Findings::new(limit, &mut Budget(u64::MAX)).find([technique], position)
}

/// The steps that are not singles, with their numbers.
pub fn key_moves(trace: &Trace) -> impl Iterator<Item = (usize, &Step)> {
    trace.steps.iter().enumerate().filter(|(_, step)| !step.technique.is_single())
}

pub fn effort(trace: &Trace) -> usize {
    key_moves(trace).map(|(_, step)| step.truths.len()).sum()
}

/// Fails unless the checker accepts the deduction and it reads as sentences in each language.
#[track_caller]
pub fn assert_sound(position: &Position, deduction: &Deduction) {
    let steps = [Language::English, Language::BrazilianPortuguese]
        .map(|language| deduction.to_step(position, Voice::new(language, Alphabet::Standard)));
    for step in &steps {
        assert_reads_well(&step.text, &step.spans);
        step.frames.iter().for_each(|frame| assert_reads_well(&frame.text, &frame.spans));
    }
    let [step, _] = steps;
    let ending = Ending { result: Outcome::Partial, stop: None };
    assert_holds(&Trace::new(position, Solver::Logic, vec![step], ending));
}

#[track_caller]
pub fn assert_holds(trace: &Trace) {
    if let Err(flaw) = verify(&trace.into()) {
        panic!("{flaw}\n{}", serde_json::to_string(trace).unwrap());
    }
}

#[track_caller]
pub fn assert_reads_well(text: &str, spans: &[Span]) {
    assert!(text.ends_with(['.', ':']), "unfinished: {text:?}");
    for slip in ["  ", " .", " ,", "..", "{", "}"] {
        assert!(!text.contains(slip), "{slip:?} in {text:?}");
    }
    assert_eq!(spans.iter().map(|span| span.text.replace('\n', " ")).collect::<String>(), text);
}
