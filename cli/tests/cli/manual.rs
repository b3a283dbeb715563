//! The commands that the manual shows.

use std::fs;
use std::path::Path;

use crate::{file, run};

/// Its 25th step has frames, as the manual's pictures need.
const PUZZLE: &str =
    ".......9....7.5..46.3....2..7.1....3......6..8.5..3.......1.3..4...97....5.3....2";

/// Runs a pipeline, with the puzzle in each placeholder and file, and returns what it prints.
fn run_example(line: &str) -> String {
    let pipeline = line.split(['#', '>']).next().unwrap();
    pipeline.split('|').fold(String::new(), |input, stage| {
        let call = stage.trim().strip_prefix("whydoku ").expect(line);
        let call = call.replace("PUZZLE", PUZZLE).replace("POSITION", PUZZLE);
        let names = call.split(' ').filter(|word| word.contains('.') && *word != PUZZLE);
        names.for_each(|name| file(name, PUZZLE));
        let ran = run(&call, input);
        assert_eq!(ran.status, 0, "{line}: {}", ran.stderr);
        ran.stdout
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
        let printed = run_example(lines.next().unwrap());
        assert_eq!(Vec::from_iter(printed.lines()), Vec::from_iter(lines));
    }
}
