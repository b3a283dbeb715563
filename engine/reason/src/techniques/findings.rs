//! What a finder reports to.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::Arc;

use super::memory::Memory;
use super::templates::Templates;
use crate::budget::{Budget, Flow, GO_ON};
use crate::grid::{Candidate, DigitSet, Grid};
use crate::links::Survey;
use crate::position::Position;
use crate::premises::{Marks, Overlays, Premise};
use crate::step::Deduction;

/// The work of listing the totals, for each cell.
const TOTALS_WORK: u64 = 100;

/// Reports the steps of one technique in a position, the easiest to follow first.
///
/// The position has no clash and no cell or house that has run out, but it may have no solution
/// or several, and simpler techniques may apply.
pub(crate) type Finder = fn(&Position, &mut Findings<'_>) -> Flow;

/// The deductions found so far, and how many more are wanted.
pub(crate) struct Findings<'a> {
    pub budget: &'a mut Budget,
    /// What is known of the solutions; it may steer a search but is never a reason.
    pub solutions: &'a [Grid],
    /// The almost locked sets of the position last searched, for the next finder that needs them.
    survey: Option<Rc<Survey>>,
    templates: Option<Box<Templates>>,
    /// What the forcing chains keep from one position to the next.
    pub memory: Memory,
    /// How many chains were left out for running through all that they remove; `None` allows them.
    pub circular: Option<usize>,
    /// For a planner: the most strong links in a chain, which then passes through no large sets.
    pub longest_chain: Option<usize>,
    /// The [size](Deduction::size) of the steps that are still wanted.
    pub room: Budget,
    found: Vec<Deduction>,
    limit: usize,
}

impl<'a> Findings<'a> {
    pub fn new(limit: usize, budget: &'a mut Budget) -> Self {
        Self {
            budget,
            solutions: &[],
            survey: None,
            memory: Memory::default(),
            templates: None,
            circular: None,
            longest_chain: None,
            room: Budget(u64::MAX),
            found: Vec::new(),
            limit,
        }
    }

    pub fn knowing(self, solutions: &'a [Grid]) -> Self {
        Self { solutions, ..self }
    }

    /// Runs finders in turn until one has found something or the budget ends, and takes out what
    /// was found.
    pub fn run(
        &mut self,
        finders: impl IntoIterator<Item = Finder>,
        position: &Position,
    ) -> Vec<Deduction> {
        for finder in finders {
            if finder(position, self).is_break() || !self.found.is_empty() {
                break;
            }
        }
        std::mem::take(&mut self.found)
    }

    /// Lends the finders a memory for as long as `search` runs.
    pub fn recalling<T>(&mut self, memory: &mut Memory, search: impl FnOnce(&mut Self) -> T) -> T {
        std::mem::swap(&mut self.memory, memory);
        let found = search(self);
        std::mem::swap(&mut self.memory, memory);
        found
    }

    /// The digits worth searching for a pattern on one digit; the others are sure to have none.
    pub fn promising_digits(&mut self, position: &Position) -> DigitSet {
        if position.houses().has_more_peers() || position.model().rules().regions().is_some() {
            // Templates know only the usual houses.
            return position.geometry().digits();
        }
        let (templates, digits) =
            (self.templates.get_or_insert_default(), position.geometry().digits());
        digits.iter().filter(|&digit| templates.may_exclude(position, digit)).collect()
    }

    /// The almost locked sets of `position`, looked for now unless they are known already.
    pub fn survey(&mut self, position: &Position) -> ControlFlow<(), Rc<Survey>> {
        let survey = match self.survey.take().filter(|known| known.is_of(position)) {
            Some(known) => known,
            None => Rc::new(Survey::new(position, self.budget)?),
        };
        ControlFlow::Continue(Rc::clone(self.survey.insert(survey)))
    }

    /// The totals of `position`, listed afresh only if a cell was filled since the last time.
    pub fn totals(&mut self, position: &Position) -> Arc<[Premise]> {
        let known = self.memory.totals.take().filter(|(grid, _)| grid == position.grid());
        let known = known.unwrap_or_else(|| {
            let _ = self.budget.spend(TOTALS_WORK * position.geometry().cell_count() as u64);
            let totals = Premise::totals(position.model(), &Marks::of(position)).collect();
            (position.grid().clone(), totals)
        });
        Arc::clone(&self.memory.totals.insert(known).1)
    }

    /// The same for its overlays.
    pub fn overlays(&mut self, position: &Position) -> Arc<Overlays> {
        let known = self.memory.overlays.take().filter(|(grid, _)| grid == position.grid());
        let known = known.unwrap_or_else(|| {
            let overlays = Overlays::new(position.model(), &Marks::of(position));
            let _ = self.budget.spend(overlays.work);
            (position.grid().clone(), Arc::new(overlays))
        });
        Arc::clone(&self.memory.overlays.insert(known).1)
    }

    /// Whether only the best step is wanted, so that a search may skip the others.
    pub fn wants_one(&self) -> bool {
        self.limit == 1
    }

    /// Whether chains are to be chosen for what follows from them, which needs a solution to reach.
    pub fn seeks_progress(&self) -> bool {
        self.memory.seeks_progress && !self.solutions.is_empty()
    }

    /// Where circular chains are unwanted, lets a chain remove only what it does not run through.
    fn straighten(&mut self, deduction: &mut Deduction) {
        if let Some(count) = &mut self.circular {
            let Deduction { eliminate, reason, place, .. } = deduction;
            eliminate.retain(|&victim| !reason.runs_through(victim));
            *count += usize::from(eliminate.is_empty() && place.is_empty());
        }
    }

    /// Keeps a deduction, unless it concludes nothing or just what an earlier one does.
    pub fn report(&mut self, mut deduction: Deduction) -> Flow {
        self.straighten(&mut deduction);
        let is_idle = deduction.place.is_empty() && deduction.eliminate.is_empty();
        if !is_idle && !self.found.iter().any(|old| old.concludes_the_same_as(&deduction)) {
            let size = deduction.size();
            self.found.push(deduction);
            self.room.spend(size)?;
        }
        if self.found.len() < self.limit { GO_ON } else { Flow::Break(()) }
    }

    /// Reports steps from the easiest to follow, leaving out any that does only part of what an
    /// easier one does.
    pub fn report_easiest_first(&mut self, mut steps: Vec<Deduction>) -> Flow {
        steps.iter_mut().for_each(|step| self.straighten(step));
        steps.sort_by_cached_key(|it| (it.rating, it.truths.len(), Reverse(it.eliminate.len())));
        self.report_in_turn(steps)
    }

    /// The same from the step that does most for its truths. Filling a cell is worth a few removals.
    pub fn report_most_telling_first(&mut self, mut steps: Vec<Deduction>) -> Flow {
        let worth = |step: &Deduction| step.eliminate.len() + 8 * step.place.len();
        steps.sort_by_key(|step| Reverse(64 * worth(step) / (step.truths.len() + 2)));
        self.report_in_turn(steps)
    }

    fn report_in_turn(&mut self, steps: Vec<Deduction>) -> Flow {
        let mut reported: Vec<Vec<Candidate>> = Vec::new();
        for step in steps {
            let covers = |earlier: &Vec<_>| step.eliminate.iter().all(|c| earlier.contains(c));
            if !step.place.is_empty() || !reported.iter().any(covers) {
                reported.push(step.eliminate.clone());
                self.report(step)?;
            }
        }
        GO_ON
    }
}
