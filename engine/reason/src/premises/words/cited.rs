//! The lines of a chain that cite a source, in the source's own words.

use super::teller::{PremiseTeller, Remark};
use crate::catalogue::Role;
use crate::grid::{Candidate, CellSet};
use crate::implications::{Cite, Cover, Inference};
use crate::position::Position;
use crate::premises::net::strike;
use crate::premises::premise::Origin;
use crate::premises::source::{Kind, Source};
use crate::prose::{IntoArg, Prose, say};
use crate::step::{Drawing, Telling};

/// A total of more houses and cages than this is worked out a frame each.
const MOST_INGREDIENTS: usize = 5;

pub(crate) struct SourceTeller<'a> {
    sources: &'a [Source],
    cover: &'a Cover,
    words: PremiseTeller<'a>,
    introduced: Vec<u16>,
}

impl<'a> SourceTeller<'a> {
    pub fn new(position: &'a Position, sources: &'a [Source], blank: Prose) -> Self {
        let (cover, words) = (position.model().cover(), PremiseTeller::new(position, blank));
        Self { sources, cover, words, introduced: Vec::new() }
    }

    /// Works out a total in frames of its own, the first time that it is cited.
    pub fn introduce(&mut self, telling: &mut Telling<'_>, cite: Cite, depth: u8) {
        if let Kind::Premise(premise) = &self.sources[usize::from(cite.source)].0
            && let Origin::Total(total) = &premise.origin
            && !self.introduced.contains(&cite.source)
        {
            self.introduced.push(cite.source);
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
        let (source, words) = (&self.sources[usize::from(cite.source)], &mut self.words);
        let (mut marks, mut lines) = (words.start.clone(), lines.to_vec());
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
        let append = |prose: &mut Prose, remarks: Vec<Remark>| {
            remarks.iter().for_each(|remark| prose.append(&remark.prose));
        };
        if let Kind::Premise(premise) = &source.0 {
            words.recall(prose, premise);
        }
        match (&source.0, cite.digit) {
            (Kind::Unit(_), _) if is_broken => {
                say!(prose, chain_ran_out, end = source.fail(drawing, cite))
            }
            (Kind::Premise(premise), _) if is_broken => {
                append(prose, words.failing(premise, &marks));
                drawing.cells(Role::Clash, premise.cells);
            }
            (kind, Some(digit)) => {
                let places = marks.places(source.cells(), digit);
                let role = if ons.is_empty() { Role::Base } else { Role::On };
                match kind {
                    Kind::Premise(premise) => {
                        append(prose, words.requiring(premise, &marks, digit))
                    }
                    Kind::Unit(unit) => {
                        say!(prose, chain_confined, digit, unit as Base, places = places.role(role))
                    }
                }
                if !struck.is_empty() {
                    say!(prose, chain_takes, digit, cells as Off = struck);
                    prose.sights(words.fitter.model, struck, places);
                    drawing
                        .candidates(role, places.holding(digit))
                        .candidates(Role::Off, struck.holding(digit));
                }
            }
            (Kind::Premise(premise), None) => {
                let (cells, mut after) =
                    (ons.iter().fold(struck, |all, on| all.with(on.cell)), marks.clone());
                words.fitter.narrow(premise, &mut after);
                append(prose, words.narrowing(premise, &marks, cells));
                words.sum_up(prose, cells, &after);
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
}
