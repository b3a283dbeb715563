//! Whether a move is true, and what it takes to prove it.
//!
//! The fast solver says whether the move keeps a solution, and whether its opposite does. Only a
//! move that keeps them all is argued for.

mod moves;
mod proof;
#[cfg(test)]
mod tests;

use serde::Serialize;
use whydoku_words::choices;

use crate::catalogue::{Rating, Technique};
use crate::explain::{ExplainOptions, explain};
use crate::grid::Candidate;
use crate::kernel::solutions_for;
use crate::logic::LogicOptions;
use crate::position::Position;
use crate::prose::{Prose, Voice, say};
use crate::step::{Deduction, Step};
use crate::trace::{Ending, Outcome, Path, Solver, Stop, Trace};
use crate::why::told;
pub use moves::{Move, MoveError};
use proof::{hardest, proof};

/// How [`judge`] looks for a proof, and what it gives of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct JudgeOptions {
    /// The technique to try first.
    pub technique: Option<Technique>,
    /// Whether several steps are to be preferred to a harder one that is above the hard level.
    pub easiest: bool,
    /// Whether to give the [steps](Judgement::trace).
    pub trace: bool,
    /// Techniques to leave out, and the work allowed.
    pub logic: LogicOptions,
    /// How it is worded.
    pub voice: Voice,
}

choices! {
    /// What a move is worth.
    #[non_exhaustive]
    pub enum MoveVerdict as "verdict" {
        /// It leaves no solution.
        Wrong = "wrong",
        /// It loses some solutions, and keeps others.
        Open = "open",
        /// One step gives it.
        Next = "next",
        /// It loses no solution, but no one step was found to give it.
        Later = "later",
        /// The puzzle is only partly read, or the budget ended before its solutions were known.
        Unknown = "unknown",
    }
}

/// The answer to "can this move be proved?".
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Judgement {
    /// What the move is worth.
    pub verdict: MoveVerdict,
    /// How many steps a true move needs, unless the techniques in use do not reach it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<usize>,
    /// The technique of the hardest of them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Technique>,
    /// The rating of that step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The verdict in words.
    pub text: String,
    /// If asked for and found: those steps, or the steps from a wrong move to a dead end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Trace>,
}

/// What can be said about a move.
enum Finding {
    Proved(Vec<Deduction>),
    Unproved,
    Open,
    Wrong,
    /// The position had no solution before it.
    Unsolvable,
    /// It places a candidate that the position has lost, though no digit clashes with it.
    RuledOut,
    NotTheSetters,
    Unread,
    GaveUp,
}

/// Judges a move in a position as it stands. Fails if its cell is filled, or if it removes a
/// candidate that is gone.
///
/// In a partly read puzzle, a move is checked against the stored solution and proved from the rules
/// that were read. Where those do not settle it, the verdict is unknown.
pub fn judge(
    position: &Position,
    made: Move,
    options: &JudgeOptions,
) -> Result<Judgement, MoveError> {
    made.check(position, options.voice.alphabet)?;
    let finding = examine(position, made, options);
    let mut text = Prose::new(position.geometry(), options.voice);
    finding.tell(&mut text, made, position.model().is_partly_read());
    let steps = if let Finding::Proved(steps) = &finding { &steps[..] } else { &[] };
    Ok(Judgement {
        verdict: finding.verdict(),
        steps: Some(steps.len()).filter(|&count| count > 0),
        technique: hardest(steps).map(|step| step.technique),
        rating: hardest(steps).and_then(|step| step.rating),
        text: text.into_text(),
        trace: options.trace.then(|| finding.trace(position, made, options)).flatten(),
    })
}

fn examine(position: &Position, made: Move, options: &JudgeOptions) -> Finding {
    let model = position.model();
    let stored = model.preface().solution.as_ref().filter(|_| model.is_partly_read());
    if !position.may_be_reasoned_from() {
        return Finding::Unread;
    } else if stored.is_some_and(|solution| !made.agrees_with(solution)) {
        return Finding::NotTheSetters;
    }
    let is_gone = !position.has(made.candidate());
    let keeps_a_solution = |made: Move| {
        if is_gone && made.places() {
            return Some(false);
        }
        let found = solutions_for(&made.made_in(position), 1, options.logic.solving_budget());
        let has_one = !found.solutions.is_empty();
        (has_one || found.is_finished).then_some(has_one)
    };
    match [made, made.opposite()].map(keeps_a_solution) {
        [Some(true), Some(false)] => {
            proof(position, made, options).map_or(Finding::Unproved, Finding::Proved)
        }
        _ if model.is_partly_read() => Finding::Unread,
        [Some(true), Some(true)] => Finding::Open,
        [Some(false), Some(false)] => Finding::Unsolvable,
        [Some(false), _] if is_gone && !made.made_in(position).has_clash() => Finding::RuledOut,
        [Some(false), _] => Finding::Wrong,
        _ => Finding::GaveUp,
    }
}

impl Finding {
    fn verdict(&self) -> MoveVerdict {
        match self {
            Self::Proved(steps) if steps.len() == 1 => MoveVerdict::Next,
            Self::Proved(_) | Self::Unproved => MoveVerdict::Later,
            Self::Open => MoveVerdict::Open,
            Self::Wrong | Self::Unsolvable | Self::RuledOut | Self::NotTheSetters => {
                MoveVerdict::Wrong
            }
            Self::Unread | Self::GaveUp => MoveVerdict::Unknown,
        }
    }

    fn tell(&self, text: &mut Prose, made: Move, is_partly_read: bool) {
        let (Candidate { cell, digit }, places) = (made.candidate(), made.places());
        match self {
            Self::Proved(steps) => {
                let technique = hardest(steps).map(|step| step.technique.label());
                say!(text, judge_proved, cell, digit, places, steps = steps.len(), technique);
                if is_partly_read && steps.len() > 1 {
                    say!(text, judge_as_read);
                }
            }
            Self::Unproved => say!(text, judge_unproved, cell, digit, places),
            Self::Open => say!(text, judge_open, cell, digit),
            Self::Wrong => say!(text, judge_wrong, cell, digit, places),
            Self::Unsolvable => say!(text, judge_unsolvable),
            Self::RuledOut => say!(text, judge_ruled_out, cell, digit),
            Self::NotTheSetters => say!(text, judge_not_the_setters, cell, digit, places),
            Self::Unread => say!(text, judge_unread),
            Self::GaveUp => say!(text, judge_gave_up),
        }
    }

    fn trace(&self, position: &Position, made: Move, options: &JudgeOptions) -> Option<Trace> {
        let JudgeOptions { voice, logic, .. } = options.clone();
        match self {
            Self::Proved(steps) => {
                let stop = position.model().is_partly_read().then_some(Stop::Unread);
                let ending = Ending { result: Outcome::Partial, stop };
                Some(Trace::new(position, Solver::Logic, told(steps, position, voice), ending))
            }
            Self::Wrong => {
                let options =
                    ExplainOptions { path: Path::Short, voice, logic, ..Default::default() };
                let mut trace = explain(&made.made_in(position), &options);
                blame_the_move(trace.steps.last_mut()?, Prose::new(position.geometry(), voice));
                Some(trace).filter(|trace| trace.result == Outcome::None)
            }
            _ => None,
        }
    }
}

/// A dead end's last paragraph blames the puzzle, since its trace holds no guess.
fn blame_the_move(dead_end: &mut Step, mut verdict: Prose) {
    say!(verdict, judge_dead_end);
    let spans = &mut dead_end.spans;
    spans.truncate(spans.iter().rposition(|span| span.text == "\n").map_or(0, |at| at + 1));
    spans.extend(verdict.finish().1);
    dead_end.text = spans.iter().map(|span| span.text.replace('\n', " ")).collect();
}
