//! The puzzles of a call, in batches.

use std::ffi::OsString;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use clap::builder::TypedValueParser;
use clap::{Args, ValueHint};
use whydoku_engine::{Geometry, Puzzle, ReadCause, Reader, Record, Start, Verdict, Voice};
use whydoku_words::{Message, message};

use super::pictures::{PictureFile, Pictured};
use super::{Origins, Stream};
use crate::language::{fixed, language, words};
use crate::options::{self, Threads};
use crate::output::{Output, Status};
use crate::pipeline::{self, Source};
use crate::progress::{Progress, Stride};

const BUFFER_BYTES: usize = 128 << 10;
/// More than any plain line takes.
const LINE_BYTES: usize = 512;

#[derive(Args)]
pub struct Input {
    #[arg(value_name = fixed!(value_input), value_hint = ValueHint::FilePath)]
    #[arg(help = fixed!(help_input_inputs))]
    inputs: Vec<OsString>,
    #[arg(long, value_name = "N", value_parser = options::choice::<usize>(["4", "6", "8", "9", "10", "12", "16"]).try_map(Geometry::any))]
    #[arg(help = fixed!(help_input_size))]
    size: Option<Geometry>,
    #[arg(long = "box", value_name = fixed!(value_rows_by_columns), value_parser = boxes)]
    #[arg(help = fixed!(help_input_boxes))]
    boxes: Option<(usize, usize)>,
    #[arg(long, help = fixed!(help_input_as_read))]
    as_read: bool,
    #[command(flatten)]
    threads: Threads,
}

/// How a command's records look.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// A short line each, under a progress bar.
    Fields,
    /// As `Fields`, with plain 9x9 lines left as bytes for speed.
    FieldsFromLines,
    Json,
    /// Any text, with this between two records.
    Text(&'static str),
    /// Not text, so nothing stands in for a record that cannot be read.
    Picture,
}

impl Style {
    pub fn json_or_fields(is_json: bool) -> Self {
        if is_json { Self::Json } else { Self::Fields }
    }

    pub fn json_or_text(is_json: bool) -> Self {
        if is_json { Self::Json } else { Self::Text("\n") }
    }
}

impl Input {
    /// Calls `answer` for each puzzle, and stands in for each record that cannot be read.
    pub fn each(&self, style: Style, answer: impl Fn(Answer) + Sync) -> Result<Status, String> {
        self.each_batch(style, |batch, output| {
            batch.records.iter().for_each(|(_, record)| batch.answer(record, output, &answer));
        })
    }

    pub fn each_batch(
        &self,
        style: Style,
        work: impl Fn(&Batch, &mut Output) + Sync,
    ) -> Result<Status, String> {
        let origins = self.origins()?;
        let has_bar =
            matches!(style, Style::Fields | Style::FieldsFromLines) && !origins.is_typed();
        let progress =
            if has_bar { Progress::new(|| origins.length()) } else { Progress::hidden() };
        let buffer = vec![0; BUFFER_BYTES];
        let (open, start, end, records) = Default::default();
        let source = Puzzles { input: self, style, origins, open, buffer, start, end, records };
        Ok(pipeline::run(source, self.threads.count(), progress, |batch, output| {
            work(batch, output);
            match &batch.trouble {
                Some(Trouble::Empty) => output.note(words!(input_empty, name = &*batch.name)),
                Some(Trouble::Failed(message)) => output.fail(message.clone()),
                Some(Trouble::Unreadable(message)) => {
                    batch.separate(output);
                    batch.unreadable(message.clone(), output);
                }
                Some(Trouble::Cautions(notes)) => {
                    notes.iter().for_each(|it| output.note(it.clone()))
                }
                None => {}
            }
        }))
    }

    fn reader(&self) -> Result<Reader, String> {
        let reader = self.size.map_or_else(Reader::new, Reader::with_size);
        match self.boxes {
            Some((rows, columns)) => {
                reader.with_boxes(rows, columns).map_err(|it| it.text(language()))
            }
            None => Ok(reader),
        }
    }

    /// Fails if an input is missing, or the options make no board.
    pub fn origins(&self) -> Result<Origins, String> {
        self.reader()?;
        Origins::new(&self.inputs, looks_like_puzzle)
    }
}

fn boxes(text: &str) -> Result<(usize, usize), Message> {
    let numbers = text
        .split_once(['x', 'X', '×'])
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    numbers.ok_or_else(|| message!(give_boxes))
}

/// Whether an argument that names no file was meant as a puzzle, perhaps a mistyped one.
fn looks_like_puzzle(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(|extension| extension.to_str());
    let is_suffix = |suffix: &str| suffix.len() > 1 && suffix.chars().all(char::is_lowercase);
    let is_long = text.len() >= 32 && !text.contains('/');
    let is_cell = |c: &char| {
        matches!(c, '0'..='9' | '.' | '*')
            || is_long && matches!(c, 'A'..='P' | 'a'..='p' | 'x' | 'X' | '_' | '-')
    };
    let is_form = |cause: &ReadCause| {
        let is_named = matches!(cause, ReadCause::Rules(_) | ReadCause::Damaged { .. })
            || matches!(cause, ReadCause::OnlyAnId | ReadCause::ShortLink { .. });
        is_named
            || text.starts_with(|c: char| c.is_ascii_digit())
                && text.contains(':')
                && *cause != ReadCause::NoPuzzle
    };
    let cells = text.chars().filter(is_cell).count();
    let is_mostly_cells = cells * 3 > text.len() * 2 && !extension.is_some_and(is_suffix);
    is_mostly_cells
        || text.contains('\n')
        || text.contains("://")
        || text.starts_with("{\"")
        || whydoku_engine::read_one(text).map_or_else(|error| is_form(&error.cause), |_| true)
}

enum Trouble {
    Empty,
    Failed(String),
    /// A picture that gave no puzzle.
    Unreadable(String),
    Cautions(Vec<String>),
}

/// Some puzzles of one input.
#[derive(Default)]
pub struct Batch {
    /// Plain 9x9 lines, for [`Style::FieldsFromLines`] only.
    pub lines: Vec<[u8; 81]>,
    /// The other records, each with the number of `lines` that come before it.
    pub records: Vec<(usize, Record)>,
    /// The place of its first record among all those of the call, from 1.
    pub first: usize,
    /// A picture's puzzle with all of the player's digits, the wrong ones too.
    shown: Option<Puzzle>,
    name: Arc<str>,
    as_read: bool,
    style: Option<Style>,
    trouble: Option<Trouble>,
}

/// A puzzle, and where its answer goes.
pub struct Answer<'a, 'b> {
    pub puzzle: &'a Puzzle,
    pub output: &'a mut Output<'b>,
    batch: &'a Batch,
}

impl<'a> Answer<'a, '_> {
    /// The puzzle as its source shows it. A player's mistakes in a picture are kept only here.
    pub fn as_shown(&self) -> &'a Puzzle {
        self.batch.shown.as_ref().unwrap_or(self.puzzle)
    }

    pub fn voice(&self) -> Voice {
        Voice::new(language(), self.puzzle.alphabet())
    }

    pub fn is_played(&self) -> bool {
        !self.puzzle.placed().is_empty() || !self.puzzle.eliminated().is_empty()
    }

    /// Calls the fast solver, sparing it the cost of a position when the givens say everything.
    pub fn with_start<T>(&self, solver: impl FnOnce(Start) -> T) -> T {
        match self.is_played() || self.puzzle.rules().is_some() || self.puzzle.is_partly_read() {
            true => solver((&self.puzzle.position()).into()),
            false => solver(self.puzzle.givens().into()),
        }
    }

    /// If the puzzle is only partly read, says `unknown` in place of its answer, and returns true.
    /// The record is the `line`, or else an object with the command's `fields` as `null`.
    pub fn is_unknown(&mut self, line: impl std::fmt::Display, fields: &[&str]) -> bool {
        let Some(message) = self.puzzle.preface().notice(language()) else { return false };
        if self.is_json() {
            let (puzzle, unread) = (self.puzzle.givens(), &self.puzzle.preface().unread);
            let mut record = serde_json::json!({
                "puzzle": puzzle, "verdict": Verdict::Unknown, "unread": unread, "message": message,
            });
            fields.iter().for_each(|&field| record[field] = serde_json::Value::Null);
            self.output.json_line(&record);
        } else {
            self.output.line(line);
        }
        // Its warning has given the cause.
        self.output.leave_unanswered();
        true
    }

    pub fn is_json(&self) -> bool {
        self.batch.style == Some(Style::Json)
    }

    /// Stands in for an answer whose budget ended.
    pub fn give_up(&mut self, message: String) {
        self.output.gave_up(self.about(message), self.is_json());
    }

    /// A message about this puzzle, naming its file and line.
    pub fn about(&self, message: String) -> String {
        words!(about_line, name = &*self.batch.name, line = self.puzzle.line(), message)
    }
}

impl Batch {
    pub fn answer(&self, record: &Record, output: &mut Output, answer: impl Fn(Answer)) {
        self.separate(output);
        match record {
            Ok(puzzle) => {
                let asked = Answer { puzzle, output, batch: self };
                if let Some(warning) = puzzle.warning(language()) {
                    asked.output.note(asked.about(warning));
                }
                answer(asked);
            }
            Err(error) => {
                let message = error.message(language());
                self.unreadable(words!(about_input, name = &*self.name, message), output);
            }
        }
    }

    fn unreadable(&self, message: String, output: &mut Output) {
        match self.style {
            Some(Style::Picture) => output.fail(message),
            style => output.unreadable(message, style == Some(Style::Json)),
        }
    }

    fn separate(&self, output: &mut Output) {
        if let Some(Style::Text(separator)) = self.style {
            output.separate(separator);
        }
    }

    /// The places of its records, and of a picture that gave none.
    pub fn numbers(&self) -> Range<usize> {
        let lost = usize::from(matches!(self.trouble, Some(Trouble::Unreadable(_))));
        self.first..self.first + self.len() + lost
    }

    fn len(&self) -> usize {
        self.lines.len() + self.records.len()
    }

    fn extend(&mut self, records: Vec<Record>) {
        let (before, as_read) = (self.lines.len(), self.as_read);
        let taken = |puzzle: Puzzle| if as_read { puzzle.as_read() } else { puzzle };
        self.records.extend(records.into_iter().map(|record| (before, record.map(taken))));
    }
}

struct Open {
    stream: Stream,
    reader: Reader,
    has_records: bool,
    /// Whether the reader has had any of it.
    has_begun: bool,
}

struct Puzzles<'a> {
    input: &'a Input,
    style: Style,
    origins: Origins,
    open: Option<Open>,
    /// `start..end` has been read from the stream, and not yet by the reader.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many have been given out, readable or not.
    records: usize,
}

impl Source for Puzzles<'_> {
    type Job = Batch;

    fn refill(&mut self, batch: &mut Batch, most: usize) -> Option<Stride> {
        batch.lines.clear();
        batch.records.clear();
        batch.shown = None;
        (batch.style, batch.as_read, batch.trouble) = (Some(self.style), self.input.as_read, None);
        let mut distance = 0;
        while batch.len() == 0 && batch.trouble.is_none() {
            let open = match self.open.take().map(Ok).or_else(|| self.open_next())? {
                Ok(open) => open,
                Err(message) => {
                    batch.trouble = Some(Trouble::Failed(message));
                    break;
                }
            };
            batch.name = open.stream.name.clone();
            distance += self.advance(open, batch, most) as u64;
        }
        batch.first = self.records + 1;
        self.records += batch.numbers().len();
        Some(Stride { records: batch.len(), distance })
    }
}

impl Puzzles<'_> {
    fn open_next(&mut self) -> Option<Result<Open, String>> {
        (self.start, self.end) = (0, 0);
        let open = |stream| {
            Ok(Open { stream, reader: self.input.reader()?, has_records: false, has_begun: false })
        };
        Some(self.origins.open_next()?.and_then(open))
    }

    /// Takes lines from the buffer, or else refills it, keeping the input unless it has ended.
    /// Returns how many bytes it took.
    fn advance(&mut self, mut open: Open, batch: &mut Batch, most: usize) -> usize {
        if !open.has_begun && whydoku_scan::format_of(&self.buffer[..self.end]).is_some() {
            let file = PictureFile::read(open.stream, &self.buffer[..self.end]);
            batch.trouble = Some(match file.puzzle(self.input.size) {
                Ok(Pictured { puzzle, shown, cautions }) => {
                    batch.extend(vec![Ok(puzzle)]);
                    batch.shown = Some(shown);
                    Trouble::Cautions(cautions)
                }
                Err(message) => Trouble::Unreadable(message),
            });
            return file.length();
        }
        let taken = self.take_lines(&mut open.reader, batch, most);
        open.has_begun |= taken > 0;
        open.has_records |= batch.len() > 0;
        if batch.len() == 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
            let is_wanted = !open.reader.has_given_up();
            match if is_wanted { open.stream.read(&mut self.buffer[self.end..]) } else { Ok(0) } {
                Ok(length @ 1..) => self.end += length,
                last_read => {
                    batch.extend(open.reader.push_on(&self.buffer[..self.end]));
                    batch.extend(open.reader.finish());
                    let is_empty = !open.has_records && batch.len() == 0;
                    batch.trouble =
                        last_read.err().map(Trouble::Failed).or(is_empty.then_some(Trouble::Empty));
                    return taken + self.end;
                }
            }
        }
        self.open = Some(open);
        taken
    }

    /// Moves about `most` records into the batch, leaving a short unfinished line in the buffer.
    fn take_lines(&mut self, reader: &mut Reader, batch: &mut Batch, most: usize) -> usize {
        let first = self.start;
        while batch.len() < most {
            let rest = &self.buffer[self.start..self.end];
            let rest = &rest[..rest.len().min(LINE_BYTES + 82 * (most - batch.len()))];
            let mut length = 0;
            if self.style == Style::FieldsFromLines {
                length = reader
                    .skip_plain_lines(rest, |at| batch.lines.extend(rest[at..].first_chunk()));
            }
            if length == 0 {
                length = match rest.iter().position(|&byte| byte == b'\n') {
                    Some(end) => end + 1,
                    None if rest.len() >= LINE_BYTES => rest.len(),
                    None => break,
                };
                let is_last = self.start + length == self.end;
                let push = if is_last { Reader::push } else { Reader::push_on };
                batch.extend(push(reader, &rest[..length]));
            }
            self.start += length;
        }
        self.start - first
    }
}
