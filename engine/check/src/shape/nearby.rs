//! The shapes of the techniques that take clues together with what is near them.

use super::families::supposes;
use crate::grid::{Candidate, Cell, CellSet, Digit};
use crate::part::Part;
use crate::pattern::{Pattern, cells_of, digits_of, distinct};
use crate::rules::Relation;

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
    part.relations().map(|relation| relation.cells()).filter(|cells| cells.len() == 2).collect()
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

/// Whether the step cites only a cage, a run or a dot whose cells see each other. All that its lack
/// of repeats gives is then the work of the techniques on one clue, or of a single among its cells.
fn is_one_set(p: &Pattern<'_>) -> bool {
    let [part] = p.parts[..] else { return false };
    let is_set = match Vec::from_iter(part.relations())[..] {
        [Relation::Sum { terms, .. }] => terms.iter().all(|term| term.1 == terms[0].1),
        [Relation::Pair { .. } | Relation::Combination { .. }] => true,
        _ => false,
    };
    let has_choices = (part.cells - p.board.filled).iter().all(|it| p.board.of(it).len() > 1);
    is_set && has_choices && p.board.are_apart(part.cells)
}

/// Whether a relation on two cells always keeps, or always changes, a digit's height, parity, third
/// or remainder.
fn sorts_digits(p: &Pattern<'_>, relation: &Relation) -> bool {
    let (houses, Some((a, b))) = (p.board.houses, relation.cells().pair()) else { return false };
    let (size, digits) = (houses.size(), houses.digits());
    let class = |scheme, digit: Digit| match scheme {
        0 => (2 * digit.index() + 1 != size).then_some(2 * digit.index() / size),
        1 => Some(3 * digit.index() / size),
        _ => Some(digit.index() % scheme),
    };
    let pairs = digits.iter().flat_map(|one| digits.iter().map(move |other| (one, other)));
    let pairs = Vec::from_iter(pairs.filter(|&(one, other)| {
        (one != other || !houses.sees(a, b))
            && relation.holds(|it| if it == a { one } else { other })
    }));
    (0..4).any(|scheme| {
        let keeps = |&(one, other): &_| Some(class(scheme, one)? == class(scheme, other)?);
        distinct(pairs.iter().filter_map(keeps)).len() < 2
    })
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
    let takes = |&Candidate { cell, digit }: &Candidate| {
        let own = p.parts[0].cells;
        match own.contains(cell) {
            true => !is_one_set(p),
            false => p.board.places(own, digit).meets(p.board.houses.peers(cell)),
        }
    };
    clues_with(p, |_| false)
        && p.parts.len() == 1
        && cells_of(&p.removed).iter().all(sees)
        && p.in_full(p.removed.iter().all(takes))
}

pub fn linked_cells(p: &Pattern<'_>) -> bool {
    clues_with(p, |_| false) && are_linked(p) && p.in_full(!is_one_set(p))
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

/// One digit of a house takes one digit from other cells, by way of several clues.
pub fn companion_digit(p: &Pattern<'_>) -> bool {
    let needs = Vec::from_iter(p.parts.iter().filter(|part| !part.is_clue()));
    let victims = cells_of(&p.removed);
    let is_near = |place: &Candidate| {
        let sight = p.board.houses.peers(place.cell).with(place.cell);
        sight.meets(victims) || clues(p).any(|clue| clue.cells.meets(sight))
    };
    clues_with(p, |part| part.digit().is_some())
        && matches!(needs[..], [need] if need.options.iter().all(is_near))
        && clues(p).count() > 1
        && digits_of(&p.removed).len() == 1
}

/// Clues and cells that use up two or three digits, all in the sight of the victims; or clues with
/// two or three digits that one house needs.
pub fn digit_count(p: &Pattern<'_>) -> bool {
    let needs = Vec::from_iter(p.parts.iter().filter(|part| part.digit().is_some()));
    let is_one_house =
        needs.iter().all(|part| part.cells == needs[0].cells) && p.cells().is_empty();
    clues_with(p, |part| part.is_choice())
        && if needs.is_empty() {
            uses_up(p)
        } else {
            is_one_house && (2..=3).contains(&needs.len())
        }
}

fn uses_up(p: &Pattern<'_>) -> bool {
    let victims = cells_of(&p.removed);
    let sight = p.board.houses.common_peers(victims);
    let relations = clues(p).flat_map(|part| part.relations());
    let takers = relations.filter(|it| (it.cells() & sight).len() > 1).count() + p.cells().len();
    takers > 1
        && p.board.are_apart(victims)
        && p.cells().is_subset(sight)
        && clues(p).all(|part| (part.cells & sight).len() > 1)
        && digits_of(&p.removed).len() <= 3
        && p.in_full(digits_of(p.options().chain(&p.removed)).len() <= 3)
}

pub fn digit_classes(p: &Pattern<'_>) -> bool {
    clues_with(p, |part| part.cell().is_some())
        && clues(p).all(|part| part.relations().any(|it| sorts_digits(p, it)))
}

/// At most one house, and one cell that loses its odd digits or its even.
pub fn parity_of_totals(p: &Pattern<'_>) -> bool {
    let is_alike = |a: usize| {
        let mut own = cells_of(&p.removed).iter().flat_map(|it| p.board.of(it).in_cell(it));
        p.removed.iter().all(|gone| gone.digit.index() % 2 == a)
            && p.in_full(own.all(|it| it.digit.index() % 2 != a || p.removed.contains(&it)))
    };
    clues_with(p, |part| part.is_whole())
        && p.parts.len() <= clues(p).count() + 1
        && cells_of(&p.removed).len() == 1
        && (is_alike(0) || is_alike(1))
}

pub fn two_houses(p: &Pattern<'_>) -> bool {
    let are_units = p.parts.len() == 2 && p.parts.iter().all(|part| part.digit().is_some());
    are_units && p.is_on_one_digit() && p.placed.is_empty() && p.has_choices()
}
