//! Why a sandwich rules a digit out: how long its filling is, where its ends can be, and its sum.

use super::narrator::{Narrator, Remark, add_up, full_stop};
use crate::catalogue::Role;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::prose::{Arg, IntoArg, Prose, say};
use crate::rules::Constraint;
use crate::techniques::variants::marks::{Marks, value};
use crate::techniques::variants::sum::Sum;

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
    fn new(clue: &'a Constraint, marks: &'a Marks, digits: DigitSet) -> Self {
        let crusts: DigitSet = digits.first().into_iter().chain(digits.iter().last()).collect();
        let fillers = (digits - crusts).iter().map(value).collect();
        let (line, total) = (clue.cells.iter().collect(), clue.statement.numbers[0] as i32);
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

    /// "One cell makes at most 8. 4 cells make at least 2 + 3 + 4 + 5 = 14. So …"
    fn tell_lengths(&self, prose: &mut Prose) {
        let (lengths, crusts) = (self.lengths(), self.crusts);
        let (Some(&fewest @ 1..), Some(&most)) = (lengths.first(), lengths.last()) else {
            return say!(prose, en: "So the {crusts} are neighbours.",
                pt_br: "Logo, {crusts o} são vizinhos.", crusts);
        };
        if fewest > 1 {
            match fewest - 1 {
                1 => {
                    say!(prose, en: "One cell there makes at most", pt_br: "Uma casa ali soma no máximo")
                }
                n => {
                    say!(prose, en: "Any {n} cells there make at most", pt_br: "Ali, {n} casas somam no máximo", n)
                }
            }
            add_up(prose, self.most(fewest - 1).iter().rev().copied());
            full_stop(prose);
        }
        if most < self.fillers.len() {
            say!(prose, en: "Any {n} cells there make at least", pt_br: "Ali, {n} casas somam no mínimo", n = most + 1);
            add_up(prose, self.least(most + 1).iter().copied());
            full_stop(prose);
        }
        say!(prose, en: "So the number of cells between the {crusts} is {lengths or}.",
            pt_br: "Logo, o número de casas entre {crusts o} é {lengths or}.", crusts, lengths = &lengths);
    }

    /// Why `cell` is not `lost`, one crust or both: the other would have nowhere to go.
    fn tell_no_end(&self, prose: &mut Prose, cell: Cell, lost: DigitSet) {
        let at = self.line.iter().position(|&other| other == cell).unwrap_or(0);
        let lengths = self.lengths();
        let is_as_far = |&other: &usize| lengths.iter().any(|n| n + 1 == at.abs_diff(other));
        let far: CellSet = (0..self.line.len()).filter(is_as_far).map(|at| self.line[at]).collect();
        say!(prose, en: "With {lost or} in {cell}, the other end would", pt_br: "Com {lost or} em {cell}, a outra ponta",
            lost, cell);
        if far.is_empty() {
            return say!(prose, en: "be off the board.", pt_br: "ficaria fora do tabuleiro.");
        }
        say!(prose, en: "be {far or}.", pt_br: "seria {far or}.", far);
        let wanted = if lost == self.crusts { lost } else { self.crusts - lost };
        let able: CellSet = far.iter().filter(|&end| self.marks[end].meets(wanted)).collect();
        if able != far {
            say!(prose, en: "But {unable} cannot be {wanted or}.", pt_br: "Mas não cabe {wanted nor} {unable em}.",
                unable = far - able, wanted);
        }
        let is_bound = |&other: &Cell| other != cell && self.marks[other].is_subset(self.crusts);
        let bound: CellSet = self.line.iter().copied().filter(is_bound).collect();
        let unfit = able.iter().filter(|&end| bound.without(end).is_empty()).collect::<CellSet>();
        if unfit != able {
            say!(prose, en: "Also, {bound} can only be an end.", pt_br: "Além disso, só cabe uma ponta {bound em}.", bound);
        }
        if !unfit.is_empty() {
            say!(prose, en: "With an end in {unfit or}, the candidates in between cannot make {total}.",
                pt_br: "Com a ponta {unfit or em}, os candidatos do meio não somam {total}.",
                unfit, total = self.total as usize);
        }
    }

    /// Why `cell`, which is never outside the sandwich, holds none of the digits `lost`.
    fn tell_no_filler(&self, prose: &mut Prose, cell: Cell, lost: DigitSet, is_end: bool) {
        if is_end {
            return say!(prose, en: "Wherever the sandwich lies, {cell} is one of its ends.",
                pt_br: "Onde quer que o sanduíche fique, {cell} é uma das pontas.", cell);
        }
        say!(prose, en: "Wherever the sandwich lies, it takes in {cell}.",
            pt_br: "Onde quer que o sanduíche fique, ele inclui {cell}.", cell);
        let over: DigitSet = lost.iter().filter(|&digit| value(digit) > self.total).collect();
        if !over.is_empty() {
            say!(prose, en: "{over a or} is more than the whole total.", pt_br: "Um {over or} já passa da soma.", over);
        }
        let rests = (lost - over).iter().map(|digit| (self.total - value(digit)) as usize);
        if over != lost {
            say!(prose,
                en: "{lost a or} there would leave {rests or} for the rest of the filling, which its candidates cannot make.",
                pt_br: "Um {lost or} ali deixaria {rests or} para o resto do recheio, o que os candidatos não somam.",
                lost = lost - over, rests = Arg::from_iter(rests));
        }
    }
}

impl Narrator<'_> {
    /// "The 1 and 9 are in r1c1 and r1c5, so r1c2 + r1c3 + r1c4 = 12", with that sum's open part.
    fn only_span(&self, prose: &mut Prose, sandwich: &Sandwich<'_>, span: Span) -> (Sum, Marks) {
        let (filling, mut marks) = (sandwich.filling(span), sandwich.marks.clone());
        (filling & marks.open).iter().for_each(|cell| marks[cell] -= sandwich.crusts);
        let terms: Vec<_> = filling.iter().map(|cell| (cell, 1)).collect();
        say!(prose, en: "The {crusts} can only be in {ends}.", pt_br: "{crusts o} só podem ficar {ends em}.",
            crusts = sandwich.crusts, ends = sandwich.ends(span).role(Role::Base));
        let sum = Sum::new(&terms, sandwich.total, &marks, self.fitter.model.houses());
        if !filling.meets(marks.open) {
            say!(prose, en: "The digits between them make", pt_br: "Os dígitos entre eles somam");
            add_up(prose, filling.iter().flat_map(|cell| marks[cell]).map(value));
            full_stop(prose);
        } else if sum.total > 0 {
            say!(prose, en: "That leaves", pt_br: "Isso deixa");
            add_up(prose, [sandwich.total, -marks.filled_total(filling)]);
            say!(prose, en: "for {open}.", pt_br: "para {open}.", open = (filling & marks.open).role(Role::Base));
        }
        (sum, marks)
    }

    /// Why each of `cells` loses what it does between `marks` and `after`.
    pub(super) fn narrow_sandwich(
        &mut self,
        clue: &Constraint,
        [marks, after]: [&Marks; 2],
        mut cells: CellSet,
    ) -> Vec<Remark> {
        let sandwich = Sandwich::new(clue, marks, self.fitter.model.geometry().digits());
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
            let prose = &mut opening.prose;
            say!(prose, en: "With the candidates left, the {crusts} can only be in",
                pt_br: "Com os candidatos que restam, {crusts o} só podem ficar em", crusts);
            for (at, &span) in spans.iter().enumerate() {
                if at > 0 {
                    say!(prose, en: ", or", pt_br: ", ou");
                }
                say!(prose, en: "{ends}", pt_br: "{ends}", ends = sandwich.ends(span));
            }
            full_stop(prose);
        }
        let mut remarks = vec![opening];
        for cell in cells {
            let (lost, mut remark) = (marks[cell] - after[cell], self.remark(CellSet::of(cell)));
            let as_end = spans.iter().filter(|&&span| sandwich.ends(span).contains(&cell)).count();
            if lost.meets(crusts) && (as_end > 0 || !is_listed) {
                sandwich.tell_no_end(&mut remark.prose, cell, lost & crusts);
            }
            if !lost.is_subset(crusts) {
                sandwich.tell_no_filler(
                    &mut remark.prose,
                    cell,
                    lost - crusts,
                    as_end == spans.len(),
                );
            }
            remarks.extend((!remark.prose.is_empty()).then_some(remark));
        }
        remarks
    }

    /// Why a sandwich cannot be made at all.
    pub(super) fn fail_sandwich(&mut self, prose: &mut Prose, clue: &Constraint, marks: &Marks) {
        let sandwich = Sandwich::new(clue, marks, self.fitter.model.geometry().digits());
        if let [span] = sandwich.open_spans()[..] {
            let (sum, inner) = self.only_span(prose, &sandwich, span);
            if sum.total > 0 || sum.cliques.is_empty() {
                return self.fail_sum(prose, &sum, &inner);
            }
            return say!(prose, en: "But the digits in between reach the total with cells still empty.",
                pt_br: "Mas os dígitos do meio já alcançam a soma, e ainda há casas vazias.");
        }
        sandwich.tell_lengths(prose);
        for digit in sandwich.crusts {
            match marks.places(clue.cells, digit) {
                CellSet::EMPTY => {
                    return say!(prose, en: "But the {digit} has no place there.",
                    pt_br: "Mas o {digit} não tem lugar ali.", digit);
                }
                places => say!(prose, en: "The {digit} can be in {places or}.",
                    pt_br: "O {digit} pode ficar {places or em}.", digit, places),
            }
        }
        say!(prose, en: "No two of those places have candidates between them that make {total}.",
            pt_br: "Entre dois desses lugares, os candidatos nunca somam {total}.", total = sandwich.total as usize);
    }
}
