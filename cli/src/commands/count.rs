use clap::Args;
use serde_json::json;
use whydoku_engine::count_within;
use whydoku_kernel::default_count_budget;

use super::Ran;
use super::solve::give_up;
use crate::input::{Input, Style};

const DEFAULT_LIMIT: u64 = 1_000_000;
const EXAMPLES: &str = "\
Examples:
  whydoku count ................
  whydoku count --limit 2 puzzles.txt";

/// Count each puzzle's solutions
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Count {
    /// Stop counting at this many [default: 1000000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
    /// The work allowed for a puzzle; ten million is about a second [default: 200000000, and 100 for each solution up to the limit]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// One JSON object a puzzle: its `puzzle`, its `count`, and `complete` unless that is the limit
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Count {
    pub fn run(&self) -> Ran {
        self.input.each(Style::json_or_fields(self.json), |mut answer| {
            if answer.is_unknown("unknown", &["count"]) {
                return;
            }
            let limit = self.limit.unwrap_or(DEFAULT_LIMIT);
            let budget = self.budget.unwrap_or(default_count_budget(limit));
            let count = match answer.with_start(|start| count_within(start, limit, budget)) {
                Ok(count) => count,
                Err(cause) => return give_up(answer, &cause, self.json),
            };
            if self.json {
                let (puzzle, complete) = (answer.puzzle.givens(), count < limit);
                answer
                    .output
                    .json_line(&json!({ "puzzle": puzzle, "count": count, "complete": complete }));
            } else {
                answer.output.line(count);
            }
            if self.limit.is_none() && count == DEFAULT_LIMIT {
                answer
                    .output
                    .note(answer.about("there may be more solutions; --limit counts further"));
            }
        })
    }
}
