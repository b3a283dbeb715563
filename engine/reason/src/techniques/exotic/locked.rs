//! Cells that have just enough digits: the count behind SK loops and multi-sector locked sets.
//!
//! A digit whose candidates in some cells lie within n houses fills at most n of those cells. If
//! these limits add up to the number of cells, every digit reaches its limit, so each of its houses
//! has that digit among the cells.

use std::cmp::Reverse;

use crate::catalogue::Technique;
use crate::grid::{Candidate, Cell, CellSet, Digit, House, Houses};
use crate::position::Position;
use crate::step::{Deduction, Truth};

pub(super) const MOST_CELLS: usize = 25;

/// Houses that hold every candidate of one digit in a set of cells.
pub(super) type Sectors = Vec<House>;

/// How often a digit can appear in the cells.
pub(super) struct Limit {
    pub digit: Digit,
    /// Each choice of the fewest houses, the one that removes the most first.
    pub choices: Vec<Sectors>,
}

impl Limit {
    pub fn count(&self) -> usize {
        self.choices[0].len()
    }
}

/// How the cells were found, and so how they are shown.
pub(super) enum Layout {
    /// Lines and boxes in turn, round four filled cells.
    Loop {
        pivots: CellSet,
        houses: [House; 8],
    },
    Crossing,
}

pub(super) struct Tally {
    pub cells: CellSet,
    pub limits: Vec<Limit>,
    pub layout: Layout,
}

impl Tally {
    /// The limits of all digits in `cells`, unless they allow more than `spare` digits too many.
    pub fn new(position: &Position, cells: CellSet, layout: Layout, spare: usize) -> Option<Self> {
        let board = position.houses();
        let digits = position.digits_in(cells);
        let places = |digit| position.places(digit) & cells;
        let least: usize = digits.iter().map(|digit| apart(board, places(digit))).sum();
        let mut room = (cells.len() + spare).checked_sub(least)?;
        let is_allowed = |house: House| match &layout {
            Layout::Loop { houses, .. } => houses.contains(&house),
            Layout::Crossing => true,
        };
        let mut limits = Vec::new();
        for digit in digits {
            let (mut count, mut choices) = (apart(board, places(digit)), Vec::new());
            loop {
                cover(board, places(digit), count, &is_allowed, &mut Vec::new(), &mut choices);
                if !choices.is_empty() {
                    break;
                }
                (count, room) = (count + 1, room.checked_sub(1)?);
            }
            choices.sort_by_cached_key(|sectors| {
                (Reverse(victims(position, cells, digit, sectors).len()), kinds(sectors))
            });
            limits.push(Limit { digit, choices });
        }
        Some(Self { cells, limits, layout })
    }

    /// Whether the digits can fill just as many cells as there are.
    pub fn is_locked(&self) -> bool {
        self.limits.iter().map(Limit::count).sum::<usize>() == self.cells.len()
    }

    /// What goes if every digit reaches its limit.
    pub fn victims<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Candidate> + 'a {
        self.limits.iter().flat_map(move |&Limit { digit, ref choices }| {
            let lost = choices.iter().map(|sectors| victims(position, self.cells, digit, sectors));
            lost.fold(CellSet::EMPTY, |all, cells| all | cells).holding(digit)
        })
    }

    /// For each cell of a locked set, the fewest cells with it that are locked on their own. None,
    /// if the cells cannot all be filled.
    pub fn cores(&self, position: &Position) -> Vec<CellSet> {
        let board = position.houses();
        let reach = |limit: &Limit, house| position.places(limit.digit) & board.cells_of(house);
        let links = self.limits.iter().flat_map(|l| l.choices[0].iter().map(move |&h| reach(l, h)));
        let links: Vec<CellSet> = links.collect();
        let mut fillers = vec![None; links.len()];
        if !self.cells.iter().all(|cell| seat(cell, &links, &mut fillers, &mut 0)) {
            return Vec::new();
        }
        let core = |cell| {
            let (mut core, mut before) = (CellSet::of(cell), CellSet::EMPTY);
            while core != before {
                before = core;
                let used = links.iter().zip(&fillers).filter(|(link, _)| link.meets(before));
                core |= used.filter_map(|(_, &filler)| filler).collect();
            }
            core
        };
        let mut cores: Vec<CellSet> = self.cells.iter().map(core).collect();
        cores.sort_unstable();
        cores.dedup();
        cores
    }

    pub fn deduction(self, technique: Technique, position: &Position) -> Deduction {
        let victims: Vec<_> = self.victims(position).collect();
        Deduction::new(technique, self.cells.iter().map(Truth::cell), self).eliminating(victims)
    }
}

/// The cells that lose `digit` once each of the `sectors` has its own copy within `cells`: those
/// outside, and those inside that two sectors share.
pub(super) fn victims(
    position: &Position,
    cells: CellSet,
    digit: Digit,
    sectors: &[House],
) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for &house in sectors {
        let places = position.places_in(house, digit);
        twice |= once & places;
        once |= places;
    }
    (once - cells) | twice
}

/// How many kinds of house there are; one kind is the easiest to read.
fn kinds(sectors: &[House]) -> usize {
    sectors.chunk_by(|a, b| a.kind == b.kind).count()
}

/// A number of `places` of which no two share a house, and so the least that a cover can be.
fn apart(board: &Houses, mut places: CellSet) -> usize {
    let mut count = 0;
    while let Some(cell) = places.first() {
        places -= board.peers(cell).with(cell);
        count += 1;
    }
    count
}

/// Lists the ways to hold all `places` in the `chosen` houses and at most `more` others.
fn cover(
    board: &Houses,
    places: CellSet,
    more: usize,
    is_allowed: &dyn Fn(House) -> bool,
    chosen: &mut Sectors,
    found: &mut Vec<Sectors>,
) {
    let Some(cell) = places.first() else {
        let mut sectors = chosen.clone();
        sectors.sort_unstable();
        if !found.contains(&sectors) {
            found.push(sectors);
        }
        return;
    };
    if apart(board, places) > more {
        return;
    }
    for house in board.houses_of(cell).into_iter().filter(|&house| is_allowed(house)) {
        chosen.push(house);
        cover(board, places - board.cells_of(house), more - 1, is_allowed, chosen, found);
        chosen.pop();
    }
}

/// Gives `cell` a link of its own, moving other cells on if it must; `tried` has a bit a link.
fn seat(cell: Cell, links: &[CellSet], fillers: &mut [Option<Cell>], tried: &mut u64) -> bool {
    for (at, link) in links.iter().enumerate() {
        if link.contains(cell) && *tried >> at & 1 == 0 {
            *tried |= 1 << at;
            if fillers[at].is_none_or(|other| seat(other, links, fillers, tried)) {
                fillers[at] = Some(cell);
                return true;
            }
        }
    }
    false
}
