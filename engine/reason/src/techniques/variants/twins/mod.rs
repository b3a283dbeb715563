//! Twins are cells that hold the same digit, whichever it is. Each sees all that the other sees.
//!
//! Clues make the first twins. A cell's digit is then traced through a house as if it were known:
//! one place left makes a new twin, and a cell that sees all the places holds another digit. What
//! counts in the end is that the digit is a candidate of those places.

mod facts;
mod tracer;
mod words;

use self::facts::{Argument, Fact, Support, joined};
use self::tracer::Tracer;
use crate::budget::{Budget, Flow, GO_ON};
use crate::catalogue::Technique;
use crate::position::Position;
use crate::premises::{Marks, Unit};
use crate::step::{Deduction, Reason, Telling};
use crate::techniques::Findings;

/// Each round traces every cell's digit through every house, with what the rounds before found.
const MOST_ROUNDS: usize = 12;
/// An argument takes in another that removes so many candidates for each fact that it adds.
const WORTH: usize = 1;

/// Twins by their clues, and one house.
pub(super) fn find(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (model, marks) = (position.model(), Marks::of(position));
    let twins = Fact::twins(model, &marks);
    if twins.is_empty() {
        return GO_ON;
    }
    let mut tracer = Tracer::new(model, &marks, twins, Unit::full(model).collect());
    tracer.trace(false);
    findings.budget.spend(tracer.work)?;
    let steps =
        tracer.goals.iter().filter_map(|goal| tracer.deduction(&widened(&tracer, goal, &[])));
    findings.report_most_telling_first(
        steps.filter(|it| it.technique == Technique::TwinCells).collect(),
    )
}

/// As many houses as it takes.
pub(super) fn find_colorings(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let (model, marks) = (position.model(), Marks::of(position));
    let stated = [Fact::twins(model, &marks), Fact::opposites(model, &marks)].concat();
    let mut tracer = Tracer::new(model, &marks, stated, Unit::full(model).collect());
    let mut last = MOST_ROUNDS;
    for round in 0.. {
        let has_news = tracer.trace(true);
        findings.budget.spend(std::mem::take(&mut tracer.work))?;
        // One round more often shows far more from nearly the same facts.
        last = if tracer.goals.is_empty() { last } else { last.min(round + 1) };
        if !has_news || round == last {
            break;
        }
    }
    let mut goals = tracer.goals.clone();
    goals.sort_by_cached_key(|goal| {
        std::cmp::Reverse(64 * tracer.victims(goal).len() / (goal.len() + 2))
    });
    let tried = if findings.wants_one() { 4 } else { goals.len() };
    let steps = goals
        .iter()
        .take(tried)
        .filter_map(|goal| tracer.deduction(&widened(&tracer, goal, &goals)));
    findings.report_most_telling_first(
        steps.filter(|it| it.technique == Technique::CellColoring).collect(),
    )
}

/// The facts of a goal, and of the `others` that share some of them and are worth the rest. Then
/// the twins that the clues give to the cells which it narrows.
fn widened(tracer: &Tracer<'_>, goal: &Support, others: &[Support]) -> Support {
    let (mut facts, mut count) = (goal.clone(), tracer.victims(goal).len());
    for other in others.iter().chain(&tracer.stated_twins()) {
        let both = joined(&facts, other);
        let (more, is_related) =
            (both.len() - facts.len(), other.len() == 1 || both.len() < facts.len() + other.len());
        if more > 0 && is_related && both.len() <= Tracer::MOST_FACTS {
            let victims = tracer.victims(&both).len();
            if victims >= count + WORTH * more {
                (facts, count) = (both, victims);
            }
        }
    }
    facts
}

impl Reason for Argument {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let (model, marks) = (position.model(), Marks::of(position));
        let stated = self.0.iter().filter(|fact| fact.is_stated_on(model, &marks));
        let mut tracer = Tracer::new(model, &marks, stated.cloned().collect(), Vec::new());
        for fact in &self.0 {
            if let &Fact::Traced { cell, unit, .. } = fact {
                tracer.retrace(cell, unit);
            }
        }
        let _ = budget.spend(tracer.work);
        let goals = tracer.goals.iter().fold(Support::new(), |all, goal| joined(&all, goal));
        tracer.deduction(&widened(&tracer, &goals, &[]))
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        words::tell(self, telling);
    }
}
