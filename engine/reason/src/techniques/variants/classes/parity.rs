//! Odd and even in totals: take from one total the parts whose parity is known, and see what is left.

use super::Scheme;
use crate::budget::{Budget, Flow};
use crate::catalogue::{Role, Technique};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::position::Position;
use crate::premises::{Marks, Unit};
use crate::prose::{message, say};
use crate::rules::Relation;
use crate::step::{Deduction, Reason, Telling};
use crate::techniques::Findings;
use crate::techniques::variants::ties::Tie;
use crate::techniques::variants::{citing, fresh, named};

const MOST_PARTS: usize = 5;
/// The checker tries digits, so the whole may have no more open cells than this.
const MOST_CELLS: usize = 10;
/// The parts that are tried for one whole.
const MOST_TRIED: usize = 200;

/// Open cells whose total is known to be odd, or even.
#[derive(Clone, Copy)]
struct Total {
    source: Source,
    cells: CellSet,
    is_odd: bool,
}

#[derive(Clone, Copy)]
enum Source {
    Unit(Unit),
    Clue(usize),
}

/// A whole, and then its parts. One cell is in an odd number of them and could be either.
struct Leftover {
    totals: Vec<Total>,
    cell: Cell,
    /// The other cells that do not cancel out, the even ones and the odd.
    known: [CellSet; 2],
    is_odd: bool,
}

pub(in crate::techniques::variants) fn find(
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let (model, mut search) = (position.model(), Search::new(position));
    let parts = search.totals(0..model.constraints().len());
    let clues = parts.iter().copied().filter(|total| total.cells.len() > 2);
    let units = Vec::from_iter(Unit::full(model).map(|unit| search.unit(unit)));
    let found =
        Vec::from_iter(clues.chain(units).filter_map(|whole| search.leftover(whole, &parts)));
    findings.budget.spend(search.work as u64)?;
    fresh(found).into_iter().try_for_each(|step| findings.report(step))
}

struct Search<'a> {
    position: &'a Position,
    marks: Marks,
    odd: DigitSet,
    /// The open cells that could be odd or even.
    mixed: CellSet,
    work: usize,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position) -> Self {
        let (marks, classes) =
            (Marks::of(position), Scheme::Parity.classes(position.geometry().digits()));
        let is_mixed = |&cell: &Cell| classes.iter().all(|class| class.digits.meets(marks[cell]));
        let mixed = marks.open.iter().filter(is_mixed).collect();
        Self { position, marks, odd: classes[0].digits, mixed, work: 40 }
    }

    /// The same total less its filled cells.
    fn total(&self, source: Source, cells: CellSet, total: i32) -> Total {
        let is_odd = (total - self.marks.filled_total(cells)) % 2 != 0;
        Total { source, cells: cells & self.marks.open, is_odd }
    }

    fn unit(&self, unit: Unit) -> Total {
        self.total(Source::Unit(unit), unit.cells, self.odd.len() as i32)
    }

    fn totals(&mut self, clues: impl Iterator<Item = usize> + Clone) -> Vec<Total> {
        let (model, mut totals) = (self.position.model(), Vec::new());
        let ties = Tie::of_clues(model, clues.clone());
        for link in Scheme::Parity.links(model.geometry().digits(), ties.iter(), &self.marks) {
            let cells = link.cells.into_iter().collect();
            totals.push(self.total(Source::Clue(link.clue), cells, i32::from(!link.is_same)));
        }
        for clue in clues {
            for relation in &model.constraints()[clue].relations {
                if let Relation::Sum { terms, total } = relation
                    && terms.len() > 2
                {
                    let cells =
                        terms.iter().filter(|term| term.1 % 2 != 0).map(|term| term.0).collect();
                    totals.push(self.total(Source::Clue(clue), cells, *total));
                }
            }
        }
        self.work += 8 * (ties.len() + totals.len());
        totals.retain(|total| {
            (total.cells & self.mixed).len() > 1 && total.cells.len() <= MOST_CELLS
        });
        totals
    }

    /// The step on a whole with the fewest parts.
    fn leftover(&mut self, whole: Total, parts: &[Total]) -> Option<Deduction> {
        let left = whole.cells & self.mixed;
        let is_inside =
            |it: &&Total| ((it.cells & self.mixed) - left).len() <= 1 && it.cells != whole.cells;
        let parts = Vec::from_iter(parts.iter().filter(is_inside).copied());
        let (mut best, mut tries) = (None, MOST_TRIED);
        if whole.cells.len() <= MOST_CELLS {
            self.take_away(left, None, &parts, &mut vec![whole], &mut best, &mut tries);
        }
        self.work += 8 + (MOST_TRIED - tries) * (1 + parts.len() / 2);
        let (totals, cell): (Vec<Total>, Cell) = best?;
        let once =
            totals.iter().fold(CellSet::EMPTY, |all, it| (all | it.cells) - (all & it.cells));
        let odd: CellSet =
            (once - self.mixed).iter().filter(|&it| self.odd.meets(self.marks[it])).collect();
        let is_odd = (totals.iter().filter(|total| total.is_odd).count() + odd.len()) % 2 == 1;
        let lost = if is_odd { self.marks[cell] - self.odd } else { self.marks[cell] & self.odd };
        let leftover = Leftover { totals, cell, known: [once - self.mixed - odd, odd], is_odd };
        let house =
            if let Source::Unit(unit) = whole.source { Some(unit.truth(None)) } else { None };
        let truths = house.into_iter().chain(citing(self.position.model(), &leftover.clues()));
        Some(
            Deduction::new(Technique::ParityOfTotals, truths, leftover)
                .eliminating(lost.in_cell(cell)),
        )
    }

    /// Covers the cells that are `left` with parts, but for one cell that is missed or sticks out.
    fn take_away(
        &self,
        left: CellSet,
        spare: Option<Cell>,
        parts: &[Total],
        taken: &mut Vec<Total>,
        best: &mut Option<(Vec<Total>, Cell)>,
        tries: &mut usize,
    ) {
        if *tries == 0 || best.as_ref().is_some_and(|(best, _)| best.len() <= taken.len()) {
            return;
        }
        *tries -= 1;
        let Some(first) = left.first() else {
            if let Some(spare) = spare.filter(|_| taken.len() > 1) {
                *best = Some((taken.clone(), spare));
            }
            return;
        };
        if spare.is_none() {
            self.take_away(left.without(first), Some(first), parts, taken, best, tries);
        }
        for part in parts.iter().filter(|part| part.cells.contains(first)) {
            let out = (part.cells & self.mixed) - left;
            if out.len() + usize::from(spare.is_some()) <= 1 && taken.len() <= MOST_PARTS {
                taken.push(*part);
                self.take_away(left - part.cells, spare.or(out.first()), parts, taken, best, tries);
                taken.pop();
            }
        }
    }
}

impl Leftover {
    fn clues(&self) -> Vec<usize> {
        let clue =
            |total: &Total| if let Source::Clue(at) = total.source { Some(at) } else { None };
        self.totals.iter().filter_map(clue).collect()
    }
}

impl Reason for Leftover {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let mut search = Search::new(position);
        let parts = search.totals(self.clues().into_iter());
        let whole = match self.totals[0].source {
            Source::Unit(unit) => search.unit(unit),
            Source::Clue(_) => {
                *parts.iter().find(|it| it.cells == self.totals[0].cells & search.marks.open)?
            }
        };
        let step = search.leftover(whole, &parts);
        let _ = budget.spend(search.work as u64);
        step
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (model, &Self { cell, is_odd, known, .. }) = (telling.position.model(), self);
        say!(telling.summary, parity_summary, clues = named(model, &self.clues()), cell, is_odd);
        say!(telling.text, classes_by_parity);
        for &Total { source, cells, is_odd } in &self.totals {
            match source {
                Source::Unit(unit) => {
                    let whole: u32 =
                        model.geometry().digits().iter().map(|it| u32::from(it.value())).sum();
                    let left =
                        whole as i32 - Marks::of(telling.position).filled_total(unit.cells - cells);
                    unit.light(&mut telling.drawing, Role::Cover);
                    say!(telling.text, parity_of_unit, unit as Cover, left, is_odd);
                }
                Source::Clue(clue) => {
                    telling.drawing.cells(Role::Base, cells);
                    say!(
                        telling.text,
                        parity_of_clue,
                        clue = named(model, &[clue]),
                        cells as Base,
                        is_odd
                    );
                }
            }
        }
        let known = [false, true].into_iter().zip(known).filter(|it| !it.1.is_empty());
        let known = Vec::from_iter(known.map(|(is_odd, cells)| {
            telling.drawing.cells(Role::Extra, cells);
            message!(parity_known, cells as Extra, is_odd)
        }));
        say!(telling.text, parity_left, known, cell, is_odd);
        telling.conclude();
    }
}
