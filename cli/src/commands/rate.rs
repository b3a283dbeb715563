use std::fmt::Display;

use clap::Args;
use serde_json::json;
use whydoku_engine::{ExplainOptions, Explainer, Outcome, Path, Position, RateError, Rated};

use super::Ran;
use crate::help;
use crate::input::{Answer, Input, Style};
use crate::language::{fixed, language};

const EXAMPLES: &str = "
  whydoku generate --count 10 | whydoku rate
  whydoku generate --variant killer | whydoku rate --json
  whydoku rate puzzles.txt | sort -k2 -n";

#[derive(Args)]
#[command(about = fixed!(help_rate))]
#[command(after_help = help::footer(fixed!(help_rate_notes), EXAMPLES))]
pub struct Rate {
    #[arg(long, help = fixed!(help_rate_json))]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Rate {
    pub fn run(&self) -> Ran {
        self.input.each(Style::json_or_fields(self.json), |answer| self.rate(answer))
    }

    fn rate(&self, mut answer: Answer) {
        let (givens, alphabet) = (answer.puzzle.givens(), answer.puzzle.alphabet());
        let puzzle = givens.to_line(alphabet);
        let fields = ["rating", "level", "technique", "effort", "minutes"];
        if answer.is_unknown(format_args!("{puzzle}\t-\tunknown\t-"), &fields) {
            return;
        }
        let position = answer.puzzle.position();
        let (verdict, rated) = match whydoku_engine::rate(&position) {
            Ok(rated) => ("unique", Some(rated)),
            Err(RateError::NoSolution) => ("none", None),
            Err(RateError::SeveralSolutions) => ("multiple", None),
            Err(error) => return answer.give_up(error.message(language())),
        };
        if self.json {
            return answer.output.json_line(&json!({
                "puzzle": givens,
                "verdict": verdict,
                "rating": rated.and_then(|rated| rated.rating),
                "level": rated.map(|rated| rated.level),
                "technique": rated.map(|rated| rated.technique),
                "effort": rated.and_then(|rated| rated.effort.or_else(|| effort(&position))),
                "minutes": whydoku_engine::minutes(&position),
            }));
        }
        match rated {
            Some(Rated { rating, level, technique, .. }) => {
                let rating = rating.as_ref().map_or(&"-" as &dyn Display, |rating| rating);
                answer.output.line(format_args!("{puzzle}\t{rating}\t{level}\t{technique}"));
            }
            None => answer.output.line(format_args!("{puzzle}\t-\t{verdict}\t-")),
        }
    }
}

/// The effort of a classic's short path, if that reaches the end.
fn effort(position: &Position) -> Option<usize> {
    let mut options = ExplainOptions::default();
    options.path = Path::Short;
    let mut explainer = Explainer::new(position, &options);
    explainer.by_ref().for_each(drop);
    let is_solved = explainer.ending().result == Outcome::Solved;
    explainer.outline().filter(|_| is_solved).map(|outline| outline.effort)
}
