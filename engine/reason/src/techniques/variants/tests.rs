use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::catalogue::Technique;
use crate::grid::{Candidate, Grid};
use crate::kernel::first;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::rules::Rule;
use crate::testing::{assert_holds, assert_sound, effort, key_moves, sample, under, walk};
use crate::{
    Claim, ExplainOptions, HintOptions, Outcome, Path, Step, Trace, explain, hints, verify, why,
};

fn samples() -> impl Iterator<Item = Position> {
    use Rule::*;
    let mixes: [&[Rule]; 10] = [
        &[],
        &[KillerCage],
        &[DiagonalUp, DiagonalDown],
        &[AntiKnight, Odd, Even],
        &[AntiKing, Whispers],
        &[DisjointGroups, Renban],
        &[NonConsecutive],
        &[Arrow, Thermometer, Xv],
        &[KillerCage, LittleKiller],
        &[Difference, Ratio, Sandwich],
    ];
    let lists = Rule::ALL.iter().filter(|rule| !rule.is_switch()).map(std::slice::from_ref);
    // No 6x6 has one total in all its opposite cells.
    let size = |kinds: &[Rule]| if kinds == [OppositeSum] { 8 } else { 6 };
    let all = (0..).zip(mixes.into_iter().chain(lists));
    let small = all.map(move |(seed, kinds)| sample(size(kinds), seed, kinds));
    // Hardly any grid has a magic square.
    let small = small.filter(|position| !position.model().is_classic());
    small.chain([sample(8, 1, &[]), sample(9, 1, &[]), sample(9, 2, &[KillerCage])])
}

#[test]
fn every_step_holds_and_reads_well_under_every_rule() {
    for position in samples() {
        let mut logic = Logic::new(&position, &LogicOptions::default());
        walk(&mut logic).for_each(|(before, step)| assert_sound(&before, &step));
        assert_eq!(Some(logic.now().grid()), first(&position).as_ref(), "{:?}", position.model());
    }
}

#[test]
fn every_hint_holds_and_none_assumes_one_solution() {
    let mut met = BTreeSet::new();
    for position in samples() {
        let trace = hints(
            &position,
            &HintOptions { most_per_technique: Some(3), ..HintOptions::default() },
        );
        assert_holds(&trace);
        met.extend(trace.steps.iter().map(|step| step.technique));
    }
    assert!(met.contains(&Technique::ClueChain));
    assert!(!met.iter().any(|t| t.needs_uniqueness()), "{met:?}");
}

#[test]
fn a_slice_reaches_its_cell() {
    for position in samples().step_by(3) {
        let cell = position.empty_cells().iter().last().unwrap();
        let trace = why(&position, cell, &ExplainOptions::default());
        assert_eq!(trace.why.as_ref().unwrap().digit, first(&position).unwrap().get(cell));
        assert_holds(&trace);
    }
}

fn both_paths(position: &Position) -> [Trace; 2] {
    [Path::Simplest, Path::Short]
        .map(|path| explain(position, &ExplainOptions { path, ..ExplainOptions::default() }))
}

/// A step is spare only where the words of a later one rely on it and its proof does not.
#[test]
fn the_short_path_takes_less_effort_and_seldom_has_a_spare_step() {
    let hardest = |trace: &Trace| key_moves(trace).map(|(_, step)| step.rating).max();
    let (mut efforts, mut moves, mut spare) = ([0, 0], 0, 0);
    for position in samples().step_by(2) {
        let [simplest, short] = both_paths(&position);
        assert_holds(&short);
        assert_eq!(short.result, Outcome::Solved);
        assert!(hardest(&short) <= hardest(&simplest));
        let [long, brief] = [&simplest, &short].map(effort);
        assert!(brief <= long);
        efforts = [efforts[0] + long, efforts[1] + brief];
        for (at, _) in key_moves(&short) {
            let mut cut = short.clone();
            cut.steps.remove(at);
            moves += 1;
            spare += usize::from(verify(&(&cut).into()).is_ok());
        }
    }
    assert!(4 * efforts[1] < 3 * efforts[0], "{efforts:?}");
    assert!(20 * spare < moves, "{spare} of {moves}");
}

#[test]
fn the_short_path_leads_the_hints_and_answers_why() {
    let position = sample(6, 1, &[Rule::KillerCage]);
    let [_, short] = both_paths(&position);
    let options = HintOptions {
        path: Path::Short,
        best: true,
        most_per_technique: Some(1),
        ..Default::default()
    };
    let listed = hints(&position, &options);
    assert_eq!(listed.steps[0].text, short.steps[0].text);
    assert!(listed.steps.iter().all(|step| step.unlocks.is_some()));
    let cell = position.empty_cells().iter().last().unwrap();
    let trace = why(&position, cell, &ExplainOptions { path: Path::Short, ..Default::default() });
    assert_eq!(trace.why.as_ref().unwrap().digit, first(&position).unwrap().get(cell));
    assert_eq!([verify(&(&trace).into()), verify(&(&listed).into())], [Ok(()), Ok(())]);
}

#[test]
fn no_truths_rule_out_a_digit_of_the_solution() {
    for position in samples() {
        let solution = first(&position).unwrap();
        let options = HintOptions { most_per_technique: Some(1), ..HintOptions::default() };
        let trace = hints(&position, &options);
        for step in trace.steps.iter().filter(|step| step.technique.is_for_variants()) {
            let cell = step.eliminate.iter().chain(&step.place).next().unwrap().cell;
            let eliminate = vec![Candidate::new(cell, solution.get(cell).unwrap())];
            let steps = vec![Step { place: Vec::new(), eliminate, ..step.clone() }];
            let flaw = verify(&(&Trace { steps, ..trace.clone() }).into()).unwrap_err();
            assert!(flaw.to_string().ends_with("an elimination is not forced"), "{flaw}");
        }
    }
}

#[test]
fn a_wrong_move_is_led_to_a_dead_end() {
    for mut position in samples().step_by(2) {
        let solution = first(&position).unwrap();
        let cell =
            position.empty_cells().iter().max_by_key(|&c| position.candidates(c).len()).unwrap();
        let wrong = position.candidates(cell).without(solution.get(cell).unwrap()).first().unwrap();
        position.place(Candidate::new(cell, wrong));
        let trace = explain(&position, &ExplainOptions::default());
        assert_holds(&trace);
        assert_eq!(trace.result, Outcome::None);
    }
}

/// The first step of a technique on an empty 9x9.
fn first_step(technique: Technique, rules: Value) -> Step {
    let model = crate::rules::samples::model(9, rules).unwrap();
    let options = HintOptions { technique: Some(technique), ..Default::default() };
    let mut trace = hints(&under(&model, &Grid::empty(model.geometry())), &options);
    assert_holds(&trace);
    trace.steps.remove(0)
}

#[test]
fn a_cage_sum_is_shown_as_a_sum() {
    let cage = |cells: &[&str], value| json!({ "cells": cells, "value": value });
    let rules = json!({ "killercage": [cage(&["R1C1", "R1C2", "R1C3"], 12), cage(&["R1C4", "R1C5", "R1C6"], 17),
        cage(&["R1C7", "R1C8"], 9)] });
    assert_eq!(
        first_step(Technique::Innies, rules).text,
        "Row 1 totals 45. The cages at r1c1, r1c4 and r1c7 make 12 + 17 + 9 = 38. \
         That leaves 45 − 38 = 7 for r1c9. So r1c9 is 7."
    );
}

#[test]
fn a_long_sum_is_bounded_by_the_houses_that_hold_most_of_it() {
    // Taken as it winds, the shaft would fall into columns of two.
    let shaft = (1..=7).flat_map(|column| {
        [2 + (column + 1) % 2, 2 + column % 2].map(|row| format!("R{row}C{column}"))
    });
    let line: Vec<_> = ["R1C1".to_owned()].into_iter().chain(shaft).collect();
    let rules = json!({ "arrow": [{ "cells": ["R1C1", "R1C2"], "lines": [line] }] });
    let step = first_step(Technique::LeastAndMost, rules);
    // Two rows of seven make from 56 to 84.
    let tens = step.eliminate.iter().filter(|gone| gone.cell.index() == 0);
    assert_eq!(tens.map(|gone| gone.digit.value()).collect::<Vec<_>>(), [1, 2, 3, 4, 9]);
}

#[test]
fn a_sandwich_and_a_between_line_give_their_own_reasons() {
    let told = |rules| first_step(Technique::ClueLimit, rules).text;
    let sandwich = told(json!({ "sandwichsum": [{ "cell": "R1C0", "value": "33" }] }));
    assert!(
        sandwich.contains("Any 5 cells there make at most 8 + 7 + 6 + 5 + 4 = 30."),
        "{sandwich}"
    );
    assert!(sandwich.contains("can only be in r1c1 and r1c8, or r1c2 and r1c9."), "{sandwich}");
    let between = told(json!({ "betweenline": [{ "lines": [["R1C1", "R1C2", "R1C3"]] }] }));
    assert!(between.ends_with("No circle is below 1 or above 9. So r1c2 is 2 to 8."), "{between}");
}

#[test]
fn clues_that_are_read_along_their_cells_give_their_own_reasons() {
    let told = |rules| first_step(Technique::ClueLimit, rules).text;
    let x_sum = told(json!({ "xsum": [{ "cell": "R1C0", "value": "20" }] }));
    assert!(x_sum.contains("With a 2 in r1c1, the total is at most 2 + 9 = 11"), "{x_sum}");
    assert!(x_sum.contains("at least 6 + 1 + 2 + 3 + 4 + 5 = 21"), "{x_sum}");
    let skyline = told(json!({ "skyscraper": [{ "cell": "R1C0", "value": "4" }] }));
    assert!(skyline.contains("For 4 to be seen, r1c1 is at most 6"), "{skyline}");
    let ten = told(json!({ "tenline": [{ "lines": [["R1C1", "R1C2", "R1C3"]] }] }));
    assert!(ten.contains("r1c1 + r1c2 + r1c3 is one stretch"), "{ten}");
}

#[test]
fn the_checker_goes_by_the_rules_and_the_truths_in_the_trace() {
    let trace = json!(explain(&sample(6, 1, &[Rule::KillerCage]), &ExplainOptions::default()));
    let holds =
        |trace: &Value| verify(&serde_json::from_value::<Claim>(trace.clone()).unwrap()).is_ok();
    let at = trace["steps"]
        .as_array()
        .unwrap()
        .iter()
        .position(|s| s["technique"] == "cage-combination")
        .unwrap();
    let cited = trace["steps"][at]["truths"][0]["index"].as_u64().unwrap() as usize;
    assert!(holds(&trace));
    let forgeries: [&dyn Fn(&mut Value); 6] = [
        &|trace| trace["rules"]["killercage"][cited]["value"] = json!(""),
        &|trace| trace["steps"][at]["truths"][0]["index"] = json!(cited ^ 1),
        &|trace| trace["steps"][at]["truths"][0]["index"] = json!(99),
        &|trace| trace["steps"][at]["technique"] = json!("naked-pair"),
        &|trace| trace["rules"]["antiking"] = json!(true),
        &|trace| trace["version"] = json!(1),
    ];
    for (number, forge) in forgeries.iter().enumerate() {
        let mut forged = trace.clone();
        forge(&mut forged);
        assert!(!holds(&forged), "forgery {number}");
    }
}
