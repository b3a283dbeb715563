//! The steps available in a position, in the order that was asked for.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::logic::{Logic, LogicOptions};
use crate::path::ShortPath;
use crate::position::Position;
use crate::prose::Voice;
use crate::step::{Deduction, Step};
use crate::techniques::Findings;
use crate::trace::{Ending, Outcome, Path, Solver, Stop, Trace};

/// What [`hints`] lists.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintOptions {
    /// Only this technique.
    pub technique: Option<Technique>,
    /// At most this many steps of each technique, the easiest to follow.
    pub most_per_technique: Option<usize>,
    /// Whether to leave out a step that concludes just what a simpler one does: an XY-Wing is
    /// also an XY-chain, for instance.
    pub distinct: bool,
    /// Whether to list the most helpful steps first, each with what it [unlocks](crate::Step::unlocks).
    pub best: bool,
    /// With [`Path::Short`], the next step of that path comes before all others.
    pub path: Path,
    /// Techniques to leave out, and the work allowed.
    pub logic: LogicOptions,
    /// How the steps are worded.
    pub voice: Voice,
}

/// Every step available in a position, the simplest technique first unless the options say
/// otherwise.
///
/// Nested forcing chains refute nearly any wrong candidate, so they are listed only when they are
/// asked for or `logic` would take one. A position with no solution has the result `none`, and no
/// steps if a cell or house has run out already.
///
/// The hints of a partly read puzzle stop with `unread`, and there are none unless a stored
/// solution agrees with the position.
pub fn hints(position: &Position, options: &HintOptions) -> Trace {
    if !position.model().is_partly_read() {
        return listed(position, options);
    }
    let steps = position.may_be_reasoned_from().then(|| listed(position, options).steps);
    let ending = Ending::partial(Stop::Unread);
    Trace { hints: true, ..Trace::new(position, Solver::Logic, steps.unwrap_or_default(), ending) }
}

fn listed(position: &Position, options: &HintOptions) -> Trace {
    let mut logic = Logic::new(position, &options.logic);
    let (has_run_out, mut ending) = (logic.dead_end().is_some(), Ending::partial(Stop::Hints));
    if has_run_out || logic.solution_count() == Some(0) {
        ending.result = Outcome::None;
    }
    let mut found = if has_run_out { Vec::new() } else { available(&mut logic, options) };
    let mut lead = None;
    if options.path == Path::Short && ending.result != Outcome::None {
        lead = ShortPath::new(position, &options.logic).next();
        lead = lead.filter(|step| options.technique.is_none_or(|only| only == step.technique));
    }
    if let Some(lead) = &lead {
        found.retain(|step| step.technique != lead.technique || !step.concludes_the_same_as(lead));
        found.insert(0, lead.clone());
    }
    let mut listed: Vec<_> = found.into_iter().map(|step| (step, None)).collect();
    if options.best {
        let before = after_basics(position.clone());
        listed.iter_mut().for_each(|(step, help)| *help = Some(Help::of(step, position, &before)));
        listed[usize::from(lead.is_some())..].sort_by_key(|(_, help)| Reverse(*help));
    }
    let mut counts = BTreeMap::<Technique, usize>::new();
    listed.retain(|(step, _)| {
        let count = counts.entry(step.technique).or_default();
        *count += 1;
        options.most_per_technique.is_none_or(|most| *count <= most)
    });
    let tell = |(step, help): &(Deduction, Option<Help>)| Step {
        unlocks: help.map(|help| help.unlocks),
        cracks: help.is_some_and(|help| help.cracks),
        ..step.to_step(position, options.voice)
    };
    let trace = Trace::new(position, Solver::Logic, listed.iter().map(tell).collect(), ending);
    Trace { path: lead.map(|_| Path::Short), ..trace }
}

/// The steps to choose from, the simplest technique first.
fn available(logic: &mut Logic, options: &HintOptions) -> Vec<Deduction> {
    let is_nested = |it| matches!(it, Technique::NestedForcingChain | Technique::NestedClueChain);
    let most = options.most_per_technique.filter(|_| !options.best);
    let (mut techniques, mut found) = (logic.techniques.clone(), Vec::<Deduction>::new());
    techniques.retain(|&technique| options.technique.is_none_or(|only| only == technique));
    techniques.sort_by_key(|&technique| is_nested(technique));
    for technique in techniques {
        if !is_nested(technique) || found.iter().all(|step| step.technique.is_exotic()) {
            let mut more = logic.spend_on(technique, most);
            if options.distinct {
                more.retain(|new| !found.iter().any(|old| old.concludes_the_same_as(new)));
            }
            found.append(&mut more);
        }
    }
    found
}

/// How much a step helps. The more, the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Help {
    unlocks: usize,
    cracks: bool,
    is_basic: bool,
    /// The candidates that go with it and would not without it, in sixteenths for each truth.
    thinning: usize,
}

impl Help {
    /// `before` is where basic moves alone lead from `position`. Their order does not matter, so
    /// the step is made there.
    fn of(step: &Deduction, position: &Position, before: &Position) -> Self {
        let mut after = before.clone();
        step.eliminate.iter().for_each(|&gone| after.eliminate(gone));
        step.place.iter().filter(|&&c| before.has(c)).for_each(|&placed| after.place(placed));
        if after != *before {
            after = after_basics(after);
        }
        let left =
            |at: &Position| at.empty_cells().iter().map(|c| at.candidates(c).len()).sum::<usize>();
        Self {
            unlocks: position.empty_cells().len() - after.empty_cells().len(),
            cracks: after.is_solved(),
            is_basic: is_basic(step.technique),
            thinning: 16 * (left(before) - left(&after)) / step.truths.len().max(1),
        }
    }
}

/// Singles, intersections and subsets, in a variant's groups too.
fn is_basic(technique: Technique) -> bool {
    use Technique::{GroupPointing, GroupSingle, GroupSubset};
    technique.is_basic() || matches!(technique, GroupSingle | GroupPointing | GroupSubset)
}

/// The position once singles, intersections and subsets have gone as far as they go.
fn after_basics(mut position: Position) -> Position {
    let mut basics = Technique::under(position.model());
    basics.retain(|&technique| is_basic(technique));
    let mut budget = Budget(u64::MAX);
    let mut findings = Findings::new(1, &mut budget);
    while crate::dead_end::DeadEnd::find(&position).is_none() {
        let Some(step) = findings.find(basics.iter().copied(), &position).pop() else { break };
        step.apply(&mut position);
    }
    position
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::assert_holds;
    use crate::{ExplainOptions, GenerateOptions, Level, explain, first, generate, verify};

    /// A generated puzzle, as far as basic moves take it.
    fn stuck(seed: u64) -> Position {
        let options = GenerateOptions { seed, level: Some(Level::Expert), ..Default::default() };
        after_basics(generate(&options).unwrap().puzzle.into())
    }

    #[test]
    fn the_best_steps_come_first_and_count_what_they_unlock() {
        let mut basics_only = ExplainOptions::default();
        basics_only.logic.without = Technique::catalogue().filter(|t| !t.is_basic()).collect();
        let mut cracked = 0;
        for position in (0..3).map(stuck) {
            let options =
                HintOptions { best: true, most_per_technique: Some(2), ..Default::default() };
            let trace = hints(&position, &options);
            assert_holds(&trace);
            assert!(trace.steps.is_sorted_by_key(|step| Reverse(step.unlocks)));
            for step in &trace.steps {
                let mut after = position.clone();
                step.eliminate.iter().for_each(|&gone| after.eliminate(gone));
                let rest = explain(&after, &basics_only);
                assert_eq!(step.unlocks, Some(rest.steps.iter().map(|s| s.place.len()).sum()));
                assert_eq!(step.cracks, rest.result == Outcome::Solved);
                cracked += usize::from(step.cracks);
            }
        }
        assert!(cracked > 0);
    }

    #[test]
    fn the_short_path_leads_the_list() {
        let position = stuck(3);
        let options =
            HintOptions { path: Path::Short, most_per_technique: Some(1), ..Default::default() };
        let path = explain(&position, &ExplainOptions { path: Path::Short, ..Default::default() });
        assert_eq!(hints(&position, &options).steps[0], path.steps[0]);
    }

    #[test]
    fn a_position_with_no_solution_says_so() {
        let mut position = stuck(0);
        let mut answers = first(&position).unwrap().digits().collect::<Vec<_>>();
        answers.retain(|answer| position.candidates(answer.cell).len() > 2);
        position.eliminate(answers[0]);
        let trace =
            hints(&position, &HintOptions { most_per_technique: Some(1), ..Default::default() });
        assert_eq!((trace.result, verify(&(&trace).into())), (Outcome::None, Ok(())));
        let mut forged =
            hints(&stuck(0), &HintOptions { most_per_technique: Some(0), ..Default::default() });
        forged.result = Outcome::None;
        assert!(verify(&(&forged).into()).is_err());
    }
}
