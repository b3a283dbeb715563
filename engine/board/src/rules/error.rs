//! Why rules are refused.

use super::clue::Spot;
use crate::catalogue::Language;

/// Rules that are not understood, or cannot be right. Its message names the rule or the clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{en}")]
pub struct RuleError {
    en: String,
    pt_br: String,
    /// The key of the rule whose clue is at fault.
    pub(super) key: Option<&'static str>,
}

/// A [`RuleError`] from a format string in each language.
macro_rules! fault {
    (en: $en:literal, pt_br: $pt_br:literal $(,)?) => {
        $crate::rules::error::RuleError::new(format!($en), format!($pt_br))
    };
}
pub(super) use fault;

pub(super) type Checked<T = ()> = Result<T, RuleError>;

/// As much of a file's own text as a message repeats.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(100).collect()
}

impl RuleError {
    pub(super) fn new(en: String, pt_br: String) -> Self {
        Self { en, pt_br, key: None }
    }

    /// The refusal of a rule that is not known, by its name in the input.
    pub fn unknown(name: &str) -> Self {
        let name = excerpt(name);
        fault!(en: "the rule {name:?} is not supported", pt_br: "a regra {name:?} não é aceita")
    }

    /// The same fault, said of one clue.
    pub(super) fn in_clue(self, key: &'static str, index: usize, first: Option<Spot>) -> Self {
        let (Self { en, pt_br, .. }, number) = (self, index + 1);
        let named = match first {
            Some(spot) => fault!(en: "{key} {number}, at {spot}: {en}",
                pt_br: "{key} {number}, em {spot}: {pt_br}"),
            None => fault!(en: "{key} {number}: {en}", pt_br: "{key} {number}: {pt_br}"),
        };
        Self { key: Some(key), ..named }
    }

    /// The message that a reader sees.
    pub fn message(&self, language: Language) -> String {
        match language {
            Language::English => self.en.clone(),
            _ => self.pt_br.clone(),
        }
    }
}
