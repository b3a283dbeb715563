//! What each move needs and what it brings about.
//!
//! The only fact is that a candidate is gone: struck out, or turned into its cell's digit. A move
//! makes some candidates go. Each way to justify it needs the other candidates of its truths gone.

use fixedbitset::FixedBitSet;

use super::alternatives::Alternatives;
use crate::catalogue::Technique;
use crate::grid::{Candidate, Geometry, Grid, House, HouseKind};
use crate::path::footprint::Footprint;
use crate::position::Position;
use crate::step::Deduction;

/// A candidate of the starting position, by its number.
pub(super) type Fact = usize;

pub(super) fn fact(geometry: Geometry, candidate: Candidate) -> Fact {
    geometry.id_of(candidate).index()
}

/// What a move does.
pub(super) enum Kind {
    Single(Candidate),
    /// The digit of a candidate is in the first house only where the second crosses it.
    Locked(Candidate, House, House),
    /// A step that `logic` took, or could have.
    Found(Deduction),
}

/// A move as a place on the map. Unlike a key move it may be a single, and have several reasons.
pub(super) struct Leg {
    pub kind: Kind,
    pub removes: Vec<Fact>,
    /// Its justifications in [`Map::ways`], the easiest to see first.
    pub ways: std::ops::Range<usize>,
}

impl Leg {
    /// Whether it fills a cell, and so removes all that it can, needed or not.
    pub fn places(&self) -> bool {
        match &self.kind {
            Kind::Single(_) => true,
            Kind::Locked(..) => false,
            Kind::Found(deduction) => !deduction.place.is_empty(),
        }
    }
}

/// One justification of a move.
pub(super) struct Way {
    pub of_move: usize,
    /// The house of a hidden single.
    pub house: Option<House>,
    pub needs: Vec<Fact>,
    /// The candidates that its pattern is made of, of which `fewest` must still be there.
    pub pattern: Vec<Fact>,
    pub fewest: usize,
}

pub(super) struct Map {
    pub geometry: Geometry,
    /// In the order in which `logic` met them, and then the singles and locks that it did not.
    pub moves: Vec<Leg>,
    pub ways: Vec<Way>,
    /// The moves that `logic` took.
    pub taken: Vec<usize>,
    /// The move that fills the cell, or shows the dead end.
    pub goal: usize,
    /// For each fact, the moves that bring it about, and the ways that need it.
    pub removers: Vec<Vec<usize>>,
    pub users: Vec<Vec<usize>>,
}

impl Map {
    /// The map of the steps `taken` from `start`, the last of which is the goal.
    pub fn new(
        start: &Position,
        taken: Vec<Deduction>,
        solution: Option<&Grid>,
        without: &[Technique],
    ) -> Self {
        let facts = vec![Vec::new(); start.geometry().candidate_count()];
        let (moves, ways) = (Vec::new(), Vec::new());
        let map = Self {
            geometry: start.geometry(),
            moves,
            ways,
            taken: Vec::new(),
            goal: 0,
            removers: facts.clone(),
            users: facts,
        };
        let known = Technique::under(start.model());
        let rank = |technique| {
            known.iter().position(|&other| other == technique).unwrap_or(known.len() - 1)
        };
        let hardest = taken
            .iter()
            .map(|step| rank(step.technique))
            .fold(rank(Technique::NakedSingle), Ord::max);
        let usable = known[..=hardest].iter().copied().filter(|it| !without.contains(it)).collect();
        let mut builder = Builder { map, start, usable };
        let mut position = start.clone();
        let mut others = Alternatives::new(|technique| builder.may_use(technique), solution);
        for deduction in taken {
            let before = position.clone();
            for other in others.to(&deduction, &before) {
                builder.add_found(other, &before);
            }
            builder.map.goal = builder.map.moves.len();
            builder.map.taken.push(builder.map.goal);
            deduction.apply(&mut position);
            builder.add_found(deduction, &before);
        }
        let answers = || solution.into_iter().flat_map(Grid::digits).filter(|&c| start.has(c));
        answers().filter(|&answer| position.has(answer)).for_each(|c| builder.add_single(c));
        answers().for_each(|answer| builder.add_locked(answer));
        builder.map
    }

    /// The moves that cannot come before a way, since they break its pattern.
    pub fn spoilers(&self, way: &Way) -> FixedBitSet {
        let mut spoilers = FixedBitSet::with_capacity(self.moves.len());
        if way.fewest == way.pattern.len() {
            let removers = way.pattern.iter().flat_map(|&fact| &self.removers[fact]);
            removers
                .filter(|&&other| self.moves[other].places())
                .for_each(|&other| spoilers.insert(other));
        }
        spoilers
    }
}

struct Builder<'a> {
    map: Map,
    start: &'a Position,
    /// Those no harder than the hardest step taken.
    usable: Vec<Technique>,
}

impl Builder<'_> {
    fn may_use(&self, technique: Technique) -> bool {
        self.usable.contains(&technique)
    }

    fn add_move(&mut self, kind: Kind, removes: impl IntoIterator<Item = Candidate>) {
        let removes = self.facts(removes);
        removes.iter().for_each(|&fact| self.map.removers[fact].push(self.map.moves.len()));
        let next_way = self.map.ways.len();
        self.map.moves.push(Leg { kind, removes, ways: next_way..next_way });
    }

    /// Adds a way to the latest move.
    fn add_way(
        &mut self,
        house: Option<House>,
        needs: Vec<Fact>,
        pattern: Vec<Fact>,
        fewest: usize,
    ) {
        let of_move = self.map.moves.len() - 1;
        needs.iter().for_each(|&fact| self.map.users[fact].push(self.map.ways.len()));
        self.map.ways.push(Way { of_move, house, needs, pattern, fewest });
        self.map.moves[of_move].ways.end += 1;
    }

    fn facts(&self, candidates: impl IntoIterator<Item = Candidate>) -> Vec<Fact> {
        let mut facts: Vec<_> = candidates
            .into_iter()
            .filter(|&c| self.start.has(c))
            .map(|c| fact(self.map.geometry, c))
            .collect();
        facts.sort();
        facts.dedup();
        facts
    }

    /// The candidates that go when one is placed, itself included.
    fn displaced(&self, Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        let rivals = (self.start.places(digit) & self.start.houses().peers(cell)).holding(digit);
        rivals.chain(self.start.candidates(cell).in_cell(cell)).collect()
    }

    fn add_single(&mut self, single: Candidate) {
        let Candidate { cell, digit } = single;
        self.add_move(Kind::Single(single), self.displaced(single));
        let [row, column, block] = self.start.houses().houses_of(cell);
        for house in [Some(block), Some(row), Some(column), None] {
            let (technique, others) = match house {
                Some(house) => {
                    let others = self.start.places_in(house, digit).without(cell).holding(digit);
                    (Technique::HiddenSingle, self.facts(others))
                }
                None => {
                    let others = self.start.candidates(cell).without(digit).in_cell(cell);
                    (Technique::NakedSingle, self.facts(others))
                }
            };
            if self.may_use(technique) {
                self.add_way(house, others, vec![fact(self.map.geometry, single)], 1);
            }
        }
    }

    /// Pointing and claiming through the box and the lines of a candidate that is in a solution.
    fn add_locked(&mut self, answer: Candidate) {
        let [row, column, block] = self.start.houses().houses_of(answer.cell);
        for (base, cover) in [(block, row), (block, column), (row, block), (column, block)] {
            let is_pointing = base.kind == HouseKind::Box;
            let technique = if is_pointing { Technique::Pointing } else { Technique::Claiming };
            let [bases, covers] =
                [base, cover].map(|house| self.start.places_in(house, answer.digit));
            if self.may_use(technique) && (bases & covers).len() > 1 && !covers.is_subset(bases) {
                self.add_move(
                    Kind::Locked(answer, base, cover),
                    (covers - bases).holding(answer.digit),
                );
                let [needs, pattern] = [bases - covers, bases & covers]
                    .map(|cells| self.facts(cells.holding(answer.digit)));
                self.add_way(None, needs, pattern, 2);
            }
        }
    }

    fn add_found(&mut self, deduction: Deduction, before: &Position) {
        // A full house is both kinds of single, so either will do to tell it afresh.
        let is_single = deduction.technique <= Technique::NakedSingle
            && (self.may_use(Technique::HiddenSingle) || self.may_use(Technique::NakedSingle));
        if is_single {
            return self.add_single(deduction.place[0]);
        }
        let footprint = Footprint::of(&deduction, self.start.model());
        let cells = self.map.geometry.cells().iter().zip(footprint.0);
        let members = cells.flat_map(|(cell, digits)| digits.in_cell(cell));
        let (pattern, needs): (Vec<_>, Vec<_>) = members.partition(|&c| before.has(c));
        let (pattern, needs) = (self.facts(pattern), self.facts(needs));
        let mut removes = deduction.eliminate.clone();
        deduction.place.iter().for_each(|&placed| removes.extend(self.displaced(placed)));
        self.add_move(Kind::Found(deduction), removes);
        let fewest = pattern.len();
        self.add_way(None, needs, pattern, fewest);
    }
}
