//! Pictures among the inputs.

use std::io::Read;
use std::sync::Arc;

use whydoku_engine::{Geometry, Puzzle};
use whydoku_scan::{Choice, MAX_BYTES, Picture, Scan, ScanError};

use super::{Origins, Stream, unreadable};
use crate::language::{language, words};
use crate::pipeline::Source;
use crate::progress::Stride;

/// Enough of a file for most headers.
const START_BYTES: u64 = 64 << 10;

/// A picture's file, decoded. Files are opened one at a time, since each may take most of the memory.
pub struct PictureFile {
    name: Arc<str>,
    length: usize,
    picture: Result<Result<Picture, ScanError>, String>,
}

/// The puzzle of a picture, for any command.
pub(super) struct Pictured {
    /// With those of the player's digits that are not wrong.
    pub puzzle: Puzzle,
    /// With all of them.
    pub shown: Puzzle,
    pub cautions: Vec<String>,
}

impl Default for PictureFile {
    fn default() -> Self {
        Self { name: Arc::default(), length: 0, picture: Ok(Err(ScanError::NotAPicture)) }
    }
}

impl PictureFile {
    /// Reads on from `start`, but no further than is needed to refuse the file.
    pub(super) fn read(Stream { name, bytes: mut rest, .. }: Stream, start: &[u8]) -> Self {
        let mut bytes = start.to_vec();
        let result = rest.by_ref().take(START_BYTES).read_to_end(&mut bytes).and_then(|_| {
            match whydoku_scan::inspect(&bytes) {
                Err(ScanError::NotAPicture | ScanError::TooLarge { .. } | ScanError::TooCostly) => {
                    Ok(0)
                }
                _ => rest.take(MAX_BYTES as u64).read_to_end(&mut bytes),
            }
        });
        let result = result.map_err(|error| unreadable(&name, &error));
        Self { name, length: bytes.len(), picture: result.map(|_| Picture::decode(&bytes)) }
    }

    /// The puzzle, or a message that names the file.
    pub fn scan(&self, choice: &Choice) -> Result<Scan, String> {
        let picture = self.picture.as_ref()?.as_ref().map_err(ScanError::clone);
        let scan = picture.and_then(|picture| picture.scan_one(choice));
        scan.map_err(|error| self.about(error.message(language())))
    }

    /// The largest puzzle.
    pub(super) fn puzzle(&self, size: Option<Geometry>) -> Result<Pictured, String> {
        let mut choice = Choice::default();
        choice.size = size;
        let scan = self.scan(&choice)?;
        let [puzzle, shown] = [scan.position_without_mistakes(), scan.position()]
            .map(|it| Puzzle::new(&it, scan.alphabet));
        Ok(Pictured { puzzle, shown, cautions: self.cautions(&scan) })
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// What a person should know before trusting the scan.
    pub fn cautions(&self, scan: &Scan) -> Vec<String> {
        scan.cautions(language()).into_iter().map(|caution| self.about(caution)).collect()
    }

    fn about(&self, message: String) -> String {
        words!(about_input, name = &*self.name, message)
    }
}

/// Inputs that must all be pictures, one to a job.
pub struct Pictures(pub Origins);

impl Source for Pictures {
    type Job = PictureFile;

    fn refill(&mut self, file: &mut PictureFile, _: usize) -> Option<Stride> {
        *file = PictureFile::default();
        match self.0.open_next()? {
            Ok(stream) => *file = PictureFile::read(stream, &[]),
            Err(fault) => file.picture = Err(fault),
        }
        Some(Stride { records: 1, distance: file.length() as u64 })
    }
}
