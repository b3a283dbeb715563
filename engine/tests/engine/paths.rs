//! Links hold step numbers, so every solver keeps its steps. Only their wording may change.

use std::fmt::Write;

use sha2::{Digest, Sha256};
use whydoku_engine::{ExplainOptions, Grid, Position, Trace, explain, why};

/// A puzzle, a solver, an option or `-`, and the [`outline`] of the trace.
const PATHS: &str = include_str!("fixtures/paths.tsv");

/// The result, the number of steps, and a digest of each step's technique and changes.
fn outline(trace: &Trace) -> String {
    let mut told = String::new();
    for step in &trace.steps {
        told += step.technique.id();
        for (sign, changes) in [('+', &step.place), ('-', &step.eliminate)] {
            for change in changes {
                write!(told, " {sign}{}.{}", change.cell.index(), change.digit.value()).unwrap();
            }
        }
        told.push('\n');
    }
    let digest = u64::from_be_bytes(Sha256::digest(told)[..8].try_into().unwrap());
    let result = serde_json::to_value(trace.result).unwrap();
    format!("{} {} {digest:016x}", result.as_str().unwrap(), trace.steps.len())
}

fn assert_kept(is_wanted: impl Fn(&str) -> bool) {
    let rows = PATHS.lines().map(|row| <[&str; 4]>::try_from(Vec::from_iter(row.split('\t'))));
    for [puzzle, solver, option, expected] in rows.map(Result::unwrap).filter(|r| is_wanted(r[1])) {
        let position = Position::new(&puzzle.parse::<Grid>().unwrap());
        let mut options = ExplainOptions::default();
        options.solver = solver.parse().unwrap();
        options.max_steps = 1000;
        if let Some(ids) = option.strip_prefix("without=") {
            options.logic.without = ids.split(',').map(|id| id.parse().unwrap()).collect();
        }
        let trace = match option.strip_prefix("why=") {
            Some(name) => why(&position, position.geometry().cell_named(name).unwrap(), &options),
            None => explain(&position, &options),
        };
        assert_eq!(outline(&trace), expected, "{puzzle} {solver} {option}");
    }
}

#[test]
fn logic_takes_the_same_steps() {
    assert_kept(|solver| solver == "logic");
}

#[test]
fn the_teaching_solvers_take_the_same_steps() {
    assert_kept(|solver| solver != "logic");
}
