//! Pictures, for `scan` and as input to the other commands.

use serde_json::{Value, json};

use super::{output, run};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../scan/tests/pictures");

/// Copies a picture to where the command runs, and returns its givens and the player's digits.
fn bring(name: &str, as_name: &str) -> (String, String) {
    let to = format!("{}/{as_name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::copy(format!("{FOLDER}/{name}"), to).unwrap();
    let table = std::fs::read_to_string(format!("{FOLDER}/expected.tsv")).unwrap();
    let row: Vec<_> =
        table.lines().find(|row| row.starts_with(name)).unwrap().split('\t').collect();
    (row[1].to_owned(), row[2].to_owned())
}

#[test]
fn scan_gives_a_record_a_picture() {
    let (givens, placed) = bring("light.png", "app.png");
    super::file("words.jpg", "no picture at all");
    let ran = run("scan app.png words.jpg app.png", "");
    assert_eq!((ran.status, ran.lines()), (1, vec![&givens[..], "-\terror", &givens]));
    assert!(ran.stderr.contains("words.jpg: this is not a JPEG"), "{}", ran.stderr);

    let record: Value = serde_json::from_str(&output("scan --json app.png", "")).unwrap();
    let digits = placed.chars().enumerate().filter_map(|(cell, it)| Some((cell, it.to_digit(10)?)));
    let placed: Vec<_> =
        digits.map(|(cell, digit)| json!({"cell": cell, "digit": digit})).collect();
    assert_eq!((&record["size"], &record["puzzle"]), (&json!(9), &json!(givens)));
    assert_eq!((&record["placed"], &record["doubtful"]), (&json!(placed), &json!([])));
    let corners = record["corners"].to_string().replace(['[', ']'], "");
    assert_eq!(output(&format!("scan --corners {corners} app.png"), "").trim(), givens);
    assert_eq!(run("scan --corners 1,2,3 app.png", "").status, 2);
    assert_eq!(run("scan missing.png", "").status, 2);
}

#[test]
fn any_command_takes_a_picture_from_a_file_or_a_pipe() {
    let (givens, placed) = bring("weight.png", "no-extension");
    let solved = output(&format!("solve {givens}"), "");
    assert_eq!(output(&format!("solve no-extension {givens}"), ""), solved.repeat(2));

    let bytes = std::fs::read(format!("{FOLDER}/weight.png")).unwrap();
    let trace: Value = serde_json::from_str(&run("explain --json", bytes.clone()).stdout).unwrap();
    assert_eq!(trace["placed"].as_array().unwrap().len(), placed.replace('.', "").len());

    let cut = run("explain --json", &bytes[..bytes.len() / 2]);
    assert_eq!(cut.status, 1);
    assert!(
        cut.stdout.starts_with("{\"error\"") && cut.stdout.contains("damaged"),
        "{}",
        cut.stdout
    );
}

#[test]
fn a_variant_and_a_format_are_named() {
    bring("killer.png", "killer.png");
    let ran = run("solve killer.png", "");
    assert_eq!((ran.status, ran.lines()), (1, vec!["-\tunknown"]));
    assert!(ran.stderr.contains("killer or other variant"));
    assert!(output("solve --as-read killer.png", "").ends_with("multiple\n"));
    for scan in ["scan killer.png", "scan --json killer.png"] {
        assert_eq!(run("solve", output(scan, "")).lines(), ["-\tunknown"], "{scan}");
    }
    let trace: Value = serde_json::from_str(&run("explain --json killer.png", "").stdout).unwrap();
    assert_eq!((&trace["stop"], &trace["steps"]), (&json!("unread"), &json!([])));
    let heic = run("hints", &b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\0"[..]);
    assert!(heic.status == 1 && heic.stderr.contains("HEIC"), "{}", heic.stderr);
}

#[test]
fn every_kind_of_drawing_is_noticed_and_fakes_no_digit() {
    let givens = format!("1{}2{}", ".".repeat(39), ".".repeat(40));
    let snake = json!([["R2C2", "R2C3", "R3C4", "R4C4", "R5C5", "R5C6"]]);
    let pairs = json!([{"cells": ["R2C2", "R2C3"]}, {"cells": ["R6C7", "R7C7"]}]);
    let cages = json!([
        {"cells": ["R2C2", "R2C3", "R3C3"], "value": "15"},
        {"cells": ["R5C5", "R6C5"], "value": "9"},
    ]);
    let regions: Vec<usize> =
        (0..81).map(|cell| cell / 27 * 3 + (cell % 9 + cell / 9 % 3) % 9 / 3).collect();
    for rules in [
        json!({"killercage": cages}),
        json!({"thermometer": [{"lines": snake}]}),
        json!({"renban": [{"lines": snake}]}),
        json!({"arrow": [{"cells": ["R2C2"], "lines": [["R2C2", "R2C3", "R3C4", "R4C4"]]}]}),
        json!({"diagonal+": true}),
        json!({"difference": pairs}),
        json!({"ratio": pairs}),
        json!({"odd": [{"cell": "R2C5"}], "even": [{"cell": "R7C2"}]}),
        json!({"regions": regions}),
    ] {
        output(
            "draw --format png --out clued",
            &json!({"puzzle": givens, "rules": rules}).to_string(),
        );
        let scan: Value = serde_json::from_str(&output("scan --json clued/0001.png", "")).unwrap();
        let read = [&scan["puzzle"], &scan["placed"], &scan["unread"]];
        assert_eq!(read, [&json!(givens), &json!([]), &json!(["drawings"])], "{rules}");
    }
}

#[test]
fn a_players_mistake_is_named_and_not_blamed_on_the_puzzle() {
    let (givens, placed) = bring("dark.webp", "mistaken.webp");
    let solved = run("solve mistaken.webp", "");
    assert_eq!(solved.stdout, output(&format!("solve {givens}"), ""));
    let solution = solved.stdout.as_bytes();
    let wrong =
        placed.bytes().zip(solution).position(|(it, &right)| it != b'.' && it != right).unwrap();
    let named = format!("r{}c{}={}", wrong / 9 + 1, wrong % 9 + 1, &placed[wrong..=wrong]);
    assert!(solved.stderr.contains(&named), "{}", solved.stderr);
    assert_eq!(output("count mistaken.webp", ""), "1\n");
    assert!(output("explain mistaken.webp", "").contains("Solved in"));

    // What only copies the picture keeps the mistake, and that position is what has no solution.
    let copied = output("convert --to sdk mistaken.webp", "");
    assert!(output("explain", &copied).contains("The givens have a solution"));
}
