//! What the whole engine makes of a variant.

use serde_json::json;
use whydoku_board::rules::samples::{cells, model};
use whydoku_engine::*;

#[test]
fn a_file_keeps_a_variant_or_refuses_it() {
    let model =
        model(6, json!({ "killercage": [{ "cells": cells("11 12 21"), "value": "7" }] })).unwrap();
    let position = Position::under(&model, &Grid::empty(model.geometry()), &[], &[]).unwrap();
    let puzzle = Puzzle::new(&position, Default::default()).with_title("Cages");
    for &format in Format::ALL {
        let read = read_one(format.write(std::slice::from_ref(&puzzle))).ok();
        assert_eq!(format.check(&puzzle).is_ok(), format.keeps_rules());
        let kept = |puzzle: &Puzzle| (puzzle.position(), puzzle.title().map(str::to_owned));
        let expected = format.keeps_rules().then(|| kept(&puzzle));
        assert_eq!(read.as_ref().map(kept), expected, "{format}");
    }
    let line = json!({ "puzzle": puzzle.givens(), "rules": model.rules() }).to_string();
    assert_eq!(read_one(line).unwrap().position(), position);
}

#[test]
fn what_takes_no_variant_says_so() {
    let model = model(4, json!({ "diagonal+": true })).unwrap();
    let position = Position::under(&model, &Grid::empty(model.geometry()), &[], &[]).unwrap();
    assert_eq!(count(&position, 1000).unwrap(), 48);
    assert_eq!(rate(&position), Err(RateError::SeveralSolutions));
    let options = crate::by(Solver::Stack);
    let trace = explain(&position, &options);
    assert_eq!((trace.version, trace.stop, trace.steps.len()), (2, Some(Stop::Variant), 0));
}
