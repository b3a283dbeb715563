//! The passes that find lines: diagonals, arrows, thermometers, lines between circles, and plain ones.

use whydoku_board::rules::{Clue, Colour, Hue, Kind, Outline, Spot};

use super::colours::are_alike;
use super::groups::{Blob, Sorter};
use super::paths::{Stroke, branching, cells_along, distance, grown, joined, spot_near};

/// Lines through more cells are a picture, and joining them would take long.
const MOST_CELLS: usize = 600;
/// The widest line that passes for thin, in hundredths of a cell.
const THIN: u16 = 8;

impl Sorter {
    fn strokes(&self) -> Vec<Stroke> {
        let stroke = |(figure, points): (usize, Vec<_>)| {
            let Outline::Line { width, head, .. } = self.figures[figure].outline else {
                return None;
            };
            let (cells, ends) = (cells_along(self.size, &points)?, [points[0], *points.last()?]);
            let colour = self.figures[figure].ink.filter(|_| width > 0)?;
            Some(Stroke { figures: vec![figure], cells, ends, colour, width, has_head: head > 0 })
        };
        let strokes: Vec<_> = self.polylines().into_iter().filter_map(stroke).collect();
        if strokes.iter().map(|it| it.cells.len()).sum::<usize>() > MOST_CELLS {
            Vec::new()
        } else {
            strokes
        }
    }

    /// Lines from corner to corner, or if `are_spoken_of` from the middle of one corner cell.
    pub fn diagonals(&mut self, are_spoken_of: bool) {
        let (size, side) = (self.size as u8, self.size as f64);
        for (figure, points) in self.polylines() {
            let Outline::Line { width, head: 0, .. } = self.figures[figure].outline else {
                continue;
            };
            let reach = if are_spoken_of && width <= THIN { 0.75 } else { 0.2 };
            for (kind, left) in [(Kind::Falling, 0.0), (Kind::Rising, side)] {
                let is_reached = |corner| points.iter().any(|&at| distance(at, corner) < reach);
                let is_on = |&[x, y]: &[f64; 2]| ((left - y).abs() - x).abs() < 0.1;
                if points.iter().all(is_on)
                    && [[0.0, left], [side, side - left]].into_iter().all(is_reached)
                {
                    let row =
                        |column| if kind == Kind::Rising { size + 1 - column } else { column };
                    let line =
                        Clue::of_line((1..=size).map(|it| Spot { row: row(it), column: it }));
                    self.add(kind, self.figures[figure].ink, vec![figure], line);
                }
            }
        }
    }

    /// The cells of a circle or a pill, in reading order.
    fn bulb(&self, blob: Blob) -> Option<Vec<Spot>> {
        let counts = blob.sides.map(|side| (side + 0.45).floor());
        let fits = blob.kind == Kind::Circles && counts[0].min(counts[1]) == 1.0;
        let length =
            Some(counts[0].max(counts[1])).filter(|&it| fits && it <= 4.0 && blob.is_seen())?;
        let at = |nth: f64| {
            [0, 1].map(|i| blob.at[i] + (nth - (length - 1.0) / 2.0) * f64::from(counts[i] > 1.0))
        };
        (0..length as u8).map(|nth| spot_near(self.size, at(nth.into()), 0.2)).collect()
    }

    /// With `spares_circles`, a circle is left for a later pass, since it has a rule of its own.
    pub fn arrows(&mut self, spares_circles: bool) {
        let mut bulbs: Vec<_> =
            self.blobs().into_iter().filter_map(|it| Some((it, self.bulb(it)?))).collect();
        // A filled circle under a hollow one is a clue of its own.
        bulbs.sort_by_key(|(blob, cells)| (blob.fill.is_some(), cells.len() == 1));
        let bulb_at = |cell| bulbs.iter().find(|(_, cells)| cells.contains(&cell));
        let mut strokes = self.strokes();
        let shafts = Vec::from_iter(strokes.iter().filter(|it| it.has_head).map(|it| it.colour));
        strokes.retain(|it| it.has_head || it.width <= THIN + 2 && shafts.contains(&it.colour));
        let paths = grown(&strokes, |_, cell| bulb_at(cell).is_some());
        for path in paths.iter().filter(|path| path.has_head) {
            let Some((blob, cells)) = bulb_at(path.first()) else { continue };
            let inside = path.cells.iter().take_while(|cell| cells.contains(cell)).count();
            let shaft = Clue::of_line(path.cells[inside - 1..].iter().copied());
            let is_its = |other: &&(Blob, _)| other.1 == *cells && other.0.fill == blob.fill;
            let circles =
                bulbs.iter().filter(is_its).filter(|_| !spares_circles || cells.len() > 1);
            let figures = circles.map(|it| it.0.figure).chain(path.figures.iter().copied());
            let clue = Clue { cells: cells.clone(), ..shaft };
            self.add(Kind::Arrows, Some(path.colour), figures.collect(), clue);
        }
    }

    /// With `spares_circles`, one that lies on a bulb is left.
    pub fn bulbs(&mut self, spares_circles: bool) {
        let round = self.blobs().into_iter().filter(|blob| blob.kind == Kind::Circles);
        let bulbs =
            Vec::from_iter(round.filter_map(|it| Some((it, it.cell(self.size, 0.45, 1.0)?))));
        let bulbs_of = |stroke: &Stroke, cell| {
            let suits = |blob: &Blob| blob.fill.is_some_and(|fill| are_alike(fill, stroke.colour));
            Vec::from_iter(
                bulbs.iter().filter(|(it, at)| *at == cell && suits(it)).map(|it| it.0.figure),
            )
        };
        let mut strokes = self.strokes();
        strokes.retain(|stroke| !stroke.has_head && stroke.width > THIN);
        let paths = grown(&strokes, |stroke, cell| !bulbs_of(stroke, cell).is_empty());
        let is_start_of = |one: &Stroke, other: &Stroke| {
            other.cells.starts_with(&one.cells) && other.cells != one.cells
        };
        for path in &paths {
            let group = self.group(Kind::Bulbs, Some(path.colour), 0);
            let bulbs = bulbs_of(path, path.first()).into_iter().take(if spares_circles {
                1
            } else {
                usize::MAX
            });
            let figures = bulbs.chain(path.figures.clone());
            let is_whole = !paths.iter().any(|other| is_start_of(path, other));
            self.put(group, figures, is_whole.then(|| Clue::of_line(path.cells.iter().copied())));
        }
    }

    /// The lines that are left. With `seeks_ends`, those of a look that all run between circles or
    /// diamonds are cut at each.
    pub fn lines(&mut self, seeks_ends: bool, spares_circles: bool) {
        let blobs = self.blobs();
        let marks =
            Vec::from_iter(blobs.iter().filter_map(|it| Some((it, it.cell(self.size, 0.2, 1.0)?))));
        let is_end = |blob: &Blob| blob.sides[0] >= 0.55 && blob.kind != Kind::Squares;
        let is_marked =
            |cell| seeks_ends && marks.iter().any(|&(blob, at)| at == cell && is_end(blob));
        let mut left = self.strokes();
        left.retain(|stroke| !stroke.has_head && stroke.colour.hue() != Hue::White);
        let look = |it: &Stroke| (it.colour, it.width <= THIN);
        while let Some((colour, is_thin)) = left.first().map(look) {
            let strokes: Vec<_> = left.extract_if(.., |it| look(it) == (colour, is_thin)).collect();
            let linked = joined(&strokes, is_marked);
            let are_links = linked.iter().all(|it| is_marked(it.first()) && is_marked(it.last()));
            let kind = if are_links { Kind::Links } else { Kind::Lines };
            let detail = u64::from(u32::from_be_bytes(colour.0)) << 1 | u64::from(is_thin);
            let group = self.group(kind, Some(colour), detail);
            let sets = |crosses| {
                Vec::from_iter(
                    branching(joined(&strokes, |_| false), crosses).iter().map(|it| clue_of(it)),
                )
            };
            let clues = match are_links {
                true => linked.iter().flat_map(|it| cut(&it.cells, is_marked)).collect(),
                false => sets(false),
            };
            self.groups[group].crossed = sets(true);
            self.groups[group].is_faint = strokes.iter().all(|it| it.width <= 3);
            clues.into_iter().for_each(|clue| self.put(group, [], Some(clue)));
            for stroke in strokes {
                // A spot in its colour shows a line's middle.
                let is_its = |blob: &Blob| match are_links {
                    true => is_end(blob) && !spares_circles,
                    false => blob.sides[0] < 0.55 && is_of(blob, colour),
                };
                let own =
                    marks.iter().filter(|(blob, at)| stroke.cells.contains(at) && is_its(blob));
                self.put(group, own.map(|it| it.0.figure).chain(stroke.figures.clone()), None);
                self.groups[group].apart.push(Clue::of_line(stroke.cells));
            }
        }
    }
}

fn is_of(blob: &Blob, colour: Colour) -> bool {
    blob.fill.or(blob.ink).is_some_and(|own| are_alike(own, colour))
}

fn clue_of(strokes: &[Stroke]) -> Clue {
    Clue { lines: strokes.iter().map(|it| it.cells.clone()).collect(), ..Clue::default() }
}

/// The parts of a line from each marked cell to the next.
fn cut(cells: &[Spot], is_marked: impl Fn(Spot) -> bool) -> Vec<Clue> {
    let stops = Vec::from_iter((0..cells.len()).filter(|&at| is_marked(cells[at])));
    stops.windows(2).map(|it| Clue::of_line(cells[it[0]..=it[1]].iter().copied())).collect()
}
