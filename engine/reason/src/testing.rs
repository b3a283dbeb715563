//! What the engine's tests share.

use crate::grid::{Alphabet, Grid};
use crate::position::Position;
use crate::prose::{Language, Span, Voice};
use crate::step::Deduction;
pub(crate) use crate::techniques::variants::samples::sample;
use crate::trace::{Ending, Outcome, Solver, Trace};
use crate::{GenerateOptions, generate, verify};

/// A generated puzzle; minimal up to 12x12, so that some are hard.
pub fn puzzle(size: usize, seed: u64) -> Grid {
    let options = GenerateOptions { size, seed, minimal: size <= 12, ..GenerateOptions::default() };
    generate(&options).unwrap().puzzle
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
    let trace = Trace::new(position, Solver::Logic, vec![step], ending);
    if let Err(flaw) = verify(&(&trace).into()) {
        panic!("{flaw}\n{}", serde_json::to_string(&trace).unwrap());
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
