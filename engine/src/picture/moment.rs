//! The scene of one step of a solver.

use super::options::{DrawError, DrawOptions};
use whydoku_board::position::Position;
use whydoku_draw::Scene;
use whydoku_reason::Explainer;
use whydoku_reason::why;
use whydoku_reason::{Replay, Search};
use whydoku_trace::step::Step;
use whydoku_trace::trace::Solver;

/// The step that `options` ask for, with the board on which it is told.
pub(super) fn at_step(start: &Position, options: &DrawOptions) -> Result<(Step, Scene), DrawError> {
    let solver = options.explain.solver;
    if !solver.takes(start.model()) {
        let is_unread = start.model().is_partly_read();
        return Err(if is_unread { DrawError::PartlyRead } else { DrawError::ClassicOnly(solver) });
    }
    let (step, board) = match (Search::new(start, solver), options.why) {
        (Some(_), Some(_)) => return Err(DrawError::WhyNeedsLogic),
        (Some(search), None) => of_search(&search, options)?,
        (None, Some(cell)) => of_logic(start, why(start, cell, &options.explain).steps, options)?,
        (None, None) => of_logic(start, Explainer::new(start, &options.explain), options)?,
    };
    let (frame, frames) = (options.frame, step.frames.len());
    if frame > frames {
        return Err(DrawError::NoSuchFrame { step: options.step, frame, frames });
    }
    let scene = board.telling(&step, frame);
    Ok((step, scene))
}

/// A step is drawn on the position before it, but a digit that it places is written in, unless a
/// chain or an argument still needs that cell's pencil marks.
fn as_told(mut before: Position, step: &Step) -> Position {
    if step.frames.is_empty() && step.drawing.links.is_empty() {
        step.place.iter().for_each(|&placed| before.place(placed));
    }
    before
}

fn of_logic(
    start: &Position,
    steps: impl IntoIterator<Item = Step>,
    options: &DrawOptions,
) -> Result<(Step, Scene), DrawError> {
    let (mut position, mut taken) = (start.clone(), 0);
    for step in steps {
        taken += 1;
        if taken == options.step {
            let scene = Scene::of(&as_told(position, &step), &[], options.marks != Some(false));
            return Ok((step, scene));
        }
        step.place.iter().for_each(|&placed| position.place(placed));
        step.eliminate.iter().for_each(|&gone| position.eliminate(gone));
    }
    Err(DrawError::NoSuchStep { step: options.step, steps: taken })
}

fn of_search(search: &Search, options: &DrawOptions) -> Result<(Step, Scene), DrawError> {
    let (mut replay, most) = (Replay::new(search), options.explain.max_steps.min(search.budget()));
    replay.seek((options.step - 1).min(most), u64::MAX);
    let next = replay.steps(options.explain.voice).next().filter(|_| options.step <= most);
    let steps = replay.now().counts().steps;
    let step = next.ok_or(DrawError::NoSuchStep { step: options.step, steps })?;
    let position = as_told(replay.now().position().clone(), &step);
    if !step.place.is_empty() {
        replay.seek(options.step, u64::MAX);
    }
    // Brute force keeps no pencil marks.
    let has_marks = options.marks.unwrap_or(options.explain.solver != Solver::BruteForce);
    Ok((step, Scene::of(&position, &replay.now().open_guesses(), has_marks)))
}
