use std::cell::Cell;
use std::io::{self, IsTerminal};
use std::path::{Path as FilePath, PathBuf};
use std::sync::Mutex;

use clap::{Args, ValueEnum, ValueHint};
use resvg::{tiny_skia, usvg};
use whydoku_engine::{
    DEFAULT_SOLVE_BUDGET, DrawError, DrawOptions, Path, Solver, Theme, Verdict, Voice, solve_within,
};

use super::Ran;
use crate::help;
use crate::input::{Answer, Input, Style};
use crate::language::{cause_of, fixed, language, words};
use crate::options::{self, Switches};
use crate::output::{self, Status};

const EXAMPLES: &str = "
  whydoku generate --level hard | whydoku draw > puzzle.svg
  whydoku draw --step 25 --frame 3 --format png puzzle.sdk > step.png
  whydoku draw --solution --theme paper --out answers puzzles.txt";

/// A PNG has this many pixels for each of the SVG's, to stay sharp on a dense screen or on paper.
const PNG_SCALE: f32 = 2.0;

#[derive(Args)]
#[command(about = fixed!(help_draw))]
#[command(after_help = help::footer(fixed!(help_draw_notes), EXAMPLES))]
pub struct Draw {
    #[arg(long, value_name = "N", help = fixed!(help_draw_step))]
    step: Option<u64>,
    #[arg(long, value_name = "N", requires = "step", help = fixed!(help_draw_frame))]
    frame: Option<usize>,
    #[arg(long, conflicts_with_all = ["step", "frame", "marks", "no_marks"])]
    #[arg(help = fixed!(help_draw_solution))]
    solution: bool,
    #[arg(long, value_name = "F", default_value = "svg", ignore_case = true)]
    #[arg(help = fixed!(help_draw_format))]
    format: Format,
    #[arg(long, value_name = fixed!(value_dir), value_hint = ValueHint::DirPath)]
    #[arg(help = fixed!(help_draw_out))]
    out: Option<PathBuf>,
    #[arg(long, value_name = "T", default_value = "light", ignore_case = true)]
    #[arg(value_parser = options::choice::<Theme>(Theme::IDS))]
    #[arg(help = fixed!(help_draw_theme))]
    theme: Theme,
    #[arg(long, help = fixed!(help_draw_marks))]
    marks: bool,
    #[arg(long, conflicts_with = "marks", help = fixed!(help_draw_no_marks))]
    no_marks: bool,
    #[arg(long, value_name = "S", default_value = "logic", ignore_case = true, value_parser = options::choice::<Solver>(Solver::IDS))]
    #[arg(help = fixed!(help_draw_solver))]
    solver: Solver,
    #[arg(long, value_name = "P", default_value = "simplest", ignore_case = true, value_parser = options::choice::<Path>(Path::IDS))]
    #[arg(help = fixed!(help_draw_path))]
    path: Path,
    #[arg(long, value_name = fixed!(value_cell), value_parser = options::cell_name, requires = "step")]
    #[arg(help = fixed!(help_draw_why))]
    why: Option<String>,
    #[command(flatten)]
    switches: Switches,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Png,
}

impl Draw {
    pub fn run(&self) -> Ran {
        let mut asked = self.options(Voice::default());
        // Which cell it is depends on the board.
        asked.why = self.why.as_ref().map(|_| whydoku_engine::Cell::new(0));
        asked.check().map_err(options::idle_flag)?;
        self.input.origins()?;
        match &self.out {
            Some(folder) => self.write_files(folder),
            None => self.print_one(),
        }
    }

    /// Nothing is printed until the input has ended, so that a list leaves no picture behind.
    fn print_one(&self) -> Ran {
        if self.format == Format::Png && io::stdout().is_terminal() {
            return Err(words!(png_on_terminal));
        }
        let picture = Mutex::new(None);
        let status = self.input.each_batch(Style::Picture, |batch, output| {
            if !batch.records.is_empty() && (batch.first > 1 || batch.records.len() > 1) {
                output::complain(fixed!(several_pictures));
                std::process::exit(Status::WrongCall as i32);
            }
            for (_, record) in &batch.records {
                batch.answer(record, output, |mut answer| {
                    *picture.lock().expect("no worker panics") = self.picture(&mut answer);
                });
            }
        })?;
        if let Some(picture) = picture.into_inner().expect("no worker panics") {
            output::print(&picture);
        }
        Ok(status)
    }

    fn write_files(&self, folder: &FilePath) -> Ran {
        let name = |path: &FilePath| path.display().to_string();
        let cannot = |path: &FilePath, error| {
            words!(output_unwritable, name = name(path), cause = cause_of(&error))
        };
        if folder.is_file() {
            return Err(words!(output_file, name = name(folder)));
        }
        std::fs::create_dir_all(folder).map_err(|error| cannot(folder, error))?;
        let extension = if self.format == Format::Png { "png" } else { "svg" };
        let file = |number: usize| folder.join(format!("{number:04}.{extension}"));
        output::outlive_the_reader();
        self.input.each_batch(Style::Picture, |batch, output| {
            let mut records = batch.records.iter();
            for file in batch.numbers().map(file) {
                let is_written = Cell::new(false);
                if let Some((_, record)) = records.next() {
                    batch.answer(record, output, |mut answer| {
                        let Some(picture) = self.picture(&mut answer) else { return };
                        match std::fs::write(&file, picture) {
                            Ok(()) => is_written.set(true),
                            Err(error) => answer.output.fail(cannot(&file, error)),
                        }
                    });
                }
                if is_written.get() {
                    output.line(file.display());
                } else if file.is_file()
                    && let Err(error) = std::fs::remove_file(&file)
                {
                    // An earlier run's picture would pass for this record's.
                    output.fail(words!(
                        output_unremovable,
                        name = name(&file),
                        cause = cause_of(&error)
                    ));
                }
            }
        })
    }

    /// Fails the record if there is no picture.
    fn picture(&self, answer: &mut Answer) -> Option<Vec<u8>> {
        let is_reasoned = self.solution || self.step.is_some_and(|step| step > 0);
        let position = if is_reasoned { answer.puzzle } else { answer.as_shown() }.position();
        let mut options = self.options(answer.voice());
        options.title = answer.puzzle.title().map(str::to_owned);
        let cell = self.why.as_ref().map(|name| position.geometry().cell_named(name)).transpose();
        let drawn = cell.map_err(|error| (error.message(language()), true)).and_then(|cell| {
            options.why = cell;
            whydoku_engine::draw(&position, &options).map_err(|error| {
                let is_absent =
                    matches!(error, DrawError::NoSuchStep { .. } | DrawError::NoSuchFrame { .. });
                // In a list, other puzzles may well have that step.
                let is_wrong_call =
                    is_absent && self.out.is_none() || error == DrawError::FrameWithoutStep;
                (error.message(language()), is_wrong_call)
            })
        });
        let svg = drawn
            .map_err(|(message, is_wrong_call)| {
                answer.output.fail(answer.about(message));
                if is_wrong_call {
                    answer.output.blame_the_call();
                }
            })
            .ok()?;
        let has_several = || {
            let solved = solve_within(&position, DEFAULT_SOLVE_BUDGET);
            solved.is_ok_and(|solved| solved.verdict == Verdict::Multiple)
        };
        if self.solution && has_several() {
            answer.output.note(answer.about(words!(first_of_several)));
        }
        if self.format == Format::Png && svg.contains("<text") {
            answer.output.note(answer.about(words!(png_lacks_symbols)));
        }
        Some(if self.format == Format::Png { png(&svg) } else { svg.into_bytes() })
    }

    fn options(&self, voice: Voice) -> DrawOptions {
        let mut options = DrawOptions::default();
        (options.step, options.frame) = (self.step.unwrap_or(0), self.frame.unwrap_or(0));
        (options.solution, options.theme) = (self.solution, self.theme);
        options.marks = (self.marks || self.no_marks).then_some(self.marks);
        let explain = &mut options.explain;
        (explain.solver, explain.path) = (self.solver, self.path);
        (explain.voice, explain.logic) = (voice, self.switches.logic());
        explain.max_steps = explain.max_steps.max(options.step);
        options
    }
}

fn png(svg: &str) -> Vec<u8> {
    let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default())
        .expect("the engine writes SVG");
    let side = (tree.size().width() * PNG_SCALE).round() as u32;
    let mut pixels = tiny_skia::Pixmap::new(side, side).expect("a board has a size");
    let scale = tiny_skia::Transform::from_scale(PNG_SCALE, PNG_SCALE);
    resvg::render(&tree, scale, &mut pixels.as_mut());
    pixels.encode_png().expect("memory takes any picture")
}
