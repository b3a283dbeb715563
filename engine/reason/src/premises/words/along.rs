//! Clues that are read along their cells: an X-sum, a skyscraper clue, a line cut into stretches.
//!
//! Each has a plain argument for most of what it rules out. That takes its cells off the list, and
//! leaves the rest to the words that are true of any clue.

use std::ops::Range;

use super::teller::{PremiseTeller, Remark, add_up, classes};
use crate::grid::{Cell, CellSet, Digit};
use crate::premises::marks::{Marks, value};
use crate::premises::sum::Sum;
use crate::prose::{Arg, message};

/// A cell that could be in more stretches than this is not argued by them.
const MOST_STRETCHES: usize = 4;

impl PremiseTeller<'_> {
    /// The first cell by what so many cells can make; once it is known, the others as a sum.
    pub(super) fn narrow_x_sum(
        &mut self,
        (line, total): (&[Cell], usize),
        [marks, after]: [&Marks; 2],
        cells: &mut CellSet,
    ) -> Vec<Remark> {
        let (first, all, total) = (line[0], self.all(), total as i32);
        if let Some(count) = marks[first].single().filter(|_| !marks.open.contains(first))
            && let Some(rest) = line.get(1..count.value().into())
        {
            let (sum, left) =
                (self.plain_sum(rest, total - value(count), marks), total - value(count));
            let left = add_up([left, -marks.filled_total(rest.iter().copied().collect())]);
            let known = message!(x_sum_counted, first, count, cells as Base = sum.cells(), left);
            return self.as_a_sum(&sum, [marks, after], cells, self.note(known));
        }
        let extremes = |count: Digit| {
            let others = Vec::from_iter(all.without(count).iter().map(value));
            let ends = [&others[..count.index()], &others[others.len() - count.index()..]];
            ends.map(|others| [&[value(count)], others].concat())
        };
        let lost = marks[first] - after[first];
        let makes = |count, end: usize| extremes(count)[end].iter().sum::<i32>();
        let short = Vec::from_iter(lost.iter().filter(|&it| makes(it, 1) < total));
        let over = Vec::from_iter(lost.iter().filter(|&it| makes(it, 0) > total));
        if !cells.contains(first) || short.len() + over.len() < lost.len() {
            return Vec::new();
        }
        cells.remove(first);
        let nearest = short.last().map(|&it| (it, true)).into_iter();
        let nearest = nearest.chain(over.first().map(|&it| (it, false)));
        let remark = |(count, is_short): (Digit, bool)| {
            let sum = add_up(extremes(count)[usize::from(is_short)].clone());
            self.saying(
                CellSet::of(first),
                message!(x_sum_out_of_reach, count, first, is_short, sum),
            )
        };
        nearest.map(remark).collect()
    }

    /// A high digit near the clue hides too many.
    pub(super) fn narrow_skyline(
        &self,
        (line, count): (&[Cell], usize),
        [marks, after]: [&Marks; 2],
        cells: &mut CellSet,
    ) -> Vec<Remark> {
        let (first, top) = (line[0], self.all().iter().last());
        let most = (self.all().len() + 1).saturating_sub(count);
        let is_too_high = |&(at, &cell): &(usize, &Cell)| {
            let lost = marks[cell] - after[cell];
            cells.contains(cell) && lost.iter().all(|it| usize::from(it.value()) > most + at)
        };
        let (own, sentence): (CellSet, _) = match count {
            1 => (*cells & CellSet::of(first), message!(skyline_one, first, top)),
            _ => (
                line.iter().enumerate().filter(is_too_high).map(|it| *it.1).collect(),
                message!(skyline_room, count, first, most),
            ),
        };
        *cells -= own;
        Vec::from_iter((!own.is_empty()).then(|| self.saying(own, sentence)))
    }

    /// Each cell by the few stretches that it can be in.
    pub(super) fn narrow_stretches(
        &mut self,
        (line, total): (&[Cell], usize),
        [marks, after]: [&Marks; 2],
        cells: &mut CellSet,
    ) -> Vec<Remark> {
        let stretches = self.stretches(line, total, marks);
        let holding = |cell: Cell| {
            Vec::from_iter(
                (0..stretches.len()).filter(|&at| line[stretches[at].0.clone()].contains(&cell)),
            )
        };
        let mut remarks = Vec::new();
        for (own, alike) in classes::<_, _, CellSet>(*cells, holding) {
            let own = Vec::from_iter(own.iter().map(|&at| &stretches[at]));
            let named = |it: &Range<usize>| message!(stretch, cells as Base = &line[it.clone()]);
            let listed = Arg::from_iter(own.iter().map(|it| named(&it.0)));
            let opening =
                self.saying(alike, message!(stretches_holding, cells = alike, stretches = listed));
            let mut left = alike;
            if let [(only, _)] = own[..] {
                let sum = self.plain_sum(&line[only.clone()], total as i32, marks);
                remarks.extend(self.as_a_sum(&sum, [marks, after], &mut left, opening));
            } else if own.len() <= MOST_STRETCHES {
                let is_shown = |cell| own.iter().all(|it| it.1[cell].is_subset(after[cell]));
                left = alike.iter().filter(|&cell| !is_shown(cell)).collect();
                let lost = classes::<_, _, CellSet>(alike - left, |cell| marks[cell] - after[cell]);
                remarks.extend((left != alike).then_some(opening));
                for (digits, cells) in lost {
                    remarks
                        .push(self.saying(cells, message!(stretches_miss, digits, cells, total)));
                }
            }
            *cells -= alike - left;
        }
        remarks
    }

    /// The stretches that some way to cut the whole line has, each with what its total leaves.
    fn stretches(
        &mut self,
        line: &[Cell],
        total: usize,
        marks: &Marks,
    ) -> Vec<(Range<usize>, Marks)> {
        let (mut found, mut is_cut) = (Vec::new(), vec![false; line.len() + 1]);
        is_cut[0] = true;
        for from in 0..line.len() {
            let (mut least, last) = (0, if is_cut[from] { line.len() } else { from });
            for to in from + 1..=last {
                least += marks[line[to - 1]].first().map_or(0, value);
                if least > total as i32 {
                    break;
                }
                let (sum, mut left) =
                    (self.plain_sum(&line[from..to], total as i32, marks), marks.clone());
                if self.fitter.filler.narrow_sum(&sum, &mut left).is_some() {
                    is_cut[to] = true;
                    found.push((from..to, left));
                }
            }
        }
        let mut leads_on = vec![false; line.len() + 1];
        leads_on[line.len()] = true;
        found.iter().rev().for_each(|(it, _)| leads_on[it.start] |= leads_on[it.end]);
        found.retain(|(it, _)| leads_on[it.end]);
        found
    }

    fn plain_sum(&self, cells: &[Cell], total: i32, marks: &Marks) -> Sum {
        let terms = Vec::from_iter(cells.iter().map(|&cell| (cell, 1)));
        Sum::new(&terms, total, marks, self.fitter.model.houses())
    }

    /// The `opening` and then the sum's own reasons, if it narrows any of `cells` just as the clue does.
    fn as_a_sum(
        &mut self,
        sum: &Sum,
        [marks, after]: [&Marks; 2],
        cells: &mut CellSet,
        opening: Remark,
    ) -> Vec<Remark> {
        let mut left = marks.clone();
        let holds = self.fitter.filler.narrow_sum(sum, &mut left).is_some();
        let own: CellSet =
            (*cells & sum.cells()).iter().filter(|&it| holds && left[it] == after[it]).collect();
        if own.is_empty() {
            return Vec::new();
        }
        *cells -= own;
        [opening].into_iter().chain(self.narrow_sum(sum, marks, &left, own)).collect()
    }
}
