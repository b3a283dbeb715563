//! Any JSON is checked without a panic, and what a trace that passes says is what the fast solver
//! finds.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::{Value, json};
use whydoku_engine::{Candidate, Claim, Grid, Position, verify};
use whydoku_kernel::solutions;

fuzz_target!(|bytes: &[u8]| {
    let Ok(claim) = serde_json::from_slice::<Claim>(bytes) else { return };
    if verify(&claim).is_err() {
        return;
    }
    let Ok(trace @ Value::Object(_)) = serde_json::from_slice(bytes) else { return };
    let Some(start) = start(&trace).filter(|start| start.geometry().size() <= 9) else { return };
    let found = solutions(&start, 2);
    assert!(trace["result"] != "solved" || !found.is_empty());
    assert!(trace["result"] != "none" || found.is_empty());
    assert!(trace["stop"] != "multiple" || found.len() == 2);
    let holds =
        |candidate: &Candidate, grid: &Grid| grid.get(candidate.cell) == Some(candidate.digit);
    for solution in found.iter().filter(|_| trace["solver"] == "logic") {
        for step in trace["steps"].as_array().into_iter().flatten() {
            assert!(candidates(&step["place"]).iter().all(|it| holds(it, solution)));
            assert!(!candidates(&step["eliminate"]).iter().any(|it| holds(it, solution)));
        }
        assert!(candidates(&json!([trace["why"]])).iter().all(|it| holds(it, solution)));
    }
});

// Most changes to bytes only break the JSON, so three times in four a value is changed instead.
fuzz_mutator!(|bytes: &mut [u8], size: usize, most: usize, seed: u32| {
    let parsed = serde_json::from_slice(&bytes[..size]).ok().filter(|_| !seed.is_multiple_of(4));
    let Some(mut trace) = parsed else { return fuzzer_mutate(bytes, size, most) };
    let mut state = u64::from(seed);
    change(&mut trace, &mut |bound| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    });
    let text = trace.to_string();
    if text.len() > most.min(bytes.len()) {
        return size.min(most);
    }
    bytes[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
});

/// Changes, drops or repeats one value somewhere inside `value`.
fn change(value: &mut Value, below: &mut dyn FnMut(usize) -> usize) {
    const WORDS: &str = "logic brute-force dynamic smart stack solved none partial budget multiple \
        stuck slice hints row column box strong weak guess clash dead-end backtrack";
    match value {
        Value::Array(items) if !items.is_empty() => match (below(8), below(items.len())) {
            (0, at) => _ = items.remove(at),
            (1, at) => items.insert(below(items.len()), items[at].clone()),
            (_, at) => change(&mut items[at], below),
        },
        Value::Object(fields) if !fields.is_empty() => {
            let wanted = ["steps", "truths"].into_iter().find(|key| fields.contains_key(*key));
            let any = fields.keys().nth(below(fields.len())).cloned().unwrap_or_default();
            match (below(8), wanted) {
                (0, _) => _ = fields.remove(&any),
                (1..=3, Some(key)) => change(&mut fields[key], below),
                _ => change(&mut fields[&any], below),
            }
        }
        Value::String(text) if text.contains('.') && text.is_ascii() => {
            let at = below(text.len());
            text.replace_range(at..=at, [".", "1", "2", "3", "4"][below(5)]);
        }
        Value::String(text) => {
            let techniques = whydoku_engine::Technique::catalogue().map(|it| it.id());
            let words: Vec<_> = WORDS.split(' ').chain(techniques).collect();
            *text = words[below(words.len())].to_owned();
        }
        Value::Bool(flag) => *flag = !*flag,
        _ => {
            let bound = [5, 10, 82, 257][below(4)];
            *value = json!(below(bound));
        }
    }
}

fn candidates(list: &Value) -> Vec<Candidate> {
    serde_json::from_value(list.clone()).unwrap_or_default()
}

fn start(trace: &Value) -> Option<Position> {
    let moves = |key| serde_json::from_value::<Option<Vec<Candidate>>>(trace[key].clone()).ok();
    let givens: Grid = trace["puzzle"].as_str()?.parse().ok()?;
    let (placed, eliminated) = (moves("placed")?, moves("eliminated")?);
    Position::after(&givens, &placed.unwrap_or_default(), &eliminated.unwrap_or_default()).ok()
}
