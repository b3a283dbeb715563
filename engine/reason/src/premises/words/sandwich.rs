//! Why a sandwich rules a digit out: how long its filling is, where its ends can be, and its sum.

use super::reach::{Totals, missing};
use super::teller::{PremiseTeller, Remark, add_up};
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

    /// Why `cell` is not `lost`, one crust or both: the other would have nowhere to go.
    fn tell_no_end(&self, prose: &mut Prose, cell: Cell, lost: DigitSet) {
        let at = self.line.iter().position(|&other| other == cell).unwrap_or(0);
        let lengths = self.lengths();
        let is_as_far = |&other: &usize| lengths.iter().any(|n| n + 1 == at.abs_diff(other));
        let far: CellSet = (0..self.line.len()).filter(is_as_far).map(|at| self.line[at]).collect();
        say!(prose, sandwich_other_end, lost, cell, far);
        let wanted = if lost == self.crusts { lost } else { self.crusts - lost };
        let able: CellSet = far.iter().filter(|&end| self.marks[end].meets(wanted)).collect();
        if able != far {
            say!(prose, sandwich_end_unable, unable = far - able, wanted);
        }
        let is_bound = |&other: &Cell| other != cell && self.marks[other].is_subset(self.crusts);
        let bound: CellSet = self.line.iter().copied().filter(is_bound).collect();
        let unfit = able.iter().filter(|&end| bound.without(end).is_empty()).collect::<CellSet>();
        if unfit != able {
            say!(prose, sandwich_end_bound, bound);
        }
        if !unfit.is_empty() {
            let ends = (0..self.line.len()).filter(|&other| unfit.contains(self.line[other]));
            let made = self.made(ends.map(|end| (at.min(end), at.max(end))), self.marks);
            say!(prose, sandwich_end_unfit, unfit, made);
        }
    }

    /// Why `cell`, which is never outside the sandwich, holds none of the digits `lost`.
    fn tell_no_filler(&self, prose: &mut Prose, cell: Cell, lost: DigitSet, spans: &[Span]) {
        let around = || spans.iter().copied().filter(|&span| self.filling(span).contains(cell));
        if around().next().is_none() {
            return say!(prose, sandwich_always_end, cell);
        }
        say!(prose, sandwich_always_inside, cell);
        let over: DigitSet = lost.iter().filter(|&digit| value(digit) > self.total).collect();
        if !over.is_empty() {
            say!(prose, sandwich_over_total, over);
        }
        if over != lost {
            let mut supposed = self.marks.clone();
            supposed[cell] = lost - over;
            say!(
                prose,
                sandwich_rest_unmet,
                lost = lost - over,
                made = self.made(around(), &supposed)
            );
        }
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
        for cell in cells {
            let (lost, mut remark) = (marks[cell] - after[cell], self.remark(CellSet::of(cell)));
            let as_end = spans.iter().filter(|&&span| sandwich.ends(span).contains(&cell)).count();
            if lost.meets(crusts) && (as_end > 0 || !is_listed) {
                sandwich.tell_no_end(&mut remark.prose, cell, lost & crusts);
            }
            if !lost.is_subset(crusts) {
                sandwich.tell_no_filler(&mut remark.prose, cell, lost - crusts, &spans);
            }
            remarks.extend((!remark.prose.is_empty()).then_some(remark));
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
