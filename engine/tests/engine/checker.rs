use serde_json::{Value, json};
use whydoku_engine::*;
use whydoku_kernel::samples::puzzle;
use whydoku_reason::lesson;

pub(super) fn checked(trace: Value) -> Result<(), String> {
    verify(&serde_json::from_value(trace).unwrap()).map_err(|flaw| flaw.to_string())
}

fn one_step(puzzle: &str, eliminated: Value, step: Value) -> Result<(), String> {
    let size = puzzle.len().isqrt();
    checked(json!({"version": 1, "size": size, "puzzle": puzzle, "eliminated": eliminated,
        "solver": "logic", "result": "partial", "steps": [step]}))
}

fn candidates(cells: &[usize], digits: &[u8]) -> Value {
    cells.iter().flat_map(|c| digits.iter().map(move |d| json!({"cell": c, "digit": d}))).collect()
}

#[test]
fn a_pair_proves_its_eliminations_and_no_other() {
    let pair = |technique: &str, cells: &[usize], gone: usize| {
        let truths: Value = cells.iter().map(|cell| json!({"cell": cell})).collect();
        let step = json!({"technique": technique, "text": "x", "truths": truths, "eliminate": candidates(&[gone], &[1])});
        one_step("................", candidates(&[0, 1], &[3, 4]), step)
    };
    assert_eq!(pair("naked-pair", &[0, 1], 3), Ok(()));
    assert!(pair("naked-pair", &[0, 1], 8).unwrap_err().ends_with("an elimination is not forced"));
    assert!(pair("naked-pair", &[0], 3).unwrap_err().ends_with("an elimination is not forced"));
    assert!(pair("naked-pair", &[0, 1, 2], 3).unwrap_err().ends_with("not this pattern's"));
    assert!(pair("x-wing", &[0, 1], 3).unwrap_err().ends_with("not this pattern's"));
    assert!(pair("naked-pair", &[0, 99], 3).unwrap_err().ends_with("off the board"));
}

#[test]
fn a_deadly_pattern_needs_one_solution() {
    let truths = json!([{"deadly": candidates(&[0, 1, 8, 9], &[1, 2])}]);
    let step = json!({"technique": "unique-rectangle", "text": "x", "truths": truths, "eliminate": candidates(&[9], &[1])});
    let flaw = one_step("................", candidates(&[0, 1, 8], &[3, 4]), step).unwrap_err();
    assert!(flaw.ends_with("needs a puzzle with one solution"), "{flaw}");
}

#[test]
fn each_kind_of_forgery_fails() {
    let forgeries: [fn(&mut Value); 8] = [
        |trace| trace["steps"][0]["truths"] = json!([]),
        |trace| trace["steps"][0]["text"] = json!(" "),
        |trace| trace["steps"][0]["technique"] = json!("backtrack"),
        |trace| trace["steps"][0]["eliminate"] = trace["steps"][0]["place"].clone(),
        |trace| trace["steps"][1] = trace["steps"][0].clone(),
        |trace| _ = trace["steps"].as_array_mut().unwrap().pop(),
        |trace| trace["result"] = json!("none"),
        |trace| trace["version"] = json!(3 - trace["version"].as_u64().unwrap()),
    ];
    let jigsaw = lesson(Technique::Leftovers, Voice::default()).unwrap().example;
    let jigsaw = read_one(json!(jigsaw).to_string()).unwrap().position();
    let starts = [
        (puzzle(6, 5).into(), Solver::Logic),
        (puzzle(9, 5).into(), Solver::Stack),
        (puzzle(16, 5).into(), Solver::Logic),
        (jigsaw, Solver::Logic),
    ];
    for (at, (start, solver)) in starts.into_iter().enumerate() {
        let genuine = json!(explain(&start, &crate::by(solver)));
        assert_eq!(checked(genuine.clone()), Ok(()));
        for (number, forge) in forgeries.iter().enumerate() {
            let mut forged = genuine.clone();
            forge(&mut forged);
            assert!(checked(forged).is_err(), "forgery {number} passed on start {at}");
        }
    }
}
