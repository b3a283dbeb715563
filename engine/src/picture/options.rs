//! What can be asked of [`draw`](super::draw), and why it may refuse.

use whydoku_board::grid::Cell;
use whydoku_draw::Theme;
use whydoku_reason::ExplainOptions;
use whydoku_reason::idle::{IdleSetting, first_set, for_logic, idle};
use whydoku_trace::trace::Solver;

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
#[non_exhaustive]
pub enum DrawError {
    /// A solution or a search was asked for, of a puzzle that may have other rules.
    #[error("the puzzle is only partly read, so its solution is unknown")]
    PartlyRead,
    /// The explanation is shorter.
    #[error("there is no step {step}: the explanation has {}", counted(*.steps, "step"))]
    NoSuchStep {
        /// The step asked for.
        step: u64,
        /// How many there are.
        steps: u64,
    },
    /// The step is shorter.
    #[error("there is no frame {frame}: step {step} has {}", counted(*.frames as u64, "frame"))]
    NoSuchFrame {
        /// The step asked for.
        step: u64,
        /// The frame asked for.
        frame: usize,
        /// How many the step has.
        frames: usize,
    },
    /// A frame was asked for, and no step.
    #[error("a frame is part of a step, so give a step too, from 1")]
    FrameWithoutStep,
    /// Both a step and the solution were asked for.
    #[error("a picture shows a step or the solution, not both")]
    StepAndSolution,
    /// The solution was asked for, and there is none.
    #[error("there is no solution to draw")]
    NoSolution,
    /// The solution was not found within [`DEFAULT_SOLVE_BUDGET`](crate::DEFAULT_SOLVE_BUDGET).
    #[error("gave up looking for a solution")]
    GaveUp,
    /// A teaching solver's step was asked for, on a variant.
    #[error("the puzzle is a variant, and `{0}` takes only classic puzzles")]
    ClassicOnly(Solver),
    /// One cell's steps were asked of a teaching solver.
    #[error("only the logic solver can keep to the steps that one cell needs")]
    WhyNeedsLogic,
}

fn counted(count: u64, noun: &str) -> String {
    match count {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

impl DrawOptions {
    /// Fails if a setting would do nothing.
    pub fn check(&self) -> Result<(), IdleSetting> {
        let marks = (self.solution && self.marks.is_some()).then_some("marks");
        idle(marks, "does nothing on a solution, which has no pencil marks")?;
        if self.step == 0 {
            let has_solver = self.explain.solver != Solver::Logic;
            let has_limit = self.explain.max_steps != ExplainOptions::default().max_steps;
            let chooser = first_set(&[
                ("why", self.why.is_some()),
                ("solver", has_solver),
                ("maxSteps", has_limit),
            ]);
            return idle(chooser.or(for_logic(&self.explain)), "needs a step to draw, from 1");
        }
        self.why.map_or(Ok(()), |_| self.explain.check_for_why())?;
        self.explain.check()
    }
}
