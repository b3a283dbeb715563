//! What the forms of variants share: boards from lists of numbers, and cages from walls.

use std::collections::BTreeSet;

use whydoku_board::grid::{Cell, Digit, Geometry, Grid};
use whydoku_board::rules::{Clue, Rule, Rules, Spot};

use crate::cells::Entry;
use crate::error::ReadCause;
use crate::puzzle::{Found, Puzzle};

pub const NO_TOTAL: usize = usize::MAX;

pub fn board(size: usize) -> Result<Geometry, ReadCause> {
    Geometry::any(size).map_err(|_| ReadCause::unsupported(size))
}

pub fn nine() -> Geometry {
    Geometry::new(9).expect("9 is a size")
}

/// The givens from a number a cell, with 0 for a blank.
pub fn givens(geometry: Geometry, values: &[usize]) -> Found {
    if values.len() != geometry.cell_count() {
        return Err(ReadCause::Cells { found: values.len(), size: geometry.size() });
    }
    let mut givens = Grid::empty(geometry);
    for (cell, &value) in values.iter().enumerate() {
        if value > geometry.size() {
            return Err(Entry::new(&value.to_string()).fault(cell, geometry));
        }
        givens.set(Cell::new(cell), Digit::new(value as u8));
    }
    Ok(Puzzle::of(givens))
}

/// The rules of Sudoku X, or else no rules.
pub fn diagonals(are_on: bool) -> Rules {
    let (mut rules, both) = (Rules::default(), [Rule::DiagonalUp, Rule::DiagonalDown]);
    both.into_iter().filter(|_| are_on).for_each(|rule| rules.switch_on(rule));
    rules
}

/// Each cell's group, as the lowest cell that the `joins` connect it with.
pub fn groups(geometry: Geometry, joins: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut groups: Vec<usize> = (0..geometry.cell_count()).collect();
    for (a, b) in joins {
        let (low, high) = (groups[a].min(groups[b]), groups[a].max(groups[b]));
        groups.iter_mut().filter(|group| **group == high).for_each(|group| *group = low);
    }
    groups
}

/// The pairs of cells side by side, row by row, and then those one above the other, column by column.
pub fn edges(size: usize) -> impl Iterator<Item = (usize, usize)> {
    let places = move || (0..size).flat_map(move |line| (1..size).map(move |at| (line, at)));
    let across =
        places().map(move |(row, column)| row * size + column).map(|cell| (cell - 1, cell));
    let down = places().map(move |(column, row)| row * size + column);
    across.chain(down.map(move |cell| (cell - size, cell)))
}

/// Sets the regions from any label a cell.
pub fn set_regions(rules: &mut Rules, labels: &[usize]) {
    let known = BTreeSet::from_iter(labels);
    rules.set_regions(
        labels.iter().map(|label| known.range::<usize, _>(..label).count() as u8).collect(),
    );
}

pub fn cage(geometry: Geometry, cells: impl Iterator<Item = usize>, total: Option<usize>) -> Clue {
    let cage = Clue::of_cells(cells.map(|cell| Spot::of(geometry, Cell::new(cell))));
    Clue { value: total.map(|total| total.to_string()), ..cage }
}

/// Adds a cage for each group that has a total in one of its cells, unless a group has two totals.
/// The other cells have 0, and a cage that has no total has [`NO_TOTAL`].
pub fn add_cages(rules: &mut Rules, groups: &[usize], totals: &[usize]) -> Option<()> {
    let geometry = board(groups.len().isqrt()).ok().filter(|_| totals.len() == groups.len())?;
    for first in (0..groups.len()).filter(|&at| !groups[..at].contains(&groups[at])) {
        let cells = || (first..groups.len()).filter(move |&cell| groups[cell] == groups[first]);
        let mut stated = cells().map(|cell| totals[cell]).filter(|&total| total > 0);
        let Some(total) = stated.next() else { continue };
        stated.all(|other| other == total).then_some(())?;
        rules.add(Rule::KillerCage, cage(geometry, cells(), (total != NO_TOTAL).then_some(total)));
    }
    Some(())
}
