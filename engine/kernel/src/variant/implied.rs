//! Sums that no clue states: the rule of 45, over runs of lines and neighbouring regions.

use std::collections::BTreeMap;

use crate::grid::{Cell, CellSet, HouseKind, MAX_CELLS};
use crate::rules::Model;

/// The digits of some cells, each times its weight, make a total.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

/// The sums of at most `most` cells that are left when `stated` ones are taken from the totals of
/// whole houses; and what is left of one house, however long.
pub(super) fn equations(
    model: &Model,
    houses: &[CellSet],
    stated: &[Equation],
    most: usize,
) -> Vec<Equation> {
    if stated.is_empty() {
        return Vec::new();
    }
    let size = model.geometry().size();
    let cells_of = |equation: &Equation| equation.terms.iter().map(|&(cell, _)| cell).collect();
    let covering = Vec::from_iter(stated.iter().map(|equation| (cells_of(equation), equation)));
    let mut implied = Vec::new();
    for area in areas(model, houses) {
        let total = (area.len() * (size + 1) / 2) as i32;
        let is_house = area.len() == size;
        // What is left inside alone all differs in a house, which makes it worth more cells.
        for inside_only in [true, false] {
            let most = if is_house && inside_only { size } else { most };
            implied.extend(remainder(area, total, &covering, inside_only, most));
        }
    }
    implied.sort();
    implied.dedup();
    implied.retain(|equation| !stated.contains(equation));
    implied
}

/// The sums of two stated ones, whose cells may crowd each other.
pub(super) fn merged(stated: &[Equation]) -> impl Iterator<Item = Equation> {
    let long = || stated.iter().filter(|equation| equation.terms.len() > 2);
    let pairs = long().enumerate().flat_map(move |(at, a)| long().take(at).map(move |b| (a, b)));
    pairs.map(|(a, b)| {
        let mut weights = BTreeMap::new();
        a.terms
            .iter()
            .chain(&b.terms)
            .for_each(|&(cell, w)| *weights.entry(cell).or_insert(0) += w);
        weights.retain(|_, weight| *weight != 0);
        Equation { terms: weights.into_iter().collect(), total: a.total + b.total }
    })
}

/// Each house, each run of rows or of columns, and each two regions that touch.
fn areas(model: &Model, houses: &[CellSet]) -> Vec<CellSet> {
    let (geometry, all) = (model.geometry(), model.houses());
    let of_kind = |kind| Vec::from_iter(all.houses_of_kind(kind).iter().map(|&h| all.cells_of(h)));
    let mut areas = houses.to_vec();
    for lines in [HouseKind::Row, HouseKind::Column].map(of_kind) {
        for (first, &line) in lines.iter().enumerate() {
            areas.extend(lines[first + 1..].iter().scan(line, |run, &next| {
                *run |= next;
                Some(*run)
            }));
        }
    }
    let region = |cell| all.cells_of(all.house_of(cell, HouseKind::Box));
    for (a, b) in (1..geometry.size()).flat_map(|a| (0..geometry.size()).map(move |b| (a, b))) {
        areas.push(region(geometry.cell_at(a - 1, b)) | region(geometry.cell_at(a, b)));
        areas.push(region(geometry.cell_at(b, a - 1)) | region(geometry.cell_at(b, a)));
    }
    areas.sort();
    areas.dedup();
    areas
}

/// Takes from an area's total each sum that leaves it fewer cells, if any does and at most `most`
/// cells are left.
fn remainder(
    area: CellSet,
    mut total: i32,
    stated: &[(CellSet, &Equation)],
    inside_only: bool,
    most: usize,
) -> Option<Equation> {
    // The weight of each cell, less the one that those of the area start with.
    let (mut changes, mut cells, mut is_new) = ([0; MAX_CELLS], area, false);
    let weight_of = |changes: &[i32; MAX_CELLS], cell: Cell| {
        changes[cell.index()] + i32::from(area.contains(cell))
    };
    for &(own, Equation { terms, total: taken }) in stated {
        if !own.meets(cells) || inside_only && !own.is_subset(cells) {
            continue;
        }
        let (mut cancelled, mut added) = (0, 0);
        for &(cell, weight) in terms {
            cancelled += usize::from(weight_of(&changes, cell) == weight);
            added += usize::from(!cells.contains(cell));
        }
        if cancelled > added && (!inside_only || cancelled == terms.len()) {
            cells |= own;
            for &(cell, weight) in terms {
                changes[cell.index()] -= weight;
                if weight_of(&changes, cell) == 0 {
                    cells.remove(cell);
                }
            }
            (total, is_new) = (total - taken, true);
        }
    }
    if !is_new || cells.len() > most {
        return None;
    }
    let mut terms = Vec::from_iter(cells.iter().map(|cell| (cell, weight_of(&changes, cell))));
    if terms.first().is_some_and(|&(_, weight)| weight < 0) {
        terms.iter_mut().for_each(|(_, weight)| *weight = -*weight);
        total = -total;
    }
    Some(Equation { terms, total })
}
