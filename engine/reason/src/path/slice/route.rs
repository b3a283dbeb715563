//! The search for a short route through a [`Map`].
//!
//! The shortest is NP-hard to find, because moves share what they need. Each round here grows
//! routes outwards from the start, cheapest first, where a route costs only the moves that are not
//! free; a random part of the best route so far is free, which draws the new one to reuse it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

use super::map::{Kind, Map, Way, fact};
use super::play::{Itinerary, play};
use crate::random::Random;

/// The search ends after this many rounds without a shorter route, or this many needs looked at.
const PATIENCE: u32 = 24;
const MOST_WORK: u64 = 3_000_000;

pub(super) fn shortest(map: &Map) -> Itinerary {
    let spoilers = map.ways.iter().map(|way| map.spoilers(way)).collect();
    let mut search = Router { map, spoilers, random: Random::new(0, 0), work: 0 };
    let whole =
        search.play(&map.taken).expect("the steps of logic reach the goal in their own order");
    let mut best = search.trim(whole);
    let (mut free, mut idle_rounds) = (FixedBitSet::with_capacity(map.moves.len()), 0);
    while best.len() > 2 && idle_rounds < PATIENCE && search.work < MOST_WORK {
        idle_rounds += 1;
        let grown = with_stand_ins(map, search.grow(&free));
        let moves: Vec<usize> = (0..map.moves.len()).filter(|&m| grown.contains(m)).collect();
        if let Some(route) = search.play(&moves).map(|route| search.trim(route)) {
            if route.len() < best.len() {
                idle_rounds = 0;
            }
            if route.len() <= best.len() {
                best = route;
            }
        }
        free.clear();
        let share = search.random.below(8);
        let kept = best.iter().filter(|_| search.random.below(8) <= share);
        kept.for_each(|&way| free.insert(map.ways[way].of_move));
        for _ in 0..search.random.below(4) {
            free.insert(search.random.below(map.moves.len()));
        }
    }
    best
}

/// Adds the single behind each lock, for when other moves leave the lock just one cell.
fn with_stand_ins(map: &Map, mut moves: FixedBitSet) -> FixedBitSet {
    for (index, lock) in map.moves.iter().enumerate() {
        if let (Kind::Locked(answer, ..), true) = (&lock.kind, moves.contains(index)) {
            map.removers[fact(map.geometry, *answer)]
                .iter()
                .for_each(|&single| moves.insert(single));
        }
    }
    moves
}

struct Router<'a> {
    map: &'a Map,
    /// [`Map::spoilers`] of each way.
    spoilers: Vec<FixedBitSet>,
    random: Random,
    work: u64,
}

impl Router<'_> {
    fn play(&mut self, moves: &[usize]) -> Option<Itinerary> {
        play(self.map, moves, &mut self.work)
    }

    /// Drops each move that the route can do without, the latest first.
    fn trim(&mut self, mut route: Itinerary) -> Itinerary {
        let move_of = |&way: &usize| self.map.ways[way].of_move;
        let tried: Vec<usize> = route.iter().rev().skip(1).map(move_of).collect();
        for spare in tried {
            let mut others: Vec<usize> =
                route.iter().map(|&way| self.map.ways[way].of_move).collect();
            others.retain(|&other| other != spare);
            others.sort();
            if others.len() < route.len() {
                route = self.play(&others).unwrap_or(route);
            }
        }
        route
    }

    /// A set of moves that reaches the goal with few that are not `free`, by Dijkstra's method.
    fn grow(&mut self, free: &FixedBitSet) -> FixedBitSet {
        let map = self.map;
        let mut growth = Growth::new(map, free);
        for way in (0..map.ways.len()).filter(|&way| map.ways[way].needs.is_empty()) {
            growth.offer(&map.ways[way], &self.spoilers[way], &mut self.random);
        }
        let mut unmet: Vec<usize> = map.ways.iter().map(|way| way.needs.len()).collect();
        let mut gone = FixedBitSet::with_capacity(map.removers.len());
        while let Some(settled) = growth.settle_cheapest().filter(|&settled| settled != map.goal) {
            for &fact in &map.moves[settled].removes {
                for &way in &map.users[fact] {
                    unmet[way] -= usize::from(!gone.contains(fact));
                    if unmet[way] == 0 && !growth.settled.contains(map.ways[way].of_move) {
                        self.work += map.ways[way].needs.len() as u64;
                        growth.offer(&map.ways[way], &self.spoilers[way], &mut self.random);
                    }
                }
                gone.insert(fact);
            }
        }
        self.work += map.ways.len() as u64;
        growth.supports.swap_remove(map.goal)
    }
}

/// The cheapest known support of each move: itself, and all the moves that it rests on.
struct Growth<'a> {
    map: &'a Map,
    free: &'a FixedBitSet,
    supports: Vec<FixedBitSet>,
    costs: Vec<u32>,
    settled: FixedBitSet,
    queue: BinaryHeap<Reverse<(u32, usize)>>,
}

impl<'a> Growth<'a> {
    fn new(map: &'a Map, free: &'a FixedBitSet) -> Self {
        let (count, settled) = (map.moves.len(), FixedBitSet::with_capacity(map.moves.len()));
        let (supports, costs) = (vec![settled.clone(); count], vec![u32::MAX; count]);
        Self { map, free, supports, costs, settled, queue: BinaryHeap::new() }
    }

    fn settle_cheapest(&mut self) -> Option<usize> {
        let mut popped = std::iter::from_fn(|| self.queue.pop());
        let Reverse((_, cheapest)) = popped.find(|next| !self.settled.contains(next.0.1))?;
        self.settled.insert(cheapest);
        Some(cheapest)
    }

    /// Meets each need of a way with the settled move that adds least, the dearest need first.
    fn offer(&mut self, way: &Way, spoilers: &FixedBitSet, random: &mut Random) {
        let removers = |fact: usize| {
            self.map.removers[fact].iter().copied().filter(|&remover| {
                self.settled.contains(remover) && self.supports[remover].is_disjoint(spoilers)
            })
        };
        let mut needs = way.needs.clone();
        needs.sort_by_cached_key(|&fact| Reverse(removers(fact).map(|m| self.costs[m]).min()));
        let (mut support, mut paid) =
            (FixedBitSet::with_capacity(self.costs.len()), self.free.clone());
        for fact in needs {
            if removers(fact).any(|remover| support.contains(remover)) {
                continue;
            }
            let supports = removers(fact).map(|remover| &self.supports[remover]);
            let added = |other: &&FixedBitSet| {
                (other.difference_count(&paid), other.difference_count(&support))
            };
            let Some(least) = supports.min_by_key(added) else { return };
            support.union_with(least);
            paid.union_with(least);
        }
        support.insert(way.of_move);
        // Chance breaks ties.
        let cost = 16 * support.difference_count(self.free) as u32 + random.below(8) as u32;
        if cost < self.costs[way.of_move] {
            (self.costs[way.of_move], self.supports[way.of_move]) = (cost, support);
            self.queue.push(Reverse((cost, way.of_move)));
        }
    }
}
