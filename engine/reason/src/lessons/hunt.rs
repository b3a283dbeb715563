//! Following `logic` to the positions where a technique is the next move.

use super::Moment;
use crate::budget::Budget;
use crate::catalogue::{Level, Technique};
use crate::grid::{Candidate, CellSet};
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::random::Random;
use crate::step::Deduction;
use crate::techniques::patterns::singles::naked_single;

/// What a step costs at least, since the simple finders count no work.
const STEP_WORK: u64 = 2_000;
/// How many of a puzzle's positions are compared, and up to how many steps are counted in each.
const MOST_COMPARED: usize = 24;
const MOST_COUNTED: usize = 8;

pub(super) struct Hunt {
    pub technique: Technique,
    pub budget: Budget,
    pub random: Random,
}

impl Hunt {
    /// A solver with the technique, singles, and all else that comes before it.
    fn logic(&self, position: &Position) -> Option<Logic> {
        let all = Technique::under(position.model());
        let last = all.iter().position(|&it| it == self.technique && !it.is_exotic())?;
        let options = LogicOptions::only(|it| it.is_single() || all[..=last].contains(&it));
        Some(Logic::new(position, &options))
    }

    /// Takes steps until one `is_wanted`, which it leaves untaken, while `fewest` cells are empty.
    fn advance(
        &mut self,
        logic: &mut Logic,
        fewest: usize,
        is_wanted: impl Fn(&Deduction) -> bool,
    ) -> Option<Deduction> {
        while logic.now().empty_cells().len() >= fewest
            && self.budget.spend(STEP_WORK).is_continue()
        {
            logic.budget = self.budget;
            let step = logic.look();
            self.budget = logic.budget;
            match step? {
                step if is_wanted(&step) => return Some(step),
                step => logic.apply(&step),
            }
        }
        None
    }

    fn next_use(&mut self, logic: &mut Logic, fewest: usize) -> Option<Deduction> {
        let technique = self.technique;
        self.advance(logic, fewest, |step| step.technique == technique)
    }

    /// Whether the simpler techniques run out, somewhere that this one goes on.
    pub fn is_needed_by(&mut self, start: &Position) -> bool {
        self.logic(start).is_some_and(|mut logic| self.next_use(&mut logic, 0).is_some())
    }

    /// Where it is hardest to see in a puzzle: with the most empty cells for each step that it has.
    pub fn hardest_in(&mut self, start: &Position) -> Option<Moment> {
        let is_common = self.technique.rating() <= Some(Level::Hard.ceiling());
        let (mut logic, mut met) = (self.logic(start)?, Vec::new());
        while met.len() < if is_common { MOST_COMPARED } else { 1 } {
            let Some(step) = self.next_use(&mut logic, 0) else { break };
            let count =
                if is_common { logic.all_of(self.technique, Some(MOST_COUNTED)).len() } else { 1 };
            let now = logic.now().clone();
            logic.apply(&step);
            met.push((MOST_COUNTED * now.empty_cells().len() / count.max(1), (now, step)));
        }
        met.into_iter().max_by_key(|(hardness, _)| *hardness).map(|(_, moment)| moment)
    }

    /// Fills cells from the solution, down to `fewest` empty ones, wherever that leaves it the next move.
    pub fn eased(&mut self, mut moment: Moment, fewest: usize) -> Moment {
        let Some(mut logic) = self.logic(&moment.0) else { return moment };
        for answer in self.answers(&logic, moment.0.empty_cells()) {
            if logic.now().has(answer) {
                let mut helped = logic.clone();
                helped.apply(&naked_single(answer));
                if let Some(step) = self.next_use(&mut helped, fewest) {
                    (moment, logic) = ((helped.now().clone(), step), helped);
                }
            }
        }
        moment
    }

    /// Adds givens until nothing harder is needed, as far as that leaves the technique needed.
    pub fn tamed(&mut self, mut start: Position) -> Position {
        while let Some(mut logic) = self.logic(&start) {
            self.advance(&mut logic, 0, |_| false);
            let helped =
                self.answers(&logic, logic.now().empty_cells()).into_iter().find_map(|answer| {
                    let mut givens = start.givens();
                    givens.set(answer.cell, Some(answer.digit));
                    let helped = Position::under(start.model(), &givens, &[], &[]).ok()?;
                    (!self.budget.is_spent() && self.is_needed_by(&helped)).then_some(helped)
                });
            let Some(helped) = helped else { break };
            start = helped;
        }
        start
    }

    /// The solution's digits in some cells, in any order.
    fn answers(&mut self, logic: &Logic, cells: CellSet) -> Vec<Candidate> {
        let digits = logic.solutions.first().into_iter().flat_map(|solution| solution.digits());
        let mut answers = Vec::from_iter(digits.filter(|answer| cells.contains(answer.cell)));
        self.random.shuffle(&mut answers);
        answers
    }
}
