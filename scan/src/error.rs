//! Why a picture was not read.

use whydoku_board::catalogue::Language;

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

pub(crate) fn say(language: Language, english: &str, portuguese: &str) -> String {
    if language == Language::default() { english } else { portuguese }.to_owned()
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
        let either = |english: &str, portuguese: &str| say(language, english, portuguese);
        let (megabytes, megapixels) = (MAX_BYTES / 1_000_000, MAX_PIXELS / 1_000_000);
        let memory = MAX_MEMORY / 1_000_000;
        match self {
            Self::NotAPicture => either(
                "this is not a JPEG, PNG, WebP, GIF or BMP picture",
                "isto não é uma imagem JPEG, PNG, WebP, GIF ou BMP",
            ),
            Self::Format(name) => either(
                &format!("{name} pictures cannot be decoded here; save it as a plain JPEG or PNG"),
                &format!("imagens {name} não podem ser abertas aqui; salve como JPEG comum ou PNG"),
            ),
            Self::Damaged => either(
                "the picture's file is damaged or cut short",
                "o arquivo da imagem está danificado ou incompleto",
            ),
            Self::TooLong => either(
                &format!("the picture's file is over the limit of {megabytes} MB"),
                &format!("o arquivo da imagem passa do limite de {megabytes} MB"),
            ),
            Self::TooLarge { width, height } => either(
                &format!(
                    "the picture is {width}x{height}, over the limit of {megapixels} megapixels"
                ),
                &format!(
                    "a imagem tem {width}x{height}, acima do limite de {megapixels} megapixels"
                ),
            ),
            Self::TooCostly => either(
                &format!(
                    "the picture is too large: decoding it would pass the limit of {memory} MB of memory; save it with fewer pixels"
                ),
                &format!(
                    "a imagem é grande demais: abri-la passaria do limite de {memory} MB de memória; salve com menos pixels"
                ),
            ),
            Self::OtherSize => either(
                "the grid in the picture is not a whole 4x4, 6x6, 9x9, 12x12 or 16x16",
                "a grade da imagem não é uma 4x4, 6x6, 9x9, 12x12 ou 16x16 inteira",
            ),
            Self::Pixels { width, height, length } => either(
                &format!("{length} bytes are not the RGBA pixels of a {width}x{height} picture"),
                &format!("{length} bytes não são os pixels RGBA de uma imagem {width}x{height}"),
            ),
            Self::Corners => either(
                "the four corners do not go around a grid in the picture",
                "os quatro cantos não contornam uma grade na imagem",
            ),
            Self::NoSuchGrid { asked, found } => either(
                &format!("there is no grid {asked}: the picture has {found}"),
                &format!("não há grade {asked}: a imagem tem {found}"),
            ),
            Self::NoGrid => either(
                "no Sudoku grid was found in the picture",
                "nenhuma grade de Sudoku foi encontrada na imagem",
            ),
        }
    }
}
