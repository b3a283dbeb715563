use clap::Args;
use serde_json::json;
use whydoku_engine::count_within;
use whydoku_kernel::default_count_budget;

use super::Ran;
use super::solve::give_up;
use crate::help;
use crate::input::{Input, Style};
use crate::language::{fixed, words};
use crate::options;

const DEFAULT_LIMIT: u64 = 1_000_000;
const EXAMPLES: &str = "
  whydoku count ................
  whydoku count --limit 2 puzzles.txt";

#[derive(Args)]
#[command(about = fixed!(help_count))]
#[command(after_help = help::footer("", EXAMPLES))]
pub struct Count {
    #[arg(long, value_name = "N", value_parser = options::positive)]
    #[arg(help = fixed!(help_count_limit))]
    limit: Option<u64>,
    #[arg(long, value_name = "N", help = fixed!(help_count_budget))]
    budget: Option<u64>,
    #[arg(long, help = fixed!(help_count_json))]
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
                Err(cause) => return give_up(answer, &cause),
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
                answer.output.note(answer.about(words!(count_at_limit)));
            }
        })
    }
}
