//! `whydoku draw`, and the function behind it.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};
use whydoku_engine::{DrawError, DrawOptions, Theme, draw, read_one};

use crate::{file, output, puzzle, run};

const SMALL: &str = "123.3.1221.34.21";

fn count(svg: &str, piece: &str) -> usize {
    svg.matches(&format!("<g class=\"{piece}\"")).count()
}

/// What the pieces of one kind say, in order.
fn written(svg: &str, piece: &str) -> String {
    let lines = svg.lines().filter(|line| count(line, piece) > 0);
    lines.filter_map(|line| line.split("aria-label=\"").nth(1)?.split('"').next()).collect()
}

fn description(svg: &str) -> String {
    let document = resvg::usvg::roxmltree::Document::parse(svg).unwrap();
    let words =
        document.descendants().filter(|it| matches!(it.tag_name().name(), "title" | "desc"));
    words.filter_map(|it| it.text()).collect::<Vec<_>>().join("\n")
}

fn steps(options: &str, puzzle: &str) -> Vec<Value> {
    let trace: Value =
        serde_json::from_str(&output(&format!("explain --json {options}"), puzzle)).unwrap();
    trace["steps"].as_array().unwrap().clone()
}

fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    folder
}

#[test]
fn a_puzzle_has_its_givens_and_a_solution_the_rest() {
    let svg = output("draw", SMALL);
    assert_eq!(written(&svg, "given"), SMALL.replace('.', ""));
    assert_eq!(["deduced", "pencil-mark", "axis"].map(|piece| count(&svg, piece)), [0; 3]);
    assert!(description(&svg).contains("Row 2: 3 - 1 2"));
    assert_eq!(written(&output("draw --marks", SMALL), "pencil-mark"), "4443");
    assert_eq!(written(&output("draw --solution", SMALL), "deduced"), "4443");
    assert_eq!(output("draw", &output("explain --json", SMALL)), svg);
    assert_eq!(draw(&read_one(SMALL).unwrap().position(), &DrawOptions::default()), Ok(svg));
}

#[test]
fn steps_and_frames_are_those_of_explain() {
    let puzzle = output("generate --seed 1 --technique xy-chain", "");
    for options in ["", "--path short --lang pt-BR"] {
        let steps = steps(options, &puzzle);
        let is_chain =
            |step: &Value| step["frames"].is_array() && step["drawing"]["links"].is_array();
        let at = steps.iter().position(is_chain).unwrap();
        let drawn =
            |more: &str| output(&format!("draw {options} --step {} {more}", at + 1), &puzzle);
        assert!(description(&drawn("")).contains(steps[at]["text"].as_str().unwrap()));
        let frames = steps[at]["frames"].as_array().unwrap();
        let last = drawn(&format!("--frame {}", frames.len()));
        assert!(description(&last).contains(frames.last().unwrap()["text"].as_str().unwrap()));
        assert!(count(&drawn(""), "strong-link") > 0 && count(&last, "struck-mark") > 0);
        let placed = steps[..at].iter().filter(|step| step["place"].is_array()).count();
        assert_eq!(count(&last, "deduced"), placed);
    }
}

#[test]
fn every_step_of_a_search_is_drawn_with_its_guesses() {
    let puzzle = "1...............";
    let position = read_one(puzzle).unwrap().position();
    for solver in ["brute-force", "dynamic", "smart", "stack"] {
        let (mut options, mut guessed) = (DrawOptions::default(), 0);
        options.explain.solver = solver.parse().unwrap();
        for step in steps(&format!("--solver {solver}"), puzzle) {
            options.step += 1;
            let svg = draw(&position, &options).unwrap();
            assert!(description(&svg).contains(step["text"].as_str().unwrap()));
            guessed += count(&svg, "guessed");
        }
        assert!(guessed > 0, "{solver}");
        let steps = std::mem::replace(&mut options.step, 5000);
        assert_eq!(draw(&position, &options), Err(DrawError::NoSuchStep { step: 5000, steps }));
    }
}

#[test]
fn a_picture_asks_nothing_of_its_viewer() {
    let position =
        read_one(output("generate --seed 1 --size 6 --variant killer", "")).unwrap().position();
    let mut options = DrawOptions::default();
    options.step = 1;
    options.title = Some("</title><script>&\u{1}".into());
    for (theme, ink) in
        [(Theme::Light, "1c2130"), (Theme::Dark, "e9ebf0"), (Theme::Paper, "000000")]
    {
        options.theme = theme;
        let svg = draw(&position, &options).unwrap();
        assert!(description(&svg).starts_with("</title><script>& , step 1"));
        assert!(count(&svg, "clue-dashes") > 0 && svg.contains(&format!("stroke=\"#{ink}\"")));
        for needy in ["<text", "<style", "<script", "style=", "var(", "font", "NaN", "-63\""] {
            assert!(!svg.contains(needy), "{needy}");
        }
    }
}

#[test]
fn a_list_gives_numbered_files_that_can_be_scanned() {
    let (folder, puzzles) = (folder("drawn"), [puzzle(1), "12345".repeat(16), puzzle(2)]);
    let ran = run("draw --format png --out drawn", puzzles.join("\n"));
    assert_eq!((ran.status, ran.lines().len()), (1, 2), "{}", ran.stderr);
    assert!(ran.stderr.contains("line 2") && !folder.join("0002.png").exists());
    assert_eq!(output("scan drawn/0003.png", "").trim(), puzzles[2]);
    assert_eq!(output("draw drawn/0001.png", ""), output("draw", &puzzles[0]));
}

#[test]
fn a_gap_keeps_no_older_picture() {
    let folder = folder("redrawn");
    output("draw --out redrawn", &format!("{SMALL}\n").repeat(4));
    file("cut.gif", "GIF89a\0\0");
    let ran = run(
        &format!("draw --solution --out redrawn 11.............. cut.gif {SMALL} 1234.1234.1234."),
        "",
    );
    let kept = [1, 2, 3, 4].map(|number| folder.join(format!("000{number}.svg")).exists());
    assert_eq!((ran.status, kept), (1, [false, false, true, false]), "{}", ran.stderr);
}

#[test]
fn files_are_written_though_nobody_reads_their_names() {
    let folder = folder("unheard");
    let mut child = crate::command("draw --threads 1 --out unheard").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(format!("{SMALL}\n").repeat(40).as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(fs::read_dir(folder).unwrap().count(), 40);
}

#[test]
fn what_cannot_be_drawn_is_named_and_leaves_no_picture() {
    file("not-a-folder", "");
    let two = format!("{SMALL}\n{SMALL}\n");
    for (arguments, input, status, cause) in [
        ("--step 5", SMALL, 2, "no step 5: the explanation has 4 steps"),
        ("--step 1 --frame 1", SMALL, 2, "no frame 1: step 1 has no frames"),
        ("--frame 1", SMALL, 2, "--step"),
        ("--step 0 --frame 1", SMALL, 2, "give a step"),
        ("--step 1 --solution", SMALL, 2, "cannot be used with"),
        ("--step 1 --why r9c9", SMALL, 2, "r9c9"),
        ("--format gif", SMALL, 2, "svg, png"),
        ("", &two, 2, "--out DIR"),
        ("--out not-a-folder", SMALL, 2, "is a file"),
        ("--out not-a-folder/inside", SMALL, 2, "cannot write not-a-folder"),
        ("--solution", "11..............", 1, "no solution"),
        ("", &"12345".repeat(16), 1, "80 cells"),
    ] {
        let ran = run(&format!("draw {arguments}"), input);
        assert_eq!((ran.status, &*ran.stdout), (status, ""), "{arguments}");
        assert!(ran.stderr.contains(cause), "{arguments}: {}", ran.stderr);
    }
    let several = run("draw --solution", ".".repeat(16));
    assert!(several.status == 0 && several.stderr.contains("several solutions"));
}

#[test]
fn a_setters_figures_are_drawn_as_text_within_bounds_and_under_fog() {
    let text = |text, at| json!({ "is": "text", "at": at, "size": 50, "text": text });
    let far = json!({ "is": "cage", "cells": [[127, -128]], "text": "1", "ink": "#ff0000" });
    let figures =
        [text("</g>&", [50, -50]), text("🐀<", [50, 50]), text("x", [32767, -32768]), far];
    let artwork = json!({
        "figures": figures, "motifs": [{ "kind": "text" }], "fog": { "lit": [0, 1] },
    });
    let puzzle = json!({ "puzzle": SMALL, "rules": {}, "artwork": artwork }).to_string();
    let svg = output("draw", &puzzle);
    assert_eq!((count(&svg, "figure"), count(&svg, "fog")), (3, 1));
    assert!(svg.contains("viewBox=\"-79 -79 558 558\"") && svg.contains(">🐀&lt;</text>"), "{svg}");
    assert_eq!(written(&svg, "given"), "12");
    assert!(description(&svg).contains("Row 2: - - - -"));
    assert_eq!(written(&output("draw --marks", &puzzle), "given"), SMALL.replace('.', ""));
}
