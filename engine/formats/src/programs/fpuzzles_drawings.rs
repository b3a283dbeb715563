//! What f-puzzles' JSON only draws: its cosmetic keys, its cells' colours and marks, and fog.

use serde::Deserialize;
use serde_json::Value;
use whydoku_board::grid::Geometry;
use whydoku_board::rules::{Artwork, Colour, Figure, Outline, Preface, Spot};

use super::fields::{is_set, list, number, written};
use crate::artwork::{Drawings, centre, colours, fog, hundredths};
use crate::text;

/// What these are called among the unread, before they are sorted into groups.
const NAMES: &str = "line circle rectangle text cage colours pencilmarks triggereffect";

fn items<'a>(object: &'a Value, key: &'static str) -> impl Iterator<Item = &'a Value> {
    list(object, [key; 2]).iter().take(Artwork::MOST_FIGURES)
}

fn spots(list: &Value) -> Vec<Spot> {
    list.as_array().into_iter().flatten().filter_map(|it| Spot::deserialize(it).ok()).collect()
}

fn colour(item: &Value, key: &str) -> Option<Colour> {
    colours::parse(&written(&item[key]))
}

/// The drawings of an object, which are taken off the names of what is unread.
pub fn of(object: &Value, geometry: Geometry, preface: &mut Preface) -> Drawings {
    if object.get("unread").is_none() || preface.artwork.is_some() {
        let is_listed = |name: &String| items(object, "unread").any(|it| it == name);
        preface.unread.retain(|name| !text::is_among(name, NAMES) || is_listed(name));
    }
    let size = geometry.size();
    let cell_at = |(row, column)| (row < size && column < size).then(|| row * size + column);
    let fog = fog::of(object, list(object, ["cage"; 2]), geometry, cell_at);
    let mut drawings = Drawings { fog, ..Drawings::default() };
    let squares = items(object, "grid").filter_map(Value::as_array).flatten();
    for (cell, square) in geometry.cells().iter().zip(squares) {
        let spot = Spot::of(geometry, cell);
        let fill = [&square["c"], &square["cArray"][0], &square["highlight"]].map(written);
        if let Some(fill) = fill.iter().find_map(|it| colours::parse(it)) {
            let at = centre(spot).map(hundredths);
            let outline = Outline::Box { at, sides: [100; 2], round: false, width: 0, angle: 0 };
            drawings.figures.push(Figure {
                motif: 0,
                on_top: false,
                ink: None,
                fill: Some(fill),
                outline,
            });
        }
        let digits = items(square, "givenPencilMarks").filter_map(|it| written(it).parse().ok());
        let digits = Vec::from_iter(digits.take(16));
        drawings.marks.extend((!digits.is_empty()).then_some((spot, digits, true)));
    }
    items(object, "line").for_each(|item| lines(item, &mut drawings));
    items(object, "cage").for_each(|item| cage(item, &mut drawings));
    for key in ["rectangle", "circle", "text"] {
        items(object, key).for_each(|item| shape(key, item, &mut drawings));
    }
    drawings
}

fn lines(item: &Value, drawings: &mut Drawings) {
    let width = hundredths(number(&item["width"]).unwrap_or(0.25) / 2.0).unsigned_abs();
    for line in items(item, "lines").filter(|_| colour(item, "outlineC").is_some()) {
        let points = spots(line).into_iter().map(|spot| centre(spot).map(hundredths)).collect();
        let outline = Outline::Line { points, width, head: 0, dashed: false };
        drawings.figures.push(Figure {
            motif: 0,
            on_top: false,
            ink: colour(item, "outlineC"),
            fill: None,
            outline,
        });
    }
}

/// One that repeats a clue, lights the fog or holds a note is left out.
fn cage(item: &Value, drawings: &mut Drawings) {
    let (text, square) = (written(&item["value"]), |spot: Spot| {
        [spot.column, spot.row].map(|it| it.min(100) as i8 - 1)
    });
    let is_note = text
        .split_once(':')
        .is_some_and(|(key, _)| key.len() > 3 && key.chars().all(char::is_alphabetic));
    if !is_set(&item["fromConstraint"]) && !is_note && !fog::is_light(&text) {
        let outline =
            Outline::Cage { cells: spots(&item["cells"]).into_iter().map(square).collect(), text };
        let ink = item.get("outlineC").map_or(Some(Colour::BLACK), |_| colour(item, "outlineC"));
        drawings.figures.push(Figure {
            motif: 0,
            on_top: true,
            ink,
            fill: colour(item, "fontC"),
            outline,
        });
    }
}

/// A circle, a rectangle or a text, amid its cells.
fn shape(key: &str, item: &Value, drawings: &mut Drawings) {
    let cells = spots(&item["cells"]);
    let at = [0, 1]
        .map(|axis| cells.iter().map(|&it| centre(it)[axis]).sum::<f64>() / cells.len() as f64);
    let size = |key: &str| number(&item[key]).unwrap_or(0.5);
    let (sides, angle) = (
        [size("width"), size("height")],
        number(&item["angle"]).unwrap_or(0.0).rem_euclid(360.0) as i16,
    );
    let outline = Outline::Box {
        at: at.map(hundredths),
        sides: sides.map(|it| hundredths(it).unsigned_abs()),
        round: key == "circle",
        width: 2,
        angle,
    };
    // A digit must show through one that fills its cell.
    let on_top = cells.len() > 1 || key == "text";
    let figure = Figure {
        motif: 0,
        on_top,
        ink: colour(item, "outlineC"),
        fill: colour(item, "baseC"),
        outline,
    };
    if cells.is_empty() {
        return;
    } else if key != "text" {
        drawings.figures.push(figure.clone());
    }
    let font =
        if key == "text" { 0.8 * size("size") } else { (0.7 * sides[0].min(sides[1])).min(0.4) };
    let like = Figure { ink: colour(item, "fontC").or(Some(Colour::BLACK)), fill: None, ..figure };
    drawings.write(&like, at, font, &written(&item["value"]), angle);
}
