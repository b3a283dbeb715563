//! Sorts figures into groups by their look. Each pass takes those that it knows from what is left.

use whydoku_board::rules::{Artwork, Clue, Colour, Figure, Hue, Kind, Motif, Outline, Sense, Spot};

use super::hundredths;
use super::paths::{Point, between, distance, point, spot_near};

/// Figures of one look.
pub struct Group {
    pub motif: Motif,
    pub colour: Option<Colour>,
    /// Its lines as they were drawn, each by itself; and with those that cross in a cell as one.
    pub apart: Vec<Clue>,
    pub crossed: Vec<Clue>,
    /// Whether they are as thin as a picture's strokes.
    pub is_faint: bool,
    /// What tells it from others of its kind and hue.
    detail: u64,
}

/// A circle, a pill, a square or a diamond.
#[derive(Clone, Copy)]
pub struct Blob {
    pub figure: usize,
    pub at: Point,
    pub sides: Point,
    /// [`Kind::Circles`], [`Kind::Squares`] or [`Kind::Diamonds`].
    pub kind: Kind,
    /// Its fill, unless that is the paper's.
    pub fill: Option<Colour>,
    /// Its outline's colour, likewise.
    pub ink: Option<Colour>,
}

impl Blob {
    /// The colour that it would be called by.
    pub fn colour(self) -> Colour {
        self.fill.or(self.ink.filter(|ink| ink.angle().is_some())).unwrap_or(Colour::WHITE)
    }

    /// Whether it shows on the paper, and is not just room for a text.
    pub fn is_seen(self) -> bool {
        self.fill.or(self.ink).is_some()
    }

    /// The cell that it stands in the middle of, if it is about so wide.
    pub fn cell(self, size: usize, least: f64, most: f64) -> Option<Spot> {
        let fits = self.is_seen() && self.sides.iter().all(|side| (least..=most).contains(side));
        spot_near(size, self.at, 0.2).filter(|_| fits)
    }
}

/// A line around a square or a diamond that is smaller than a cell, as that shape.
fn traced_square(outline: &Outline) -> Option<Outline> {
    let &Outline::Line { ref points, width, head: 0, .. } = outline else { return None };
    let [a, b, c, d, _] =
        <[_; 5]>::try_from(&points[..]).ok().filter(|it| it[0] == it[4])?.map(point);
    let side = distance(a, b);
    let lengths = [[b, c], [c, d], [d, a]].map(|[from, to]| distance(from, to) - side);
    let is_square =
        lengths.iter().chain([&(distance(a, c) - distance(b, d))]).all(|it| it.abs() < 0.03);
    let [across, down] = [0, 1].map(|axis| (b[axis] - a[axis]).abs());
    let angle =
        if across.min(down) < 0.03 { 0 } else { ((across - down).abs() < 0.03).then_some(45)? };
    let (at, sides) = (between(a, c, 0.5).map(hundredths), [hundredths(side).unsigned_abs(); 2]);
    (is_square && across + down < 0.95).then_some(Outline::Box {
        at,
        sides,
        round: false,
        width,
        angle,
    })
}

pub struct Label {
    pub figure: usize,
    pub at: Point,
    pub text: String,
    pub angle: i16,
    pub colour: Option<Colour>,
}

pub struct Sorter {
    pub size: usize,
    pub figures: Vec<Figure>,
    pub groups: Vec<Group>,
    is_taken: Vec<bool>,
}

impl Sorter {
    pub fn new(size: usize, figures: Vec<Figure>) -> Self {
        Self { size, is_taken: vec![false; figures.len()], figures, groups: Vec::new() }
    }

    /// The figures that no group has yet.
    pub fn left(&self) -> impl Iterator<Item = (usize, &Figure)> {
        self.figures.iter().enumerate().filter(|&(at, _)| !self.is_taken[at])
    }

    pub fn blobs(&self) -> Vec<Blob> {
        let seen = |colour: Option<Colour>| colour.filter(|it| it.hue() != Hue::White);
        let blob = |(figure, it): (usize, &Figure)| {
            let outline = traced_square(&it.outline);
            let &Outline::Box { at, sides, round, angle, .. } =
                outline.as_ref().unwrap_or(&it.outline)
            else {
                return None;
            };
            let mut sides = sides.map(|side| f64::from(side) / 100.0);
            sides.rotate_left(usize::from(angle.rem_euclid(180) == 90));
            let kind = match angle.rem_euclid(90) {
                _ if round => Kind::Circles,
                0 => Kind::Squares,
                45 => Kind::Diamonds,
                _ => return None,
            };
            Some(Blob {
                figure,
                at: point(at),
                sides,
                kind,
                fill: seen(it.fill),
                ink: seen(it.ink),
            })
        };
        self.left().filter_map(blob).collect()
    }

    pub fn labels(&self) -> Vec<Label> {
        let label = |(figure, it): (usize, &Figure)| {
            let Outline::Text { at, text, angle, .. } = &it.outline else { return None };
            let text = text.trim().to_owned();
            Some(Label { figure, at: point(*at), text, angle: *angle, colour: it.ink })
        };
        self.left().filter_map(label).collect()
    }

    /// Each line that is left, with its points.
    pub fn polylines(&self) -> Vec<(usize, Vec<Point>)> {
        let line = |(figure, it): (usize, &Figure)| match &it.outline {
            Outline::Line { points, .. } if points.len() > 1 => {
                Some((figure, points.iter().copied().map(point).collect()))
            }
            _ => None,
        };
        self.left().filter_map(line).collect()
    }

    /// The index of the group of some look, which is made if it is new.
    pub fn group(&mut self, mut kind: Kind, mut colour: Option<Colour>, mut detail: u64) -> usize {
        let find = |groups: &[Group], look| {
            groups.iter().position(|it| (it.motif.kind, it.motif.hue, it.detail) == look)
        };
        // Room is kept for second meanings.
        let is_full = self.groups.len() >= Artwork::MOST_MOTIFS - 10;
        if is_full && find(&self.groups, (kind, colour.map(Colour::hue), detail)).is_none() {
            (kind, colour, detail) = (Kind::Shapes, None, 0);
        }
        let hue = colour.map(Colour::hue);
        find(&self.groups, (kind, hue, detail)).unwrap_or_else(|| {
            let motif = Motif::new(kind, hue);
            self.groups.push(Group {
                motif,
                colour,
                apart: Vec::new(),
                crossed: Vec::new(),
                is_faint: false,
                detail,
            });
            self.groups.len() - 1
        })
    }

    /// Puts figures in a group, with the clue that they draw, unless it has that already.
    pub fn put(
        &mut self,
        group: usize,
        figures: impl IntoIterator<Item = usize>,
        clue: Option<Clue>,
    ) {
        for figure in figures {
            (self.figures[figure].motif, self.is_taken[figure]) = (group as u8, true);
        }
        let Motif { kind, clues, .. } = &mut self.groups[group].motif;
        clues.extend(clue.filter(|clue| *kind != Kind::Shapes && !clues.contains(clue)));
    }

    /// The same for the group of a kind and a colour.
    pub fn add(&mut self, kind: Kind, colour: Option<Colour>, figures: Vec<usize>, clue: Clue) {
        let group = self.group(kind, colour, 0);
        self.put(group, figures, Some(clue));
    }

    pub fn decorate(&mut self, figure: usize) {
        let group = self.group(Kind::Shapes, None, 1);
        if self.groups[group].detail == 1 {
            self.groups[group].motif.sense = Sense::Decoration;
        }
        self.put(group, [figure], None);
    }

    /// Gives all that is left to the groups that stand for nothing.
    pub fn finish(&mut self) {
        let is_blank =
            |it: &Figure| [it.ink, it.fill].iter().flatten().all(|c| c.hue() == Hue::White);
        let kind = |it: &Figure| match it.outline {
            Outline::Text { .. } => Some(Kind::Text),
            _ => (!is_blank(it)).then_some(Kind::Shapes),
        };
        for (figure, kind) in Vec::from_iter(self.left().map(|(at, it)| (at, kind(it)))) {
            match kind.map(|kind| self.group(kind, None, 0)) {
                Some(group) => self.put(group, [figure], None),
                None => self.decorate(figure),
            }
        }
    }
}
