//! f-puzzles' JSON and links.

use serde_json::{Value, json};
use whydoku_board::rules::{FPuzzle, Preface, Rule, Rules};

use super::{fpuzzles_drawings, lz_string};
use crate::cells::Expected;
use crate::error::ReadCause;
use crate::publish::receipt;
use crate::puzzle::{Found, Puzzle};
use crate::structured::{Branch, Link};

pub fn object(object: &Branch, _: Expected) -> Option<Found> {
    object.get("grid")?;
    let value = serde_json::from_str(object.node.json()?).ok().filter(FPuzzle::is_one)?;
    // Other programs have cells that are objects too, but do not state a size.
    let is_other = object.get("size").is_none()
        && object.members.iter().all(|member| member.is_named("grid") || member.text().is_some());
    (!is_other).then(|| puzzle(value))
}

/// A packed puzzle without its link.
pub fn line(line: &str, _: Expected) -> Option<Found> {
    (line.starts_with("N4Ig") && line.len() > 40 && !line.contains(' ')).then(|| packed(line))
}

pub fn link(link: &Link, _: Expected) -> Option<Found> {
    let is_site = link.decoded.contains("f-puzzles.");
    match link.parameter("load") {
        Some(load) if is_site || load.starts_with("N4Ig") => Some(packed(load)),
        _ => (is_site && link.is_alone && link.parameter("id").is_some())
            .then_some(Err(ReadCause::OnlyAnId)),
    }
}

pub fn packed(packed: &str) -> Found {
    puzzle(lz_string::unpack(packed, "f-puzzles", |json| serde_json::from_str(json).ok())?)
}

/// Digits that are not marked as given are no clues, so they are left out.
fn puzzle(mut object: Value) -> Found {
    let has_our_words = receipt::redeem(&mut object);
    let object = &object;
    let FPuzzle { model, givens, placed, mut preface } =
        FPuzzle::try_from(object).map_err(ReadCause::Rules)?;
    if !placed.is_empty() {
        preface.leave_unread("value");
    }
    let drawings = fpuzzles_drawings::of(object, givens.geometry(), &mut preface);
    // What Whydoku has written was worked out before, and its user may have changed it since.
    let is_settled = preface.artwork.is_some() || preface.as_read || object.get("unread").is_some();
    let as_listed = |preface| {
        Puzzle::of(givens.clone()).under(model.clone()).with_stated_boxes().prefaced(preface)
    };
    if is_settled || has_our_words && drawings.is_empty() {
        return Ok(as_listed(preface));
    }
    let mut listed = model.rules().clone();
    listed.extend(unsound(object, &preface));
    if drawings.is_empty() && preface.ruleset.is_none() {
        return Ok(as_listed(preface).with_unused_drawn(&listed));
    }
    preface.unread.retain(|name| listed.in_force().all(|rule| rule.key() != name));
    drawings.read(Puzzle::of(givens), listed, preface)
}

/// The clues that cannot be right under their key. The prose may give them another rule.
fn unsound(object: &Value, preface: &Preface) -> Rules {
    let is_unread = |key: &str| preface.unread.iter().any(|name| name == key);
    let is_unsound = |rule: &&Rule| {
        is_unread(rule.key())
            && !rule.is_switch()
            && !(rule.needs_regions() && is_unread("regions"))
    };
    let mut rules = Rules::default();
    for key in Rule::ALL.iter().filter(is_unsound).map(|rule| rule.key()) {
        rules.extend(Rules::try_from(&json!({ key: object[key] })).unwrap_or_default());
    }
    rules
}
