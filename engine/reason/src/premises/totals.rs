//! The rule of 45: houses have a known total, and so do the cages that nearly fill them.
//!
//! The cells that those cages leave out are the innies, and those that stick out are the outies.
//! The innies less the outies make the houses' total less the cages'.

use std::collections::BTreeSet;

use super::marks::{Marks, value};
use super::unit::Unit;
use crate::grid::{Cell, CellSet, HouseKind, Slots};
use crate::rules::{Constraint, Model};

/// The most open cells in a total, unless they all see each other.
const MOST_CELLS: usize = 6;
const MOST_BOXES: usize = 5;

#[derive(Clone)]
pub(crate) struct HouseTotal {
    pub units: Vec<Unit>,
    pub cages: Vec<Cage>,
    /// Filled ones too.
    pub innies: CellSet,
    pub outies: CellSet,
}

/// A clue whose cells simply add up.
#[derive(Clone, Copy)]
pub(crate) struct Cage {
    /// Its place among the model's constraints.
    pub constraint: usize,
    pub cells: CellSet,
    pub total: i32,
}

/// What the digits of one house make.
pub(super) fn house_total(model: &Model) -> i32 {
    model.geometry().digits().iter().map(value).sum()
}

impl HouseTotal {
    /// The innies less the outies, and what they make.
    pub fn equation(&self, model: &Model) -> (Vec<(Cell, i32)>, i32) {
        let innies = self.innies.iter().map(|cell| (cell, 1));
        let terms = innies.chain(self.outies.iter().map(|cell| (cell, -1))).collect();
        let caged: i32 = self.cages.iter().map(|cage| cage.total).sum();
        (terms, self.units.len() as i32 * house_total(model) - caged)
    }

    /// The same total, with the cages that are full counted as placed digits.
    pub fn less_full_cages(&self, marks: &Marks) -> Self {
        let cages: Vec<_> =
            self.cages.iter().filter(|c| c.cells.meets(marks.open)).copied().collect();
        if cages.is_empty() {
            return self.clone();
        }
        let area = self.units.iter().fold(CellSet::EMPTY, |area, unit| area | unit.cells);
        let covered = cages.iter().fold(CellSet::EMPTY, |covered, cage| covered | cage.cells);
        Self { units: self.units.clone(), cages, innies: area - covered, outies: covered - area }
    }

    /// Whether it has few enough open cells to be of use.
    pub fn is_small(open: CellSet, model: &Model) -> bool {
        let sees_all = |cell| open.without(cell).is_subset(model.houses().peers(cell));
        open.len() <= MOST_CELLS || open.iter().all(sees_all)
    }

    /// The totals with few open cells, the simplest first.
    pub fn all(model: &Model, marks: &Marks) -> Vec<Self> {
        let cages = cages(model);
        let mut found = Vec::new();
        for units in if cages.is_empty() { Vec::new() } else { areas(model) } {
            let area = units.iter().fold(CellSet::EMPTY, |area, unit| area | unit.cells);
            let counts =
                |cells: CellSet| [cells & area, cells - area].map(|c| (c & marks.open).len());
            // A cage across the border gives innies, or outies, or whichever are fewer.
            let choices: [fn([usize; 2]) -> bool; 3] =
                [|[_, out]| out == 0, |_| true, |[inside, out]| out < inside];
            for takes in choices {
                let (mut taken, mut covered) = (Vec::new(), CellSet::EMPTY);
                for cage in cages.iter().filter(|cage| cage.cells.meets(area & marks.open)) {
                    if !cage.cells.meets(covered) && takes(counts(cage.cells)) {
                        covered |= cage.cells;
                        taken.push(*cage);
                    }
                }
                let (innies, outies) = (area - covered, covered - area);
                let open = (innies | outies) & marks.open;
                if Self::is_small(open, model) && !open.is_empty() && !taken.is_empty() {
                    found.push(Self { units: units.clone(), cages: taken, innies, outies });
                }
            }
        }
        let open = |total: &Self| [total.innies & marks.open, total.outies & marks.open];
        found.sort_by_cached_key(|total| {
            let [innies, outies] = open(total);
            ((innies | outies).len(), total.units.len() + total.cages.len())
        });
        let mut seen: BTreeSet<_> =
            cages.iter().map(|c| [CellSet::EMPTY, c.cells & marks.open]).collect();
        found.retain(|total| {
            let [one, other] = open(total);
            seen.insert([one.min(other), one.max(other)])
        });
        found
    }
}

fn cages(model: &Model) -> Vec<Cage> {
    let constraints = model.constraints().iter().enumerate();
    let cage = |(constraint, clue): (usize, &Constraint)| {
        let (_, total) = clue.as_sum().filter(|(terms, _)| terms.iter().all(|term| term.1 == 1))?;
        Some(Cage { constraint, cells: clue.cells, total })
    };
    constraints.filter_map(cage).collect()
}

/// The sets of houses that people add up: a group, neighbouring lines, or boxes that touch.
fn areas(model: &Model) -> Vec<Vec<Unit>> {
    let of_kind = |kind| -> Vec<_> {
        model.houses().houses_of_kind(kind).iter().map(|&house| Unit::house(model, house)).collect()
    };
    let (boxes, size) = (of_kind(HouseKind::Box), model.geometry().size());
    let mut areas: Vec<_> = Unit::full_groups(model).map(|group| vec![group]).collect();
    areas.extend(touching(model).iter().map(|set| set.iter().map(|at| boxes[at]).collect()));
    for lines in [HouseKind::Row, HouseKind::Column].map(of_kind) {
        areas.extend((1..size).flat_map(|count| lines.windows(count)).map(<[_]>::to_vec));
    }
    areas
}

/// The connected sets of a few boxes.
fn touching(model: &Model) -> BTreeSet<Slots> {
    let (geometry, size) = (model.geometry(), model.geometry().size());
    let box_at = |row, column| {
        usize::from(model.houses().house_of(geometry.cell_at(row, column), HouseKind::Box).index)
    };
    let mut neighbours = vec![Slots::EMPTY; size];
    for (line, at) in (0..size).flat_map(|line| (1..size).map(move |at| (line, at))) {
        for [a, b] in
            [[box_at(line, at - 1), box_at(line, at)], [box_at(at - 1, line), box_at(at, line)]]
        {
            neighbours[a].insert(b);
            neighbours[b].insert(a);
        }
    }
    let mut sets: BTreeSet<Slots> = (0..size).map(Slots::of).collect();
    for _ in 1..if size <= 9 { MOST_BOXES } else { MOST_BOXES - 2 } {
        let grown = sets.iter().flat_map(|&set| {
            set.iter().flat_map(|at| neighbours[at]).map(move |next| set.with(next))
        });
        sets = grown.collect::<Vec<_>>().into_iter().chain(sets.iter().copied()).collect();
    }
    sets
}
