//! Releases wrote the traces in `fixtures`, so none is ever edited: a new release adds its own.

use std::fs;

use serde_json::Value;
use whydoku_engine::read_one;

use crate::checker::checked;

#[test]
fn every_stored_trace_verifies_and_opens_as_its_puzzle() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/engine/fixtures"));
    let mut versions = Vec::new();
    for path in files.unwrap().map(|file| file.unwrap().path()) {
        for (number, line) in (1..).zip(fs::read_to_string(&path).unwrap().lines()) {
            let place = format!("{}, line {number}", path.display());
            let trace: Value = serde_json::from_str(line).unwrap();
            let puzzle = read_one(line).expect(&place);
            assert_eq!(trace["puzzle"], puzzle.givens().to_string(), "{place}");
            assert_eq!(trace["rules"], serde_json::json!(puzzle.rules()), "{place}");
            versions.push(trace["version"].clone());
            assert_eq!(checked(trace), Ok(()), "{place}");
        }
    }
    assert!(versions.contains(&1.into()) && versions.contains(&2.into()));
}
