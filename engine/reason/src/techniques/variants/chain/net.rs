//! What follows from a supposition, through units and premises.
//!
//! Each cell has watchers, which look again when it changes: the cell itself, its units for hidden
//! singles, its clues, its units for pointing, and its totals. The simplest that waits goes first.

use fixedbitset::FixedBitSet;

use super::line::{Clash, Line, supposed};
use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::position::Position;
use crate::techniques::variants::fitter::Fitter;
use crate::techniques::variants::marks::Marks;
use crate::techniques::variants::premise::{Premise, Source};
use crate::techniques::variants::unit::Unit;

const MOST_TOTALS: usize = 96;
/// A larger total costs much and adds little to the singles of its houses.
const MOST_TOTAL_CELLS: usize = 5;
const MEMOS_A_PREMISE: usize = 128;
const MOST_MEMOS: usize = 1 << 14;

#[derive(Clone, Copy)]
enum Watcher {
    Cell(Cell),
    Singles(usize),
    Premise(usize),
    Pointing(usize),
}

/// What a premise made of its cells' digits, packed; most come up again and again.
#[derive(Clone, Copy)]
struct Memo {
    premise: usize,
    before: u128,
    after: u128,
    required: Option<DigitSet>,
}

pub(super) struct Net<'a> {
    pub fitter: Fitter<'a>,
    pub units: Vec<Unit>,
    pub premises: Vec<Premise>,
    /// The cells come first, each at its own index.
    watchers: Vec<Watcher>,
    /// By unit, its cells, and the digits that have lost a place since it last looked for pointing.
    members: Vec<Vec<Cell>>,
    stirred: Vec<DigitSet>,
    /// By cell, its units, and its watchers but for itself.
    units_of: Vec<Vec<usize>>,
    watching: Vec<FixedBitSet>,
    waiting: FixedBitSet,
    memos: Vec<Memo>,
}

impl<'a> Net<'a> {
    pub fn new(position: &'a Position, marks: &Marks, totals: &[Premise]) -> Self {
        let model = position.model();
        let clues = Premise::clues(model, marks).filter(|clue| !clue.cells.is_empty());
        let totals = totals.iter().take_while(|total| total.cells.len() <= MOST_TOTAL_CELLS);
        let premises = clues.chain(totals.take(MOST_TOTALS).cloned()).collect();
        Self::over(position, Unit::full(model).collect(), premises)
    }

    /// `premises` lists the clues before the totals.
    pub fn over(position: &'a Position, units: Vec<Unit>, premises: Vec<Premise>) -> Self {
        let (model, cells) = (position.model(), position.geometry().cell_count());
        let clues = premises.partition_point(|premise| matches!(premise.source, Source::Clue(_)));
        let watchers: Vec<_> = (position.geometry().cells().iter().map(Watcher::Cell))
            .chain((0..units.len()).map(Watcher::Singles))
            .chain((0..clues).map(Watcher::Premise))
            .chain((0..units.len()).map(Watcher::Pointing))
            .chain((clues..premises.len()).map(Watcher::Premise))
            .collect();
        let waiting = FixedBitSet::with_capacity(watchers.len());
        let mut watching = vec![waiting.clone(); cells];
        for (at, &watcher) in watchers.iter().enumerate() {
            let watched = match watcher {
                Watcher::Cell(_) => CellSet::EMPTY,
                Watcher::Singles(unit) | Watcher::Pointing(unit) => units[unit].cells,
                Watcher::Premise(premise) => premises[premise].cells,
            };
            watched.iter().for_each(|cell| watching[cell.index()].insert(at));
        }
        let members: Vec<Vec<_>> = units.iter().map(|unit| unit.cells.iter().collect()).collect();
        let mut units_of = vec![Vec::new(); cells];
        for (at, unit) in units.iter().enumerate() {
            unit.cells.iter().for_each(|cell| units_of[cell.index()].push(at));
        }
        let stirred = vec![DigitSet::EMPTY; units.len()];
        let blank = Memo { premise: usize::MAX, before: 0, after: 0, required: None };
        let mut fitter = Fitter::new(model);
        let memos = (premises.len() * MEMOS_A_PREMISE).next_power_of_two().min(MOST_MEMOS);
        fitter.filler.work += (4 * cells + memos / 8) as u64;
        Self {
            fitter,
            units,
            premises,
            watchers,
            members,
            stirred,
            units_of,
            watching,
            waiting,
            memos: vec![blank; memos],
        }
    }

    /// [`Fitter::narrow`] on a copy, remembered where the premise is small.
    fn fit(
        &mut self,
        index: usize,
        marks: &Marks,
        mut keep: impl FnMut(Cell, DigitSet),
    ) -> Option<DigitSet> {
        let (premise, geometry) = (&self.premises[index], self.fitter.model.geometry());
        let width = geometry.size();
        let pack = |marks: &Marks| {
            premise.cells.iter().fold(0, |key, c| key << width | u128::from(marks[c].bits()))
        };
        let count = premise.cells.len();
        self.fitter.filler.work += 1 + count as u64 / 2;
        if count * width > u128::BITS as usize {
            let mut after = marks.clone();
            let required = self.fitter.narrow(premise, &mut after)?;
            premise.cells.iter().for_each(|cell| keep(cell, after[cell]));
            return Some(required);
        }
        let before = pack(marks);
        let mixed = (before as u64
            ^ ((before >> 64) as u64).rotate_left(9)
            ^ (index as u64).rotate_left(57))
        .wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let slot = (mixed >> 48) as usize & (self.memos.len() - 1);
        let memo = &mut self.memos[slot];
        if (memo.premise, memo.before) != (index, before) {
            let mut after = marks.clone();
            let required = self.fitter.narrow(premise, &mut after);
            *memo = Memo { premise: index, before, after: pack(&after), required };
        }
        let required = memo.required?;
        for (at, cell) in premise.cells.iter().enumerate() {
            let kept = DigitSet::from_bits((memo.after >> (width * (count - 1 - at))) as u16);
            keep(cell, kept & geometry.digits());
        }
        Some(required)
    }

    /// Carries out a line, and returns the cells that changed; `None` if it does not hold here.
    pub fn apply(&mut self, line: &Line, marks: &mut Marks) -> Option<CellSet> {
        let houses = self.fitter.model.houses();
        self.fitter.filler.work += 4;
        let is_open = |c: Candidate| marks.open.contains(c.cell) && marks[c.cell].contains(c.digit);
        match *line {
            Line::Suppose(single) => is_open(single).then(|| marks.place(houses, single)),
            Line::Naked(single) => (is_open(single) && marks[single.cell].len() == 1)
                .then(|| marks.place(houses, single)),
            Line::Hidden(unit, single) => {
                let is_last = marks.places(self.units[unit].cells, single.digit).len() == 1;
                (is_open(single) && is_last).then(|| marks.place(houses, single))
            }
            Line::Pointing(unit, digit) => Some(
                marks.strike(self.fitter.watchers(marks, self.units[unit].cells, digit), digit),
            ),
            Line::Narrow(premise, cells) => {
                let (before, mut changed) = (marks.clone(), CellSet::EMPTY);
                self.fit(premise, &before, |cell, kept| {
                    if cells.contains(cell) && std::mem::replace(&mut marks[cell], kept) != kept {
                        changed.insert(cell);
                    }
                })?;
                Some(changed)
            }
            Line::Required(premise, digit) => {
                self.fit(premise, marks, |_, _| {}).filter(|required| required.contains(digit))?;
                let cells = self.fitter.suppliers(&self.premises[premise]);
                Some(marks.strike(self.fitter.watchers(marks, cells, digit), digit))
            }
            Line::Refuted(ref lines) => {
                let Candidate { cell, digit } = supposed(lines);
                self.holds(lines, marks).then(|| marks.strike(CellSet::of(cell), digit))
            }
            Line::Clash(clash) => match clash {
                Clash::Cell(cell) => marks[cell].is_empty(),
                Clash::Unit(unit, digit) => marks.places(self.units[unit].cells, digit).is_empty(),
                Clash::Premise(premise) => self.fit(premise, marks, |_, _| {}).is_none(),
            }
            .then_some(CellSet::EMPTY),
        }
    }

    /// Whether each of the lines holds in turn.
    pub fn holds(&mut self, lines: &[Line], marks: &Marks) -> bool {
        let mut marks = marks.clone();
        lines.iter().all(|line| self.apply(line, &mut marks).is_some())
    }

    /// Adds all that follows from a change in some cells since `seen`, and returns whether it ends in a clash.
    fn follow(
        &mut self,
        mut seen: Marks,
        mut changed: CellSet,
        marks: &mut Marks,
        lines: &mut Vec<Line>,
    ) -> bool {
        self.waiting.clear();
        self.stirred.fill(DigitSet::EMPTY);
        loop {
            for cell in changed {
                let lost = std::mem::replace(&mut seen[cell], marks[cell]) - marks[cell];
                self.units_of[cell.index()].iter().for_each(|&unit| self.stirred[unit] |= lost);
                self.waiting.union_with(&self.watching[cell.index()]);
                if marks[cell].single().is_some() || marks[cell].is_empty() {
                    self.waiting.insert(cell.index());
                }
            }
            let Some(next) = self.waiting.minimum() else { return false };
            changed = match self.look(self.watchers[next], marks) {
                Some(clash @ Line::Clash(_)) => {
                    lines.push(clash);
                    return true;
                }
                Some(line) => {
                    let changed = self.apply(&line, marks).unwrap_or_default();
                    lines.push(line);
                    changed
                }
                None => CellSet::EMPTY,
            };
            if changed.is_empty() {
                self.waiting.remove(next);
            }
        }
    }

    /// Supposes a candidate, and follows it.
    pub fn suppose(
        &mut self,
        candidate: Candidate,
        marks: &mut Marks,
        lines: &mut Vec<Line>,
    ) -> bool {
        lines.push(Line::Suppose(candidate));
        let before = marks.clone();
        let changed = marks.place(self.fitter.model.houses(), candidate);
        self.follow(before, changed, marks, lines)
    }

    /// Removes the candidate that an `argument` refutes, and follows that.
    pub fn deny(&mut self, argument: Vec<Line>, marks: &mut Marks, lines: &mut Vec<Line>) -> bool {
        let (Candidate { cell, digit }, before) = (supposed(&argument), marks.clone());
        lines.push(Line::Refuted(argument));
        let changed = marks.strike(CellSet::of(cell), digit);
        self.follow(before, changed, marks, lines)
    }

    /// The first thing that a watcher can conclude.
    fn look(&mut self, watcher: Watcher, marks: &Marks) -> Option<Line> {
        let digits = self.fitter.model.geometry().digits();
        self.fitter.filler.work += 1;
        match watcher {
            Watcher::Cell(cell) if marks[cell].is_empty() => Some(Line::Clash(Clash::Cell(cell))),
            Watcher::Cell(cell) => {
                let digit = marks[cell].single().filter(|_| marks.open.contains(cell))?;
                Some(Line::Naked(Candidate::new(cell, digit)))
            }
            Watcher::Singles(unit) => {
                let cells = self.units[unit].cells;
                let ([once, twice, ..], placed) = tally(&self.members[unit], marks);
                if let Some(digit) = (digits - once).first() {
                    return Some(Line::Clash(Clash::Unit(unit, digit)));
                }
                let digit = (once - twice - placed).first()?;
                Some(Line::Hidden(unit, Candidate::new(marks.places(cells, digit).first()?, digit)))
            }
            Watcher::Pointing(unit) => {
                let cells = self.units[unit].cells & marks.open;
                let ([_, twice, _, crowded], _) = tally(&self.members[unit], marks);
                self.stirred[unit] &= twice - crowded;
                let digit = loop {
                    let digit = self.stirred[unit].first()?;
                    self.stirred[unit].remove(digit);
                    self.fitter.filler.work += 2;
                    if !self.fitter.watchers(marks, cells, digit).is_empty() {
                        break digit;
                    }
                };
                Some(Line::Pointing(unit, digit))
            }
            Watcher::Premise(premise) => {
                let mut narrowed = CellSet::EMPTY;
                let note = |cell, kept| {
                    if marks[cell] != kept {
                        narrowed.insert(cell);
                    }
                };
                let Some(required) = self.fit(premise, marks, note) else {
                    return Some(Line::Clash(Clash::Premise(premise)));
                };
                if !narrowed.is_empty() {
                    return Some(Line::Narrow(premise, narrowed));
                }
                let cells = self.fitter.suppliers(&self.premises[premise]);
                let mut open = (required - marks.digits_in(cells - marks.open)).iter();
                let digit =
                    open.find(|&digit| !self.fitter.watchers(marks, cells, digit).is_empty())?;
                Some(Line::Required(premise, digit))
            }
        }
    }
}

/// The digits that at least one, two, three and four of the cells may hold; and those placed.
#[inline]
fn tally(cells: &[Cell], marks: &Marks) -> ([DigitSet; 4], DigitSet) {
    cells.iter().fold(Default::default(), |([one, two, three, four], placed), &cell| {
        let digits = marks[cell];
        let placed = placed | if marks.open.contains(cell) { DigitSet::EMPTY } else { digits };
        ([one | digits, two | one & digits, three | two & digits, four | three & digits], placed)
    })
}
