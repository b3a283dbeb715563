use clap::Args;
use whydoku_engine::{
    ExplainOptions, Explainer, GridError, Notation, Path, Solver, Stop, Trace, Voice,
};

use super::Ran;
use crate::input::{Answer, Input, Style};
use crate::options::{self, Switches};
use crate::text::Screen;
use crate::trace::{Form, TraceWriter};
use crate::variant;

const EXAMPLES: &str = "\
Examples:
  whydoku generate --level hard | whydoku explain
  whydoku explain --path short puzzle.sdk
  whydoku explain --why r4c5 --lang pt-BR puzzle.sdk
  whydoku explain --solver brute-force --max-steps 50 puzzle.sdk
  whydoku explain --no-uniqueness --without x-wing,swordfish puzzle.sdk
  whydoku explain --notation eureka puzzle.sdk
  whydoku explain --json --compact puzzles.txt | whydoku verify";

/// Solve puzzles step by step, with the reason for every step
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Explain {
    /// The solver
    #[arg(long, value_name = "S", default_value = "logic", ignore_case = true)]
    #[arg(value_parser = options::solver())]
    solver: Solver,
    /// The simplest step at each point, or the whole planned for the least effort
    #[arg(long, value_name = "P", default_value = "simplest", ignore_case = true, value_parser = options::path())]
    path: Path,
    /// Give only the steps that this cell needs, such as r4c5
    #[arg(long, value_name = "CELL", value_parser = options::cell_name)]
    why: Option<String>,
    /// Stop after this many steps [default: 100000]
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// Print one JSON trace a line
    #[arg(long)]
    json: bool,
    /// Leave the spans and drawings out of the JSON
    #[arg(long, requires = "json")]
    compact: bool,
    /// With eureka, print one line a step as forums write it, or add that line to the JSON
    #[arg(long, value_name = "N", default_value = "words", ignore_case = true)]
    #[arg(value_parser = options::choice::<Notation>(["words", "eureka"]))]
    notation: Notation,
    #[command(flatten)]
    switches: Switches,
    #[command(flatten)]
    input: Input,
}

impl Explain {
    pub fn run(&self) -> Ran {
        let asked = self.options(Voice::default());
        let checked = if self.why.is_some() { asked.check_for_why() } else { asked.check() };
        checked.map_err(|idle| options::idle_flag(idle, self.input.language()))?;
        let screen = Screen::new();
        let form = match self.notation {
            _ if self.compact => Form::Compact,
            _ if self.json => Form::Json,
            Notation::Eureka => Form::Eureka,
            _ => Form::Words(&screen),
        };
        self.input.each(Style::json_or_text(self.json), |mut answer| {
            let needs_classic = self.solver != Solver::Logic && !answer.puzzle.is_partly_read();
            if needs_classic && variant::refuse(&mut answer, self.solver, self.json) {
                return;
            }
            match self.write(&mut answer, form) {
                Ok((trace, steps)) => self.report_budget(answer, &trace, steps),
                Err(error) => {
                    answer.output.unreadable(answer.about(error), self.json);
                    answer.output.blame_the_call();
                }
            }
        })
    }

    fn options(&self, voice: Voice) -> ExplainOptions {
        let mut options = ExplainOptions::default();
        (options.solver, options.path) = (self.solver, self.path);
        options.voice = voice;
        options.voice.notation = self.notation;
        options.logic = self.switches.logic();
        options.max_steps = self.max_steps.unwrap_or(options.max_steps);
        options
    }

    /// Writes the steps as they are found. Returns the trace without them, and their number.
    fn write(&self, answer: &mut Answer, form: Form) -> Result<(Trace, u64), GridError> {
        let (position, options) = (answer.puzzle.position(), self.options(answer.voice()));
        if let Some(name) = &self.why {
            let cell = position.geometry().cell_named(name)?;
            let mut trace = whydoku_engine::why(&position, cell, &options);
            let steps = std::mem::take(&mut trace.steps);
            let mut writer = TraceWriter::open(answer, &trace, form);
            steps.into_iter().for_each(|step| writer.step(step));
            let steps = writer.close(&trace);
            return Ok((trace, steps));
        }
        let mut explainer = Explainer::new(&position, &options);
        let mut writer = TraceWriter::open(answer, &explainer.heading(), form);
        explainer.by_ref().for_each(|step| writer.step(step));
        let trace = explainer.heading();
        let steps = writer.close(&trace);
        Ok((trace, steps))
    }

    /// Stopping where the caller asked is an answer; running out of any other budget is not.
    fn report_budget(&self, answer: Answer, trace: &Trace, steps: u64) {
        if trace.stop == Some(Stop::Budget) && self.max_steps != Some(steps) {
            let advice = match self.solver {
                Solver::Logic if trace.rules.is_some() => "`solve` answers without steps",
                Solver::Logic => "--solver stack goes on by guessing",
                _ => "--max-steps allows more",
            };
            answer.output.fail(answer.about(format_args!("gave up after {steps} steps; {advice}")));
        }
    }
}
