use clap::Args;
use whydoku_engine::{DiagnoseOptions, Format, Verdict, diagnose};

use super::Ran;
use super::solve::give_up;
use crate::help;
use crate::input::{Answer, Input, Style};
use crate::language::{fixed, words};
use crate::text::Screen;
use crate::variant;

const EXAMPLES: &str = "
  whydoku diagnose 1.1..4.22.4..3.1
  whydoku diagnose --json copied.txt";

#[derive(Args)]
#[command(about = fixed!(help_diagnose))]
#[command(after_help = help::footer(fixed!(help_diagnose_notes), EXAMPLES))]
pub struct Diagnose {
    #[arg(long, help = fixed!(help_diagnose_json))]
    json: bool,
    #[arg(long, value_name = "N", default_value_t = DiagnoseOptions::default().budget)]
    #[arg(help = fixed!(help_diagnose_budget))]
    budget: u64,
    #[command(flatten)]
    input: Input,
}

impl Diagnose {
    pub fn run(&self) -> Ran {
        let screen = Screen::new();
        self.input.each(Style::json_or_text(self.json), |answer| self.diagnose(answer, &screen))
    }

    fn diagnose(&self, mut answer: Answer, screen: &Screen) {
        if answer.is_unknown("-\tunknown", &[]) {
            return;
        }
        let mut options = DiagnoseOptions::default();
        options.budget = self.budget;
        let diagnosis = match diagnose(&answer.puzzle.position(), &options) {
            Ok(diagnosis) => diagnosis,
            Err(cause) => return give_up(answer, &cause),
        };
        if answer.is_played() {
            answer.output.note(answer.about(words!(note_only_givens)));
        }
        // As with `--max-steps`, stopping at a limit that the user chose is an answer.
        if !diagnosis.complete && self.budget == DiagnoseOptions::default().budget {
            let message = answer.about(words!(note_budget_ended));
            // That nothing is wrong is the whole answer, though more may be spare.
            match diagnosis.verdict {
                Verdict::Unique => answer.output.note(message),
                _ => answer.output.fail(message),
            }
        }
        if self.json {
            return answer.output.json_line(&diagnosis);
        }
        answer.output.line(variant::board(Format::Grid, answer.puzzle));
        for line in diagnosis.to_text(answer.voice()).lines() {
            answer.output.text(&screen.fit(line));
        }
    }
}
