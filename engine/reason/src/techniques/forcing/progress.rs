//! Choosing among a variant's chains by what follows from each, for its length.
//!
//! Clues leave cells crowded, so the shortest chain removes one of many candidates, and nothing comes
//! of it. Here a *target* is one mark that can be refuted, or all such marks of a cell or of a digit
//! in a house, which then go in one step.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::prover::Prover;
use super::{refutation, trials};
use crate::catalogue::Technique;
use crate::grid::{CandidateId, Slots};
use crate::implications::{CELL, Derivation, Inference, TruthId};
use crate::step::Deduction;
use crate::techniques::{Findings, Flow, GO_ON};

/// How many targets have their arguments shortened before one is chosen, and how many chosen ones
/// have them shortened further.
const FINALISTS: usize = 6;
const POLISHED: usize = 3;
/// What opening and closing a step costs a reader, in lines.
const OVERHEAD: usize = 4;
/// At this many lines, each is twice as hard to follow as a first.
const TIRING: usize = 32;

struct Target {
    marks: Vec<CandidateId>,
    gain: usize,
    arguments: Vec<Derivation>,
    is_shortened: bool,
}

impl Target {
    fn rate(&self) -> usize {
        let cost = |argument: &Derivation| {
            // Shortening saves about a quarter.
            let lines = argument.lines.len() * if self.is_shortened { 4 } else { 3 };
            lines + lines * lines / (4 * TIRING)
        };
        256 * self.gain / (4 * OVERHEAD + self.arguments.iter().map(cost).sum::<usize>())
    }
}

/// Reports steps made of the arguments `found`, the most gainful first.
pub(super) fn report(
    sought: Technique,
    mut prover: Prover<'_>,
    found: Vec<Derivation>,
    findings: &mut Findings<'_>,
) -> Flow {
    let is_aimed = !findings.memory.aims.is_empty();
    let mut targets = prover.targets(&found, sought, is_aimed);
    let is_nested = found.iter().any(|argument| argument.inner_count() > 0);
    let may_shorten = sought != Technique::Nishio && !is_nested;
    let (mut finalists, mut polished) = if may_shorten { (FINALISTS, POLISHED) } else { (0, 0) };
    let mut reported = Vec::new();
    let rank = |it: &Target| Reverse((if is_aimed { it.marks.len() } else { 0 }, it.rate()));
    while let Some(at) = (0..targets.len()).min_by_key(|&at| rank(&targets[at])) {
        if !targets[at].is_shortened && finalists > 0 {
            prover.shorten_target(&mut targets[at]);
            finalists -= 1;
            if finalists == 0 {
                targets.iter_mut().for_each(|target| target.is_shortened = true);
            }
            continue;
        }
        let Target { marks, mut arguments, .. } = targets.remove(at);
        if marks.iter().all(|mark| reported.contains(mark)) {
            continue;
        }
        if polished > 0 {
            arguments.iter_mut().for_each(|argument| prover.shorten_in(argument, 1..4));
            polished -= 1;
        }
        // What is found is worth reporting even if the budget ends here.
        let _ = findings.budget.spend(prover.take_work());
        let memory = &mut findings.memory;
        let longest = arguments.iter().map(|argument| argument.lines.len()).max();
        let step = prover.step_against(sought, arguments, &memory.allowed);
        if memory.ceiling.is_none_or(|ceiling| step.rating <= Some(ceiling))
            && (step.technique == sought || memory.allowed.contains(&step.technique))
        {
            memory.longest = memory.longest.max(longest.unwrap_or(0));
            reported.extend(marks);
            findings.report(step)?;
        }
    }
    GO_ON
}

impl Prover<'_> {
    fn targets(&mut self, found: &[Derivation], sought: Technique, is_aimed: bool) -> Vec<Target> {
        let mut by_truth = BTreeMap::<TruthId, Vec<&Derivation>>::new();
        for argument in found.iter().filter(|argument| argument.inner_count() == 0) {
            for seat in self.board.cover.seats(argument.supposed()) {
                by_truth.entry(seat.truth).or_default().push(argument);
            }
        }
        by_truth.retain(|&truth, arguments| match truth.kind() {
            _ if arguments.len() < 2 => false,
            CELL => sought != Technique::Nishio,
            _ => is_aimed || arguments.len() + 1 == self.board.left(truth).len(),
        });
        let worths = self.board.worths();
        let mut target = |arguments: Vec<&Derivation>| {
            let mut arguments = Vec::from_iter(arguments.into_iter().cloned());
            arguments.sort_by_key(Derivation::supposed);
            let marks = Vec::from_iter(arguments.iter().map(Derivation::supposed));
            marks.iter().for_each(|&mark| self.board.apply(Inference::Deny(mark)));
            self.follow(0);
            let gain = self.board.offs().iter().map(|off| usize::from(worths[off.index()])).sum();
            self.board.reset();
            Target { marks, gain, arguments, is_shortened: false }
        };
        found.iter().map(|one| vec![one]).chain(by_truth.into_values()).map(&mut target).collect()
    }

    /// Shortens each argument, and lets one serve the lowest digits of a cell, or the highest, if it can.
    fn shorten_target(&mut self, target: &mut Target) {
        let (cover, arguments) = (self.board.cover, &mut target.arguments);
        arguments.iter_mut().for_each(|argument| self.shorten_in(argument, 0..1));
        target.is_shortened = true;
        let seat = |argument: &Derivation| cover.seats(argument.supposed())[CELL];
        if self.net.is_none()
            || arguments.iter().any(|it| seat(it).truth != seat(&arguments[0]).truth)
        {
            return;
        }
        let mut first = 0;
        for is_lowest in [true, false] {
            let mut parts = (2..=arguments.len() - first).rev().map(|count| match is_lowest {
                true => 0..count,
                false => arguments.len() - count..arguments.len(),
            });
            let shared = parts.find_map(|part| {
                let own = &arguments[part.clone()];
                let digits = own.iter().fold(Slots::EMPTY, |all, it| all | seat(it).slot);
                let mut argument =
                    self.refutation_of(Inference::Among(own[0].supposed(), digits))?;
                self.shorten_in(&mut argument, 0..1);
                let apart: usize = own.iter().map(|it| it.lines.len()).sum();
                (argument.lines.len() < apart).then_some((part, argument))
            });
            if let Some((part, argument)) = shared {
                arguments.splice(part, [argument]);
                first = 1;
            }
        }
    }

    fn step_against(
        &self,
        sought: Technique,
        mut arguments: Vec<Derivation>,
        allowed: &[Technique],
    ) -> Deduction {
        let name = |argument: &Derivation| refutation::name(sought, argument, allowed);
        if arguments.len() == 1 {
            let argument = arguments.remove(0);
            return self.widest(name(&argument), argument);
        }
        trials::together(
            arguments.into_iter().map(|it| self.step(name(&it), it, Vec::new())).collect(),
        )
    }
}
