//! Figures as f-puzzles' cosmetics.
//!
//! Those have no coordinates. A line runs from the centre of one cell to the next, and anything
//! else stands at the mean of a list of cells. So a cell is listed as often as it takes to reach a
//! point, and a stroke that leaves the centres is a thin shape, turned.

use serde_json::{Value, json};
use whydoku_board::rules::{Colour, Figure, Hue, Outline, Spot};

use super::Site;
use super::receipt::MAKER;
use crate::artwork::{between, distance, point};

/// Across and down, in cells.
type Point = [f64; 2];
/// An item, with the key of its list.
type Cosmetic = (&'static str, Value);

/// A point is reached within half of one such part of a cell.
const FINEST: u8 = 40;
const CLEAR: Colour = Colour([255, 255, 255, 0]);

pub fn of(figure: &Figure, site: Site, size: usize) -> Vec<Cosmetic> {
    let (pen, length) = (Pen { site, size }, |hundredths: u16| f64::from(hundredths) / 100.0);
    let mut cosmetics = match &figure.outline {
        &Outline::Line { ref points, width, head, .. } => {
            let points = Vec::from_iter(points.iter().copied().map(point));
            let (width, ink) = (length(width.max(2)), figure.ink.or(figure.fill).unwrap_or(CLEAR));
            let barbs = Figure::barbs(&points, length(head)).filter(|_| head > 0);
            [points].into_iter().chain(barbs).flat_map(|it| pen.path(&it, width, ink)).collect()
        }
        &Outline::Box { at, sides, round, width, angle } => {
            let is_wash = !figure.on_top && !round && sides.iter().all(|&side| side >= 60);
            let fill = figure.fill.map_or(CLEAR, |fill| if is_wash { sheer(fill) } else { fill });
            let ink = figure.ink.filter(|_| width > 0);
            vec![pen.shape(round, point(at), sides.map(length), angle.into(), fill, ink)]
        }
        Outline::Text { at, size, text, angle } => {
            let em = if site == Site::SudokuPad { 0.5 } else { 0.8 };
            let item = json!({
                "cells": pen.cells(point(*at)), "value": text, "size": rounded(length(*size) / em),
                "fontC": figure.ink.unwrap_or(Colour::BLACK), "angle": angle,
            });
            vec![("text", item)]
        }
        Outline::Cage { cells, text } => {
            let cells = Vec::from_iter(
                cells.iter().filter_map(|it| pen.spot(it.map(|at| f64::from(at) + 0.5))),
            );
            let (ink, font) = (figure.ink.unwrap_or(CLEAR), figure.fill.unwrap_or(Colour::BLACK));
            let item = json!({ "cells": cells, "value": text, "outlineC": ink, "fontC": font });
            Vec::from_iter((!cells.is_empty()).then_some(("cage", item)))
        }
    };
    cosmetics.iter_mut().for_each(|(_, item)| item["fromConstraint"] = MAKER.into());
    cosmetics
}

/// Whether it stands further out than the middle of the cells around the board, which are the last
/// that can be named.
pub fn is_out_of_reach(figure: &Figure, size: usize) -> bool {
    let is_out =
        |&at: &[i16; 2]| point(at).iter().any(|it| !(-0.7..=size as f64 + 0.7).contains(it));
    match &figure.outline {
        Outline::Line { points, .. } => points.iter().any(is_out),
        Outline::Box { at, .. } | Outline::Text { at, .. } => is_out(at),
        Outline::Cage { cells, .. } => {
            cells.iter().flatten().any(|it| !(-1..=size as i8).contains(it))
        }
    }
}

fn rounded(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// The clearest colour that looks the same on white. Shapes lie over lines there, which must show.
fn sheer(colour: Colour) -> Colour {
    let seen = colour.on_paper();
    let opacity = 255 - seen.into_iter().min().unwrap_or(0);
    let [red, green, blue] = seen.map(|part| (255 - (255 - part) * 255 / opacity.max(1)) as u8);
    Colour([red, green, blue, opacity as u8])
}

/// With its opacity, since SudokuPad makes a colour that states none half transparent.
fn filling(colour: Colour) -> String {
    format!("#{:08x}", u32::from_be_bytes(colour.0))
}

#[derive(Clone, Copy)]
struct Pen {
    site: Site,
    size: usize,
}

impl Pen {
    /// The cell, on the board or just outside it, that has this point as its centre.
    fn spot(self, at: Point) -> Option<Spot> {
        let line = |part: f64| {
            let line = (part + 0.5).round();
            let is_named = (0.0..=self.size as f64 + 1.0).contains(&line);
            (is_named && (part + 0.5 - line).abs() < 0.025).then_some(line as u8)
        };
        Some(Spot { column: line(at[0])?, row: line(at[1])? })
    }

    /// The fewest cells whose mean is this point, or the nearest that can be reached.
    fn cells(self, at: Point) -> Vec<Spot> {
        let lines = at.map(|part| (part + 0.5).clamp(0.0, self.size as f64 + 1.0));
        let reaches = |&count: &u8| {
            let parts = lines.map(|line| line * f64::from(count));
            parts
                .iter()
                .all(|it| (it - it.round()).abs() * f64::from(FINEST) <= f64::from(count) / 2.0)
        };
        let count = (1..FINEST).find(reaches).unwrap_or(FINEST);
        let spot = |nth: u8| {
            let is_next = |line: f64| f64::from(nth) < (line.fract() * f64::from(count)).round();
            let [column, row] = lines.map(|line| line as u8 + u8::from(is_next(line)));
            Spot { row, column }
        };
        (0..count).map(spot).collect()
    }

    fn shape(
        self,
        is_round: bool,
        at: Point,
        sides: [f64; 2],
        angle: f64,
        fill: Colour,
        ink: Option<Colour>,
    ) -> Cosmetic {
        let edge = if fill.0[3] == u8::MAX && fill.hue() != Hue::White { fill } else { CLEAR };
        let item = json!({
            "cells": self.cells(at), "width": rounded(sides[0]), "height": rounded(sides[1]),
            "angle": angle.round() as i16, "baseC": filling(fill), "outlineC": ink.unwrap_or(edge),
            "fontC": Colour::BLACK,
        });
        (if is_round { "circle" } else { "rectangle" }, item)
    }

    fn path(self, points: &[Point], width: f64, ink: Colour) -> Vec<Cosmetic> {
        let (mut lines, mut cosmetics) = (Vec::<Vec<Spot>>::new(), Vec::new());
        for pair in points.windows(2).filter(|pair| pair[0] != pair[1]) {
            match (self.spot(pair[0]).zip(self.spot(pair[1])), lines.last_mut()) {
                (Some((from, to)), Some(line)) if line.last() == Some(&from) => line.push(to),
                (Some((from, to)), _) => lines.push(vec![from, to]),
                (None, _) => cosmetics.push(self.bar(pair[0], pair[1], width, ink)),
            }
        }
        let item = json!({ "lines": lines, "outlineC": ink, "width": rounded(2.0 * width) });
        cosmetics.extend((!lines.is_empty()).then_some(("line", item)));
        cosmetics
    }

    /// Circles lie over rectangles, as a short stroke must over its dot. A long circle has round
    /// ends in SudokuPad, but is an ellipse in f-puzzles.
    fn bar(self, from: Point, to: Point, width: f64, ink: Colour) -> Cosmetic {
        let length = distance(from, to);
        let is_round = length < 0.3 || width > 0.08 && self.site == Site::SudokuPad;
        let angle = (to[1] - from[1]).atan2(to[0] - from[0]).to_degrees().rem_euclid(180.0);
        self.shape(is_round, between(from, to, 0.5), [length + width, width], angle, ink, None)
    }
}
