//! The shapes of the techniques that take clues together with what is near them.

use super::families::supposes;
use crate::grid::{Cell, CellSet};
use crate::part::Part;
use crate::pattern::{Pattern, cells_of};

fn clues<'a>(p: &Pattern<'a>) -> impl Iterator<Item = &'a Part<'a>> {
    p.parts.iter().copied().filter(|part| part.is_clue())
}

/// Clues, and only such other truths as `may_join` them. It removes candidates and supposes nothing.
fn clues_with(p: &Pattern<'_>, may_join: impl Fn(&Part<'_>) -> bool) -> bool {
    let fits = p.parts.iter().all(|part| part.is_clue() || may_join(part));
    fits && clues(p).next().is_some() && p.placed.is_empty() && !supposes(p, 1..)
}

/// The cells of each relation between just two.
fn ties(part: &Part<'_>) -> Vec<CellSet> {
    let relations = part.constraints.iter().flat_map(|(_, it)| &it.relations);
    relations.map(|relation| relation.cells()).filter(|cells| cells.len() == 2).collect()
}

/// Whether shared cells join all the clues.
fn are_linked(p: &Pattern<'_>) -> bool {
    let reach = |cells: CellSet, _| {
        clues(p).filter(|it| it.cells.meets(cells)).fold(cells, |all, it| all | it.cells)
    };
    let first = clues(p).next().map_or(CellSet::EMPTY, |part| part.cells);
    let linked = p.parts.iter().fold(first, reach);
    clues(p).all(|part| part.cells.is_subset(linked))
}

pub fn crowded_partners(p: &Pattern<'_>) -> bool {
    let ties = Vec::from_iter(clues(p).flat_map(ties));
    let is_crowded = |cell: Cell| {
        let partners = ties.iter().filter(|it| it.contains(cell)).flat_map(|it| it.without(cell));
        let partners: CellSet = partners.collect();
        partners.iter().any(|partner| p.board.houses.peers(partner).meets(partners))
    };
    clues_with(p, |_| false) && cells_of(&p.removed).iter().all(is_crowded)
}

pub fn clue_in_sight(p: &Pattern<'_>) -> bool {
    let sees = |cell| p.board.houses.peers(cell).meets(p.parts[0].cells);
    clues_with(p, |_| false) && p.parts.len() == 1 && cells_of(&p.removed).iter().all(sees)
}

pub fn linked_cells(p: &Pattern<'_>) -> bool {
    clues_with(p, |_| false) && are_linked(p)
}

/// The branches of one clue may compete too.
pub fn competing_clues(p: &Pattern<'_>) -> bool {
    clues_with(p, |_| false) && (!are_linked(p) || clues(p).any(|it| it.constraints.len() > 1))
}

pub fn clue_and_cell(p: &Pattern<'_>) -> bool {
    clues_with(p, |part| part.cell().is_some()) && !p.cells().is_empty()
}

pub fn clue_and_house(p: &Pattern<'_>) -> bool {
    clues_with(p, |part| part.is_choice()) && p.parts.iter().any(|part| part.digit().is_some())
}

/// Clues with cells, or with two or three digits of one house.
pub fn digit_count(p: &Pattern<'_>) -> bool {
    let needs = Vec::from_iter(p.parts.iter().filter(|part| part.digit().is_some()));
    let is_one_house =
        needs.iter().all(|part| part.cells == needs[0].cells) && p.cells().is_empty();
    clues_with(p, |part| part.is_choice())
        && (needs.is_empty() || is_one_house && (2..=3).contains(&needs.len()))
}

pub fn digit_classes(p: &Pattern<'_>) -> bool {
    clues_with(p, |part| part.cell().is_some()) && clues(p).all(|part| !ties(part).is_empty())
}

/// At most one house, and one cell that loses its odd digits or its even.
pub fn parity_of_totals(p: &Pattern<'_>) -> bool {
    let is_alike = |a: usize| p.removed.iter().all(|gone| gone.digit.index() % 2 == a);
    clues_with(p, |part| part.is_whole())
        && p.parts.len() <= clues(p).count() + 1
        && cells_of(&p.removed).len() == 1
        && (is_alike(0) || is_alike(1))
}

pub fn two_houses(p: &Pattern<'_>) -> bool {
    let are_units = p.parts.len() == 2 && p.parts.iter().all(|part| part.digit().is_some());
    are_units && p.is_on_one_digit() && p.placed.is_empty() && p.has_choices()
}
