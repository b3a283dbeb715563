//! The short path, step by step.

use serde::Serialize;

use super::ideas::ideas;
use super::planner::Planner;
use super::singles::Singles;
use super::slice::slice;
use crate::catalogue::Technique;
use crate::grid::CellSet;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::prose::Voice;
use crate::step::Deduction;
use crate::techniques::forcing::joined;
use crate::trace::{Ending, Idea, Outcome, Stop};

/// A planned path at a glance.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Outline {
    /// How many steps it has.
    pub steps: usize,
    /// Where its key moves are among them, from 0: the steps that are not singles.
    pub key_moves: Vec<usize>,
    /// How many truths the key moves rest on.
    pub effort: usize,
}

enum Stage {
    Planning(Box<Planner>),
    /// With no solution to steer by, the simplest path runs, and is cut down to its dead end.
    Following(Box<Logic>, Vec<Deduction>),
    Planned(Ending),
}

pub(crate) struct ShortPath {
    start: Position,
    position: Position,
    without: Vec<Technique>,
    stage: Stage,
    /// The steps that are settled, as the opening singles are at once, and how many are taken.
    steps: Vec<Deduction>,
    taken: usize,
    outline: Outline,
}

impl ShortPath {
    pub fn new(position: &Position, options: &LogicOptions) -> Self {
        Self::filling(position.geometry().cells(), position, options)
    }

    /// A path that need fill only the cells of `goal`.
    pub fn filling(goal: CellSet, position: &Position, options: &LogicOptions) -> Self {
        let logic = Logic::new(position, options);
        let mut path = Self {
            start: position.clone(),
            position: position.clone(),
            without: options.without.clone(),
            stage: Stage::Planned(Ending::SOLVED),
            steps: Vec::new(),
            taken: 0,
            outline: Outline::default(),
        };
        if logic.solutions.is_empty() {
            path.stage = Stage::Following(Box::new(logic), Vec::new());
            return path;
        }
        let mut opened = position.clone();
        path.settle_singles(&Singles::among(&logic.techniques), &mut opened);
        if !opened.is_solved() {
            path.stage = Stage::Planning(Box::new(Planner::new(logic, opened, goal)));
        }
        path
    }

    pub fn now(&self) -> &Position {
        &self.position
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        match self.stage {
            Stage::Planned(ending) if self.upcoming().is_none() => Some(ending),
            _ => None,
        }
    }

    pub fn outline(&self) -> Option<&Outline> {
        matches!(self.stage, Stage::Planned(_)).then_some(&self.outline)
    }

    /// The few steps that carry it, once it is planned.
    pub fn ideas(&self, voice: Voice) -> Vec<Idea> {
        self.outline().map_or(Vec::new(), |_| ideas(&self.start, &self.steps, voice))
    }

    fn upcoming(&self) -> Option<&Deduction> {
        self.steps.get(self.taken)
    }

    /// Plans for about this much `work`, and says whether the next step is settled.
    pub fn prepare(&mut self, mut work: u64) -> bool {
        while self.upcoming().is_none() && self.outline().is_none() {
            let done = self.advance().max(1);
            let Some(left) = work.checked_sub(done) else { break };
            work = left;
        }
        self.upcoming().is_some() || self.outline().is_some()
    }

    /// The next step as far as it is known. Until it is settled, it may change.
    pub fn draft(&self) -> Option<Deduction> {
        self.upcoming().cloned().or_else(|| match &self.stage {
            Stage::Planning(planner) => planner.first_move(),
            Stage::Following(_, taken) => taken.first().cloned(),
            Stage::Planned(_) => None,
        })
    }

    /// Does one piece of the planning, and returns the work that it took.
    fn advance(&mut self) -> u64 {
        match std::mem::replace(&mut self.stage, Stage::Planned(Ending::SOLVED)) {
            Stage::Planning(mut planner) => {
                let before = planner.work();
                planner.advance();
                let work = planner.work() - before;
                self.stage =
                    self.settle_plan(&planner).map_or(Stage::Planning(planner), Stage::Planned);
                work
            }
            Stage::Following(mut logic, mut taken) => {
                let before = logic.budget.0;
                taken.extend(logic.next());
                let work = before - logic.budget.0;
                let Some(ending) = logic.ending() else {
                    self.stage = Stage::Following(logic, taken);
                    return work;
                };
                if ending.result == Outcome::None && taken.len() > 1 {
                    // A slice may use any kind of single, even one harder than all of these.
                    let hardest = |steps: &[Deduction]| steps.iter().map(|step| step.rating).max();
                    let sliced = slice(&self.position, taken.clone(), None, &self.without);
                    if hardest(&sliced) <= hardest(&taken) {
                        taken = sliced;
                    }
                }
                taken.into_iter().for_each(|step| self.settle(step));
                self.stage = Stage::Planned(ending);
                work
            }
            planned => {
                self.stage = planned;
                0
            }
        }
    }

    fn settle_plan(&mut self, planner: &Planner) -> Option<Ending> {
        let route = planner.route()?;
        let mut position = Position::clone(&route.positions[0]);
        for made in &route.moves {
            let step = made.made_in(&position);
            step.apply(&mut position);
            self.settle(step);
            self.settle_singles(&planner.pool.singles, &mut position);
        }
        let short = planner.ending().filter(|ending| ending.result == Outcome::Partial);
        Some(if position.is_solved() {
            Ending::SOLVED
        } else {
            short.unwrap_or(Ending::partial(Stop::Slice))
        })
    }

    fn settle_singles(&mut self, singles: &Singles, position: &mut Position) {
        while let Some(single) = singles.next(position) {
            single.apply(position);
            self.settle(single);
        }
    }

    fn settle(&mut self, mut step: Deduction) {
        if let Some(last) = self.steps[self.taken..].last()
            && let Some(both) = joined(last, &step, &self.start)
        {
            self.outline.effort -= last.truths.len();
            self.outline.key_moves.pop();
            self.steps.pop();
            step = both;
        }
        if !step.technique.is_single() {
            self.outline.key_moves.push(self.steps.len());
            self.outline.effort += step.truths.len();
        }
        self.steps.push(step);
        self.outline.steps = self.steps.len();
    }
}

impl Iterator for ShortPath {
    type Item = Deduction;

    /// Takes the next step, planning first if it must.
    fn next(&mut self) -> Option<Deduction> {
        self.prepare(u64::MAX);
        let step = self.upcoming()?.clone();
        step.apply(&mut self.position);
        self.taken += 1;
        Some(step)
    }
}
