//! What others may ask of a rule, so that none need name one.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use whydoku_words::{Label, Message};

pub use super::clues::Rule;
use super::cues::Cues;
use super::definition::{Form, Meaning};
use super::error::RuleError;

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const RULE: &str = "/** A rule's key, such as `killercage`. */\nexport type Rule = string;";

/// The key of the list that holds the negative rules.
pub(super) const NEGATIVE: &str = "negative";

impl Rule {
    /// Its key in f-puzzles' JSON. The negative rules are items of the list `negative`.
    pub fn key(self) -> &'static str {
        self.definition().key
    }

    pub(crate) fn with_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.key() == key)
    }

    /// Its item in the list `negative`, if it is a negative rule.
    pub(super) fn negated(self) -> Option<&'static str> {
        self.key().strip_prefix(NEGATIVE).map(str::trim_start)
    }

    /// The key under which a trace's `rules` hold it, and by which a truth cites it.
    pub fn cited_key(self) -> &'static str {
        self.negated().map_or(self.key(), |_| NEGATIVE)
    }

    /// A word or two, such as "Killer cages".
    pub fn label(self) -> Label {
        self.definition().name
    }

    /// What steps call so many of its clues: "the arrows".
    pub fn noun(self, count: usize) -> Message {
        (self.definition().noun)(count)
    }

    /// Whether a text names it by this word, alone or with the next.
    pub fn is_called(self, word: &str, next: &str) -> bool {
        let mut rests = self.definition().called.iter().filter_map(|name| name.strip_prefix(word));
        rests.any(|rest| rest.is_empty() || rest.strip_prefix(' ') == Some(next))
    }

    /// How setters draw it and word it.
    pub fn cues(self) -> &'static Cues {
        &self.definition().cues
    }

    /// Where its clues lie.
    pub fn form(self) -> Form {
        self.definition().form
    }

    /// Whether it is on or off for the whole board, and has no clues.
    pub fn is_switch(self) -> bool {
        self.form() == Form::Switch
    }

    /// Whether it holds all over the board, so that a truth cites it by cells and not by a clue.
    pub fn is_everywhere(self) -> bool {
        matches!(self.form(), Form::Switch | Form::Board)
    }

    /// What the value of one of its clues is.
    pub fn value(self) -> Meaning {
        self.definition().value
    }

    /// Whether it speaks of the regions, and means nothing without them.
    pub fn needs_regions(self) -> bool {
        self.definition().needs_regions
    }

    /// Whether it would mean something else with a clue of `other` fewer.
    pub fn reads(self, other: Self) -> bool {
        self.definition().reads.contains(&other.key())
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let key = String::deserialize(deserializer)?;
        Self::with_key(&key).ok_or_else(|| de::Error::custom(RuleError::unknown(&key)))
    }
}
