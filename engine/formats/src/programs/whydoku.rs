//! Whydoku's own links, traces and records.

use serde_json::Value;
use whydoku_board::grid::{Alphabet, Candidate, Grid};
use whydoku_board::rules::{Preface, Rules};

use super::lz_string;
use crate::cells::{Expected, candidate};
use crate::error::ReadCause;
use crate::puzzle::{Found, Puzzle};
use crate::structured::{Branch, Link, Node};
use crate::text;

/// The error for the record of a command that had no answer.
pub fn line(line: &str, _: Expected) -> Option<Found> {
    let is_verdict = |rest: &str| text::is_among(rest.trim(), "none error gave-up");
    let is_lost = line.strip_prefix('-').is_some_and(is_verdict) || line.starts_with("{\"error\"");
    is_lost.then(|| Err(ReadCause::not_a_puzzle(line)))
}

/// The start of a trace, or a position as the APIs give it.
pub fn trace(object: &Branch, expected: Expected) -> Option<Found> {
    let (line, _) = (object.text_of("puzzle")?, object.node.json()?);
    let fields = fields_of(object);
    let has = |key: &str| object.members.iter().any(|member| member.name == key);
    let is_words = |member: &Node| text::is_among(&member.name, "puzzle title author ruleset");
    let is_ours = object.get("version placed eliminated unread asread").is_some()
        || has("ruleset") && object.members.iter().all(is_words);
    let puzzle = match Some(&fields["rules"]).filter(|rules| !rules.is_null() && !rules.is_string())
    {
        Some(rules) => under_rules(&line, rules, expected),
        None if line.contains([' ', '\n']) => return None,
        None if !is_ours => return None,
        None => expected.decode_run(&line, Some(Alphabet::Standard)),
    };
    Some(puzzle.and_then(|puzzle| {
        let on_board = |it: &Candidate| puzzle.givens.geometry().check(*it).is_ok();
        let item = |item: &Node| {
            let candidate = item.json().and_then(|json| serde_json::from_str(json).ok());
            candidate.filter(on_board).ok_or_else(|| ReadCause::no_candidate(&item.excerpt()))
        };
        let moves = |key| -> Result<Vec<_>, _> {
            let list = object.get(key).and_then(|list| list.open().ok());
            list.iter().flat_map(|list| &list.members).map(item).collect()
        };
        let (placed, eliminated) = (moves("placed")?, moves("eliminated")?);
        let mut preface = Preface::default();
        if Preface::is_among(has) {
            preface = Preface::of_setter(&fields).map_err(ReadCause::Rules)?;
        }
        if fields["rules"].is_string() {
            preface.take_note("rules", &fields["rules"]);
        }
        let title = object.text_of("title").unwrap_or_default();
        Ok(puzzle.with_moves(&placed, &eliminated).with_title(&title).prefaced(preface))
    }))
}

/// An object's preface and its `rules`, to which go any rules that stand beside them.
fn fields_of(object: &Branch) -> Value {
    let mut fields = Value::Object(Default::default());
    let value = |member: &Node| serde_json::from_str::<Value>(member.json()?).ok();
    for member in &object.members {
        if member.is_named("rules") {
            fields["rules"] = value(member).unwrap_or_default();
        } else if Preface::KEYS.contains(&member.name.as_str()) {
            fields[&member.name] = value(member).unwrap_or_default();
        }
    }
    for member in object.members.iter().filter(|it| Rules::has_key(&it.name) && it.is_set()) {
        if let Value::String(words) = &fields["rules"] {
            (fields["ruleset"], fields["rules"]) = (words.clone().into(), Value::Null);
        }
        if fields["rules"].is_null() || fields["rules"].is_object() {
            fields["rules"][&member.name] = value(member).unwrap_or_default();
        }
    }
    fields
}

/// A line with its rules, under which it may have any size.
fn under_rules(line: &str, rules: &Value, expected: Expected) -> Found {
    let rules = Rules::try_from(rules).map_err(ReadCause::Rules)?;
    let any_size = Grid::of_any_size(line).map(Puzzle::of);
    any_size.or_else(|_| expected.decode_run(line, Some(Alphabet::Standard)))?.ruled(rules)
}

pub fn link(link: &Link, expected: Expected) -> Option<Found> {
    let line = link.parameter("puzzle")?;
    let puzzle = match link.parameter("rules").filter(|rules| !rules.is_empty()) {
        Some(packed) => unpacked(packed).and_then(|mut rules| {
            let preface = Preface::of_setter(&rules).map_err(ReadCause::Rules)?;
            if let Some(keys) = rules.as_object_mut() {
                keys.retain(|key, _| !Preface::KEYS.contains(&key.as_str()));
            }
            Ok(under_rules(line, &rules, expected)?.prefaced(preface))
        }),
        None => expected.decode_run(line, Some(Alphabet::Standard)),
    };
    Some(puzzle.and_then(|puzzle| with_link_fields(puzzle, link)))
}

/// A link's rules and preface are JSON in lz-string's form for addresses, which is base 64 with `-` for `/`.
fn unpacked(rules: &str) -> Result<Value, ReadCause> {
    let parse = |json: &str| serde_json::from_str(json).ok();
    lz_string::unpack(&rules.replace('-', "/"), "Whydoku", parse).map_err(|cause| match cause {
        ReadCause::UnpacksTooLarge => cause,
        _ => ReadCause::unknown_rule(rules),
    })
}

/// What a Whydoku link adds: `alphabet`, `placed` as a line, and `eliminated` as `r4c5-58.r9c1-2`.
fn with_link_fields(mut puzzle: Puzzle, link: &Link) -> Found {
    let geometry = puzzle.givens.geometry();
    let field = |name| link.parameter(name).filter(|value| !value.is_empty());
    puzzle.alphabet = match field("alphabet") {
        Some("0-F") => Alphabet::Hexadecimal,
        Some("A-P") => Alphabet::Letters,
        Some("1-16") => Alphabet::Numbers,
        _ => puzzle.alphabet,
    };
    let mut placed = puzzle.placed.clone();
    if let Some(line) = field("placed") {
        let grid = Grid::of_any_size(line).ok().filter(|grid| grid.geometry() == geometry);
        placed.extend(grid.ok_or_else(|| ReadCause::no_candidate(line))?.digits());
    }
    let lost = |entry: &str| -> Option<Vec<Candidate>> {
        let (name, digits) = entry.split_once('-')?;
        let cell = geometry.cell_named(name).ok()?.index();
        digits.chars().map(|c| candidate(geometry, cell, c.to_digit(17)? as usize)).collect()
    };
    let mut eliminated = Vec::new();
    for entry in field("eliminated").iter().flat_map(|list| list.split('.')) {
        eliminated.extend(lost(entry).ok_or_else(|| ReadCause::no_candidate(entry))?);
    }
    Ok(puzzle.with_moves(&placed, &eliminated))
}
