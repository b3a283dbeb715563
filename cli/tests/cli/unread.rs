//! Puzzles with rules that were not read.

use serde_json::Value;

use crate::{output, run};

const HEADED: &str = "Sudoku X\n.234\n34..\n2143\n4...\n";

#[test]
fn a_partly_read_puzzle_has_no_verdict_until_it_is_taken_as_read() {
    let answers = [
        ("solve", "multiple"),
        ("solve --first", "solved"),
        ("solve --solver stack", "solved"),
        ("count", "2"),
        ("candidates", "every solution"),
        ("rate", "multiple"),
        ("diagnose", "solution"),
    ];
    for (command, word) in answers {
        let ran = run(command, HEADED);
        assert_eq!((ran.status, ran.lines().len()), (1, 1), "{command}");
        assert!(ran.stdout.contains("unknown") && ran.stderr.contains("Sudoku X"), "{command}");
        let json: Value = run(&format!("{command} --json"), HEADED).stdout.parse().unwrap();
        assert_eq!((&json["verdict"], &json["unread"][0]), (&"unknown".into(), &"title".into()));
        let taken = run(&format!("{command} --as-read"), HEADED);
        assert!(taken.status == 0 && taken.stdout.contains(word), "{command}");
        assert_eq!(taken.stderr, "");
    }
}

#[test]
fn it_stays_partly_read_through_traces_and_files() {
    for command in ["explain --json", "hints --json", "convert --to fpuzzles"] {
        assert_eq!(run("solve", output(command, HEADED)).stdout, "-\tunknown\n", "{command}");
    }
    assert_eq!(output("verify", &output("explain --json", HEADED)), "ok\n");
    assert!(output("explain", HEADED).contains("only partly read"));
    assert_eq!(run("convert --to line", HEADED).status, 1);
    assert_eq!(run("draw --solution", HEADED).stdout, "");
}

#[test]
fn rules_under_the_grid_count_too() {
    let text = ".234\n34..\n2143\n4...\n\nDigits rise along a thermometer.";
    for end in ["", "\n", "\n\n"] {
        assert_eq!(run("solve", format!("{text}{end}")).stdout, "-\tunknown\n");
    }
}
