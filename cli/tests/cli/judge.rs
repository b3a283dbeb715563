//! Judging a move, and timing a puzzle.

use serde_json::{Value, json};

use crate::{output, run};

const SMALL: &str = "123.3.1221.34.21";

fn records(arguments: &str, input: &str) -> Vec<Value> {
    output(arguments, input).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_puzzle_gets_its_verdict() {
    let judged = records(
        "judge --json --move r1c4=4",
        &format!("{SMALL}\n1...............\n4...............\n"),
    );
    let text = "r1c4 is 4, and one step shows why: Full house.";
    let next = json!({
        "puzzle": SMALL, "verdict": "next", "steps": 1, "technique": "full-house", "rating": 1.0, "text": text,
    });
    assert_eq!(
        [&judged[0], &judged[1]["verdict"], &judged[2]["verdict"]],
        [&next, &json!("open"), &json!("wrong")]
    );
    let refuted = &records("judge --json --trace --move r1c4-4", SMALL)[0]["trace"];
    assert_eq!(output("verify", &refuted.to_string()), "ok\n");
    let told = output("judge --move r1c4=4 --lang pt-BR", SMALL);
    assert!(told.starts_with("next\t") && told.contains("   1. Última casa"), "{told}");
}

#[test]
fn a_bad_move_is_a_wrong_call() {
    for (arguments, cause) in [
        ("judge", "--move"),
        ("judge --move r1c4", "write r4c5=7"),
        ("judge --move r1c4=7", "\"7\" is not a digit of a 4x4 board"),
        ("judge --move r1c1=1 --json", "r1c1 is filled already"),
        ("judge --move r1c4=4 --technique x-wing --without x-wing", "--without"),
    ] {
        let ran = run(arguments, SMALL);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{arguments}: {}", ran.stderr);
    }
}

#[test]
fn a_graded_list_is_the_same_puzzles_by_level_and_minutes() {
    let call = "generate --seed 3 --count 8 --rating 1.2-2.8";
    let [plain, graded] = ["", "--graded"].map(|flag| output(&format!("{call} {flag}"), ""));
    assert!(plain != graded && plain.len() == graded.len());
    assert!(plain.lines().all(|line| graded.contains(line)));
    let grade = |it: &Value| (it["level"] == "medium", it["minutes"].as_f64().unwrap());
    assert!(records("rate --json", &graded).iter().map(grade).is_sorted());
    assert_eq!(records("rate --json", SMALL)[0]["minutes"], Value::Null);
}
