//! A variant's trace carries its board, drawn, and `verify` holds that to the rules.

use serde_json::{Value, json};

use crate::{output, run};

const CAGED: &str = r#"{"puzzle": "....34.2..4.4..1", "rules": {"killercage": [{"cells": ["R3C1", "R4C1"], "value": "6"}]}}"#;
const DRAWN: &str = r##"{"puzzle": "1.3..4.22.4..3.1", "asRead": true, "artwork": {"motifs": [{"kind": "lines", "sense": "decoration"}],
    "figures": [{"is": "line", "points": [[50, 50], [150, 50]], "width": 30, "ink": "#67f067"}]}}"##;

fn trace(call: &str, puzzle: &str) -> Value {
    serde_json::from_str(&output(call, puzzle)).unwrap()
}

#[test]
fn only_a_board_that_needs_drawing_has_a_layout() {
    for call in ["explain --json", "explain --json --why r1c2 --lang pt-BR", "hints --json"] {
        for (puzzle, drawn) in [(CAGED, "clues"), (DRAWN, "figures")] {
            let trace = trace(call, puzzle);
            assert_eq!(trace["layout"]["legend"][drawn].as_array().unwrap().len(), 1, "{call}");
            assert_eq!(output("verify", &trace.to_string()), "ok\n", "{call}");
            assert_eq!(output("solve", &trace.to_string()), output("solve", puzzle), "{call}");
        }
        assert_eq!(trace(call, "1.3..4.22.4..3.1").get("layout"), None);
    }
    assert_eq!(trace("explain --json --compact", CAGED).get("layout"), None);
}

#[test]
fn a_layout_that_says_something_else_fails() {
    let [caged, drawn] = [CAGED, DRAWN].map(|it| trace("explain --json --max-steps 1", it));
    let shapes = caged["layout"]["legend"]["clues"][0]["shapes"].as_array().unwrap();
    let total = shapes.iter().position(|shape| shape["text"] == "6").unwrap();
    for (genuine, field, value) in [
        (&caged, &*format!("/layout/legend/clues/0/shapes/{total}/text"), json!("7")),
        (&caged, &format!("/layout/legend/clues/0/shapes/{total}/x"), json!(2.1)),
        (&caged, "/layout/legend/clues/0/text", json!("r3c1 and r4c1 total 7.")),
        (&caged, "/layout/legend/clues/0/cells", json!([0, 1])),
        (&caged, "/layout/legend/clues", json!([])),
        (&caged, "/layout/legend/rules/0/key", json!("arrow")),
        (&caged, "/layout/regions/0", json!(3)),
        (&caged, "/layout/peers/0", json!([15])),
        (&caged, "/layout", json!("none")),
        (&caged, "/rules/killercage/0/value", json!("5")),
        (&drawn, "/layout/legend/figures/0/shapes/0/points/1", json!([0.5, 1.5])),
        (&drawn, "/artwork", json!(7)),
    ] {
        let mut forged = genuine.clone();
        *forged.pointer_mut(field).expect(field) = value;
        let ran = run("verify", forged.to_string());
        assert!(
            ran.status == 1 && ran.stdout.contains("the layout is not"),
            "{field}: {}",
            ran.stdout
        );
    }
}
