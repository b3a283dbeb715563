//! What an `scl` object draws, as SudokuPad paints it.

use serde_json::Value;
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use whydoku_board::rules::{Artwork, Colour, Figure, Hue, Outline};

use super::Reading;
use crate::artwork::{between, colours, fog, hundredths};
use crate::programs::fields::*;
use crate::programs::variant;
use crate::text;

/// Thicknesses, fonts and paths are in pixels, of which a cell has so many.
const PIXELS: f64 = 64.0;
const COLOR: Key = ["color", "c"];
const THICKNESS: Key = ["thickness", "th"];
/// Other fills are half transparent, unless they say.
const SOLID: [Colour; 3] = [Colour::BLACK, Colour::WHITE, Colour([0xcf, 0xcf, 0xcf, 255])];
/// From here on, layers lie over the grid's lines.
const ON_TOP: u8 = 3;

fn colour(item: &Value, key: Key) -> Option<Colour> {
    colours::parse(&written(field(item, key)))
}

fn width(pixels: f64) -> u16 {
    hundredths(pixels / PIXELS).unsigned_abs().max(u16::from(pixels > 0.0))
}

impl Reading<'_> {
    pub(super) fn figures(&mut self) {
        type Draw<'a> = fn(&mut Reading<'a>, &Value, bool);
        let lists: [(Key, u8, Draw); 5] = [
            (["underlays", "u"], 0, Self::shape),
            (["lines", "l"], 1, |it, line, on_top| it.line(line, on_top, false)),
            (["arrows", "a"], 1, |it, line, on_top| it.line(line, on_top, true)),
            (CAGES, ON_TOP, Self::cage),
            (["overlays", "o"], 4, Self::shape),
        ];
        let mut items = Vec::new();
        for (key, usual, draw) in lists {
            let layer = |item: &Value| match item["target"].as_str() {
                Some("background" | "underlay" | "cell-colors") => 0,
                Some("arrows") => 1,
                Some("cages") => 2,
                Some("cell-grids") => ON_TOP,
                Some(_) => 4,
                None => usual,
            };
            items.extend(list(self.object, key).iter().map(|item| (layer(item), item, draw)));
        }
        items.sort_by_key(|&(layer, ..)| layer);
        for (layer, item, draw) in items {
            if self.drawings.figures.len() <= Artwork::MOST_FIGURES {
                draw(self, item, layer >= ON_TOP);
            }
        }
    }

    fn place(&self, place: &Value) -> Option<[f64; 2]> {
        Some(self.frame.point(number(&place[0])?, number(&place[1])?))
    }

    fn line(&mut self, item: &Value, on_top: bool, has_head: bool) {
        let fill = colour(item, ["fill"; 2]);
        let stated = [COLOR, ["stroke"; 2]].into_iter().find(|&key| is_set(field(item, key)));
        let ink =
            stated.map_or(Some(Colour::BLACK).filter(|_| fill.is_none()), |key| colour(item, key));
        let width =
            width(number(field(item, THICKNESS)).or(number(&item["stroke-width"])).unwrap_or(2.0));
        let length = number(field(item, ["headLength", "hl"])).unwrap_or(0.3);
        let head = if has_head { hundredths(0.7 * length).unsigned_abs().max(1) } else { 0 };
        let dashed = is_set(&item["stroke-dasharray"]);
        let listed = list(item, ["wayPoints", "wp"]).iter().filter_map(|place| self.place(place));
        let mut paths = vec![Vec::from_iter(listed.take(Artwork::MOST_POINTS))];
        if let Some(data) =
            field(item, ["d", "d2"]).as_str().filter(|_| item["transform"].is_null())
        {
            let on_board = |[x, y]: [f64; 2]| self.frame.point(y / PIXELS, x / PIXELS);
            paths = flattened(data)
                .into_iter()
                .map(|it| it.into_iter().map(on_board).collect())
                .collect();
        }
        for path in paths.iter().filter(|path| path.len() > 1 && ink.or(fill).is_some()) {
            let points = path.iter().map(|point| point.map(hundredths)).collect();
            let outline = Outline::Line { points, width, head, dashed };
            self.drawings.figures.push(Figure { motif: 0, on_top, ink, fill, outline });
        }
    }

    /// A rectangle or a circle, a text, or both.
    fn shape(&mut self, item: &Value, on_top: bool) {
        let Some(at) = self.place(field(item, ["center", "ct"])) else { return };
        let written_fill = written(field(item, ["backgroundColor", "c2"]));
        let states_opacity = ![1, 3, 6].contains(&written_fill.trim_start_matches('#').len());
        let plain = colours::parse(&written_fill);
        let fill = plain.map(|it @ Colour([red, green, blue, _])| {
            if states_opacity || SOLID.contains(&it) { it } else { Colour([red, green, blue, 128]) }
        });
        let ink = colour(item, ["borderColor", "c1"]).filter(|&ink| Some(ink) != plain);
        let side = |key| hundredths(number(field(item, key)).unwrap_or(1.0)).unsigned_abs();
        let (sides, round) =
            ([side(["width", "w"]), side(["height", "h"])], is_set(field(item, ["rounded", "r"])));
        let angle = number(&item["angle"]).unwrap_or(0.0).rem_euclid(360.0).round() as i16;
        let pixels = number(field(item, THICKNESS)).or(number(&item["borderSize"])).unwrap_or(2.0);
        let width = if ink.is_some() { width(pixels) } else { 0 };
        let outline = Outline::Box { at: at.map(hundredths), sides, round, width, angle };
        let figure = Figure { motif: 0, on_top, ink, fill, outline };
        if ink.or(fill).is_some() && !sides.contains(&0) {
            self.drawings.figures.push(figure.clone());
        }
        let usual = if fill.is_some_and(|it| it.hue() == Hue::Black) {
            Colour::WHITE
        } else {
            Colour::BLACK
        };
        let ink = colour(item, ["textColor"; 2]).or(colour(item, COLOR)).or(Some(usual));
        let like = Figure { ink, fill: colour(item, ["stroke"; 2]), ..figure };
        let size = number(field(item, ["fontSize", "fs"])).unwrap_or(24.0) / PIXELS;
        // Such a text stands on its place, by half the height of a capital.
        let rise = if item["dominant-baseline"] == "alphabetic" { 0.365 * size } else { 0.0 };
        let at = [at[0], at[1] - rise];
        self.drawings.write(&like, at, size, &written(field(item, ["text", "te"])), angle);
    }

    /// What stands in a cell in place of a digit.
    pub(super) fn letter(&mut self, row: usize, column: usize, text: &str) {
        let at = self.frame.point(row as f64 + 0.5, column as f64 + 0.5);
        let outline = Outline::Cage { cells: Vec::new(), text: String::new() };
        let like = Figure { motif: 0, on_top: true, ink: Some(Colour::BLACK), fill: None, outline };
        self.drawings.write(&like, at, 0.7, text, 0);
    }

    fn cage(&mut self, item: &Value, on_top: bool) {
        let text =
            written(Some(field(item, VALUE)).filter(|it| is_set(it)).unwrap_or(&item["sum"]));
        let cells = self.frame.squares(field(item, CELLS));
        if cells.is_empty() || item["type"] == "rowcol" || fog::is_light(&text) {
            return;
        } else if is_set(&item["hidden"]) {
            let cells = self.frame.cells(field(item, CELLS)).filter(|_| is_set(&item["unique"]));
            let cage = |cells: Vec<_>| {
                variant::cage(self.frame.geometry, cells.into_iter(), text::number(&text))
            };
            return self.drawings.hidden.extend(cells.map(cage));
        }
        let stated = ["outlineC", "borderColor"].into_iter().find(|key| is_set(&item[key]));
        let ink = stated.map_or(Some(Colour::BLACK), |key| colour(item, [key; 2]));
        let fill = colour(item, ["fontC", "textColor"]);
        // Its converter marks a killer cage, but most are not marked at all.
        self.drawings.has_killer_cages &=
            is_set(&item["unique"]) || item["unique"].is_null() && text::number(&text).is_some();
        self.drawings.figures.push(Figure {
            motif: 0,
            on_top,
            ink,
            fill,
            outline: Outline::Cage { cells, text },
        });
    }
}

/// The lines of an SVG path, with each curve as a few straight pieces.
fn flattened(data: &str) -> Vec<Vec<[f64; 2]>> {
    const PIECES: u8 = 6;
    let mut paths: Vec<Vec<[f64; 2]>> = Vec::new();
    for segment in SimplifyingPathParser::from(data).map_while(Result::ok).take(500) {
        if let SimplePathSegment::MoveTo { x, y } = segment {
            paths.push(vec![[x, y]]);
        }
        let Some(path) = paths.last_mut() else { break };
        let mut controls = vec![path[path.len() - 1]];
        match segment {
            SimplePathSegment::MoveTo { .. } => continue,
            SimplePathSegment::ClosePath => controls.push(path[0]),
            SimplePathSegment::LineTo { x, y } => controls.push([x, y]),
            SimplePathSegment::Quadratic { x1, y1, x, y } => controls.extend([[x1, y1], [x, y]]),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                controls.extend([[x1, y1], [x2, y2], [x, y]])
            }
        }
        let pieces = if controls.len() == 2 { 1 } else { PIECES };
        path.extend(
            (1..=pieces).map(|nth| on_curve(&controls, f64::from(nth) / f64::from(pieces))),
        );
    }
    paths
}

/// De Casteljau's construction.
fn on_curve(controls: &[[f64; 2]], share: f64) -> [f64; 2] {
    let nearer = |pair: &[[f64; 2]]| between(pair[0], pair[1], share);
    match controls {
        [point] => *point,
        _ => on_curve(&Vec::from_iter(controls.windows(2).map(nearer)), share),
    }
}
