//! Every English message and term is said by some Rust of the workspace, or by another message.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn listing(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Adds the words that stand inside macro calls, in all but tests.
fn add_words_in_macros(path: &Path, words: &mut BTreeSet<String>) {
    let name = path.file_name().unwrap().to_string_lossy();
    if name.starts_with("test") || name == "target" {
        return;
    }
    if path.is_dir() {
        return listing(path).for_each(|path| add_words_in_macros(&path, words));
    }
    if !name.ends_with(".rs") {
        return;
    }
    let rust = fs::read_to_string(path).unwrap();
    let calls = ["!(", "! {"].into_iter().flat_map(|opening| rust.match_indices(opening));
    for call in calls.map(|(at, opening)| &rust[at + opening.len()..]) {
        let mut depth = 1;
        let inside = call.split(|mark| {
            depth += i32::from("({".contains(mark)) - i32::from(")}".contains(mark));
            depth == 0
        });
        let names =
            inside.take(1).flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.extend(names.map(|name| name.replace('_', "-")));
    }
}

#[test]
fn no_message_is_unused() {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut said, mut ids) = (BTreeSet::new(), Vec::new());
    for folder in ["engine", "cli", "scan", "wasm"] {
        add_words_in_macros(&here.join("../..").join(folder), &mut said);
    }
    // The writer itself says what is in the grammar.
    let is_read = |path: &PathBuf| path.is_file() && !path.ends_with("grammar.ftl");
    for file in listing(&here.join("locales/en")).filter(is_read) {
        let text = fs::read_to_string(file).unwrap();
        let id =
            |start: &str| start.trim_start_matches('-').split([' ', '(']).next().map(str::to_owned);
        said.extend(text.split("{ ").skip(1).filter_map(id));
        let starts_entry = |line: &&str| line.starts_with(|c: char| c.is_alphabetic() || c == '-');
        ids.extend(text.lines().filter(starts_entry).filter_map(id));
    }
    assert!(ids.len() > 100);
    ids.retain(|id| !said.contains(id));
    assert!(ids.is_empty(), "nothing says {ids:?}");
}
