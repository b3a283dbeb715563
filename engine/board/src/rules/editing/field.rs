//! What is typed into a clue, beside where it lies.

use std::str::FromStr;

use serde::Serialize;
use whydoku_words::{Language, Message, message};

use crate::rules::clue::Clue;
use crate::rules::definition::Meaning;
use crate::rules::rule::Rule;
use crate::rules::samples;

/// A field of a [`Clue`] that is no place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Value,
    Values,
    Modulus,
    Groups,
    Pairs,
    Weights,
    Unique,
    Wraps,
    Text,
}

/// How a field is filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum EntryKind {
    /// A number that cells add up to.
    Total,
    /// Any other number.
    Number,
    /// Some of the board's digits.
    Digits,
    /// One of some letters.
    Letter,
    /// On with any text, and off with none.
    Flag,
    /// Words, or a list with its punctuation.
    Text,
}

/// One of a tool's fields, as a form shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ToolField {
    /// Its key among a draft's entries.
    pub key: &'static str,
    /// How it is filled in.
    pub kind: EntryKind,
    /// A word or two.
    pub label: String,
    /// What it is when left blank, or how a list is written.
    pub hint: String,
    /// Those to choose from.
    pub letters: Vec<&'static str>,
    /// Whether the next clue is likely to have the same.
    pub lasts: bool,
}

const ON: &str = "yes";

impl Field {
    pub const ALL: [Self; 9] = {
        use Field::*;
        [Value, Values, Modulus, Groups, Pairs, Weights, Unique, Wraps, Text]
    };

    /// Those that a rule reads: the ones in its examples, and those that add to its sentence.
    pub fn of(rule: Rule) -> Vec<Self> {
        let (examples, template) = (samples::clues_of(rule), samples::template(rule));
        let detail = |field: Self, text| {
            let mut clue = template.clone();
            field.write(&mut clue, text, samples::SIZE);
            (rule.definition().detail)(samples::SIZE, &clue)
        };
        let is_read = |&field: &Self| match field {
            Self::Value if !matches!(rule.value(), Meaning::Private) => true,
            Self::Unique | Self::Wraps | Self::Text => detail(field, ON) != detail(field, ""),
            _ => examples.iter().any(|clue| !field.text(clue).is_empty()),
        };
        Self::ALL.into_iter().filter(is_read).collect()
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Values => "values",
            Self::Modulus => "modulus",
            Self::Groups => "groups",
            Self::Pairs => "pairs",
            Self::Weights => "weights",
            Self::Unique => "unique",
            Self::Wraps => "wraps",
            Self::Text => "text",
        }
    }

    /// Its case in the messages that name it.
    pub fn case(self, rule: Rule) -> &'static str {
        match (self, rule.value()) {
            (Self::Value, Meaning::Total { .. }) => "total",
            (Self::Value, Meaning::Letter(_)) => "letter",
            _ => self.key(),
        }
    }

    pub fn label(self, rule: Rule) -> Message {
        message!(tool_field, field = self.case(rule))
    }

    /// How the rule's examples have it.
    pub fn example(self, rule: Rule) -> String {
        let mut texts = samples::clues_of(rule).into_iter().map(|clue| self.text(&clue));
        texts.find(|text| !text.is_empty()).unwrap_or_default()
    }

    pub fn shown(self, rule: Rule, size: usize, language: Language) -> ToolField {
        let (kind, hint, lasts) = match (self, rule.value()) {
            (Self::Value, Meaning::Total { .. }) => (EntryKind::Total, String::new(), false),
            (Self::Value, Meaning::Usually(of)) => (EntryKind::Number, of(size).to_string(), true),
            (Self::Value, Meaning::Letter(_)) => (EntryKind::Letter, String::new(), true),
            (Self::Value, Meaning::Private) => (EntryKind::Number, String::new(), false),
            (Self::Values, _) => (EntryKind::Digits, String::new(), false),
            (Self::Modulus, _) => (EntryKind::Number, String::new(), true),
            (Self::Groups | Self::Pairs | Self::Weights, _) => {
                let hint = message!(tool_list_hint, example = self.example(rule));
                (EntryKind::Text, hint.text(language), self != Self::Weights)
            }
            (Self::Unique | Self::Wraps, _) => (EntryKind::Flag, String::new(), true),
            (Self::Text, _) => (EntryKind::Text, String::new(), true),
        };
        let letters = match (self, rule.value()) {
            (Self::Value, Meaning::Letter(letters)) => letters.to_vec(),
            _ => Vec::new(),
        };
        let label = self.label(rule).text(language);
        ToolField { key: self.key(), kind, label, hint, letters, lasts }
    }

    /// What a clue has in it, as it would be typed.
    pub fn text(self, clue: &Clue) -> String {
        let flag = |is_on| if is_on { ON } else { "" }.to_owned();
        match self {
            Self::Value => clue.value.clone().unwrap_or_default(),
            Self::Values => spaced(&clue.values),
            Self::Modulus => spaced(clue.modulus.as_slice()),
            Self::Groups => Vec::from_iter(clue.groups.iter().map(|it| spaced(it))).join(", "),
            Self::Pairs => Vec::from_iter(clue.pairs.iter().map(|it| spaced(it))).join(", "),
            Self::Weights => spaced(&clue.weights),
            Self::Unique => flag(clue.unique),
            Self::Wraps => flag(clue.wraps),
            Self::Text => clue.text.clone().unwrap_or_default(),
        }
    }

    /// Puts what was typed into a clue, unless it cannot be read.
    pub fn write(self, clue: &mut Clue, text: &str, size: usize) -> Option<()> {
        let text = text.trim();
        let filled = (!text.is_empty()).then(|| text.to_owned());
        let lists = || text.split([',', ';', '/']).filter(|list| !list.trim().is_empty());
        match self {
            Self::Value => clue.value = filled,
            Self::Values => clue.values = digits(text, size)?,
            Self::Modulus => clue.modulus = filled.map(|it| it.parse()).transpose().ok()?,
            Self::Groups => {
                clue.groups = lists().map(|it| digits(it, size)).collect::<Option<_>>()?;
            }
            Self::Pairs => {
                let pair = |list| digits(list, size)?.try_into().ok();
                clue.pairs = lists().map(pair).collect::<Option<_>>()?;
            }
            Self::Weights => clue.weights = numbers(text)?,
            Self::Unique => clue.unique = filled.is_some(),
            Self::Wraps => clue.wraps = filled.is_some(),
            Self::Text => clue.text = filled,
        }
        Some(())
    }
}

fn spaced(numbers: &[impl ToString]) -> String {
    Vec::from_iter(numbers.iter().map(ToString::to_string)).join(" ")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| !word.is_empty())
}

fn numbers<N: FromStr>(text: &str) -> Option<Vec<N>> {
    words(text).map(|word| word.parse().ok()).collect()
}

/// Figures that stand together are one digit if the board has it, and else a digit each.
fn digits(text: &str, size: usize) -> Option<Vec<u8>> {
    let of_word = |word: &str| match word.parse::<u8>() {
        Ok(digit) if usize::from(digit) <= size => Some(vec![digit]),
        _ => word.chars().map(|figure| Some(figure.to_digit(10)? as u8)).collect(),
    };
    Some(words(text).map(of_word).collect::<Option<Vec<_>>>()?.concat())
}
