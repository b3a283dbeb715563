//! JSON, by `serde_json`, as it arrives.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::formats::{limits, text};

/// How far into a line its value starts, after any `name =` of a script.
fn start(line: &str) -> Option<usize> {
    let rest = line
        .trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{fffd}'));
    let assigned = || {
        let (name, value) = rest.split_once('=')?;
        let is_name =
            name.len() < 60 && name.chars().all(|c| c.is_alphabetic() || " ._$".contains(c));
        Some(value.trim_start()).filter(|value| is_name && value.starts_with('{'))
    };
    let value = if rest.starts_with(['{', '[']) { rest } else { assigned()? };
    Some(line.len() - value.len())
}

pub fn starts(line: &str) -> bool {
    start(line).is_some()
}

/// Whether the line has one number or none, among the punctuation of indented JSON.
fn is_debris(line: &str) -> bool {
    let value = text::trim(line, " \t,[]{}");
    !line.trim().is_empty() && (value.len() <= 2 || value == "null")
}

/// Whether the text has a key of an object, which no drawn grid has.
fn has_key(text: &str) -> bool {
    let is_key_end =
        |(at, _): (usize, &str)| text[at + 1..].trim_start_matches(' ').starts_with(':');
    text.match_indices('"').any(is_key_end)
}

/// Whether the line starts with a key, and so lies within an object.
pub fn is_member(line: &str) -> bool {
    let after_key = line.trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

/// The rest of a broken document. Any part of it may hold rules, so none of it is read.
pub struct Wreck {
    /// The last line ended where a value must follow.
    is_open: bool,
}

impl Wreck {
    pub fn after(line: &str) -> Self {
        Self { is_open: line.trim_end().ends_with([',', ':', '{', '[']) }
    }

    /// Whether the line is more of it.
    pub fn takes(&mut self, line: &str) -> bool {
        let is_inside = is_debris(line) && !line.starts_with(['{', '['])
            || line.trim().is_empty()
            || line.starts_with([' ', '\t', '"', '\'', '}', ']', ',', '/'])
            || self.is_open && (line.starts_with(['{', '[']) || line.contains(':'));
        if !line.trim().is_empty() {
            *self = Self::after(line);
        }
        is_inside
    }
}

/// The lines of a text that starts like JSON.
pub struct Document {
    pub first: u64,
    text: String,
    /// How long the text must grow before it is worth another try.
    next_try: usize,
    /// The length of the first value, once it is known to be sound.
    first_length: Option<usize>,
}

pub struct Parsed<'a> {
    /// The first value, and any that start on its last line; each with the line that it starts on.
    pub values: Vec<(u64, &'a str)>,
    /// The line on which they end, and the rest of that line.
    pub last: u64,
    pub rest: &'a str,
}

pub struct Fault {
    pub line: u64,
    pub is_too_long: bool,
    is_unfinished: bool,
}

impl Document {
    pub fn at(first: u64) -> Self {
        Self { first, text: String::new(), next_try: 0, first_length: None }
    }

    /// Adds a line, and says whether more should come.
    pub fn push(&mut self, line: &str) -> bool {
        self.text.extend([line, "\n"]);
        let length = self.text.len();
        // Parsing anew after every line would take time with the square of the length.
        let may_end = line.starts_with(['}', ']']) && length < 1 << 13;
        if length < self.next_try && !may_end {
            return true;
        }
        self.next_try = length + length / 512 * 128;
        match self.parse().map(|parsed| parsed.values.first().map(|(_, value)| value.len())) {
            Ok(first_length) => {
                self.first_length = first_length;
                false
            }
            Err(fault) => fault.is_unfinished && !fault.is_too_long,
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = (u64, &str)> {
        (self.first..).zip(self.text.lines())
    }

    /// Whether, up to line `last`, it has what only JSON can read: keys, or cells on lines of their own.
    pub fn is_only_json(&self, last: u64) -> bool {
        let lines = || self.lines().take_while(|&(number, _)| number <= last).map(|it| it.1);
        lines().any(has_key)
            || lines().filter(|it| is_debris(it) && text::has_any(it, "0123456789")).count() > 1
    }

    /// What is left of a long list on one line that breaks off inside a text.
    pub fn before_cut(&self, fault: &Fault) -> Option<&str> {
        let line = self
            .text
            .lines()
            .next()
            .filter(|line| fault.line == self.first && line.starts_with('['))?;
        let (sound, cut) = line.rsplit_once('"')?;
        (sound.len() > 81 && !sound.starts_with("[[") && !text::has_any(cut, "]},"))
            .then_some(sound)
    }

    pub fn parse(&self) -> Result<Parsed<'_>, Fault> {
        let mut rest = &self.text[self.text.lines().next().and_then(start).unwrap_or(0)..];
        let mut parsed = Parsed { values: Vec::new(), last: self.first, rest: "" };
        while rest.starts_with(['{', '[']) {
            let next = match self.first_length.filter(|_| parsed.values.is_empty()) {
                Some(length) => Some(Ok(&rest[..length])),
                None => {
                    let mut values = Deserializer::from_str(rest).into_iter::<&RawValue>();
                    values.next().map(|value| value.map(RawValue::get))
                }
            };
            match next {
                Some(Ok(value)) => {
                    parsed.values.push((parsed.last, value));
                    parsed.last += line_ends(value);
                    rest = rest[value.len()..].trim_start_matches([' ', '\t', ',', ';']);
                }
                Some(Err(error)) if parsed.values.is_empty() => {
                    let line =
                        self.first + (error.line() as u64).clamp(1, line_ends(&self.text)) - 1;
                    let is_too_long = error.is_eof() && self.text.len() > limits::INPUT;
                    return Err(Fault { line, is_too_long, is_unfinished: error.is_eof() });
                }
                _ => break,
            }
        }
        Ok(Parsed { rest: rest.lines().next().unwrap_or_default(), ..parsed })
    }
}

fn line_ends(text: &str) -> u64 {
    text.matches('\n').count() as u64
}

/// The key, line and text of each member of a value that starts on `line`, unless they are too many.
pub fn members(json: &str, mut line: u64) -> Option<Vec<(String, u64, &str)>> {
    if !json.starts_with(['{', '[']) {
        return Some(Vec::new());
    }
    let members = match Deserializer::from_str(json).deserialize_any(Members) {
        Ok(members) => members,
        Err(error) => return (!error.is_data()).then(Vec::new),
    };
    let mut counted = 0;
    let place = |(name, value): (String, &'_ RawValue)| {
        let start = value.get().as_ptr().addr() - json.as_ptr().addr();
        line += line_ends(&json[std::mem::replace(&mut counted, start)..start]);
        (name, line, &json[start..][..value.get().len()])
    };
    Some(members.into_iter().map(place).collect())
}

/// Keeps members in their order, and as they were written.
struct Members;

impl Members {
    fn gather<T, E: de::Error>(
        mut next: impl FnMut() -> Result<Option<T>, E>,
    ) -> Result<Vec<T>, E> {
        let members = std::iter::from_fn(|| next().transpose()).take(limits::RECORDS + 1);
        let members = members.collect::<Result<Vec<T>, E>>()?;
        if members.len() > limits::RECORDS {
            Err(E::custom("too many members"))
        } else {
            Ok(members)
        }
    }
}

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        Self::gather(|| Ok(list.next_element()?.map(|value| (String::new(), value))))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        Self::gather(|| object.next_entry())
    }
}
