//! Where input comes from: files, standard input and arguments.

mod pictures;
mod puzzles;
mod traces;

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::language::{cause_of, fixed, words};

pub use pictures::Pictures;
pub use puzzles::{Answer, Input, Style};
pub use traces::{TraceLine, Traces};

use crate::output;

enum Origin {
    Standard,
    File(PathBuf),
    /// The text, and its place among the inputs, from 1.
    Argument(String, usize),
}

/// The inputs of a call, in order.
pub struct Origins(VecDeque<Origin>);

/// An input being read, with its name for messages.
struct Stream {
    name: Arc<str>,
    bytes: Box<dyn Read + Send>,
}

impl Origins {
    /// Fails if an argument is neither a file nor, by `is_literal`, the input itself.
    pub fn new(arguments: &[OsString], is_literal: fn(&str) -> bool) -> Result<Self, String> {
        let origin = |(argument, place): (&OsString, usize)| match (
            fs::metadata(argument),
            argument.to_str(),
        ) {
            (_, Some("-")) => Ok(Origin::Standard),
            (Ok(file), _) if file.is_dir() => Err(words!(input_folder, name = name(argument))),
            (Ok(_), _) => Ok(Origin::File(argument.into())),
            (Err(_), Some(text)) if is_literal(text) => {
                Ok(Origin::Argument(text.to_owned(), place))
            }
            (Err(error), _) => Err(unreadable(&name(argument), &error)),
        };
        let mut origins =
            arguments.iter().zip(1..).map(origin).collect::<Result<VecDeque<_>, _>>()?;
        if origins.is_empty() {
            origins.push_back(Origin::Standard);
        }
        Ok(Self(origins))
    }

    /// Whether a person is typing the input.
    pub fn is_typed(&self) -> bool {
        self.0.iter().any(|origin| matches!(origin, Origin::Standard)) && io::stdin().is_terminal()
    }

    /// The number of bytes in all, if that is known.
    pub fn length(&self) -> Option<u64> {
        let of_file =
            |path: &Path| fs::metadata(path).ok().filter(|f| f.is_file()).map(|f| f.len());
        let length = |origin: &Origin| match origin {
            Origin::Standard => of_file(Path::new("/dev/stdin")),
            Origin::File(path) => of_file(path),
            Origin::Argument(text, _) => Some(text.len() as u64),
        };
        self.0.iter().map(length).sum()
    }

    fn open_next(&mut self) -> Option<Result<Stream, String>> {
        let stream = |name: &str, bytes| Stream { name: name.into(), bytes };
        Some(match self.0.pop_front()? {
            Origin::Standard => {
                if io::stdin().is_terminal() {
                    output::complain(fixed!(input_typed));
                }
                Ok(stream(fixed!(input_standard), Box::new(io::stdin())))
            }
            Origin::Argument(text, place) => {
                Ok(stream(&words!(input_argument, place), Box::new(Cursor::new(text))))
            }
            Origin::File(path) => match (File::open(&path), name(path.as_os_str())) {
                (Ok(file), name) => Ok(stream(&name, Box::new(file))),
                (Err(error), name) => Err(unreadable(&name, &error)),
            },
        })
    }
}

impl Stream {
    /// Reads whatever is ready, and 0 bytes at the end.
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, String> {
        loop {
            match self.bytes.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result.map_err(|error| unreadable(&self.name, &error)),
            }
        }
    }
}

fn unreadable(name: &str, error: &io::Error) -> String {
    words!(input_unreadable, name, cause = cause_of(error))
}

/// A file's name, safe to print on a terminal.
fn name(path: &OsStr) -> String {
    path.to_string_lossy().replace(char::is_control, "?")
}
