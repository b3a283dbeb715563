//! Stored traces go on verifying, and a classic puzzle's new ones keep their fields.

use serde_json::Value;
use whydoku_engine::{Claim, ExplainOptions, Grid, Position, explain, verify};

const TRACES: &str = include_str!("fixtures/traces-1.jsonl");

#[test]
fn version_1_traces_verify() {
    for (index, line) in TRACES.lines().enumerate() {
        let claim: Claim = serde_json::from_str(line).unwrap();
        assert_eq!(verify(&claim), Ok(()), "line {}", index + 1);
    }
}

/// Fields may be added, and wording may improve.
fn assert_holds(new: &Value, old: &Value, path: &str) {
    match old {
        Value::Object(fields) => {
            for (name, field) in fields {
                if ["name", "summary", "text", "spans"].contains(&name.as_str()) {
                    assert!(new.get(name).is_some(), "{path}.{name}");
                } else {
                    assert_holds(&new[name], field, &format!("{path}.{name}"));
                }
            }
        }
        Value::Array(items) => {
            assert_eq!(new.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_holds(&new[index], item, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(new, old, "{path}"),
    }
}

#[test]
fn a_classic_puzzle_still_gets_a_version_1_trace() {
    let old: Value = serde_json::from_str(TRACES.lines().next().unwrap()).unwrap();
    let puzzle: Grid = old["puzzle"].as_str().unwrap().parse().unwrap();
    let new = explain(&Position::new(&puzzle), &ExplainOptions::default());
    assert_holds(&serde_json::to_value(new).unwrap(), &old, "trace");
}

#[test]
fn version_2_traces_verify() {
    for (index, line) in include_str!("fixtures/traces-2.jsonl").lines().enumerate() {
        let claim: Claim = serde_json::from_str(line).unwrap();
        assert_eq!(verify(&claim), Ok(()), "line {}", index + 1);
    }
}
