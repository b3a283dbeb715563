//! From lines on paper to paths of cells.

use whydoku_board::rules::{Colour, Spot};

/// Across and down from the board's top left corner, in cells.
pub type Point = [f64; 2];

pub fn point(at: [i16; 2]) -> Point {
    at.map(|part| f64::from(part) / 100.0)
}

pub fn distance(from: Point, to: Point) -> f64 {
    ((to[0] - from[0]).powi(2) + (to[1] - from[1]).powi(2)).sqrt()
}

/// The point that is some share of the way from one to another.
pub fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub fn centre(spot: Spot) -> Point {
    [f64::from(spot.column) - 0.5, f64::from(spot.row) - 0.5]
}

/// The cell that a point lies in, on a board of some size.
pub fn spot_at(size: usize, at: Point) -> Option<Spot> {
    let line = |part: f64| (0.0..size as f64).contains(&part).then(|| part as u8 + 1);
    Some(Spot { column: line(at[0])?, row: line(at[1])? })
}

/// The same, if it is no further than `reach` from the centre, across and down.
pub fn spot_near(size: usize, at: Point, reach: f64) -> Option<Spot> {
    spot_at(size, at)
        .filter(|&spot| (0..2).all(|axis| (centre(spot)[axis] - at[axis]).abs() <= reach))
}

/// The cells whose centres a line passes, if it runs from one cell to another by way of them.
pub fn cells_along(size: usize, points: &[Point]) -> Option<Vec<Spot>> {
    const NEAR: f64 = 0.36;
    points.iter().try_for_each(|&at| spot_at(size, at).map(drop))?;
    let mut cells = vec![spot_near(size, *points.first()?, 0.48)?];
    for pair in points.windows(2) {
        let steps = (distance(pair[0], pair[1]) * 10.0) as usize + 1;
        for at in (1..=steps).map(|step| between(pair[0], pair[1], step as f64 / steps as f64)) {
            let spot = spot_at(size, at).filter(|&spot| distance(centre(spot), at) <= NEAR);
            cells.extend(spot.filter(|spot| cells.last() != Some(spot)));
        }
    }
    cells.push(spot_near(size, *points.last()?, 0.48)?);
    cells.dedup();
    let length = |points: &[Point]| points.windows(2).map(|it| distance(it[0], it[1])).sum::<f64>();
    let direct = length(&Vec::from_iter(cells.iter().copied().map(centre)));
    (cells.len() > 1 && length(points) <= 1.3 * direct + 0.6).then_some(cells)
}

/// A line from cell to cell.
#[derive(Clone)]
pub struct Stroke {
    /// The figures that draw it.
    pub figures: Vec<usize>,
    pub cells: Vec<Spot>,
    pub ends: [Point; 2],
    pub colour: Colour,
    pub width: u16,
    pub has_head: bool,
}

impl Stroke {
    pub fn first(&self) -> Spot {
        self.cells[0]
    }

    pub fn last(&self) -> Spot {
        self.cells[self.cells.len() - 1]
    }

    pub fn turned(mut self) -> Self {
        self.cells.reverse();
        self.ends.reverse();
        self
    }

    /// The ways in which it can be walked.
    fn ways(&self) -> impl Iterator<Item = Self> {
        [self.clone()].into_iter().chain((!self.has_head).then(|| self.clone().turned()))
    }

    /// Itself as far as the cell where `next` starts, and then that.
    fn followed_by(&self, next: &Self) -> Option<Self> {
        let fork = self.cells.iter().rposition(|&cell| cell == next.first())?;
        let cells = [&self.cells[..fork], &next.cells].concat();
        let figures = [&self.figures[..], &next.figures].concat();
        Some(Self { figures, cells, ends: [self.ends[0], next.ends[1]], ..*next })
    }

    /// Whether one of its ends is drawn right up to the middle of a cell of `other`.
    fn meets(&self, other: &Self) -> bool {
        let ends = [self.first(), self.last()].into_iter().zip(self.ends);
        ends.into_iter()
            .any(|(cell, at)| other.cells.contains(&cell) && distance(centre(cell), at) < 0.08)
    }
}

/// The paths that lead from a root along strokes of one colour, each from the root to an end.
pub fn grown(strokes: &[Stroke], is_root: impl Fn(&Stroke, Spot) -> bool) -> Vec<Stroke> {
    let (mut paths, mut left) = (Vec::new(), Vec::new());
    for stroke in strokes {
        match stroke.ways().find(|way| is_root(way, way.first())) {
            Some(path) => paths.push(path),
            None => left.push(stroke),
        }
    }
    // A root part of the way along has a path on each side.
    left.retain(|stroke| {
        let is_free =
            |&cell: &Spot| is_root(stroke, cell) && paths.iter().all(|it| it.first() != cell);
        let Some(at) = stroke.cells.iter().position(is_free).filter(|_| !stroke.has_head) else {
            return true;
        };
        let part = |cells: &[Spot]| Stroke { cells: cells.to_vec(), ..(*stroke).clone() };
        paths.extend([part(&stroke.cells[..=at]).turned(), part(&stroke.cells[at..])]);
        false
    });
    let mut count = 0;
    while std::mem::replace(&mut count, left.len()) != left.len() {
        left.retain(|stroke| {
            let branch = |way: Stroke| {
                let trunks = paths.iter().filter(|path| path.colour == way.colour);
                let trunk = trunks.filter(|path| path.cells[1..].contains(&way.first()));
                trunk
                    .min_by_key(|path| path.last() != way.first() || path.has_head)?
                    .followed_by(&way)
            };
            stroke.ways().find_map(branch).map(|path| paths.push(path)).is_none()
        });
    }
    paths
}

/// The same strokes, with those that go on from each other made one, unless at a `stop`.
pub fn joined(strokes: &[Stroke], is_stop: impl Fn(Spot) -> bool) -> Vec<Stroke> {
    let ends = Vec::from_iter(strokes.iter().flat_map(|it| [it.first(), it.last()]));
    let uses = |cell| ends.iter().filter(|&&it| it == cell).count();
    let goes_on = |one: &Stroke, next: &Stroke| {
        one.last() == next.first()
            && distance(one.ends[1], next.ends[0]) < 0.08
            && uses(one.last()) == 2
            && !is_stop(one.last())
    };
    let mut lines = Vec::<Stroke>::new();
    for mut stroke in strokes.iter().cloned() {
        for _ in 0..2 {
            let with = |(at, line): (usize, &Stroke)| {
                let mut pairs =
                    line.ways().flat_map(|one| stroke.ways().map(move |it| (one.clone(), it)));
                pairs
                    .find(|(one, next)| goes_on(one, next))
                    .and_then(|(one, next)| Some((at, one.followed_by(&next)?)))
            };
            if let Some((at, longer)) = lines.iter().enumerate().find_map(with) {
                lines.remove(at);
                stroke = longer;
            }
        }
        lines.push(stroke);
    }
    lines
}

/// The same strokes in sets, of which each is one line that branches, or perhaps `crosses`.
pub fn branching(strokes: Vec<Stroke>, crosses: bool) -> Vec<Vec<Stroke>> {
    let mut sets = Vec::<Vec<Stroke>>::new();
    for stroke in strokes {
        let shares = |other: &Stroke| other.cells.iter().any(|cell| stroke.cells.contains(cell));
        let touches = |set: &mut Vec<Stroke>| {
            set.iter().any(|it| it.meets(&stroke) || stroke.meets(it) || crosses && shares(it))
        };
        let mut set: Vec<_> = sets.extract_if(.., touches).flatten().collect();
        set.push(stroke);
        sets.push(set);
    }
    sets
}
