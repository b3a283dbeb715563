//! Finding a step again from what it concludes, so that a link to it outlives any planner.

use serde::Deserialize;

use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::grid::Candidate;
use crate::logic::{Logic, LogicOptions};
use crate::position::Position;
use crate::prose::Voice;
use crate::step::{Deduction, Step};
use crate::techniques::Findings;
use crate::techniques::forcing::{Prover, is_refutation};

/// The share of the budget that one search may take.
const PARTS: u64 = 64;
const MOST_OF_A_TECHNIQUE: usize = 1024;
const LONGEST_ARGUMENT: usize = 1024;

/// What a step concludes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Conclusion {
    /// The digits that it places.
    pub place: Vec<Candidate>,
    /// The candidates that it removes.
    pub eliminate: Vec<Candidate>,
    /// The technique to try first.
    pub technique: Option<Technique>,
}

impl From<&Step> for Conclusion {
    fn from(step: &Step) -> Self {
        let (place, eliminate) = (step.place.clone(), step.eliminate.clone());
        Self { place, eliminate, technique: Some(step.technique) }
    }
}

impl Conclusion {
    /// How many of these a deduction reaches.
    fn met_by(&self, step: &Deduction) -> usize {
        self.place.iter().filter(|placed| step.place.contains(placed)).count()
            + self.eliminate.iter().filter(|gone| step.eliminate.contains(gone)).count()
    }
}

/// The step in `position` that reaches a conclusion: by the technique that it names if that will
/// do, and otherwise by the simplest that will.
///
/// If no one step reaches all of it, this is the step that reaches the most. There is none if the
/// conclusion is wrong, off the board, or reached already.
pub fn find_step(
    position: &Position,
    conclusion: &Conclusion,
    options: &LogicOptions,
    voice: Voice,
) -> Option<Step> {
    if !position.may_be_reasoned_from() {
        return None;
    }
    let (logic, mut wanted) = (Logic::new(position, options), conclusion.clone());
    let is_open = |c: &Candidate| position.geometry().check(*c).is_ok() && position.has(*c);
    let is_right = |c: &Candidate| logic.solutions.iter().any(|s| s.get(c.cell) == Some(c.digit));
    wanted.place.retain(|c| is_open(c) && (is_right(c) || logic.solutions.is_empty()));
    wanted.eliminate.retain(|c| is_open(c) && !is_right(c));
    let whole = wanted.place.len() + wanted.eliminate.len();
    if whole == 0 || logic.dead_end().is_some() {
        return None;
    }
    let mut techniques = logic.techniques.clone();
    techniques.sort_by_key(|&t| (Some(t) != wanted.technique, t == Technique::NestedForcingChain));
    let mut best: Option<Deduction> = None;
    for technique in techniques {
        let found = steps_of(technique, &logic, &wanted, options.budget / PARTS);
        let extra = |step: &Deduction| step.eliminate.len() != wanted.eliminate.len();
        let miss = |step: &Deduction| (whole - wanted.met_by(step), step.truths.len(), extra(step));
        let Some(step) = found.into_iter().min_by_key(miss) else { continue };
        if wanted.met_by(&step) > best.as_ref().map_or(0, |best| wanted.met_by(best)) {
            best = Some(step);
        }
        if best.as_ref().is_some_and(|best| wanted.met_by(best) == whole) {
            break;
        }
    }
    let mut step = best?;
    // A forcing chain tells of the candidate that it supposes, so it keeps all its victims.
    let is_trial = is_refutation(&step) && !position.model().is_classic();
    if !is_argued(step.technique) && !is_trial {
        step.eliminate.retain(|gone| wanted.eliminate.contains(gone));
    }
    Some(step.to_step(position, voice))
}

fn is_argued(technique: Technique) -> bool {
    matches!(technique, Technique::DynamicForcingChain | Technique::NestedForcingChain)
}

pub(crate) fn steps_of(
    technique: Technique,
    logic: &Logic,
    wanted: &Conclusion,
    work: u64,
) -> Vec<Deduction> {
    let position = logic.now();
    let is_variant = !position.model().is_classic();
    if !is_argued(technique) || is_variant && technique == Technique::DynamicForcingChain {
        let mut budget = Budget(work);
        let mut findings =
            Findings::new(MOST_OF_A_TECHNIQUE, &mut budget).knowing(&logic.solutions);
        findings.memory.aims.clone_from(&wanted.eliminate);
        findings.memory.seeks_progress = is_variant;
        return findings.find([technique], position);
    }
    let mut prover = Prover::new(position);
    let argue = |&victim: &Candidate| {
        let mark = position.geometry().id_of(victim);
        let mut argument = prover.unnested(mark);
        if technique == Technique::NestedForcingChain {
            for width in [1, 4] {
                let bound = argument.as_ref().map_or(LONGEST_ARGUMENT, |best| best.lines.len());
                argument = prover.nested(mark, bound, width, work / 4).or(argument);
            }
        }
        let mut argument = argument?;
        prover.lighten(&mut argument, 0..16);
        Some(prover.deduction(&argument))
    };
    wanted.eliminate.iter().take(4).filter_map(argue).collect()
}
