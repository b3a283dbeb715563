//! What follows when a pattern shows that one of a few candidates, its guardians, is true.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::eureka::{net, nets};
use super::narrator::{Narrator, marks};
use super::prover::Prover;
use crate::grid::{Candidate, CandidateId};
use crate::implications::{Inference, TruthId};
use crate::position::Position;
use crate::prose::{message, say};
use crate::step::{Eureka, Role, Telling, Truth};
use crate::techniques::Findings;

/// The most truths in the chains of one step, and the most steps from one pattern.
const MOST_TRUTHS: usize = 24;
const MOST_SEQUELS: usize = 12;

/// Chains that turn "one guardian is true" into eliminations.
pub(crate) struct Sequel {
    pub truths: Vec<Truth>,
    pub victims: Vec<Candidate>,
    form: Form,
}

enum Form {
    /// Each guardian is supposed in turn, and rules out the victims or meets a clash.
    Cases(Vec<Vec<Inference>>),
    /// The victim is supposed, and leaves no guardian.
    Refutation(Vec<Inference>),
}

/// The sequels of some guardians, with the fewest truths first.
pub(crate) fn sequels(
    position: &Position,
    guardians: &[Candidate],
    findings: &mut Findings<'_>,
) -> ControlFlow<(), Vec<Sequel>> {
    let mut prover = Prover::new(position);
    let cover = prover.board.cover;
    let guardians: Vec<CandidateId> =
        guardians.iter().map(|&guardian| cover.mark(guardian)).collect();
    let wrong = prover.board.false_marks(findings.solutions);
    let mut found = by_cases(&mut prover, &guardians, &wrong);
    for &mark in &wrong {
        found.extend(by_refutation(&mut prover, &guardians, mark));
        prover.board.reset();
    }
    findings.budget.spend(prover.board.work)?;
    found.retain(|sequel| sequel.truths.len() <= MOST_TRUTHS);
    found.sort_by_key(|sequel| (sequel.truths.len(), Reverse(sequel.victims.len())));
    let mut kept: Vec<Sequel> = Vec::new();
    for sequel in found {
        let covers = |earlier: &Sequel| sequel.victims.iter().all(|v| earlier.victims.contains(v));
        if kept.len() < MOST_SEQUELS && !kept.iter().any(covers) {
            kept.push(sequel);
        }
    }
    ControlFlow::Continue(kept)
}

fn by_cases(
    prover: &mut Prover<'_>,
    guardians: &[CandidateId],
    wrong: &[CandidateId],
) -> Vec<Sequel> {
    let cover = prover.board.cover;
    let others = wrong.iter().filter(|mark| !guardians.contains(mark));
    // For each mark that every guardian so far rules out, the lines of each.
    let mut routes: Vec<(CandidateId, Vec<Vec<Inference>>)> =
        others.clone().map(|&m| (m, Vec::new())).collect();
    for &guardian in guardians {
        prover.board.apply(Inference::Suppose(guardian));
        let clash = prover.follow(0).map(|clash| prover.clash(clash, 0).lines);
        routes.retain_mut(|(mark, branches)| {
            let is_off = prover.board.offs().contains(mark);
            let route = is_off.then(|| prover.ruling_out(&[*mark]));
            let shortest = route.into_iter().chain(clash.clone()).min_by_key(Vec::len);
            shortest.map(|lines| branches.push(lines)).is_some()
        });
        prover.board.reset();
    }
    let mut found: Vec<Sequel> = Vec::new();
    let mut routes: Vec<_> =
        routes.into_iter().map(|(m, b)| (prover.truths(&b.concat()).len(), m, b)).collect();
    routes.sort_by_key(|&(truths, ..)| truths);
    for (truths, mark, branches) in routes {
        let is_new = found.iter().all(|sequel| !sequel.victims.contains(&cover.candidate(mark)));
        // If every guardian fails there is no solution, which a shorter argument will show.
        let is_open = !branches.iter().all(|lines| ends_in_clash(lines));
        if is_new && is_open && truths <= MOST_TRUTHS && found.len() < MOST_SEQUELS {
            found.push(widen(prover, branches, wrong));
        }
    }
    found
}

/// Lets each case go on through the truths that any case uses, and removes all that they share.
fn widen(
    prover: &mut Prover<'_>,
    mut branches: Vec<Vec<Inference>>,
    wrong: &[CandidateId],
) -> Sequel {
    let cover = prover.board.cover;
    let cited: Vec<TruthId> =
        branches.iter().flatten().flat_map(|line| line.bases(cover).0).copied().collect();
    let is_cited = |line| matches!(line, Inference::Single(truth, _) if cited.contains(&truth));
    let replay = |prover: &mut Prover<'_>, lines: &[Inference]| {
        prover.board.reset();
        lines.iter().for_each(|&line| prover.board.apply(line));
        prover.board.follow(is_cited);
    };
    let (mut common, mut failed) = (wrong.to_vec(), Vec::new());
    for lines in &branches {
        if ends_in_clash(lines) {
            failed.extend(lines[0].placed());
        } else {
            replay(prover, lines);
            common.retain(|mark| prover.board.offs().contains(mark));
        }
    }
    for lines in branches.iter_mut().filter(|lines| !ends_in_clash(lines)) {
        replay(prover, lines);
        *lines = prover.ruling_out(&common);
    }
    prover.board.reset();
    common.retain(|mark| !failed.contains(mark));
    let victims = common.into_iter().chain(failed).map(|mark| cover.candidate(mark)).collect();
    Sequel { truths: prover.truths(&branches.concat()), victims, form: Form::Cases(branches) }
}

/// Supposes `mark`, and refutes the one guardian that may be left.
fn by_refutation(
    prover: &mut Prover<'_>,
    guardians: &[CandidateId],
    mark: CandidateId,
) -> Option<Sequel> {
    prover.board.apply(Inference::Suppose(mark));
    // A mark that fails on its own needs no guardian.
    if prover.board.follow_singles().is_some() {
        return None;
    }
    let mut left = guardians.iter().filter(|guardian| !prover.board.offs().contains(guardian));
    match (left.next(), left.next()) {
        (None, _) => {}
        (Some(&last), None) if prover.board.is_open(last) => {
            let before = prover.board.snapshot();
            prover.board.apply(Inference::Suppose(last));
            let truth = prover.board.follow_singles()?;
            let inner = prover.clash(Inference::Clash(truth), before.trail);
            prover.board.restore(&before);
            prover.refute(last, inner);
        }
        _ => return None,
    }
    let lines = prover.ruling_out(guardians);
    let cover = prover.board.cover;
    (lines.first() == Some(&Inference::Suppose(mark))).then(|| Sequel {
        truths: prover.truths(&lines),
        victims: vec![cover.candidate(mark)],
        form: Form::Refutation(lines),
    })
}

fn ends_in_clash(lines: &[Inference]) -> bool {
    matches!(lines.last(), Some(Inference::Clash(_)))
}

impl Sequel {
    /// The chains in Eureka notation.
    pub fn notate(&self, eureka: Eureka<'_>) -> String {
        match &self.form {
            Form::Cases(branches) => nets(eureka, branches),
            Form::Refutation(lines) => net(eureka, lines) + " - guardians",
        }
    }

    /// Adds the chains to a step that has told why one of the `guardians` is true.
    pub fn tell(&self, telling: &mut Telling<'_>, guardians: &[Candidate]) {
        let (position, mut victims, mut failed) =
            (telling.position, self.victims.clone(), Vec::new());
        telling.text.paragraph();
        match &self.form {
            Form::Cases(branches) => {
                let failing = branches.iter().filter(|lines| ends_in_clash(lines));
                let failing = failing.filter_map(|lines| lines[0].placed());
                failed.extend(failing.map(|mark| position.geometry().candidate(mark)));
                victims.retain(|victim| !failed.contains(victim));
                for lines in branches {
                    let victims = if ends_in_clash(lines) { &[][..] } else { &victims };
                    Narrator::new(position, &[]).tell(telling, lines, victims);
                }
                let (failed, victims) = (marks(&failed, Role::Off), marks(&victims, Role::Off));
                say!(telling.text, guardians_rule_out, failed, victims);
            }
            Form::Refutation(lines) => {
                Narrator::new(position, &[]).tell(telling, lines, &[]);
                let gone = message!(guardians_all_gone, guardians = marks(guardians, Role::Off));
                telling.frame_saying(1, gone).candidates(Role::Clash, guardians.iter().copied());
                let Candidate { cell, digit } = victims[0];
                say!(telling.text, guardians_would_go, cell as Supposed, digit);
            }
        }
    }
}
