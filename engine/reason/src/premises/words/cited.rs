//! The lines of a chain that cite a source, in the source's own words.

use std::sync::Arc;

use super::teller::{PremiseTeller, Remark};
use crate::catalogue::Role;
use crate::grid::{Candidate, Cell, CellSet};
use crate::implications::{Cite, Cover, Inference};
use crate::position::Position;
use crate::premises::bond::Bond;
use crate::premises::marks::Marks;
use crate::premises::net::{Net, strike};
use crate::premises::premise::{Origin, Premise};
use crate::premises::source::{Kind, Source};
use crate::premises::words::sums::equation;
use crate::prose::{Change, IntoArg, Message, Prose, message, say};
use crate::rules::Relation;
use crate::step::{Drawing, Telling};

/// A total of more houses and cages than this is worked out a frame each.
const MOST_INGREDIENTS: usize = 5;

pub(crate) struct SourceTeller<'a> {
    sources: &'a [Source],
    cover: &'a Cover,
    net: Net<'a>,
    words: PremiseTeller<'a>,
    introduced: Vec<u16>,
    /// The source of the latest frame, if it had one, and what has been said of it since another.
    latest: Option<(u16, Vec<String>)>,
}

impl<'a> SourceTeller<'a> {
    pub fn new(position: &'a Position, sources: &'a [Source], blank: Prose) -> Self {
        let (cover, words) = (position.model().cover(), PremiseTeller::new(position, blank));
        let net = Net::over(position, Arc::from(sources));
        Self { sources, cover, net, words, introduced: Vec::new(), latest: None }
    }

    /// Notes a frame that cites no source.
    pub fn digress(&mut self) {
        self.latest = None;
    }

    /// Those of the `silent` offs that the lines of a look cannot do without, besides the `others`.
    pub fn needed(
        &mut self,
        cite: Cite,
        lines: &[Inference],
        others: &[Candidate],
        mut silent: Vec<Candidate>,
    ) -> Vec<Candidate> {
        for at in (0..silent.len()).rev() {
            let rest = silent[..at].iter().chain(&silent[at + 1..]).chain(others);
            if self.net.hold(cite, lines, rest.copied()) {
                silent.remove(at);
            }
        }
        silent
    }

    /// Works out a total in frames of its own, the first time that it is cited.
    pub fn introduce(&mut self, telling: &mut Telling<'_>, cite: Cite, depth: u8) {
        if let Kind::Premise(premise) = &self.sources[usize::from(cite.source)].0
            && let Origin::Total(total) = &premise.origin
            && !self.introduced.contains(&cite.source)
        {
            self.introduced.push(cite.source);
            self.latest = Some((cite.source, Vec::new()));
            let is_long = total.units.len() + total.cages.len() > MOST_INGREDIENTS;
            // Their houses and cages would stay lit, and hide the chain.
            for ingredient in self.words.ingredients(total).into_iter().filter(|_| is_long) {
                telling.frame(depth, ingredient.prose, Drawing::default());
            }
            let mut derived = self.words.remark(premise.cells);
            self.words.introduce(&mut derived.prose, premise);
            telling.frame(depth, derived.prose, derived.drawing);
        }
    }

    /// Tells the lines of one look, with these candidates off and these cells filled. Returns the
    /// lines as told: a cell loses all that the source takes from it, needed or not.
    pub fn tell(
        &mut self,
        prose: &mut Prose,
        drawing: &mut Drawing,
        cite: Cite,
        lines: &[Inference],
        offs: &[Candidate],
        filled: CellSet,
    ) -> Vec<Inference> {
        let source = &self.sources[usize::from(cite.source)];
        let (mut marks, mut lines) = (self.words.start.clone(), lines.to_vec());
        offs.iter().for_each(|off| marks[off.cell].remove(off.digit));
        marks.open -= filled;
        let ons =
            Vec::from_iter(lines.iter().filter_map(|it| Some(self.cover.candidate(it.placed()?))));
        let struck = lines.iter().filter_map(|line| match line {
            Inference::Struck(_, cell, _) => Some(cell.cell()),
            _ => None,
        });
        let (struck, is_broken): (CellSet, _) =
            (struck.collect(), matches!(lines[0], Inference::Broken(_)));
        match (&source.0, cite.digit) {
            (Kind::Unit(_), _) if is_broken => say!(
                prose,
                chain_ran_out,
                end = source.fail(drawing, cite, self.words.fitter.model)
            ),
            (Kind::Premise(premise), _) if is_broken => {
                let remarks = self.words.failing(premise, &marks);
                self.recount(prose, cite, premise, &marks, remarks);
                drawing.cells(Role::Clash, premise.cells);
            }
            (kind, Some(digit)) => {
                let places = marks.places(source.cells(), digit);
                let role = if ons.is_empty() { Role::Base } else { Role::On };
                match kind {
                    Kind::Premise(premise) => {
                        let remarks = self.words.needing(premise, &marks, digit);
                        self.recount(prose, cite, premise, &marks, remarks);
                        drawing.cells(Role::Base, premise.cells);
                    }
                    Kind::Unit(unit) => {
                        self.digress();
                        say!(prose, chain_confined, digit, unit as Base, places = places.role(role))
                    }
                }
                if !struck.is_empty() {
                    say!(prose, chain_takes, digit, cells as Off = struck);
                    prose.sights(self.words.fitter.model, struck, places);
                    drawing
                        .candidates(role, places.holding(digit))
                        .candidates(Role::Off, struck.holding(digit));
                }
            }
            (Kind::Premise(premise), None) => {
                let (cells, mut after) =
                    (ons.iter().fold(struck, |all, on| all.with(on.cell)), marks.clone());
                self.words.fitter.narrow(premise, &mut after);
                if let Some(sentence) = self.across(premise, [&marks, &after], cells) {
                    self.digress();
                    prose.say(&sentence);
                } else {
                    let remarks = self.words.narrowing(premise, &marks, cells);
                    self.recount(prose, cite, premise, &marks, remarks);
                    say!(prose, conclusion, facts = self.facts([&marks, &after], &ons, struck));
                }
                drawing
                    .cells(Role::Base, premise.cells)
                    .candidates(Role::Off, marks.lost(&after, cells));
                lines.retain(|line| line.placed().is_some());
                lines.extend(
                    struck.iter().map(|cell| strike(cite, cell, marks[cell] - after[cell])),
                );
            }
            (Kind::Unit(_), None) => unreachable!("a unit is looked at for one digit"),
        }
        drawing.candidates(Role::On, ons);
        lines
    }

    /// Names a premise and adds the remarks about it, but for what the frame before has just said.
    fn recount(
        &mut self,
        prose: &mut Prose,
        cite: Cite,
        premise: &Premise,
        marks: &Marks,
        remarks: Vec<Remark>,
    ) {
        let mut opening = self.words.remark(CellSet::EMPTY);
        let latest = self.latest.take().filter(|latest| latest.0 == cite.source);
        match (&premise.origin, &premise.sum) {
            _ if latest.is_some() => {}
            (Origin::Total(_), Some(sum)) => {
                let source = self.words.title(premise);
                say!(opening.prose, sum_given, source, equation = equation(sum))
            }
            _ => self.words.open(&mut opening.prose, premise, marks),
        }
        let (mut said, last) = (latest.map_or(Vec::new(), |latest| latest.1), remarks.len());
        for (at, remark) in [opening].iter().chain(&remarks).enumerate() {
            if at == last || said.iter().all(|earlier| earlier != remark.prose.as_str()) {
                said.push(remark.prose.as_str().to_owned());
                prose.append(&remark.prose);
            }
        }
        self.latest = Some((cite.source, said));
    }

    /// One sentence for a pair whose rule is known, and one cell of which narrows the other.
    fn across(
        &self,
        premise: &Premise,
        [marks, after]: [&Marks; 2],
        cells: CellSet,
    ) -> Option<Message> {
        let (clue, to) = (premise.clue(self.words.fitter.model)?, cells.single()?);
        let ([Relation::Pair { .. }], Some(from)) =
            (&clue.relations[..], clue.cells.without(to).single())
        else {
            return None;
        };
        let is_ordered =
            matches!(Bond::throughout(clue, self.words.all()), Some(Bond::Order { .. }));
        let (offers, takes) = (marks[from], marks[to] - after[to]);
        if is_ordered || 2 * offers.len() > self.words.all().len() || !self.words.is_known(clue) {
            return None;
        }
        let (clue, leaves) = (clue.noun(), after[to]);
        Some(match leaves.len() {
            1 => message!(chain_pair_leaves, offers, from, clue, leaves, to as On),
            left if takes.len() < left => message!(chain_pair_takes, offers, from, clue, takes, to),
            _ => message!(chain_pair_leaves, offers, from, clue, leaves, to),
        })
    }

    fn facts(
        &self,
        [marks, after]: [&Marks; 2],
        ons: &[Candidate],
        struck: CellSet,
    ) -> Vec<Message> {
        let placed =
            ons.iter().map(|on| message!(cell_is, cells as On = on.cell, digits = on.digit));
        let (gone, before) = (Vec::from_iter(marks.lost(after, struck)), |cell: Cell| marks[cell]);
        let change = Change { gone: &gone, before: Some(&before), all: self.words.all() };
        placed.chain(change.facts(Role::Off)).collect()
    }
}
