//! Cell and house forcing chains: whichever mark of a truth holds, a chain rules out the same one.
//!
//! Each chain holds backwards too, so one search from the mark to be ruled out finds them all:
//! they are the links by which it empties the truth.

use super::eureka::nets;
use super::narrator::{Narrator, light_truth, marks};
use super::prover::Prover;
use super::standing::{cells_of, digits_of};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CandidateId};
use crate::implications::{CELL, Implications, Inference, TruthId};
use crate::position::Position;
use crate::prose::say;
use crate::step::{Deduction, Eureka, Reason, Role, Telling};
use crate::techniques::{Findings, Flow};

struct Cases {
    truth: TruthId,
    /// For each mark of the truth, its supposition and the singles that follow.
    branches: Vec<Vec<Inference>>,
    /// The ends of their links, once it is a step.
    ends: Vec<Candidate>,
}

pub(super) fn find(technique: Technique, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut prover = Prover::new(position);
    let board = &mut prover.board;
    let start = board.snapshot();
    let wants_cell = technique == Technique::CellForcingChain;
    let may_clash =
        |truth: TruthId| (truth.kind() == CELL) == wants_cell && start.left(truth).len() > 2;
    let mut found = Vec::new();
    for mark in board.false_marks(findings.solutions) {
        board.apply(Inference::Suppose(mark));
        while let Some(truth) = board.follow_links(&start, &may_clash) {
            let marks = board.cover.members(truth, start.left(truth));
            let branches = marks.map(|first| branch(board, first)).collect();
            found.push(Cases { truth, branches, ends: Vec::new() });
        }
        board.reset();
    }
    findings.budget.spend(board.work)?;
    found.sort_by_cached_key(Cases::length);
    found.into_iter().try_for_each(|cases| findings.report(cases.deduction(technique, &prover)))
}

/// The links that turned `first` off, read backwards from supposing it.
fn branch(board: &Implications<'_>, first: CandidateId) -> Vec<Inference> {
    let (mut lines, mut on) = (vec![Inference::Suppose(first)], first);
    while let link @ Inference::Single(truth, _) = board.trail()[board.cause(on)] {
        board.for_each_premise(&link, |other| on = other);
        lines.push(Inference::Single(truth, on));
    }
    lines
}

impl Cases {
    fn length(&self) -> usize {
        self.branches.iter().map(Vec::len).sum()
    }

    fn deduction(mut self, technique: Technique, prover: &Prover<'_>) -> Deduction {
        let (board, cover) = (&prover.board, prover.board.cover);
        let ends = || self.branches.iter().filter_map(|lines| lines.last());
        let mut refuted = board.open_marks();
        refuted.retain(|&mark| ends().all(|end| end.rules_out(cover, mark)));
        let mut lines = vec![Inference::Clash(self.truth)];
        lines.extend(self.branches.iter().flatten());
        for line in &lines {
            board.for_each_premise(line, |off| self.ends.push(cover.candidate(off)));
            self.ends.extend(line.placed().map(|on| cover.candidate(on)));
        }
        let nodes = 2 * self.length();
        let victims = refuted.into_iter().map(|mark| cover.candidate(mark));
        Deduction::new(technique, prover.truths(&lines), self)
            .with_length(nodes)
            .eliminating(victims)
    }
}

impl Reason for Cases {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        nets(eureka, &self.branches)
    }

    fn runs_through(&self, candidate: Candidate) -> bool {
        self.ends.contains(&candidate)
    }

    fn frames(&self) -> usize {
        self.length()
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (cover, victims) = (telling.position.model().cover(), &telling.deduction.eliminate);
        let options = self.branches.iter().filter_map(|lines| lines[0].placed());
        let options: Vec<_> = options.map(|mark| cover.candidate(mark)).collect();
        let (cells, digits) = (cells_of(&options), digits_of(&options));
        if let Some((house, digit)) = cover.house(self.truth) {
            say!(telling.summary, cases_of_house_summary, digit, house);
            say!(telling.text, cases_of_house, digit, house as Base, cells);
        } else {
            say!(telling.summary, cases_of_cell_summary, cell = cells);
            say!(telling.text, cases_of_cell, cell as Base = cells, digits);
        }
        light_truth(&mut telling.drawing, cover, self.truth, Role::Base);
        telling.drawing.candidates(Role::Base, options);
        let mut prose = telling.prose();
        prose.append(&telling.text);
        say!(prose, cases_in_turn);
        telling.frame(0, prose, telling.drawing.clone());
        for lines in &self.branches {
            Narrator::new(telling.position, &[]).tell(telling, lines, victims);
        }
        telling.add_conclusion();
        say!(telling.text, cases_rule_out, victims = marks(victims, Role::Off));
        telling.text.conclude(telling.deduction);
    }
}
