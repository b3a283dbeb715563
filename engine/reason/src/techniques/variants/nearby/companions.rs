//! A digit whose every place in a house brings another digit with it, through some clue: the 1 of a
//! box is on a white dot, so a 2 is on one too. The cells that see all those lose the second digit.

use std::collections::BTreeMap;

use super::scene::{Fact, Obstacle, Scene};
use super::trial_words::Narrator;
use super::trials::{Given, Trial, first_looks};
use crate::budget::{Budget, Flow};
use crate::catalogue::{Role, Technique};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::position::Position;
use crate::premises::{Marks, Unit, is_pairs};
use crate::prose::{Arg, message, say};
use crate::step::{Deduction, Reason, Telling};
use crate::techniques::Findings;
use crate::techniques::variants::{MOST_TRUTHS, citing, fresh, named};

/// What one place of the digit does to its companion.
#[derive(Clone, Copy)]
struct Escort {
    place: Cell,
    /// With none, the place needs no clue: it is the victim, or the digit is its own companion.
    given: Option<Given>,
    /// Where the companion then is.
    seats: CellSet,
    victims: CellSet,
}

#[derive(Clone)]
struct Companion {
    start: Marks,
    unit: Unit,
    digit: Digit,
    companion: Digit,
    escorts: Vec<Escort>,
}

pub(in crate::techniques::variants) fn find(
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let mut scene = Scene::of_settled_clues(position);
    let (effects, digits) = (first_looks(&mut scene).1, position.geometry().digits());
    let mut steps = Vec::new();
    for unit in Unit::full(position.model()) {
        for digit in scene.start.digits_in(unit.cells & scene.start.open) {
            for companion in digits {
                steps.extend(Companion::steps(&mut scene, &effects, unit, [digit, companion]));
            }
        }
    }
    scene.charge(findings.budget)?;
    fresh(steps).into_iter().try_for_each(|step| findings.report(step))
}

/// The ways in which a candidate keeps `companion` out of other cells, the plainest first.
fn escorts(scene: &Scene<'_>, facts: &[Given], tried: Candidate, companion: Digit) -> Vec<Escort> {
    let (start, place) = (&scene.start, tried.cell);
    let open = |cells: CellSet| start.places(cells & start.open, companion);
    let seeing = |seats| open(scene.model.houses().common_peers(seats));
    let own = CellSet::of(place);
    let (seats, victims) =
        if tried.digit == companion { (own, seeing(own)) } else { (CellSet::EMPTY, open(own)) };
    let by_clues = facts.iter().filter_map(|&given| {
        let seats = match given.1 {
            Fact::Leaves(cell, digits) if digits.single() == Some(companion) => CellSet::of(cell),
            Fact::Needs(seats, digit) if digit == companion => seats,
            _ => return None,
        };
        Some(Escort { place, given: Some(given), seats, victims: seeing(seats) })
    });
    [Escort { place, given: None, seats, victims }].into_iter().chain(by_clues).collect()
}

impl Companion {
    fn steps(
        scene: &mut Scene<'_>,
        effects: &BTreeMap<Candidate, Vec<Given>>,
        unit: Unit,
        [digit, companion]: [Digit; 2],
    ) -> Vec<Deduction> {
        let (places, mut left) = (scene.start.places(unit.cells, digit), scene.start.open);
        let mut choices = Vec::new();
        for tried in places.holding(digit) {
            let facts = effects.get(&tried).map_or(&[][..], Vec::as_slice);
            scene.work(2 + facts.len());
            let own = escorts(scene, facts, tried, companion);
            left &= own.iter().fold(CellSet::EMPTY, |all, it| all | it.victims);
            if left.is_empty() {
                return Vec::new();
            }
            choices.push(own);
        }
        let mut steps = Vec::new();
        while let Some(victim) = left.first().filter(|_| places.len() > 1) {
            let serving =
                |own: &Vec<Escort>| own.iter().copied().find(|it| it.victims.contains(victim));
            let escorts = Vec::from_iter(choices.iter().filter_map(serving));
            let victims = escorts.iter().fold(left, |all, it| all & it.victims);
            left -= victims;
            let reason = Self { start: scene.start.clone(), unit, digit, companion, escorts };
            let mut truths = citing(scene.model, &reason.clues());
            // What one clue does to a house has a simpler name.
            if (2..MOST_TRUTHS).contains(&truths.len()) {
                truths.push(unit.truth(Some(digit)));
                let step = Deduction::new(Technique::CompanionDigit, truths, reason);
                steps.push(step.eliminating(victims.holding(companion)));
            }
        }
        steps
    }

    fn clues(&self) -> Vec<usize> {
        self.escorts.iter().filter_map(|it| Some(it.given?.0)).collect()
    }
}

impl Reason for Companion {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let mut scene = Scene::new(position.model(), Marks::of(position));
        let (places, mut effects) =
            (scene.start.places(self.unit.cells, self.digit), BTreeMap::new());
        for escort in
            self.escorts.iter().filter(|it| position.has(Candidate::new(it.place, self.digit)))
        {
            let Some((clue, _)) = escort.given else { continue };
            let (tried, mut marks) =
                (Candidate::new(escort.place, self.digit), scene.start.clone());
            marks.place(position.houses(), tried);
            let facts = scene.look(clue, &marks).into_iter().flatten();
            effects.insert(tried, facts.map(|fact| (clue, fact)).collect());
        }
        let steps = Self::steps(&mut scene, &effects, self.unit, [self.digit, self.companion]);
        let _ = scene.charge(budget);
        let steps = steps.into_iter().filter(|_| places.is_subset(scene.start.open));
        steps.max_by_key(|step| step.eliminate.len())
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        let (&Self { unit, digit, companion, .. }, model) = (self, telling.position.model());
        let house = Obstacle::Unit(unit, DigitSet::of(digit));
        let mut narrator = Narrator::open(telling, &self.start, &self.clues(), &[house]);
        telling.summary = telling.prose();
        say!(telling.summary, companion_summary, unit, digit, companion);
        narrator.places(&mut telling.text, house);
        let by_clues = self.escorts.iter().filter_map(|it| Some((it, it.given?)));
        let (tied, others): (Vec<_>, Vec<_>) = by_clues.partition(|(it, (clue, _))| {
            let clue = &model.constraints()[*clue];
            let is_tie = is_pairs(clue) || clue.cells.len() == 2;
            is_tie && clue.cells.contains(it.place) && it.seats.len() == 1
        });
        if !tied.is_empty() {
            let clues = named(model, &Vec::from_iter(tied.iter().map(|it| it.1.0)));
            let pair = |it: &Escort| {
                message!(companion_pair, place as Cover = it.place, seats as Alternate = it.seats)
            };
            let pairs = Arg::from_iter(tied.iter().map(|it| pair(it.0)));
            say!(telling.text, companion_tied, clues, digit, companion, pairs);
        }
        for (escort, given) in others {
            let trial = Trial {
                facts: vec![given],
                ..Trial::of(Candidate::new(escort.place, digit), house)
            };
            telling.text.paragraph();
            narrator.bring(&mut telling.text, &trial, given.0);
        }
        let seats = self.escorts.iter().fold(CellSet::EMPTY, |all, it| all | it.seats);
        let loose: CellSet =
            self.escorts.iter().filter(|it| it.seats.is_empty()).map(|it| it.place).collect();
        say!(
            telling.text,
            companion_somewhere,
            digit,
            companion,
            seats as Alternate,
            loose as Eliminated
        );
        telling.text.sights(
            model,
            telling.deduction.victim_cells().iter().take(1).collect(),
            seats,
        );
        telling.drawing.candidates(Role::Alternate, seats.holding(companion));
        telling.conclude();
    }
}
