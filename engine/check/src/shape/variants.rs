//! The shapes of the techniques that only variants have.

use super::families::{cells, houses, is_single, supposes};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet};
use crate::part::Part;
use crate::pattern::{Pattern, cells_of, digits_of, distinct};

/// More innies or outies than this are a hidden cage.
const FEW: usize = 2;

/// So many digits, each needed in the same house or group.
fn digits_of_a_unit(p: &Pattern<'_>, most: usize) -> bool {
    let is_alike = |part: &&Part<'_>| part.digit().is_some() && part.cells == p.parts[0].cells;
    p.parts.len() <= most && p.parts.iter().all(is_alike)
}

pub fn group_single(p: &Pattern<'_>) -> bool {
    digits_of_a_unit(p, 1) && is_single(p) && p.in_full(p.houses().is_empty())
}

pub fn group_pointing(p: &Pattern<'_>) -> bool {
    digits_of_a_unit(p, 1) && p.is_on_one_digit() && p.placed.is_empty() && p.has_choices()
}

pub fn group_subset(p: &Pattern<'_>) -> bool {
    let size = p.parts.len();
    let is_naked = cells(p, ..=4) && p.board.are_apart(p.cells()) && p.digits() <= size;
    let is_hidden = digits_of_a_unit(p, 4) && cells_of(p.options()).len() <= size;
    size > 1 && p.placed.is_empty() && (is_naked || is_hidden)
}

/// Some digits in each of two to four houses of one kind.
pub fn leftovers(p: &Pattern<'_>) -> bool {
    let (units, digits) = (p.houses(), distinct(p.parts.iter().map(|part| part.digit())));
    houses(p, ..)
        && (2..=4).contains(&units.len())
        && p.houses_of_kind(units[0].kind) == units.len() * digits.len()
        && units.iter().all(|unit| unit.kind == units[0].kind)
}

pub fn cites_one_clue(p: &Pattern<'_>) -> bool {
    matches!(p.parts[..], [part] if !part.constraints.is_empty())
}

/// Whether some relation on one cell or two bars a candidate, whatever else is on the board.
fn is_barred(p: &Pattern<'_>, Candidate { cell, digit }: Candidate) -> bool {
    p.parts.iter().flat_map(|part| part.relations()).any(|relation| {
        let others = relation.cells().without(cell);
        let is_seen = others.meets(p.board.houses.peers(cell));
        let mut partners = p.board.houses.digits().iter().filter(|&it| it != digit || !is_seen);
        relation.cells().contains(cell)
            && others.len() <= 1
            && !partners.any(|other| relation.holds(|it| if it == cell { digit } else { other }))
    })
}

fn narrows(p: &Pattern<'_>, cells: CellSet) -> bool {
    cells_of(p.placed.iter().chain(&p.removed)).is_subset(cells)
}

pub fn narrows_a_clue(p: &Pattern<'_>, technique: Technique) -> bool {
    // What one kind of clue never holds goes from all of them at once.
    let rule = |part: &Part<'_>| part.constraints.first().map(|(_, it)| it.citation.rule());
    // A clue may hold both sums and other relations, whose steps have different names.
    let has_it = |part: &Part<'_>| part.constraints.iter().any(|it| it.1.technique() == technique);
    let is_standing = || !supposes(p, 1..) && p.removed.iter().all(|&it| is_barred(p, it));
    p.parts.iter().all(|part| has_it(part) && rule(part) == rule(p.parts[0]))
        && (p.parts.len() == 1 || technique == Technique::ClueLimit && is_standing())
        && narrows(p, p.parts.iter().flat_map(|part| part.cells).collect())
}

pub fn removes_one_digit(p: &Pattern<'_>) -> bool {
    p.placed.is_empty() && digits_of(&p.removed).len() == 1
}

/// Of whole houses and clues: the open cells that only the houses have, and only the clues.
pub fn innies_and_outies(p: &Pattern<'_>) -> Option<[CellSet; 2]> {
    let cells = |is_wanted: fn(&Part<'_>) -> bool| {
        p.parts.iter().filter(|part| is_wanted(part)).flat_map(|part| part.cells).collect()
    };
    let [area, covered]: [CellSet; 2] = [cells(|it| it.is_whole()), cells(|it| it.is_clue())];
    let adds_up = |part: &&Part<'_>| part.is_whole() || part.has_a_sum();
    let fits = !area.is_empty() && !covered.is_empty() && p.parts.iter().all(adds_up);
    fits.then(|| [area - covered, covered - area].map(|cells| cells - p.board.filled))
}

/// Whether the step narrows the innies and outies of a total, which are so many.
pub fn narrows_a_total(p: &Pattern<'_>, fits: impl Fn(usize, usize) -> bool) -> bool {
    innies_and_outies(p).is_some_and(|[innies, outies]| {
        p.in_full(fits(innies.len(), outies.len()) && narrows(p, innies | outies))
    })
}

pub fn are_few(side: usize, other_side: usize) -> bool {
    side <= FEW && other_side == 0
}

/// A chain may cite only houses and clues too, but it supposes something.
pub fn hidden_cage(p: &Pattern<'_>) -> bool {
    let is_large = |innies: usize, outies| innies.min(outies) == 0 && innies.max(outies) > FEW;
    let needs_a_digit = || innies_and_outies(p).is_some() && removes_one_digit(p);
    !supposes(p, 1..) && (narrows_a_total(p, is_large) || needs_a_digit())
}
