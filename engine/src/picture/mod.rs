//! A picture of a position, or of a moment of its explanation.

mod moment;
mod options;

pub use options::{DrawError, DrawOptions};
use whydoku_draw::{Scene, Theme, svg};
use whydoku_words::text;

use whydoku_board::catalogue::Language;
use whydoku_board::layout::Layout;
use whydoku_board::position::Position;
use whydoku_board::rules::Model;
use whydoku_kernel::{DEFAULT_SOLVE_BUDGET, Verdict, solve_within};
use whydoku_trace::prose::Voice;

/// A position, its solution, or a step or frame of its explanation, as an SVG document that looks
/// as the page does and needs no font.
///
/// ```
/// use whydoku_engine::{DrawOptions, draw, read_one};
///
/// let mut options = DrawOptions::default();
/// options.step = 1;
/// let svg = draw(&read_one("123.3.1221.34.21")?.position(), &options)?;
/// assert!(svg.contains("So r2c2 is 4."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn draw(position: &Position, options: &DrawOptions) -> Result<String, DrawError> {
    let voice = options.explain.voice;
    let language = voice.language;
    let title = options.title.clone().unwrap_or_else(|| plain_title(position.model(), language));
    let (scene, title, told) = match options.step {
        0 if options.frame > 0 => return Err(DrawError::FrameWithoutStep),
        0 if options.solution && position.model().is_partly_read() => {
            return Err(DrawError::PartlyRead);
        }
        0 if options.solution => {
            let (solved, verdict) = solved(position)?;
            let title =
                text!(language, draw_solution, title, is_unique = verdict == Verdict::Unique);
            (Scene::of(&solved, &[], false), title, String::new())
        }
        0 => {
            let is_played = position.placed().chain(position.eliminated()).next().is_some();
            (Scene::of(position, &[], options.marks.unwrap_or(is_played)), title, String::new())
        }
        _ if options.solution => return Err(DrawError::StepAndSolution),
        number => {
            let (step, scene) = moment::at_step(position, options)?;
            let name = step.technique.label();
            let title =
                text!(language, draw_step, title, step = number, frame = options.frame, name);
            let frame = options.frame.checked_sub(1).map(|at| &step.frames[at]);
            (scene, title, frame.map_or(&step.text, |frame| &frame.text).clone())
        }
    };
    let layout = Layout::of(position.model(), language);
    Ok(svg(&layout, &scene, (options.theme, voice), [&title, &told]))
}

/// The page's way in, for what no position holds, such as a player's own notes.
#[doc(hidden)]
pub fn draw_scene(model: &Model, scene: &Scene, theme: Theme, voice: Voice) -> String {
    let layout = Layout::of(model, voice.language);
    svg(&layout, scene, (theme, voice), [&plain_title(model, voice.language), ""])
}

fn plain_title(model: &Model, language: Language) -> String {
    text!(language, draw_title, size = model.geometry().size())
}

fn solved(position: &Position) -> Result<(Position, Verdict), DrawError> {
    let found = solve_within(position, DEFAULT_SOLVE_BUDGET).or(Err(DrawError::GaveUp))?;
    let mut solved = position.clone();
    let solution = found.solution.ok_or(DrawError::NoSolution)?;
    let missing = solution.digits().filter(|it| position.value(it.cell).is_none());
    missing.for_each(|digit| solved.place(digit));
    Ok((solved, found.verdict))
}
