//! Clues' own drawings as figures, which need no rule to be in force and no theme to be painted.

use whydoku_words::Language;

use super::artwork::{Figure, Outline};
use super::clue::Clue;
use super::colour::Colour;
use super::definition::{Form, Meaning};
use super::lowering::number;
use super::motif::{Kind, Motif, Sense};
use super::preface::Preface;
use super::rule::Rule;
use super::shape::{Anchor, Ink, Shape};
use super::sketch::{Sketch, THIN};
use crate::grid::Geometry;

impl Ink {
    /// Its colour by day, as `inks.css` has it.
    pub fn by_day(self) -> Colour {
        let colour: u32 = match self {
            Self::Pen => 0x1c2130ff,
            Self::Paper | Self::White => 0xffffffff,
            Self::Shade => 0x1c213014,
            Self::Grey => 0xc9cbd1ff,
            Self::Black => 0x000000ff,
            Self::Green => 0x8fe0a4ff,
            Self::Purple => 0xe3b2f0ff,
            Self::Blue => 0x9ed3f7ff,
            Self::Peach => 0xffc9a3ff,
            Self::Teal => 0x7fd6ccff,
            Self::Red => 0xf7a3a3ff,
            Self::Yellow => 0xebd96bff,
            Self::Violet => 0xc3bcf7ff,
            Self::Pink => 0xfbb6dcff,
            Self::Brown => 0xd2b595ff,
            Self::Olive => 0xc3d183ff,
        };
        Colour(colour.to_be_bytes())
    }
}

fn hundredths(length: f64) -> i16 {
    (length * 100.0).round() as i16
}

impl Shape {
    fn figure(&self, on_top: bool) -> Figure {
        let length = |length: f64| hundredths(length).unsigned_abs();
        let (ink, fill, outline) = match *self {
            Self::Path { ref points, width, dashed, ink } => {
                let points = points.iter().map(|point| point.map(hundredths)).collect();
                (Some(ink), None, Outline::Line { points, width: length(width), head: 0, dashed })
            }
            Self::Rect { x, y, width, height, radius, fill, stroke } => {
                let outline = Outline::Box {
                    at: [x + width / 2.0, y + height / 2.0].map(hundredths),
                    sides: [width, height].map(length),
                    round: 4.0 * radius > width.min(height),
                    width: stroke.map_or(0, |_| length(THIN)),
                    angle: 0,
                };
                (stroke, Some(fill), outline)
            }
            Self::Text { x, y, size, anchor, ref text, ink } => {
                let ems = if anchor == Anchor::Start { 0.3 * text.len() as f64 } else { 0.0 };
                let (at, text) = ([x + ems * size, y].map(hundredths), text.clone());
                (Some(ink), None, Outline::Text { at, size: length(size), text, angle: 0 })
            }
        };
        // A setter's black is what turns light by night.
        let colour = |ink: Ink| if ink == Ink::Pen { Colour::BLACK } else { ink.by_day() };
        Figure { motif: 0, on_top, ink: ink.map(colour), fill: fill.map(colour), outline }
    }
}

impl Clue {
    /// The figures of the shapes that draw it. A dashed cage is one figure, with its label.
    pub fn figures(&self, shapes: &[Shape], on_top: bool) -> Vec<Figure> {
        let is_dashed = |shape: &Shape| matches!(shape, Shape::Path { dashed: true, .. });
        if self.shapes.is_some() || !shapes.iter().any(is_dashed) {
            return shapes.iter().map(|shape| shape.figure(on_top)).collect();
        }
        let label = |shape: &Shape| match shape {
            Shape::Text { text, .. } => Some(text.clone()),
            _ => None,
        };
        let cells = self.cells.iter().map(|it| [it.column, it.row].map(|line| line as i8 - 1));
        let text = shapes.iter().find_map(label).unwrap_or_default();
        let outline = Outline::Cage { cells: cells.collect(), text };
        vec![Figure { motif: 0, on_top, ink: Some(Colour::BLACK), fill: None, outline }]
    }

    /// Whether it has the places that a clue of this form is drawn by, though it may be unsound.
    fn has_places(&self, form: Form, size: usize) -> bool {
        let has_cells = match form {
            Form::Edge => self.cells.len() == 2,
            Form::Cells | Form::Corner | Form::Branches => !self.cells.is_empty(),
            Form::Twins => !self.cells.is_empty() && !self.clone_cells.is_empty(),
            _ => true,
        };
        has_cells
            && self.lines.iter().all(|line| !line.is_empty())
            && self.spots().all(|spot| usize::from(spot.row.max(spot.column)) <= size + 1)
    }
}

impl Preface {
    /// Keeps in sight, as a group of drawings, the clues that a source lists under a rule that is
    /// not in force. The group has that rule if it was only set aside.
    pub fn draw_unused(&mut self, geometry: Geometry, rule: Rule, clues: &[Clue]) {
        let (definition, blank) = (rule.definition(), [Clue::default()]);
        let mut clues = if rule.is_switch() { &blank } else { clues }.to_vec();
        clues.retain(|clue| {
            clue.has_places(rule.form(), geometry.size())
                && !self.artwork.as_ref().is_some_and(|artwork| artwork.draws(rule, clue))
        });
        let motif = self.motifs().len() as u8;
        let traced = |(index, clue): (usize, &Clue)| {
            let value = number(clue).ok().flatten();
            let value = value.filter(|_| matches!(rule.value(), Meaning::Usually(_)));
            let (clues, language, shapes) = (&clues[..], Language::default(), Vec::new());
            let mut sketch = Sketch { geometry, language, clues, index, value, lanes: &[], shapes };
            (definition.draw)(&mut sketch, clue);
            clue.figures(&sketch.shapes, definition.is_on_top)
        };
        let figures = Vec::from_iter(clues.iter().enumerate().flat_map(traced));
        if figures.is_empty() {
            return;
        }
        let mut group = Motif::new(rule.cues().on.first().copied().unwrap_or(Kind::Shapes), None);
        if group.kind.form() == Some(rule.form()) {
            group.clues.clone_from(&clues);
        }
        if self.disobeyed.as_ref().is_some_and(|rules| rules.has(rule)) {
            group.sense = Sense::Rule { rule, value: None };
            if group.clues.is_empty() {
                group.reading = clues;
            }
        }
        let artwork = self.artwork.get_or_insert_default();
        artwork.figures.extend(figures.into_iter().map(|figure| Figure { motif, ..figure }));
        artwork.motifs.push(group);
    }
}
