//! Multi-sector locked sets: the empty cells where some rows cross some columns.
//!
//! Each digit is first counted by rows alone and by columns alone, which is quick. A crossing that
//! comes close is counted again with boxes and mixed houses, and takes in any outside cell that
//! needs no further digit.

use super::locked::{Layout, MOST_CELLS, Tally};
use crate::catalogue::Technique;
use crate::grid::{CellSet, DigitSet, MAX_CELLS, MAX_SIZE, Slots};
use crate::position::Position;
use crate::techniques::{Budget, Findings, Flow, GO_ON};

/// Fewer cells are a Sue de Coq or a loop of almost locked sets.
const FEWEST_CELLS: usize = 9;
const FEWEST_LINES: usize = 3;
const MOST_LINES: usize = 5;
/// How many filled cells a crossing may have, on boards up to 9x9; on larger ones it has none.
const MOST_FILLED: usize = 2;
/// By how many digits the quick count may exceed the cells.
const SPARE: usize = 2;

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let size = position.geometry().size();
    let mut scan = Crossings {
        position,
        most_filled: if size <= 9 { MOST_FILLED } else { 0 },
        rows: Vec::new(),
        columns: Vec::new(),
        close: Vec::new(),
        work: 0,
    };
    scan.choose_rows(0, [0; MAX_SIZE], findings.budget)?;
    let (mut seen, mut steps) = (Vec::new(), Vec::new());
    for &cells in &scan.close {
        findings.budget.spend(100)?;
        let Some(tally) = lock(position, cells) else { continue };
        if tally.victims(position).next().is_none() {
            continue;
        }
        for core in tally.cores(position) {
            if (FEWEST_CELLS..=MOST_CELLS).contains(&core.len()) && !seen.contains(&core) {
                seen.push(core);
                let tally = Tally::new(position, core, Layout::Crossing, 0);
                let tally = tally.filter(|tally| is_worth_telling(tally, position));
                steps.extend(tally.map(|tally| tally.deduction(Technique::Msls, position)));
            }
        }
    }
    findings.report_easiest_first(steps)
}

/// Adds cells that raise no digit's limit, until the set is locked.
fn lock(position: &Position, mut cells: CellSet) -> Option<Tally> {
    for spare in (0..=SPARE).rev() {
        let tally = Tally::new(position, cells, Layout::Crossing, spare)?;
        if tally.is_locked() {
            return Some(tally);
        }
        let mut covered = [DigitSet::EMPTY; MAX_CELLS];
        tally
            .victims(position)
            .for_each(|victim| covered[victim.cell.index()].insert(victim.digit));
        let mut outside = (position.empty_cells() - cells).iter();
        cells.insert(outside.find(|&cell| covered[cell.index()] == position.candidates(cell))?);
    }
    None
}

/// A set in one house is a subset. A set has a frame for each digit and four more, and needs one
/// for every three cells.
fn is_worth_telling(tally: &Tally, position: &Position) -> bool {
    tally.is_locked()
        && position.houses().houses_holding(tally.cells).next().is_none()
        && tally.cells.len() <= 3 * (tally.limits.len() + 4)
}

/// Five sets of digits in one word, 16 bits each.
#[derive(Clone, Copy, Default)]
struct Lanes(u128);

impl Lanes {
    const ONES: u128 = 0x0001_0001_0001_0001_0001;

    /// Counts one more line for `digits`, where lane n holds the digits of more than n lines.
    #[inline]
    fn count(self, digits: u16) -> Self {
        Self(self.0 | (self.0 << 16 | 0xFFFF) & (u128::from(digits) * Self::ONES))
    }

    #[inline]
    fn lane(self, at: usize) -> u16 {
        (self.0 >> (16 * at)) as u16
    }
}

/// A column, where it crosses the chosen rows.
#[derive(Clone, Copy)]
struct Column {
    index: usize,
    filled: usize,
    digits: u16,
    /// The candidates, a lane a row.
    by_row: Lanes,
}

/// The chosen rows and some columns.
#[derive(Clone, Copy, Default)]
struct Crossing {
    columns: Slots,
    width: usize,
    filled: usize,
    column_counts: Lanes,
    by_row: Lanes,
}

struct Crossings<'a> {
    position: &'a Position,
    most_filled: usize,
    rows: Vec<usize>,
    columns: Vec<Column>,
    /// The crossings whose quick count is close enough.
    close: Vec<CellSet>,
    work: u64,
}

impl Crossings<'_> {
    /// `filled` counts, for each column, its filled cells in the rows chosen so far.
    fn choose_rows(&mut self, from: usize, filled: [usize; MAX_SIZE], budget: &mut Budget) -> Flow {
        let geometry = self.position.geometry();
        for row in from..geometry.size() {
            let mut filled = filled;
            for (column, count) in filled.iter_mut().enumerate().take(geometry.size()) {
                *count += usize::from(self.position.value(geometry.cell_at(row, column)).is_some());
            }
            self.rows.push(row);
            let open = (0..geometry.size()).filter(|&at| filled[at] <= self.most_filled);
            if open.clone().count() >= FEWEST_LINES {
                if self.rows.len() >= FEWEST_LINES {
                    self.columns = open.map(|index| self.column(index, filled[index])).collect();
                    self.choose_columns(0, Crossing::default());
                }
                budget.spend(std::mem::take(&mut self.work) + 4)?;
                if self.rows.len() < MOST_LINES {
                    self.choose_rows(row + 1, filled, budget)?;
                }
            }
            self.rows.pop();
        }
        GO_ON
    }

    fn column(&self, index: usize, filled: usize) -> Column {
        let mut column = Column { index, filled, digits: 0, by_row: Lanes(0) };
        for (lane, &row) in self.rows.iter().enumerate() {
            let digits = self.position.candidates(self.position.geometry().cell_at(row, index));
            column.digits |= digits.bits();
            column.by_row.0 |= u128::from(digits.bits()) << (16 * lane);
        }
        column
    }

    fn choose_columns(&mut self, from: usize, so_far: Crossing) {
        for at in from..self.columns.len() {
            let column = self.columns[at];
            if so_far.filled + column.filled > self.most_filled {
                continue;
            }
            let crossing = Crossing {
                columns: so_far.columns.with(column.index),
                width: so_far.width + 1,
                filled: so_far.filled + column.filled,
                column_counts: so_far.column_counts.count(column.digits),
                by_row: Lanes(so_far.by_row.0 | column.by_row.0),
            };
            if crossing.width >= FEWEST_LINES {
                self.weigh(&crossing);
            }
            if crossing.width < MOST_LINES {
                self.choose_columns(at + 1, crossing);
            }
        }
    }

    #[inline]
    fn weigh(&mut self, crossing: &Crossing) {
        self.work += 1;
        let count = |counts: Lanes, row| counts.count(crossing.by_row.lane(row));
        let row_counts = (0..MOST_LINES).fold(Lanes(0), count);
        let digits = (row_counts.0 & crossing.column_counts.0).count_ones() as usize;
        let cells = self.rows.len() * crossing.width - crossing.filled;
        if digits <= cells + SPARE && cells >= FEWEST_CELLS {
            let geometry = self.position.geometry();
            let line =
                |&row: &usize| crossing.columns.iter().map(move |c| geometry.cell_at(row, c));
            let cells: CellSet = self.rows.iter().flat_map(line).collect();
            self.close.push(cells & self.position.empty_cells());
        }
    }
}
