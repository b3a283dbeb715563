//! Why a board could not be built.

use whydoku_words::{Language, Message};

/// A size, a symbol, a cell or a digit that no such board has. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GridError(pub(crate) Message);

impl GridError {
    /// The cause, in words.
    pub fn message(&self, language: Language) -> String {
        self.0.text(language)
    }
}
