//! The passes that find what stands in a cell, on an edge or on a corner.

use whydoku_board::rules::{Clue, Figure, Hue, Kind, Outline, Spot};

use super::groups::{Blob, Label, Sorter};
use super::paths::{Point, between, distance, spot_at, spot_near};
use crate::text;

/// Signs, by the quarter turns clockwise from pointing right.
const SIGNS: [&str; 4] = ["> ＞ ›", "v ∨ ˅ ⌄", "< ＜ ‹", "^ ∧ ˄ ⌃ Λ Ʌ"];

impl Sorter {
    /// The two cells, in reading order, of the edge whose middle is near a point.
    fn edge(&self, [x, y]: Point) -> Option<[Spot; 2]> {
        let sides = |[across, down]: Point| {
            let side = |way: f64| spot_near(self.size, [x + way * across, y + way * down], 0.2);
            Some([side(-0.5)?, side(0.5)?])
        };
        sides([1.0, 0.0]).or_else(|| sides([0.0, 1.0]))
    }

    /// The same, with the cell last that something heading this way points at.
    fn sign(&self, at: Point, heading: Point) -> Option<Clue> {
        let [first, second] = self.edge(at)?;
        let axis = usize::from(first.column == second.column);
        let cells = if heading[axis] > 0.0 { [first, second] } else { [second, first] };
        (heading[axis].abs() > 2.0 * heading[1 - axis].abs()).then(|| Clue::of_cells(cells))
    }

    /// Small arrowheads: between two cells, or inside the edges of one.
    pub fn chevrons(&mut self) {
        for (figure, points) in self.polylines() {
            let (back, tip) = match (&points[..], &self.figures[figure].outline) {
                (&[from, tip], Outline::Line { head: 1.., .. }) => (from, tip),
                (&[one, tip, other], _)
                    if (distance(one, tip) - distance(other, tip)).abs() < 0.05 =>
                {
                    (between(one, other, 0.5), tip)
                }
                _ => continue,
            };
            let (at, heading) = (between(back, tip, 0.5), [tip[0] - back[0], tip[1] - back[1]]);
            let sign = self.sign(at, heading).filter(|_| distance(points[0], tip) < 0.6);
            let (Some(sign), Some(cell)) = (sign, spot_at(self.size, tip)) else { continue };
            let is_inside = points.len() == 3
                && spot_near(self.size, back, 0.49) == spot_near(self.size, tip, 0.49);
            if !is_inside || distance(back, tip) > 0.12 {
                self.add(Kind::Signs, None, vec![figure], sign);
                continue;
            }
            let kind = if sign.cells[0] == cell { Kind::Peaks } else { Kind::Pits };
            let washes =
                self.blobs().into_iter().filter(|it| it.cell(self.size, 0.95, 1.05) == Some(cell));
            let figures = washes.map(|it| it.figure).chain([figure]).collect();
            self.add(kind, None, figures, Clue::at(cell));
        }
    }

    /// Circles on corners, with the digits in them.
    pub fn corners(&mut self) {
        let labels = self.labels();
        for blob in self.blobs().into_iter().filter(|it| it.kind == Kind::Circles && it.is_seen()) {
            let cell = |[x, y]: Point| spot_near(self.size, [blob.at[0] + x, blob.at[1] + y], 0.12);
            let cells = [[-0.5, -0.5], [0.5, -0.5], [-0.5, 0.5], [0.5, 0.5]].map(cell);
            let Some(cells) = cells.into_iter().collect::<Option<Vec<_>>>() else { continue };
            let inside = Vec::from_iter(labels.iter().filter(|it| distance(it.at, blob.at) < 0.36));
            let written = inside.iter().map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ");
            let values: Vec<u8> = match self.size > 9 {
                true => text::words(&written, " ,\u{2009}")
                    .iter()
                    .filter_map(|it| it.parse().ok())
                    .collect(),
                false => written.chars().filter_map(|it| Some(it.to_digit(10)? as u8)).collect(),
            };
            if blob.sides[0] <= 1.0 && !values.is_empty() && !written.contains(char::is_alphabetic)
            {
                let figures = inside.iter().map(|it| it.figure).chain([blob.figure]).collect();
                let clue = Clue { values, ..Clue::of_cells(cells) };
                self.add(Kind::Corners, Some(blob.colour()), figures, clue);
            }
        }
    }

    /// Letters, signs and dots between two cells. With `has_signs`, a small v may be a sign.
    pub fn edges(&mut self, has_signs: bool, has_letters: bool) {
        let mut dots = self.blobs();
        dots.retain(|blob| {
            blob.sides.iter().all(|&side| side <= 0.62) && self.edge(blob.at).is_some()
        });
        for label in self.labels() {
            let Some(cells) = self.edge(label.at) else { continue };
            let under =
                Vec::from_iter(dots.iter().copied().filter(|dot| self.edge(dot.at) == Some(cells)));
            let is_vee = label.text == "V" && !has_letters || label.text == "v";
            let sign = self.sign_of(&label, is_vee).filter(|_| !is_vee || has_signs);
            let is_letter = text::is_among(&label.text, "x v");
            let (kind, colour, clue) = match (sign, under.iter().rfind(|dot| dot.is_seen())) {
                (Some(sign), _) => (Kind::Signs, None, sign),
                _ if is_letter => (
                    Kind::Letters,
                    None,
                    Clue::of_cells(cells).with_value(label.text.to_uppercase()),
                ),
                (_, dot) => {
                    let Some(number) = text::number(&label.text).or_else(|| roman(&label.text))
                    else {
                        continue;
                    };
                    let kind = if dot.is_some() { Kind::Dots } else { Kind::Letters };
                    (kind, dot.map(|it| it.colour()), Clue::of_cells(cells).with_value(number))
                }
            };
            let group = self.group(kind, colour, u64::from(kind == Kind::Letters && !is_letter));
            let figures = Vec::from_iter(under.iter().map(|dot| dot.figure).chain([label.figure]));
            dots.retain(|dot| !figures.contains(&dot.figure));
            self.put(group, figures, Some(clue));
        }
        for dot in dots
            .iter()
            .filter(|it| it.is_seen() && it.sides[0] >= 0.15 && it.sides[0] == it.sides[1])
        {
            let shape = if dot.kind == Kind::Circles { 0 } else { dot.kind as u64 };
            let group = self.group(Kind::Dots, Some(dot.colour()), shape);
            self.put(group, [dot.figure], self.edge(dot.at).map(Clue::of_cells));
        }
    }

    fn sign_of(&self, label: &Label, is_vee: bool) -> Option<Clue> {
        let listed = SIGNS.iter().position(|signs| signs.split(' ').any(|it| it == label.text));
        let turns =
            listed.or(is_vee.then_some(1))? + (label.angle.rem_euclid(360) as usize + 45) / 90;
        self.sign(label.at, [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]][turns % 4])
    }

    /// Shapes in cells, and washes over them. With `are_circles_one`, their colours do not matter.
    pub fn cells(&mut self, are_circles_one: bool) {
        for blob in self.blobs() {
            if let Some(cells) = self.washed(blob) {
                for cell in cells {
                    self.add(Kind::Shading, blob.fill, vec![blob.figure], Clue::at(cell));
                }
            } else if let Some(cell) = blob.cell(self.size, 0.35, 1.0) {
                let colour =
                    Some(blob.colour()).filter(|_| !are_circles_one || blob.kind != Kind::Circles);
                self.add(blob.kind, colour, vec![blob.figure], Clue::at(cell));
            }
        }
    }

    /// The cells that a filled rectangle covers, if it covers them just so and is no background.
    fn washed(&self, blob: Blob) -> Option<Vec<Spot>> {
        let counts = blob.sides.map(f64::round);
        let is_whole = (0..2).all(|axis| (blob.sides[axis] - counts[axis]).abs() < 0.08);
        let count = Some((counts[0] * counts[1]) as usize)
            .filter(|it| (1..self.size * self.size).contains(it));
        let count =
            count.filter(|_| is_whole && blob.kind == Kind::Squares && blob.fill.is_some())?;
        let at = |nth: usize| {
            let steps = [nth % counts[0] as usize, nth / counts[0] as usize];
            [0, 1].map(|axis| blob.at[axis] - (counts[axis] - 1.0) / 2.0 + steps[axis] as f64)
        };
        (0..count).map(|nth| spot_near(self.size, at(nth), 0.1)).collect()
    }

    pub fn cages(&mut self) {
        let cage = |(figure, it): (usize, &Figure)| {
            let Outline::Cage { cells, text } = &it.outline else { return None };
            let spot = |cell: &[i8; 2]| spot_at(self.size, cell.map(f64::from));
            let once = (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at]));
            let cells = once.map(|at| spot(&cells[at])).collect::<Option<Vec<_>>>()?;
            let total = text::number(text.trim()).map(|total| total.to_string());
            let colour = it.ink.filter(|ink| ink.angle().is_some());
            let is_label = it.ink.is_none_or(|ink| ink.hue() == Hue::White);
            Some((figure, is_label, colour, Clue { value: total, ..Clue::of_cells(cells) }))
        };
        for (figure, is_label, colour, clue) in Vec::from_iter(self.left().filter_map(cage)) {
            match &clue.value {
                // With no outline, one cell's cage only writes in its corner.
                _ if is_label && (clue.cells.len() == 1 || clue.value.is_none()) => {
                    let group = self.group(Kind::Text, None, 0);
                    self.put(group, [figure], None);
                }
                Some(_) => self.add(Kind::Cages, colour, vec![figure], clue),
                None => self.add(Kind::Outlines, colour, vec![figure], clue),
            }
        }
    }

    /// Given pencil marks, each of which is drawn by a text at its cell.
    pub fn pencil_marks(&mut self, marks: Vec<(usize, Clue)>) {
        marks
            .into_iter()
            .for_each(|(figure, clue)| self.add(Kind::Marks, None, vec![figure], clue));
    }
}

/// A total in Roman numerals, of those that two digits make.
fn roman(text: &str) -> Option<usize> {
    let numerals = "III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII";
    numerals.split(' ').position(|it| it == text).map(|at| at + 3)
}
