//! Why a between line rules a digit out: of a circle, or of the line.

use super::teller::{PremiseTeller, Remark, classes, options};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::premises::marks::Marks;
use crate::prose::{Prose, message, say};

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
            say!(prose, options_listed, options = options(circles, known));
            let losing: CellSet =
                inner.iter().filter(|&c| !(marks[c] - after[c]).is_subset(outside)).collect();
            say!(prose, between_no_pair, lost = lost - outside, losing);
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
        let left = message!(options_listed, options = options(CellSet::of(circle), marks));
        let trials = self.narrow_circle(ends, line, marks, circle, marks[circle]);
        [self.saying(CellSet::EMPTY, left)].into_iter().chain(trials).collect()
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
        let trial = |(obstacles, alike): (_, DigitSet)| {
            let mut remark = self.remark(CellSet::of(circle));
            say!(remark.prose, between_try, alike, circle);
            tell(&mut remark.prose, [circle, other], [least, most], obstacles);
            remark
        };
        classes(lost, obstacles).into_iter().map(trial).collect()
    }
}

fn tell(prose: &mut Prose, [circle, other]: [Cell; 2], ends: [Digit; 2], obstacles: [Obstacle; 2]) {
    let ([least, most], [as_lower, as_higher]) = (ends, obstacles);
    if obstacles == [Obstacle::Circle; 2] {
        return say!(prose, between_equal, least);
    }
    if let Obstacle::Line(cell) = as_lower {
        say!(prose, between_shut_above, other, most, cell);
    } else {
        say!(prose, between_none_higher, other, circle);
    }
    if let Obstacle::Line(cell) = as_higher {
        say!(prose, between_shut_below, other, least, cell);
    } else {
        say!(prose, between_none_lower, other, circle);
    }
}
