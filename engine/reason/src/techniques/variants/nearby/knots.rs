//! Which relations are worth taking together: those that share cells, and those in one house.

use std::collections::{BTreeMap, BTreeSet};

use super::scene::Scene;
use super::ways::{Knot, Piece};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::premises::Unit;
use crate::rules::{Model, Relation};
use crate::techniques::variants::ties::Tie;

const MOST_PIECES: usize = 4;
const MOST_CELLS: usize = 7;
/// Of the clues that compete in a house: how many, and the most pieces and digit sets of each.
const MOST_RIVALS: usize = 4;
const MOST_RIVAL_PIECES: usize = 2;
pub(super) const MOST_RIVAL_SETS: usize = 9;
/// Rivals with more ways than this between them are joined by no other.
const MOST_WAYS_ON_THE_WAY: usize = 24;

/// A pair that forbids little, as "not consecutive" does, would only multiply the ways.
fn is_tight(model: &Model, clue: usize, relation: &Relation) -> bool {
    let digits = model.geometry().digits();
    Tie::of(model, clue, relation).is_none_or(|tie| {
        let allowed: usize = digits.iter().map(|it| tie.partners(tie.cells[0], it).len()).sum();
        2 * allowed <= digits.len() * digits.len()
    })
}

fn cells_of(pieces: &[Piece]) -> CellSet {
    pieces.iter().fold(CellSet::EMPTY, |all, piece| all | piece.cells)
}

/// The connected sets of a few pieces, the smallest first.
pub(super) fn linked(scene: &mut Scene<'_>) -> Vec<Vec<Piece>> {
    let (model, mut pieces) = (scene.model, Vec::new());
    for &(clue, open) in &scene.clues {
        for (relation, it) in model.constraints()[clue].relations.iter().enumerate() {
            let cells = it.cells() & open;
            if cells.len() > 1 && is_tight(model, clue, it) {
                pieces.push(Piece { clue, relation, cells });
            }
        }
    }
    let (mut all, mut done) = (Vec::from_iter(pieces.iter().map(|&piece| vec![piece])), 0);
    for _ in 1..MOST_PIECES {
        let mut grown = BTreeSet::new();
        for old in &all[done..] {
            let cells = cells_of(old);
            let joins =
                |it: &&Piece| it.cells.meets(cells) && (it.cells | cells).len() <= MOST_CELLS;
            for &piece in pieces.iter().filter(joins).filter(|piece| !old.contains(piece)) {
                let mut new = [&old[..], &[piece]].concat();
                new.sort_unstable();
                grown.insert(new);
                scene.work(12);
            }
            scene.work(pieces.len() / 4);
            if scene.is_spent() {
                break;
            }
        }
        done = all.len();
        all.extend(grown);
    }
    all
}

/// Whether the cells of some pieces repeat no digit.
fn is_a_set(model: &Model, pieces: &[Piece]) -> bool {
    let (cells, first) = (cells_of(pieces), pieces[0]);
    let relation = &model.constraints()[first.clue].relations[first.relation];
    (first.cells == cells && matches!(relation, Relation::Combination { .. }))
        || cells.iter().all(|cell| cells.without(cell).is_subset(model.houses().peers(cell)))
}

/// The ways to sort the cells of some pieces into parts, the coarsest first: all in one, by the
/// clues that they are in and the side of a sum, and each by itself.
pub(super) fn sortings(model: &Model, pieces: &[Piece]) -> Vec<Knot> {
    let (houses, cells) = (model.houses(), along(pieces));
    let relation = |piece: &Piece| &model.constraints()[piece.clue].relations[piece.relation];
    let role = |cell: Cell| {
        Vec::from_iter(pieces.iter().map(|piece| match relation(piece) {
            Relation::Sum { terms, .. } => {
                terms.iter().find(|it| it.0 == cell).map_or(0, |it| it.1)
            }
            _ => piece.cells.contains(cell).into(),
        }))
    };
    let mut by_role: Vec<Vec<Cell>> = Vec::new();
    for &cell in &cells {
        let takes = |part: &&mut Vec<Cell>| {
            part.iter().all(|&other| houses.sees(cell, other)) && role(part[0]) == role(cell)
        };
        match by_role.iter_mut().find(takes) {
            Some(part) => part.push(cell),
            None => by_role.push(vec![cell]),
        }
    }
    let mut sortings = Vec::new();
    if is_a_set(model, pieces) {
        sortings.push(vec![cells.clone()]);
    }
    if pieces.len() == 1 && by_role.len() > 1 {
        sortings.extend(by_role.iter().filter(|part| part.len() > 1).map(|it| vec![it.clone()]));
    }
    sortings.extend([by_role, cells.into_iter().map(|cell| vec![cell]).collect()]);
    sortings.dedup();
    sortings.into_iter().map(|parts| Knot { pieces: pieces.to_vec(), parts }).collect()
}

/// The cells of some pieces, from one end to the other if they make a line.
fn along(pieces: &[Piece]) -> Vec<Cell> {
    let through = |cell| pieces.iter().filter(move |piece| piece.cells.contains(cell));
    let (mut left, mut path) = (cells_of(pieces), Vec::new());
    let mut next = left;
    while let Some(cell) = next.iter().min_by_key(|&cell| through(cell).count()) {
        left.remove(cell);
        path.push(cell);
        next = through(cell).fold(CellSet::EMPTY, |near, piece| near | piece.cells) & left;
        next = if next.is_empty() { left } else { next };
    }
    path
}

/// Cells that repeat no digit, with the few sets that their pieces let them hold.
#[derive(Clone)]
pub(super) struct Rival {
    pub pieces: Vec<Piece>,
    pub cells: CellSet,
    pub sets: Vec<DigitSet>,
}

impl Rival {
    pub fn of(scene: &mut Scene<'_>, pieces: &[Piece], cells: CellSet) -> Option<Self> {
        let rival = Some(Self { pieces: pieces.to_vec(), cells, sets: Vec::new() });
        let rival = rival.filter(|_| cells.len() > 1)?;
        let ways = rival.knot().ways(scene, MOST_RIVAL_SETS).filter(|ways| !ways.is_empty())?;
        Some(Self { sets: ways.iter().map(|way| way.sets[0]).collect(), ..rival })
    }

    pub fn knot(&self) -> Knot {
        Knot { pieces: self.pieces.clone(), parts: vec![self.cells.iter().collect()] }
    }
}

/// The rivals in each house or group; and those that take in all the cells of their pieces.
pub(super) fn rivals(
    scene: &mut Scene<'_>,
    linked: &[Vec<Piece>],
) -> (Vec<(Unit, Vec<Rival>)>, Vec<Rival>) {
    let (model, mut known) = (scene.model, BTreeMap::new());
    let small = linked.iter().take_while(|pieces| pieces.len() <= MOST_RIVAL_PIECES);
    let mut rival = |pieces: &Vec<Piece>, cells: CellSet| {
        known
            .entry((pieces.clone(), cells))
            .or_insert_with(|| Rival::of(scene, pieces, cells))
            .clone()
    };
    let in_unit = |unit: Unit| {
        let parts = small.clone().map(|pieces| (pieces, cells_of(pieces) & unit.cells));
        let parts = parts
            .filter(|&(it, cells)| cells.len() > 1 && (it.len() == 1 || cells == cells_of(it)));
        (unit, parts.filter_map(|(pieces, cells)| rival(pieces, cells)).collect())
    };
    let by_unit = Unit::houses(model).chain(Unit::groups(model)).map(in_unit).collect();
    let sets = small.filter(|pieces| is_a_set(model, pieces));
    (by_unit, sets.filter_map(|pieces| rival(pieces, cells_of(pieces))).collect())
}

/// Rivals that share no digit, where that leaves at most so many ways.
pub(super) fn competing(
    scene: &mut Scene<'_>,
    by_unit: &[(Unit, Vec<Rival>)],
    most: usize,
) -> Vec<Knot> {
    let mut found = BTreeSet::new();
    for (_, rivals) in by_unit {
        let mut keep = |chosen: &[&Rival], count: usize| {
            let is_news = count < chosen.iter().map(|rival| rival.sets.len()).product();
            if chosen.len() > 1 && count <= most && is_news {
                let pieces = chosen.iter().flat_map(|rival| &rival.pieces).copied().collect();
                let parts = chosen.iter().map(|rival| rival.cells.iter().collect()).collect();
                found.insert(Knot { pieces, parts });
            }
        };
        gather(scene, rivals, &mut Vec::new(), &[DigitSet::EMPTY], &mut keep);
    }
    found.into_iter().collect()
}

/// Shows `keep` each choice of rivals, with its number of ways. `used` has the digits of each way.
fn gather<'a>(
    scene: &mut Scene<'_>,
    rivals: &'a [Rival],
    chosen: &mut Vec<&'a Rival>,
    used: &[DigitSet],
    keep: &mut impl FnMut(&[&Rival], usize),
) {
    for (at, rival) in rivals.iter().enumerate() {
        let overlaps = |old: &&Rival| cells_of(&old.pieces).meets(cells_of(&rival.pieces));
        if chosen.iter().any(overlaps) || scene.is_spent() {
            continue;
        }
        let beside = |&used: &DigitSet| {
            rival.sets.iter().filter(move |set| !set.meets(used)).map(move |&set| set | used)
        };
        let more = Vec::from_iter(used.iter().flat_map(beside));
        scene.work(4 + used.len());
        chosen.push(rival);
        keep(chosen, more.len());
        if chosen.len() < MOST_RIVALS && more.len() <= MOST_WAYS_ON_THE_WAY {
            gather(scene, &rivals[at + 1..], chosen, &more, keep);
        }
        chosen.pop();
    }
}
