//! What each relation of a model becomes: fewer options, a pair, or a filter.

use std::collections::BTreeMap;

use super::implied::Equation;
use super::options::Options;
use super::pairs::Partners;
use super::sets::Sets;
use super::sums::{Part, Sum};
use crate::grid::{Cell, CellSet, DigitSet, Houses, MAX_CELLS};
use crate::rules::{Automaton, Model, Relation};

/// A long sum rules digits out early only if its total is this near to one of its bounds.
const TIGHT: i32 = 9;

/// A relation over several cells.
pub(super) struct Filter {
    pub cells: Vec<u8>,
    pub kind: Kind,
}

pub(super) enum Kind {
    Sets(Sets),
    Sum(Sum),
    Automaton(Automaton),
}

impl Filter {
    /// What running it takes from a budget.
    pub fn cost(&self) -> u64 {
        let steps = match &self.kind {
            Kind::Sets(sets) => self.cells.len() * sets.vectors(),
            Kind::Sum(_) => self.cells.len(),
            Kind::Automaton(automaton) => {
                automaton.layers.iter().map(|layer| layer.edges.len()).sum::<usize>() / 4
            }
        };
        1 + steps as u64 / 8
    }
}

fn indices(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(|cell| cell.index() as u8).collect()
}

/// The sets of `count` digits up to `highest` that make `total`.
fn combinations(count: usize, total: i32, highest: usize) -> Vec<u16> {
    fn extend(set: u16, count: i32, total: i32, highest: i32, sets: &mut Vec<u16>) {
        let least = count * (count + 1) / 2;
        if !(least..=least + count * (highest - count)).contains(&total) {
            return;
        } else if count == 0 {
            return sets.push(set);
        }
        for digit in count..=highest {
            extend(set | 1 << (digit - 1), count - 1, total - digit, digit - 1, sets);
        }
    }
    let mut sets = Vec::new();
    extend(0, count as i32, total, highest as i32, &mut sets);
    sets
}

pub(super) struct Builder<'a> {
    size: usize,
    digits: u16,
    houses: &'a Houses,
    /// The houses and the other groups that repeat no digit.
    apart: Vec<CellSet>,
    pub options: [u16; MAX_CELLS],
    pub partners: BTreeMap<(u8, u8), Partners>,
    pub filters: Vec<Filter>,
    /// The sums that the clues state.
    pub stated: Vec<Equation>,
}

impl<'a> Builder<'a> {
    pub fn new(model: &'a Model) -> Self {
        let digits = model.geometry().digits().bits();
        Self {
            size: model.geometry().size(),
            digits,
            houses: model.houses(),
            apart: model
                .houses()
                .houses()
                .iter()
                .map(|&h| model.houses().cells_of(h))
                .chain(model.groups().iter().map(|group| group.cells))
                .collect(),
            options: [digits; MAX_CELLS],
            partners: BTreeMap::new(),
            filters: Vec::new(),
            stated: Vec::new(),
        }
    }

    pub fn relate(&mut self, relation: &Relation) {
        match relation {
            Relation::Digits { cell, allowed } => self.options[cell.index()] &= allowed.bits(),
            Relation::Pair { cells, partners: [partners, _] } => {
                self.add_pair(*cells, |digit| partners[digit - 1].bits());
            }
            Relation::Sum { terms, total } => {
                let equation = Equation { terms: terms.clone(), total: *total };
                self.add_sum(&equation);
                self.stated.push(equation);
            }
            Relation::Combination { cells, sets } => {
                let kind = Kind::Sets(sets.iter().map(|set| set.bits()).collect());
                self.filters.push(Filter { cells: indices(cells.iter().copied()), kind });
                // Its cells differ, though they need not be peers.
                for (at, &a) in cells.iter().enumerate() {
                    for &b in &cells[..at] {
                        if !self.houses.sees(a, b) {
                            self.add_pair([a, b], |digit| !(1 << (digit - 1)));
                        }
                    }
                }
            }
            Relation::Automaton(automaton) => {
                let cells = indices(automaton.cells.iter().copied());
                self.filters.push(Filter { cells, kind: Kind::Automaton(automaton.clone()) });
            }
        }
    }

    /// Lets the second cell hold only the partners of the first's digit, counted from 1.
    fn add_pair(&mut self, [a, b]: [Cell; 2], partners_of: impl Fn(usize) -> u16) {
        let (mut forward, mut backward) = (Partners::default(), Partners::default());
        let sees = u16::from(self.houses.sees(a, b));
        for (digit, partners) in forward.iter_mut().enumerate().take(self.size) {
            *partners = partners_of(digit + 1) & self.digits & !(sees << digit);
            DigitSet::from_bits(*partners).iter().for_each(|d| backward[d.index()] |= 1 << digit);
        }
        let (a, b) = (a.index() as u8, b.index() as u8);
        for (key, partners) in [((a, b), forward), ((b, a), backward)] {
            let known = self.partners.entry(key).or_insert(partners);
            known.iter_mut().zip(partners).for_each(|(known, partners)| *known &= partners);
        }
    }

    pub fn add_sum(&mut self, &Equation { ref terms, total }: &Equation) {
        let size = self.size as i32;
        let making = |weight: i32, amount: i32| {
            let digit = amount / weight;
            if amount % weight == 0 && (1..=size).contains(&digit) { 1 << (digit - 1) } else { 0 }
        };
        match terms[..] {
            [] if total == 0 => {}
            [] => self.options[0] = 0,
            [(cell, weight)] => self.options[cell.index()] &= making(weight, total),
            [(a, first), (b, second)] if first != second || !self.houses.sees(a, b) => {
                self.add_pair([a, b], |digit| making(second, total - first * digit as i32));
            }
            _ => self.filters.push(self.long_sum(terms, total)),
        }
    }

    /// Adds a sum only if its total is near the least or the most that its cells can make.
    pub fn add_if_tight(&mut self, Equation { terms, total }: &Equation) {
        let filter = self.long_sum(terms, *total);
        if let Kind::Sum(sum) = &filter.kind
            && sum.slack(&filter.cells, &Options(self.options)) <= TIGHT
        {
            self.filters.push(filter);
        }
    }

    fn long_sum(&self, terms: &[(Cell, i32)], total: i32) -> Filter {
        let groups = self.groups_that_differ(terms);
        let cells = indices(groups.iter().flat_map(|&(cells, _)| cells));
        let kind = match groups[..] {
            [(group, 1)] => {
                Kind::Sets(combinations(group.len(), total, self.size).into_iter().collect())
            }
            _ => {
                let parts = groups.iter().map(|&(cells, weight)| Part { len: cells.len(), weight });
                Kind::Sum(Sum::new(parts.collect(), total, self.size))
            }
        };
        Filter { cells, kind }
    }

    /// Splits a sum into groups of one weight whose cells see each other, large ones first.
    fn groups_that_differ(&self, terms: &[(Cell, i32)]) -> Vec<(CellSet, i32)> {
        let cells: CellSet = terms.iter().map(|&(cell, _)| cell).collect();
        let is_as_in_a_cage = |&(cell, weight): &(Cell, i32)| {
            weight == 1 && cells.without(cell).is_subset(self.houses.peers(cell))
        };
        if (1..=self.size).contains(&terms.len()) && terms.iter().all(is_as_in_a_cage) {
            return vec![(cells, 1)];
        }
        let (mut groups, mut left) = (Vec::new(), terms.to_vec());
        loop {
            let grown = |&(seed, weight): &(Cell, i32)| {
                let (mut group, mut seen) = (CellSet::of(seed), self.houses.peers(seed));
                for &(cell, _) in left.iter().filter(|term| term.1 == weight) {
                    if seen.contains(cell) && group.len() < self.size {
                        (group, seen) = (group.with(cell), seen & self.houses.peers(cell));
                    }
                }
                (group, weight)
            };
            let shared = |&(seed, weight): &(Cell, i32)| {
                let alike: CellSet = left.iter().filter(|t| t.1 == weight).map(|t| t.0).collect();
                self.apart
                    .iter()
                    .filter(move |group| group.contains(seed))
                    .map(move |&group| (group & alike, weight))
            };
            let choices = left.iter().map(grown).chain(left.iter().flat_map(shared));
            let Some(largest) = choices.max_by_key(|(group, _)| group.len()) else {
                return groups;
            };
            left.retain(|&(cell, _)| !largest.0.contains(cell));
            groups.push(largest);
        }
    }
}
