//! Telling an argument one line a frame: what the line rests on, and what follows.

use crate::grid::Candidate;
use crate::implications::{CELL, Cover, Inference, TruthId};
use crate::position::Position;
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Drawing, LinkKind, Role, Telling};

/// A frame that is not added yet.
pub(super) struct Draft {
    pub prose: Prose,
    pub drawing: Drawing,
    depth: u8,
    supposes: bool,
}

impl Draft {
    pub fn add_to(self, telling: &mut Telling<'_>) {
        let add = if self.supposes { Telling::suppose } else { Telling::frame };
        add(telling, self.depth, self.prose, self.drawing);
    }
}

pub(super) struct Narrator<'a> {
    pub position: &'a Position,
    pub cover: &'static Cover,
    /// The lines told so far whose suppositions are still open.
    pub standing: Vec<Inference>,
    /// Where in `standing` each open supposition is.
    pub suppositions: Vec<usize>,
}

impl<'a> Narrator<'a> {
    pub fn new(position: &'a Position) -> Self {
        let cover = Cover::of(position.geometry());
        Self { position, cover, standing: Vec::new(), suppositions: Vec::new() }
    }

    /// Takes in a line that needs no frame: a pair told before, for the other house that it lies in.
    pub fn skip_if_told(&mut self, line: &Inference) -> bool {
        let is_told = self.standing.iter().any(|told| is_same_pair(told, line));
        self.standing.extend(is_told.then_some(line));
        is_told
    }

    /// The frame of the next line.
    pub fn compose(&mut self, telling: &Telling<'_>, line: &Inference) -> Draft {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let offs = self.premises(line);
        self.recall(&mut prose, &mut drawing, line, &offs);
        match *line {
            Inference::Suppose(mark) => self.suppose(&mut prose, &mut drawing, mark),
            Inference::Deny(mark) | Inference::Refuted(mark, _) => {
                self.refuted(&mut prose, &mut drawing, mark)
            }
            Inference::Single(truth, mark) => {
                self.single(&mut prose, &mut drawing, truth, mark, &offs)
            }
            Inference::Pattern(pattern) => self.pattern(&mut prose, &mut drawing, &pattern),
            Inference::Clash(truth) => self.clash(&mut prose, &mut drawing, truth, &offs),
        }
        self.standing.push(*line);
        let (depth, supposes) =
            (self.suppositions.len() as u8, matches!(line, Inference::Suppose(_)));
        Draft { prose, drawing, depth, supposes }
    }

    /// The candidates that follow from the open suppositions.
    pub fn ons(&self) -> impl Iterator<Item = Candidate> {
        self.standing
            .iter()
            .skip(1)
            .filter_map(Inference::placed)
            .map(|on| self.cover.candidate(on))
    }

    pub fn premises(&self, line: &Inference) -> Vec<Candidate> {
        let (cover, (truths, kept)) = (self.cover, line.bases(self.cover));
        let open = |truth| cover.open_slots(self.position, truth).unwrap_or_default();
        let marks = truths.iter().flat_map(|&truth| cover.members(truth, open(truth) - kept));
        marks.map(|mark| cover.candidate(mark)).collect()
    }

    /// The candidates that a line leaves standing, from which its arrows start.
    pub fn sources(&self, line: &Inference) -> Vec<Candidate> {
        let (cover, (truths, kept)) = (self.cover, line.bases(self.cover));
        match *line {
            Inference::Suppose(mark) => vec![cover.candidate(mark)],
            _ => truths
                .iter()
                .flat_map(|&t| cover.members(t, kept))
                .map(|m| cover.candidate(m))
                .collect(),
        }
    }

    /// Opens a frame with what turned its premises off: "Then", or "With 3 in r1c4 and 5 in r2c7,".
    fn recall(
        &self,
        prose: &mut Prose,
        drawing: &mut Drawing,
        line: &Inference,
        offs: &[Candidate],
    ) {
        let mut causes = Vec::new();
        for &off in offs {
            let rules_out =
                |&at: &usize| self.standing[at].rules_out(self.cover, self.cover.mark(off));
            let latest = || (0..self.standing.len()).rev().find(rules_out);
            let Some(cause) = causes.iter().copied().find(rules_out).or_else(latest) else {
                continue;
            };
            let mut sources = self.sources(&self.standing[cause]);
            sources.retain(|&on| self.cover.are_rivals(self.cover.mark(on), self.cover.mark(off)));
            if !sources.is_empty() {
                drawing.arrow(LinkKind::Weak, &sources, &[off]);
            }
            let is_named = |&at: &usize| {
                at == cause || is_same_pair(&self.standing[at], &self.standing[cause])
            };
            if !causes.iter().any(is_named) {
                causes.push(cause);
            }
        }
        drawing.candidates(Role::Off, offs.iter().copied());
        causes.sort();
        let is_clash = matches!(line, Inference::Clash(_));
        match causes[..] {
            [] => {}
            [only] if only + 1 == self.standing.len() && !is_clash => {
                say!(prose, en: "Then", pt_br: "Então")
            }
            _ => {
                if is_clash {
                    say!(prose, en: "But now,", pt_br: "Mas agora,");
                }
                say!(prose, en: "with", pt_br: "com");
                for (at, &cause) in causes.iter().enumerate() {
                    join(prose, at, causes.len());
                    self.name(prose, &self.standing[cause]);
                }
                say!(prose, en: ",", pt_br: ",");
            }
        }
    }
}

fn is_same_pair(a: &Inference, b: &Inference) -> bool {
    matches!((a, b), (Inference::Pattern(a), Inference::Pattern(b))
        if a.bases[0].kind() == CELL && (a.bases, a.kept) == (b.bases, b.kept))
}

/// Writes what comes before the item at `at` in a list of `count`.
pub(super) fn join(prose: &mut Prose, at: usize, count: usize) {
    match at {
        0 => {}
        _ if at + 1 == count => say!(prose, en: "and", pt_br: "e"),
        _ => say!(prose, en: ",", pt_br: ","),
    }
}

pub(super) fn light_truth(drawing: &mut Drawing, cover: &Cover, truth: TruthId, role: Role) {
    match cover.house(truth) {
        Some((house, _)) => drawing.houses(role, [house]),
        None => drawing.cells(role, [cover.cell(truth)]),
    };
}

/// Ends a sentence with "the 5 in r1c1 and the 5 in r2c2."
pub(super) fn rule_out(prose: &mut Prose, candidates: &[Candidate]) {
    for (at, candidate) in candidates.iter().enumerate() {
        join(prose, at, candidates.len());
        say!(prose, en: "the {digit} in {cell}", pt_br: "o {digit} de {cell}",
            digit = candidate.digit, cell = candidate.cell.role(Role::Off));
    }
    say!(prose, en: ".", pt_br: ".");
}
