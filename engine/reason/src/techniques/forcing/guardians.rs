//! What follows when a pattern shows that one of a few candidates, its guardians, is true.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::narrator::{Narrator, rule_out};
use super::net::net;
use super::refutation::truths_of;
use crate::grid::{Candidate, CandidateId};
use crate::implications::{Argument, Cover, Inference, Prover, TruthId};
use crate::position::Position;
use crate::prose::{IntoArg, say};
use crate::step::{Drawing, Eureka, Role, Telling, Truth};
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

fn by_cases(prover: &mut Prover, guardians: &[CandidateId], wrong: &[CandidateId]) -> Vec<Sequel> {
    let cover = prover.board.cover;
    let others = wrong.iter().filter(|mark| !guardians.contains(mark));
    // For each mark that every guardian so far rules out, the lines of each.
    let mut routes: Vec<(CandidateId, Vec<Vec<Inference>>)> =
        others.clone().map(|&m| (m, Vec::new())).collect();
    for &guardian in guardians {
        prover.board.apply(Inference::Suppose(guardian));
        let clash = prover.board.follow_patterns(0).map(|truth| prover.clash(truth, 0).lines);
        routes.retain_mut(|(mark, branches)| {
            let is_off = prover.board.offs().contains(mark);
            let end = || Argument { lines: Vec::new(), premises: vec![*mark] };
            let route = is_off.then(|| prover.lead_up_to(end(), 0).lines);
            let shortest = route.into_iter().chain(clash.clone()).min_by_key(Vec::len);
            shortest.map(|lines| branches.push(lines)).is_some()
        });
        prover.board.reset();
    }
    let mut found: Vec<Sequel> = Vec::new();
    let mut routes: Vec<_> =
        routes.into_iter().map(|(m, b)| (truths_of(cover, &b.concat()).len(), m, b)).collect();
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
fn widen(prover: &mut Prover, mut branches: Vec<Vec<Inference>>, wrong: &[CandidateId]) -> Sequel {
    let cover = prover.board.cover;
    let cited: Vec<TruthId> =
        branches.iter().flatten().flat_map(|line| line.bases(cover).0).copied().collect();
    let replay = |prover: &mut Prover, lines: &[Inference]| {
        prover.board.reset();
        lines.iter().for_each(|&line| prover.board.apply(line));
        prover
            .board
            .follow(|line| matches!(line, Inference::Single(truth, _) if cited.contains(&truth)));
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
        *lines =
            prover.lead_up_to(Argument { lines: Vec::new(), premises: common.clone() }, 0).lines;
    }
    prover.board.reset();
    common.retain(|mark| !failed.contains(mark));
    let victims = common.into_iter().chain(failed).map(|mark| cover.candidate(mark)).collect();
    Sequel { truths: truths_of(cover, &branches.concat()), victims, form: Form::Cases(branches) }
}

/// Supposes `mark`, and refutes the one guardian that may be left.
fn by_refutation(
    prover: &mut Prover,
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
            let inner = prover.clash(truth, before.trail);
            prover.board.restore(&before);
            prover.refute(last, inner);
        }
        _ => return None,
    }
    let lines =
        prover.lead_up_to(Argument { lines: Vec::new(), premises: guardians.to_vec() }, 0).lines;
    let cover = prover.board.cover;
    (lines.first() == Some(&Inference::Suppose(mark))).then(|| Sequel {
        truths: truths_of(cover, &lines),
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
            Form::Cases(branches) => {
                branches.iter().map(|lines| net(eureka, lines)).collect::<Vec<_>>().join(" || ")
            }
            Form::Refutation(lines) => net(eureka, lines) + " - guardians",
        }
    }

    /// Adds the chains to a step that has told why one of the `guardians` is true.
    pub fn tell(&self, telling: &mut Telling<'_>, guardians: &[Candidate]) {
        match &self.form {
            Form::Cases(branches) => self.tell_cases(telling, branches),
            Form::Refutation(lines) => self.tell_refutation(telling, lines, guardians),
        }
    }

    fn tell_cases(&self, telling: &mut Telling<'_>, branches: &[Vec<Inference>]) {
        let cover = Cover::of(telling.position.geometry());
        let failing = branches.iter().filter(|lines| ends_in_clash(lines));
        let failed: Vec<_> =
            failing.filter_map(|l| l[0].placed()).map(|m| cover.candidate(m)).collect();
        let mut common = self.victims.clone();
        common.retain(|victim| !failed.contains(victim));
        for lines in branches {
            narrate(telling, lines);
            if !ends_in_clash(lines) {
                let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
                say!(prose, en: "This case rules out", pt_br: "Este caso descarta");
                rule_out(&mut prose, &common);
                drawing.candidates(Role::Off, common.iter().copied());
                telling.frame(1, prose, drawing);
            }
        }
        let text = &mut telling.text;
        if failed.is_empty() {
            say!(text, en: "\nWhichever guardian is true, what follows rules out",
                pt_br: "\nSeja qual for o guardião verdadeiro, as consequências descartam");
        } else {
            say!(text, en: "\nA clash rules out", pt_br: "\nUm conflito descarta");
            rule_out(text, &failed);
            say!(text, en: "From any other guardian, what follows rules out",
                pt_br: "A partir de qualquer outro guardião, as consequências descartam");
        }
        rule_out(text, &common);
    }

    fn tell_refutation(
        &self,
        telling: &mut Telling<'_>,
        lines: &[Inference],
        guardians: &[Candidate],
    ) {
        narrate(telling, lines);
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        say!(prose, en: "But now every guardian is ruled out:", pt_br: "Mas agora todos os guardiões estão descartados:");
        rule_out(&mut prose, guardians);
        drawing.candidates(Role::Clash, guardians.iter().copied());
        telling.frame(1, prose, drawing);
        let Candidate { cell, digit } = self.victims[0];
        say!(telling.text, en: "\nIf {cell} were {digit}, what follows would rule out every guardian.",
            pt_br: "\nSe {cell} fosse {digit}, as consequências descartariam todos os guardiões.",
            cell = cell.role(Role::Supposed), digit);
    }
}

fn narrate(telling: &mut Telling<'_>, lines: &[Inference]) {
    let mut narrator = Narrator::new(telling.position);
    for line in lines {
        if !narrator.skip_if_told(line) {
            narrator.compose(telling, line).add_to(telling);
        }
    }
}
