use clap::Args;
use whydoku_engine::{
    DEFAULT_SOLVE_BUDGET, ExplainOptions, Explainer, GaveUp, Grid, Outcome, Position, Search,
    Solver, Verdict, count_within, solutions_within, solve_within,
};

use serde_json::json;

use super::{Ran, solve_lines};
use crate::input::{Answer, Input, Style};
use crate::{options, variant};

const FAST: &str = "fast";
const EXAMPLES: &str = "\
Each record is `GRID unique`, `GRID multiple` or `- none`, with a tab between the fields. With \
--first or another solver it is `GRID solved`, past a solver's budget `- gave-up`, and for a \
puzzle with rules that were not read `- unknown`.

Examples:
  whydoku solve 1.3..4.22.4..3.1
  whydoku solve puzzles.txt > solutions.txt
  whydoku solve --solver brute-force --threads 1 puzzles.csv";

/// Solve puzzles, and say whether each solution is the only one
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    /// The solver
    #[arg(long, value_name = "S", default_value = FAST, ignore_case = true, value_parser = options::choice::<String>([FAST].into_iter().chain(Solver::ALL.iter().map(|solver| solver.id()))))]
    solver: String,
    /// Stop at the first solution, without looking for a second
    #[arg(long)]
    first: bool,
    /// The work allowed for a puzzle; for `fast`, ten million is about a second [default: 200000000 for `fast`, and each other solver's own]
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
    /// One JSON object a puzzle: its `puzzle`, `verdict` and `solution`
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

impl Solve {
    pub fn run(&self) -> Ran {
        let style = Style::json_or_fields(self.json);
        if !self.solver.eq_ignore_ascii_case(FAST) {
            if self.first {
                return Err("--first works only with the fast solver".into());
            }
            let solver = self.solver.parse()?;
            return self
                .input
                .each(style, |answer| step_by_step(answer, solver, self.budget, self.json));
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
            Ok((solution, word)) => print(answer, solution, word, self.json),
            Err(cause) => give_up(answer, &cause, self.json),
        }
    }
}

fn is_unknown(answer: &mut Answer) -> bool {
    answer.is_unknown("-\tunknown", &["solution"])
}

pub fn give_up(answer: Answer, cause: &GaveUp, as_json: bool) {
    let message = answer.about(format_args!("{cause}; a larger `--budget` goes further"));
    answer.output.gave_up_as(message, as_json);
}

fn print(Answer { puzzle, output, .. }: Answer, solution: Option<Grid>, word: &str, as_json: bool) {
    if as_json {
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

fn step_by_step(mut answer: Answer, solver: Solver, budget: Option<u64>, as_json: bool) {
    if is_unknown(&mut answer)
        || solver != Solver::Logic && variant::refuse(&mut answer, solver, as_json)
    {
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
        return print(answer, solution, "solved", as_json);
    }
    let is_open =
        solver == Solver::Logic && count_within(&position, 2, DEFAULT_SOLVE_BUDGET) == Ok(2);
    let cause = if is_open { "the puzzle has several solutions" } else { "its budget ended" };
    answer.output.gave_up_as(answer.about(format_args!("`{solver}` gave up: {cause}")), as_json);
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
