//! Pipes, terminals, full disks and signals.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::{command, file, output, puzzle, run};

const ENDLESS: &str = "generate --count 1000000000000";

fn first_line(child: &mut Child) -> String {
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    line
}

/// What a command shows on a terminal that `attach` gives it.
fn on_terminal(arguments: &str, attach: fn(&mut Command, File) -> &mut Command) -> String {
    let (shown, succeeded) = tried_on_terminal(arguments, attach);
    assert!(succeeded);
    shown
}

fn tried_on_terminal(
    arguments: &str,
    attach: fn(&mut Command, File) -> &mut Command,
) -> (String, bool) {
    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&screen).and(unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, Vec::new()).unwrap().into_string().unwrap();
    let terminal = File::options().read(true).write(true).open(name).unwrap();
    let mut child = attach(command(arguments).stdout(Stdio::null()), terminal).spawn().unwrap();
    let mut shown = Vec::new();
    // On Linux, a terminal that has closed reads as an error.
    let _ = File::from(screen).read_to_end(&mut shown);
    (String::from_utf8(shown).unwrap(), child.wait().unwrap().success())
}

#[test]
fn a_png_is_not_written_to_a_terminal() {
    let both: fn(&mut Command, File) -> &mut Command =
        |command, terminal| command.stdout(terminal.try_clone().unwrap()).stderr(terminal);
    let (shown, succeeded) = tried_on_terminal("draw --format png 123.3.1221.34.21", both);
    assert!(!succeeded && shown.contains("a terminal cannot show a PNG"), "{shown}");
}

#[test]
fn each_piped_line_is_answered_before_the_next_is_sent() {
    let mut child = command("solve --threads 2").spawn().unwrap();
    let [a, b] = [1, 2].map(puzzle);
    for line in [a.as_str(), &b, "nonsense", &a[1..], &a, "1.3..4.22.4..3.1"] {
        writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
        assert_eq!(first_line(&mut child), run("solve", line).stdout);
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(ENDLESS).spawn().unwrap();
    assert_eq!(first_line(&mut child).len(), 82);
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
}

#[test]
fn ctrl_c_ends_the_run_at_once() {
    let mut child = command(ENDLESS).spawn().unwrap();
    first_line(&mut child);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    // Where the signal is ignored, as in a shell's background job, this fails the test in place of a hang.
    drop(child.stdout.take());
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.signal(), ended.stderr), (Some(Signal::INT.as_raw()), Vec::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_reported() {
    for arguments in [ENDLESS, "techniques", "explain 1.3..4.22.4..3.1"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let ended = command(arguments).stdout(full).output().unwrap();
        assert_eq!(ended.status.code(), Some(1));
        assert!(ended.stderr.starts_with(b"whydoku: cannot write the output"), "{arguments}");
    }
}

#[test]
fn endless_binary_input_is_refused() {
    for arguments in ["solve /dev/zero", "verify /dev/zero"] {
        let ran = run(arguments, "");
        assert_eq!((ran.status, ran.stdout.as_str()), (1, "-\terror\n"));
    }
}

#[test]
fn only_a_terminal_gets_the_progress_bar() {
    file("progress.txt", &output("generate --seed 1 --count 50", ""));
    let shown = on_terminal("solve progress.txt", Command::stderr);
    assert!(shown.contains('%') && shown.contains("done"), "{shown:?}");
    assert_eq!(run("solve progress.txt", "").stderr, "");
}

#[test]
fn explanations_on_a_terminal_are_coloured() {
    let shown = on_terminal("explain 1.3..4.22.4..3.1", Command::stdout);
    assert!(shown.contains("\u{1b}[32m"), "{shown:?}");
}
