//! Links of a 6x6 to which a test adds drawings and prose. A cell is its row and column, as `23`.

use serde_json::{Value, json};
use whydoku_board::rules::samples::{SIX, cells};

use super::*;

pub const GREEN: &str = "#67f067";
pub const PURPLE: &str = "#f067f0";
pub const BLUE: &str = "#2ecbff";
pub const GREY: &str = "#cccccc";

pub fn centre(names: &str) -> [f64; 2] {
    let names = Vec::from_iter(names.split(' '));
    let mean = |at: usize| names.iter().map(|it| f64::from(it.as_bytes()[at] - b'0')).sum::<f64>();
    [0, 1].map(|at| mean(at) / names.len() as f64 - 0.5)
}

/// An item of one of a link's lists.
pub type Item = (&'static str, Value);

pub fn stroke(colour: &str, names: &str) -> Item {
    let points = Vec::from_iter(names.split(' ').map(centre));
    ("lines", json!({ "wayPoints": points, "color": colour, "thickness": 10 }))
}

pub fn arrow(names: &str) -> Item {
    let points = Vec::from_iter(names.split(' ').map(centre));
    ("arrows", json!({ "wayPoints": points, "color": "#aaa", "thickness": 3 }))
}

/// A circle amid some cells.
pub fn disc(fill: &str, side: f64, names: &str) -> Item {
    let (center, ink) = (centre(names), if fill == "#fff" { "#000" } else { fill });
    (
        "overlays",
        json!({ "center": center, "width": side, "height": side, "rounded": true, "backgroundColor": fill, "borderColor": ink }),
    )
}

pub fn label(text: &str, names: &str) -> Item {
    ("overlays", json!({ "center": centre(names), "text": text }))
}

pub fn wash(fill: &str, name: &str) -> Item {
    (
        "underlays",
        json!({ "center": centre(name), "width": 1, "height": 1, "backgroundColor": fill }),
    )
}

pub fn cage(value: &str, names: &str) -> Item {
    let places = Vec::from_iter(names.split(' ').map(|it| centre(it).map(|part| part as u8)));
    ("cages", json!({ "cells": places, "value": value }))
}

/// The same item with other fields.
pub fn with((key, mut item): Item, fields: Value) -> Item {
    item.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    (key, item)
}

pub fn object(givens: &str, prose: &str, items: &[Item]) -> Value {
    let square = |digit| if digit > 0 { json!({ "value": digit }) } else { json!({}) };
    let squares = Vec::from_iter(values(&format!("{givens:.<36}")).into_iter().map(square));
    let region =
        |at: usize| Vec::from_iter((0..6).map(|it| [at / 2 * 2 + it / 3, at % 2 * 3 + it % 3]));
    let mut object = json!({
        "cells": Vec::from_iter(squares.chunks(6)),
        "regions": Vec::from_iter((0..6).map(region)),
        "metadata": { "rules": prose },
    });
    for (key, item) in items {
        let list = object.as_object_mut().unwrap().entry(*key).or_insert(json!([]));
        list.as_array_mut().unwrap().push(item.clone());
    }
    object
}

pub fn solved(mut object: Value) -> Value {
    object["metadata"]["solution"] = SIX.into();
    object
}

pub fn link(object: &Value) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(&object.to_string()))
}

pub fn opened(object: &Value) -> Puzzle {
    read_one(link(object)).unwrap()
}

pub fn rules_of(object: &Value) -> Value {
    json!(opened(object).model().rules())
}

/// The rules of a link with no givens and no solution.
pub fn rules(prose: &str, items: &[Item]) -> Value {
    rules_of(&object("", prose, items))
}

/// A clue for each of some paths.
pub fn paths(names: &[&str]) -> Value {
    names.iter().map(|it| json!({ "lines": [cells(it)] })).collect()
}
