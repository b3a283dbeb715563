//! What a clue's file draws with. A clue that is drawn has its places, though it may be unsound.

use whydoku_words::Language;

use super::clue::{Clue, Spot};
use super::lanes::Lane;
use super::shape::{Anchor, Ink, Point, Shape};
use crate::grid::Geometry;

/// The thickness of an arrow's shaft or a cage's outline.
pub(super) const THIN: f64 = 0.03;

pub(super) struct Sketch<'a> {
    pub geometry: Geometry,
    /// That of any word in a label.
    pub language: Language,
    /// All the clues of the rule, and which of them is being drawn.
    pub clues: &'a [Clue],
    pub index: usize,
    /// The clue's value, where the rule has a usual one and some clue has another.
    pub value: Option<usize>,
    /// For each of the clue's lines, its lane if it needs one.
    pub lanes: &'a [Option<Lane>],
    pub shapes: Vec<Shape>,
}

pub(super) fn centre(spot: Spot) -> Point {
    [f64::from(spot.column) - 0.5, f64::from(spot.row) - 0.5]
}

/// The mean of the centres: an edge for two neighbours, a corner for four.
pub(super) fn middle(spots: &[Spot]) -> Point {
    let mean = |axis| spots.iter().map(|&s| centre(s)[axis]).sum::<f64>() / spots.len() as f64;
    [mean(0), mean(1)]
}

pub(super) fn line_ends(clue: &Clue) -> impl Iterator<Item = Point> {
    clue.lines.iter().flat_map(|line| [line[0], line[line.len() - 1]]).map(centre)
}

/// The point at `distance` from `from` on the way to `to`.
pub(super) fn towards(from: Point, to: Point, distance: f64) -> Point {
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let share = distance / (across * across + down * down).sqrt().max(THIN);
    [from[0] + across * share, from[1] + down * share]
}

/// Short in JSON, and the same on every machine.
fn rounded(length: f64) -> f64 {
    (length * 1000.0).round() / 1000.0
}

impl Sketch<'_> {
    pub fn path(&mut self, points: impl IntoIterator<Item = Point>, width: f64, ink: Ink) {
        let points = points.into_iter().map(|point| point.map(rounded)).collect();
        self.shapes.push(Shape::Path { points, width, dashed: false, ink });
    }

    pub fn dashes(&mut self, points: Vec<Point>) {
        let points = points.into_iter().map(|point| point.map(rounded)).collect();
        self.shapes.push(Shape::Path { points, width: THIN, dashed: true, ink: Ink::Pen });
    }

    /// Each of a clue's lines, through the centres of its cells.
    pub fn lines(&mut self, clue: &Clue, width: f64, ink: Ink) {
        for (at, line) in clue.lines.iter().enumerate() {
            self.line(at, line.iter().copied().map(centre).collect(), width, ink);
        }
    }

    /// The clue's line number `at`. In a lane it is thin, with a dot at each end.
    pub fn line(&mut self, at: usize, points: Vec<Point>, width: f64, ink: Ink) {
        let Some(&Some(lane)) = self.lanes.get(at) else { return self.path(points, width, ink) };
        let points = lane.beside(&points);
        let (last, breadth) = (points.len() - 1, lane.breadth);
        let ends = [points[0], points[last]];
        // Its edging shows which line passes over which.
        self.path(points.clone(), rounded(0.9 * breadth), Ink::Paper);
        self.path(points, rounded(0.5 * breadth), ink);
        ends.into_iter().for_each(|end| self.circle(end, rounded(0.55 * breadth), ink, None));
    }

    /// Each of a clue's lines, with a ring at each end.
    pub fn ringed_lines(&mut self, clue: &Clue, ink: Ink) {
        self.lines(clue, 0.1, ink);
        for end in line_ends(clue) {
            self.circle(end, 0.42, ink, None);
            self.circle(end, 0.34, Ink::Paper, None);
        }
    }

    /// A square outline.
    pub fn frame(&mut self, [x, y]: Point, side: f64, ink: Ink) {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]];
        self.path(corners.map(|[across, down]| [x + across * side, y + down * side]), 0.05, ink);
    }

    /// A number beside the start of each of a clue's lines.
    pub fn number_lines(&mut self, clue: &Clue, number: usize) {
        for start in clue.lines.iter().filter_map(|line| line.get(..2)) {
            let at = towards(centre(start[0]), centre(start[1]), 0.36);
            self.text(at, 0.24, &number.to_string(), Ink::Pen);
        }
    }

    /// A blank square on its corner.
    pub fn diamond(&mut self, [x, y]: Point, radius: f64, width: f64, ink: Ink) {
        let corners = |r: f64| [[x, y - r], [x + r, y], [x, y + r], [x - r, y], [x, y - r]];
        self.path(corners(radius / 2.0), rounded(0.72 * radius), Ink::Paper);
        self.path(corners(radius), width, ink);
    }

    /// The number of a clue outside the board, in a `frame` drawn around its place.
    pub fn framed_number(&mut self, clue: &Clue, frame: fn(&mut Self, Point)) {
        if let (Some(spot), Some(number)) = (clue.cell, &clue.value) {
            frame(self, centre(spot));
            self.text(centre(spot), 0.4, number, Ink::Pen);
        }
    }

    /// The letter that tells this clue from the others of its rule.
    pub fn letter(&self) -> String {
        char::from(b'a' + (self.index % 26) as u8).to_string().repeat(1 + self.index / 26)
    }

    /// Two strokes that meet at `tip`, pointing away from `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, length: f64, ink: Ink) {
        let back = towards(tip, from, length);
        let [across, down] = [back[0] - tip[0], back[1] - tip[1]];
        let barb = |side: f64| [back[0] + side * down, back[1] - side * across];
        self.path([barb(0.8), tip, barb(-0.8)], 1.5 * THIN, ink);
    }

    pub fn rect(
        &mut self,
        middle: Point,
        sides: [f64; 2],
        radius: f64,
        fill: Ink,
        stroke: Option<Ink>,
    ) {
        let [x, y] = [0, 1].map(|axis| rounded(middle[axis] - sides[axis] / 2.0));
        let [width, height] = sides.map(rounded);
        self.shapes.push(Shape::Rect { x, y, width, height, radius, fill, stroke });
    }

    pub fn circle(&mut self, middle: Point, radius: f64, fill: Ink, stroke: Option<Ink>) {
        self.rect(middle, [2.0 * radius; 2], radius, fill, stroke);
    }

    pub fn shade(&mut self, spots: impl IntoIterator<Item = Spot>) {
        spots.into_iter().for_each(|spot| self.rect(centre(spot), [1.0; 2], 0.0, Ink::Shade, None));
    }

    pub fn text(&mut self, at: Point, size: f64, text: &str, ink: Ink) {
        self.anchored_text(at, size, Anchor::Middle, text, ink);
    }

    pub fn anchored_text(&mut self, at: Point, size: f64, anchor: Anchor, text: &str, ink: Ink) {
        let [x, y] = at.map(rounded);
        self.shapes.push(Shape::Text { x, y, size, anchor, text: text.to_owned(), ink });
    }
}
