//! Each command's records.

use serde_json::Value;

use crate::{output, puzzle, run};

const UNIQUE: &str = "1.3..4.22.4..3.1";
const SOLUTION: &str = "1234341221434321";
const CLASHING: &str = "1.1..4.22.4..3.1";
const EMPTY: &str = "................";

fn json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&output(arguments, input)).unwrap()
}

#[test]
fn solve_gives_each_verdict() {
    let records = output(&format!("solve {UNIQUE} {CLASHING} {EMPTY}"), "");
    let records: Vec<&str> = records.lines().collect();
    assert_eq!(records[..2], [&format!("{SOLUTION}\tunique"), "-\tnone"]);
    assert!(records[2].ends_with("\tmultiple"));
    for option in [
        "--first",
        "--solver logic",
        "--solver brute-force",
        "--solver dynamic",
        "--solver smart",
        "--solver stack",
    ] {
        let records = output(&format!("solve {option} {UNIQUE} {CLASHING}"), "");
        assert_eq!(records, format!("{SOLUTION}\tsolved\n-\tnone\n"), "{option}");
    }
}

#[test]
fn a_solver_that_gives_up_says_so_and_fails() {
    let ran = run(&format!("solve --solver logic {EMPTY} {UNIQUE}"), "");
    assert_eq!((ran.status, ran.stdout), (1, format!("-\tgave-up\n{SOLUTION}\tsolved\n")));
    let message = "argument 1: line 1: `logic` gave up: the puzzle has several solutions";
    assert!(ran.stderr.contains(message), "{}", ran.stderr);
}

#[test]
fn count_stops_at_its_limit() {
    assert_eq!(output(&format!("count {EMPTY} {UNIQUE} {CLASHING}"), ""), "288\n1\n0\n");
    assert_eq!(output("count --limit 7", EMPTY), "7\n");
}

#[test]
fn every_solvers_trace_verifies_and_reads_back() {
    let puzzles = output("generate --size 6 --seed 1 --count 3", "");
    for solver in ["logic", "brute-force", "dynamic", "smart", "stack"] {
        let traces = output(&format!("explain --json --solver {solver}"), &puzzles);
        assert_eq!(output("verify", &traces), "ok\n".repeat(3), "{solver}");
        assert_eq!(output("convert --to line", &traces), puzzles);
    }
    assert_eq!(output("verify", &output("hints --json --limit 2", &puzzles)), "ok\n".repeat(3));
}

#[test]
fn verify_tells_flawed_traces_from_unreadable_ones() {
    let trace = output("explain --json", UNIQUE);
    let forged = trace.replace(UNIQUE, EMPTY);
    let ran = run("verify", format!("{forged}\n{{\"version\": 1\n{trace}"));
    assert!(ran.lines()[0].starts_with("failed\tstep 1"), "{}", ran.stdout);
    assert_eq!((ran.status, &ran.lines()[1..]), (1, &["-\terror", "ok"][..]));
    assert!(ran.stderr.contains("standard input: line 3 is not a trace"), "{}", ran.stderr);
    assert_eq!(run("verify", "").status, 1);
}

#[test]
fn explain_is_plain_text_in_a_pipe_and_keeps_the_alphabet() {
    let text = output("explain --lang pt-br", "A.C..D.BB.D..C.A");
    assert!(text.starts_with("A . | C .\n") && text.ends_with("D C | B A\n"), "{text}");
    assert!(text.contains("Resolvido em 8 passos.") && !text.contains('\u{1b}'), "{text}");
    assert_eq!(output("convert --to line", &text), format!("{UNIQUE}\n"));
}

#[test]
fn explain_takes_a_cell_a_limit_and_switches() {
    let slice = json("explain --json --why r4c3", UNIQUE);
    assert_eq!((&slice["why"]["digit"], &slice["result"]), (&2.into(), &"partial".into()));
    let cut = json("explain --json --max-steps 3", UNIQUE);
    assert_eq!((cut["steps"].as_array().unwrap().len(), &cut["stop"]), (3, &"budget".into()));

    let needs_rectangle = output("generate --seed 1 --technique unique-rectangle", "");
    for (options, is_used) in
        [("", true), ("--no-uniqueness", false), ("--without x-wing,unique-rectangle", false)]
    {
        let trace = output(&format!("explain --json {options}"), &needs_rectangle);
        assert_eq!(trace.contains("\"unique-rectangle\""), is_used, "{options}");
    }
}

#[test]
fn hints_start_from_a_library_lines_position() {
    let line = format!(":0003:3:1+2{}:313 413 513 613 713 813::913:", ".".repeat(79));
    let trace = json("hints --json --technique naked-single", &line);
    assert_eq!(trace["steps"][0]["place"], serde_json::json!([{ "cell": 2, "digit": 9 }]));
    assert!(output("hints --technique naked-single", &line).ends_with("Available here: 1 step.\n"));
}

#[test]
fn rate_agrees_with_the_level_that_was_generated() {
    let hard = output("generate --seed 1 --level hard", "");
    let record = output("rate", &hard);
    let fields: Vec<&str> = record.trim().split('\t').collect();
    assert_eq!((fields[0], fields[2]), (hard.trim(), "hard"));
    assert!(
        output("techniques", "").lines().any(|line| line.starts_with(&format!("{}\t", fields[3])))
    );
    assert_eq!(output("rate", CLASHING), format!("{CLASHING}\t-\tnone\t-\n"));
}

#[test]
fn generate_depends_on_the_seed_alone() {
    let list = |options| output(&format!("generate --count 200 {options}"), "");
    assert_eq!(list("--seed 5 --threads 1"), list("--seed 5 --threads 4"));
    assert_ne!(list(""), list(""));
    let sparse = run("generate --seed 1 --fill 10", "");
    assert_eq!(
        (sparse.status, sparse.stderr.as_str()),
        (0, "whydoku: puzzle 1 has several solutions\n")
    );
}

#[test]
fn candidates_are_listed_by_cell_and_a_budget_leaves_some_undecided() {
    const TWO: &str = "..343412..434321";
    let found = json("candidates --json", TWO);
    let first = serde_json::json!([[1, 2], [1, 2], [3]]);
    assert_eq!(found["candidates"].as_array().unwrap()[..3], first.as_array().unwrap()[..]);
    assert!(found["complete"] == true && found.get("undecided").is_none());
    assert!(output("candidates", TWO).ends_with("every solution: 0 of 4.\n"));
    assert_eq!(output("candidates", CLASHING), "No solution, so no cell has a digit.\n");
    let cut_short = json("candidates --json --budget 0", TWO);
    assert!(cut_short["complete"] == false && cut_short["undecided"][0] == first[0]);
}

#[test]
fn diagnose_names_the_clash() {
    assert_eq!(json("diagnose --json", CLASHING)["clashes"], serde_json::json!([[0, 2]]));
    assert!(output("diagnose", CLASHING).contains("r1c1 and r1c3"));
}

#[test]
fn convert_writes_whole_files_that_read_back() {
    let puzzles = output("generate --seed 1 --count 40", "");
    for format in ["line", "grid", "sdk", "ss", "csv", "opensudoku", "pencilmarks", "sukaku"] {
        let written = output(&format!("convert --to {format} --threads 3"), &puzzles);
        assert_eq!(output("convert --to line", &written), puzzles, "{format}");
    }
    let lossy = run("convert --to line", format!("+{}", puzzle(1).replacen(|_| true, "1", 1)));
    assert!(lossy.stderr.contains("holds only givens"));
}

#[test]
fn a_wrong_call_ends_with_status_2() {
    for (arguments, cause) in [
        ("", "Usage"),
        ("solve --solver quick", "brute-force"),
        ("solve --threads 0", "--threads"),
        ("solve missing.txt", "cannot read missing.txt"),
        ("convert --to csv .", "is a folder"),
        ("count --size 5", "4, 6, 8, 9, 10, 12, 16"),
        ("explain --why 45", "r4c5"),
        ("explain --why r1c1 --solver stack", "logic"),
        ("generate --size 4 --level hard --count 99", "no 4x4 puzzle is hard"),
        ("generate --fill 50 --minimal", "cannot be used together"),
    ] {
        let ran = run(arguments, "");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{arguments}");
        assert!(ran.stderr.contains(cause), "{arguments}: {}", ran.stderr);
    }
    assert_eq!(run("explain --why r5c5", UNIQUE).status, 2);
}

#[test]
fn every_command_has_examples_and_completions() {
    let script = output("completions bash", "");
    for name in
        "solve count explain hints rate generate diagnose convert verify techniques completions"
            .split(' ')
    {
        assert!(output(&format!("{name} --help"), "").contains(&format!("whydoku {name}")));
        assert!(script.contains(name));
    }
    assert!(script.contains("brute-force"));
}
