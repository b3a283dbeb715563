//! The passes that find clues outside the board.

use whydoku_board::rules::{Clue, Direction, Kind, Outline, Spot};

use super::groups::{Label, Sorter};
use super::paths::{Point, between, distance, spot_at};
use crate::text;

const DIRECTIONS: [(Direction, Point, &str); 4] = [
    (Direction::UpLeft, [-1.0, -1.0], "↖⬉⇖🡔🡤"),
    (Direction::UpRight, [1.0, -1.0], "↗⬈⇗🡕🡥"),
    (Direction::DownLeft, [-1.0, 1.0], "↙⬋⇙🡗🡧"),
    (Direction::DownRight, [1.0, 1.0], "↘⬊⇘🡖🡦"),
];

impl Sorter {
    fn is_outside(&self, at: Point) -> bool {
        at.iter().any(|&part| part < 0.0 || part > self.size as f64)
    }

    /// The clue of the diagonal that starts just ahead of a point.
    fn pointer(&self, from: Point, heading: Point) -> Option<Clue> {
        let is_diagonal =
            heading[0].abs().min(heading[1].abs()) > 0.6 * heading[0].abs().max(heading[1].abs());
        let &(direction, step, _) =
            DIRECTIONS.iter().find(|it| it.1 == heading.map(f64::signum))?;
        // The centres of a diagonal's cells all have this sum or difference.
        let line = (from[1] - from[0] * step[0] * step[1]).round();
        let at = |nth: i32| {
            let x = from[0].floor() + 0.5 + f64::from(nth) * step[0];
            [x, line + x * step[0] * step[1]]
        };
        let first =
            (-1..=2).map(at).find_map(|at| spot_at(self.size, at)).filter(|_| is_diagonal)?;
        let back = |line: u8, step: f64| line.wrapping_add_signed(-step as i8);
        let spot = Spot { row: back(first.row, step[1]), column: back(first.column, step[0]) };
        Some(Clue { direction: Some(direction), ..Clue::at(spot) })
    }

    /// Arrows along diagonals, drawn or typed, each with the number that is nearest.
    pub fn pointers(&mut self) {
        let mut arrows = Vec::new();
        for (figure, points) in self.polylines() {
            if let ([from, .., tip], Outline::Line { head: 1.., .. }) =
                (&points[..], &self.figures[figure].outline)
            {
                arrows.push((
                    figure,
                    between(*from, *tip, 0.3),
                    [tip[0] - from[0], tip[1] - from[1]],
                ));
            }
        }
        let labels = self.labels();
        for label in &labels {
            let typed =
                DIRECTIONS.iter().filter(|it| it.2.chars().any(|sign| label.text.contains(sign)));
            arrows.extend(typed.map(|it| (label.figure, label.at, it.1)));
        }
        let total = |label: &Label| {
            text::number(label.text.trim_matches(|it: char| !it.is_ascii_graphic()))
        };
        for (figure, from, heading) in arrows {
            let Some(clue) = self.pointer(from, heading).filter(|_| self.is_outside(from)) else {
                continue;
            };
            let behind = [0, 1].map(|axis| from[axis] - 0.25 * heading[axis].signum());
            let near =
                labels.iter().filter(|it| self.is_outside(it.at) && distance(it.at, behind) < 0.75);
            let near = near.filter(|it| it.text.is_ascii() || total(it).is_some());
            let nearest =
                near.min_by(|a, b| distance(a.at, behind).total_cmp(&distance(b.at, behind)));
            let value = nearest.and_then(total).map(|total| total.to_string());
            let figures = nearest.map(|it| it.figure).into_iter().chain([figure]).collect();
            self.add(Kind::Pointers, None, figures, Clue { value, ..clue });
        }
    }

    /// Numbers beside rows and columns.
    pub fn outside(&mut self) {
        let side = self.size as f64;
        let line = |part: f64, is_along: bool| match is_along {
            true => ((0.0..side).contains(&part) && (part.fract() - 0.5).abs() < 0.3)
                .then(|| part as u8 + 1),
            false if (-1.0..0.0).contains(&part) => Some(0),
            false => (side..side + 1.0).contains(&part).then_some(side as u8 + 1),
        };
        for Label { figure, at: [x, y], text, colour, .. } in self.labels() {
            let spot =
                |is_row: bool| Some(Spot { row: line(y, is_row)?, column: line(x, !is_row)? });
            if let Some((spot, number)) = spot(true).or(spot(false)).zip(text::number(&text)) {
                let colour = colour.filter(|it| it.angle().is_some());
                self.add(Kind::Outside, colour, vec![figure], Clue::at(spot).with_value(number));
            }
        }
    }
}
