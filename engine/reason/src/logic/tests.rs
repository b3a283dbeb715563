use super::*;
use crate::grid::{Candidate, Geometry};
use crate::hints::hints;
use crate::testing::puzzle;
use crate::{ExplainOptions, GenerateOptions, Outcome, Trace, explain, generate, solve, verify};

fn checked(position: &Position, options: &ExplainOptions) -> Trace {
    let trace = explain(position, options);
    assert_eq!(verify(&(&trace).into()), Ok(()), "{}", position.grid());
    trace
}

/// The start, and the first positions where singles have run out.
fn telling_positions(size: usize, seed: u64) -> Vec<Position> {
    let options = GenerateOptions { size, seed, minimal: true, ..Default::default() };
    let start = Position::new(&generate(&options).unwrap().puzzle);
    let mut logic = Logic::new(&start, &LogicOptions::default());
    let mut positions = vec![start];
    while let Some(deduction) = logic.look().filter(|_| positions.len() < 3) {
        if deduction.technique > Technique::NakedSingle {
            positions.push(logic.now().clone());
        }
        logic.apply(&deduction);
    }
    positions
}

#[test]
fn every_available_step_holds_and_its_forgeries_do_not() {
    let mut options = HintOptions { most_per_technique: Some(20), ..Default::default() };
    options.logic.budget = 20_000_000;
    for (size, seeds) in [(4, 3), (6, 6), (9, 6), (12, 2), (16, 1)] {
        for position in (0..seeds).flat_map(|seed| telling_positions(size, seed)) {
            let trace = hints(&position, &options);
            assert_eq!(verify(&(&trace).into()), Ok(()), "{}", position.grid());

            let solution = solve(&position).solution.unwrap();
            let is_true = |c: &Candidate| solution.get(c.cell) == Some(c.digit);
            for step in trace.steps.iter().step_by(5) {
                let cell = step.place.iter().chain(&step.eliminate).next().unwrap().cell;
                let mut forged = step.clone();
                forged.eliminate.extend(position.candidates(cell).in_cell(cell).filter(is_true));
                let forged = Trace { steps: vec![forged], ..hints_heading(&trace) };
                assert!(verify(&(&forged).into()).is_err(), "{}", step.text);
            }
        }
    }
}

fn hints_heading(trace: &Trace) -> Trace {
    let start = Position::after(&trace.puzzle, &trace.placed, &trace.eliminated).unwrap();
    Trace::new(&start, trace.solver, Vec::new(), Ending::partial(Stop::Hints))
}

#[test]
fn generated_puzzles_of_every_size_are_solved() {
    for (size, seed) in Geometry::SIZES.into_iter().flat_map(|size| (0..5).map(move |s| (size, s)))
    {
        let trace = checked(&puzzle(size, seed).into(), &ExplainOptions::default());
        assert_eq!(trace.result, Outcome::Solved, "{}", trace.puzzle);
    }
}

#[test]
fn a_lost_given_stops_logic_and_a_wrong_one_ends_at_a_dead_end() {
    for (size, seed) in [4, 6, 9].into_iter().flat_map(|size| (0..8).map(move |s| (size, s))) {
        let mut grid = puzzle(size, seed);
        let given = grid.digits().next().unwrap();
        grid.set(given.cell, None);
        let trace = checked(&Position::new(&grid), &ExplainOptions::default());
        assert_eq!(trace.stop, Some(Stop::Multiple));
        assert!(trace.steps.iter().all(|step| !step.technique.needs_uniqueness()));

        for digit in grid.geometry().digits() {
            grid.set(given.cell, Some(digit));
            if solve(&grid).solution.is_none() {
                let trace = checked(&Position::new(&grid), &ExplainOptions::default());
                assert_eq!(trace.result, Outcome::None, "{grid}");
            }
        }
    }
}

#[test]
fn limits_end_a_trace_as_partial_and_say_why() {
    let needs_more_than_singles = |grid: &Grid| {
        let mut logic = Logic::new(&Position::new(grid), &LogicOptions::default());
        logic.any(|deduction| deduction.technique > Technique::NakedSingle)
    };
    let start = (0..).map(|seed| puzzle(9, seed)).find(needs_more_than_singles).unwrap().into();
    let short = ExplainOptions { max_steps: 3, ..Default::default() };
    assert_eq!(checked(&start, &short).stop, Some(Stop::Budget));

    let mut singles = ExplainOptions::default();
    singles.logic.without =
        Technique::catalogue().filter(|&t| t > Technique::NakedSingle).collect();
    assert_eq!(checked(&start, &singles).stop, Some(Stop::Stuck));
}

#[test]
fn the_steps_of_a_trace_fit_in_its_room() {
    let position = Position::new(&crate::testing::puzzle(9, 5));
    let mut logic = super::Logic::new(&position, &super::LogicOptions::default());
    logic.room = crate::budget::Budget(20);
    let size: u64 = logic.by_ref().map(|step| step.size()).sum();
    assert!((10..20).contains(&size), "{size}");
    assert_eq!(logic.ending().and_then(|ending| ending.stop), Some(crate::Stop::Budget));
}
