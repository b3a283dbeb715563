//! Every fenced block of the manual is run, here or by the test that is named, or it fails here.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use crate::output;

/// The kinds of block, and the starts of commands, that no test can run, each with the reason.
const NOT_RUN: &[(&str, &str)] = &[
    ("text", "output or a notation, and no program"),
    ("fluent", "a message, and no program"),
    ("npm start", "it installs, and serves until it is stopped"),
    ("npm test", "it is what runs this"),
    ("npm install ", "it installs"),
    ("cargo install ", "it installs; `npm run test:install` does so"),
    ("npm run bench ", "it takes minutes, and peers from outside the repository"),
    ("SHARED=../shared cargo test ", "it needs data from outside the repository"),
];

/// Its 25th step has frames, as the manual's pictures need.
const PUZZLE: &str =
    ".......9....7.5..46.3....2..7.1....3......6..8.5..3.......1.3..4...97....5.3....2";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// The kind and the text of each fenced block.
fn blocks(page: &str) -> Vec<(&str, String)> {
    let fence = |line: &str| ["```", "~~~"].iter().any(|it| line.trim_start().starts_with(it));
    let mut lines = page.lines();
    let next = || {
        let kind = lines.find(|line| fence(line))?.trim().trim_start_matches(['`', '~']);
        let text = Vec::from_iter(lines.by_ref().take_while(|line| !fence(line)));
        Some((kind, text.join("\n")))
    };
    std::iter::from_fn(next).collect()
}

/// What the reader is taken to have in a file or a placeholder, going by its name.
fn stand_in(name: &str) -> Option<Vec<u8>> {
    let killer = || output("generate --variant killer --seed 1 --json", "");
    let picture = |file| fs::read(root().join("scan/tests/pictures").join(file)).unwrap();
    let is_word = |part: &str| {
        part.starts_with(char::is_alphabetic)
            && part.chars().all(|it| it.is_alphanumeric() || it == '-')
    };
    match name.split_once('.') {
        None => (is_word(name) && name == name.to_uppercase()).then(|| PUZZLE.into()),
        Some((stem, ending)) if !is_word(stem) || !is_word(ending) => None,
        Some((_, "json")) => Some(killer().into()),
        Some((_, "jsonl")) => Some(output("explain --json", &killer()).into()),
        Some((_, "jpg")) => Some(picture("newspaper.jpg")),
        Some((_, "png")) => Some(picture("light.png")),
        Some(_) => Some(PUZZLE.into()),
    }
}

/// Runs a line in a shell, among the files that it names, and returns what it prints.
fn run_example(line: &str, folder: &Path) -> String {
    let code = line.split(" #").next().unwrap();
    let is_ours = code.split('|').any(|stage| stage.trim_start().starts_with("whydoku "));
    assert!(is_ours, "{line}: this is no call of `whydoku`; give NOT_RUN a reason for it");
    let names = code.split('>').next().unwrap().split_whitespace();
    for name in names.filter(|name| !folder.join(name).exists()) {
        stand_in(name).into_iter().for_each(|bytes| fs::write(folder.join(name), bytes).unwrap());
    }
    let ours = Path::new(env!("CARGO_BIN_EXE_whydoku")).parent().unwrap();
    let mut shell = Command::new("bash");
    shell.args(["-o", "pipefail", "-c", line]).current_dir(folder).stdin(Stdio::null());
    shell.env("PATH", format!("{}:{}", ours.display(), env::var("PATH").unwrap()));
    let ended = shell.output().unwrap();
    assert!(ended.status.success(), "{line}: {}", String::from_utf8_lossy(&ended.stderr));
    String::from_utf8_lossy(&ended.stdout).into_owned()
}

fn run_block(page: &str, kind: &str, text: &str) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual").join(page);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    let text = text.replace("\\\n", " ");
    match kind {
        "sh" => {
            let is_run = |line: &&str| !NOT_RUN.iter().any(|(start, _)| line.starts_with(start));
            let lines =
                text.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with('#'));
            lines.filter(is_run).for_each(|line| _ = run_example(line, &folder));
        }
        "console" => {
            let text = text.strip_prefix("$ ").expect("a session starts with a prompt");
            for mut lines in text.split("\n$ ").map(str::lines) {
                let printed = run_example(lines.next().unwrap(), &folder);
                assert_eq!(Vec::from_iter(printed.lines()), Vec::from_iter(lines), "{page}");
            }
        }
        "json" => {
            let value: serde_json::Value = serde_json::from_str(&text).expect(page);
            if value.get("puzzle").is_some() {
                output("convert --to fpuzzles", &text);
            }
        }
        "rust" => {
            let engine = fs::read_to_string(root().join("engine/src/lib.rs")).unwrap();
            let is_doctest = engine.contains(&format!("include_str!(\"../../{page}\")"));
            assert!(is_doctest, "{page} has Rust: add it to `Manual` in engine/src/lib.rs");
        }
        // `js/tests/manual.mjs` runs these, from every page.
        "js" | "html" => {}
        _ => {
            assert!(NOT_RUN.iter().any(|it| it.0 == kind), "{page}: no test runs a `{kind}` block")
        }
    }
}

#[test]
fn every_example_runs_and_prints_what_is_shown() {
    let names = fs::read_dir(root().join("docs")).unwrap().map(|page| page.unwrap().file_name());
    let pages =
        names.map(|name| format!("docs/{}", name.display())).filter(|it| it.ends_with(".md"));
    let mut count = 0;
    for page in pages.chain(["README.md".to_owned()]) {
        for (kind, text) in blocks(&fs::read_to_string(root().join(&page)).unwrap()) {
            run_block(&page, kind, &text);
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn a_block_that_is_wrong_or_unknown_fails() {
    for (kind, text) in [
        ("sh", "whydoku solv PUZZLE | cat"),
        ("sh", "make all"),
        ("console", "$ whydoku count PUZZLE\n2"),
        ("json", r#"{"puzzle": "12"}"#),
        ("rust", "fn main() {}"),
        ("python", "print(1)"),
        ("", "whydoku solve PUZZLE"),
    ] {
        let ran = std::panic::catch_unwind(|| run_block("docs/new.md", kind, text));
        assert!(ran.is_err(), "{kind}: {text}");
    }
}
