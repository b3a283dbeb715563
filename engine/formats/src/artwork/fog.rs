//! Fog, in each of the ways that SudokuPad and f-puzzles have stored it.

use serde_json::Value;
use whydoku_board::grid::{Cell, CellSet, Geometry};
use whydoku_board::rules::{Fog, Lift};

use crate::programs::fields::*;
use crate::text;

/// Whether a cage with this value only lights its cells.
pub fn is_light(value: &str) -> bool {
    text::is_among(value, "foglight fow fogofwar")
}

/// The fog of an object with these cages. `cell_at` takes a row and a column from 0.
pub fn of(
    object: &Value,
    cages: &[Value],
    geometry: Geometry,
    cell_at: impl Fn((usize, usize)) -> Option<usize>,
) -> Option<Fog> {
    // Cells are pairs of numbers, or names such as `R1C2`, in a list or run together.
    let cells = |value: &Value| {
        let line = |figures: &str| {
            text::number(figures.trim_matches(|it: char| !it.is_ascii_digit()))?.checked_sub(1)
        };
        let named = |name: &str| {
            text::cut(name, "cC").and_then(|(row, column)| line(row).zip(line(column)))
        };
        let names = written(value);
        let places = text::split(&names, "rR").map(named).chain(places(value));
        places.flatten().filter_map(&cell_at).map(Cell::new).collect::<CellSet>()
    };
    let keys = ["foglight", "fogofwar"]
        .into_iter()
        .filter(|key| object[key].is_array() && (is_set(&object[key]) || object["grid"].is_null()));
    let mut lights = Vec::from_iter(keys.map(|key| (key == "foglight", cells(&object[key]))));
    for cage in cages {
        let value = written(field(cage, VALUE));
        let (key, names) = value.split_once(':').unwrap_or((&value, ""));
        lights.extend(is_light(key).then(|| {
            (text::is_among(key, "foglight"), cells(field(cage, CELLS)) | cells(&names.into()))
        }));
    }
    let lit = lights
        .iter()
        .flat_map(|&(is_alone, cells)| if is_alone { cells } else { Fog::around(geometry, cells) });
    let effects =
        list(object, ["triggereffect"; 2]).iter().filter(|it| it["effect"]["type"] == "foglight");
    let lifts = Vec::from_iter(effects.map(|it| Lift {
        when: cells(&it["trigger"]["cell"]).iter().collect(),
        cells: cells(&it["effect"]["cells"]).iter().collect(),
    }));
    let is_unlit = list(object, ["negative"; 2]).iter().any(|it| it == "foglight");
    (is_unlit || !lights.is_empty() || !lifts.is_empty()).then(|| Fog { lit: lit.collect(), lifts })
}
