//! What a route may use: the techniques, the work, and every key move found so far.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::goal::Goal;
use super::moves::Move;
use super::singles::Singles;
use crate::budget::Budget;
use crate::catalogue::{Rating, Technique};
use crate::grid::{Candidate, CellSet, DigitSet, Geometry, Grid};
use crate::implications::Derivation;
use crate::logic::Logic;
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::forcing::Prover;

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
    /// The most work: a quarter of the budget, besides the whole of it that the simplest path has.
    budget: u64,
    /// Whether the search is the [brisk](super::brisk) one.
    pub is_brisk: bool,
    /// How far each position has been searched, and under which ceiling.
    pub explored: BTreeMap<Vec<DigitSet>, (Depth, Rating)>,
    /// No route may use these, or any move with the same truths.
    pub barred: Vec<Arc<Move>>,
    geometry: Geometry,
    moves: Vec<Arc<Move>>,
    by_victim: Vec<Vec<Arc<Move>>>,
}

impl Pool {
    pub fn new(logic: &Logic, goal: CellSet) -> Self {
        let (model, geometry) = (logic.now().model(), logic.now().geometry());
        Self {
            techniques: logic.techniques.clone(),
            singles: Singles::among(&logic.techniques),
            solutions: logic.solutions.clone(),
            ceiling: Rating::default(),
            goal: Goal::Fill(goal),
            work: 0,
            budget: logic.budget.0 / 4,
            is_brisk: Technique::under(model).into_iter().any(Technique::is_for_variants),
            explored: BTreeMap::new(),
            barred: Vec::new(),
            geometry,
            moves: Vec::new(),
            by_victim: vec![Vec::new(); geometry.candidate_count()],
        }
    }

    pub fn allows(&self, technique: Technique) -> bool {
        self.techniques.contains(&technique) && technique.rating() <= Some(self.ceiling)
    }

    fn admits(&self, step: &Deduction) -> bool {
        step.rating <= Some(self.ceiling) && self.allows(step.technique)
    }

    pub fn is_goal(&self, position: &Position) -> bool {
        self.goal.is_met(position)
    }

    pub fn is_over_budget(&self) -> bool {
        self.work > self.budget
    }

    /// Charges for some passes over the board.
    pub fn scan(&mut self, passes: u64) {
        self.work += passes * self.geometry.cell_count() as u64 / 4;
    }

    /// Charges for what a search spends of the work that is left.
    pub fn charge<T>(&mut self, search: impl FnOnce(&Self, &mut Budget) -> T) -> T {
        let left = self.budget.saturating_sub(self.work) + 1;
        let mut budget = Budget(left);
        let found = search(self, &mut budget);
        self.work += left - budget.0;
        found
    }

    /// Keeps a move found in `position`, unless it is too hard.
    pub fn add(
        &mut self,
        position: &Position,
        step: Deduction,
        argument: Option<Derivation>,
    ) -> Option<Arc<Move>> {
        self.admits(&step).then(|| self.keep(Move::new(position, step, argument)))
    }

    /// The move, or a known one that is as good.
    pub fn keep(&mut self, new: Move) -> Arc<Move> {
        let rivals = new.victims.first().map_or(&[][..], |&victim| self.removing(victim));
        let known = rivals.iter().find(|old| old.stands_for(&new)).cloned();
        self.work += 16 + rivals.len() as u64 / 8;
        known.unwrap_or_else(|| {
            let new = Arc::new(new);
            if !new.deduction.technique.is_single() {
                for &victim in &new.victims {
                    self.by_victim[self.geometry.id_of(victim).index()].push(new.clone());
                }
                self.moves.push(new.clone());
            }
            new
        })
    }

    pub fn add_argument(
        &mut self,
        position: &Position,
        prover: &Prover<'_>,
        argument: Derivation,
    ) -> Option<Arc<Move>> {
        self.scan(4);
        self.add(position, prover.deduction(&argument), Some(argument))
    }

    pub fn removing(&self, victim: Candidate) -> &[Arc<Move>] {
        &self.by_victim[self.geometry.id_of(victim).index()]
    }

    fn may_make(&self, wanted: &Move, position: &Position) -> bool {
        wanted.fits(position) && !self.barred.iter().any(|it| it.has_the_truths_of(wanted))
    }

    /// The moves that can be made in `position`: of those that remove the same, only the best.
    pub fn options(&mut self, position: &Position) -> Vec<Arc<Move>> {
        let mut best = BTreeMap::<Vec<Candidate>, &Arc<Move>>::new();
        let cost = |option: &Move| (option.effort(), option.strangeness());
        for option in &self.moves {
            if !option.is_idle(position) && self.may_make(option, position) {
                let held = best.entry(option.victims_in(position).collect()).or_insert(option);
                *held = if cost(option) < cost(held) { option } else { held };
                self.work += 3;
            }
        }
        self.work += self.moves.len() as u64 / 4;
        best.into_values().cloned().collect()
    }

    /// The position after a move, and the singles that follow.
    pub fn after(&mut self, made: &Move, position: &Position) -> Position {
        let mut after = position.clone();
        made.deduction.apply(&mut after);
        self.singles.place_all(&mut after);
        self.scan(2 + (position.empty_cells() - after.empty_cells()).len() as u64 / 2);
        after
    }

    /// The move if it fits `position`; or else its own argument made again, or the known move that
    /// does the most of its job there.
    pub fn remake(&mut self, wanted: &Arc<Move>, position: &Position) -> Option<Arc<Move>> {
        if self.may_make(wanted, position) {
            return Some(wanted.clone());
        }
        let again = self.is_brisk.then(|| self.argue_again(wanted, position)).flatten();
        if again.is_some() {
            return again;
        }
        let victims: Vec<_> = wanted.victims_in(position).collect();
        let known = self.best_removing(&victims, position);
        let is_enough = known.as_ref().is_some_and(|known| known.effort() <= wanted.effort());
        let Some(argument) = wanted.argument.as_ref().filter(|_| !is_enough) else { return known };
        let mut prover = Prover::new(position);
        let again = prover.again(argument);
        self.work += prover.take_work();
        let again = again.and_then(|argument| self.add_argument(position, &prover, argument));
        again.and_then(|_| self.best_removing(&victims, position)).or(known)
    }

    /// What a move's argument shows in `position`, if that is some of its job. Pruning asks for too
    /// many of these to keep them.
    fn argue_again(&mut self, wanted: &Move, position: &Position) -> Option<Arc<Move>> {
        let step = self.charge(|_, budget| wanted.deduction.reason.again(position, budget));
        let again = Move::new(position, step.filter(|step| self.admits(step))?, None);
        self.scan(1);
        let does_some = again.victims.iter().any(|victim| wanted.victims.contains(victim));
        let places = !wanted.deduction.place.is_empty();
        (does_some || places && !again.is_idle(position)).then(|| Arc::new(again))
    }

    fn best_removing(&mut self, victims: &[Candidate], position: &Position) -> Option<Arc<Move>> {
        let others = || victims.iter().flat_map(|&victim| self.removing(victim));
        let best = others().filter(|other| self.may_make(other, position)).min_by_key(|other| {
            let shared = victims.iter().filter(|victim| other.victims.contains(victim)).count();
            (Reverse(shared), other.effort(), other.strangeness())
        });
        let best = best.cloned();
        self.work += 2 + others().count() as u64 / 4;
        best
    }
}
