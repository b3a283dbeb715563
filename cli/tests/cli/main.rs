//! The `whydoku` command, run as its users run it.

mod commands;
mod draw;
mod input;
mod judge;
mod language;
mod layout;
#[cfg(unix)]
mod manual;
mod notation;
mod orders;
mod pictures;
mod short;
#[cfg(unix)]
mod streams;
mod unread;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }
}

/// The command with space-separated arguments, and every stream piped.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_whydoku"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").env("TERM", "xterm");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(arguments: &str, input: impl Into<Vec<u8>>) -> Output {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The command may rightly stop before it has read everything.
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap()
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Ran {
    let output = finish(arguments, input);
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// The output of a call that must succeed.
#[track_caller]
fn output(arguments: &str, input: &str) -> String {
    let ran = run(arguments, input);
    assert_eq!(ran.status, 0, "whydoku {arguments}: {}", ran.stderr);
    ran.stdout
}

/// One 9x9 puzzle, with no line end.
fn puzzle(seed: u32) -> String {
    output(&format!("generate --seed {seed}"), "").trim().to_owned()
}

/// Writes a file where the command runs.
fn file(name: &str, contents: &str) {
    std::fs::write(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name), contents).unwrap();
}
