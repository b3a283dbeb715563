//! The shapes of the techniques that add sums up, set houses against each other, or find twins.

use super::families::supposes;
use crate::grid::CellSet;
use crate::part::Part;
use crate::pattern::{Pattern, cells_of};
use crate::relations::equal_cells;
use crate::rules::Relation;

/// The most cells that a combined total leaves.
const MOST_COMBINED: usize = 4;

/// Whether it supposes nothing, and each truth is a whole house or else `fits`.
fn is_direct(p: &Pattern<'_>, fits: impl Fn(&Part<'_>) -> bool) -> bool {
    !supposes(p, 1..) && p.parts.iter().all(|part| part.is_whole() || fits(part))
}

fn wholes(p: &Pattern<'_>) -> usize {
    p.parts.iter().filter(|part| part.is_whole()).count()
}

/// The open cells of the whole houses, and of the clues.
fn areas(p: &Pattern<'_>) -> [CellSet; 2] {
    let parts = |is_whole| p.parts.iter().filter(move |part| part.is_whole() == is_whole);
    [true, false].map(|it| parts(it).flat_map(|part| part.cells - p.board.filled).collect())
}

/// Houses and clues that can be added up.
fn is_tally(p: &Pattern<'_>) -> bool {
    let is_linear = |it: &Relation| matches!(it, Relation::Sum { .. } | Relation::Pair { .. });
    is_direct(p, |part| part.relations().any(is_linear)) && wholes(p) < p.parts.len()
}

pub fn combined_total(p: &Pattern<'_>) -> bool {
    let cells = cells_of(p.placed.iter().chain(&p.removed));
    is_tally(p) && p.step.truths.len() > 1 && cells.len() <= MOST_COMBINED
}

/// A clue of one relation must reach beyond its own cells.
pub fn sums_together(p: &Pattern<'_>) -> bool {
    let relations = p.parts.iter().flat_map(|it| it.relations());
    let is_news = wholes(p) + relations.count() > 1 || !cells_of(&p.removed).is_subset(areas(p)[1]);
    is_tally(p) && p.placed.is_empty() && p.in_full(is_news)
}

/// A total needs the houses of both sides. A count of digits needs those of one, and the clues of
/// the other.
pub fn set_equivalence(p: &Pattern<'_>) -> bool {
    let [houses, clues] = areas(p);
    is_tally(p) && wholes(p) > 3
        || is_direct(p, |it| it.is_clue()) && wholes(p) > 1 && !houses.meets(clues)
}

/// Houses, the cells whose digits are traced, and clues that make twins or are `also` of use.
fn traces(p: &Pattern<'_>, also: impl Fn(&Relation) -> bool) -> bool {
    let is_of_use = |it: &Relation| !equal_cells(it, p.board).is_empty() || also(it);
    is_direct(p, |part| part.cell().is_some() || part.relations().any(is_of_use))
        && p.placed.is_empty()
}

pub fn twin_cells(p: &Pattern<'_>) -> bool {
    traces(p, |_| false) && wholes(p) == 1 && p.parts.iter().any(|part| part.is_clue())
}

pub fn cell_coloring(p: &Pattern<'_>) -> bool {
    traces(p, |it| !it.unequal_pairs(p.board.houses).is_empty()) && wholes(p) > 0
}
