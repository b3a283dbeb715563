//! The commands that the manual shows.

use std::fs;
use std::path::Path;

use crate::{file, finish};

/// Its 25th step has frames, as the manual's pictures need.
const PUZZLE: &str =
    ".......9....7.5..46.3....2..7.1....3......6..8.5..3.......1.3..4...97....5.3....2";

/// Runs a pipeline, with the puzzle in each placeholder and file, and returns what it prints.
fn run_example(line: &str) -> Vec<u8> {
    let pipeline = line.split(['#', '>']).next().unwrap();
    pipeline.split('|').fold(Vec::new(), |input, stage| {
        let call = stage.trim().strip_prefix("whydoku ").expect(line);
        let is_name = |word: &&str| {
            word.contains('.') || word.bytes().all(|letter| letter.is_ascii_uppercase())
        };
        let is_literal = |word: &&str| word.len() == PUZZLE.len();
        let names = call.split_whitespace().filter(|word| is_name(word) && !is_literal(word));
        names.for_each(|name| file(name, PUZZLE));
        let ended = finish(call, input);
        assert!(ended.status.success(), "{line}: {}", String::from_utf8_lossy(&ended.stderr));
        ended.stdout
    })
}

#[test]
fn every_example_runs_and_prints_what_is_shown() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|page| page.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|it| it == "md"));
    let manual = String::from_iter(
        pages.chain([root.join("README.md")]).map(|page| fs::read_to_string(page).unwrap()),
    );
    let blocks = |kind| manual.split("```").filter_map(move |block| block.strip_prefix(kind));
    let calls = blocks("sh").flat_map(str::lines).filter(|line| line.starts_with("whydoku "));
    assert!(calls.map(run_example).count() > 0);
    for session in blocks("console").flat_map(|block| block.split("$ ").skip(1)) {
        let mut lines = session.lines();
        let printed = String::from_utf8(run_example(lines.next().unwrap())).unwrap();
        assert_eq!(Vec::from_iter(printed.lines()), Vec::from_iter(lines));
    }
}
