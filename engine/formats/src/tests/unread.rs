//! Sources that hold more than was read.

use serde_json::{Value, json};
use whydoku_board::catalogue::Language;
use whydoku_kernel::{Verdict, solve};

use super::*;

const SOLUTION: &str = "1234341221434321";
const PROPER: &str = "1.3..4.22.4..3.1";
/// Singles fill two cells, and leave a rectangle that can be filled in two ways.
const OPEN: &str = ".23434..21434...";

fn fpuzzle(givens: &str, more: Value) -> String {
    let cell = |digit| if digit > 0 { json!({ "value": digit, "given": true }) } else { json!({}) };
    let cells: Vec<_> = values(givens).into_iter().map(cell).collect();
    let mut object = more;
    (object["size"], object["grid"]) = (4.into(), json!(cells.chunks(4).collect::<Vec<_>>()));
    object.to_string()
}

/// A 4x4 inside a `margin` of cells.
fn scl(givens: &str, margin: usize, mut object: Value) -> String {
    let mut cells = vec![vec![json!({}); 4 + 2 * margin]; 4 + 2 * margin];
    let mut regions = vec![Vec::new(); 4];
    for (cell, digit) in values(givens).into_iter().enumerate() {
        let [row, column] = [cell / 4 + margin, cell % 4 + margin];
        cells[row][column] = if digit > 0 { json!({ "value": digit }) } else { json!({}) };
        regions[cell / 8 * 2 + cell % 4 / 2].push([row, column]);
    }
    (object["cells"], object["regions"]) = (json!(cells), json!(regions));
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&object.to_string()))
}

#[track_caller]
fn unread(text: &str) -> Vec<String> {
    read_one(text).unwrap_or_else(|error| panic!("{error}: {text}")).preface().unread.clone()
}

fn verdict(text: &str) -> Verdict {
    solve(&read_one(text).unwrap().position()).verdict
}

#[test]
fn anything_that_could_be_a_rule_leaves_a_puzzle_partly_read_unless_it_has_one_solution() {
    type Source<'a> = &'a dyn Fn(&str) -> String;
    let grid = |givens: &str| rows(givens).join("\n");
    let sources: [(&str, Source); 17] = [
        ("ruleset", &|it| fpuzzle(it, json!({ "ruleset": "Mind the gap." }))),
        ("solution", &|it| fpuzzle(it, json!({ "solution": values(SOLUTION) }))),
        ("doubler", &|it| fpuzzle(it, json!({ "doubler": [{ "cell": "R0C1", "value": "1" }] }))),
        ("colours", &|it| fpuzzle(it, json!({})).replacen("{}", r##"{"c":"#aaa"}"##, 1)),
        ("pencilmarks", &|it| {
            fpuzzle(it, json!({})).replacen("{}", r#"{"givenPencilMarks":[7]}"#, 1)
        }),
        ("title", &|it| fpuzzle(it, json!({ "title": "Anti-knight" }))),
        ("lines", &|it| {
            scl(it, 0, json!({ "lines": [{ "wayPoints": [[0.5, 0.5], [1.5, 1.5]] }] }))
        }),
        ("margin", &|it| scl(it, 1, json!({ "overlays": [{ "center": [0.5, 1.5], "text": 7 }] }))),
        ("antiqueen", &|it| scl(it, 0, json!({ "global": ["antiqueen"] }))),
        ("title", &|it| format!("Sudoku X\n{}", grid(it))),
        ("title", &|it| format!("{it} killer")),
        ("ruleset", &|it| format!("Grey cells are odd.\nPuzzle 3\n{}", grid(it))),
        ("ruleset", &|it| format!("{}\n\nNo digit repeats on a diagonal.\n", grid(it))),
        ("ruleset", &|it| format!("puzzle,variant\n{it},thermo\n")),
        ("ruleset", &|it| json!({ "type": "windoku", "game": { "puzzle": it } }).to_string()),
        ("cageMap", &|it| json!({ "board": it, "cageMap": ["aabb", "ccdd"] }).to_string()),
        ("zones", &|it| json!({ "puzzle": it, "zones": [[0, 1], [2, 3]] }).to_string()),
    ];
    for (name, source) in sources {
        let (open, proper) = (source(OPEN), source(PROPER));
        assert_eq!(
            (unread(&open), verdict(&open)),
            (vec![name.into()], Verdict::Unknown),
            "{open}"
        );
        assert_eq!(verdict(&proper), Verdict::Unique, "{proper}");
        assert_eq!(read_one(&proper).unwrap().warning(Language::English), None);
        let as_read = read_one(&open).unwrap().as_read();
        assert_eq!(solve(&as_read.position()).verdict, Verdict::Multiple, "{open}");
    }
}

#[test]
fn what_says_nothing_of_rules_leaves_the_verdict_alone() {
    let sources = [
        fpuzzle(OPEN, json!({ "title": "Fog", "author": "Ann", "fogofwar": ["R1C1"] })),
        fpuzzle(OPEN, json!({ "metadata": { "msgcorrect": "Well done" } })),
        scl(OPEN, 0, json!({ "cages": [{ "cells": [[0, 0]], "value": "FOGLIGHT" }] })),
        json!({ "puzzle": OPEN, "solution": SOLUTION, "variant": "classic" }).to_string(),
        json!({ "puzzle": OPEN, "rules": {}, "solution": SOLUTION, "verdict": "multiple" })
            .to_string(),
        format!("# Sudoku X-Wing practice\n{OPEN}"),
    ];
    for source in sources {
        assert_eq!(verdict(&source), Verdict::Multiple, "{source}");
    }
}

#[test]
fn a_heading_stands_for_the_whole_list_until_one_says_classic() {
    let text = format!("# Diagonal puzzles\n{OPEN}\n{OPEN}\n# Classic ones\n{OPEN}\n");
    let doubts = read(text).into_iter().map(|record| record.unwrap().is_partly_read());
    assert_eq!(doubts.collect::<Vec<_>>(), [true, true, false]);
}

#[test]
fn rules_that_come_after_their_puzzle_was_given_out_are_an_error() {
    let mut reader = Reader::new();
    assert_eq!(reader.push(format!("{}\n", ".".repeat(81)).as_bytes()).len(), 1);
    assert!(reader.push(b"\nDigits rise along a thermometer.\n").is_empty());
    let last = reader.finish();
    assert!(matches!(&last[..], [Err(ReadError { line: 3, cause: ReadCause::LateRules { .. } })]));
}

#[test]
fn a_payload_is_read_on_any_site_and_other_programs_are_named() {
    let link = scl(PROPER, 0, json!({}));
    let bare = link.trim_start_matches("https://sudokupad.app/");
    assert_reads(&format!("https://example.org/play/{bare}\n{bare}"), &[PROPER, PROPER]);
    let others = [("https://example.org/penpa-edit/#m=solve&p=abc", "Penpa+")];
    for (link, name) in others {
        assert_eq!(cause(link), ReadCause::OtherProgram { text: name.into() });
    }
    let free = scl(OPEN, 0, json!({ "metadata": { "norowcol": true } }));
    assert_eq!(cause(&free), ReadCause::NoRowRule);
}

#[test]
fn rules_beside_a_puzzle_are_its_rules() {
    let beside = json!({ "puzzle": OPEN, "odd": [{ "cell": "R4C4" }] }).to_string();
    assert_eq!(solve(&read_one(beside).unwrap().position()).solution, SOLUTION.parse().ok());
}

#[test]
fn broken_json_is_one_error_and_hides_no_later_record() {
    let (a, b) = (line(9, 1), line(9, 2));
    let sound = json!({ "puzzle": a, "rules": { "diagonal+": true } }).to_string();
    let broken = [
        sound.replace("}}", "},}"),
        sound.replace("}}", "}"),
        indented(&sound).replace("true", "True"),
        indented(&sound).replacen('{', "{ // mine", 1),
        indented(&sound).replacen("\",", "\"", 1),
    ];
    for text in broken {
        assert_eq!(cause(&text), ReadCause::BadJson, "{text}");
        let found = outcomes(format!("{text}\n{}\n{b}", json!({ "puzzle": b })));
        assert_eq!(found[1..], [b.clone(), b.clone()], "{text}");
    }
}

#[test]
fn a_literal_with_rules_is_no_classic_in_any_language() {
    let cages = "[(3, [(0, 0), (0, 1)]), (7, [(0, 2), (0, 3)]), (7, [(1, 0), (1, 1)])]";
    for givens in [".".repeat(81), OPEN.to_owned()] {
        let (grid, nones) = (nested(&givens, "0"), nested(&givens, "None"));
        let tall = grid.replace("], ", "],\n    ");
        let regions = nested(&givens.replace(|_| true, "1"), "");
        for text in [
            format!("{{'puzzle': '{givens}', 'cages': {cages}}}"),
            format!("{{'zones': {cages}, 'board': {nones}, 'id': 7}}"),
            format!("mine = {{\n  'grid': {tall},  # the givens\n  'cages': {cages},\n}}"),
            format!("puzzles = [{{'grid': np.array({tall}), 'diagonal': True}},]"),
            format!(
                "const game = {{ givens: \"{givens}\", cages: [{{ sum: 3, cells: [0, 1] }}] }};"
            ),
            format!(
                "export default {{\n  // Row: 1\n  grid: {tall},\n  thermos: [[0, 1, 2]],\n}};"
            ),
            format!("solve({{ board: {grid}, variant: `killer` }})"),
            format!("Killer(board={grid})"),
            format!("dict(cages={cages}, grid='{givens}', id=7)"),
            format!("dict(grid={nones}, cages={cages})"),
            format!("dict(\n  grid={tall},\n  cages={cages},\n)"),
            format!("grid = {tall}\ncages = {}", cages.replace("), (7", "),\n  (7")),
            format!("cages = {cages}\ngrid = {tall}"),
            format!("grid = {tall}\nregions = {regions}"),
            format!("grid: {grid}\ncages: {cages}"),
        ] {
            assert_eq!(verdict(&text), Verdict::Unknown, "{text}");
        }
    }
    let read = format!("{{puzzle: '{OPEN}', rules: {{odd: [{{cell: 'R4C4'}},],}}}}");
    assert_eq!(solve(&read_one(read).unwrap().position()).solution, SOLUTION.parse().ok());
    let cut = format!("{{'puzzle': '{OPEN}', 'cages': [(3, [(0, 0)");
    assert_eq!(cause(&cut), ReadCause::BadJson);
}

#[test]
fn no_grid_is_cut_out_of_a_larger_one() {
    let nine = rows(&line(9, 1));
    let widths = [[18; 6].as_slice(), &[21; 3], &[9; 3], &[21; 3], &[18; 6]].concat();
    let samurai =
        || widths.iter().enumerate().map(|(at, &wide)| nine[at % 9].repeat(3)[..wide].to_owned());
    let spaced = |row: String| row.chars().flat_map(|cell| [cell, ' ']).collect::<String>();
    let twodoku =
        (0..15).map(|at| nine[at % 9].repeat(2)[..if at / 3 == 2 { 15 } else { 9 }].to_owned());
    let texts: [Vec<String>; 4] = [
        samurai().collect(),
        samurai().map(spaced).collect(),
        vec![samurai().collect()],
        twodoku.collect(),
    ];
    for text in texts {
        assert_eq!(cause(&text.join("\n")), ReadCause::Overlapping, "{text:?}");
    }
    for size in [36, 49, 81] {
        let cell =
            |at: usize| if at.is_multiple_of(2) { ".".into() } else { (at % size + 1).to_string() };
        let row = |row: usize| (row..row + size).map(cell).collect::<Vec<String>>().join(" ");
        let text = (0..size).map(row).collect::<Vec<_>>().join("\n");
        assert_eq!(cause(&text), ReadCause::UnsupportedSize { found: size });
    }
}

#[test]
fn a_save_that_says_who_wrote_each_digit_gives_only_its_givens() {
    let (givens, full) = (line(9, 1), solution(&line(9, 1)));
    let cell = |(at, digit): (usize, char)| {
        let origin = if givens.as_bytes()[at] == b'.' { "Calculated" } else { "User" };
        format!(
            "<Cell><x>{}</x><y>{}</y><value>{digit}</value><origin>{origin}</origin></Cell>",
            at % 9,
            at / 9
        )
    };
    let cells: String = full.chars().enumerate().map(cell).collect();
    assert_reads(&format!("<Sudoku>{cells}</Sudoku>"), &[&givens]);
}

#[test]
fn no_title_adds_to_the_digits_and_dots_of_a_drawn_9x9() {
    let plain = read_one(line(9, 1)).unwrap();
    let titled = plain.clone().with_title("No. 42 of 2024");
    let cells = |text: String| text.replace(|c: char| !c.is_ascii_digit() && c != '.', "");
    for format in [Format::Grid, Format::Sdk, Format::Ss, Format::PencilMarks] {
        assert_eq!(cells(format.record(&titled)), cells(format.record(&plain)));
        assert_eq!(read_one(format.record(&titled)).unwrap().title(), titled.title());
    }
}

#[test]
fn a_long_list_keeps_its_variants_uncompiled() {
    let one = json!({ "puzzle": PROPER, "rules": { "antiking": true } });
    let expected = read_one(one.to_string()).unwrap().position();
    for text in [json!(vec![&one; 500]).to_string(), format!("{one}\n").repeat(500)] {
        let last = read(text).remove(400).unwrap();
        assert!(matches!(last.model, kept_model::KeptModel::Shelved(..)));
        assert_eq!(last.position(), expected);
    }
}
