//! The propagator of sources. Each waits from when one of its cells changes until it is looked at,
//! and the simplest that waits goes first.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::fitter::Fitter;
use super::marks::Marks;
use super::premise::Premise;
use super::source::{Kind, Source};
use super::unit::{Name, Unit};
use crate::grid::{Candidate, CandidateId, Cell, CellSet, Digit, DigitSet, Slots};
use crate::implications::{CELL, Cite, Implications, Inference, TruthId};
use crate::position::Position;

const MOST_TOTALS: usize = 96;
/// A larger total costs much and adds little to the singles of its houses.
const MOST_TOTAL_CELLS: usize = 5;
const MEMOS_A_SOURCE: usize = 128;
const MOST_MEMOS: usize = 1 << 14;

/// What a premise made of its cells' digits, packed; most come up again and again.
#[derive(Clone, Copy, Default)]
struct Memo {
    source: u16,
    before: u128,
    after: u128,
    required: Option<DigitSet>,
}

pub(crate) struct Net<'a> {
    pub sources: Arc<[Source]>,
    position: &'a Position,
    start: Marks,
    fitter: Fitter<'a>,
    /// By cell, the sources that it is in.
    watching: Vec<Vec<usize>>,
    waiting: FixedBitSet,
    /// By source that waits, the digits that its cells have lost.
    stirred: Vec<DigitSet>,
    /// The first line of each look at the latest source that gave any.
    ready: Vec<Inference>,
    /// All the lines of the latest look.
    lines: Vec<Inference>,
    memos: Vec<Memo>,
}

impl<'a> Net<'a> {
    pub fn new(position: &'a Position, totals: &[Premise]) -> Self {
        let (model, marks) = (position.model(), Marks::of(position));
        let clues = Premise::clues(model, &marks).filter(|clue| !clue.cells.is_empty());
        let totals = totals.iter().take_while(|total| total.cells.len() <= MOST_TOTAL_CELLS);
        // The cover does all that houses can, but for pointing at a cell in no house with them.
        let houses = Unit::houses(model).filter(|_| model.cover().has_distant_rivals());
        let kinds = (Unit::full_groups(model).map(Kind::Unit))
            .chain(clues.map(Kind::Premise))
            .chain(houses.map(Kind::Unit))
            .chain(totals.take(MOST_TOTALS).cloned().map(Kind::Premise));
        Self::over(position, kinds.map(Source).collect())
    }

    /// One with just the `sources` that some lines cite, as they stand in another position.
    pub fn again(position: &'a Position, sources: &[Source], lines: &[Inference]) -> Option<Self> {
        let (model, marks) = (position.model(), Marks::of(position));
        let is_cited = |at| lines.iter().filter_map(Inference::cite).any(|it| it.source == at);
        let renewed = (0..).zip(sources).filter_map(|(at, source)| match &source.0 {
            Kind::Unit(_) => Some(Some(source.clone())),
            Kind::Premise(old) => is_cited(at).then(|| {
                let premise = old.on(model, &marks);
                premise.is_workable(model).then_some(Source(Kind::Premise(premise)))
            }),
        });
        Some(Self::over(position, renewed.collect::<Option<_>>()?))
    }

    pub(super) fn over(position: &'a Position, sources: Arc<[Source]>) -> Self {
        let mut watching = vec![Vec::new(); position.geometry().cell_count()];
        for (at, source) in sources.iter().enumerate() {
            source.cells().iter().for_each(|cell| watching[cell.index()].push(at));
        }
        let premises = sources.iter().filter(|it| matches!(it.0, Kind::Premise(_))).count();
        let memos = (premises * MEMOS_A_SOURCE).next_power_of_two().min(MOST_MEMOS);
        let mut fitter = Fitter::new(position.model());
        fitter.filler.work += (4 * watching.len() + memos / 8) as u64;
        Self {
            position,
            start: Marks::of(position),
            fitter,
            watching,
            waiting: FixedBitSet::with_capacity(sources.len()),
            stirred: vec![DigitSet::EMPTY; sources.len()],
            ready: Vec::new(),
            lines: Vec::new(),
            memos: vec![Memo { source: u16::MAX, ..Memo::default() }; memos],
            sources,
        }
    }

    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.fitter.filler.work)
    }

    /// Leaves no source waiting.
    pub fn rest(&mut self) {
        self.waiting.clear();
        self.stirred.fill(DigitSet::EMPTY);
        self.ready.clear();
    }

    /// Sets waiting the sources that lost one of the offs from `since`.
    pub fn stir(&mut self, board: &Implications<'_>, since: usize) {
        for seat in board.offs()[since..].iter().map(|&off| board.cover.seats(off)[CELL]) {
            for &source in &self.watching[seat.truth.cell().index()] {
                self.stirred[source] |= DigitSet::from_bits(seat.slot.bits());
                self.waiting.insert(source);
            }
        }
    }

    /// The first line of the next look that gives any.
    pub fn next(&mut self, board: &Implications<'_>) -> Option<Inference> {
        while self.ready.is_empty() {
            let source = self.waiting.minimum()?;
            self.waiting.remove(source);
            let mut digits = std::mem::take(&mut self.stirred[source]);
            let cite =
                Cite { source: source as u16, digit: None, seen: board.trail().len() as u16 };
            let Some(mut marks) = self.read(board, cite) else { continue };
            if let Kind::Unit(unit) = &self.sources[source].0 {
                digits &= scarce(unit, &marks);
            } else {
                digits = self.narrow(board, cite, &mut marks);
                self.ready.extend(self.lines.first());
            }
            for digit in if self.ready.is_empty() { digits } else { DigitSet::EMPTY } {
                self.confine(board, Cite { digit: Some(digit), ..cite }, digit, &marks);
                self.ready.extend(self.lines.first());
            }
        }
        self.ready.pop()
    }

    /// Takes a look again and makes its inferences. Returns the clash, if it gives one.
    pub fn carry_out(&mut self, board: &mut Implications<'_>, cite: Cite) -> Option<Inference> {
        let cite = Cite { seen: board.trail().len() as u16, ..cite };
        let mut marks = self.read(board, cite)?;
        match cite.digit {
            Some(digit) if self.fit(cite, &mut marks.clone()).is_some() => {
                self.confine(board, cite, digit, &marks)
            }
            _ => _ = self.narrow(board, Cite { digit: None, ..cite }, &mut marks),
        }
        for &line in &self.lines {
            match line {
                Inference::Broken(_) => return Some(line),
                Inference::Placed(_, mark) if !board.is_open(mark) => {}
                _ => board.apply(line),
            }
        }
        None
    }

    /// The start, with a source's cells as they are now; `None` if one is empty, which the cover tells.
    fn read(&mut self, board: &Implications<'_>, cite: Cite) -> Option<Marks> {
        let mut marks = self.start.clone();
        self.fitter.filler.work += 2;
        for cell in self.sources[usize::from(cite.source)].cells() & marks.open {
            marks[cell] = Some(board.options(cell)).filter(|digits| !digits.is_empty())?;
        }
        Some(marks)
    }

    /// Looks at what a premise allows in its cells, and returns the digits that it needs.
    fn narrow(&mut self, board: &Implications<'_>, cite: Cite, marks: &mut Marks) -> DigitSet {
        self.lines.clear();
        let Some(required) = self.fit(cite, marks) else {
            self.lines.push(Inference::Broken(cite));
            return DigitSet::EMPTY;
        };
        for cell in self.sources[usize::from(cite.source)].cells() {
            match (board.options(cell) - marks[cell], marks[cell].single()) {
                (DigitSet::EMPTY, _) => {}
                (_, Some(digit)) => self
                    .lines
                    .push(Inference::Placed(cite, board.cover.mark(Candidate::new(cell, digit)))),
                (lost, None) => self.lines.push(strike(cite, cell, lost)),
            }
        }
        required
    }

    /// Looks at the places of a digit that a source needs.
    fn confine(&mut self, board: &Implications<'_>, cite: Cite, digit: Digit, marks: &Marks) {
        self.lines.clear();
        self.fitter.filler.work += 1;
        let (places, mark) =
            (self.places(cite, digit, marks), |cell| board.cover.mark(Candidate::new(cell, digit)));
        match (&self.sources[usize::from(cite.source)].0, places.len()) {
            _ if !places.iter().all(|cell| board.is_open(mark(cell))) => {}
            (Kind::Unit(Unit { name: Name::Group(_), .. }), ..=1) => self.lines.push(
                places
                    .first()
                    .map_or(Inference::Broken(cite), |it| Inference::Placed(cite, mark(it))),
            ),
            (Kind::Unit(_), 2..) | (Kind::Premise(_), 1..) => {
                let seeing =
                    self.position.houses().common_peers(places) & self.position.places(digit);
                let victims = seeing.iter().filter(|&cell| board.is_open(mark(cell)));
                self.lines.extend(victims.map(|cell| strike(cite, cell, DigitSet::of(digit))));
            }
            _ => {}
        }
    }

    fn places(&self, cite: Cite, digit: Digit, marks: &Marks) -> CellSet {
        match &self.sources[usize::from(cite.source)].0 {
            Kind::Unit(unit) => marks.places(unit.cells, digit),
            Kind::Premise(premise) => marks.places(self.fitter.suppliers(premise), digit),
        }
    }

    /// [`Fitter::narrow`], remembered where the premise is small. A unit needs every digit.
    fn fit(&mut self, Cite { source, .. }: Cite, marks: &mut Marks) -> Option<DigitSet> {
        let geometry = self.position.geometry();
        let Kind::Premise(premise) = &self.sources[usize::from(source)].0 else {
            return Some(geometry.digits());
        };
        let (count, width) = (premise.cells.len(), geometry.size());
        self.fitter.filler.work += 1 + count as u64 / 2;
        if count * width > u128::BITS as usize {
            return self.fitter.narrow(premise, marks);
        }
        let pack = |marks: &Marks| {
            premise.cells.iter().fold(0, |key, c| key << width | u128::from(marks[c].bits()))
        };
        let before = pack(marks);
        let mixed = before as u64
            ^ ((before >> 64) as u64).rotate_left(9)
            ^ u64::from(source).rotate_left(57);
        let slot =
            (mixed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as usize & (self.memos.len() - 1);
        let memo = &mut self.memos[slot];
        if (memo.source, memo.before) != (source, before) {
            let required = self.fitter.narrow(premise, marks);
            *memo = Memo { source, before, after: pack(marks), required };
        }
        for (at, cell) in premise.cells.iter().enumerate() {
            let kept = DigitSet::from_bits((memo.after >> (width * (count - 1 - at))) as u16);
            marks[cell] = kept & geometry.digits();
        }
        memo.required
    }

    /// All the marks that a source had lost when it was looked at.
    pub fn losses(
        &self,
        board: &Implications<'_>,
        cite: Cite,
    ) -> impl Iterator<Item = CandidateId> {
        let source = &self.sources[usize::from(cite.source)];
        let lost = source.candidates(self.position, cite, |cell| board.options(cell));
        lost.map(|it| board.cover.mark(it)).filter(move |&off| board.cause(off) < cite.seen.into())
    }

    /// Adds to `premises` those losses that some lines of one look cannot do without. The latest
    /// cause is given back first, and one that `premises` needs already costs nothing.
    pub fn add_needs(
        &mut self,
        board: &Implications<'_>,
        cite: Cite,
        lines: &[Inference],
        premises: &mut Vec<CandidateId>,
    ) {
        let mut needs: Vec<_> = self.losses(board, cite).collect();
        let mut causes: Vec<_> = needs.iter().map(|&off| board.cause(off)).collect();
        causes.sort_unstable();
        causes.dedup();
        // An argument opens with its supposition, even where a source is broken without it.
        premises.extend(board.offs().first());
        for cause in causes.into_iter().rev() {
            let others = needs.iter().filter(|&&off| board.cause(off) != cause);
            if premises.iter().all(|&off| board.cause(off) != cause)
                && self.hold(cite, lines, others.map(|&off| board.cover.candidate(off)))
            {
                needs.retain(|&off| board.cause(off) != cause);
            }
        }
        premises.append(&mut needs);
    }

    /// Whether some lines of one look follow with just these candidates off.
    pub(super) fn hold(
        &mut self,
        cite: Cite,
        lines: &[Inference],
        offs: impl Iterator<Item = Candidate>,
    ) -> bool {
        let mut marks = self.start.clone();
        offs.for_each(|off| marks[off.cell].remove(off.digit));
        let places = cite.digit.map(|digit| self.places(cite, digit, &marks));
        let Some(required) = self.fit(cite, &mut marks) else {
            return matches!(lines, [Inference::Broken(_)]);
        };
        let follows = |line: &Inference| match (*line, places) {
            (Inference::Struck(_, cell, _), Some(places)) => {
                places.is_subset(self.position.houses().peers(cell.cell()))
            }
            (_, Some(places)) => places.len() == usize::from(line.placed().is_some()),
            (Inference::Struck(_, cell, lost), None) => {
                marks[cell.cell()].bits() & lost.bits() == 0
            }
            (Inference::Placed(_, on), None) => {
                marks[self.position.geometry().candidate(on).cell].len() == 1
            }
            _ => false,
        };
        cite.digit.is_none_or(|digit| required.contains(digit)) && lines.iter().all(follows)
    }
}

/// The digits worth a look in a unit. Hardly any cell sees four places of one, and the cover knows
/// what follows from fewer than two in a house.
fn scarce(unit: &Unit, marks: &Marks) -> DigitSet {
    let [_, twice, _, crowded] = unit.cells.iter().map(|cell| marks[cell]).fold(
        [DigitSet::EMPTY; 4],
        |[one, two, three, four], it| {
            [one | it, two | one & it, three | two & it, four | three & it]
        },
    );
    match unit.name {
        Name::House(_) => twice - crowded,
        Name::Group(_) => DigitSet::from_bits(!crowded.bits()),
    }
}

pub(super) fn strike(cite: Cite, cell: Cell, lost: DigitSet) -> Inference {
    Inference::Struck(cite, TruthId::of_cell(cell), Slots::from_bits(lost.bits()))
}
