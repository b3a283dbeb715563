//! What a clue's file uses to check a clue and turn it into groups and relations.

use std::collections::BTreeMap;
use std::str::FromStr;

use whydoku_words::Message;

use super::allowance::Allowance;
use super::automaton::Automaton;
use super::clue::{Clue, Spot};
use super::error::{Checked, RuleError, fault, quoted};
use super::relation::Relation;
use super::statement::{Grouping, Sight, Statement};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Geometry, Houses, MAX_SIZE};

/// Rows down and columns across, in one of each two opposite directions.
pub(super) type Moves = [(i8, i8)];

/// The clues of one rule being lowered, one at a time.
pub(super) struct Lowering<'a> {
    pub geometry: Geometry,
    pub houses: &'a mut Houses,
    /// The clues of each rule that this one `reads`, in that order.
    pub read: Vec<&'a [Clue]>,
    pub groups: Vec<(CellSet, Grouping)>,
    pub sights: &'a mut Vec<(Box<Moves>, Sight)>,
    pub required: Vec<(Statement, Vec<Relation>)>,
    pub allowance: &'a Allowance,
}

/// What a statement takes from the allowance, so that a model's can be numbered in 16 bits.
const STATEMENT_COST: usize = 100;

pub(super) fn impossible() -> RuleError {
    fault!(clue_impossible)
}

pub(super) fn missing(field: &str) -> RuleError {
    fault!(clue_lacks_field, field)
}

/// The clue's value as a number, if it has one.
pub(super) fn number(clue: &Clue) -> Checked<Option<usize>> {
    Ok(parsed::<u16>(clue)?.map(usize::from))
}

/// The same for a number that may be larger, or negative.
pub(super) fn parsed<N: FromStr>(clue: &Clue) -> Checked<Option<N>> {
    let parse =
        |text: &String| text.parse().map_err(|_| fault!(clue_bad_number, text = quoted(text)));
    clue.value.as_ref().map(parse).transpose()
}

/// Fails unless a total lies between the least and the most that its cells can make.
pub(super) fn check_total(total: usize, count: usize, [least, most]: [usize; 2]) -> Checked {
    if (least..=most).contains(&total) {
        return Ok(());
    }
    Err(fault!(clue_bad_total, total, count, least, most))
}

/// The cells without repeats, each where it first comes.
pub(super) fn each_once(cells: &[Cell]) -> Vec<Cell> {
    let mut seen = CellSet::EMPTY;
    let is_new = |&cell: &Cell| {
        let more = seen.with(cell);
        std::mem::replace(&mut seen, more) != more
    };
    cells.iter().copied().filter(is_new).collect()
}

/// A line that ends where it began, with that cell once; `None` for any other.
pub(super) fn as_loop<Place: PartialEq>(line: &[Place]) -> Option<&[Place]> {
    line.split_last().filter(|(last, rest)| rest.len() > 1 && **last == rest[0]).map(|it| it.1)
}

/// Whether a line is a loop, and its cells with that end once.
pub(super) fn unrolled(line: &[Cell]) -> (bool, &[Cell]) {
    as_loop(line).map_or((false, line), |cells| (true, cells))
}

impl Lowering<'_> {
    pub fn size(&self) -> usize {
        self.geometry.size()
    }

    fn cell(&self, spot: Spot) -> Checked<Cell> {
        let size = self.size();
        spot.cell(self.geometry).ok_or_else(|| fault!(clue_off_board, spot, size))
    }

    /// The cell of a clue that lies in one.
    pub fn own_cell(&self, clue: &Clue) -> Checked<Cell> {
        self.cell(clue.cell.ok_or_else(|| missing("cell"))?)
    }

    /// The cells of a list that may not be empty.
    pub fn path(&self, spots: &[Spot]) -> Checked<Vec<Cell>> {
        if spots.is_empty() {
            return Err(missing("cells"));
        }
        spots.iter().map(|&spot| self.cell(spot)).collect()
    }

    /// The same, when no cell may be listed twice.
    pub fn cells(&self, spots: &[Spot]) -> Checked<Vec<Cell>> {
        let cells = self.path(spots)?;
        self.check_once(&cells).map(|()| cells)
    }

    pub fn check_once(&self, cells: &[Cell]) -> Checked {
        let Some(at) = (0..cells.len()).find(|&at| cells[..at].contains(&cells[at])) else {
            return Ok(());
        };
        let spot = Spot::of(self.geometry, cells[at]);
        Err(fault!(clue_repeats_cell, spot))
    }

    pub fn two_cells(&self, clue: &Clue) -> Checked<[Cell; 2]> {
        let count = clue.cells.len();
        self.cells(&clue.cells)?.try_into().map_err(|_| fault!(clue_not_a_pair, count))
    }

    pub fn lines(&self, clue: &Clue) -> Checked<Vec<Vec<Cell>>> {
        if clue.lines.is_empty() {
            return Err(missing("lines"));
        }
        clue.lines.iter().map(|line| self.path(line)).collect()
    }

    /// Each pair of cells that lie one of these moves apart.
    fn pairs(&self, moves: &Moves) -> Vec<[Cell; 2]> {
        let geometry = self.geometry;
        let from = |cell| {
            let spot = Spot::of(geometry, cell);
            moves.iter().filter_map(move |&step| Some([cell, spot.moved(geometry, step)?]))
        };
        geometry.cells().iter().flat_map(from).collect()
    }

    /// The side neighbours that have none of these clues between them.
    pub fn unmarked_sides<'c>(&self, marks: impl Iterator<Item = &'c Clue>) -> Vec<[Cell; 2]> {
        let cells = |clue: &Clue| clue.cells.iter().filter_map(|s| s.cell(self.geometry)).collect();
        let marked: Vec<CellSet> = marks.map(cells).collect();
        let mut sides = self.pairs(&[(0, 1), (1, 0)]);
        sides.retain(|pair| !marked.contains(&pair.iter().copied().collect()));
        sides
    }

    /// Cells one of these moves apart differ.
    pub fn keep_apart(&mut self, moves: &Moves, sight: Sight) -> Checked {
        for pair in self.pairs(moves) {
            self.houses.keep_apart(pair.into_iter().collect());
        }
        self.sights.push((moves.into(), sight));
        Ok(())
    }

    /// No digit repeats in these cells.
    pub fn group(&mut self, cells: CellSet, words: Grouping) -> Checked {
        let (count, size) = (cells.len(), self.size());
        if count > size {
            return Err(fault!(group_too_large, count, size));
        }
        self.houses.keep_apart(cells);
        self.groups.push((cells, words));
        Ok(())
    }

    /// Adds relations of the clue being lowered, with the sentence that states them.
    pub fn require(
        &mut self,
        statement: Statement,
        relations: impl IntoIterator<Item = Checked<Relation>>,
    ) -> Checked {
        self.allowance.spend(STATEMENT_COST)?;
        self.required.push((statement, relations.into_iter().collect::<Checked<_>>()?));
        Ok(())
    }

    /// The same for one relation between two cells.
    pub fn require_pair(
        &mut self,
        cells: [Cell; 2],
        words: Message,
        allows: impl Fn(usize, usize) -> bool,
    ) -> Checked {
        self.require(Statement::at(cells[0], words), [self.pair(cells, allows)])
    }

    pub fn digits(&self, cell: Cell, allows: impl Fn(usize) -> bool) -> Checked<Relation> {
        let allowed = self.digits_where(allows);
        if allowed.is_empty() { Err(impossible()) } else { Ok(Relation::Digits { cell, allowed }) }
    }

    pub fn pair(
        &self,
        cells: [Cell; 2],
        allows: impl Fn(usize, usize) -> bool,
    ) -> Checked<Relation> {
        if cells[0] == cells[1] {
            return self.digits(cells[0], |digit| allows(digit, digit));
        }
        self.allowance.spend(self.size() * self.size())?;
        let mut partners = [[DigitSet::EMPTY; MAX_SIZE]; 2];
        for digit in 1..=self.size() {
            partners[0][digit - 1] = self.digits_where(|other| allows(digit, other));
            partners[1][digit - 1] = self.digits_where(|other| allows(other, digit));
        }
        let is_possible = partners[0].iter().any(|digits| !digits.is_empty());
        if is_possible { Ok(Relation::Pair { cells, partners }) } else { Err(impossible()) }
    }

    /// A weighted sum, in which a cell may come more than once.
    pub fn sum(
        &self,
        terms: impl IntoIterator<Item = (Cell, i32)>,
        total: impl TryInto<i32>,
    ) -> Checked<Relation> {
        let mut weights = BTreeMap::new();
        terms.into_iter().for_each(|(cell, weight)| *weights.entry(cell).or_insert(0) += weight);
        let terms: Vec<_> = weights.into_iter().filter(|&(_, weight)| weight != 0).collect();
        let (size, total) = (self.size() as i32, total.try_into().map_err(|_| impossible())?);
        let bound = |pick: fn(i32, i32) -> i32| terms.iter().map(|&(_, w)| pick(w, w * size)).sum();
        let is_possible = (bound(i32::min)..=bound(i32::max)).contains(&total);
        if is_possible { Ok(Relation::Sum { terms, total }) } else { Err(impossible()) }
    }

    /// The relation that `step` accepts as it reads the digits of distinct cells in turn.
    pub fn automaton<S: Ord + Copy>(
        &self,
        cells: Vec<Cell>,
        start: S,
        step: impl Fn(S, usize) -> Option<S>,
        accepts: impl Fn(S) -> bool,
    ) -> Checked<Relation> {
        let step = |state, digit: Digit| step(state, digit.value().into());
        let (digits, weigh) = (self.geometry.digits(), self.allowance.for_layers(self.size()));
        let automaton = Automaton::unfold(cells, digits, start, step, accepts, weigh)?;
        let is_possible = automaton.layers.iter().all(|layer| !layer.edges.is_empty());
        if is_possible { Ok(Relation::Automaton(automaton)) } else { Err(impossible()) }
    }

    pub fn digits_where(&self, allows: impl Fn(usize) -> bool) -> DigitSet {
        self.geometry.digits().iter().filter(|digit| allows(digit.value().into())).collect()
    }
}
