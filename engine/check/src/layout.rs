//! A trace's layout is what its reader sees, so it must be the one that its rules draw.

use serde::Deserialize;
use serde_json::{Value, json};
use whydoku_board::layout::Layout;
use whydoku_words::{Language, label};

use super::checked::{Checked, require};
use super::claim::Claim;
use crate::rules::{Model, Preface};

/// In cells. A length may lose its last bit on the way through JSON.
const TOLERANCE: f64 = 1e-6;

pub(super) fn check(claim: &Claim, model: &Model) -> Checked {
    let Some(layout) = &claim.layout else { return Ok(()) };
    let artwork = claim.artwork.as_ref().map(Box::deserialize).transpose();
    let artwork = artwork.map_err(|_| label!(flaw_layout))?;
    let preface = Preface { artwork, ..Preface::NONE }.tidied(model.geometry());
    let (model, claimed) = (model.clone().with_preface(preface), shown(layout));
    let is_in = |&language| are_alike(&claimed, &shown(&json!(Layout::of(&model, language))));
    require(Language::ALL.iter().any(is_in), label!(flaw_layout))
}

/// All that a layout shows. Of its sentences only the numbers count, since a release may reword them.
fn shown(layout: &Value) -> Value {
    let legend = &layout["legend"];
    let each = |list: &Value, keys: &[&str]| -> Value {
        let item = |item: &Value| json!([fields(item, keys), numbers(&item["text"])]);
        list.as_array().into_iter().flatten().map(item).collect()
    };
    json!([
        fields(layout, &["size", "houses", "peers", "regions"]),
        fields(legend, &["margin", "figures", "fog"]),
        each(&legend["rules"], &["key"]),
        each(&legend["clues"], &["rule", "index", "cells", "onTop", "shapes"]),
    ])
}

fn fields<'a>(object: &'a Value, keys: &[&str]) -> Vec<&'a Value> {
    keys.iter().map(|&key| &object[key]).collect()
}

fn numbers(sentence: &Value) -> Vec<&str> {
    let runs = sentence.as_str().unwrap_or_default().split(|letter: char| !letter.is_ascii_digit());
    runs.filter(|run| !run.is_empty()).collect()
}

fn are_alike(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(a, b)| are_alike(a, b))
        }
        (Value::Object(a), Value::Object(b)) => {
            a.len() == b.len() && a.iter().all(|(key, value)| are_alike(value, &other[key]))
        }
        _ => one
            .as_f64()
            .zip(other.as_f64())
            .map_or(one == other, |(a, b)| (a - b).abs() < TOLERANCE),
    }
}
