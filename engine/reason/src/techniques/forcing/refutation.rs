//! An argument that ends in a clash, as a step.

use std::sync::Arc;

use super::eureka::net;
use super::narrator::{Narrator, light_truth, marks};
use super::prover::Prover;
use super::standing::{Standing, cells_of, digits_of};
use super::trials::outline;
use crate::budget::Budget;
use crate::catalogue::Technique::{self, *};
use crate::grid::{Candidate, DigitSet};
use crate::implications::{Derivation, Inference};
use crate::position::Position;
use crate::premises::{Net, Source};
use crate::prose::{Arg, Message, message, say};
use crate::rules::{Constraint, Model};
use crate::step::{Deduction, Drawing, Eureka, LinkKind, Reason, Role, Telling, Truth};

pub(super) struct Refutation {
    technique: Technique,
    argument: Derivation,
    /// Those that its lines number, if it cites any.
    sources: Arc<[Source]>,
    /// All that the supposition is needed to rule out. Other victims rule out the same.
    spark: Vec<Candidate>,
}

fn cites(argument: &Derivation) -> bool {
    argument.lines.iter().any(|line| line.cite().is_some())
}

/// The technique of an argument that was found in a search for `sought`. One that needed no clue
/// takes the plainer name, if that is `allowed`.
pub(super) fn name(sought: Technique, argument: &Derivation, allowed: &[Technique]) -> Technique {
    let (plain, through_clues) = match argument.inner_count() {
        0 => (DynamicForcingChain, ClueChain),
        _ => (NestedForcingChain, NestedClueChain),
    };
    match sought {
        Nishio | NestedForcingChain => sought,
        ClueChain | NestedClueChain if cites(argument) || !allowed.contains(&plain) => {
            through_clues
        }
        _ => plain,
    }
}

impl Prover<'_> {
    /// The step that removes every candidate which would start this argument.
    pub fn deduction(&self, argument: &Derivation) -> Deduction {
        self.widest(name(DynamicForcingChain, argument, &[]), argument.clone())
    }

    /// The same, under a name.
    pub(super) fn widest(&self, technique: Technique, argument: Derivation) -> Deduction {
        let (cover, mut standing) = (self.board.cover, Standing::new(self.position));
        let mut spark = Vec::new();
        for line in &argument.lines {
            let mut offs = standing.premises(line);
            if let Some((cite, net)) = line.cite().zip(self.net.as_ref()) {
                let source = &net.sources[usize::from(cite.source)];
                offs.extend(source.candidates(self.position, cite, |_| DigitSet::EMPTY));
            }
            spark.extend(offs.into_iter().filter(|&off| standing.cause(off) == Some(0)));
            standing.read(*line);
        }
        spark.sort();
        spark.dedup();
        let offs: Vec<_> = spark.iter().map(|&off| cover.mark(off)).collect();
        let (own, mut twins) = (argument.victims(cover), self.board.open_marks());
        let digit_of = |mark| cover.candidate(mark).digit;
        twins.retain(|&it| {
            !offs.is_empty()
                && offs.iter().all(|&off| cover.are_rivals(it, off))
                && (technique != Nishio || digit_of(it) == digit_of(own[0]))
                && !own.contains(&it)
        });
        spark.truncate(if twins.is_empty() { 0 } else { usize::MAX });
        self.step(technique, argument, spark)
            .eliminating(twins.into_iter().map(|mark| cover.candidate(mark)))
    }

    /// The step that removes the mark which an argument supposes.
    pub(super) fn step(
        &self,
        technique: Technique,
        argument: Derivation,
        spark: Vec<Candidate>,
    ) -> Deduction {
        let mut nodes = argument.lines.len();
        for line in &argument.lines {
            nodes += usize::from(line.cite().is_some());
            self.board.for_each_premise(line, |_| nodes += 1);
        }
        let (truths, victims) = (self.truths(&argument.lines), argument.victims(self.board.cover));
        let net = self.net.as_ref().filter(|_| cites(&argument));
        let sources = net.map_or_else(Arc::default, |net| Arc::clone(&net.sources));
        let reason = Refutation { technique, argument, sources, spark };
        let deduction = Deduction::new(technique, truths, reason).with_length(nodes);
        deduction.eliminating(victims.into_iter().map(|mark| self.board.cover.candidate(mark)))
    }

    /// The truths that lines rest on, in the order of first use. Each comes once, except that a
    /// total lists all of its own.
    pub(super) fn truths(&self, lines: &[Inference]) -> Vec<Truth> {
        let (cover, mut truths, mut cited) = (self.board.cover, Vec::new(), Vec::new());
        let mut is_listed = vec![false; cover.truth_count()];
        for line in lines {
            for &truth in line.bases(cover).0 {
                if !std::mem::replace(&mut is_listed[truth.index()], true) {
                    let of_house =
                        cover.house(truth).map(|(house, digit)| Truth::house(house, digit));
                    truths.push(of_house.unwrap_or(Truth::cell(truth.cell())));
                }
            }
            if let Some((cite, net)) = line.cite().zip(self.net.as_ref()) {
                let own =
                    net.sources[usize::from(cite.source)].truths(self.position.model(), cite.digit);
                if !cited.contains(&own) && !matches!(&own[..], [one] if truths.contains(one)) {
                    truths.extend_from_slice(&own);
                    cited.push(own);
                }
            }
        }
        truths
    }
}

impl Reason for Refutation {
    fn notate(&self, eureka: Eureka<'_>, deduction: &Deduction) -> String {
        match (&self.sources[..], self.argument.lines[0]) {
            ([], Inference::Suppose(_)) => net(eureka, &self.argument.lines),
            _ => eureka.truths(&deduction.truths),
        }
    }

    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        self.argued(position, budget, !self.spark.is_empty())
    }

    fn frames(&self) -> usize {
        self.argument.lines.len()
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (model, ons) = (telling.position.model(), self.narrate(telling));
        let supposed = self.argument.victims(model.cover());
        let supposed =
            Vec::from_iter(supposed.into_iter().map(|mark| model.cover().candidate(mark)));
        let (cells, digits) = (cells_of(&supposed), digits_of(&supposed));
        telling.drawing.candidates(Role::On, ons.into_iter().filter(|on| !supposed.contains(on)));
        let (end, inner) = (self.end(telling), self.argument.inner_count());
        if model.is_classic() {
            say!(
                telling.summary,
                chain_summary,
                name = self.technique.label(),
                digit = digits,
                cell = cells
            );
        }
        if model.is_classic() || inner > 0 {
            say!(
                telling.text,
                chain_suppose,
                is_inner = false,
                cell as Supposed = cells,
                digit = digits
            );
            match self.technique {
                Nishio => say!(telling.text, chain_nishio_overview, digit = digits, end = &end),
                _ => say!(telling.text, chain_overview, inner, end = &end),
            }
        }
        if !model.is_classic() {
            outline(telling, &supposed, &[self], Some(end));
        }
        let mut twins = telling.deduction.eliminate.clone();
        twins.retain(|victim| !supposed.contains(victim));
        if !twins.is_empty() {
            self.add_twins(telling, twins);
        }
        telling.conclude();
        telling.add_conclusion();
    }
}

impl Refutation {
    /// Whether it removes just what it supposes, with no supposition inside.
    pub fn is_plain(&self) -> bool {
        self.spark.is_empty() && self.argument.inner_count() == 0
    }

    /// The step that it makes in another position; if it `is_wide`, with all that would start it.
    pub fn argued(
        &self,
        position: &Position,
        budget: &mut Budget,
        is_wide: bool,
    ) -> Option<Deduction> {
        let net = match self.sources[..] {
            [] => None,
            _ => Some(Net::again(position, &self.sources, &self.argument.lines)?),
        };
        let (mut prover, mark) = (Prover::with(position, net), self.argument.supposed());
        let argument = match self.technique {
            Nishio => prover.board.is_open(mark).then(|| prover.nishio(mark)).flatten(),
            _ => prover.again(&self.argument),
        };
        let _ = budget.spend(prover.take_work());
        let (technique, argument) = argument.map(|it| (name(self.technique, &it, &[]), it))?;
        Some(match is_wide {
            true => prover.widest(technique, argument),
            false => prover.step(technique, argument, Vec::new()),
        })
    }

    /// Adds its frames, and returns the candidates that stand in the end.
    pub fn narrate(&self, telling: &mut Telling<'_>) -> Vec<Candidate> {
        let mut narrator = Narrator::new(telling.position, &self.sources);
        narrator.tell(telling, &self.argument.lines, &[]);
        narrator.standing.ons().collect()
    }

    /// The clue of each line that has one.
    pub fn clues<'a>(&self, model: &'a Model) -> impl Iterator<Item = Option<&'a Constraint>> {
        let clue = |line: &Inference| self.sources[usize::from(line.cite()?.source)].clue(model);
        self.argument.lines.iter().map(clue)
    }

    /// Lights what runs out in the end, and says so.
    pub fn end(&self, telling: &mut Telling<'_>) -> Message {
        let (model, drawing) = (telling.position.model(), &mut telling.drawing);
        let cover = model.cover();
        match self.argument.lines[self.argument.lines.len() - 1] {
            Inference::Broken(cite) => {
                self.sources[usize::from(cite.source)].fail(drawing, cite, model)
            }
            Inference::Clash(truth) => {
                light_truth(drawing, cover, truth, Role::Clash);
                match cover.house(truth) {
                    Some((unit, digit)) => message!(chain_no_place, unit as Clash, digit),
                    None => message!(chain_no_digit, cell as Clash = truth.cell()),
                }
            }
            _ => unreachable!("an argument ends in a clash"),
        }
    }

    /// Tells of the victims that were not supposed.
    fn add_twins(&self, telling: &mut Telling<'_>, twins: Vec<Candidate>) {
        let (mut prose, mut drawing) = (telling.prose(), Drawing::default());
        let name = |it: &Candidate| {
            message!(chain_digit_in, digits = it.digit, cells as Supposed = it.cell)
        };
        let (spark, names) =
            (marks(&self.spark, Role::Off), Arg::from_iter(twins.iter().map(name)));
        if telling.position.model().is_classic() {
            say!(prose, chain_twins, spark, twins = names);
            telling.text.append(&prose);
        } else {
            say!(prose, trial_twins, spark, twins = &names);
            say!(telling.text, trial_twins_overview, twins = names);
            prose.sights(telling.position.model(), cells_of(&twins), cells_of(&self.spark));
        }
        for &twin in &twins {
            self.spark.iter().for_each(|&off| _ = drawing.arrow(LinkKind::Weak, &[twin], &[off]));
        }
        drawing.candidates(Role::Off, self.spark.iter().copied()).candidates(Role::Supposed, twins);
        telling.suppose(1, prose, drawing);
    }
}
