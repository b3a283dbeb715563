//! Why a sandwich rules a digit out: how long its filling is, where its ends can be, and its sum.

use std::collections::BTreeSet;

use super::reach::{Totals, missing};
use super::teller::{PremiseTeller, Remark, add_up, classes};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::premises::marks::{Marks, value};
use crate::premises::sum::{ANY_SUM, Filler, Sum};
use crate::prose::{Arg, Message, Prose, message, say};
use crate::rules::Constraint;

const MOST_SPANS_LISTED: usize = 4;

/// The places of the two ends along the line, the earlier first.
type Span = (usize, usize);

struct Sandwich<'a> {
    clue: &'a Constraint,
    marks: &'a Marks,
    line: Vec<Cell>,
    /// The lowest digit and the highest.
    crusts: DigitSet,
    /// The others, in rising order.
    fillers: Vec<i32>,
    total: i32,
}

impl<'a> Sandwich<'a> {
    fn new(clue: &'a Constraint, total: usize, marks: &'a Marks, digits: DigitSet) -> Self {
        let crusts: DigitSet = digits.first().into_iter().chain(digits.iter().last()).collect();
        let fillers = (digits - crusts).iter().map(value).collect();
        let (line, total) = (clue.cells.iter().collect(), total as i32);
        Self { clue, marks, line, crusts, fillers, total }
    }

    fn least(&self, count: usize) -> &[i32] {
        &self.fillers[..count]
    }

    fn most(&self, count: usize) -> &[i32] {
        &self.fillers[self.fillers.len() - count..]
    }

    /// The numbers of cells that could make the total on an empty board.
    fn lengths(&self) -> Vec<usize> {
        let reach = |n| self.least(n).iter().sum::<i32>()..=self.most(n).iter().sum::<i32>();
        (0..=self.fillers.len()).filter(|&count| reach(count).contains(&self.total)).collect()
    }

    fn ends(&self, (a, b): Span) -> [Cell; 2] {
        [self.line[a], self.line[b]]
    }

    /// The spans whose ends can take the crusts, while no other cell must.
    fn open_spans(&self) -> Vec<Span> {
        let count = self.line.len();
        let bound = self.line.iter().filter(|&&cell| self.marks[cell].is_subset(self.crusts));
        let is_open = |&span: &Span| {
            let [one, other] = self.ends(span).map(|end| self.marks[end] & self.crusts);
            let takes_both = !one.is_empty() && !other.is_empty() && (one | other) == self.crusts;
            takes_both && bound.clone().all(|cell| self.ends(span).contains(cell))
        };
        (0..count).flat_map(|a| (a + 1..count).map(move |b| (a, b))).filter(is_open).collect()
    }

    fn can_fill(&self, span: Span) -> bool {
        self.clue.relations[0].may_hold(|cell| match self.ends(span).contains(&cell) {
            true => self.marks[cell] & self.crusts,
            false => self.marks[cell] - self.crusts,
        })
    }

    fn filling(&self, (a, b): Span) -> CellSet {
        self.line[a + 1..b].iter().copied().collect()
    }

    /// What the fillings of some spans can make on `marks`, which is never the total.
    fn made(&self, spans: impl Iterator<Item = Span>, marks: &Marks) -> Option<Message> {
        let (mut marks, mut totals) = (marks.clone(), Totals::new());
        self.line.iter().for_each(|&cell| marks[cell] -= self.crusts);
        let mut filler = Filler::new(self.line.len());
        for (a, b) in spans {
            let fillings = filler.fillings(&self.line[a + 1..b], &marks, ANY_SUM);
            totals.extend(fillings.iter().map(|filling| filling.sum));
        }
        (!totals.is_empty()).then(|| missing(&totals, &Totals::from([self.total])))
    }

    /// "One cell makes at most 8. 4 cells make at least 2 + 3 + 4 + 5 = 14. So …"
    fn tell_lengths(&self, prose: &mut Prose) {
        let (lengths, crusts) = (self.lengths(), self.crusts);
        let (Some(&fewest @ 1..), Some(&most)) = (lengths.first(), lengths.last()) else {
            return say!(prose, sandwich_empty, crusts);
        };
        let is_news = prose.is_news(message!(sandwich_lengths, crusts, lengths = self.total));
        if is_news && fewest > 1 {
            let sum = add_up(self.most(fewest - 1).iter().rev().copied());
            say!(prose, sandwich_at_most, count = fewest - 1, sum);
        }
        if is_news && most < self.fillers.len() {
            let sum = add_up(self.least(most + 1).iter().copied());
            say!(prose, sandwich_at_least, count = most + 1, sum);
        }
        say!(prose, sandwich_lengths, crusts, lengths = &lengths);
    }

    /// Why none of `cells` is `lost`, one crust or both: the other would have nowhere to go.
    fn tell_no_end(&self, prose: &mut Prose, cells: CellSet, lost: DigitSet) {
        let (lengths, count) = (self.lengths(), self.line.len());
        let own = (0..count).filter(|&at| cells.contains(self.line[at]));
        let mut ways = Vec::from_iter(own.flat_map(|at| (0..count).map(move |end| (at, end))));
        ways.retain(|&(at, end)| lengths.iter().any(|n| n + 1 == at.abs_diff(end)));
        let far: CellSet = ways.iter().map(|way| self.line[way.1]).collect();
        say!(prose, sandwich_other_end, lost, cells, far);
        let wanted = if lost == self.crusts { lost } else { self.crusts - lost };
        let unable: CellSet = far.iter().filter(|&end| !self.marks[end].meets(wanted)).collect();
        if !unable.is_empty() {
            say!(prose, sandwich_end_unable, unable, wanted);
        }
        ways.retain(|way| !unable.contains(self.line[way.1]));
        let is_bound = |&cell: &Cell| self.marks[cell].is_subset(self.crusts);
        let bound: CellSet = self.line.iter().copied().filter(is_bound).collect();
        let spans = BTreeSet::from_iter(ways.iter().map(|&(a, b)| (a.min(b), a.max(b))));
        let (unfit, others): (Vec<_>, Vec<_>) = (spans.into_iter())
            .partition(|&span| bound.is_subset(self.ends(span).into_iter().collect()));
        if !others.is_empty() {
            say!(prose, sandwich_end_bound, bound);
        }
        if !unfit.is_empty() {
            let (made, unfit) = (self.made(unfit.iter().copied(), self.marks), unfit.iter());
            say!(
                prose,
                sandwich_end_unfit,
                unfit = Arg::from_iter(unfit.map(|&it| self.ends(it))),
                made
            );
        }
    }

    /// Why `cell`, which is outside none of the `spans`, holds none of the digits `lost`; `None` if
    /// it is always an end.
    fn no_filler(&self, cell: Cell, lost: DigitSet, spans: &[Span]) -> Option<Vec<Message>> {
        let around = || spans.iter().copied().filter(|&span| self.filling(span).contains(cell));
        around().next()?;
        let over: DigitSet = lost.iter().filter(|&digit| value(digit) > self.total).collect();
        let (lost, mut supposed) = (lost - over, self.marks.clone());
        supposed[cell] = lost;
        let over = (!over.is_empty()).then(|| message!(sandwich_over_total, over));
        let unmet = || message!(sandwich_rest_unmet, lost, made = self.made(around(), &supposed));
        Some(over.into_iter().chain((!lost.is_empty()).then(unmet)).collect())
    }
}

impl PremiseTeller<'_> {
    /// "The 1 and 9 are in r1c1 and r1c5, so r1c2 + r1c3 + r1c4 = 12", with that sum's open part.
    fn only_span(&self, prose: &mut Prose, sandwich: &Sandwich<'_>, span: Span) -> (Sum, Marks) {
        let (filling, mut marks) = (sandwich.filling(span), sandwich.marks.clone());
        (filling & marks.open).iter().for_each(|cell| marks[cell] -= sandwich.crusts);
        let terms: Vec<_> = filling.iter().map(|cell| (cell, 1)).collect();
        let (crusts, ends) = (sandwich.crusts, sandwich.ends(span));
        say!(prose, sandwich_only_span, crusts, ends as Base);
        let sum = Sum::new(&terms, sandwich.total, &marks, self.fitter.model.houses());
        if !filling.meets(marks.open) {
            let sum = add_up(filling.iter().flat_map(|cell| marks[cell]).map(value));
            say!(prose, sandwich_filled, sum);
        } else if sum.total > 0 {
            let sum = add_up([sandwich.total, -marks.filled_total(filling)]);
            say!(prose, total_leaves, sum, cells as Base = filling & marks.open);
        }
        (sum, marks)
    }

    /// Why each of `cells` loses what it does between `marks` and `after`.
    pub(super) fn narrow_sandwich(
        &mut self,
        clue: &Constraint,
        total: usize,
        [marks, after]: [&Marks; 2],
        mut cells: CellSet,
    ) -> Vec<Remark> {
        let sandwich = Sandwich::new(clue, total, marks, self.all());
        let (open, crusts) = (sandwich.open_spans(), sandwich.crusts);
        let spans: Vec<_> = open.iter().copied().filter(|&span| sandwich.can_fill(span)).collect();
        let mut opening = self.remark(CellSet::EMPTY);
        if open.len() > 1 {
            sandwich.tell_lengths(&mut opening.prose);
        }
        if let [span] = spans[..] {
            let (sum, inner) = self.only_span(&mut opening.prose, &sandwich, span);
            let mut remarks = vec![opening];
            cells =
                (cells & sandwich.filling(span)).iter().filter(|&c| inner[c] != after[c]).collect();
            if !cells.is_empty() {
                remarks.extend(self.narrow_sum(&sum, &inner, after, cells));
            }
            return remarks;
        }
        let is_listed = spans.len() <= MOST_SPANS_LISTED;
        if is_listed {
            let ends = Arg::from_iter(spans.iter().map(|&span| sandwich.ends(span)));
            say!(opening.prose, sandwich_spans, crusts, ends);
        }
        let mut remarks = vec![opening];
        let lost = |cell| marks[cell] - after[cell];
        let is_an_end = |cell| spans.iter().any(|&span| sandwich.ends(span).contains(&cell));
        let no_ends =
            cells.iter().filter(|&it| lost(it).meets(crusts) && (is_an_end(it) || !is_listed));
        for (lost, cells) in classes(no_ends, |cell| lost(cell) & crusts) {
            let mut remark = self.remark(cells);
            sandwich.tell_no_end(&mut remark.prose, cells, lost);
            remarks.push(remark);
        }
        let no_fillers = cells.iter().filter(|&cell| !lost(cell).is_subset(crusts));
        for (why, cells) in
            classes(no_fillers, |it| sandwich.no_filler(it, lost(it) - crusts, &spans))
        {
            let mut remark = self.remark(cells);
            match why {
                None => say!(remark.prose, sandwich_always_end, cells),
                Some(_) => say!(remark.prose, sandwich_always_inside, cells),
            }
            why.iter().flatten().for_each(|sentence| remark.prose.say(sentence));
            remarks.push(remark);
        }
        remarks
    }

    /// Why a sandwich cannot be made at all.
    pub(super) fn fail_sandwich(
        &mut self,
        clue: &Constraint,
        total: usize,
        marks: &Marks,
    ) -> Remark {
        let mut remark = self.remark(CellSet::EMPTY);
        self.tell_failure(&mut remark.prose, &Sandwich::new(clue, total, marks, self.all()));
        remark
    }

    fn tell_failure(&mut self, prose: &mut Prose, sandwich: &Sandwich<'_>) {
        let Sandwich { clue, marks, .. } = *sandwich;
        if let [span] = sandwich.open_spans()[..] {
            let (sum, inner) = self.only_span(prose, sandwich, span);
            if sum.total > 0 || sum.cliques.is_empty() {
                return prose.say(&self.fail_sum(&sum, &inner));
            }
            return say!(prose, sandwich_reached);
        }
        for digit in sandwich.crusts {
            match marks.places(clue.cells, digit) {
                CellSet::EMPTY => return say!(prose, sandwich_crust_no_place, digit),
                places => say!(prose, sandwich_crust_places, digit, places),
            }
        }
        say!(prose, sandwich_unmet, made = sandwich.made(sandwich.open_spans().into_iter(), marks));
    }
}
