//! Bytes to lines. Text is UTF-8, or UTF-16 if a byte-order mark says so, and holds no NUL. Bytes
//! that make no character become U+FFFD.

use encoding_rs::{Decoder, UTF_8};

use crate::error::ReadCause;
use crate::limits;

/// A file's text, with `\n` for each line end, unless it is not text.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let (text, ..) = UTF_8.decode(bytes);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Splits a stream into lines, holding at most one.
pub struct Lines {
    decoder: Decoder,
    line: String,
    after_carriage_return: bool,
    /// How many lines have ended.
    pub ended: u64,
    /// A NUL has come, and nothing more is read.
    pub is_binary: bool,
}

impl Default for Lines {
    fn default() -> Self {
        let (decoder, line) = (UTF_8.new_decoder(), String::new());
        Self { decoder, line, after_carriage_return: false, ended: 0, is_binary: false }
    }
}

impl Lines {
    /// Gives `sink` each line that these bytes end, with its number.
    pub fn push(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        mut sink: impl FnMut(u64, Result<&str, ReadCause>),
    ) {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.expect("the bytes are in memory"));
        let _ = self.decoder.decode_to_string(bytes, &mut text, is_last);
        text.extend((is_last && self.line.len() + text.len() > 0).then_some('\n'));
        for piece in text.split_inclusive(['\n', '\r', '\0']) {
            let follows_return = self.after_carriage_return;
            self.after_carriage_return = piece.ends_with('\r');
            if self.is_binary || follows_return && piece == "\n" {
                continue;
            }
            let (number, words) = (self.ended + 1, piece.trim_end_matches(['\n', '\r', '\0']));
            if self.line.len() <= limits::LINE {
                self.line += words;
                if self.line.len() > limits::LINE {
                    sink(number, Err(ReadCause::LineTooLong));
                }
            }
            if piece.ends_with('\0') {
                self.is_binary = true;
                sink(number, Err(ReadCause::NotText));
            } else if words.len() < piece.len() {
                if self.line.len() <= limits::LINE {
                    sink(number, Ok(&self.line));
                }
                self.ended = number;
                self.line.clear();
            }
        }
    }

    /// Whether the next byte starts a line, and ASCII stands for itself.
    pub fn is_at_plain_line(&self) -> bool {
        self.line.is_empty()
            && !self.is_binary
            && !self.after_carriage_return
            && self.decoder.latin1_byte_compatible_up_to(b"1") == Some(1)
    }
}
