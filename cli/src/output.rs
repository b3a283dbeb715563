//! Standard output and standard error, written in the order of the jobs that fill them.

use std::collections::BTreeMap;
use std::fmt::{self, Write as _};
use std::io::{self, ErrorKind, Write as _};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crate::language::{cause_of, words};
use crate::progress::{Progress, Stride};

/// A job that has this much to write waits for its turn, and writes it.
const MAX_HELD_BYTES: usize = 1 << 20;
/// Workers wait when this much finished output is stuck behind a slow job.
const MAX_PARKED_BYTES: usize = 8 << 20;
/// A slow job shows what it has so far this often.
const SHOW_EVERY: Duration = Duration::from_millis(100);

/// The exit status.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Answered = 0,
    Unanswered = 1,
    WrongCall = 2,
}

/// Writes a message to standard error. If that fails, there is nowhere left to say so.
pub fn complain(message: &str) {
    let _ = io::stderr().write_all(format!("whydoku: {message}\n").as_bytes());
}

static OUTLIVES_READER: AtomicBool = AtomicBool::new(false);

/// From now on a closed pipe ends only the output, and not the work, which goes to files.
pub fn outlive_the_reader() {
    OUTLIVES_READER.store(true, Ordering::Relaxed);
}

/// Writes to standard output, or ends the process: quietly if the reader has gone.
pub fn print(bytes: &[u8]) {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            if !OUTLIVES_READER.load(Ordering::Relaxed) {
                std::process::exit(0);
            }
        }
        Err(error) => {
            complain(&words!(output_failed, cause = cause_of(&error)));
            std::process::exit(Status::Unanswered as i32);
        }
    }
}

/// What a job has written and the printer has not.
#[derive(Default)]
struct Page {
    bytes: Vec<u8>,
    messages: Vec<String>,
    status: Status,
    mark: Stride,
}

#[derive(Default)]
struct Queue {
    /// The number of the job whose output comes next.
    turn: u64,
    parked: BTreeMap<u64, Page>,
    parked_bytes: usize,
    status: Status,
}

/// Puts the jobs' output back in order.
pub struct Printer {
    queue: Mutex<Queue>,
    turn_passed: Condvar,
    progress: Progress,
}

impl Printer {
    pub fn new(progress: Progress) -> Self {
        Self { queue: Mutex::default(), turn_passed: Condvar::new(), progress }
    }

    pub fn finish(self) -> Status {
        self.progress.finish();
        self.lock_when(|_| true).status
    }

    fn lock_when(&self, is_ready: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let queue = self.queue.lock().expect("no worker panics");
        self.turn_passed.wait_while(queue, |queue| !is_ready(queue)).expect("no worker panics")
    }

    fn show(&self, page: &mut Page, queue: &mut Queue) {
        self.progress.around_output(!page.messages.is_empty(), || {
            print(&page.bytes);
            page.messages.iter().for_each(|message| complain(message));
        });
        self.progress.advance(std::mem::take(&mut page.mark));
        queue.status = queue.status.max(page.status);
        page.bytes.clear();
        page.messages.clear();
    }
}

/// One worker's way to the printer.
pub struct Output<'a> {
    printer: &'a Printer,
    job: u64,
    page: Page,
    has_record: bool,
    shown: Instant,
}

impl<'a> Output<'a> {
    pub fn new(printer: &'a Printer) -> Self {
        Self { printer, job: 0, page: Page::default(), has_record: false, shown: Instant::now() }
    }

    pub fn begin_job(&mut self, job: u64) {
        (self.job, self.has_record, self.shown) = (job, job > 0, Instant::now());
    }

    pub fn end_job(&mut self, mark: Stride) {
        let (printer, job) = (self.printer, self.job);
        self.page.mark = mark;
        let mut queue = printer.lock_when(|q| q.turn == job || q.parked_bytes < MAX_PARKED_BYTES);
        if queue.turn != job {
            let spare =
                Page { bytes: Vec::with_capacity(self.page.bytes.len()), ..Page::default() };
            let page = std::mem::replace(&mut self.page, spare);
            queue.parked_bytes += page.bytes.capacity();
            queue.parked.insert(job, page);
            return;
        }
        printer.show(&mut self.page, &mut queue);
        queue.turn += 1;
        while let Some(mut page) = {
            let turn = queue.turn;
            queue.parked.remove(&turn)
        } {
            queue.parked_bytes -= page.bytes.capacity();
            printer.show(&mut page, &mut queue);
            queue.turn += 1;
        }
        printer.turn_passed.notify_all();
    }

    /// Lets a long record out in parts, so that it neither fills the memory nor keeps its reader
    /// waiting.
    pub fn release_part(&mut self) {
        let is_full = self.page.bytes.len() > MAX_HELD_BYTES;
        if is_full || self.shown.elapsed() > SHOW_EVERY {
            let mut queue = self.printer.lock_when(|queue| !is_full || queue.turn == self.job);
            if queue.turn == self.job {
                self.printer.show(&mut self.page, &mut queue);
            }
            self.shown = Instant::now();
        }
    }

    /// Writes `separator`, unless this is the first record of all.
    pub fn separate(&mut self, separator: &str) {
        if std::mem::replace(&mut self.has_record, true) {
            self.text(separator);
        }
    }

    pub fn bytes(&mut self) -> &mut Vec<u8> {
        &mut self.page.bytes
    }

    pub fn text(&mut self, text: &str) {
        self.page.bytes.extend_from_slice(text.as_bytes());
    }

    pub fn line(&mut self, line: impl fmt::Display) {
        writeln!(self, "{line}").expect("memory takes any text");
    }

    pub fn json(&mut self, value: &impl serde::Serialize) {
        serde_json::to_writer(&mut self.page.bytes, value).expect("the engine's types serialise");
    }

    pub fn json_line(&mut self, value: &impl serde::Serialize) {
        self.json(value);
        self.text("\n");
    }

    /// A message for standard error that leaves the exit status alone.
    pub fn note(&mut self, message: String) {
        self.page.messages.push(message);
    }

    /// A message for standard error about a record that was not answered.
    pub fn fail(&mut self, message: String) {
        self.note(message);
        self.leave_unanswered();
    }

    pub fn leave_unanswered(&mut self) {
        self.page.status = self.page.status.max(Status::Unanswered);
    }

    /// The last failure came of an option that does not suit the record.
    pub fn blame_the_call(&mut self) {
        self.page.status = Status::WrongCall;
    }

    /// Stands in for a record whose budget ended.
    pub fn gave_up(&mut self, message: String, as_json: bool) {
        match as_json {
            true => self.line(serde_json::json!({ "error": message, "gaveUp": true })),
            false => self.line("-\tgave-up"),
        }
        self.fail(message);
    }

    /// Stands in for a record that could not be read.
    pub fn unreadable(&mut self, message: String, as_json: bool) {
        match as_json {
            true => self.line(serde_json::json!({ "error": message })),
            false => self.line("-\terror"),
        }
        self.fail(message);
    }
}

impl fmt::Write for Output<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.text(text);
        Ok(())
    }
}
