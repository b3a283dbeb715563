use clap::Args;
use serde_json::json;
use whydoku_engine::{
    DEFAULT_SOLVE_BUDGET, ExplainOptions, Explainer, GaveUp, Grid, Outcome, Position, Search,
    Solver, Verdict, count_within, solutions_within, solve_within,
};

use super::{Ran, solve_lines};
use crate::help;
use crate::input::{Answer, Input, Style};
use crate::language::{fixed, language, words};
use crate::{options, variant};

const FAST: &str = "fast";
const EXAMPLES: &str = "
  whydoku solve 1.3..4.22.4..3.1
  whydoku solve puzzles.txt > solutions.txt
  whydoku solve --solver brute-force --threads 1 puzzles.csv";

#[derive(Args)]
#[command(about = fixed!(help_solve))]
#[command(after_help = help::footer(fixed!(help_solve_notes), EXAMPLES))]
pub struct Solve {
    #[arg(long, value_name = "S", default_value = FAST, ignore_case = true, value_parser = options::choice::<String>([&[FAST], Solver::IDS].concat()))]
    #[arg(help = fixed!(help_solve_solver))]
    solver: String,
    #[arg(long, help = fixed!(help_solve_first))]
    first: bool,
    #[arg(long, value_name = "N", help = fixed!(help_solve_budget))]
    budget: Option<u64>,
    #[arg(long, help = fixed!(help_solve_json))]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Solve {
    pub fn run(&self) -> Ran {
        let style = Style::json_or_fields(self.json);
        // Any solver but the fast one.
        if let Ok(solver) = self.solver.parse() {
            if self.first {
                return Err(words!(call_first_needs_fast));
            }
            return self.input.each(style, |answer| step_by_step(answer, solver, self.budget));
        }
        // Plain lines are solved together, with no budget: none takes long enough to need one.
        if self.budget.is_some() || self.json {
            return self.input.each(style, |answer| self.fast(answer));
        }
        self.input.each_batch(Style::FieldsFromLines, |batch, output| {
            let mut solved = 0;
            for (before, record) in &batch.records {
                solve_lines::solve(&batch.lines[solved..*before], self.first, output.bytes());
                solved = *before;
                batch.answer(record, output, |answer| self.fast(answer));
            }
            solve_lines::solve(&batch.lines[solved..], self.first, output.bytes());
        })
    }

    fn fast(&self, mut answer: Answer) {
        if is_unknown(&mut answer) {
            return;
        }
        let budget = self.budget.unwrap_or(DEFAULT_SOLVE_BUDGET);
        let found = answer.with_start(|start| {
            if self.first {
                return Ok((solutions_within(start, 1, budget)?.pop(), "solved"));
            }
            let solved = solve_within(start, budget)?;
            Ok((
                solved.solution,
                if solved.verdict == Verdict::Unique { "unique" } else { "multiple" },
            ))
        });
        match found {
            Ok((solution, word)) => print(answer, solution, word),
            Err(cause) => give_up(answer, &cause),
        }
    }
}

fn is_unknown(answer: &mut Answer) -> bool {
    answer.is_unknown("-\tunknown", &["solution"])
}

pub fn give_up(mut answer: Answer, cause: &GaveUp) {
    answer.give_up(words!(larger_budget, cause = cause.message(language())));
}

fn print(answer: Answer, solution: Option<Grid>, word: &str) {
    let (is_json, Answer { puzzle, output, .. }) = (answer.is_json(), answer);
    if is_json {
        let verdict = if solution.is_some() { word } else { "none" };
        return output.json_line(
            &json!({ "puzzle": puzzle.givens(), "verdict": verdict, "solution": solution }),
        );
    }
    match solution {
        Some(grid) => output.line(format_args!("{}\t{word}", grid.to_line(puzzle.alphabet()))),
        None => output.line("-\tnone"),
    }
}

fn step_by_step(mut answer: Answer, solver: Solver, budget: Option<u64>) {
    if is_unknown(&mut answer) || solver != Solver::Logic && variant::refuse(&mut answer, solver) {
        return;
    }
    let position = answer.puzzle.position();
    let (outcome, solution) = match Search::new(&position, solver) {
        Some(mut search) => {
            search.run(budget.unwrap_or(search.budget()));
            (search.outcome(), search.solution())
        }
        None => by_logic(&position, budget),
    };
    if matches!(outcome, Some(Outcome::Solved | Outcome::None)) {
        return print(answer, solution, "solved");
    }
    let is_open =
        solver == Solver::Logic && count_within(&position, 2, DEFAULT_SOLVE_BUDGET) == Ok(2);
    let solver = solver.id();
    let message = if is_open {
        words!(solver_met_several, solver)
    } else {
        words!(solver_spent_budget, solver)
    };
    answer.give_up(message);
}

fn by_logic(position: &Position, budget: Option<u64>) -> (Option<Outcome>, Option<Grid>) {
    let mut grid = position.grid().clone();
    let mut options = ExplainOptions::default();
    options.logic.budget = budget.unwrap_or(options.logic.budget);
    let mut explainer = Explainer::new(position, &options);
    for placed in explainer.by_ref().flat_map(|step| step.place) {
        grid.set(placed.cell, Some(placed.digit));
    }
    let outcome = explainer.ending().result;
    (Some(outcome), (outcome == Outcome::Solved).then_some(grid))
}
