//! Whether a puzzle was read whole, and what may be said of one that was not.

use crate::grid::{Candidate, Grid};
use crate::kernel::solutions_within;
use crate::position::Position;
use crate::rules::{Model, Preface, Rule, Rules};

/// Some seconds. A puzzle that takes longer is not known to be whole.
const BUDGET: u64 = 50_000_000;

impl Model {
    /// The model of a puzzle whose source has these givens, these rules and this preface.
    ///
    /// The kinds of clue that a stored solution breaks are set aside. If the rest leave exactly one
    /// solution, and that is the setter's, the puzzle is whole. Otherwise anything in the preface
    /// that could be a rule makes it [partly read](Self::is_partly_read).
    #[must_use]
    pub fn prefaced(self, givens: &Grid, preface: Preface) -> Self {
        let mut preface = preface.tidied();
        if preface.solution.take_if(|grid| grid.geometry() != self.geometry()).is_some() {
            preface.leave_unread("solution");
        }
        if preface.as_read {
            return self.with_preface(preface).as_read();
        } else if !preface.casts_doubt() {
            return self.with_preface(preface);
        }
        let model = self.obeyed(&mut preface);
        if model.leaves_only(preface.solution.as_ref(), givens) {
            (preface.unread, preface.disobeyed) = Default::default();
        } else if preface.ruleset.is_some() {
            preface.leave_unread("ruleset");
        } else if preface.unread.is_empty() {
            preface.leave_unread("solution");
        }
        model.with_preface(preface)
    }

    /// The model once the user has said that the rules as read are all the rules.
    #[must_use]
    pub fn as_read(&self) -> Self {
        if !self.is_partly_read() && !self.preface().as_read {
            return self.clone();
        }
        let mut preface = self.preface().clone();
        let mut rules = self.rules().clone();
        rules.extend(preface.disobeyed.take().unwrap_or_default());
        (preface.unread, preface.solution, preface.as_read) = (Vec::new(), None, true);
        Self::new(self.geometry(), rules).unwrap_or_else(|_| self.clone()).with_preface(preface)
    }

    /// The model less each kind of clue that the setter's solution breaks.
    fn obeyed(self, preface: &mut Preface) -> Self {
        let Some(solution) = preface.solution.clone().filter(|grid| !self.is_kept_by(grid)) else {
            return self;
        };
        let (geometry, read) = (self.geometry(), self.rules());
        let obeyed =
            |rules: Rules| Self::new(geometry, rules).ok().filter(|it| it.is_kept_by(&solution));
        // A solution that repeats a digit in a row is a slip, or of another game, and tests nothing.
        let Some(unboxed) = obeyed(Rules::without_boxes(geometry.size())) else { return self };
        let mut regions = Rules::with_boxes(geometry.box_height(), geometry.box_width());
        read.regions().inspect(|given| regions.set_regions(given.to_vec()));
        let mut disobeyed = preface.disobeyed.take().unwrap_or_default();
        let boxed = obeyed(regions.clone());
        let has_regions = boxed.is_some();
        if !has_regions {
            disobeyed.extend(regions);
            preface.leave_unread("regions");
        }
        let mut model = boxed.unwrap_or(unboxed);
        // Switches come last, since dots make exceptions to them.
        let mut kinds: Vec<Rule> = read.in_force().collect();
        kinds.sort_by_key(|rule| rule.is_switch());
        for rule in kinds {
            let mut rules = model.rules().clone();
            rules.extend(read.only(rule));
            match obeyed(rules).filter(|_| has_regions || !Rule::OF_REGIONS.contains(&rule)) {
                Some(wider) => model = wider,
                None => {
                    disobeyed.extend(read.only(rule));
                    preface.leave_unread(rule.key());
                }
            }
        }
        preface.disobeyed = Some(disobeyed);
        model
    }

    /// Whether the givens have exactly one solution, and it has any digits that the setter stored.
    fn leaves_only(&self, stored: Option<&Grid>, givens: &Grid) -> bool {
        let Ok(start) =
            Position::under(&self.clone().with_preface(Preface::default()), givens, &[], &[])
        else {
            return false;
        };
        let found = solutions_within(&start, 2, BUDGET).unwrap_or_default();
        let is_in = |only: &Grid, Candidate { cell, digit }| only.get(cell) == Some(digit);
        matches!(&found[..], [only] if stored.iter().flat_map(|grid| grid.digits()).all(|it| is_in(only, it)))
    }
}

impl Position {
    /// The same moves, with the rules [as read](Model::as_read) taken to be all the rules.
    #[must_use]
    pub fn as_read(&self) -> Self {
        let (placed, eliminated): (Vec<_>, Vec<_>) =
            (self.placed().collect(), self.eliminated().collect());
        Self::under(&self.model().as_read(), &self.givens(), &placed, &eliminated)
            .expect("the board is the same")
    }

    /// Whether steps from here are known to be true. In a partly read puzzle, that takes a stored
    /// solution that obeys the rules as read and agrees with the position.
    pub(crate) fn may_be_reasoned_from(&self) -> bool {
        let model = self.model();
        let allows = |it: Candidate| self.options(it.cell).contains(it.digit);
        let vouches =
            |solution: &Grid| model.is_solved_by(solution) && solution.digits().all(allows);
        !model.is_partly_read() || model.preface().solution.as_ref().is_some_and(vouches)
    }
}
