use serde_json::json;

use super::samples::*;
use super::*;
use crate::catalogue::Language;
use crate::grid::{Cell, CellSet, Geometry, Grid};
use crate::position::Position;

/// Each switch, each true example, and a clue of each rule that has none, alone.
fn every_rule() -> impl Iterator<Item = Rules> {
    let has_none = |rule: &&Rule| rule.definition().examples.iter().all(|it| it[0].is_empty());
    let others = Rule::ALL.iter().filter(has_none).map(|&rule| {
        let mut rules = Rules::default();
        if rule.is_switch() {
            rules.switch_on(rule)
        } else {
            rules.add(rule, template(rule))
        }
        rules
    });
    others.chain(true_and_false().into_iter().map(|[holds, _]| Rules::try_from(&holds).unwrap()))
}

fn six(rules: Rules) -> Result<Model, RuleError> {
    Model::new(Geometry::any(6).unwrap(), rules)
}

#[test]
fn each_clue_accepts_and_refuses_the_grids_that_it_should() {
    let grid: Grid = SIX.parse().unwrap();
    for [holds, fails] in true_and_false() {
        assert!(model(6, holds.clone()).unwrap().is_solved_by(&grid), "{holds}");
        assert!(!model(6, fails.clone()).unwrap().is_solved_by(&grid), "{fails}");
    }
}

#[test]
fn every_rule_is_stated_and_every_clue_drawn_and_written_back() {
    let mut met = Vec::new();
    for rules in every_rule() {
        let (rule, model) = (rules.in_force().next().unwrap(), six(rules.clone()).unwrap());
        met.push(rule);
        assert_eq!(Rule::with_key(rule.key()), Some(rule));
        assert!(rule.definition().reads.iter().all(|key| Rule::with_key(key).is_some()));
        // A truth can cite a switch only by two cells.
        let by_cells = |clue: &Constraint| matches!(clue.citation, Citation::Neighbours { .. });
        assert!(model.constraints().iter().all(|clue| by_cells(clue) == rule.is_everywhere()));
        for language in [Language::English, Language::BrazilianPortuguese] {
            let legend = Legend::of(&model, language);
            assert!(rule.is_everywhere() || !legend.clues.is_empty(), "{model:?}");
            let texts =
                legend.rules.iter().map(|r| &r.text).chain(legend.clues.iter().map(|c| &c.text));
            texts.for_each(|text| assert!(text.ends_with('.') && !text.contains('{'), "{text}"));
        }
        let written = json!(FPuzzle::new(model.clone(), SIX.parse().unwrap()));
        assert_eq!(FPuzzle::try_from(&written).unwrap().model, model);
        assert_eq!(&Rules::try_from(&json!(model.rules())).unwrap(), model.rules());
    }
    assert!(Rule::ALL.iter().all(|rule| met.contains(rule)));
}

#[test]
fn a_rule_needs_regions_just_if_they_change_what_it_lowers_to() {
    let lowered = |rules| six(rules).map(|it| format!("{:?} {:?}", it.groups(), it.constraints()));
    for rules in every_rule() {
        let (rule, mut turned) = (rules.in_force().next().unwrap(), Rules::without_boxes(6));
        turned.extend(rules.clone());
        assert_eq!(lowered(turned) != lowered(rules), rule.needs_regions(), "{rule:?}");
    }
}

#[test]
fn every_peer_that_a_rule_makes_has_its_sentence() {
    for model in every_rule().map(|rules| six(rules).unwrap()) {
        let houses = model.houses();
        for cell in houses.cells() {
            for other in houses.cells() - houses.housemates(cell).with(cell) {
                assert_eq!(
                    model.sights(cell, CellSet::of(other)).len(),
                    usize::from(houses.sees(cell, other))
                );
            }
        }
    }
}

#[test]
fn a_cage_is_outlined_just_inside_its_cells() {
    let legend = Legend::of(
        &model(6, example(Rule::KillerCage, "11 21 22 = 9")).unwrap(),
        Language::English,
    );
    let Shape::Path { points, dashed: true, .. } = &legend.clues[0].shapes[0] else { panic!() };
    let corners =
        [[0.92, 0.08], [0.92, 1.08], [1.92, 1.08], [1.92, 1.92], [0.08, 1.92], [0.08, 0.08]];
    assert_eq!(points[..], [&corners[..], &corners[..1]].concat());
    assert_eq!(legend.clues[0].text, "The cage of r1c1, r2c1 and r2c2 totals 9.");
}

#[test]
fn a_dot_exempts_its_cells_from_the_negative_rules() {
    let mut rules = example(Rule::Ratio, "11 12");
    rules["nonconsecutive"] = json!(true);
    let model = model(4, rules).unwrap();
    let sides =
        model.constraints().iter().filter(|c| matches!(c.citation, Citation::Neighbours { .. }));
    assert_eq!(sides.count(), 2 * 4 * 3 - 1);
}

#[test]
fn faults_name_the_rule_or_the_clue() {
    let lopsided: Vec<u8> = (0..36).map(|cell| (cell + 1) / 6 % 6 * u8::from(cell > 5)).collect();
    for (rules, message) in [
        (json!({ "doubler": [{}] }), r#"the rule "doubler" is not supported"#),
        (json!({ "negative": ["renban"] }), r#"the rule "negative renban" is not supported"#),
        (json!({ "antiking": "no" }), "antiking must be true or false"),
        (json!({ "regions": lopsided }), "the region at r1c1 has 7 cells, and needs 6"),
        (
            example(Rule::KillerCage, "11 17 = 5"),
            "killercage 1, at R1C1: R1C7 is off the 6x6 board",
        ),
        (example(Rule::KillerCage, "11 11 = 5"), "killercage 1, at R1C1: it lists R1C1 twice"),
        (
            example(Rule::KillerCage, "11 12 = 12"),
            "killercage 1, at R1C1: a total of 12 is impossible: 2 cells make 3 to 11",
        ),
        (example(Rule::Sandwich, "10 = 1"), "sandwichsum 1, at R1C0: no digits can satisfy it"),
        (json!({ "odd": [{ "cell": "R1C1" }, {}] }), "odd 2: it has no `cell`"),
    ] {
        assert_eq!(model(6, rules).unwrap_err().to_string(), message);
    }
    let twice = model(6, example(Rule::KillerCage, "11 11")).unwrap_err();
    assert_eq!(twice.reason().to_string(), "it lists R1C1 twice");
    assert!(model(6, json!({ "fogofwar": false, "doubler": [] })).unwrap().is_classic());
}

#[test]
fn a_position_follows_regions_and_every_no_repeat_rule() {
    let mut rules = Rules::with_boxes(3, 2);
    rules.switch_on(Rule::AntiKnight);
    let model = Model::new(Geometry::new(6).unwrap(), rules).unwrap();
    let givens: Grid = format!("1{}", ".".repeat(35)).parse().unwrap();
    let position = Position::under(&model, &givens, &[], &[]).unwrap();
    let has_one = |cell| position.candidates(Cell::new(cell)).bits() & 1 == 1;
    assert_eq!([7, 8, 13, 14].map(has_one), [false, false, false, true]);
    assert_eq!(position.eliminated().count(), 0);
    assert!(Model::new(givens.geometry(), Rules::with_boxes(2, 3)).unwrap().is_classic());
}

#[test]
fn an_object_keeps_its_size_and_regions_and_owns_up_to_drawings() {
    let mut object = json!({ "size": 8, "grid": vec![vec![json!({}); 8]; 8], "ruleset": "Normal.",
        "line": [{ "fromConstraint": "Renban" }], "circle": [{}], "author": "" });
    object["grid"][0][0] = json!({ "value": 8, "given": true, "region": 1 });
    object["grid"][0][4] = json!({ "value": 3, "region": 0 });
    let puzzle = FPuzzle::try_from(&object).unwrap();
    assert_eq!((puzzle.givens.filled().len(), puzzle.placed.len()), (1, 1));
    assert_eq!(puzzle.model.rules().regions().unwrap()[..5], [1, 0, 0, 0, 0]);
    assert_eq!(puzzle.preface.unread, ["circle"]);
    assert_eq!(json!(puzzle)["grid"], object["grid"]);
}

#[test]
fn a_loop_counts_and_names_each_cell_once_wherever_it_starts() {
    let said =
        |rules| Legend::of(&model(6, rules).unwrap(), Language::English).clues.remove(0).text;
    for names in ["13 14 24 23 13", "23 13 14 24 23"] {
        assert_eq!(
            said(along("regionsumline", names)),
            "On the region sum line, the stretch at r2c3 and r1c3 has the same total as the stretch at r1c4 and r2c4."
        );
    }
    for key in ["renban", "whispers", "palindrome"] {
        assert!(said(along(key, "11 12 23 21 11")).matches("r1c1").count() < 2, "{key}");
    }
    for key in ["thermometer", "betweenline"] {
        let error = model(6, along(key, "11 12 22 11")).unwrap_err().to_string();
        assert!(error.ends_with("it lists R1C1 twice"), "{error}");
    }
}

#[test]
fn lines_that_share_cells_are_drawn_and_stated_apart() {
    for key in ["renban", "palindrome", "regionsumline"] {
        let [one, other, far] = ["12 13 14", "15 14 13", "51 52 53"].map(cells);
        let rules = json!({ key: [{ "lines": [one, far] }, { "lines": [other] }] });
        let legend = Legend::of(&model(6, rules).unwrap(), Language::English);
        assert!(legend.rules[0].text.ends_with("each counts by itself."));
        let strokes = legend.clues.iter().flat_map(|clue| &clue.shapes).filter_map(|it| match it {
            Shape::Path { points, width, ink, .. } if *ink != Ink::Paper => {
                Some((points[1][1], *width))
            }
            _ => None,
        });
        let [one, far, other] = Vec::from_iter(strokes)[..] else { panic!("three lines") };
        assert!((one.0 - other.0).abs() > one.1 && far.0 == 4.5 && far.1 > one.1, "{key}");
        let alone = Legend::of(&model(6, along(key, "12 13 14")).unwrap(), Language::English);
        assert!(!alone.rules[0].text.contains("share"));
    }
}

#[test]
fn what_a_rule_unfolds_to_is_capped() {
    let snake = (0..200).map(|at| format!("R{}C{}", at / 16 + 1, at % 16 + 1));
    let long = json!({ "tenline": [{ "lines": [Vec::from_iter(snake)], "value": 300 }] });
    let error = model(16, long).unwrap_err().to_string();
    assert!(error.starts_with("tenline 1, at R1C1: it has too many cases"), "{error}");
    let every = Vec::from_iter((0..256).map(|at| format!("R{}C{}", at / 16 + 1, at % 16 + 1)));
    let indexers = |count| json!({ "rowindexer": vec![json!({ "cells": every }); count] });
    assert!(model(16, indexers(1)).is_ok());
    let error = model(16, indexers(30)).unwrap_err().to_string();
    assert!(error.contains("the rules have too many cases"), "{error}");
}

#[test]
fn a_general_rule_brings_its_own_sentence_and_shapes() {
    let dot = json!({ "shape": "rect", "x": 0.9, "y": 0.4, "width": 0.2, "height": 0.2, "radius": 0.1, "fill": "red" });
    let clue = json!({ "lines": [cells("11 12")], "pairs": [[1, 3]], "text": "A red <b>dot\nis 1, then 3.", "shapes": [dot] });
    let legend = Legend::of(&model(6, json!({ "pairtable": [clue] })).unwrap(), Language::English);
    assert_eq!(
        legend.clues[0].text,
        r#"Along r1c1 and r1c2, the rule is: "A red <b>dot is 1, then 3"."#
    );
    assert!(legend.rules[0].text.ends_with(r#"It says: "A red <b>dot is 1, then 3"."#));
    assert_eq!(json!(legend.clues[0].shapes), json!([dot]));
    for (field, value, message) in
        [("x", json!(1e30), "from 0 to 6"), ("fill", json!("url(#a)"), "cannot be read")]
    {
        let mut clue = clue.clone();
        clue["shapes"][0][field] = value;
        assert!(
            model(6, json!({ "pairtable": [clue] })).unwrap_err().to_string().contains(message)
        );
    }
    let sum = example(Rule::WeightedSum, r#"11 12 13 = -1 + {"weights":[2,-1,1]}"#);
    let legend = Legend::of(&model(6, sum).unwrap(), Language::English);
    assert_eq!(legend.clues[0].text, "By their clue, 2 × r1c1 + r1c3 + 1 = r1c2.");
}
