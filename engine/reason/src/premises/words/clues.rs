//! Why a clue that is no sum rules a digit out, needs one, or fails: by its [`Gist`], if it has one.

use std::cmp::Reverse;

use super::crowding::{cover, crowds, shortage};
use super::teller::{PremiseTeller, Remark, classes};
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::premises::bond::is_pairs;
use crate::premises::marks::Marks;
use crate::premises::sum::ANY_SUM;
use crate::prose::{Arg, IntoArg, Message, message};
use crate::rules::{Constraint, Gist, Relation};

const MOST_PAIRS_LISTED: usize = 6;

fn run(digits: DigitSet) -> Message {
    message!(run, low = digits.first(), high = digits.iter().last())
}

fn digits(wanted: &[usize]) -> Vec<Digit> {
    wanted.iter().map(|&number| Digit::from_index(number - 1)).collect()
}

impl PremiseTeller<'_> {
    /// Why each of `cells` loses what it does between `marks` and `after`.
    pub(super) fn narrow_clue(
        &mut self,
        clue: &Constraint,
        [marks, after]: [&Marks; 2],
        cells: CellSet,
    ) -> Vec<Remark> {
        let mut lost = Vec::from_iter(marks.lost(after, cells));
        match (&clue.statement.gist, &clue.relations[..]) {
            (&Gist::Sandwich(total), _) => self.narrow_sandwich(clue, total, [marks, after], cells),
            (Gist::Between(ends, _), _) => self.narrow_between(clue, *ends, [marks, after], cells),
            (Gist::Run, _) => {
                let (runs, mut remarks) = self.runs(clue, marks, false);
                remarks.extend(self.crowd_out(clue.cells, &runs, run, marks, lost));
                remarks
            }
            (Gist::Including(wanted), _) => {
                let (whole, some): (Vec<_>, _) =
                    (cover(crowds(clue.cells, marks, None, &digits(wanted)), &mut lost)
                        .into_iter())
                    .partition(|crowd| crowd.digits.len() == wanted.len());
                let places = whole
                    .first()
                    .map(|it| if it.cells == clue.cells { CellSet::EMPTY } else { it.cells });
                let whole = places.map(|places| self.note(message!(wanted_fill, places)));
                whole.into_iter().chain(self.crowded(&some, marks)).collect()
            }
            (_, [Relation::Digits { .. }]) => Vec::new(),
            _ if is_pairs(clue) => self.narrow_pairs(clue, marks, cells),
            (gist, _) => {
                let (both, mut rest) = ([marks, after], cells);
                let mut remarks = match *gist {
                    Gist::XSum(ref line, total) => {
                        self.narrow_x_sum((line, total), both, &mut rest)
                    }
                    Gist::Skyline(ref line, count) => {
                        self.narrow_skyline((line, count), both, &mut rest)
                    }
                    Gist::Stretches(ref line, total) => {
                        self.narrow_stretches((line, total), both, &mut rest)
                    }
                    _ => Vec::new(),
                };
                let is_whole = remarks.is_empty();
                remarks.extend(self.narrow_any(clue, both, rest, is_whole));
                remarks
            }
        }
    }

    /// The line lies within all that its circles can be, which is mostly reason enough.
    fn narrow_between(
        &mut self,
        clue: &Constraint,
        ends: [Cell; 2],
        [marks, after]: [&Marks; 2],
        cells: CellSet,
    ) -> Vec<Remark> {
        let circles: CellSet = ends.into_iter().collect();
        let (low, high) =
            (marks.digits_in(circles).first(), marks.digits_in(circles).iter().last());
        let is_beyond = |digit| Some(digit) <= low || Some(digit) >= high;
        let is_plain = |&cell: &Cell| (marks[cell] - after[cell]).iter().all(is_beyond);
        let plain: CellSet = (cells - circles).iter().filter(is_plain).collect();
        let mut remarks = self.narrow_any(clue, [marks, after], cells - plain, true);
        remarks.extend(
            (!plain.is_empty()).then(|| self.saying(plain, message!(between_extremes, low, high))),
        );
        remarks
    }

    /// For each of `cells`, the few others whose candidates are why it loses some of its own. They
    /// need no naming if they are the `is_whole` of a step and lose alike.
    fn narrow_any(
        &mut self,
        clue: &Constraint,
        [marks, after]: [&Marks; 2],
        cells: CellSet,
        is_whole: bool,
    ) -> Vec<Remark> {
        let mut causes = Vec::new();
        for cell in cells {
            let mut supposed = marks.clone();
            supposed[cell] -= after[cell];
            causes.push((cell, self.culprits(clue, &supposed, clue.cells.without(cell))));
        }
        let alike = classes::<_, _, Vec<_>>(causes, |(_, culprits)| culprits);
        let is_alone = is_whole && alike.len() == 1;
        let remark = |(culprits, own): (CellSet, Vec<(Cell, _)>)| {
            let cells: CellSet = own.iter().map(|cause| cause.0).collect();
            let options = self.options(culprits, marks);
            match is_alone && !culprits.is_empty() {
                true => self.note(message!(options_listed, options)),
                false => self.saying(cells, message!(clue_limits, options, cells)),
            }
        };
        alike.into_iter().map(remark).collect()
    }

    /// A clue fails on `marks`. These are those of `suspects` without whose marks it would not.
    fn culprits(&mut self, clue: &Constraint, marks: &Marks, suspects: CellSet) -> CellSet {
        let (mut marks, mut suspects) = (marks.clone(), Vec::from_iter(suspects));
        suspects.sort_by_key(|&cell| Reverse(marks[cell].len()));
        suspects.retain(|&cell| {
            let own = std::mem::replace(&mut marks[cell], self.all());
            let holds = self.fitter.narrow_all(&clue.relations, &mut marks.clone(), &mut |_| {});
            holds.inspect(|_| marks[cell] = own).is_some()
        });
        suspects.into_iter().collect()
    }

    /// What makes a clue need `digit`.
    pub(super) fn need_in_clue(
        &mut self,
        clue: &Constraint,
        marks: &Marks,
        digit: Digit,
    ) -> Vec<Remark> {
        match &clue.statement.gist {
            Gist::Run => return self.runs(clue, marks, true).1,
            // Its line is a house, which holds every digit.
            Gist::Sandwich(_) => return Vec::new(),
            Gist::Including(wanted) if digits(wanted).contains(&digit) => return Vec::new(),
            _ => {}
        }
        if let Some((cells, sets)) = self.needy_pair(clue, marks, digit) {
            return vec![self.note(message!(pair_choices, cells, sets))];
        }
        let mut lacking = marks.clone();
        lacking.strike(clue.cells, digit);
        let culprits = self.culprits(clue, &lacking, clue.cells);
        let options =
            self.options(if culprits.is_empty() { clue.cells } else { culprits }, &lacking);
        vec![self.note(message!(clue_unmet_without, digit, options, clue = clue.noun()))]
    }

    /// Why a clue cannot hold.
    pub(super) fn fail_clue(&mut self, clue: &Constraint, marks: &Marks) -> Vec<Remark> {
        let remarks = match &clue.statement.gist {
            &Gist::Sandwich(total) => vec![self.fail_sandwich(clue, total, marks)],
            Gist::Including(wanted) => {
                let short = shortage(crowds(clue.cells, marks, None, &digits(wanted)));
                Vec::from_iter(short.map(|it| self.note(message!(but, fact = it.clause(marks)))))
            }
            Gist::Run => self.runs(clue, marks, true).1,
            _ if is_pairs(clue) => self.narrow_pairs(clue, marks, clue.cells),
            _ => Vec::new(),
        };
        if !remarks.is_empty() {
            return remarks;
        }
        let culprits = self.culprits(clue, marks, clue.cells);
        let options = self.options(if culprits.is_empty() { clue.cells } else { culprits }, marks);
        vec![self.note(message!(but_options, options))]
    }

    /// The runs that a line can still hold, and why not the others. They are listed if there are
    /// others, or if a list `is_wanted`.
    fn runs(
        &mut self,
        clue: &Constraint,
        marks: &Marks,
        is_wanted: bool,
    ) -> (Vec<DigitSet>, Vec<Remark>) {
        let [Relation::Combination { cells, sets }] = &clue.relations[..] else {
            return Default::default();
        };
        let fillings = self.fitter.filler.fillings(cells, marks, ANY_SUM);
        let (live, mut dead): (Vec<DigitSet>, Vec<_>) =
            sets.iter().partition(|&&run| fillings.iter().any(|filling| filling.digits == run));
        let (mut facts, mut remarks) = (Vec::new(), Vec::new());
        let lacking = self.all() - marks.digits_in(clue.cells);
        let (mut absent, mut narrow) = (DigitSet::EMPTY, CellSet::EMPTY);
        // The digit that it lacks, or the cell, that rules out the most runs, and again.
        loop {
            let by_digit = lacking.iter().map(|digit| (Some(digit), None));
            let bars = |(digit, cell): (Option<Digit>, Option<Cell>), run: DigitSet| {
                digit.is_some_and(|it| run.contains(it))
                    || cell.is_some_and(|it| !marks[it].meets(run))
            };
            let count = |&cause: &_| dead.iter().filter(|&&run| bars(cause, run)).count();
            let causes = by_digit.chain(clue.cells.iter().map(|cell| (None, Some(cell))));
            let Some(cause) = causes.filter(|it| count(it) > 0).min_by_key(|it| Reverse(count(it)))
            else {
                break;
            };
            dead.retain(|&run| !bars(cause, run));
            absent |= cause.0.into_iter().collect();
            narrow |= cause.1.into_iter().collect();
        }
        facts.extend(self.options(narrow, marks).into_items());
        if !absent.is_empty() {
            facts.push(message!(run_lacking, absent).into_arg());
        }
        if !facts.is_empty() {
            remarks.push(self.note(message!(options_listed, options = facts)));
        }
        let short =
            |set: DigitSet| shortage(crowds(clue.cells, marks, Some(set), &Vec::from_iter(set)));
        for (crowd, sets) in classes::<_, _, Vec<_>>(dead, short) {
            let sets = Arg::from_iter(sets.into_iter().map(run));
            let fact = crowd.map(|crowd| crowd.clause(marks));
            remarks.extend(fact.map(|fact| self.note(message!(crowd_in_sets, sets, fact))));
        }
        if is_wanted || !remarks.is_empty() {
            let span: DigitSet = live.iter().copied().flatten().collect();
            let is_unbroken = live.windows(2).all(|pair| pair[0].bits() << 1 == pair[1].bits());
            remarks.push(self.note(match live.len() > 1 && is_unbroken {
                true => message!(run_within, span = run(span)),
                false => {
                    message!(run_choices, runs = Arg::from_iter(live.iter().copied().map(run)))
                }
            }));
        }
        (live, remarks)
    }

    /// Some pair of a clue with the digits that it can hold, if they are few and all have `digit`.
    fn needy_pair(
        &self,
        clue: &Constraint,
        marks: &Marks,
        digit: Digit,
    ) -> Option<([Cell; 2], Vec<DigitSet>)> {
        clue.relations.iter().find_map(|relation| {
            let &Relation::Pair { cells: [a, b], ref partners } = relation else { return None };
            let may_repeat = !self.fitter.model.houses().sees(a, b);
            let with = |one: Digit| {
                let others = (partners[0][one.index()] & marks[b]).iter();
                others
                    .filter(move |&o| may_repeat || o != one)
                    .map(move |o| DigitSet::of(o).with(one))
            };
            let mut sets: Vec<_> = marks[a].iter().flat_map(with).collect();
            sets.sort_unstable();
            sets.dedup();
            let are_few = (1..=MOST_PAIRS_LISTED).contains(&sets.len());
            (are_few && sets.iter().all(|set| set.contains(digit))).then_some(([a, b], sets))
        })
    }
}
