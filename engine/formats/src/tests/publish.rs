//! Links for SudokuPad and f-puzzles.

use serde_json::{Value, json};
use whydoku_board::catalogue::Language;
use whydoku_board::rules::samples::{SIX, along, cells, template, true_and_false};
use whydoku_board::rules::{Legend, Rule};

use super::drawing::*;
use super::*;

fn six(givens: &str, more: Value) -> Puzzle {
    let position = json!({ "puzzle": format!("{givens:.<36}") });
    read_one(with(("", position), more).1.to_string()).unwrap()
}

fn ruled(rules: Value) -> Puzzle {
    six("", json!({ "rules": rules }))
}

fn unpacked(link: &str) -> Value {
    let packed = link.trim()[link.find("N4Ig").unwrap()..].replace("%2F", "/");
    let text = lz_str::decompress_from_base64(&packed).unwrap();
    serde_json::from_str(&String::from_utf16(&text).unwrap()).unwrap()
}

/// What SudokuPad gets of a puzzle, once both its links have read back the same.
#[track_caller]
fn published(puzzle: &Puzzle) -> Value {
    let links = [Format::SudokuPad, Format::FPuzzlesLink].map(|format| format.record(puzzle));
    for link in &links {
        let (back, object) = (read_one(link).unwrap(), unpacked(link));
        assert_eq!(
            (back.position(), back.title()),
            (puzzle.position(), puzzle.title()),
            "{object}"
        );
        assert!(!object.to_string().contains("[]"), "{object}");
    }
    unpacked(&links[0])
}

fn has_twins(object: &Value) -> bool {
    ["line", "rectangle", "circle", "text", "cage"].iter().any(|key| object[key].is_array())
}

#[test]
fn every_rule_is_told_and_drawn_and_reads_back_the_same() {
    let mut samples = Vec::from_iter(true_and_false().into_iter().flatten());
    for &rule in Rule::ALL {
        samples.push(match rule.key().strip_prefix("negative ") {
            Some(name) => json!({ "negative": [name] }),
            None if rule.is_switch() => json!({ rule.key(): true }),
            None => json!({ rule.key(): [template(rule)] }),
        });
    }
    // Those that SudokuPad's converter draws.
    let known = "diagonal+ diagonal- extraregion clone odd even minimum maximum thermometer palindrome \
        betweenline arrow killercage difference ratio xv quadruple littlekillersum sandwichsum";
    for rules in samples {
        let puzzle = ruled(rules);
        let (object, legend) = (published(&puzzle), Legend::of(&puzzle.model(), Language::English));
        let (key, text) = (legend.rules[0].key, &legend.rules[0].text);
        assert!(object["ruleset"].as_str().unwrap().ends_with(text), "{object}");
        let is_drawn_there = text::is_among(key, known) && object.get(key).is_some();
        let needs_twins = !legend.clues.is_empty() && (!is_drawn_there || key == "clone");
        assert_eq!(has_twins(&object), needs_twins, "{object}");
    }
}

#[test]
fn twins_stand_where_the_clue_is_drawn() {
    let line = published(&ruled(along("renban", "11 12 23")))["line"][0].take();
    assert_eq!(
        (&line["lines"], &line["outlineC"]),
        (&json!([cells("11 12 23")]), &json!("#e3b2f0"))
    );
    let sum = published(&ruled(json!({ "sumdot": [{ "cells": cells("11 12"), "value": 3 }] })));
    assert_eq!(
        (&sum["text"][0]["cells"], &sum["text"][0]["value"]),
        (&json!(cells("12 11")), &json!("3"))
    );
    // The first stroke of the sign is a little below its edge.
    let sign = published(&ruled(json!({ "inequality": [{ "cells": cells("11 12") }] })));
    let names = sign["circle"][1]["cells"].as_array().unwrap();
    let share = |name| {
        names.iter().filter(|it| it.as_str().unwrap().contains(name)).count() as f64
            / names.len() as f64
    };
    assert!((share("C2") - 0.5).abs() < 0.02 && (share("R2") - 0.065).abs() < 0.02, "{names:?}");
}

#[test]
fn a_link_has_the_only_solution_and_the_setters_words_or_ours() {
    let classic = six(&SIX[..35], json!({})).with_title("Nearly");
    let object = published(&classic);
    assert_eq!((&object["solution"], &object["title"]), (&json!(values(SIX)), &json!("Nearly")));
    assert_eq!(Format::SudokuPad.warning(&classic, Language::English), None);
    let link = Format::SudokuPad.record_in(&classic, "pt-BR".parse().unwrap());
    assert!(unpacked(&link)["ruleset"].as_str().unwrap().starts_with("Preencha"));
    assert_eq!(read_one(link).unwrap().position(), classic.position());
    let open = six("1", json!({}));
    assert!(published(&open)["solution"].is_null());
    assert!(Format::SudokuPad.warning(&open, Language::English).is_some());
    let told = published(&six(&SIX[..35], json!({ "author": "A", "ruleset": "No knights yet." })));
    assert_eq!([&told["author"], &told["ruleset"]], ["A", "No knights yet."]);
}

#[test]
fn words_that_were_changed_since_are_read_as_a_setters() {
    let mut object = published(&six("1", json!({})));
    object["ruleset"] = "Anti-knight rules apply.".into();
    let puzzle = read_one(object.to_string()).unwrap();
    assert_eq!(
        (json!(puzzle.rules()), puzzle.is_partly_read()),
        (json!({ "antiknight": true }), true)
    );
}

#[test]
fn other_sizes_and_regions_are_kept() {
    published(&read_one(line(16, 0)).unwrap());
    let tall = Vec::from_iter((0..36).map(|cell| cell / 18 * 3 + cell % 6 / 2));
    assert_eq!(published(&ruled(json!({ "regions": tall })))["grid"][0][2]["region"], 1);
    let rows = Vec::from_iter((0..36).map(|cell| cell / 6));
    assert_eq!(
        published(&ruled(json!({ "regions": rows })))["grid"][0][0],
        json!({ "region": null })
    );
}

#[test]
fn a_setters_look_and_fog_are_kept_and_nothing_is_drawn_twice() {
    let prose = "Thermos rise. Blue dots join consecutive digits. All blue dots are given.";
    let items = [disc(GREY, 0.8, "11"), stroke(GREY, "11 12"), disc(BLUE, 0.3, "21 22")];
    let mut source = object("", prose, &items);
    source["foglight"] = json!([[5, 5]]);
    let object = published(&opened(&source));
    assert_eq!((&object["thermometer"], &object["line"]), (&paths(&["11 12"]), &Value::Null));
    assert_eq!(
        (object["circle"].as_array().unwrap().len(), &object["difference"]),
        (1, &Value::Null)
    );
    assert_eq!((&object["foglight"], &object["nonconsecutive"]), (&json!(["R6C6"]), &Value::Null));
    source["foglight"] = json!([]);
    assert_eq!(published(&opened(&source))["negative"], json!(["foglight"]));
}
