//! The traces of a call, one a line.

use std::sync::Arc;

use whydoku_formats::Decoder;

use super::{Origins, Stream};
use crate::pipeline::Source;
use crate::progress::Stride;

/// The longest trace, in bytes: some hundreds of thousands of steps.
const MAX_TRACE: usize = 256 << 20;
const BUFFER_BYTES: usize = 64 << 10;

#[derive(Default)]
pub struct TraceLine {
    pub name: Arc<str>,
    pub number: u64,
    pub json: Vec<u8>,
    /// Why there is no `json`.
    pub fault: Option<String>,
}

pub struct Traces {
    origins: Origins,
    stream: Option<Stream>,
    decoder: Decoder,
    /// Read from the stream, and not yet given out.
    unread: Vec<u8>,
    lines: u64,
    has_traces: bool,
}

impl Traces {
    pub fn new(origins: Origins) -> Self {
        Self {
            origins,
            stream: None,
            decoder: Decoder::default(),
            unread: Vec::new(),
            lines: 0,
            has_traces: false,
        }
    }

    /// Reads a line into `json`, and returns whether the stream goes on.
    fn read_line(&mut self, stream: &mut Stream, json: &mut Vec<u8>) -> Result<bool, String> {
        self.lines += 1;
        loop {
            let end = self.unread.iter().position(|&byte| byte == b'\n' || byte == 0);
            let is_binary = end.is_some_and(|end| self.unread[end] == 0);
            json.extend(self.unread.drain(..end.map_or(self.unread.len(), |end| end + 1)));
            let fault = |cause| {
                format!("{}: line {} {cause}; the rest is not read", stream.name, self.lines)
            };
            if is_binary {
                return Err(fault("is not text".to_owned()));
            } else if json.len() > MAX_TRACE {
                return Err(fault(format!("is too long: the limit is {} MiB", MAX_TRACE >> 20)));
            } else if end.is_some() {
                return Ok(true);
            }
            self.unread.resize(BUFFER_BYTES, 0);
            let length = stream.read(&mut self.unread)?;
            self.unread = self.decoder.push(&self.unread[..length], false).into_bytes();
            if length == 0 {
                return Ok(false);
            }
        }
    }

    /// Reads the next line that is not blank, or fails at the end of an input that had none.
    fn read_trace(&mut self, line: &mut TraceLine) -> Option<Result<(), String>> {
        loop {
            let mut stream = match self.stream.take().map(Ok).or_else(|| self.open_next())? {
                Ok(stream) => stream,
                Err(message) => return Some(Err(message)),
            };
            line.json.clear();
            let goes_on = match self.read_line(&mut stream, &mut line.json) {
                Ok(goes_on) => goes_on,
                Err(message) => return Some(Err(message)),
            };
            (line.name, line.number) = (stream.name.clone(), self.lines);
            self.stream = goes_on.then_some(stream);
            if !line.json.trim_ascii().is_empty() {
                self.has_traces = true;
                return Some(Ok(()));
            } else if !goes_on && !self.has_traces {
                return Some(Err(format!("{}: there is no trace to verify", line.name)));
            }
        }
    }

    fn open_next(&mut self) -> Option<Result<Stream, String>> {
        (self.unread, self.lines, self.has_traces) = (Vec::new(), 0, false);
        self.decoder = Decoder::default();
        self.origins.open_next()
    }
}

impl Source for Traces {
    type Job = TraceLine;

    fn refill(&mut self, line: &mut TraceLine, _most: usize) -> Option<Stride> {
        line.fault = self.read_trace(line)?.err();
        Some(Stride { records: 1, distance: line.json.len() as u64 })
    }
}
