//! A trace as the checker reads it. What a trace leaves out, it does not assert.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::grid::{Candidate, Cell, Digit, Grid};
use crate::prose::Span;
use crate::rules::Rules;
use crate::step::{Drawing, Frame, Step, Truth};
use crate::trace::{Outcome, Path, Solver, Stop, Trace};

/// A trace as the checker reads it: deserialise one from JSON, or convert a [`Trace`].
#[derive(Clone, Debug, Deserialize)]
#[serde(expecting = "an object")]
pub struct Claim {
    pub(super) version: u32,
    pub(super) size: usize,
    pub(super) puzzle: Grid,
    #[serde(default)]
    pub(super) rules: Rules,
    #[serde(default)]
    pub(super) unread: Vec<String>,
    pub(super) solution: Option<Grid>,
    /// Read only to check a layout.
    pub(super) artwork: Option<Value>,
    pub(super) layout: Option<Value>,
    #[serde(default)]
    pub(super) placed: Vec<Candidate>,
    #[serde(default)]
    pub(super) eliminated: Vec<Candidate>,
    pub(super) solver: Solver,
    pub(super) path: Option<Path>,
    pub(super) result: Outcome,
    pub(super) stop: Option<Stop>,
    #[serde(default)]
    pub(super) hints: bool,
    pub(super) why: Option<ClaimedWhy>,
    pub(super) steps: Vec<ClaimedStep>,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct ClaimedWhy {
    pub cell: Cell,
    pub digit: Option<Digit>,
    pub text: String,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct ClaimedStep {
    pub technique: String,
    pub name: Option<String>,
    pub summary: Option<String>,
    pub rating: Option<f64>,
    #[serde(default)]
    pub truths: Vec<Truth>,
    #[serde(default)]
    pub place: Vec<Candidate>,
    #[serde(default)]
    pub eliminate: Vec<Candidate>,
    pub text: String,
    #[serde(default)]
    pub spans: Box<[Span]>,
    pub drawing: Option<Drawing>,
    #[serde(default)]
    pub frames: Vec<ClaimedFrame>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct ClaimedFrame {
    pub text: String,
    pub spans: Box<[Span]>,
    pub depth: u8,
    pub supposes: bool,
    pub drawing: Drawing,
}

impl From<&Trace> for Claim {
    fn from(trace: &Trace) -> Self {
        let why = trace.why.clone();
        Self {
            version: trace.version,
            size: trace.size,
            puzzle: trace.puzzle.clone(),
            rules: trace.rules.clone().unwrap_or_default(),
            unread: trace.preface.unread.clone(),
            solution: trace.preface.solution.clone(),
            artwork: trace.preface.artwork.as_ref().map(|artwork| json!(artwork)),
            layout: trace.layout.as_ref().map(|layout| json!(layout)),
            placed: trace.placed.clone(),
            eliminated: trace.eliminated.clone(),
            solver: trace.solver,
            path: trace.path,
            result: trace.result,
            stop: trace.stop,
            hints: trace.hints,
            why: why.map(|why| ClaimedWhy { cell: why.cell, digit: why.digit, text: why.text }),
            steps: trace.steps.iter().cloned().map(ClaimedStep::from).collect(),
        }
    }
}

impl From<Step> for ClaimedStep {
    fn from(step: Step) -> Self {
        Self {
            technique: step.technique.id().to_owned(),
            name: Some(step.name.to_owned()),
            summary: Some(step.summary),
            rating: step.rating.map(|rating| f64::from(rating.tenths()) / 10.0),
            truths: step.truths,
            place: step.place,
            eliminate: step.eliminate,
            text: step.text,
            spans: step.spans.into(),
            drawing: Some(step.drawing),
            frames: step.frames.into_iter().map(ClaimedFrame::from).collect(),
        }
    }
}

impl From<Frame> for ClaimedFrame {
    fn from(Frame { text, spans, depth, supposes, drawing }: Frame) -> Self {
        Self { text, spans: spans.into(), depth, supposes, drawing }
    }
}
