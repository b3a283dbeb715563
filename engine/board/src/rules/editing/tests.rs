use serde_json::{Value, json};

use super::field::Field;
use super::tool::Gesture;
use super::*;
use crate::catalogue::Language;
use crate::grid::{Geometry, Grid};
use crate::rules::samples::{self, SIX, cells, model};
use crate::rules::{Legend, Model, Motif, Preface, Rule, Rules, Sense};

fn blank() -> Model {
    Model::classic(samples::geometry())
}

fn draft(key: &str, parts: &[&str], entries: Value) -> ClueDraft {
    let parts = Vec::from_iter(parts.iter().map(|part| cells(part)));
    serde_json::from_value(json!({ "key": key, "parts": parts, "entries": entries })).unwrap()
}

#[test]
fn every_rule_has_a_tool_that_draws_each_of_its_examples() {
    let tools = ClueTool::all(samples::geometry(), Language::English);
    assert_eq!((tools.len(), tools[0].key), (Rule::ALL.len() + 1, Rule::KillerCage.key()));
    for &rule in Rule::ALL {
        let tool = tools.iter().find(|tool| tool.key == rule.key()).unwrap();
        assert_eq!(tool.sample.is_empty(), rule.is_everywhere(), "{rule:?}");
        let mut examples = Vec::new();
        for clue in samples::clues_of(rule) {
            let mut rules = Rules::default();
            rules.add(rule, clue);
            examples.push(rules);
        }
        if rule.is_switch() {
            examples.push(Rules::default());
            examples[0].switch_on(rule);
        }
        assert!(!examples.is_empty(), "{rule:?} needs an example");
        for rules in examples {
            let [mut draft] = ClueDraft::all(samples::geometry(), &rules).try_into().unwrap();
            assert!(draft.entries.keys().all(|key| tool.fields.iter().any(|it| it.key == key)));
            draft.index = None;
            let drawn = blank().with_clue(&draft).unwrap_or_else(|why| panic!("{draft:?} {why:?}"));
            assert_eq!(drawn.rules(), &rules);
            assert_eq!(drawn.without_clue(tool.key, 0), Ok(blank()));
        }
    }
}

#[test]
fn a_tool_offers_every_field_that_its_rule_reads() {
    let lowered = |rule, clue| {
        let mut rules = Rules::default();
        rules.add(rule, clue);
        let model = Model::new(samples::geometry(), rules);
        model.map(|it| format!("{:?} {:?}", it.groups(), it.constraints()))
    };
    for &rule in Rule::ALL.iter().filter(|rule| !rule.is_switch()) {
        let (template, offered) = (samples::template(rule), Field::of(rule));
        for field in Field::ALL.into_iter().filter(|it| !offered.contains(it)) {
            let mut clue = template.clone();
            field.write(&mut clue, "99", samples::SIZE).unwrap();
            assert_eq!(lowered(rule, clue), lowered(rule, template.clone()), "{rule:?} {field:?}");
        }
    }
}

#[test]
fn tools_are_worded_for_every_size_and_language() {
    for (size, language) in [(4, Language::English), (16, Language::BrazilianPortuguese)] {
        for ClueTool { text, gesture, forks, .. } in
            ClueTool::all(Geometry::any(size).unwrap(), language)
        {
            assert!(text.ends_with('.') && !text.contains(" ."), "{text}");
            assert!(!forks || matches!(gesture, Gesture::Line | Gesture::Arrow));
        }
    }
}

#[test]
fn a_draft_that_is_no_clue_says_why() {
    for (key, parts, entries, is_wrong, words) in [
        ("thermometer", &["11"][..], json!({}), false, "another cell"),
        ("thermometer", &["11 12 13 14 15 16 26"], json!({}), true, "no digits"),
        ("arrow", &["11"], json!({}), false, "another cell"),
        ("regionsumline", &["11 12"], json!({}), false, "nothing yet"),
        ("killercage", &["11 12"], json!({ "value": "40" }), true, "3 to 11"),
        ("sandwichsum", &["01"], json!({}), false, "its total"),
        ("givenpencilmarks", &["11"], json!({}), false, "its digits"),
        ("clone", &["11 12"], json!({}), false, "second"),
        ("pairtable", &["11 12"], json!({ "pairs": "1 2 3" }), true, "1 2, 2 3"),
        ("regions", &["11 12"], json!({}), false, "2 of its 6"),
        ("doubler", &["11"], json!({}), true, "doubler"),
    ] {
        let (reason, was_wrong) = match blank().with_clue(&draft(key, parts, entries)) {
            Err(Unfinished::Wanting(reason)) => (reason.text(Language::English), false),
            Err(Unfinished::Wrong(reason)) => (reason.text(Language::English), true),
            Ok(_) => panic!("{key} was taken"),
        };
        assert!(reason.contains(words) && was_wrong == is_wrong, "{key}: {reason}");
    }
}

#[test]
fn the_last_region_draws_itself() {
    let parts = ["14 22 23 24", "11 12 13 21", "31 32 41 42"];
    let four = Model::classic(Geometry::any(4).unwrap());
    let drawn = four.with_clue(&draft(REGIONS, &parts, json!({}))).unwrap();
    assert_eq!(drawn.rules().regions().unwrap(), [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]);
    assert_eq!(drawn.without_clue(REGIONS, 0), Ok(four));
}

/// Whispers along these rows' first two cells as a setter drew them, after a decoration.
fn setters(rows: &[usize], solution: Option<&str>) -> Model {
    let clues = rows.iter().map(|row| json!({ "lines": [cells(&format!("{row}1 {row}2"))] }));
    let line = |row: &usize| {
        let y = 100 * row - 50;
        json!({ "is": "line", "points": [[50, y], [150, y]], "width": 20, "motif": 0 })
    };
    let mut figures = Vec::from_iter(rows.iter().map(line));
    figures.push(json!({ "is": "box", "at": [50, 50], "sides": [9, 9], "motif": 1 }));
    let clues = Vec::from_iter(clues.map(|mut clue| {
        clue["value"] = json!("1");
        clue
    }));
    let motifs = json!([
        { "kind": "lines", "clues": clues, "sense": { "rule": "whispers" } },
        { "kind": "shapes", "sense": "decoration" },
    ]);
    let preface =
        json!({ "artwork": { "figures": figures, "motifs": motifs }, "solution": solution });
    model(6, json!({ "whispers": clues }))
        .unwrap()
        .with_preface(Preface::of_setter(&preface).unwrap())
}

/// The group of each of the setter's figures, and whether we draw each clue.
fn looks(model: &Model) -> (Vec<u8>, Vec<bool>) {
    let mut matched = model.preface().clone();
    matched.match_motifs(model.rules());
    assert_eq!(&matched, model.preface());
    let Legend { figures, clues, .. } = Legend::of(model, Language::English);
    (
        figures.iter().map(|it| it.motif).collect(),
        clues.iter().map(|it| !it.shapes.is_empty()).collect(),
    )
}

#[test]
fn a_setters_drawing_goes_with_its_clue() {
    let model = setters(&[1, 2], None);
    assert_eq!(looks(&model), (vec![0, 0, 1], vec![false, false]));
    let fewer = model.without_clue("whispers", 0).unwrap();
    assert_eq!(looks(&fewer), (vec![0, 1], vec![false]));
    assert_eq!(looks(&fewer.without_clue("whispers", 0).unwrap()), (vec![0], vec![]));

    let mut second = ClueDraft::all(model.geometry(), model.rules()).remove(1);
    assert_eq!(model.with_clue(&second), Ok(model.clone()));
    second.entries.insert("value".into(), "2".into());
    assert_eq!(looks(&model.with_clue(&second).unwrap()), (vec![0, 1], vec![false, true]));
    // Two that lie alike cannot be told apart.
    let tangled = setters(&[1, 1, 2], None).without_clue("whispers", 0).unwrap();
    assert_eq!(looks(&tangled), (vec![0], vec![true, true]));
}

#[test]
fn a_clue_that_shared_an_erased_drawing_gets_its_own() {
    let whispered = setters(&[1], None);
    let (mut rules, mut preface) = (whispered.rules().clone(), whispered.preface().clone());
    let motifs = &mut preface.artwork.as_mut().unwrap().motifs;
    let sense = Sense::Rule { rule: Rule::Renban, value: None };
    motifs.push(Motif { sense, ..motifs[0].clone() });
    motifs[2].add_to(&mut rules);
    let both = Model::new(samples::geometry(), rules).unwrap().with_preface(preface);
    assert_eq!(looks(&both), (vec![0, 1], vec![false, false]));
    assert_eq!(looks(&both.without_clue("renban", 0).unwrap()), (vec![0, 1], vec![false]));
    assert_eq!(looks(&both.without_clue("whispers", 0).unwrap()), (vec![0], vec![true]));
}

#[test]
fn a_stored_solution_stays_only_while_it_obeys_the_clues() {
    let model = setters(&[1], Some(SIX));
    let solution = |line| {
        let drawn = model.with_clue(&draft("thermometer", &[line], json!({}))).unwrap();
        drawn.preface().solution.clone()
    };
    assert_eq!([solution("11 12"), solution("12 11")], [SIX.parse::<Grid>().ok(), None]);
}
