//! What a step's truths assert.

use std::collections::{BTreeMap, BTreeSet};

use super::board::Board;
use crate::grid::{Cell, CellSet, Digit, House};
use crate::proof::checked::{Checked, require};
use crate::rules::{Constraint, Model, Relation, Rule};
use crate::step::Truth;

const OFF_BOARD: &str = "it names something off the board";
/// A difference of totals with more open cells than this is of no help.
const MOST_DERIVED_CELLS: usize = 16;
/// A long chain has hundreds of differences on the way to its totals, so those must be smaller.
const MOST_CELLS_ON_THE_WAY: usize = 7;
/// Far more than any step has.
const MOST_TRUTHS: usize = 10_000;

#[derive(Default)]
pub(super) struct Argument {
    /// The cells that hold a digit. Any other may stay empty.
    pub cells: CellSet,
    /// Each digit with the cells of which one holds it.
    pub digits: BTreeSet<(CellSet, Digit)>,
    pub relations: Vec<Relation>,
    /// The constraints taken in, by their place in the model.
    taken: BTreeSet<usize>,
}

/// A weight for each cell, and their total.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Equation(BTreeMap<Cell, i32>, i32);

impl Equation {
    fn add(&mut self, sign: i32, terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        terms
            .into_iter()
            .for_each(|(cell, weight)| *self.0.entry(cell).or_default() += sign * weight);
        self.0.retain(|_, weight| *weight != 0);
        self.1 += sign * total;
    }

    fn if_within(&self, most: usize, board: &Board) -> Option<Self> {
        let open = self.0.keys().filter(|&&cell| !board.filled.contains(cell)).count();
        (open <= most).then(|| self.clone())
    }

    fn into_relation(self) -> Relation {
        Relation::Sum { terms: self.0.into_iter().collect(), total: self.1 }
    }
}

impl Argument {
    /// Whole houses less the sums listed after them make a total of their own, which no search over
    /// digits would find in time. So does the whole list, in any order.
    pub fn new(model: &Model, board: &Board, truths: &[Truth]) -> Result<Self, &'static str> {
        let (mut argument, digits) = (Self::default(), model.geometry().digits());
        let house_total = digits.iter().map(|digit| i32::from(digit.value())).sum();
        let (mut run, mut overall, mut follows_house) = (None, Equation::default(), false);
        let mut derived = BTreeSet::new();
        require(truths.len() <= MOST_TRUTHS, "its argument is too large to check")?;
        for truth in truths {
            let whole = argument.cite(model, truth)?;
            if let Some(cells) = whole {
                let mut houses = run.filter(|_| follows_house).unwrap_or_else(Equation::default);
                for equation in [&mut houses, &mut overall] {
                    equation.add(1, cells.iter().map(|cell| (cell, 1)), house_total);
                }
                run = Some(houses);
            } else if let [(_, Constraint { relations, .. })] = cited(model, truth)[..]
                && let [Relation::Sum { terms, total }] = &relations[..]
            {
                for equation in run.iter_mut().chain([&mut overall]) {
                    equation.add(-1, terms.iter().copied(), *total);
                }
                derived
                    .extend(run.iter().flat_map(|it| it.if_within(MOST_CELLS_ON_THE_WAY, board)));
            } else {
                run = None;
            }
            follows_house = whole.is_some();
        }
        derived.extend(overall.if_within(MOST_DERIVED_CELLS, board));
        argument.relations.extend(derived.into_iter().map(Equation::into_relation));
        Ok(argument)
    }

    /// Takes in one truth, and returns its cells if it says that they hold every digit.
    fn cite(&mut self, model: &Model, truth: &Truth) -> Result<Option<CellSet>, &'static str> {
        let (geometry, houses) = (model.geometry(), model.houses());
        let house = |kind, index: u8| {
            require(usize::from(index) < geometry.size(), OFF_BOARD)?;
            Ok::<_, &str>(houses.cells_of(House { kind, index }))
        };
        let (cells, digit) = match *truth {
            Truth::Deadly { .. } => return Err("a variant may not assume a deadly pattern"),
            Truth::Cell { cell } => {
                self.cells.insert(cell);
                return require(geometry.cells().contains(cell), OFF_BOARD).map(|()| None);
            }
            Truth::Clue { .. } | Truth::Neighbours { .. } => {
                return self.cite_clue(model, truth).map(|()| None);
            }
            Truth::House { house: kind, index, digit } => (house(kind, index)?, Some(digit)),
            Truth::WholeHouse { house: kind, index } => (house(kind, index)?, None),
            Truth::Group { ref group, digit } => (group.iter().copied().collect(), digit),
        };
        let is_apart = cells.iter().all(|cell| cells.without(cell).is_subset(houses.peers(cell)));
        require(
            is_apart && cells.len() == geometry.size(),
            "those cells need not hold every digit",
        )?;
        if let Some(digit) = digit {
            self.digits.insert((cells, digit));
            return require(geometry.digits().contains(digit), OFF_BOARD).map(|()| None);
        }
        self.hold_all(model, cells);
        Ok(Some(cells))
    }

    fn hold_all(&mut self, model: &Model, cells: CellSet) {
        self.cells |= cells;
        self.digits.extend(model.geometry().digits().iter().map(|digit| (cells, digit)));
    }

    fn cite_clue(&mut self, model: &Model, truth: &Truth) -> Checked {
        let constraints = cited(model, truth);
        if let Truth::Clue { clue, index } = *truth {
            let clue = model
                .rules()
                .clues(clue)
                .get(index)
                .ok_or("it cites a clue that the rules lack")?;
            self.cells |=
                clue.cells.iter().filter_map(|spot| spot.cell(model.geometry())).collect();
        } else {
            require(!constraints.is_empty(), "no such rule holds between those cells")?;
        }
        for (index, constraint) in constraints {
            if !self.taken.insert(index) {
                continue;
            }
            self.cells |= constraint.cells;
            if constraint.citation.rule() == Rule::Sandwich {
                self.hold_all(model, constraint.cells);
            }
            self.relations.extend(constraint.relations.iter().cloned());
        }
        Ok(())
    }
}

fn cited<'a>(model: &'a Model, truth: &Truth) -> Vec<(usize, &'a Constraint)> {
    model.constraints().iter().enumerate().filter(|(_, it)| truth.cites(it.citation)).collect()
}
