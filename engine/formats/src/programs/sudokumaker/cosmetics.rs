//! What SudokuMaker only draws, and its fog.

use std::collections::BTreeSet;

use serde_json::Value;
use whydoku_board::grid::{Cell, CellSet};
use whydoku_board::rules::{Artwork, Colour, Figure, Fog, Lift, Outline};

use super::frame::Frame;
use super::{index, items};
use crate::artwork::{Drawings, colours, hundredths};
use crate::programs::fields::{number, written};

const LINES: u64 = 2000;
const CAGES: u64 = 2001;
const SYMBOLS: u64 = 2002;
const FOG_LIGHTS: u64 = 4000;
const FOG_TRIGGERS: u64 = 4001;
/// The types of line that have no bulb and no ends.
const PLAIN_LINES: [u64; 6] = [400, 401, 402, 404, 405, 406];

fn colour(value: &Value) -> Option<Colour> {
    colours::parse(&written(value))
}

fn length(value: &Value) -> u16 {
    hundredths(number(value).unwrap_or(0.0)).unsigned_abs()
}

fn few(list: &Value) -> impl Iterator<Item = &Value> {
    items(list).iter().take(Artwork::MOST_FIGURES)
}

fn line(
    points: impl Iterator<Item = [f64; 2]>,
    ink: &Value,
    width: &Value,
    head: &Value,
) -> Figure {
    let points = points.map(|point| point.map(hundredths)).collect();
    let outline = Outline::Line { points, width: length(width), head: length(head), dashed: false };
    Figure { motif: 0, on_top: false, ink: colour(ink), fill: None, outline }
}

/// Draws a constraint, and returns true, if it is cosmetic. The fog is read apart.
pub fn draw(frame: Frame, constraint: &Value, drawings: &mut Drawings) -> bool {
    let style = &constraint["style"];
    match constraint["type"].as_u64() {
        Some(LINES) => drawings.figures.extend(few(&constraint["lines"]).map(|points| {
            let point = |it: &Value| Some(frame.point([number(&it["x"])?, number(&it["y"])?]));
            let drawn = line(
                few(points).filter_map(point),
                &style["color"],
                &style["thickness"],
                &Value::Null,
            );
            Figure { on_top: style["layer"] == "foreground", ..drawn }
        })),
        Some(CAGES) => drawings.figures.extend(few(&constraint["cages"]).map(|cage| {
            let square =
                |id: &Value| Some(frame.centre(index(id)?).map(|it| it.floor().min(99.0) as i8));
            let cells = few(&cage["cells"]).filter_map(square).collect();
            let [ink, fill] = ["cage", "text"].map(|part| colour(&style[part]["color"]));
            let outline = Outline::Cage { cells, text: written(&cage["value"]) };
            Figure { motif: 0, on_top: true, ink, fill, outline }
        })),
        Some(SYMBOLS) => {
            few(&constraint["symbols"]).for_each(|it| _ = symbol(frame, constraint, it, drawings))
        }
        kind => return matches!(kind, Some(FOG_LIGHTS | FOG_TRIGGERS)),
    }
    true
}

/// A symbol is its place, which of the constraint's `params` it has, and its layer.
fn symbol(frame: Frame, constraint: &Value, symbol: &Value, drawings: &mut Drawings) -> Option<()> {
    let look = &constraint["params"][index(&symbol[2]).unwrap_or(0)];
    let [x, y] = frame.point([number(&symbol[0])?, number(&symbol[1])?]);
    let angle = number(&look["angle"]).unwrap_or(0.0).rem_euclid(360.0) as i16;
    let shape = |sides, round| {
        let (at, width) = ([x, y].map(hundredths), length(&look["strokeWidth"]));
        // A digit must show through one that is in the middle of its cell.
        let on_top = at.iter().any(|it| it.rem_euclid(100) != 50) && symbol[3] != "background";
        let outline = Outline::Box { at, sides, round, width, angle };
        Figure {
            motif: 0,
            on_top,
            ink: colour(&look["stroke"]),
            fill: colour(&look["fill"]),
            outline,
        }
    };
    match look["type"].as_str()? {
        "rectangle" => {
            drawings.figures.push(shape(["width", "height"].map(|it| length(&look[it])), false))
        }
        "ellipse" => drawings
            .figures
            .push(shape(["rx", "ry"].map(|it| length(&look[it]).saturating_mul(2)), true)),
        "text" => {
            let plain = shape([0; 2], false);
            let like = Figure { on_top: true, ink: plain.fill, fill: plain.ink, ..plain };
            drawings.write(&like, [x, y], number(&look["size"])?, &written(&look["text"]), angle);
        }
        "arrow" => {
            let ((down, across), reach) =
                (f64::from(angle).to_radians().sin_cos(), number(&look["length"])? / 2.0);
            let ends = [-reach, reach].map(|far| [x + far * across, y + far * down]);
            drawings.figures.push(line(
                ends.into_iter(),
                &look["stroke"],
                &look["strokeWidth"],
                &look["headSize"],
            ));
        }
        _ => {}
    }
    Some(())
}

/// Draws a typed constraint in the setter's colour, if it is one of the plain lines.
pub fn draw_plain_lines(frame: Frame, constraint: &Value, drawings: &mut Drawings) {
    let style = &constraint["style"];
    if PLAIN_LINES.iter().any(|&it| constraint["type"] == it) && colour(&style["color"]).is_some() {
        drawings.figures.extend(few(&constraint["lines"]).map(|ids| {
            let centres = few(ids).filter_map(index).map(|id| frame.centre(id));
            line(centres, &style["color"], &style["thickness"], &Value::Null)
        }));
    }
}

/// Writes a given of the margin.
pub fn write(frame: Frame, id: usize, text: &str, drawings: &mut Drawings) {
    let like = Figure {
        ink: Some(Colour::BLACK),
        ..line(std::iter::empty(), &Value::Null, &Value::Null, &Value::Null)
    };
    drawings.write(&like, frame.centre(id), 0.6, text, 0);
}

pub fn fog(frame: Frame, constraints: &[&Value]) -> Option<Fog> {
    let of_type = |number: u64| constraints.iter().filter(move |it| it["type"] == number);
    let cells = |ids: &Value| {
        Vec::from_iter(few(ids).filter_map(|id| frame.cell(index(id)?)).map(Cell::new))
    };
    let lights = of_type(FOG_LIGHTS).flat_map(|it| [&it["cells"], &it["lightCells"]]);
    let mut fog = Fog { lit: lights.flat_map(cells).collect(), lifts: Vec::new() };
    if let Some(custom) = of_type(FOG_TRIGGERS).next() {
        for trigger in few(&custom["triggers"]).take(frame.geometry.cell_count()) {
            let effects = few(&custom["effects"]).filter(|it| it["label"] == trigger["label"]);
            let lifted: CellSet = effects.flat_map(|it| cells(&it["cells"])).collect();
            fog.lifts.push(Lift { when: cells(&trigger["cells"]), cells: lifted.iter().collect() });
        }
        let (geometry, overrides) = (frame.geometry, cells(&custom["overrides"]));
        let chosen = BTreeSet::from_iter(few(&custom["patterns"]).filter_map(index).take(16));
        for cell in geometry.cells().iter().filter(|cell| !overrides.contains(cell)) {
            let is_reached = |&other: &Cell| {
                let down = geometry.row_of(cell).abs_diff(geometry.row_of(other));
                let across = geometry.column_of(cell).abs_diff(geometry.column_of(other));
                // Itself, by a side, by a corner, by a knight's move, its row, its column.
                let patterns = [
                    false,
                    down + across == 1,
                    down * across == 1,
                    down * across == 2,
                    down == 0,
                    across == 0,
                ];
                chosen.iter().any(|&it| patterns.get(it) == Some(&true))
            };
            let cells = Vec::from_iter(geometry.cells().iter().filter(is_reached));
            // With no lift at all, a digit would light those around it.
            if !cells.is_empty() || fog.lifts.is_empty() {
                fog.lifts.push(Lift { when: vec![cell], cells });
            }
        }
    }
    of_type(FOG_LIGHTS).chain(of_type(FOG_TRIGGERS)).next().map(|_| fog)
}
