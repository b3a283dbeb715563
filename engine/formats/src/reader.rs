//! The streaming reader.

use whydoku_board::grid::Geometry;
use whydoku_words::{Message, message};

use crate::cells::plain;
use crate::error::ReadCause;
use crate::hearsay;
use crate::limits;
use crate::lines::Lines;
use crate::parser::Parser;
use crate::puzzle::{Puzzle, Record};

/// Reads puzzles from a stream of bytes in bounded memory, finding out their format, size and
/// alphabet. It gives the same records however the stream is cut into pieces.
///
/// A puzzle on one line is given as soon as that line ends; a grid, once something follows it.
/// So is a line too short for a puzzle, since it may have been wrapped.
#[derive(Default)]
pub struct Reader {
    lines: Lines,
    parser: Parser,
}

impl Reader {
    /// The longest line, in bytes. A longer one is an error, and reading goes on after it.
    pub const MAX_LINE: usize = limits::LINE;
    /// The longest input that [`Reader::read`] takes, in bytes.
    pub const MAX_INPUT: usize = limits::INPUT;
    /// The most records that [`Reader::read`] gives.
    pub const MAX_RECORDS: usize = limits::RECORDS;

    /// A reader of puzzles of any size.
    pub fn new() -> Self {
        Self::default()
    }

    /// A reader of puzzles of one size; any other is an error.
    pub fn with_size(geometry: Geometry) -> Self {
        let mut reader = Self::new();
        reader.parser.flow.records.expected.asked = Some(geometry);
        reader
    }

    /// The same reader, for puzzles whose boxes have so many rows and columns unless their text
    /// shows others. A puzzle of any other size is an error.
    pub fn with_boxes(mut self, rows: usize, columns: usize) -> Result<Self, Message> {
        let expected = &mut self.parser.flow.records.expected;
        let board =
            Geometry::any(rows.saturating_mul(columns)).ok().filter(|_| rows > 1 && columns > 1);
        let board = board.ok_or_else(|| message!(boxes_make_no_board, rows, columns))?;
        if let Some(other) = expected.asked.filter(|&asked| asked != board) {
            return Err(message!(boxes_make_other_size, rows, columns, size = other.size()));
        }
        (expected.asked, expected.box_height) = (Some(board), Some(rows));
        Ok(self)
    }

    /// Reads a whole input. Past [`Reader::MAX_INPUT`] or [`Reader::MAX_RECORDS`] it gives one error.
    pub fn read(mut self, input: &[u8]) -> Vec<Record> {
        if input.len() > Self::MAX_INPUT {
            return vec![Err(ReadCause::InputTooLong.at(1))];
        }
        let mut records = Vec::new();
        for piece in input.chunks(1 << 12) {
            for record in self.push_on(piece) {
                records.push(if records.is_empty() { record } else { record.map(Puzzle::shelved) });
            }
            if records.len() > Self::MAX_RECORDS {
                return vec![Err(ReadCause::TooManyRecords.at(self.lines.ended))];
            }
        }
        records.extend(self.finish());
        records
    }

    /// Reads the next bytes, and returns the records that they complete.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<Record> {
        self.feed(bytes, false);
        // A line that is not yet told apart may prove to be the rules.
        let is_undecided = self.parser.is_undecided();
        self.parser.flow.records.take(is_undecided)
    }

    /// [`Self::push`], where more bytes are at hand. The first puzzle waits for them, since its
    /// rules may be stated under it.
    pub fn push_on(&mut self, bytes: &[u8]) -> Vec<Record> {
        self.feed(bytes, false);
        self.parser.flow.records.take(true)
    }

    /// Ends the input, and returns the last records. Text with no puzzle in it gives one error;
    /// a blank input gives nothing.
    pub fn finish(mut self) -> Vec<Record> {
        self.feed(&[], true);
        self.parser.finish()
    }

    /// Whether the input has proved to be binary, so that the rest of it would be passed over.
    pub fn has_given_up(&self) -> bool {
        self.lines.is_binary
    }

    /// A short cut for long lists: passes over the plain lines that start `bytes`, and returns
    /// how many bytes they take. Give the line after them to [`Reader::push`], then try again.
    ///
    /// A plain line holds a 9x9 as 81 digits and dots, and perhaps a label. `found` gets the
    /// offset of each, in place of the record that `push` would give.
    #[inline]
    pub fn skip_plain_lines(&mut self, bytes: &[u8], mut found: impl FnMut(usize)) -> usize {
        let Self { lines, parser } = self;
        if !lines.is_at_plain_line() || parser.is_undecided() || !parser.flow.is_in_9x9_list() {
            return 0;
        }
        let (mut last, mut end, mut count) = (0, 0, 0);
        while let Some(length) = plain::line_length(&bytes[end..]) {
            if length > plain::CELLS + 2 && tells_of_rules(&bytes[end..][plain::CELLS..length]) {
                break;
            }
            found(end);
            (last, end, count) = (end, end + length, count + 1);
        }
        if count > 0 {
            lines.ended += count;
            parser.flow.pass_plain_line(&bytes[last..][..plain::CELLS]);
        }
        end
    }

    fn feed(&mut self, bytes: &[u8], is_last: bool) {
        self.lines.push(bytes, is_last, |number, line| self.parser.push(number, line));
    }
}

fn tells_of_rules(label: &[u8]) -> bool {
    hearsay::may_tell(label) && hearsay::tells(&String::from_utf8_lossy(label))
}
