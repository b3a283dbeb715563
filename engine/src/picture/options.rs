//! What can be asked of [`draw`](super::draw), and why it may refuse.

use whydoku_board::grid::Cell;
use whydoku_draw::Theme;
use whydoku_reason::ExplainOptions;
use whydoku_reason::idle::{IdleSetting, Idleness, first_set, for_logic, idle};
use whydoku_trace::trace::Solver;
use whydoku_words::{Language, text};

/// Which moment of a puzzle to draw, and how.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawOptions {
    /// The step of the explanation, from 1. By default it is 0, the position itself.
    pub step: u64,
    /// The frame of that step, from 1. By default it is 0, the step's overview.
    pub frame: usize,
    /// Draws the solution instead; of several, the first.
    pub solution: bool,
    /// Whether to pencil in the candidates. By default a step has them, and so has a position with
    /// moves made.
    pub marks: Option<bool>,
    /// The colours.
    pub theme: Theme,
    /// The puzzle's name, for the picture's title, which is not drawn.
    pub title: Option<String>,
    /// Counts only the steps that this cell needs.
    pub why: Option<Cell>,
    /// Whose steps they are. Its `voice` also gives the picture its alphabet and language.
    pub explain: ExplainOptions,
}

/// Why there is no picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::default()))]
#[non_exhaustive]
pub enum DrawError {
    /// A solution or a search was asked for, of a puzzle that may have other rules.
    PartlyRead,
    /// The explanation is shorter.
    NoSuchStep {
        /// The step asked for.
        step: u64,
        /// How many there are.
        steps: u64,
    },
    /// The step is shorter.
    NoSuchFrame {
        /// The step asked for.
        step: u64,
        /// The frame asked for.
        frame: usize,
        /// How many the step has.
        frames: usize,
    },
    /// A frame was asked for, and no step.
    FrameWithoutStep,
    /// Both a step and the solution were asked for.
    StepAndSolution,
    /// The solution was asked for, and there is none.
    NoSolution,
    /// The solution was not found within [`DEFAULT_SOLVE_BUDGET`](crate::DEFAULT_SOLVE_BUDGET).
    GaveUp,
    /// A teaching solver's step was asked for, on a variant.
    ClassicOnly(Solver),
    /// One cell's steps were asked of a teaching solver.
    WhyNeedsLogic,
}

impl DrawError {
    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        match *self {
            Self::PartlyRead => text!(language, draw_partly_read),
            Self::NoSuchStep { step, steps } => text!(language, draw_no_such_step, step, steps),
            Self::NoSuchFrame { step, frame, frames } => {
                text!(language, draw_no_such_frame, step, frame, frames)
            }
            Self::FrameWithoutStep => text!(language, draw_frame_without_step),
            Self::StepAndSolution => text!(language, draw_step_and_solution),
            Self::NoSolution => text!(language, draw_no_solution),
            Self::GaveUp => text!(language, draw_gave_up),
            Self::ClassicOnly(solver) => text!(language, only_classics, what = solver.id()),
            Self::WhyNeedsLogic => text!(language, draw_why_needs_logic),
        }
    }
}

impl DrawOptions {
    /// Fails if a setting would do nothing.
    pub fn check(&self) -> Result<(), IdleSetting> {
        let marks = (self.solution && self.marks.is_some()).then_some("marks");
        idle(marks, Idleness::OnASolution)?;
        if self.step == 0 {
            let has_solver = self.explain.solver != Solver::Logic;
            let has_limit = self.explain.max_steps != ExplainOptions::default().max_steps;
            let chooser = first_set(&[
                ("why", self.why.is_some()),
                ("solver", has_solver),
                ("maxSteps", has_limit),
            ]);
            return idle(chooser.or(for_logic(&self.explain)), Idleness::WithoutAStep);
        }
        self.why.map_or(Ok(()), |_| self.explain.check_for_why())?;
        self.explain.check()
    }
}
