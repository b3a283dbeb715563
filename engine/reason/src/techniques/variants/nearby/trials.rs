//! One candidate, what the clues that it touches make of it, and what that runs into at once.

use std::collections::BTreeMap;

use super::scene::{Fact, Obstacle, Scene};
use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::position::Position;
use crate::premises::Marks;
use crate::step::{Deduction, Reason, Telling, Truth};

/// The most clues that a candidate may act through, and the most facts that they may give.
const MOST_CLUES: usize = 3;
const MOST_FACTS: usize = 5;
/// The trials of one step, and the remarks that they may take between them.
const MOST_TRIALS: usize = 4;
const MOST_REMARKS: usize = 6;

/// A fact, with the clue that gives it.
pub(super) type Given = (usize, Fact);

/// One digit in any of some cells, or any of some digits in one cell, and how that fails.
#[derive(Clone)]
pub(super) struct Trial {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub facts: Vec<Given>,
    pub obstacle: Obstacle,
}

/// Trials that cite the same truths.
pub(super) struct Trials {
    pub start: Marks,
    pub trials: Vec<Trial>,
}

/// One look at each clue from each candidate near it: the trials that break a clue, and the facts
/// that the others give.
pub(super) fn first_looks(scene: &mut Scene<'_>) -> (Vec<Trial>, BTreeMap<Candidate, Vec<Given>>) {
    let (mut trials, mut effects) = (Vec::new(), BTreeMap::<Candidate, Vec<Given>>::new());
    for (clue, open) in scene.clues.clone() {
        let (houses, start) = (scene.model.houses(), scene.start.clone());
        let near = open.iter().fold(open, |near, cell| near | houses.peers(cell)) & start.open;
        for digit in start.digits_in(open) {
            // Cells outside the clue that see the same places of the digit do the same to it.
            let (places, mut known) = (start.places(open, digit), BTreeMap::new());
            for cell in if scene.is_spent() { CellSet::EMPTY } else { start.places(near, digit) } {
                let (tried, struck) = (Candidate::new(cell, digit), places & houses.peers(cell));
                let facts = if open.contains(cell) {
                    scene.look(clue, &Trial::of(tried, Obstacle::Clue(clue)).supposed(scene))
                } else if struck.is_empty() {
                    continue;
                } else {
                    let look = || {
                        let mut marks = start.clone();
                        marks.strike(struck, digit);
                        scene.look(clue, &marks)
                    };
                    known.entry(struck).or_insert_with(look).clone()
                };
                match facts {
                    None => {
                        let trial = Trial::of(tried, Obstacle::Clue(clue));
                        trials.extend(trial.through(&[], scene, &trial.supposed(scene)));
                    }
                    Some(facts) if facts.is_empty() => {}
                    Some(facts) => {
                        effects.entry(tried).or_default().extend(facts.iter().map(|&it| (clue, it)))
                    }
                }
            }
        }
    }
    (trials, effects)
}

pub(super) fn find(scene: &mut Scene<'_>) -> Vec<Deduction> {
    let (mut trials, mut effects) = first_looks(scene);
    trials.iter().flat_map(Trial::victims).for_each(|victim| drop(effects.remove(&victim)));
    for (tried, facts) in effects {
        if scene.is_spent() {
            break;
        }
        let bare = Trial::of(tried, Obstacle::Cells(CellSet::EMPTY));
        let marks = bare.supposed(scene);
        let after = scene.after(&marks, facts.iter().map(|it| it.1));
        for obstacle in scene.obstacles(&marks, &after) {
            let trial = Trial { facts: facts.clone(), obstacle, ..bare }.lightened(scene, &marks);
            trials.extend(trial.filter(|trial| !trial.facts.is_empty()));
        }
    }
    steps(scene, trials)
}

/// Gathers trials into steps, and lets one speak for all that fail alike.
fn steps(scene: &mut Scene<'_>, mut trials: Vec<Trial>) -> Vec<Deduction> {
    let mut gathered = BTreeMap::<(Technique, Vec<Truth>), Vec<Trial>>::new();
    trials.sort_by_cached_key(|trial| remarks([trial]));
    for trial in trials {
        let Some((mut technique, truths)) = scene.cite(&trial.clues(), &[trial.obstacle]) else {
            continue;
        };
        if trial.facts.is_empty() {
            technique = Technique::ClueInSight;
        }
        let others = gathered.entry((technique, truths)).or_default();
        if others.iter().any(|it| trial.cells.is_subset(it.cells) && it.digits.meets(trial.digits))
        {
            continue;
        }
        let has_room =
            others.len() < MOST_TRIALS && remarks(others.iter().chain([&trial])) <= MOST_REMARKS;
        let joined = (0..others.len()).find_map(|at| Some((at, others[at].with(&trial, scene)?)));
        match joined {
            Some((at, joined)) => others[at] = joined,
            None if has_room || others.is_empty() => others.push(trial),
            None => {}
        }
    }
    let step = |((technique, truths), trials): (_, Vec<Trial>)| {
        let victims = Vec::from_iter(trials.iter().flat_map(Trial::victims));
        let reason = Trials { start: scene.start.clone(), trials };
        Deduction::new(technique, truths, reason).eliminating(victims)
    };
    gathered.into_iter().map(step).collect()
}

/// About how many sentences they take: one for each clue that acts, and for each that fails.
fn remarks<'a>(trials: impl IntoIterator<Item = &'a Trial>) -> usize {
    let fails = |trial: &Trial| usize::from(matches!(trial.obstacle, Obstacle::Clue(_)));
    trials.into_iter().map(|it| it.clues().len() + it.facts.len() / 3 + fails(it)).sum()
}

impl Trial {
    pub fn of(Candidate { cell, digit }: Candidate, obstacle: Obstacle) -> Self {
        Self { cells: CellSet::of(cell), digits: DigitSet::of(digit), facts: Vec::new(), obstacle }
    }

    pub fn victims(&self) -> impl Iterator<Item = Candidate> + use<> {
        let digits = self.digits;
        self.cells.iter().flat_map(move |cell| digits.in_cell(cell))
    }

    /// Those that give its facts.
    pub fn clues(&self) -> Vec<usize> {
        let mut clues = Vec::from_iter(self.facts.iter().map(|it| it.0));
        clues.dedup();
        clues
    }

    /// The cells that some of them narrow.
    pub fn narrowed_by(&self, clues: &[usize]) -> CellSet {
        let facts = self.facts.iter().filter(|it| clues.contains(&it.0));
        facts
            .filter_map(|it| if let Fact::Leaves(cell, _) = it.1 { Some(cell) } else { None })
            .collect()
    }

    /// The marks if it were true, before any clue is looked at.
    pub fn supposed(&self, scene: &Scene<'_>) -> Marks {
        let (mut marks, houses) = (scene.start.clone(), scene.model.houses());
        match (self.cells.single(), self.digits.single()) {
            (Some(cell), Some(digit)) => marks.place(houses, Candidate::new(cell, digit)),
            (None, Some(digit)) => marks.strike(houses.common_peers(self.cells), digit),
            (_, None) => self.cells.iter().for_each(|cell| marks[cell] = self.digits),
        }
        marks
    }

    /// The same with the facts that some clues give on `marks`, if they make it fail.
    pub fn through(&self, clues: &[usize], scene: &mut Scene<'_>, marks: &Marks) -> Option<Self> {
        let mut facts = Vec::new();
        for &clue in clues {
            facts.extend(scene.look(clue, marks)?.into_iter().map(|fact| (clue, fact)));
        }
        Self { facts, ..*self }.lightened(scene, marks)
    }

    /// One trial for both, if the same clues serve.
    fn with(&self, other: &Self, scene: &mut Scene<'_>) -> Option<Self> {
        let (cells, digits) = (self.cells | other.cells, self.digits | other.digits);
        if cells.len().min(digits.len()) > 1 || self.obstacle != other.obstacle {
            return None;
        }
        let both = Self { cells, digits, facts: Vec::new(), ..*self };
        let both = both.through(&self.clues(), scene, &both.supposed(scene))?;
        (both.clues() == self.clues()).then_some(both)
    }

    fn fails(
        &self,
        scene: &mut Scene<'_>,
        marks: &Marks,
        is_kept: impl Fn(&Given) -> bool,
    ) -> bool {
        let facts = self.facts.iter().filter(|it| is_kept(it)).map(|it| it.1);
        let [_, after] = scene.after(marks, facts);
        scene.blocks(self.obstacle, &after)
    }

    /// The same with only the clues and facts that it needs, if it fails and those are few.
    fn lightened(mut self, scene: &mut Scene<'_>, marks: &Marks) -> Option<Self> {
        if !self.fails(scene, marks, |_| true) {
            return None;
        }
        for clue in self.clues() {
            if self.fails(scene, marks, |it| it.0 != clue) {
                self.facts.retain(|it| it.0 != clue);
            }
        }
        for fact in self.facts.clone().into_iter().rev() {
            if self.fails(scene, marks, |it| *it != fact) {
                self.facts.retain(|it| *it != fact);
            }
        }
        (self.facts.len() <= MOST_FACTS && self.clues().len() <= MOST_CLUES).then_some(self)
    }
}

impl Reason for Trials {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let (mut scene, mut trials) =
            (Scene::new(position.model(), Marks::of(position)), Vec::new());
        for old in &self.trials {
            let obstacle = match old.obstacle {
                Obstacle::Cells(cells) => Obstacle::Cells(cells & scene.start.open),
                other => other,
            };
            for victim in old.victims().filter(|&victim| position.has(victim)) {
                let trial = Trial::of(victim, obstacle);
                let marks = trial.supposed(&scene);
                let trial = trial.through(&old.clues(), &mut scene, &marks);
                trials.extend(trial.filter(|it| it.facts.is_empty() == old.facts.is_empty()));
            }
        }
        let step = steps(&mut scene, trials).into_iter().max_by_key(|step| step.eliminate.len());
        let _ = scene.charge(budget);
        step
    }

    fn frames(&self) -> usize {
        remarks(&self.trials)
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        self.narrate(telling);
    }
}
