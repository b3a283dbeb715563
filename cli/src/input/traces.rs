//! The traces of a call, one a line.

use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Origins, Stream, unreadable};
use crate::language::words;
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
    open: Option<Open>,
}

struct Open {
    name: Arc<str>,
    text: Box<dyn BufRead + Send>,
    lines: u64,
    has_traces: bool,
}

impl Open {
    fn new(Stream { name, bytes }: Stream) -> Self {
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        let text = Box::new(BufReader::with_capacity(BUFFER_BYTES, text));
        Self { name, text, lines: 0, has_traces: false }
    }

    /// Reads the next line that is not blank into `json`, and returns whether there was one.
    fn read_trace(&mut self, json: &mut Vec<u8>) -> Result<bool, String> {
        let name = &*self.name;
        json.clear();
        self.lines += 1;
        loop {
            let (line, start) = (self.lines, json.len());
            let read = self.text.by_ref().take(BUFFER_BYTES as u64).read_until(b'\n', json);
            let is_over = read.map_err(|error| unreadable(name, &error))? == 0;
            if json[start..].contains(&0) {
                return Err(words!(trace_not_text, name, line));
            } else if json.len() > MAX_TRACE {
                return Err(words!(trace_too_long, name, line, limit = MAX_TRACE >> 20));
            } else if !is_over && !json.ends_with(b"\n") {
                continue;
            } else if !json.trim_ascii().is_empty() {
                self.has_traces = true;
                return Ok(true);
            } else if is_over && self.has_traces {
                return Ok(false);
            } else if is_over {
                return Err(words!(trace_missing, name));
            }
            json.clear();
            self.lines += 1;
        }
    }
}

impl Traces {
    pub fn new(origins: Origins) -> Self {
        Self { origins, open: None }
    }

    /// Reads the next trace of any input, unless they have all ended.
    fn read(&mut self, line: &mut TraceLine) -> Result<bool, String> {
        let mut next = || self.origins.open_next().map(|stream| stream.map(Open::new));
        while let Some(mut open) = self.open.take().map(Ok).or_else(&mut next).transpose()? {
            if open.read_trace(&mut line.json)? {
                (line.name, line.number) = (open.name.clone(), open.lines);
                self.open = Some(open);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Source for Traces {
    type Job = TraceLine;

    fn refill(&mut self, line: &mut TraceLine, _most: usize) -> Option<Stride> {
        line.fault = Some(self.read(line)).filter(|read| *read != Ok(false))?.err();
        Some(Stride { records: 1, distance: line.json.len() as u64 })
    }
}
