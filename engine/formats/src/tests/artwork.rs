//! What setters draw.

use serde_json::{Value, json};
use whydoku_board::catalogue::Language;
use whydoku_board::grid::Cell;
use whydoku_board::rules::samples::{SIX, along, cells};
use whydoku_board::rules::{Artwork, Legend, Rule, Sense};
use whydoku_kernel::{solve, with_sense};

use super::drawing::*;
use super::*;

#[test]
fn thermometers_and_arrows_branch_and_are_read_from_their_bulbs() {
    let thermometer = [disc(GREY, 0.8, "11"), stroke(GREY, "13 11"), stroke(GREY, "12 22")];
    assert_eq!(rules("", &thermometer), json!({ "thermometer": paths(&["11 12 13", "11 12 22"]) }));
    let pill = with(disc("#fff", 0.8, "11 12"), json!({ "width": 1.8 }));
    let shaft = |names| json!({ "cells": cells("11 12"), "lines": [cells(names)] });
    let expected = json!({ "arrow": [shaft("12 13 14 15"), shaft("12 13 23 33")] });
    assert_eq!(rules("", &[pill, arrow("11 15"), arrow("13 33")]), expected);
}

#[test]
fn lines_that_meet_are_one_unless_the_solution_parts_them() {
    let pieces = [stroke(GREEN, "11 12 22"), stroke(GREEN, "11 21 22")];
    assert_eq!(rules("", &pieces)["whispers"][0]["lines"][0].as_array().unwrap().len(), 5);
    let link = object(
        "",
        "Lines are renbans.",
        &[stroke(PURPLE, "11 12"), stroke(PURPLE, "12 13"), stroke(PURPLE, "13 26")],
    );
    assert_eq!(rules_of(&link)["renban"].as_array().unwrap().len(), 1);
    let link = solved(object(
        "",
        "Lines are renbans.",
        &[stroke(PURPLE, "11 12 13"), stroke(PURPLE, "13 14 25")],
    ));
    assert_eq!(rules_of(&link), json!({ "renban": paths(&["11 12 13", "13 14 25"]) }));
    let forked = rules("", &[stroke(BLUE, "12 13 14"), stroke(BLUE, "13 23")]);
    assert_eq!(forked, along("regionsumline", "23 12 13 14"));
    let beads = [
        disc("#fff", 0.8, "11"),
        disc("#fff", 0.8, "13"),
        disc("#fff", 0.8, "15"),
        stroke(GREY, "11 15"),
    ];
    assert_eq!(rules("", &beads), json!({ "betweenline": paths(&["11 12 13", "13 14 15"]) }));
}

#[test]
fn marks_are_known_by_where_they_stand() {
    let items = [
        disc("#000", 0.3, "11 12"),
        disc("#fff", 0.3, "21 22"),
        label("2", "21 22"),
        label("x", "31 41"),
        label("<", "15 16"),
        label("v", "25 35"),
        disc("#fff", 0.6, "55 56 65 66"),
        label("1 4\n5", "55 56 65 66"),
        disc(GREY, 0.7, "44"),
        label("9", "03"),
        label("7↘", "30"),
    ];
    let expected = json!({
        "ratio": [{ "cells": cells("11 12") }],
        "difference": [{ "cells": cells("21 22"), "value": "2" }],
        "xv": [{ "cells": cells("31 41"), "value": "X" }],
        "inequality": [{ "cells": cells("16 15") }, { "cells": cells("25 35") }],
        "quadruple": [{ "cells": cells("55 56 65 66"), "values": [1, 4, 5] }],
        "odd": [{ "cell": "R4C4" }],
        "sandwichsum": [{ "cell": "R0C3", "value": "9" }],
        "littlekillersum": [{ "cell": "R3C0", "direction": "DR", "value": "7" }],
    });
    let prose = "Kropki rules apply. An X joins digits that sum to 10. Inequality signs apply. Quadruples \
        apply. Grey circles are odd. Sandwich clues apply. Little killer clues apply.";
    assert_eq!(rules(prose, &items), expected);
}

#[test]
fn a_margin_of_cells_is_cropped_and_its_clues_are_kept() {
    let mut link = object("", "Clues outside are X-sums.", &[stroke(GREEN, "22 32")]);
    link["cells"] = json!(vec![vec![json!({}); 8]; 8]);
    (link["cells"][0][2], link["cells"][1][1]) = (json!({ "value": 7 }), json!({ "value": 1 }));
    let places = link["regions"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .flat_map(|it| it.as_array_mut().unwrap());
    places.for_each(|it| *it = json!([0, 1].map(|at| it[at].as_u64().unwrap() + 1)));
    let puzzle = opened(&link);
    assert_eq!(json!(puzzle.rules()), json!({ "xsum": [{ "cell": "R0C2", "value": "7" }] }));
    assert_eq!(puzzle.givens().values()[0], 1);
    assert_eq!(
        json!(puzzle.preface())["artwork"]["figures"][0]["points"],
        json!([[50, 50], [50, 150]])
    );
}

#[test]
fn regions_may_be_drawn_as_walls_or_washes() {
    let regions = |items: &[Item]| {
        let mut link = object("", "", items);
        link["regions"] = json!([]);
        rules_of(&link)["regions"].clone()
    };
    let tall = Value::from_iter((0..36).map(|cell| cell / 18 * 3 + cell % 6 / 2));
    let wall = |ends: [[u8; 2]; 2]| {
        ("lines", json!({ "wayPoints": ends, "color": "#000", "thickness": 4 }))
    };
    assert_eq!(regions(&[[[0, 2], [6, 2]], [[0, 4], [6, 4]], [[3, 0], [3, 6]]].map(wall)), tall);
    let washed = |cell: usize| {
        wash(&format!("#{}0a0f0", tall[cell]), &format!("{}{}", cell / 6 + 1, cell % 6 + 1))
    };
    assert_eq!(regions(&Vec::from_iter((0..36).map(washed))), tall);
}

#[test]
fn fog_lifts_around_a_digit_or_where_its_triggers_say() {
    let lit = |link: &Value, right: &[usize]| {
        let puzzle = opened(link);
        let fog = puzzle.preface().artwork.clone().unwrap().fog.unwrap();
        let lit =
            fog.lit_by(puzzle.givens().geometry(), right.iter().map(|&it| Cell::new(it)).collect());
        Vec::from_iter(lit.iter().map(Cell::index))
    };
    let mut link = object("", "", &[cage("FOGLIGHT", "66")]);
    assert_eq!((lit(&link, &[]), lit(&link, &[0])), (vec![35], vec![0, 1, 6, 7, 35]));
    link["triggereffect"] = json!([{ "trigger": { "cell": "r1c1r1c2" }, "effect": { "type": "foglight", "cells": "r3c1" } }]);
    assert_eq!((lit(&link, &[0]), lit(&link, &[0, 1])), (vec![0, 35], vec![0, 1, 12, 35]));
}

#[test]
fn pencil_marks_restrict_unless_the_solution_or_their_place_says_not() {
    let marked = |key: &str, digits: [u8; 2], mut link: Value| {
        link["cells"][0][0][key] = json!(digits);
        rules_of(&link)
    };
    let plain = || object("", "", &[]);
    let expected = json!({ "givenpencilmarks": [{ "cell": "R1C1", "values": [1, 2] }] });
    assert_eq!(marked("centremarks", [1, 2], solved(plain())), expected);
    assert_eq!(marked("centremarks", [2, 3], solved(plain())), json!({}));
    assert_eq!(marked("pencilMarks", [1, 2], plain()), json!({}));
    assert_eq!(
        marked("pencilMarks", [1, 2], object("", "Pencil marks are the only options.", &[])),
        expected
    );
}

#[test]
fn f_puzzles_drawings_are_read_and_its_twins_are_not_read_twice() {
    let mut link: Value =
        serde_json::from_str(&Format::FPuzzles.record(&read_one(".".repeat(36)).unwrap())).unwrap();
    let line = |colour, names| json!({ "lines": [cells(names)], "outlineC": colour, "width": 0.3 });
    link["line"] = json!([line("#FF0000", "11 12"), line(GREEN, "21 31")]);
    (link["renban"], link["thermometer"]) = (paths(&["11 12"]), paths(&["41 42"]));
    link["ruleset"] =
        "Red lines are renbans. Green lines are palindromes. These are slow thermos.".into();
    let puzzle = read_one(link.to_string()).unwrap();
    let expected = json!({ "renban": paths(&["11 12"]), "palindrome": paths(&["21 31"]), "slowthermometer": paths(&["41 42"]) });
    assert_eq!(json!(puzzle.rules()), expected);
    let (artwork, rules) = (puzzle.preface().artwork.as_ref().unwrap(), puzzle.rules().unwrap());
    assert!(artwork.draws(Rule::Renban, &rules.clues(Rule::Renban)[0]));
    assert!(!artwork.draws(Rule::SlowThermometer, &rules.clues(Rule::SlowThermometer)[0]));
}

#[test]
fn a_drawing_that_repeats_a_listed_clue_backwards_adds_none() {
    let mut link: Value =
        serde_json::from_str(&Format::FPuzzles.record(&read_one(".".repeat(36)).unwrap())).unwrap();
    link["line"] = json!([{ "lines": [cells("11 12 13")], "outlineC": PURPLE, "width": 0.3 }]);
    (link["renban"], link["ruleset"]) = (paths(&["13 12 11"]), "Lines are renbans.".into());
    assert_eq!(json!(read_one(link.to_string()).unwrap().rules()), along("renban", "13 12 11"));
}

/// f-puzzles' JSON of a board with a rectangle of 1s and 4s to settle, and more keys.
fn listed(keys: Value) -> Puzzle {
    let board = read_one(format!(".23.56.56.23{}", &SIX[12..])).unwrap();
    let object = serde_json::from_str(&Format::FPuzzles.record(&board)).unwrap();
    read_one(with(("", object), keys).1.to_string()).unwrap()
}

#[test]
fn listed_clues_are_still_drawn_when_their_rule_is_not_in_force() {
    let drawn = |puzzle: &Puzzle| {
        let legend = Legend::of(&puzzle.model(), Language::English);
        (legend.figures.len(), legend.clues.iter().flat_map(|it| &it.shapes).count())
    };
    let broken = listed(json!({ "thermometer": paths(&["12 11"]), "solution": SIX }));
    assert_eq!((broken.rules(), drawn(&broken)), (None, (2, 0)));
    assert_eq!(drawn(&broken.clone().as_read()), (2, 0));
    assert_eq!(read_one(Format::FPuzzles.record(&broken)).unwrap(), broken);
    let cage = json!([{ "cells": cells("11 12"), "value": "<9" }, { "cells": [] }]);
    let unsound = listed(json!({ "killercage": cage, "ruleset": "Guess!" }));
    assert_eq!(json!(unsound.preface())["artwork"]["figures"][0]["text"], "<9");
    // A box would hold two 4s.
    let unboxed = listed(json!({ "solution": "123456234561345612456123561234612345" }));
    assert_eq!(drawn(&unboxed), (24 + 18, 0));
}

#[test]
fn a_listed_clue_that_cannot_be_right_takes_the_rule_that_is_told_of_it() {
    let long = paths(&["11 22 33 44 55 66 56"]);
    let puzzle = listed(json!({ "thermometer": long, "ruleset": "These are slow thermos." }));
    assert_eq!(json!(puzzle.rules()), json!({ "slowthermometer": long }));
    assert_eq!(puzzle.preface().unread, ["ruleset"]);
}

#[test]
fn listed_clues_give_no_verdict_where_digits_count_otherwise() {
    let told = |prose| listed(json!({ "thermometer": paths(&["11 12"]), "ruleset": prose }));
    assert!(!told("Thermos rise. One cell of the line is asleep.").is_partly_read());
    let doubled = told("Thermos rise. One cell in each row is a doubler.");
    assert_eq!(
        doubled.preface().unread_in_words(Language::English)[0],
        "Thermometers (`thermometer`)"
    );
    assert_eq!(read_one(Format::FPuzzles.record(&doubled)).unwrap(), doubled);
    assert_eq!(solve(&doubled.as_read().position()).solution, SIX.parse().ok());
}

#[test]
fn a_small_closed_line_is_a_diamond_or_a_square() {
    let around =
        |points: [[f64; 2]; 5]| [("lines", json!({ "wayPoints": points, "color": "#000" }))];
    let diamond = around([[0.2, 0.5], [0.5, 0.8], [0.8, 0.5], [0.5, 0.2], [0.2, 0.5]]);
    assert_eq!(rules("Diamonds are odd.", &diamond), json!({ "odd": [{ "cell": "R1C1" }] }));
    let square = around([[0.2, 1.2], [0.2, 1.8], [0.8, 1.8], [0.8, 1.2], [0.2, 1.2]]);
    assert_eq!(rules("Squares are even.", &square), json!({ "even": [{ "cell": "R1C2" }] }));
}

#[test]
fn a_label_with_a_word_is_in_the_readers_language() {
    let said = listed(json!({ "lookandsay": [{ "cells": cells("11 12"), "value": "11" }] }));
    let label =
        |language| json!(Legend::of(&said.model(), language).clues[0].shapes.last())["text"].take();
    assert_eq!([Language::English, "pt-BR".parse().unwrap()].map(label), ["say 11", "diga 11"]);
}

/// A line of no known meaning settles a rectangle of 1s and 4s, as a renban would.
fn riddle() -> Value {
    solved(object(&format!(".23.56.56.23{}", &SIX[12..]), "Guess!", &[stroke("#8b5a2b", "11 12")]))
}

#[test]
fn a_group_that_is_given_a_rule_makes_the_puzzle_whole_or_is_set_aside() {
    let puzzle = opened(&riddle());
    assert_eq!(puzzle.preface().unread_in_words(Language::English)[0], "brown lines");
    let choices = puzzle.model().choices(0);
    assert!(choices.contains(&Rule::Renban) && !choices.contains(&Rule::Arrow));
    let give =
        |model, rule| with_sense(model, puzzle.givens(), 0, Sense::Rule { rule, value: None });
    let start = puzzle.model();
    let wrong = give(&start, Rule::Palindrome).unwrap();
    assert_eq!(wrong.preface().unread, ["palindrome", "ruleset"]);
    let right = give(&wrong, Rule::Renban).unwrap();
    assert_eq!((json!(right.rules()), right.is_partly_read()), (along("renban", "11 12"), false));
    assert_eq!(with_sense(&right, puzzle.givens(), 0, Sense::Unread), Ok(start.clone()));
    assert!(give(&start, Rule::Arrow).is_err());
}

#[test]
fn what_was_read_is_written_and_is_solved_alike_without_prose_or_solution() {
    let mut link = riddle();
    link["metadata"]["rules"] = "The line is a renban.".into();
    let puzzle = opened(&link);
    let written = Format::FPuzzles.record(&puzzle);
    assert_eq!(read_one(&written).unwrap().position(), puzzle.position());
    let mut bare: Value = serde_json::from_str(&written).unwrap();
    (bare["ruleset"], bare["solution"]) = (Value::Null, Value::Null);
    assert_eq!(solve(&read_one(bare.to_string()).unwrap().position()).solution, SIX.parse().ok());
}

#[test]
fn the_bare_reply_of_a_short_link_is_read_in_each_form() {
    let (object, expected) = (riddle(), opened(&riddle()).position());
    let payload = link(&object).replace("https://sudokupad.app/", "");
    let keys = [
        ("\"cells\"", "ce"),
        ("\"regions\"", "re"),
        ("\"lines\"", "l"),
        ("\"value\"", "v"),
        ("{}", ""),
        ("\"#8b5a2b\"", "8b5a2b"),
    ];
    let shorthand =
        keys.iter().fold(object.to_string(), |text, (long, short)| text.replace(long, short));
    for text in [
        object.to_string(),
        indented(&object.to_string()),
        shorthand,
        payload.replace('/', "%2F"),
        payload,
    ] {
        assert_eq!(read_one(&text).unwrap().position(), expected, "{text}");
    }
}

#[test]
fn drawings_are_capped_and_hold_nothing_raw() {
    let hostile = with(
        label("<b>\u{1b}", "11"),
        json!({ "color": "url(x)", "fontSize": 1e300, "angle": -1e300 }),
    );
    let curve = (
        "lines",
        json!({ "d": "M0 0 Q64 0 64 64 A9 9 0 1 1 1e30 0", "color": "rgba(255, 0, 0, 0.5)" }),
    );
    let mut items = vec![hostile, curve];
    items.extend((0..1_500).map(|nth| stroke(&format!("#{:06x}", nth * 9_973), "11 66 16")));
    let puzzle = opened(&object("", &"red line, ".repeat(900), &items));
    let artwork = puzzle.preface().artwork.as_ref().unwrap();
    assert!(
        artwork.figures.len() <= Artwork::MOST_FIGURES
            && artwork.motifs.len() <= Artwork::MOST_MOTIFS
    );
    assert_eq!(json!(artwork.figures[0].ink), "#ff000080");
    let text =
        json!(opened(&object("", "", &items[..1])).preface())["artwork"]["figures"][0].take();
    assert_eq!((&text["text"], &text["ink"]), (&json!("<b>"), &json!("#000000")));
    let forged = Format::FPuzzles.record(&puzzle).replace("#ff000080", "red;");
    assert!(matches!(cause(&forged), ReadCause::Rules(_)));
}
