//! Cell and house forcing chains: whichever mark of a truth holds, a chain rules out the same one.
//!
//! Each chain holds backwards too, so one search from the mark to be ruled out finds them all:
//! they are the links by which it empties the truth.

use super::narrator::{Narrator, light_truth, rule_out};
use super::net::net;
use super::refutation::truths_of;
use super::sentences::{cells_of, digits_of};
use crate::catalogue::Technique;
use crate::grid::{Candidate, CandidateId};
use crate::implications::{CELL, Cover, Implications, Inference, TruthId};
use crate::position::Position;
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Deduction, Drawing, Eureka, LinkKind, Reason, Role, Telling};
use crate::techniques::chains::add_conclusion;
use crate::techniques::{Findings, Flow};

struct Cases {
    truth: TruthId,
    /// For each mark of the truth, its supposition and the singles that follow.
    branches: Vec<Vec<Inference>>,
    /// The ends of their links, once it is a step.
    ends: Vec<Candidate>,
}

pub(super) fn find(technique: Technique, position: &Position, findings: &mut Findings<'_>) -> Flow {
    let mut board = Implications::new(position);
    let start = board.snapshot();
    let wants_cell = technique == Technique::CellForcingChain;
    let may_clash =
        |truth: TruthId| (truth.kind() == CELL) == wants_cell && start.left(truth).len() > 2;
    let mut found = Vec::new();
    for mark in board.false_marks(findings.solutions) {
        board.apply(Inference::Suppose(mark));
        while let Some(truth) = board.follow_links(&start, &may_clash) {
            let marks = board.cover.members(truth, start.left(truth));
            found.push(Cases {
                truth,
                branches: marks.map(|m| branch(&board, m)).collect(),
                ends: Vec::new(),
            });
        }
        board.reset();
    }
    findings.budget.spend(board.work)?;
    found.sort_by_cached_key(Cases::length);
    found.into_iter().try_for_each(|cases| findings.report(cases.deduction(technique, &board)))
}

/// The links that turned `first` off, read backwards from supposing it.
fn branch(board: &Implications, first: CandidateId) -> Vec<Inference> {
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

    fn deduction(mut self, technique: Technique, board: &Implications) -> Deduction {
        let cover = board.cover;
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
        let mut deduction = Deduction::new(technique, truths_of(cover, &lines), self)
            .eliminating(refuted.into_iter().map(|mark| cover.candidate(mark)));
        deduction.rating = deduction.rating.map(|lowest| lowest.with_length(nodes));
        deduction
    }

    /// "r1c1 is 2, 5 or 7."
    fn state(&self, prose: &mut Prose, drawing: &mut Drawing, cover: &Cover) {
        let marks = self.branches.iter().filter_map(|lines| lines[0].placed());
        let options: Vec<_> = marks.map(|mark| cover.candidate(mark)).collect();
        match cover.house(self.truth) {
            Some((house, digit)) => say!(prose, en: "The {digit} of {house} is in {cells or}.",
                pt_br: "O {digit} {house de} está {cells or em}.", digit, house = house.role(Role::Base),
                cells = cells_of(&options)),
            None => say!(prose, en: "{cell} is {digits or}.", pt_br: "{cell} é {digits or}.",
                cell = cover.cell(self.truth).role(Role::Base),
                digits = digits_of(&options)),
        }
        light_truth(drawing, cover, self.truth, Role::Base);
        drawing.candidates(Role::Base, options);
    }
}

impl Reason for Cases {
    fn notate(&self, eureka: Eureka<'_>, _: &Deduction) -> String {
        self.branches.iter().map(|lines| net(eureka, lines)).collect::<Vec<_>>().join(" || ")
    }

    fn runs_through(&self, candidate: Candidate) -> bool {
        self.ends.contains(&candidate)
    }

    fn frames(&self) -> usize {
        self.length()
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let cover = Cover::of(telling.position.geometry());
        let refuted = &telling.deduction.eliminate;
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        self.state(&mut prose, &mut drawing, cover);
        say!(prose, en: "Take each case in turn.", pt_br: "Vejamos um caso de cada vez.");
        telling.frame(0, prose, drawing);
        for lines in &self.branches {
            let mut narrator = Narrator::new(telling.position);
            for (at, line) in lines.iter().enumerate() {
                let mut draft = narrator.compose(telling, line);
                if let Some(end) = line.placed().filter(|_| at + 1 == lines.len()) {
                    say!(draft.prose, en: "That rules out", pt_br: "Isso descarta");
                    rule_out(&mut draft.prose, refuted);
                    for &off in refuted {
                        draft.drawing.arrow(LinkKind::Weak, &[cover.candidate(end)], &[off]);
                    }
                    draft.drawing.candidates(Role::Off, refuted.iter().copied());
                }
                draft.add_to(telling);
            }
        }
        add_conclusion(telling);
        match cover.house(self.truth) {
            Some((house, digit)) => {
                say!(telling.summary, en: "Forcing chains from the {digit s} of {house}",
                pt_br: "Cadeias forçadas a partir do {digit} {house de}", digit, house)
            }
            None => say!(telling.summary, en: "Forcing chains from {cell}",
                pt_br: "Cadeias forçadas a partir de {cell}", cell = cover.cell(self.truth)),
        }
        self.state(&mut telling.text, &mut telling.drawing, cover);
        say!(telling.text, en: "In every case, what follows rules out",
            pt_br: "Em todos os casos, as consequências descartam");
        rule_out(&mut telling.text, refuted);
        telling.text.conclude(telling.deduction);
    }
}
