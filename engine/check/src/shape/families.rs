//! The shapes that several techniques share.

use std::ops::RangeBounds;

use crate::grid::HouseKind::{Box, Column, Row};
use crate::grid::{Candidate, Cell, CellSet, House};
use crate::part::Part;
use crate::pattern::{Pattern, cells_of, digits_of};
use crate::step::Truth;

/// So many truths, each a cell or a digit in a house.
pub fn cells_or_houses(p: &Pattern<'_>, count: impl RangeBounds<usize>) -> bool {
    count.contains(&p.parts.len())
        && p.parts.iter().all(|part| part.cell().is_some() || part.house().is_some())
}

/// So many truths, all of them cells.
pub fn cells(p: &Pattern<'_>, count: impl RangeBounds<usize>) -> bool {
    cells_or_houses(p, count) && p.cells().len() == p.parts.len()
}

/// So many truths, each a digit in a house.
pub fn houses(p: &Pattern<'_>, count: impl RangeBounds<usize>) -> bool {
    cells_or_houses(p, count) && p.cells().is_empty()
}

/// So many houses, all on the digit that the step removes.
pub fn one_digit(p: &Pattern<'_>, count: impl RangeBounds<usize>) -> bool {
    houses(p, count) && p.is_on_one_digit()
}

pub fn is_in_houses(p: &Pattern<'_>, houses: usize) -> bool {
    p.fit_in(houses, p.cells(), None)
}

pub fn is_single(p: &Pattern<'_>) -> bool {
    p.placed.len() == 1 && p.options().eq(&p.placed)
}

pub fn fills_a_house(p: &Pattern<'_>) -> bool {
    let is_last = |house| (p.board.houses.cells_of(house) - p.board.filled).len() == 1;
    p.board.houses.houses_of(p.placed[0].cell).into_iter().any(is_last)
}

pub fn naked_subset(p: &Pattern<'_>, size: usize) -> bool {
    cells(p, size..=size) && is_in_houses(p, 1) && p.digits() <= size && p.has_choices()
}

pub fn hidden_subset(p: &Pattern<'_>, size: usize) -> bool {
    let is_confined = p.houses().len() == 1 && cells_of(p.options()).len() <= size;
    houses(p, size..=size) && is_confined && p.has_choices()
}

/// A wing: as many digits as cells, which all see each other but for a cell of two candidates.
pub fn bent_subset(p: &Pattern<'_>, size: usize) -> bool {
    let is_bend =
        |bend: &&Part<'_>| bend.options.len() <= 2 && p.board.are_apart(p.cells() - bend.cells);
    cells(p, size..=size) && p.digits() <= size && p.parts.iter().any(is_bend)
}

pub fn w_wing(p: &Pattern<'_>) -> bool {
    cells_or_houses(p, 3..=3) && p.cells().len() == 2 && p.digits() <= 2 && p.has_choices()
}

/// The lines across a fish's base in which `candidates` lie.
fn crossings<'a>(
    p: &Pattern<'_>,
    candidates: impl IntoIterator<Item = &'a Candidate>,
) -> Vec<House> {
    p.houses_through(cells_of(candidates), if p.houses_of_kind(Row) > 0 { Column } else { Row })
}

fn has_parallel_base(p: &Pattern<'_>, size: usize) -> bool {
    let is_parallel = p.houses_of_kind(Row) == size || p.houses_of_kind(Column) == size;
    one_digit(p, size..=size) && is_parallel && p.has_choices()
}

pub fn fish(p: &Pattern<'_>, size: usize) -> bool {
    has_parallel_base(p, size) && crossings(p, p.options()).len() <= size
}

/// The cover lines for one victim: its own, and those of the places that it does not see.
fn cover(p: &Pattern<'_>, victim: Candidate) -> Vec<House> {
    crossings(p, p.options().filter(|&&place| !p.board.are_rivals(victim, place)).chain([&victim]))
}

pub fn finned_fish(p: &Pattern<'_>, size: usize) -> bool {
    has_parallel_base(p, size)
        && p.in_full(crossings(p, p.options()).len() > size)
        && p.removed.iter().all(|&victim| cover(p, victim).len() <= size)
}

/// A finned fish with a line that has one place besides its fins.
pub fn sashimi_fish(p: &Pattern<'_>, size: usize) -> bool {
    let has_thin_line = |&victim: &Candidate| {
        let cover = cover(p, victim);
        p.parts.iter().any(|part| {
            let places = crossings(p, &part.options);
            places.iter().filter(|line| cover.contains(line)).count() <= 1
        })
    };
    finned_fish(p, size) && p.removed.iter().all(has_thin_line)
}

/// The cells of the step's deadly pattern, if it has exactly one, and how many digits it has.
pub fn deadly(p: &Pattern<'_>) -> Option<(CellSet, usize)> {
    let mut patterns = p.parts.iter().filter(|part| part.is_deadly());
    let (Truth::Deadly { deadly }, None) = (patterns.next()?.truth, patterns.next()) else {
        return None;
    };
    Some((cells_of(deadly), digits_of(deadly).len()))
}

pub fn rectangle(p: &Pattern<'_>, has_filled_corner: bool) -> bool {
    deadly(p).is_some_and(|(corners, _)| {
        corners.len() == 4 && p.in_full(corners.meets(p.board.filled) == has_filled_corner)
    })
}

pub fn has_row_and_column(p: &Pattern<'_>) -> bool {
    p.houses_of_kind(Row) > 0 && p.houses_of_kind(Column) > 0
}

/// Strong links of two candidates, joined by weak ones.
pub fn is_chain(p: &Pattern<'_>) -> bool {
    p.has_options_up_to(2) && p.placed.is_empty() && p.is_linked()
}

/// How many networks so many links on one digit make by sharing places. One link alone is a
/// coloring only if it is told as one.
pub fn colored_clusters(p: &Pattern<'_>, links: impl RangeBounds<usize>) -> Option<usize> {
    let places = p.parts.iter().map(|part| &part.options[..]).collect();
    let fits = one_digit(p, links) && is_chain(p) && (p.parts.len() > 1 || is_told(p));
    fits.then(|| Pattern::groups(places, |a, b| a == b))
}

/// So many cells, which remove candidates as almost locked sets do.
pub fn sets(p: &Pattern<'_>, count: impl RangeBounds<usize>) -> bool {
    cells(p, count) && p.placed.is_empty() && p.is_within_sight()
}

/// A chain in which a house's places fall into two groups, each within one crossing house.
pub fn is_grouped_chain(p: &Pattern<'_>) -> bool {
    let has_two_ends = |part: &&Part<'_>| {
        part.house().is_none_or(|house| p.fit_in(2, cells_of(&part.options), Some(house.kind)))
    };
    cells_or_houses(p, 2..) && p.parts.iter().all(has_two_ends) && p.is_within_sight()
}

pub fn has_no_grouped_box(p: &Pattern<'_>) -> bool {
    p.parts.iter().all(|part| part.options.len() <= 2 || !part.is_in_a(Box))
}

/// Whether the cells lie in a box and a line, and two or more of them in both.
pub fn has_core(p: &Pattern<'_>) -> bool {
    let (cells, houses) = (p.cells(), p.board.houses);
    let crosses_at = |core: Cell, line| {
        let [block, line] = [Box, line].map(|kind| houses.cells_of(houses.house_of(core, kind)));
        cells.is_subset(block | line) && (cells & block & line).len() > 1
    };
    cells.iter().any(|core| crosses_at(core, Row) || crosses_at(core, Column))
}

/// Whether the victim's cell is in a group of `size`, all of which each other cell sees, with so
/// few candidates that the group could take them all.
pub fn aligned(p: &Pattern<'_>, size: usize) -> bool {
    cells_of(&p.removed).iter().all(|victim| {
        let mut group = CellSet::of(victim);
        while group.len() <= size {
            let must_join = |part: &&Part<'_>| {
                let cell = part.cell().filter(|&cell| !group.contains(cell))?;
                let watches = group.is_subset(p.board.houses.peers(cell));
                (!watches || part.options.len() > size).then_some(cell)
            };
            let Some(cell) = p.parts.iter().find_map(must_join) else { return true };
            group.insert(cell);
        }
        false
    })
}

/// Where the truths alone leave the argument open, it must be told in frames.
pub fn is_told(p: &Pattern<'_>) -> bool {
    !p.step.frames.is_empty()
}

fn suppositions(p: &Pattern<'_>) -> usize {
    p.step.frames.iter().filter(|frame| frame.supposes).count()
}

/// An argument in frames, so many of which suppose something.
pub fn supposes(p: &Pattern<'_>, count: impl RangeBounds<usize>) -> bool {
    is_told(p) && count.contains(&suppositions(p))
}

/// The same, from cells and houses alone.
pub fn refutation(p: &Pattern<'_>, count: impl RangeBounds<usize>) -> bool {
    supposes(p, count) && cells_or_houses(p, 1..) && p.is_linked()
}

/// One supposition, with none inside it. Where the argument serves other candidates too, one more
/// frame supposes those; and in a variant, each victim may have an argument of its own.
pub fn is_unnested(p: &Pattern<'_>) -> bool {
    let most = if p.is_variant { p.removed.len() + 1 } else { p.removed.len().clamp(1, 2) };
    suppositions(p) <= most && p.step.frames.iter().all(|frame| frame.depth <= 1)
}

pub fn unnested_refutation(p: &Pattern<'_>) -> bool {
    refutation(p, ..) && is_unnested(p)
}

/// Whether the frames suppose each option of such a truth, one after another.
pub fn takes_cases(p: &Pattern<'_>, is_source: impl Fn(&Part<'_>) -> bool) -> bool {
    let cases = suppositions(p);
    let is_split = |part: &&Part<'_>| is_source(part) && p.in_full(part.options.len() == cases);
    refutation(p, 2..)
        && p.step.frames.iter().all(|frame| frame.depth <= 1)
        && p.parts.iter().any(is_split)
}
