//! Why a between line rules a digit out: of a circle, or of the line.

use std::collections::BTreeSet;

use super::teller::{PremiseTeller, Remark, classes};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::premises::marks::Marks;
use crate::prose::{message, say};

/// What stops a digit from being the lower circle, or the higher.
#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    /// The other circle cannot lie beyond it.
    Circle,
    /// This cell of the line would have no digit.
    Line(Cell),
}

fn extremes(digits: DigitSet) -> Option<[Digit; 2]> {
    Some([digits.first()?, digits.iter().last()?])
}

fn obstacle(low: Digit, high: Digit, line: &[Cell], marks: &Marks) -> Obstacle {
    let is_shut = |&&cell: &&Cell| !marks[cell].iter().any(|digit| low < digit && digit < high);
    let shut = line.iter().filter(is_shut).min_by_key(|&&cell| marks[cell].len());
    shut.filter(|_| low < high).map_or(Obstacle::Circle, |&cell| Obstacle::Line(cell))
}

/// The digits of the circles that leave each cell of the line one between them.
fn pairs([one, other]: [Cell; 2], line: &[Cell], marks: &Marks) -> Vec<DigitSet> {
    let with = |a: Digit| marks[other].iter().map(move |b| (a.min(b), a.max(b)));
    let fits =
        |&(low, high): &_| low < high && obstacle(low, high, line, marks) == Obstacle::Circle;
    let pairs = BTreeSet::from_iter(marks[one].iter().flat_map(with).filter(fits));
    pairs.into_iter().map(|(low, high)| DigitSet::of(low).with(high)).collect()
}

impl PremiseTeller<'_> {
    /// Why each of `cells` loses what it does between `marks` and `after`.
    pub(super) fn narrow_between(
        &self,
        ends: [Cell; 2],
        line: &[Cell],
        [marks, after]: [&Marks; 2],
        cells: CellSet,
    ) -> Vec<Remark> {
        let circles: CellSet = ends.into_iter().collect();
        let inner = cells - circles;
        let lost =
            inner.iter().fold(DigitSet::EMPTY, |all, cell| all | (marks[cell] - after[cell]));
        let beyond = |marks: &Marks| -> DigitSet {
            let ends = extremes(marks.digits_in(circles));
            lost.iter().filter(|&d| ends.is_some_and(|[low, high]| d <= low || d >= high)).collect()
        };
        // The circles are narrowed first, unless they rule out as much as they stand.
        let is_plain = beyond(marks) == lost;
        let (mut remarks, known) = (Vec::new(), if is_plain { marks } else { after });
        for circle in if is_plain { cells & circles } else { circles } {
            let lost = marks[circle] - after[circle];
            remarks.extend(self.narrow_circle(ends, line, marks, circle, lost));
        }
        let mut remark = self.remark(inner);
        let (prose, outside) = (&mut remark.prose, beyond(known));
        if let Some([low, high]) =
            extremes(known.digits_in(circles)).filter(|_| !outside.is_empty())
        {
            say!(prose, between_extremes, low, high);
        }
        if outside != lost {
            say!(prose, between_pairs, pairs = pairs(ends, line, marks));
        }
        remarks.extend((!lost.is_empty()).then_some(remark));
        remarks
    }

    /// Why no digit will do for the circle that has fewer.
    pub(super) fn fail_between(
        &self,
        ends: [Cell; 2],
        line: &[Cell],
        marks: &Marks,
    ) -> Vec<Remark> {
        let circle = ends[usize::from(marks[ends[1]].len() < marks[ends[0]].len())];
        let left = message!(options_listed, options = self.options(CellSet::of(circle), marks));
        let trials = self.narrow_circle(ends, line, marks, circle, marks[circle]);
        [self.note(left)].into_iter().chain(trials).collect()
    }

    /// Why a circle holds none of the digits `lost`, as the lower or as the higher.
    fn narrow_circle(
        &self,
        ends: [Cell; 2],
        line: &[Cell],
        marks: &Marks,
        circle: Cell,
        lost: DigitSet,
    ) -> Vec<Remark> {
        let other = ends[usize::from(ends[0] == circle)];
        let Some([least, most]) = extremes(marks[other]) else { return Vec::new() };
        let obstacles = |d| [obstacle(d, most, line, marks), obstacle(least, d, line, marks)];
        let trial = |(obstacles, alike): ([Obstacle; 2], DigitSet)| {
            let [above, below] = obstacles.map(|obstacle| match obstacle {
                Obstacle::Circle => None,
                Obstacle::Line(cell) => Some(cell),
            });
            let sentence = match (above, below) {
                (None, None) => message!(between_equal, other, least),
                (Some(cell), None) | (None, Some(cell)) => {
                    let options = self.options(CellSet::of(other), marks);
                    message!(between_shut, options, alike, circle, cell)
                }
                _ => message!(between_shut_both, alike, circle, other, above, most, below, least),
            };
            self.saying(CellSet::of(circle), sentence)
        };
        classes(lost, obstacles).into_iter().map(trial).collect()
    }
}
