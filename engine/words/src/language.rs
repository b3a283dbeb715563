//! The languages, one for each folder of `locales`.

#![allow(clippy::octal_escapes, reason = "in the generated strings, a figure may follow a NUL")]

use std::fmt;
use std::str::FromStr;

use crate::code::{PLURALS, plural_index};
use crate::names::UnknownName;

include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// What a language's `grammar.ftl` says.
pub(crate) struct Grammar {
    tag: &'static str,
    name: &'static str,
    /// What stands between two sentences.
    pub space: &'static str,
    /// The marks that end a sentence; none if sentences start with no capital.
    pub capital_after: &'static [char],
    plurals: &'static str,
    /// The code that names a cell, a digit, a row, a column, a box, a number and a region.
    pub names: [&'static str; 7],
    /// The code that stands between the items of each kind of list.
    pub joins: &'static [&'static str],
}

impl Grammar {
    pub fn plural(&self, number: u64) -> &'static str {
        PLURALS[usize::from(self.plurals.as_bytes()[plural_index(number)] - b'0')]
    }
}

impl Language {
    /// Its tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        self.grammar().tag
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        self.grammar().name
    }

    pub(crate) fn grammar(self) -> &'static Grammar {
        &GRAMMARS[self as usize]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.tag())
    }
}

impl FromStr for Language {
    type Err = UnknownName;

    fn from_str(tag: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up("language", tag, Self::ALL.map(|language| (language.tag(), language)))
    }
}
