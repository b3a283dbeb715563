use clap::Args;
use serde::Serialize;
use whydoku_engine::{
    Candidates as Found, DEFAULT_SOLVE_BUDGET, Format, Grid, Position, Puzzle, candidates,
};

use super::Ran;
use super::solve::give_up;
use crate::help;
use crate::input::{Answer, Input, Style};
use crate::language::{fixed, words};
use crate::text::Screen;
use crate::variant;

const EXAMPLES: &str = "
  whydoku candidates 1.3..4..2.......
  whydoku candidates --json draft.json";

#[derive(Args)]
#[command(about = fixed!(help_candidates))]
#[command(after_help = help::footer(fixed!(help_candidates_notes), EXAMPLES))]
pub struct Candidates {
    #[arg(long, help = fixed!(help_candidates_json))]
    json: bool,
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SOLVE_BUDGET)]
    #[arg(help = fixed!(help_candidates_budget))]
    budget: u64,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Record<'a> {
    puzzle: &'a Grid,
    #[serde(flatten)]
    found: Found,
}

impl Candidates {
    pub fn run(&self) -> Ran {
        let screen = Screen::new();
        self.input.each(Style::json_or_text(self.json), |answer| self.answer(answer, &screen))
    }

    fn answer(&self, mut answer: Answer, screen: &Screen) {
        if answer.is_unknown("unknown", &["candidates", "complete"]) {
            return;
        }
        let position = answer.puzzle.position();
        let found = match candidates(&position, self.budget) {
            Ok(found) => found,
            Err(cause) => return give_up(answer, &cause),
        };
        // As with `--max-steps`, stopping at a limit that the user chose is an answer.
        if !found.complete && self.budget == DEFAULT_SOLVE_BUDGET {
            answer.output.fail(answer.about(words!(note_budget_ended)));
        }
        if self.json {
            return answer.output.json_line(&Record { puzzle: answer.puzzle.givens(), found });
        }
        if found.complete && found.candidates.iter().all(Vec::is_empty) {
            return answer.output.text(&screen.fit(fixed!(candidates_none)));
        }
        let title = answer.puzzle.title().unwrap_or_default();
        let marked = Puzzle::new(&marked(&position, &found), answer.puzzle.alphabet());
        answer.output.line(variant::board(Format::PencilMarks, &marked.with_title(title)));
        answer.output.text(&screen.fit(&summary(&position, &found)));
    }
}

/// The position with only the candidates that were found.
fn marked(position: &Position, found: &Found) -> Position {
    let mut marked = position.clone();
    for cell in position.empty_cells() {
        let all = position.candidates(cell).in_cell(cell);
        let unfound = all.filter(|it| !found.candidates[cell.index()].contains(&it.digit));
        unfound.for_each(|candidate| marked.eliminate(candidate));
    }
    marked
}

fn summary(position: &Position, found: &Found) -> String {
    let cells = position.empty_cells();
    let fixed = cells.iter().filter(|cell| found.candidates[cell.index()].len() == 1).count();
    if !found.complete {
        words!(candidates_undecided, count = found.undecided.iter().flatten().count())
    } else if fixed == cells.len() {
        words!(candidates_all_fixed)
    } else {
        words!(candidates_fixed, fixed, empty = cells.len())
    }
}
