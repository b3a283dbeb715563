//! What the forms of variants share: boards from lists of numbers, and cages from walls.

use crate::formats::cells::Entry;
use crate::formats::error::ReadCause;
use crate::formats::puzzle::{Found, Puzzle};
use crate::grid::{Alphabet, Cell, Digit, Geometry, Grid};
use crate::rules::{Clue, Model, Rule, Rules, Spot};

pub fn board(size: usize) -> Result<Geometry, ReadCause> {
    Geometry::any(size).map_err(|_| ReadCause::unsupported(size))
}

pub fn nine() -> Geometry {
    Geometry::new(9).expect("9 is a size")
}

/// The givens from a number a cell, with 0 for a blank.
pub fn givens(geometry: Geometry, values: &[usize]) -> Result<Grid, ReadCause> {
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
    Ok(givens)
}

/// A puzzle whose form has said which boxes it has.
pub fn puzzle(givens: Grid, rules: Rules) -> Found {
    let model = Model::new(givens.geometry(), rules).map_err(ReadCause::Rules)?;
    Ok(Puzzle::unplayed(givens, Alphabet::Standard).under(model).with_stated_boxes())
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
    let places = move || (0..size).flat_map(move |line| (0..size - 1).map(move |at| (line, at)));
    let across = places().map(move |(row, column)| (row * size + column, row * size + column + 1));
    across
        .chain(places().map(move |(column, row)| (row * size + column, (row + 1) * size + column)))
}

/// Sets the regions from any label a cell.
pub fn set_regions(rules: &mut Rules, labels: &[usize]) {
    let mut known = labels.to_vec();
    known.sort_unstable();
    known.dedup();
    rules.set_regions(
        labels.iter().map(|label| known.partition_point(|other| other < label) as u8).collect(),
    );
}

pub fn cage(
    geometry: Geometry,
    cells: impl IntoIterator<Item = usize>,
    total: Option<usize>,
) -> Clue {
    let cage = Clue::of_cells(cells.into_iter().map(|cell| Spot::of(geometry, Cell::new(cell))));
    Clue { value: total.map(|total| total.to_string()), ..cage }
}

/// The totals in a list that has 0 in the other cells.
pub fn stated(totals: &[usize]) -> Vec<Option<usize>> {
    totals.iter().map(|&total| Some(total).filter(|&total| total > 0)).collect()
}

/// Adds a cage for each group that has a total in one of its cells, unless a group has two totals.
pub fn add_cages(
    rules: &mut Rules,
    geometry: Geometry,
    groups: &[usize],
    totals: &[Option<usize>],
) -> Option<()> {
    for (first, group) in
        groups.iter().enumerate().filter(|(at, group)| !groups[..*at].contains(group))
    {
        let cells = || (first..groups.len()).filter(|&cell| groups[cell] == *group);
        let mut stated = cells().filter_map(|cell| totals[cell]);
        let Some(total) = stated.next() else { continue };
        if stated.any(|other| other != total) {
            return None;
        }
        rules
            .add(Rule::KillerCage, cage(geometry, cells(), Some(total).filter(|&total| total > 0)));
    }
    Some(())
}
