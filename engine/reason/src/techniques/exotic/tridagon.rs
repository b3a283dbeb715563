//! Tridagons: twelve cells that three digits cannot fill, so that some other candidate is true.
//!
//! ```text
//! x . . | x . .    Four boxes have three cells each, on different rows and columns.
//! . x . | . x .    Boxes side by side put the three digits in the same cyclic order from top to
//! . . x | . . x    bottom, and boxes one above the other from left to right. A rising diagonal
//! ------+------    reverses the order between the two readings, so an odd number of those cannot
//! x . . | . . x    close the ring.
//! . x . | . x .
//! . . x | x . .
//! ```

use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Geometry, House, HouseKind, Slots};
use crate::position::Position;
use crate::step::{Deduction, Truth};
use crate::techniques::forcing::{Sequel, sequels};
use crate::techniques::{Findings, Flow, GO_ON};

const MOST_GUARDIANS: usize = 8;
/// How many patterns, those with the fewest guardians, have their chains followed.
const MOST_FOLLOWED: usize = 4;

/// Three cells of a box, from top to bottom, no two in one row or column.
#[derive(Clone, Copy)]
pub(super) struct Diagonal {
    pub block: House,
    pub cells: [Cell; 3],
    rows: Slots,
    columns: Slots,
    /// Whether reading from left to right reverses the cyclic order of the cells.
    pub is_rising: bool,
    guardians: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Tridagon {
    pub digits: DigitSet,
    /// Clockwise from the top left.
    pub diagonals: [Diagonal; 4],
}

/// A tridagon, and the chains from its guardians if they lie in several cells.
pub(super) struct Guarded {
    pub pattern: Tridagon,
    pub sequel: Option<Sequel>,
}

pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut patterns = Vec::new();
    for digits in triples(position) {
        add_patterns(position, digits, &mut patterns, findings)?;
    }
    patterns.sort_by_key(Tridagon::guardian_count);
    let mut steps = Vec::new();
    for (at, &pattern) in patterns.iter().enumerate() {
        let guardians = pattern.guardians(position);
        if let Some(cell) = guardians.iter().map(|g| g.cell).collect::<CellSet>().single() {
            let victims = (position.candidates(cell) & pattern.digits).in_cell(cell);
            let truths = pattern.cells().without(cell).iter().map(Truth::cell);
            let reason = Guarded { pattern, sequel: None };
            steps.push(Deduction::new(Technique::Tridagon, truths, reason).eliminating(victims));
        } else if at < MOST_FOLLOWED && !guardians.is_empty() {
            let sequels = sequels(position, &guardians, findings)?;
            steps.extend(sequels.into_iter().map(|sequel| pattern.followed_by(sequel)));
        }
    }
    findings.report_easiest_first(steps)
}

/// The sets of three digits that four boxes all lack.
fn triples(position: &Position) -> Vec<DigitSet> {
    let geometry = position.geometry();
    let boxes = geometry.houses_of_kind(HouseKind::Box);
    let is_lacking = |digits: &DigitSet| {
        boxes.iter().filter(|&&block| digits.is_subset(position.missing(block))).count() >= 4
    };
    let extend = |sets: Vec<DigitSet>| {
        let larger = sets.into_iter().flat_map(|set| {
            let below = geometry.digits().iter().take_while(move |&digit| !set.contains(digit));
            below.map(move |digit| set.with(digit))
        });
        larger.filter(is_lacking).collect()
    };
    extend(extend(extend(vec![DigitSet::EMPTY])))
}

fn add_patterns(
    position: &Position,
    digits: DigitSet,
    patterns: &mut Vec<Tridagon>,
    findings: &mut Findings<'_>,
) -> Flow {
    let geometry = position.geometry();
    let boxes = geometry.houses_of_kind(HouseKind::Box).iter();
    let all: Vec<Diagonal> = boxes.flat_map(|&block| diagonals(position, block, digits)).collect();
    findings.budget.spend(geometry.cell_count() as u64 / 4)?;
    for &a in &all {
        findings.budget.spend(all.len() as u64 / 8)?;
        for &b in all.iter().filter(|b| b.rows == a.rows && b.block > a.block) {
            let below = |d: &&Diagonal| d.columns == a.columns && d.block > a.block;
            for &d in all
                .iter()
                .filter(below)
                .filter(|d| a.guardians + b.guardians + d.guardians <= MOST_GUARDIANS)
            {
                findings.budget.spend(all.len() as u64 / 8)?;
                for &c in all.iter().filter(|c| c.rows == d.rows && c.columns == b.columns) {
                    let pattern = Tridagon { digits, diagonals: [a, b, c, d] };
                    let is_odd = a.is_rising ^ b.is_rising ^ c.is_rising ^ d.is_rising;
                    if is_odd && pattern.guardian_count() <= MOST_GUARDIANS {
                        patterns.push(pattern);
                    }
                }
            }
        }
    }
    GO_ON
}

/// The diagonals of a box whose cells each have at least two of the digits.
fn diagonals(position: &Position, block: House, digits: DigitSet) -> Vec<Diagonal> {
    let geometry = position.geometry();
    let mut found = Vec::new();
    if !digits.is_subset(position.missing(block)) {
        return found;
    }
    let fits = |cell: &Cell| (position.candidates(*cell) & digits).len() >= 2;
    let open: CellSet = geometry.cells_of(block).iter().filter(fits).collect();
    let follows = |a: Cell, b: Cell| {
        geometry.row_of(a) < geometry.row_of(b) && geometry.column_of(a) != geometry.column_of(b)
    };
    for a in open {
        for b in open.iter().filter(|&b| follows(a, b)) {
            for c in open.iter().filter(|&c| follows(a, c) && follows(b, c)) {
                let cells = [a, b, c];
                let guardians =
                    cells.iter().map(|&c| (position.candidates(c) - digits).len()).sum();
                let [x, y, z] = cells.map(|cell| geometry.column_of(cell));
                if guardians <= MOST_GUARDIANS {
                    found.push(Diagonal {
                        block,
                        cells,
                        rows: cells.iter().map(|&cell| geometry.row_of(cell)).collect(),
                        columns: [x, y, z].into_iter().collect(),
                        is_rising: (x > y) ^ (x > z) ^ (y > z),
                        guardians,
                    });
                }
            }
        }
    }
    found
}

impl Diagonal {
    /// Whether the middle cell lies between the others from left to right too.
    pub fn is_straight(&self, geometry: Geometry) -> bool {
        let [a, b, c] = self.cells.map(|cell| geometry.column_of(cell));
        (a < b) == (b < c)
    }
}

impl Tridagon {
    pub fn cells(&self) -> CellSet {
        self.diagonals.iter().flat_map(|diagonal| diagonal.cells).collect()
    }

    /// The other candidates of the twelve cells.
    pub fn guardians(&self, position: &Position) -> Vec<Candidate> {
        let others = |cell| (position.candidates(cell) - self.digits).in_cell(cell);
        self.cells().iter().flat_map(others).collect()
    }

    fn guardian_count(&self) -> usize {
        self.diagonals.iter().map(|diagonal| diagonal.guardians).sum()
    }

    fn followed_by(self, sequel: Sequel) -> Deduction {
        let mut cells = self.cells();
        // A cell that is supposed to hold one of the three digits needs no truth to say so.
        let victims = sequel.victims.clone();
        if let Some(cell) = victims.iter().map(|victim| victim.cell).collect::<CellSet>().single()
            && victims.iter().all(|victim| self.digits.contains(victim.digit))
        {
            cells.remove(cell);
        }
        let mut truths: Vec<Truth> = cells.iter().map(Truth::cell).collect();
        let more: Vec<Truth> =
            sequel.truths.iter().filter(|t| !truths.contains(t)).cloned().collect();
        let nodes = 2 * sequel.truths.len();
        truths.extend(more);
        let reason = Guarded { pattern: self, sequel: Some(sequel) };
        Deduction::new(Technique::Tridagon, truths, reason).with_length(nodes).eliminating(victims)
    }
}
