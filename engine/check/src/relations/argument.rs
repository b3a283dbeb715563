//! What a step's truths assert.

use std::collections::BTreeSet;

use super::linear::Equation;
use crate::board::AuditBoard;
use crate::grid::{CellSet, Digit};
use crate::part::Part;
use crate::rules::Relation;

/// A difference of totals with more open cells than this is of no help.
const MOST_DERIVED_CELLS: usize = 16;
/// A long chain has hundreds of differences on the way to its totals, so those must be smaller.
const MOST_CELLS_ON_THE_WAY: usize = 7;

#[derive(Default)]
pub(crate) struct Assertions {
    /// The cells that hold a digit. Any other may stay empty.
    pub cells: CellSet,
    /// Each digit with the cells of which one holds it.
    pub digits: BTreeSet<(CellSet, Digit)>,
    pub relations: Vec<Relation>,
    /// The whole houses and groups.
    pub units: Vec<CellSet>,
    /// The constraints taken in, by their place in the model.
    taken: BTreeSet<usize>,
}

impl Assertions {
    /// Whole houses less the sums listed after them make a total of their own, which no search over
    /// digits would find in time. So does the whole list, in any order.
    pub fn new(board: &AuditBoard<'_>, parts: &[Part<'_>]) -> Self {
        let (mut argument, digits) = (Self::default(), board.houses.digits());
        let house_total = digits.iter().map(|digit| i32::from(digit.value())).sum();
        let (mut run, mut overall, mut follows_house) = (None, Equation::default(), false);
        let mut derived = BTreeSet::new();
        for part in parts {
            argument.cite(board, part);
            if part.is_whole() {
                let mut houses = run.filter(|_| follows_house).unwrap_or_else(Equation::default);
                for equation in [&mut houses, &mut overall] {
                    equation.add(1, part.cells.iter().map(|cell| (cell, 1)), house_total);
                }
                run = Some(houses);
            } else if let [(_, constraint)] = part.constraints[..]
                && let Some((terms, total)) = constraint.as_sum()
            {
                for equation in run.iter_mut().chain([&mut overall]) {
                    equation.add(-1, terms.iter().copied(), total);
                }
                derived
                    .extend(run.iter().flat_map(|it| it.if_within(MOST_CELLS_ON_THE_WAY, board)));
            } else {
                run = None;
            }
            follows_house = part.is_whole();
        }
        derived.extend(overall.if_within(MOST_DERIVED_CELLS, board));
        derived.extend(Equation::of_list(parts, board));
        argument.relations.extend(derived.into_iter().map(Equation::into_relation));
        argument
    }

    fn cite(&mut self, board: &AuditBoard<'_>, part: &Part<'_>) {
        if let Some(digit) = part.digit() {
            self.digits.insert((part.cells, digit));
            return;
        }
        self.cells |= part.cells;
        let every_digit = |cells| board.houses.digits().iter().map(move |digit| (cells, digit));
        if part.is_whole() {
            self.units.push(part.cells);
            self.digits.extend(every_digit(part.cells));
        }
        for (_, constraint) in part.constraints.iter().filter(|it| self.taken.insert(it.0)) {
            if constraint.cells.len() == board.houses.size() && board.are_apart(constraint.cells) {
                self.digits.extend(every_digit(constraint.cells));
            }
            self.relations.extend(constraint.relations.iter().cloned());
        }
    }
}
