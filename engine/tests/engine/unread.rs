//! What the whole engine makes of a puzzle that was only partly read.

use serde_json::{Value, json};
use whydoku_engine::*;

const SOLUTION: &str = "1234341221434321";
const PROPER: &str = "1.3..4.22.4..3.1";
/// Singles fill two cells, and leave a rectangle that can be filled in two ways.
const OPEN: &str = ".23434..21434...";

fn values(line: &str) -> Vec<u32> {
    line.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)).collect()
}

fn fpuzzle(givens: &str, mut object: Value) -> String {
    let cells = values(givens).into_iter().map(|it| json!({ "value": it, "given": it > 0 }));
    object["grid"] = Vec::from_iter(cells).chunks(4).collect();
    object["size"] = 4.into();
    object.to_string()
}

#[test]
fn one_solution_that_is_not_the_setters_is_no_answer() {
    let other = values("2134342112434312");
    let position = read_one(fpuzzle(PROPER, json!({ "solution": other }))).unwrap().position();
    assert_eq!(solve(&position).verdict, Verdict::Unknown);
    assert_eq!(rate(&position), Err(RateError::PartlyRead));
    assert!(count_within(&position, 2, u64::MAX).unwrap_err().is_partly_read);
    assert_eq!(explain(&position, &ExplainOptions::default()).steps, []);
}

/// Its cage is no sum, and its even cell is as it seems.
fn partly_obeyed() -> Puzzle {
    let more = json!({
        "title": "Times", "author": "Ann", "ruleset": "Cages are riddles.\nSquares are even.",
        "solution": values(SOLUTION), "even": [{ "cell": "R4C1" }],
        "killercage": [{ "cells": ["R1C1", "R2C1"], "value": "3" }],
    });
    read_one(fpuzzle(OPEN, more)).unwrap()
}

#[test]
fn steps_come_only_from_the_kinds_of_clue_that_the_solution_obeys() {
    let puzzle = partly_obeyed();
    assert_eq!(puzzle.model().rules().in_force().collect::<Vec<_>>(), [Rule::Even]);
    assert!(puzzle.warning(Language::English).unwrap().contains("Killer cages"));
    let (start, solution) = (puzzle.position(), puzzle.preface().solution.clone().unwrap());
    let mut short = ExplainOptions::default();
    short.path = Path::Short;
    let traces = [
        explain(&start, &ExplainOptions::default()),
        explain(&start, &short),
        hints(&start, &HintOptions::default()),
    ];
    for trace in traces {
        assert_eq!((trace.result, trace.stop), (Outcome::Partial, Some(Stop::Unread)));
        let placed: Vec<_> = trace.steps.iter().flat_map(|step| &step.place).collect();
        assert!(!placed.is_empty());
        assert!(placed.iter().all(|it| solution.get(it.cell) == Some(it.digit)));
        assert_eq!(verify(&(&trace).into()), Ok(()));
    }
    let open = why(&start, Cell::new(15), &ExplainOptions::default());
    assert_eq!((open.stop, verify(&(&open).into())), (Some(Stop::Unread), Ok(())));
    assert_eq!(solve(&puzzle.as_read().position()).verdict, Verdict::None);
}

#[test]
fn no_step_is_given_without_a_solution_that_agrees_with_the_position() {
    let puzzle = partly_obeyed();
    let wrong = [Candidate::new(Cell::new(15), Digit::new(2).unwrap())];
    let astray = Position::under(&puzzle.model(), puzzle.givens(), &wrong, &[]).unwrap();
    let unchecked = read_one(format!("{OPEN} Sudoku X")).unwrap().position();
    for position in [astray, unchecked] {
        for &solver in Solver::ALL {
            let trace = explain(&position, &crate::by(solver));
            assert_eq!((trace.stop, trace.steps.len()), (Some(Stop::Unread), 0));
            assert_eq!(verify(&(&trace).into()), Ok(()));
        }
        assert_eq!(hints(&position, &HintOptions::default()).steps, []);
    }
}

#[test]
fn traces_links_and_files_keep_the_preface_or_are_not_written() {
    let puzzle = partly_obeyed();
    let mut packed = json!(puzzle.preface());
    packed["even"] = json!(puzzle.rules())["even"].take();
    let packed = lz_str::compress_to_encoded_uri_component(&packed.to_string());
    let stored = [
        json!(explain(&puzzle.position(), &ExplainOptions::default())).to_string(),
        format!("https://example.org/#puzzle={OPEN}&rules={packed}"),
        Format::FPuzzles.record(&puzzle),
    ];
    for text in stored {
        assert_eq!(read_one(&text).unwrap().position(), puzzle.position(), "{text}");
    }
    let headed = read_one(format!("{OPEN} Sudoku X")).unwrap();
    for &format in Format::ALL {
        assert_eq!(format.check(&headed).is_ok(), format.keeps_rules());
    }
    let taken = Format::FPuzzles.record(&puzzle.as_read());
    assert_eq!(solve(&read_one(taken).unwrap().position()).verdict, Verdict::None);
}
