//! Bytes to lines of text, whatever their encoding and line ends.

use super::error::ReadCause;
use super::limits;

/// How files that are surely not text begin: ZIP (and so XLSX), PDF, PNG, JPEG, gzip, ELF, XLS.
const SIGNATURES: [&[u8]; 7] = [
    b"PK\x03\x04",
    b"%PDF",
    b"\x89PNG",
    b"\xFF\xD8\xFF",
    b"\x1F\x8B",
    b"\x7FELF",
    b"\xD0\xCF\x11\xE0",
];
const SIGNATURE_BYTES: usize = 4;

pub(super) struct Line<'a> {
    /// From 1.
    pub number: u64,
    /// In bytes, with the line end.
    pub length: usize,
    pub text: Result<&'a str, ReadCause>,
}

type Sink<'a> = &'a mut dyn FnMut(Line);

/// Turns a stream of bytes into text: UTF-8, or UTF-16 if a byte-order mark says so. Bytes that
/// make no character become U+FFFD.
pub struct Decoder(encoding_rs::Decoder);

impl Default for Decoder {
    fn default() -> Self {
        Self(encoding_rs::UTF_8.new_decoder())
    }
}

impl Decoder {
    /// The text that these bytes complete.
    ///
    /// # Panics
    ///
    /// If it is called again after `is_last`.
    pub fn push(&mut self, bytes: &[u8], is_last: bool) -> String {
        let room = self.0.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX);
        let mut text = String::with_capacity(room);
        let _ = self.0.decode_to_string(bytes, &mut text, is_last);
        text
    }
}

/// A file's text as the reader sees it, with `\n` for each line end, unless it is not text.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let (mut lines, mut whole) = (Lines::default(), Some(String::new()));
    let mut sink = |line: Line| match (&mut whole, line.text) {
        (Some(whole), Ok(text)) => whole.extend([text, "\n"]),
        _ => whole = None,
    };
    lines.push(bytes, &mut sink);
    let ended = lines.ended;
    lines.finish(&mut sink);
    let mut whole = whole?;
    whole.truncate(whole.len() - usize::from(lines.ended > ended));
    Some(whole)
}

/// Splits a stream into lines, holding at most one. NULs are dropped as padding.
#[derive(Default)]
pub(super) struct Lines {
    decoder: Decoder,
    /// The stream's first bytes.
    start: Vec<u8>,
    partial: String,
    /// How many lines have ended.
    pub ended: u64,
    after_carriage_return: bool,
    /// The current line was refused, and the rest of it is being passed over.
    skipping: bool,
}

impl Lines {
    pub fn push(&mut self, bytes: &[u8], sink: Sink) {
        if self.is_binary() {
            return;
        }
        self.start.extend(bytes.iter().take(SIGNATURE_BYTES - self.start.len()));
        if self.is_binary() {
            self.partial.clear();
            return sink(Line { number: 1, length: 0, text: Err(ReadCause::Binary) });
        }
        for piece in bytes.chunks(1 << 16) {
            let text = self.decoder.push(piece, false);
            self.split(&text, sink);
        }
    }

    pub fn finish(&mut self, sink: Sink) {
        let text = self.decoder.push(&[], true);
        if !self.is_binary() {
            self.split(&text, sink);
        }
        if !self.partial.is_empty() {
            self.split("\n", sink);
        }
    }

    /// Whether the next byte starts a line, and ASCII stands for itself.
    pub fn is_at_plain_line(&self) -> bool {
        self.partial.is_empty()
            && !self.skipping
            && !self.after_carriage_return
            && self.decoder.0.latin1_byte_compatible_up_to(b"1") == Some(1)
    }

    pub fn is_binary(&self) -> bool {
        SIGNATURES.iter().any(|signature| self.start.starts_with(signature))
    }

    fn split(&mut self, text: &str, sink: Sink) {
        for piece in text.split_inclusive(['\n', '\r']) {
            let words = piece.trim_end_matches(['\n', '\r']);
            self.extend(words, sink);
            self.after_carriage_return &= words.bytes().all(|byte| byte == 0);
            if words.len() == piece.len() {
                return;
            }
            let is_second_half = self.after_carriage_return && piece.ends_with('\n');
            if !is_second_half {
                self.end_line(sink);
            }
            self.partial.clear();
            self.after_carriage_return = piece.ends_with('\r');
        }
    }

    fn end_line(&mut self, sink: Sink) {
        self.ended += 1;
        if !std::mem::take(&mut self.skipping) {
            let (length, is_text) = (self.partial.len() + 1, !looks_binary(&self.partial));
            if self.partial.contains('\0') {
                self.partial.retain(|letter| letter != '\0');
            }
            let text = is_text.then_some(self.partial.as_str()).ok_or(ReadCause::Binary);
            sink(Line { number: self.ended, length, text });
        }
    }

    fn extend(&mut self, text: &str, sink: Sink) {
        if self.skipping {
            return;
        }
        let room = limits::LINE - self.partial.len();
        let fitting = (0..=text.len().min(room)).rfind(|&end| text.is_char_boundary(end));
        self.partial.push_str(&text[..fitting.unwrap_or(0)]);
        if text.len() > room {
            let is_binary = looks_binary(&self.partial);
            let cause = if is_binary { ReadCause::Binary } else { ReadCause::LineTooLong };
            sink(Line { number: self.ended + 1, length: limits::LINE, text: Err(cause) });
            self.partial.clear();
            self.skipping = true;
        }
    }
}

/// Whether control characters are too common for them to be strays or padding in a text.
fn looks_binary(line: &str) -> bool {
    let count = |test: fn(&u8) -> bool| line.bytes().filter(test).count();
    let is_padded =
        || count(|&byte| byte == 0) * 4 >= line.len() && !line.contains("\0\0\0\0\0\0\0\0");
    count(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)) * 20 > line.chars().count()
        && !is_padded()
}
