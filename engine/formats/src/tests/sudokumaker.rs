use serde_json::{Value, json};
use whydoku_board::rules::Rule;
use whydoku_board::rules::samples::SIX;

use super::*;

fn link(puzzle: &Value) -> String {
    let file = json!({ "formatVersion": "1.5.0", "puzzle": puzzle }).to_string();
    format!("https://sudokumaker.app/?puzzle={}", lz_str::compress_to_encoded_uri_component(&file))
}

/// `SIX` with its boxes and these constraints, with every cell given but so many of the first.
fn six(blanks: usize, more: Value) -> Value {
    let cell = |(at, value)| json!({ "value": value, "given": at >= blanks });
    let boxes = Vec::from_iter((0..36).map(|at| at / 12 * 2 + at % 6 / 3));
    let mut constraints = vec![json!({ "type": 0 }), json!({ "type": 1, "regions": boxes })];
    constraints.extend(more.as_array().unwrap().iter().cloned());
    let cells = Vec::from_iter(values(SIX).into_iter().enumerate().map(cell));
    json!({ "name": "Six", "author": "Us", "width": 6, "height": 6, "cells": cells, "constraints": constraints })
}

fn opened(puzzle: &Value) -> Puzzle {
    read(link(puzzle)).remove(0).unwrap()
}

#[test]
fn each_typed_constraint_becomes_a_clue_that_the_solution_obeys() {
    let outer =
        |kind, id, value| json!({ "type": kind, "clues": [{ "outerCell": id, "value": value }] });
    let edge = |kind, id, value| json!({ "type": kind, "clues": [{ "edge": id, "value": value }] });
    let line = |kind, ids: &[u8]| json!({ "type": kind, "lines": [ids] });
    let grouped =
        |ids: &[u8], groups: &[u8]| json!({ "type": 406, "lines": [ids], "groups": groups });
    let slope = |id, diagonal, value| json!({ "type": 500, "clues": [{ "outerCell": id, "diagonal": diagonal, "value": value }] });
    for (key, constraint) in [
        ("globalentropy", json!({ "type": 16, "groups": [14, 112] })),
        ("even", json!({ "type": 100, "cells": [1] })),
        ("odd", json!({ "type": 101, "cells": [0] })),
        ("maximum", json!({ "type": 102, "cells": [8] })),
        ("minimum", json!({ "type": 103, "cells": [9] })),
        ("difference", edge(200, 15, 5)),
        ("ratio", edge(201, 6, 4)),
        ("xv", edge(202, 2, 5)),
        ("sumdot", edge(202, 5, 11)),
        ("nosum", json!({ "type": 202, "clues": [], "negative": [2] })),
        ("thermometer", json!({ "type": 300, "thermometers": [[0, 1, 7]] })),
        ("slowthermometer", json!({ "type": 300, "slow": true, "thermometers": [[0, 9, 10]] })),
        ("killercage", json!({ "type": 301, "cages": [{ "cells": [0, 1, 6], "value": 7 }] })),
        ("clone", json!({ "type": 302, "groups": [[0, 9]] })),
        ("quadruple", json!({ "type": 303, "clues": [{ "corner": 10, "digits": [3, 4, 6, 1] }] })),
        ("lookandsay", json!({ "type": 304, "cages": [{ "cells": [0, 1, 9], "value": "21" }] })),
        ("extraregion", json!({ "type": 305, "cells": [0, 7, 13] })),
        ("renban", line(400, &[2, 0, 1])),
        ("whispers", json!({ "type": 401, "lines": [[8, 9]], "minDifference": 5 })),
        ("palindrome", line(402, &[2, 8, 13])),
        ("betweenline", line(403, &[0, 1, 2])),
        ("regionsumline", line(404, &[8, 9, 10, 11])),
        ("equalsums", json!({ "type": 404, "lines": [[0, 3, 2]], "singleRegionTotals": true })),
        ("sequenceline", line(405, &[0, 2, 4])),
        ("entropicline", grouped(&[0, 6, 7], &[96, 6, 24])),
        ("modularline", grouped(&[0, 1, 2], &[72, 18, 36])),
        ("parityline", grouped(&[0, 1, 2], &[84, 42])),
        ("groupline", grouped(&[2, 3], &[14, 112])),
        ("lockout", line(407, &[1, 0, 4])),
        (
            "arrow",
            json!({ "type": 408, "bulbsWithArrows": [{ "bulbCells": [0, 1], "arrows": [[1, 2, 3, 4]] }] }),
        ),
        ("doublearrow", line(409, &[0, 1, 2, 3])),
        ("littlekillersum", slope(3, 1, 6)),
        ("littlekillersum", slope(24, 1, 6)),
        ("littlekillersum", slope(4, -1, 8)),
        ("littlekillersum", slope(31, -1, 8)),
        ("sandwichsum", outer(501, 8, 14)),
        ("xsum", outer(502, 16, 16)),
        ("skyscraper", outer(503, 23, 2)),
        ("numberedroom", outer(504, 16, 1)),
        ("rowindexer", json!({ "type": 600, "cells": [2] })),
        ("columnindexer", json!({ "type": 601, "cells": [6] })),
    ] {
        // So many blanks leave it partly read, so that a clue that the solution broke would be named.
        let puzzle = opened(&six(36, json!([constraint])));
        let keys = Vec::from_iter(puzzle.model().rules().in_force().map(Rule::key));
        assert_eq!((keys, &puzzle.preface().disobeyed), (vec![key], &None), "{constraint}");
        assert!(!puzzle.model().constraints().is_empty() || key == "extraregion", "{constraint}");
    }
}

#[test]
fn values_are_the_solution_and_code_is_left_unread() {
    let others = json!([{ "type": 1000, "definition": {} }, { "type": 777, "name": "New" }, { "type": 13, "disabled": true }]);
    let open = opened(&six(30, others.clone()));
    assert_eq!(open.givens().filled().len(), 6);
    assert_eq!(open.preface().solution.as_ref().unwrap().to_string(), SIX);
    assert_eq!(open.preface().unread, ["custom", "type 777 New"]);
    assert_eq!(open.preface().author.as_deref(), Some("Us"));
    assert!(open.model().rules().is_empty());
    assert!(!opened(&six(3, others)).is_partly_read());
}

#[test]
fn cosmetics_are_read_by_the_prose_and_fog_is_kept() {
    let style = json!({ "cage": { "color": "#000000" }, "text": { "color": "#000000" } });
    let cages =
        json!({ "type": 2001, "style": style, "cages": [{ "cells": [2, 3], "value": "2" }] });
    let lifts = json!({ "type": 4001, "triggers": [{ "label": "A", "cells": [0] }], "effects": [{ "label": "A", "cells": [35] }] });
    let mut puzzle = six(36, json!([cages, { "type": 4000, "cells": [0, 1] }, lifts]));
    puzzle["comment"] = json!(
        "Digits in a cage do not repeat, and it shows their sum's remainder when divided by 5.\n\
        Adjacent digits leave different remainders when divided by 6."
    );
    let puzzle = opened(&puzzle);
    let rules = json!({ "neighbourremainders": [{ "value": "6" }],
        "remaindercage": [{ "cells": ["R1C3", "R1C4"], "value": "2", "modulus": 5, "unique": true }] });
    assert_eq!(json!(puzzle.model().rules()), rules);
    let fog = json!({ "lit": [0, 1], "lifts": [{ "when": [0], "cells": [35] }] });
    assert_eq!(json!(puzzle.preface().artwork)["fog"], fog);
}

#[test]
fn a_margin_is_cropped_and_other_boards_are_refused() {
    let inside = |id: usize| {
        (1..7).contains(&(id / 8)).then(|| (id % 8).checked_sub(1)).flatten().filter(|&it| it < 6)
    };
    let place = |id: usize| inside(id).map(|column| (id / 8 - 1) * 6 + column);
    let regions = Vec::from_iter(
        (0..64).map(|id| place(id).map_or(-1, |at| (at / 12 * 2 + at % 6 / 3) as i32)),
    );
    let cells = Vec::from_iter(
        (0..64).map(|id| place(id).map(|at| json!({ "value": values(SIX)[at], "given": at > 2 }))),
    );
    let mut framed = json!({ "type": "custom", "width": 8, "height": 8, "maxDigit": 6, "cells": cells,
        "constraints": [{ "type": 1, "regions": regions }, { "type": 101, "cells": [9] }] });
    let puzzle = opened(&framed);
    assert_eq!(json!(puzzle.model().rules()), json!({ "odd": [{ "cell": "R1C1" }] }));
    assert_eq!(puzzle.givens().to_string(), format!("...{}", &SIX[3..]));
    framed["cells"][9] = json!({});
    assert_eq!(cause(&link(&framed)), ReadCause::NoRowRule);
    framed["minDigit"] = json!(0);
    assert_eq!(cause(&link(&framed)), ReadCause::OtherDigits { least: 0, most: 6, size: 6 });
    assert_eq!(cause(&link(&json!({ "cells": 1 }))), ReadCause::damaged("SudokuMaker"));
    assert_eq!(
        cause(&link(&json!({ "cells": [], "width": 0, "height": 0 }))),
        ReadCause::unsupported(0)
    );
}
