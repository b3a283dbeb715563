//! A setter's figures as plain shapes, in colours for a light board and for a dark one.

use serde::Serialize;

use super::artwork::{Figure, Outline};
use super::clue::Spot;
use super::colour::{Colour, Hue};
use super::night::Coat;
use super::shape::{Anchor, Ink, Point, Shape};
use super::sketch::{Sketch, towards};
use crate::grid::{Cell, Geometry};

/// The most cells of room on each side of a board. What lies beyond is cut off.
const MOST_MARGIN: f64 = 3.0;
/// In hundredths of a cell: the widest line that digits are not read against, and the largest dot.
const FINE: u16 = 9;
const DOT: u16 = 45;

/// Something that the setter drew. Its shapes have the inks `pen` and `paper`, and it says what
/// those are: a colour by day and one by night.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DrawnFigure {
    /// The index of its group.
    pub motif: u8,
    /// Whether it is painted over the grid's lines, or under them.
    pub on_top: bool,
    /// The colour of its lines and text.
    #[cfg_attr(feature = "typescript", tsify(type = "[string, string]"))]
    pub pen: [Colour; 2],
    /// The colour inside a rectangle or a solid path, and around a text.
    #[cfg_attr(feature = "typescript", tsify(type = "[string, string]"))]
    pub paper: [Colour; 2],
    /// The thickness of a rectangle's outline, or of the paper around a text.
    pub edge: f64,
    /// Degrees clockwise, and the point about which it is turned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<(i16, [f64; 2])>,
    /// The cells that it runs around, if it is a cage.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub caged: Vec<Cell>,
    /// Its drawing, back to front.
    pub shapes: Vec<Shape>,
}

fn in_cells(length: impl Into<f64>) -> f64 {
    length.into() / 100.0
}

fn pair(colour: Option<Colour>, coat: Coat) -> [Colour; 2] {
    let day = colour.unwrap_or(Colour::CLEAR);
    [day, day.by_night(coat)]
}

fn shows(colour: Option<Colour>) -> bool {
    colour.is_some_and(|it| it.hue() != Hue::White)
}

/// The figures in their order.
pub(super) fn drawn(geometry: Geometry, figures: &[Figure]) -> Vec<DrawnFigure> {
    let each = |(at, figure): (usize, &Figure)| figure.drawn(geometry, &figures[..at]);
    figures.iter().enumerate().flat_map(each).collect()
}

/// The room that the figures need on each side of the board, in quarters of a cell.
pub(super) fn margin(geometry: Geometry, figures: &[Figure]) -> f64 {
    let beyond = |at: f64| (-at).max(at - geometry.size() as f64);
    let seen = figures.iter().filter(|it| shows(it.ink) || shows(it.fill) || it.is_text());
    let reaches = seen.flat_map(Figure::extent).map(|[x, y]| beyond(x).max(beyond(y)));
    let reach = reaches.filter(|&it| it < MOST_MARGIN + 1.0).fold(0.0, f64::max);
    // A line along the edge needs none.
    if reach < 0.11 { 0.0 } else { MOST_MARGIN.min((4.0 * reach).ceil() / 4.0) }
}

impl Figure {
    fn is_text(&self) -> bool {
        matches!(self.outline, Outline::Text { .. })
    }

    /// Points that bound it, near enough.
    fn extent(&self) -> Vec<Point> {
        let around = |at: [i16; 2], [wide, high]: [f64; 2], angle: i16| {
            let [across, down] = match angle.rem_euclid(180) {
                0 => [wide, high],
                90 => [high, wide],
                _ => [0.71 * (wide + high); 2],
            };
            let [x, y] = at.map(in_cells);
            vec![[x - across / 2.0, y - down / 2.0], [x + across / 2.0, y + down / 2.0]]
        };
        match &self.outline {
            Outline::Line { points, .. } => points.iter().map(|it| it.map(in_cells)).collect(),
            Outline::Box { at, sides, angle, .. } => around(*at, sides.map(in_cells), *angle),
            Outline::Text { at, size, text, angle } => {
                let ems = (0.6 * text.chars().count() as f64).max(1.0);
                around(*at, [ems, 1.0].map(|it| it * in_cells(*size)), *angle)
            }
            Outline::Cage { cells, .. } => {
                let corners = |it: &[i8; 2]| [0.0, 1.0].map(|by| it.map(|at| f64::from(at) + by));
                cells.iter().flat_map(corners).collect()
            }
        }
    }

    /// Rules speak of black shapes and of white dots, so those keep their colour by night.
    fn keeps_fill(&self) -> bool {
        let (Outline::Box { sides: [wide, high], width, .. }, Some(fill)) =
            (&self.outline, self.fill)
        else {
            return false;
        };
        match fill.hue() {
            // A bar is a line, and turns light as one does.
            Hue::Black => *wide.min(high) > FINE.max(wide.max(high) / 4),
            Hue::White => *wide.max(high) <= DOT && *width > 0 && shows(self.ink),
            _ => false,
        }
    }

    fn fills(&self) -> [Colour; 2] {
        let is_small = matches!(self.outline, Outline::Box { sides: [wide, high], .. } if wide.min(high) <= DOT / 2);
        let [day, night] = pair(self.fill, if is_small { Coat::Fine } else { Coat::Broad });
        [day, if self.keeps_fill() { day } else { night }]
    }

    fn lies_under(&self, point: [i16; 2]) -> bool {
        let Outline::Box { at, sides, .. } = self.outline else { return false };
        self.fill.is_some() && (0..2).all(|i| at[i].abs_diff(point[i]) < sides[i] / 2)
    }

    /// A text keeps its own colours by night where they show better on what is under it.
    fn text_inks(&self, at: [i16; 2], earlier: &[Self]) -> [[Colour; 2]; 2] {
        let [pen, paper] =
            [self.ink.or(Some(Colour::BLACK)), self.fill].map(|it| pair(it, Coat::Fine));
        let keeps = earlier.iter().rfind(|it| it.lies_under(at)).is_some_and(|under| {
            let ground = under.fills()[1].lightness_by_night();
            let [own, other] = pen.map(|it| (it.lightness_by_night() - ground).abs());
            own > other && !shows(self.fill)
        });
        match keeps {
            true => [[pen[0]; 2], [paper[0], Colour::CLEAR]],
            false => [pen, paper],
        }
    }

    fn drawn(&self, geometry: Geometry, earlier: &[Self]) -> Vec<DrawnFigure> {
        let mut drawn = DrawnFigure {
            motif: self.motif,
            on_top: self.on_top,
            pen: pair(self.ink, Coat::Fine),
            paper: self.fills(),
            edge: 0.0,
            turn: None,
            caged: Vec::new(),
            shapes: Vec::new(),
        };
        let turn = |angle: i16, at: [i16; 2]| (angle != 0).then(|| (angle, at.map(in_cells)));
        let coat = |width: u16| if width <= FINE { Coat::Fine } else { Coat::Broad };
        match self.outline {
            Outline::Line { ref points, width, head, dashed } => {
                let points: Vec<Point> = points.iter().map(|it| it.map(in_cells)).collect();
                let barbs = Self::barbs(&points, in_cells(head)).filter(|_| head > 0);
                drawn.pen = pair(self.ink, coat(width));
                let (width, ink) = (in_cells(width), Ink::Pen);
                drawn.shapes.push(Shape::Path { points, width, dashed, ink });
                drawn.shapes.extend(barbs.map(|points| Shape::Path {
                    points,
                    width,
                    dashed: false,
                    ink,
                }));
            }
            Outline::Box { at, sides, round, width, angle } => {
                (drawn.pen, drawn.edge) = (pair(self.ink, coat(width)), in_cells(width));
                if self.keeps_fill() && (width == 0 || !shows(self.ink)) {
                    drawn.pen[1] = Colour::BLACK.by_night(Coat::Fine);
                    (drawn.pen[0], drawn.edge) = match width {
                        0 => (Colour::CLEAR, 0.02),
                        _ => (drawn.pen[0], drawn.edge),
                    };
                }
                let [x, y] = [0, 1].map(|i| in_cells(f64::from(at[i]) - f64::from(sides[i]) / 2.0));
                let [width, height] = sides.map(in_cells);
                let radius = if round { width.min(height) / 2.0 } else { 0.0 };
                let (fill, stroke) = (Ink::Paper, Some(Ink::Pen));
                drawn.shapes.push(Shape::Rect { x, y, width, height, radius, fill, stroke });
                drawn.turn = turn(angle, at);
            }
            Outline::Text { at, size, ref text, angle } => {
                [drawn.pen, drawn.paper] = self.text_inks(at, earlier);
                let ([x, y], size, text) = (at.map(in_cells), in_cells(size), text.clone());
                drawn.shapes.push(Shape::Text {
                    x,
                    y,
                    size,
                    anchor: Anchor::Middle,
                    text,
                    ink: Ink::Pen,
                });
                (drawn.edge, drawn.turn) = (0.04, turn(angle, at));
            }
            Outline::Cage { ref cells, ref text } => {
                return self.cage(drawn, geometry, cells, text);
            }
        }
        vec![drawn]
    }

    /// A killer cage's own shapes. A label of another colour is a figure of its own.
    fn cage(
        &self,
        mut drawn: DrawnFigure,
        geometry: Geometry,
        cells: &[[i8; 2]],
        text: &str,
    ) -> Vec<DrawnFigure> {
        let line = |at: i8| u8::try_from(i16::from(at) + 1).ok().filter(|&it| it < 32);
        let spot = |&[x, y]: &[i8; 2]| Some(Spot { row: line(y)?, column: line(x)? });
        let spots: Vec<_> = cells.iter().filter_map(spot).collect();
        let (language, shapes) = Default::default();
        let mut sketch =
            Sketch { geometry, language, clues: &[], index: 0, value: None, lanes: &[], shapes };
        drawn.paper = pair(Some(Colour::WHITE), Coat::Broad);
        let mut label = drawn.clone();
        label.pen = pair(self.fill.or(Some(Colour::BLACK)), Coat::Fine);
        if !text.is_empty() {
            sketch.corner_label(&spots, text);
            label.shapes = std::mem::take(&mut sketch.shapes);
        }
        if self.ink.is_some() {
            sketch.dashed_cage(&spots);
            drawn.shapes = sketch.shapes;
            drawn.caged = spots.iter().filter_map(|spot| spot.cell(geometry)).collect();
        }
        if label.pen == drawn.pen {
            drawn.shapes.append(&mut label.shapes);
        }
        [drawn, label].into_iter().filter(|it| !it.shapes.is_empty()).collect()
    }

    /// The two strokes of an arrowhead at the end of a line.
    pub fn barbs(points: &[[f64; 2]], length: f64) -> Option<Vec<[f64; 2]>> {
        let tip = *points.last()?;
        let back = towards(tip, *points.iter().rfind(|&&it| it != tip)?, 0.7 * length);
        let [across, down] = [back[0] - tip[0], back[1] - tip[1]];
        let barb = |side: f64| [back[0] + side * down, back[1] - side * across];
        Some(vec![barb(1.0), tip, barb(-1.0)])
    }
}
