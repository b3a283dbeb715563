//! JSON, by `serde_json`, a level at a time and with its lines.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use crate::limits;

/// Lists or objects, each with the line that it starts on.
type Values<'a> = Vec<(u64, &'a str)>;

/// The value that starts a text on `line`, any that follow it directly, and the rest of the text;
/// or the line of its fault.
pub fn values(text: &str, mut line: u64) -> Result<(Values<'_>, &str), u64> {
    let (mut values, mut rest) = (Vec::new(), text);
    while rest.starts_with(['{', '[']) {
        match Deserializer::from_str(rest).into_iter::<&RawValue>().next() {
            Some(Ok(value)) => {
                values.push((line, value.get()));
                line += line_ends(value.get());
                rest = rest[value.get().len()..].trim_start_matches([' ', '\t', ',', ';']);
            }
            Some(Err(error)) if values.is_empty() => {
                return Err(line + line_ends(text.trim_end()).min(error.line().max(1) as u64 - 1));
            }
            _ => break,
        }
    }
    if values.is_empty() { Err(line) } else { Ok((values, rest)) }
}

pub fn line_ends(text: &str) -> u64 {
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

fn gather<T, E: de::Error>(mut next: impl FnMut() -> Result<Option<T>, E>) -> Result<Vec<T>, E> {
    let members = std::iter::from_fn(|| next().transpose()).take(limits::RECORDS + 1);
    let members = members.collect::<Result<Vec<T>, E>>()?;
    if members.len() > limits::RECORDS { Err(E::custom("too many members")) } else { Ok(members) }
}

impl<'de> Visitor<'de> for Members {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        gather(|| Ok(list.next_element()?.map(|value| (String::new(), value))))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        gather(|| object.next_entry())
    }
}
