//! Putting a set of moves in an order in which each is possible when its turn comes.

use fixedbitset::FixedBitSet;

use super::map::{Fact, Kind, Leg, Map, Way};

/// Ways, in order; the last is the goal's.
pub(super) type Itinerary = Vec<usize>;

/// Makes the first of `moves` that is possible, again and again, until the goal. A move that would
/// break the pattern of one still waiting goes only when no other can.
pub(super) fn play(map: &Map, moves: &[usize], work: &mut u64) -> Option<Itinerary> {
    let mut table = Table::new(map, moves);
    let (mut waiting, mut route) = (moves.to_vec(), Itinerary::new());
    loop {
        let mut possible = waiting.iter().enumerate().filter_map(|(at, &next)| {
            *work += 1;
            Some((at, map.moves[next].ways.clone().find(|&way| table.allows(&map.ways[way]))?))
        });
        let first = possible.next()?;
        let is_harmless = |&(at, _): &(usize, usize)| {
            waiting[at] == map.goal || table.is_harmless(&map.moves[waiting[at]])
        };
        let (at, way) = [first].into_iter().chain(possible).find(is_harmless).unwrap_or(first);
        route.push(way);
        match waiting.remove(at) {
            made if made == map.goal => return Some(route),
            made => table.make(&map.moves[made]),
        }
    }
}

struct Table<'a> {
    map: &'a Map,
    gone: FixedBitSet,
    /// The facts that any of the moves may need. Other eliminations will not be told.
    needed: FixedBitSet,
    /// For each fact, how many waiting moves have its candidate in their pattern.
    guards: Vec<u16>,
}

impl<'a> Table<'a> {
    fn new(map: &'a Map, moves: &[usize]) -> Self {
        let (facts, gone) = (map.removers.len(), FixedBitSet::with_capacity(map.removers.len()));
        let mut table = Self { map, needed: gone.clone(), gone, guards: vec![0; facts] };
        for waiting in moves.iter().map(|&waiting| &map.moves[waiting]) {
            let needs = map.ways[waiting.ways.clone()].iter().flat_map(|way| &way.needs);
            needs.for_each(|&fact| table.needed.insert(fact));
            table.guarded_by(waiting).iter().for_each(|&fact| table.guards[fact] += 1);
        }
        table
    }

    fn guarded_by(&self, waiting: &Leg) -> &'a [Fact] {
        match waiting.kind {
            Kind::Found(_) => &self.map.ways[waiting.ways.start].pattern,
            Kind::Single(_) | Kind::Locked(..) => &[],
        }
    }

    fn allows(&self, way: &Way) -> bool {
        way.needs.iter().all(|&fact| self.gone.contains(fact))
            && way.pattern.iter().filter(|&&fact| !self.gone.contains(fact)).count() >= way.fewest
    }

    fn takes_effect(&self, made: &Leg, fact: Fact) -> bool {
        made.places() || self.needed.contains(fact)
    }

    fn is_harmless(&self, next: &Leg) -> bool {
        next.removes.iter().all(|&fact| {
            self.guards[fact] == 0
                || !self.takes_effect(next, fact)
                || self.guards[fact] == u16::from(self.guarded_by(next).contains(&fact))
        })
    }

    fn make(&mut self, made: &Leg) {
        self.guarded_by(made).iter().for_each(|&fact| self.guards[fact] -= 1);
        for &fact in &made.removes {
            if self.takes_effect(made, fact) {
                self.gone.insert(fact);
            }
        }
    }
}
