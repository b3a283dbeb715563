//! Why a picture was not read.

use whydoku_words::{Language, message};

use crate::limits::{MAX_BYTES, MAX_MEMORY, MAX_PIXELS};

/// Why a picture was not read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::default()))]
#[non_exhaustive]
pub enum ScanError {
    /// The file is of no known picture format.
    NotAPicture,
    /// The file is of the named format, which cannot be decoded here.
    Format(&'static str),
    /// The file is cut short or corrupt.
    Damaged,
    /// The file has more than [`MAX_BYTES`].
    TooLong,
    /// The picture has more than [`MAX_PIXELS`].
    #[allow(missing_docs)]
    TooLarge { width: u64, height: u64 },
    /// Decoding the file would take too much memory.
    TooCostly,
    /// The bytes are not four to each pixel.
    #[allow(missing_docs)]
    Pixels { width: u32, height: u32, length: usize },
    /// The corners given do not enclose a grid's worth of the picture.
    Corners,
    /// No grid was found.
    NoGrid,
    /// The only grid is of another size, or is not all in the picture.
    OtherSize,
    /// The grid that was asked for is not among the `found`.
    #[allow(missing_docs)]
    NoSuchGrid { asked: usize, found: usize },
}

impl ScanError {
    /// A name for programs to match on.
    pub fn id(&self) -> &'static str {
        match self {
            Self::NotAPicture => "not-a-picture",
            Self::Format(_) => "format",
            Self::Damaged => "damaged",
            Self::TooLong | Self::TooLarge { .. } | Self::TooCostly => "too-large",
            Self::Pixels { .. } => "pixels",
            Self::Corners => "corners",
            Self::NoGrid | Self::OtherSize | Self::NoSuchGrid { .. } => "no-grid",
        }
    }

    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        const MEGA: u64 = 1_000_000;
        let message = match *self {
            Self::NotAPicture => message!(scan_not_a_picture),
            Self::Format(format) => message!(scan_format, format),
            Self::Damaged => message!(scan_damaged),
            Self::TooLong => message!(scan_too_long, limit = MAX_BYTES as u64 / MEGA),
            Self::TooLarge { width, height } => {
                message!(scan_too_large, width, height, limit = MAX_PIXELS / MEGA)
            }
            Self::TooCostly => message!(scan_too_costly, limit = MAX_MEMORY / MEGA),
            Self::Pixels { width, height, length } => message!(scan_pixels, width, height, length),
            Self::Corners => message!(scan_corners),
            Self::NoGrid => message!(scan_no_grid),
            Self::OtherSize => message!(scan_other_size),
            Self::NoSuchGrid { asked, found } => message!(scan_no_such_grid, asked, found),
        };
        message.text(language)
    }
}
