use clap::Args;
use whydoku_engine::{
    ExplainOptions, Explainer, GridError, Notation, Path, Solver, Stop, Trace, Voice,
};

use super::Ran;
use crate::help;
use crate::input::{Answer, Input, Style};
use crate::language::{fixed, language, words};
use crate::options::{self, Switches};
use crate::text::Screen;
use crate::trace::{Form, TraceWriter};
use crate::variant;

const EXAMPLES: &str = "
  whydoku generate --level hard | whydoku explain
  whydoku explain --path short puzzle.sdk
  whydoku explain --why r4c5 --lang pt-BR puzzle.sdk
  whydoku explain --solver brute-force --max-steps 50 puzzle.sdk
  whydoku explain --no-uniqueness --without x-wing,swordfish puzzle.sdk
  whydoku explain --notation eureka puzzle.sdk
  whydoku explain --json --compact puzzles.txt | whydoku verify";

#[derive(Args)]
#[command(about = fixed!(help_explain))]
#[command(after_help = help::footer("", EXAMPLES))]
pub struct Explain {
    #[arg(long, value_name = "S", default_value = "logic", ignore_case = true)]
    #[arg(value_parser = options::choice::<Solver>(Solver::IDS))]
    #[arg(help = fixed!(help_explain_solver))]
    solver: Solver,
    #[arg(long, value_name = "P", default_value = "simplest", ignore_case = true, value_parser = options::choice::<Path>(Path::IDS))]
    #[arg(help = fixed!(help_explain_path))]
    path: Path,
    #[arg(long, value_name = fixed!(value_cell), value_parser = options::cell_name)]
    #[arg(help = fixed!(help_explain_why))]
    why: Option<String>,
    #[arg(long, value_name = "N", help = fixed!(help_explain_max_steps))]
    max_steps: Option<u64>,
    #[arg(long, help = fixed!(help_explain_json))]
    json: bool,
    #[arg(long, requires = "json", help = fixed!(help_explain_compact))]
    compact: bool,
    #[arg(long, value_name = "N", default_value = "words", ignore_case = true)]
    #[arg(value_parser = options::choice::<Notation>(Notation::IDS))]
    #[arg(help = fixed!(help_explain_notation))]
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
        checked.map_err(options::idle_flag)?;
        let screen = Screen::new();
        let form = match self.notation {
            _ if self.compact => Form::Compact,
            _ if self.json => Form::Json,
            Notation::Eureka => Form::Eureka,
            _ => Form::Words(&screen),
        };
        self.input.each(Style::json_or_text(self.json), |mut answer| {
            let needs_classic = self.solver != Solver::Logic && !answer.puzzle.is_partly_read();
            if needs_classic && variant::refuse(&mut answer, self.solver) {
                return;
            }
            match self.write(&mut answer, form) {
                Ok((trace, steps)) => self.report_budget(answer, &trace, steps),
                Err(error) => {
                    answer.output.unreadable(answer.about(error.message(language())), self.json);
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
            answer.output.fail(answer.about(match self.solver {
                Solver::Logic if trace.rules.is_some() => words!(gave_up_on_variant, steps),
                Solver::Logic => words!(gave_up_on_logic, steps),
                _ => words!(gave_up_on_search, steps),
            }));
        }
    }
}
