use serde_json::{Value, json};

use crate::rules::samples::model;
use crate::testing::{assert_holds, key_moves, sample, under};
use crate::{
    Candidate, Cell, Digit, ExplainOptions, Grid, HintOptions, Path, Position, Rule, Step,
    Technique, explain, hints, verify,
};

/// An empty 9x9, but that some cells, by index, have only these digits.
fn marked(rules: Value, marks: &[(usize, &[u8])]) -> Position {
    let model = model(9, rules).unwrap();
    let mut position = under(&model, &Grid::empty(model.geometry()));
    for &(cell, kept) in marks {
        let lost = (1..=9).filter(|digit| !kept.contains(digit)).filter_map(Digit::new);
        lost.for_each(|digit| position.eliminate(Candidate::new(Cell::new(cell), digit)));
    }
    position
}

fn steps(technique: Technique, position: &Position) -> Vec<Step> {
    let trace = hints(position, &HintOptions { technique: Some(technique), ..Default::default() });
    assert_holds(&trace);
    trace.steps
}

fn line(cells: &[&str]) -> Value {
    json!({ "lines": [cells] })
}

#[test]
fn a_standing_fact_is_one_step_for_all_its_clues() {
    let green = [line(&["R1C1", "R1C2", "R1C3"]), line(&["R5C5", "R6C6"])];
    let [step] = &steps(Technique::ClueLimit, &marked(json!({ "whispers": green }), &[]))[..]
    else {
        panic!("one step says it all")
    };
    assert_eq!(
        step.text,
        "No digit is 5 or more away from 5, so no cell of the whisper lines is 5. \
         So r1c1, r1c2, r1c3, r5c5 and r6c6 cannot be 5."
    );
    assert_eq!(step.look.as_ref().unwrap().text, "Look at the whisper lines at r1c1 and r5c5.");

    let dot = |row| json!({ "cells": [format!("R{row}C1"), format!("R{row}C2")] });
    let dots = marked(json!({ "ratio": Vec::from_iter((1..=9).map(dot)) }), &[]);
    let step = steps(Technique::ClueLimit, &dots).remove(0);
    assert_eq!((step.truths.len(), step.frames.len(), step.eliminate.len()), (9, 3, 54));
}

#[test]
fn what_only_some_clues_never_hold_is_not_said_of_all() {
    let xv = [("R1C1", "R1C2", "X"), ("R3C1", "R3C2", "V")];
    let xv = xv.map(|(a, b, value)| json!({ "cells": [a, b], "value": value }));
    let steps = steps(Technique::ClueLimit, &marked(json!({ "xv": xv }), &[]));
    assert_eq!(steps[0].summary, "No 5 on the pairs that total 10");
    assert_eq!(steps[1].eliminate.len(), 10);
}

#[test]
fn a_sum_within_a_clue_of_another_kind_is_proved() {
    let cells = Vec::from_iter((0..9).map(|at| format!("R{}C{}", at / 3 + 1, at % 3 + 1)));
    let position = marked(json!({ "magicsquare": [{ "cells": cells }] }), &[(0, &[6]), (2, &[8])]);
    assert!(!steps(Technique::LeastAndMost, &position).is_empty());
}

#[test]
fn a_miss_is_shown() {
    let told = |technique, rules, marks| steps(technique, &marked(rules, marks)).remove(0).text;
    let renban = json!({ "renban": [line(&["R1C1", "R1C2", "R1C3"])] });
    let text = told(Technique::ClueLimit, renban, &[(0, &[1]), (1, &[2, 3]), (2, &[2, 9])]);
    assert!(text.contains("r1c1 is 1. That leaves 1 to 3. r1c3 takes the 2."), "{text}");
    let arrow =
        json!({ "arrow": [{ "cells": ["R1C1"], "lines": [["R1C1", "R2C2", "R2C3", "R2C4"]] }] });
    let text = told(Technique::LeastAndMost, arrow, &[]);
    let end = "make at least 1 + 2 + 3 = 6, and r1c1 is at most 9, so no term can move by more \
               than 3. So r1c1 is at least 6, and r2c2, r2c3 and r2c4 are at most 6.";
    assert!(text.ends_with(end), "{text}");
    let thermometer = json!({ "thermometer": [line(&["R1C1", "R1C2", "R1C3", "R1C4"])] });
    let text = told(Technique::LeastAndMost, thermometer, &[]);
    assert!(
        text.contains("r1c1 is at least 1; r1c4 is at most 9. So r1c1 is at most 6;"),
        "{text}"
    );
}

#[test]
fn the_chains_on_one_cell_are_one_step() {
    let runs = [line(&["R1C2", "R1C3", "R1C4", "R1C5"]), line(&["R1C6", "R1C7", "R1C8", "R1C9"])];
    let position = marked(json!({ "renban": runs }), &[]);
    let step = steps(Technique::ClueChain, &position).remove(0);
    assert!(step.text.ends_with("So r1c1 is 1, 5 or 9."), "{}", step.text);
    let rule = "consecutive digits";
    assert_eq!(step.frames.iter().filter(|frame| frame.text.contains(rule)).count(), 1);
}

#[test]
fn a_short_path_opens_with_a_few_ideas_and_states_a_rule_once() {
    let options = ExplainOptions { path: Path::Short, ..ExplainOptions::default() };
    let trace = explain(&sample(9, 0, &[Rule::Difference, Rule::Thermometer]), &options);
    assert_holds(&trace);
    assert!(key_moves(&trace).count() > 5 && (1..=5).contains(&trace.ideas.len()));
    assert!(trace.ideas.is_sorted_by_key(|idea| idea.step));
    assert!(trace.ideas.iter().all(|idea| idea.text.starts_with(&trace.steps[idea.step].summary)));
    let count = |words| trace.steps.iter().filter(|step| step.text.contains(words)).count();
    assert!(count("rises from its bulb") <= 1 && count("Digits rise along") > 0);
    assert!(trace.steps.iter().any(|step| step.bookkeeping));
}

#[test]
fn a_region_goes_by_one_of_its_cells() {
    let mut trace = explain(&sample(6, 0, &[]), &ExplainOptions::default());
    assert_holds(&trace);
    assert!(trace.steps.iter().all(|step| !step.text.contains("box ")));
    let mut spans = trace.steps.iter_mut().flat_map(|step| &mut step.spans);
    let region = spans.find(|span| span.text.starts_with("region at r")).unwrap();
    region.index = region.index.map(|index| (index + 1) % 6);
    assert!(verify(&(&trace).into()).is_err());
}
