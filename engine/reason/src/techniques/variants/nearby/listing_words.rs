//! A list of ways in words.

use super::knots::{MOST_RIVAL_SETS, sortings};
use super::listing::{Listing, MOST_WAYS};
use super::scene::{Obstacle, Scene};
use super::trial_words::Narrator;
use super::ways::{Knot, Piece, Way};
use crate::catalogue::Role;
use crate::grid::{Cell, CellSet, DigitSet};
use crate::premises::{Unit, classes};
use crate::prose::{Arg, IntoArg, Message, Prose, message, say};
use crate::rules::{Gist, Model};
use crate::step::Telling;
use crate::techniques::variants::named;

impl Knot {
    pub fn is_ordered(&self) -> bool {
        self.parts.iter().all(|part| part.len() == 1)
    }

    /// "1-2-4", or with several parts, "9 with 1-2-6". Ways that differ only in their last part are
    /// written as one: "9 with (1-2-6 or 1-3-5)".
    pub fn spelt<'w>(&self, ways: impl IntoIterator<Item = &'w Way>) -> Arg {
        let set = |digits: Arg| message!(way_digits, digits);
        if self.is_ordered() || self.parts.len() == 1 {
            let whole = |way: &Way| set(way.sets.iter().copied().flatten().collect());
            return ways.into_iter().map(whole).collect();
        }
        let last = self.parts.len() - 1;
        let spelt = |(shared, alike): (&[DigitSet], Vec<&Way>)| {
            let sets = Arg::from_iter(alike.iter().map(|way| set(way.sets[last].into_arg())));
            let parts = shared.iter().map(|it| set(it.into_arg()));
            message!(way_parts, parts = Arg::from_iter(parts.chain([message!(way_choices, sets)])))
        };
        classes(ways, |way: &'w Way| &way.sets[..last]).into_iter().map(spelt).collect()
    }

    /// "Take the cage at r1c1: r1c1 and r1c2 can only hold 1-5 or 2-4."
    pub fn listed(&self, model: &Model, ways: Arg, is_halved: bool, role: Role) -> Message {
        let clues = named(model, &self.clues());
        if self.is_ordered() {
            let cells = Arg::from_iter(self.parts.iter().flatten()).role(role);
            return message!(ways_in_order, clues, cells, ways, is_halved);
        }
        match &self.parts[..] {
            [cells] => message!(ways_as_sets, clues, cells = cells.role(role), ways),
            parts => {
                let part = |cells: &Vec<Cell>| message!(way_cells, cells = cells.role(role));
                let parts = Arg::from_iter(parts.iter().map(part));
                message!(ways_by_parts, clues, parts, ways, is_halved)
            }
        }
    }

    /// Each part as a knot of its own, if no piece is in two and they lie in one house.
    fn rivals(&self, model: &Model) -> Option<(Unit, Vec<Self>)> {
        let own = |part: &Vec<Cell>| {
            let is_in = |piece: &&Piece| part.iter().any(|&cell| piece.cells.contains(cell));
            Self {
                pieces: self.pieces.iter().filter(is_in).copied().collect(),
                parts: vec![part.clone()],
            }
        };
        let rivals = Vec::from_iter(self.parts.iter().map(own));
        let pieces: usize = rivals.iter().map(|rival| rival.pieces.len()).sum();
        let mut units = Unit::houses(model).chain(Unit::groups(model));
        let unit = units.find(|unit| self.cells().is_subset(unit.cells))?;
        (rivals.len() > 1 && pieces == self.pieces.len()).then_some((unit, rivals))
    }
}

/// What each of some rivals can hold by itself.
pub(super) fn introduce(scene: &mut Scene<'_>, prose: &mut Prose, rivals: &[Knot]) {
    let model = scene.model;
    let lists =
        Vec::from_iter(rivals.iter().map(|it| it.ways(scene, MOST_RIVAL_SETS).unwrap_or_default()));
    let sets = |ways: &[Way]| Vec::from_iter(ways.iter().map(|way| way.sets[0]));
    let is_whole = |rival: &Knot| rival.pieces.iter().all(|it| it.cells.is_subset(rival.cells()));
    let are_alike = rivals.len() > 1
        && rivals.iter().all(is_whole)
        && lists.iter().all(|it| sets(it) == sets(&lists[0]));
    let run = |rival: &Knot| {
        let clue = &model.constraints()[rival.pieces[0].clue];
        let is_run = matches!(clue.statement.gist, Gist::Run) && rival.pieces.len() == 1;
        (is_run && clue.cells == rival.cells()).then(|| clue.cells.len())
    };
    if let Some(length) =
        run(&rivals[0]).filter(|&it| rivals.iter().all(|rival| run(rival) == Some(it)))
        && lists.iter().all(|ways| ways.len() + length > model.geometry().size())
    {
        return say!(prose, rivals_are_runs, count = rivals.len(), length);
    }
    for (rival, ways) in std::iter::zip(rivals, &lists).filter(|(_, ways)| !ways.is_empty()) {
        if are_alike {
            return say!(prose, rivals_are_alike, ways = rival.spelt(ways));
        }
        say!(prose, rival_holds, cells as Base = rival.cells(), ways = rival.spelt(ways));
    }
}

impl Listing {
    pub(super) fn narrate(&self, telling: &mut Telling<'_>) {
        let (knot, model) = (&self.knot, telling.position.model());
        let met = Vec::from_iter(self.obstacles.iter().map(|it| it.0));
        let mut narrator = Narrator::open(telling, &self.start, &knot.clues(), &met);
        let halved = self.halved().filter(|_| met.is_empty());
        let is_halved = halved.is_some();
        let ways = knot.spelt(halved.unwrap_or_else(|| self.ways.iter().collect()));
        if let Some((unit, rivals)) = knot.rivals(model) {
            let clues = named(model, &knot.clues());
            if met.is_empty() {
                telling.summary = telling.prose();
                say!(telling.summary, rivals_summary, clues = &clues, unit);
                unit.light(&mut telling.drawing, Role::Cover);
            }
            say!(telling.text, rivals_share_no_digit, clues, unit as Cover);
            introduce(&mut narrator.scene, &mut telling.text, &rivals);
            telling.text.paragraph();
            say!(telling.text, rivals_together, ways, is_halved);
        } else {
            telling.text.say(&knot.listed(model, ways, is_halved, Role::Base));
        }
        let mut live = Vec::from_iter(self.ways.iter().enumerate());
        for &(obstacle, crossed) in self.obstacles.iter().filter(|it| !it.1.is_empty()) {
            let crossed =
                Vec::from_iter(live.extract_if(.., |it| crossed.contains(it.0)).map(|it| it.1));
            self.cross_out(&mut narrator, &mut telling.text, obstacle, &crossed);
        }
        let live = Vec::from_iter(live.into_iter().map(|it| it.1));
        if !met.is_empty() {
            telling.text.paragraph();
            say!(telling.text, ways_left, ways = knot.spelt(live.iter().copied()));
        }
        self.reach_out(telling, &live);
        telling.conclude();
    }

    fn cross_out(
        &self,
        narrator: &mut Narrator<'_>,
        prose: &mut Prose,
        met: Obstacle,
        crossed: &[&Way],
    ) {
        let (model, ways) = (narrator.scene.model, self.knot.spelt(crossed.iter().copied()));
        match met {
            Obstacle::Cells(cells) => {
                say!(
                    prose,
                    ways_leave_no_digit,
                    cells as Alternate,
                    had = self.start.digits_in(cells),
                    ways
                )
            }
            Obstacle::Unit(_, digits) => {
                narrator.places(prose, met);
                say!(prose, ways_leave_no_place, digits, ways)
            }
            Obstacle::Clue(clue) => {
                if let Some((rival, own)) = few_ways(&mut narrator.scene, clue, MOST_WAYS) {
                    prose.say(&rival.listed(model, rival.spelt(&own), false, Role::Alternate));
                    return say!(prose, ways_leave_no_way, ways);
                }
                for &way in crossed {
                    prose.paragraph();
                    say!(prose, way_tried, way = self.knot.spelt([way]));
                    let [_, after] = narrator.scene.after(&self.start, way.facts.iter().copied());
                    narrator.failure(prose, clue, [&self.start, &after]);
                }
            }
        }
    }

    /// What the ways that are left take from other cells.
    fn reach_out(&self, telling: &mut Telling<'_>, live: &[&Way]) {
        let (position, cells) = (telling.position, self.knot.cells());
        let outside = telling.deduction.eliminate.iter().filter(|it| !cells.contains(it.cell));
        let (victims, digits): (Vec<_>, Vec<_>) = outside.map(|it| (it.cell, it.digit)).unzip();
        let (victims, digits) = (CellSet::from_iter(victims), DigitSet::from_iter(digits));
        if victims.is_empty() {
            return;
        }
        let marks = digits.iter().flat_map(|digit| (position.places(digit) & cells).holding(digit));
        telling.drawing.candidates(Role::Base, marks);
        let spare = position.houses().houses_holding(cells | victims).next().map(|house| {
            let used = |way: &&Way| way.sets.iter().copied().flatten().collect();
            let missing = self.start.digits_in(position.houses().cells_of(house) & self.start.open);
            (house, live.iter().flat_map(|way| missing - used(way)).collect::<DigitSet>())
        });
        match spare.filter(|(_, spare)| (1..digits.len()).contains(&spare.len())) {
            Some((house, spare)) => say!(telling.text, ways_leave_out, spare, house),
            None => say!(telling.text, ways_all_have, count = live.len(), digits),
        }
        telling.text.sights(position.model(), victims.iter().take(1).collect(), cells);
    }
}

/// The ways of a clue that is one relation, in the sorting of all its cells that has the fewest.
pub(super) fn few_ways(
    scene: &mut Scene<'_>,
    clue: usize,
    most: usize,
) -> Option<(Knot, Vec<Way>)> {
    let constraint = Some(&scene.model.constraints()[clue]).filter(|it| it.relations.len() == 1)?;
    let cells = Some(constraint.cells & scene.start.open).filter(|cells| cells.len() > 1)?;
    let knots = sortings(scene.model, &[Piece { clue, relation: 0, cells }]).into_iter();
    let listed =
        knots.filter(|it| it.cells() == cells).filter_map(|it| Some((it.ways(scene, most)?, it)));
    let (ways, knot) =
        listed.filter(|it| !it.0.is_empty()).min_by_key(|it| (it.0.len(), !it.1.is_ordered()))?;
    Some((knot, ways))
}
