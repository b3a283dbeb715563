//! Every key move found so far, whatever the position that it was found in.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::goal::Goal;
use super::moves::Move;
use super::singles::Singles;
use crate::catalogue::{Rating, Technique};
use crate::grid::{Candidate, DigitSet, Geometry, Grid};
use crate::implications::Derivation;
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::forcing::Prover;

/// A move's place in the pool.
pub(super) type MoveId = usize;

/// How hard to look for moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    /// Intersections and subsets.
    Basics,
    /// Patterns and chains, less the costly ones that a forcing chain would stand for.
    Patterns,
    /// Forcing chains against the candidates most worth removing.
    Forcing,
    /// Every finder, and forcing chains against every candidate.
    Everything,
}

pub(super) struct Pool {
    pub techniques: Vec<Technique>,
    pub singles: Singles,
    /// Up to two solutions. They steer the search, and are never a reason.
    pub solutions: Vec<Grid>,
    /// No move is rated higher.
    pub ceiling: Rating,
    pub goal: Goal,
    /// The work done so far, in the units of a budget.
    pub work: u64,
    pub moves: Vec<Move>,
    /// How far each position has been searched, and under which ceiling.
    pub explored: BTreeMap<Vec<DigitSet>, (Depth, Rating)>,
    geometry: Geometry,
    by_victim: Vec<Vec<MoveId>>,
    barred: Vec<MoveId>,
}

impl Pool {
    pub fn new(geometry: Geometry, techniques: &[Technique], solutions: &[Grid]) -> Self {
        Self {
            techniques: techniques.to_vec(),
            singles: Singles::among(techniques),
            solutions: solutions.to_vec(),
            ceiling: Rating::default(),
            goal: Goal::Fill(geometry.cells()),
            work: 0,
            moves: Vec::new(),
            explored: BTreeMap::new(),
            geometry,
            barred: Vec::new(),
            by_victim: vec![Vec::new(); geometry.candidate_count()],
        }
    }

    pub fn allows(&self, technique: Technique) -> bool {
        self.techniques.contains(&technique) && technique.rating() <= Some(self.ceiling)
    }

    pub fn is_goal(&self, position: &Position) -> bool {
        self.goal.is_met(position)
    }

    /// Charges for some passes over the board.
    pub fn scan(&mut self, passes: u64) {
        self.work += passes * self.geometry.cell_count() as u64 / 4;
    }

    /// Keeps a move found in `position`, unless it is too hard. A known move keeps its place.
    pub fn add(
        &mut self,
        position: &Position,
        deduction: Deduction,
        argument: Option<Derivation>,
    ) -> Option<MoveId> {
        if deduction.rating > Some(self.ceiling) || !self.allows(deduction.technique) {
            return None;
        }
        let mut new = Move::new(position, deduction, argument);
        new.is_barred = self.barred.iter().any(|&id| self.moves[id].has_the_truths_of(&new));
        let rivals = self.removing(*new.victims.first()?);
        let is_same = |old: &Move| old.victims == new.victims && old.stands_for(&new);
        let known = rivals.iter().copied().find(|&old| is_same(&self.moves[old]));
        self.work += 16 + rivals.len() as u64 / 8;
        known.or_else(|| {
            for &victim in &new.victims {
                self.by_victim[self.geometry.id_of(victim).index()].push(self.moves.len());
            }
            self.moves.push(new);
            Some(self.moves.len() - 1)
        })
    }

    pub fn add_argument(
        &mut self,
        position: &Position,
        prover: &Prover<'_>,
        argument: Derivation,
    ) -> Option<MoveId> {
        self.scan(4);
        self.add(position, prover.deduction(&argument), Some(argument))
    }

    /// Keeps these moves, and any with the same truths, out of all plans, and lets all others in.
    pub fn bar(&mut self, barred: &[MoveId]) {
        for id in 0..self.moves.len() {
            let is_same = |&other: &MoveId| self.moves[other].has_the_truths_of(&self.moves[id]);
            self.moves[id].is_barred = barred.iter().any(is_same);
        }
        self.barred = barred.to_vec();
    }

    pub fn removing(&self, victim: Candidate) -> &[MoveId] {
        &self.by_victim[self.geometry.id_of(victim).index()]
    }

    /// The moves that can be made in `position`: of those that remove the same, only the best.
    pub fn options(&mut self, position: &Position) -> Vec<MoveId> {
        let mut best = BTreeMap::<Vec<Candidate>, MoveId>::new();
        let cost = |id: MoveId| (self.moves[id].effort(), self.moves[id].strangeness());
        for (id, option) in self.moves.iter().enumerate() {
            if !option.is_idle(position) && option.fits(position) {
                let held = best.entry(option.victims_in(position).collect()).or_insert(id);
                *held = if cost(id) < cost(*held) { id } else { *held };
                self.work += 3;
            }
        }
        self.work += self.moves.len() as u64 / 4;
        best.into_values().collect()
    }

    /// Makes a move, and the singles after it.
    pub fn make(&mut self, id: MoveId, position: &mut Position) {
        let before = position.empty_cells();
        self.moves[id].deduction.apply(position);
        self.singles.place_all(position);
        self.scan(1 + (before - position.empty_cells()).len() as u64 / 4);
    }

    /// A move that fits `position` and does the most of what `unfit` would have done.
    pub fn stand_in(&mut self, unfit: MoveId, position: &Position) -> Option<MoveId> {
        let victims: Vec<_> = self.moves[unfit].victims_in(position).collect();
        let known = self.best_removing(&victims, position);
        let is_enough = |id: MoveId| self.moves[id].effort() <= self.moves[unfit].effort();
        if self.moves[unfit].argument.is_none() || known.is_some_and(is_enough) {
            return known;
        }
        let mut prover = Prover::new(position);
        let again = prover.again(self.moves[unfit].argument.as_ref()?);
        self.work += prover.take_work();
        let again = again.and_then(|argument| self.add_argument(position, &prover, argument));
        self.best_removing(&victims, position).filter(|_| again.is_some()).or(known)
    }

    fn best_removing(&mut self, victims: &[Candidate], position: &Position) -> Option<MoveId> {
        let others = || victims.iter().flat_map(|&victim| self.removing(victim)).copied();
        let best = others().filter(|&id| self.moves[id].fits(position)).min_by_key(|&id| {
            let other = &self.moves[id];
            let shared = victims.iter().filter(|victim| other.victims.contains(victim)).count();
            (Reverse(shared), other.effort(), other.strangeness())
        });
        self.work += 2 + others().count() as u64 / 4;
        best
    }
}
