//! One truth of a step, looked up in the rules and on the board.

use std::collections::BTreeSet;

use whydoku_words::{Label, label};

use super::board::{AuditBoard, OFF_BOARD};
use super::checked::{Checked, require};
use crate::grid::{Candidate, Cell, CellSet, Digit, House, HouseKind};
use crate::rules::{Constraint, Model, Relation};
use crate::step::Truth;

pub(super) struct Part<'a> {
    pub truth: &'a Truth,
    pub cells: CellSet,
    /// Of a [choice](Self::is_choice): its live candidates.
    pub options: Vec<Candidate>,
    /// Of a clue: what it lowers to, each with its place in the model.
    pub constraints: Vec<(usize, &'a Constraint)>,
}

impl<'a> Part<'a> {
    pub fn new(model: &'a Model, board: &AuditBoard<'_>, truth: &'a Truth) -> Result<Self, Label> {
        let is_classic =
            matches!(truth, Truth::Cell { .. } | Truth::House { .. } | Truth::Deadly { .. });
        require(is_classic || !model.is_classic(), label!(flaw_truth_of_variant))?;
        let (geometry, cells) = (model.geometry(), CellSet::EMPTY);
        let mut part = Self { truth, cells, options: Vec::new(), constraints: Vec::new() };
        match *truth {
            Truth::Cell { cell } => {
                (part.cells, part.options) =
                    (CellSet::of(cell), board.of(cell).in_cell(cell).collect());
            }
            Truth::Deadly { ref deadly } => {
                require(model.is_classic(), label!(flaw_deadly_in_variant))?;
                part.take_deadly(board, deadly)?;
            }
            Truth::House { index, .. } | Truth::WholeHouse { index, .. } => {
                require(usize::from(index) < geometry.size(), OFF_BOARD)?;
                part.take_unit(model, board)?;
            }
            Truth::Group { .. } => part.take_unit(model, board)?,
            Truth::Clue { clue, index } => {
                let clues = model.rules().clues(clue);
                let clue = clues.get(index).ok_or(label!(flaw_no_such_clue))?;
                part.cells = clue.cells.iter().filter_map(|spot| spot.cell(geometry)).collect();
                part.take_constraints(model);
            }
            Truth::Neighbours { .. } => {
                part.take_constraints(model);
                require(!part.constraints.is_empty(), label!(flaw_no_such_rule))?;
            }
        }
        require(part.cells.is_subset(geometry.cells()), OFF_BOARD).map(|()| part)
    }

    /// Its options are the other digits of cells whose two could be swapped into a second solution.
    fn take_deadly(&mut self, board: &AuditBoard<'_>, pattern: &[Candidate]) -> Checked {
        let inside: BTreeSet<_> = pattern.iter().copied().collect();
        inside.iter().try_for_each(|&member| board.check_exists(member))?;
        let is_paired = |&Candidate { cell, digit }: &Candidate| {
            let places: CellSet =
                inside.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
            let comes_twice = |house| (places & board.houses.cells_of(house)).len() == 2;
            inside.iter().filter(|it| it.cell == cell).count() == 2
                && board.houses.houses_of(cell).into_iter().all(comes_twice)
        };
        require(!inside.is_empty() && inside.iter().all(is_paired), label!(flaw_not_deadly))?;
        self.cells = inside.iter().map(|member| member.cell).collect();
        let live = self.cells.iter().flat_map(|cell| board.of(cell).in_cell(cell));
        self.options = live.filter(|candidate| !inside.contains(candidate)).collect();
        Ok(())
    }

    fn take_unit(&mut self, model: &Model, board: &AuditBoard<'_>) -> Checked {
        let (cells, digit) = self.truth.scope(model);
        let holds_all = cells.len() == board.houses.size() && board.are_apart(cells);
        require(holds_all, label!(flaw_not_a_house))?;
        self.cells = cells;
        self.options.extend(digit.into_iter().flat_map(|d| board.places(cells, d).holding(d)));
        require(digit.is_none_or(|digit| board.houses.digits().contains(digit)), OFF_BOARD)
    }

    fn take_constraints(&mut self, model: &'a Model) {
        let constraints = model.constraints().iter().enumerate();
        self.constraints = constraints.filter(|(_, it)| self.truth.cites(it.citation)).collect();
        self.constraints.iter().for_each(|(_, constraint)| self.cells |= constraint.cells);
    }

    pub fn cell(&self) -> Option<Cell> {
        if let Truth::Cell { cell } = *self.truth { Some(cell) } else { None }
    }

    /// The house in which it needs one digit.
    pub fn house(&self) -> Option<House> {
        let Truth::House { house: kind, index, .. } = *self.truth else { return None };
        Some(House { kind, index })
    }

    pub fn is_in_a(&self, kind: HouseKind) -> bool {
        self.house().is_some_and(|house| house.kind == kind)
    }

    /// The one digit that it needs in a house or a group.
    pub fn digit(&self) -> Option<Digit> {
        match *self.truth {
            Truth::House { digit, .. } | Truth::Group { digit: Some(digit), .. } => Some(digit),
            _ => None,
        }
    }

    pub fn relations(&self) -> impl Iterator<Item = &'a Relation> {
        self.constraints.iter().flat_map(|(_, constraint)| &constraint.relations)
    }

    pub fn has_a_sum(&self) -> bool {
        self.relations().any(|relation| matches!(relation, Relation::Sum { .. }))
    }

    pub fn is_deadly(&self) -> bool {
        matches!(self.truth, Truth::Deadly { .. })
    }

    /// Whether it says that its cells hold every digit once.
    pub fn is_whole(&self) -> bool {
        matches!(self.truth, Truth::WholeHouse { .. } | Truth::Group { digit: None, .. })
    }

    pub fn is_clue(&self) -> bool {
        matches!(self.truth, Truth::Clue { .. } | Truth::Neighbours { .. })
    }

    /// Whether it says no more than that one of its options holds.
    pub fn is_choice(&self) -> bool {
        !self.is_whole() && !self.is_clue()
    }
}
