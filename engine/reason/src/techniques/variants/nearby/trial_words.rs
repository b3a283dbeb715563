//! Trials and obstacles in words.

use super::listing_words::few_ways;
use super::scene::{Fact, Obstacle, Scene, with_obstacles};
use super::trials::{Trial, Trials};
use crate::catalogue::{Role, Technique};
use crate::grid::{CellSet, DigitSet};
use crate::premises::{Marks, PremiseTeller, Remark, classes, is_pairs};
use crate::prose::{Arg, Message, Prose, message, say};
use crate::step::Telling;
use crate::techniques::variants::named;

/// More ways than this are longer to list than to reason about.
const FEW_WAYS: usize = 5;

pub(super) struct Narrator<'a> {
    pub scene: Scene<'a>,
    teller: PremiseTeller<'a>,
}

impl<'a> Narrator<'a> {
    /// Lights some clues and obstacles, and sums up a step on them.
    pub fn open(
        telling: &mut Telling<'a>,
        start: &Marks,
        clues: &[usize],
        obstacles: &[Obstacle],
    ) -> Self {
        let (position, model) = (telling.position, telling.position.model());
        let scene = Scene::new(model, start.clone());
        for &clue in clues {
            telling.drawing.cells(Role::Base, model.constraints()[clue].cells);
        }
        let (mut crowd, mut house) = (CellSet::EMPTY, None);
        for &obstacle in obstacles {
            let cells = scene.cells_of(obstacle);
            match obstacle {
                Obstacle::Unit(unit, digits) => {
                    let places =
                        digits.iter().flat_map(|it| (position.places(it) & cells).holding(it));
                    unit.light(&mut telling.drawing, Role::Cover);
                    telling.drawing.candidates(Role::Cover, places);
                    house.get_or_insert((unit, digits));
                }
                Obstacle::Clue(clue) if clues.contains(&clue) => {}
                Obstacle::Clue(_) => _ = telling.drawing.cells(Role::Alternate, cells),
                Obstacle::Cells(_) => {
                    telling.drawing.cells(Role::Alternate, cells);
                    crowd |= cells;
                }
            }
        }
        let clues = named(model, &with_obstacles(clues, obstacles));
        telling.summary.say(&match (telling.deduction.technique, house) {
            (_, Some((unit, digits))) => message!(nearby_house_summary, clues, unit, digits),
            (Technique::ClueAndCell, _) => message!(nearby_cell_summary, clues, cells = crowd),
            (Technique::ClueInSight, _) => message!(nearby_sight_summary, clues),
            (Technique::CompetingClues, _) => message!(nearby_competing_summary, clues),
            _ => message!(nearby_linked_summary, clues),
        });
        Self { scene, teller: PremiseTeller::new(position, telling.prose()) }
    }

    /// Says a clue in the teller's words, and then some remarks on it.
    fn remark(&mut self, prose: &mut Prose, clue: usize, marks: &Marks, remarks: Vec<Remark>) {
        self.teller.open(prose, &self.scene.premise(clue), marks);
        remarks.iter().for_each(|remark| prose.append(&remark.prose));
    }

    /// Where a house can have some digits.
    pub fn places(&self, prose: &mut Prose, obstacle: Obstacle) {
        let Obstacle::Unit(unit, digits) = obstacle else { return };
        let places = unit.cells.iter().filter(|&cell| self.scene.start[cell].meets(digits));
        say!(prose, nearby_places, unit as Cover, digits, places as Cover = Arg::from_iter(places));
    }

    /// Why a clue fails on `after`, beginning with what its cells have lost since `before`.
    pub fn failure(&mut self, prose: &mut Prose, clue: usize, [before, after]: [&Marks; 2]) {
        let (model, own) = (self.scene.model, self.scene.cells_of(Obstacle::Clue(clue)));
        if own.len() == 2 {
            let options = self.teller.options(own, after);
            return say!(prose, trial_untied, options, clue = named(model, &[clue]));
        }
        let mut needed = after.clone();
        for lost in before.lost(after, own) {
            needed[lost.cell].insert(lost.digit);
            if !self.scene.blocks(Obstacle::Clue(clue), &needed) {
                needed[lost.cell].remove(lost.digit);
            }
        }
        let cells: CellSet = own.iter().filter(|&cell| needed[cell] != before[cell]).collect();
        if !cells.is_empty() {
            say!(prose, nearby_then, left = left(cells, before, &needed));
        }
        let remarks = self.teller.failing(&self.scene.premise(clue), after);
        self.remark(prose, clue, after, remarks);
    }

    /// The cells of its clues from which a trial must take its digit.
    fn struck(&mut self, trial: &Trial, supposed: &Marks) -> CellSet {
        let clues = with_obstacles(&trial.clues(), &[trial.obstacle]);
        let cells = clues.iter().flat_map(|&it| self.scene.cells_of(Obstacle::Clue(it))).collect();
        let (start, mut marks) = (self.scene.start.clone(), supposed.clone());
        let mut struck: CellSet =
            start.lost(supposed, cells).map(|it| it.cell).collect::<CellSet>() - trial.cells;
        for cell in struck {
            marks[cell] = start[cell];
            match trial.through(&trial.clues(), &mut self.scene, &marks) {
                Some(same) if same.facts == trial.facts => struck.remove(cell),
                _ => marks[cell] = supposed[cell],
            }
        }
        struck
    }

    /// Shows the facts that one clue gives: by its ways if they are few, or else one at a time.
    fn effect(
        &mut self,
        prose: &mut Prose,
        trial: &Trial,
        clue: usize,
        [before, after]: [&Marks; 2],
    ) {
        let (model, premise, cells) =
            (self.scene.model, self.scene.premise(clue), trial.narrowed_by(&[clue]));
        let own = trial.facts.iter().filter(|it| it.0 == clue);
        let needs =
            own.filter_map(|it| if let Fact::Needs(_, digit) = it.1 { Some(digit) } else { None });
        let needs: DigitSet = needs.collect();
        if let Some((knot, ways)) = few_ways(&mut Scene::new(model, before.clone()), clue, FEW_WAYS)
        {
            prose.say(&knot.listed(model, knot.spelt(&ways), false, Role::Base));
            let fixed = cells.iter().filter_map(|cell| after[cell].single());
            let needs = fixed.filter(|_| !knot.is_ordered()).fold(needs, DigitSet::with);
            if !needs.is_empty() && ways.len() > 1 {
                say!(prose, trial_needs, needs);
            }
            if cells.is_empty() || ways.len() == 1 {
                return;
            }
        } else {
            let needed =
                needs.iter().flat_map(|digit| self.teller.requiring(&premise, before, digit));
            let mut remarks = Vec::from_iter(needed);
            if !cells.is_empty() {
                remarks.extend(self.teller.narrowing(&premise, before, cells));
            }
            self.remark(prose, clue, before, remarks);
        }
        if !cells.is_empty() {
            say!(prose, nearby_then, left = left(cells, before, after));
        }
    }

    /// What a trial's one candidate makes of one clue, with no obstacle to follow.
    pub fn bring(&mut self, prose: &mut Prose, trial: &Trial, clue: usize) {
        let (&Trial { cells, digits, .. }, supposed) = (trial, trial.supposed(&self.scene));
        let own = self.scene.cells_of(Obstacle::Clue(clue));
        let struck = self.scene.start.lost(&supposed, own).map(|it| it.cell);
        let struck: CellSet = struck.filter(|_| !own.meets(cells)).collect();
        say!(prose, trial_opens, digits, cells as Cover, struck);
        prose.sights(self.scene.model, cells, struck);
        let [narrowed, _] = self.scene.after(&supposed, trial.facts.iter().map(|it| it.1));
        self.effect(prose, trial, clue, [&supposed, &narrowed]);
    }

    fn trial(&mut self, prose: &mut Prose, trial: &Trial) {
        let (model, &Trial { cells, digits, .. }) = (self.scene.model, trial);
        let supposed = trial.supposed(&self.scene);
        let struck = self.struck(trial, &supposed);
        let facts = trial.facts.iter().map(|it| it.1);
        let [narrowed, after] = self.scene.after(&supposed, facts.clone());
        let is_plain = |&clue: &usize| {
            let needs =
                trial.facts.iter().any(|it| it.0 == clue && matches!(it.1, Fact::Needs(..)));
            let clue = &model.constraints()[clue];
            (is_pairs(clue) || clue.cells.len() == 2) && !needs
        };
        let (plain, others): (Vec<_>, Vec<_>) = trial.clues().into_iter().partition(is_plain);
        let tied = Some(trial.narrowed_by(&plain)).filter(|cells| !cells.is_empty());
        let tied = tied.map(|cells| (named(model, &plain), left(cells, &supposed, &narrowed)));
        match tied {
            Some((clues, left)) if struck.is_empty() => {
                say!(prose, trial_leaves, clues, digits, cells as Eliminated, left)
            }
            tied => {
                say!(prose, trial_opens, digits, cells as Eliminated, struck);
                prose.sights(model, cells, struck);
                tied.into_iter()
                    .for_each(|(clues, left)| say!(prose, trial_passes_on, clues, left));
            }
        }
        for clue in others {
            self.effect(prose, trial, clue, [&supposed, &narrowed]);
        }
        let is_direct = self.scene.blocks(trial.obstacle, &narrowed);
        let (last, met) =
            (if is_direct { &narrowed } else { &after }, self.scene.cells_of(trial.obstacle));
        for (places, digit) in facts.filter_map(|it| it.fixes(&narrowed)).filter(|_| !is_direct) {
            let seeing = narrowed.places(met & model.houses().common_peers(places), digit);
            prose.sights(model, places, seeing);
        }
        match trial.obstacle {
            Obstacle::Clue(clue) => self.failure(prose, clue, [&narrowed, last]),
            Obstacle::Unit(unit, digits) => say!(prose, trial_no_place, unit as Cover, digits),
            Obstacle::Cells(cells) => {
                let (had, left) = (self.scene.start.digits_in(cells), last.digits_in(cells));
                say!(prose, trial_no_digit, cells as Alternate, had, left)
            }
        }
    }
}

/// "only 9 for r1c1 and r1c2", "no 2 for r1c3": the shorter way to say what each cell has lost.
fn left(cells: CellSet, before: &Marks, after: &Marks) -> Vec<Message> {
    let said = |cell| {
        let (kept, lost) = (after[cell], before[cell] - after[cell]);
        let is_kept = !kept.is_empty() && kept.len() <= lost.len().max(2);
        (is_kept, if is_kept { kept } else { lost })
    };
    let clause = |((is_kept, digits), cells): (_, CellSet)| {
        message!(nearby_left, is_kept, digits, cells as Base)
    };
    classes(cells, said).into_iter().map(clause).collect()
}

impl Trials {
    pub(super) fn narrate(&self, telling: &mut Telling<'_>) {
        let clues = Vec::from_iter(self.trials.iter().flat_map(Trial::clues));
        let obstacles = Vec::from_iter(self.trials.iter().map(|trial| trial.obstacle));
        let lit = if clues.is_empty() { with_obstacles(&[], &obstacles) } else { clues };
        let mut narrator = Narrator::open(telling, &self.start, &lit, &obstacles);
        narrator.places(&mut telling.text, obstacles[0]);
        let removed = &telling.deduction.eliminate;
        for trial in self.trials.iter().filter(|it| it.victims().any(|it| removed.contains(&it))) {
            if !telling.text.is_empty() {
                telling.text.paragraph();
            }
            narrator.trial(&mut telling.text, trial);
        }
        telling.conclude();
    }
}
