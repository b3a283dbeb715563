use clap::Args;
use whydoku_engine::{HintOptions, Outcome, Path, Step, Stop, Technique, Trace};

use super::Ran;
use crate::help;
use crate::input::{Answer, Input, Style};
use crate::language::{fixed, words};
use crate::options::{self, Switches};
use crate::text::{self, Screen};

const EXAMPLES: &str = "
  whydoku hints --limit 1 position.txt
  whydoku hints --best --limit 1 position.txt
  whydoku hints --technique x-wing position.txt
  whydoku hints --json library.txt | whydoku verify";

#[derive(Args)]
#[command(about = fixed!(help_hints))]
#[command(after_help = help::footer(fixed!(help_hints_notes), EXAMPLES))]
pub struct Hints {
    #[arg(long, value_name = "ID", ignore_case = true, hide_possible_values = true, value_parser = options::technique())]
    #[arg(help = fixed!(help_hints_technique))]
    technique: Option<Technique>,
    #[arg(long, value_name = "N", value_parser = options::positive, help = fixed!(help_hints_limit))]
    limit: Option<u64>,
    #[arg(long, help = fixed!(help_hints_best))]
    best: bool,
    #[arg(long, value_name = "P", default_value = "simplest", ignore_case = true, value_parser = options::choice::<Path>(Path::IDS))]
    #[arg(help = fixed!(help_hints_path))]
    path: Path,
    #[arg(long, help = fixed!(help_hints_json))]
    json: bool,
    #[command(flatten)]
    switches: Switches,
    #[command(flatten)]
    input: Input,
}

impl Hints {
    pub fn run(&self) -> Ran {
        let mut options = HintOptions::default();
        (options.technique, options.most_per_technique) =
            (self.technique, self.limit.map(|limit| limit.try_into().unwrap_or(usize::MAX)));
        (options.best, options.path, options.logic) = (self.best, self.path, self.switches.logic());
        options.check().map_err(options::idle_flag)?;
        let screen = Screen::new();
        self.input.each(Style::json_or_text(self.json), |answer| {
            let mut options = options.clone();
            options.voice = answer.voice();
            let position = answer.puzzle.position();
            let trace = whydoku_engine::hints(&position, &options);
            if self.json {
                answer.output.json_line(&trace.with_layout(&position, options.voice.language));
            } else {
                list(answer, &trace, &screen);
            }
        })
    }
}

fn list(answer: Answer, trace: &Trace, screen: &Screen) {
    answer.output.line(text::board(answer.puzzle, true));
    for (number, step) in (1..).zip(&trace.steps) {
        answer.output.text(&screen.step(number, step));
        if let Some(gain) = gain(step) {
            answer.output.text(&screen.fit(&format!("      {gain}")));
        }
    }
    let (steps, is_unread) = (trace.steps.len(), trace.stop == Some(Stop::Unread));
    answer.output.text(if steps > 0 || trace.result == Outcome::None { "\n" } else { "" });
    answer.output.line(match steps {
        _ if trace.result == Outcome::None => words!(hints_no_solution),
        0 if is_unread => words!(hints_none_known),
        _ if is_unread => words!(hints_as_read, steps),
        0 => words!(hints_none),
        _ => words!(hints_available, steps),
    });
}

/// What a step unlocks, if that was asked for.
fn gain(step: &Step) -> Option<String> {
    let cells = step.unlocks?;
    Some(if step.cracks { words!(hints_cracks) } else { words!(hints_unlocks, cells) })
}
