use clap::Args;
use whydoku_engine::{DiagnoseOptions, Format, diagnose};

use super::Ran;
use super::solve::give_up;
use crate::input::{Answer, Input, Style};
use crate::text::Screen;
use crate::variant;

const EXAMPLES: &str = "\
It names clashing givens, givens and clues that cannot all be right, or cells that are not fixed, and lists \
each small change that leaves one solution, likeliest first. It changes nothing itself.

Examples:
  whydoku diagnose 1.1..4.22.4..3.1
  whydoku diagnose --json copied.txt";

/// Find the typo in a puzzle that has no solution, or several
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Diagnose {
    /// Print one JSON diagnosis a line
    #[arg(long)]
    json: bool,
    /// The work allowed for a puzzle, in search nodes
    #[arg(long, value_name = "N", default_value_t = DiagnoseOptions::default().budget)]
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
            Err(cause) => return give_up(answer, &cause, self.json),
        };
        if answer.is_played() {
            answer.output.note(
                answer.about("only the givens are diagnosed, not placed digits or candidates"),
            );
        }
        // As with `--max-steps`, stopping at a limit that the user chose is an answer.
        if !diagnosis.complete && self.budget == DiagnoseOptions::default().budget {
            answer.output.fail(answer.about("the budget ended; a larger `--budget` may find more"));
        }
        if self.json {
            answer.output.json(&diagnosis);
            return answer.output.text("\n");
        }
        answer.output.line(variant::board(Format::Grid, answer.puzzle));
        for line in diagnosis.to_text(answer.voice()).lines() {
            answer.output.text(&screen.fit(line));
        }
    }
}
