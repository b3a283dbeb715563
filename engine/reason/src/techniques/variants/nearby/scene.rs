//! What trials and listings share: what a clue makes known, and what that can run into.

use crate::budget::{Budget, Flow};
use crate::catalogue::Technique;
use crate::grid::{Cell, CellSet, Digit, DigitSet};
use crate::position::Position;
use crate::premises::{Fitter, Marks, Premise, Unit, is_pairs};
use crate::rules::Model;
use crate::step::Truth;
use crate::techniques::variants::{MOST_TRUTHS, citing, crowd};

/// The work allowed for one stage of a search.
const MOST_WORK: u64 = 2_000_000;
/// A clue with more open cells than this is not taken in at a glance, unless it is made of pairs.
const MOST_CELLS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fact {
    /// The cell holds one of these.
    Leaves(Cell, DigitSet),
    /// One of these cells holds the digit.
    Needs(CellSet, Digit),
}

#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    /// Cells that see each other, or one, and are left too few digits.
    Cells(CellSet),
    /// Digits that are left too few places in a house.
    Unit(Unit, DigitSet),
    /// A clue that is left no way to hold, by its place among the model's constraints.
    Clue(usize),
}

impl PartialEq for Obstacle {
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Self::Cells(a), Self::Cells(b)) => a == b,
            (Self::Unit(a, these), Self::Unit(b, those)) => a.cells == b.cells && these == those,
            (Self::Clue(a), Self::Clue(b)) => a == b,
            _ => false,
        }
    }
}

pub(super) struct Scene<'a> {
    pub model: &'a Model,
    pub start: Marks,
    pub fitter: Fitter<'a>,
    /// The clues that are in play, each with its open cells.
    pub clues: Vec<(usize, CellSet)>,
    premises: Vec<Option<Premise>>,
    units: Vec<Unit>,
}

impl<'a> Scene<'a> {
    /// One for making a known argument: it has no clues or houses to search.
    pub fn new(model: &'a Model, start: Marks) -> Self {
        let (fitter, premises) = (Fitter::new(model), vec![None; model.constraints().len()]);
        Self { model, start, fitter, clues: Vec::new(), premises, units: Vec::new() }
    }

    /// A clue that still says something by itself is left to the simpler techniques.
    pub fn of_settled_clues(position: &'a Position) -> Self {
        let (model, start) = (position.model(), Marks::of(position));
        let mut scene =
            Self { units: Unit::full(model).collect(), ..Self::new(model, start.clone()) };
        for (at, clue) in model.constraints().iter().enumerate() {
            let open = clue.cells & start.open;
            let is_small = open.len() <= MOST_CELLS || is_pairs(clue);
            if open.len() > 1 && is_small && scene.look(at, &start).is_some_and(|it| it.is_empty())
            {
                scene.clues.push((at, open));
            }
        }
        scene
    }

    pub fn work(&mut self, work: usize) {
        self.fitter.filler.work += work as u64;
    }

    pub fn is_spent(&self) -> bool {
        self.fitter.filler.work > MOST_WORK
    }

    pub fn charge(&mut self, budget: &mut Budget) -> Flow {
        budget.spend(std::mem::take(&mut self.fitter.filler.work) + self.premises.len() as u64)
    }

    pub fn premise(&self, clue: usize) -> Premise {
        Premise::of_clue(clue, self.model, &self.start)
    }

    pub fn narrow(&mut self, clue: usize, marks: &mut Marks) -> Option<DigitSet> {
        let of_clue = || Premise::of_clue(clue, self.model, &self.start);
        self.fitter.narrow(self.premises[clue].get_or_insert_with(of_clue), marks)
    }

    /// What one clue makes known on some marks; `None` if it cannot hold there.
    pub fn look(&mut self, clue: usize, marks: &Marks) -> Option<Vec<Fact>> {
        let (mut after, cells) = (marks.clone(), self.model.constraints()[clue].cells);
        let required = self.narrow(clue, &mut after)?;
        self.work(4 + cells.len());
        let narrowed = cells.iter().filter(|&cell| after[cell] != marks[cell]);
        let mut facts = Vec::from_iter(narrowed.map(|cell| Fact::Leaves(cell, after[cell])));
        for digit in required {
            let places = after.places(cells, digit);
            if places.len() > 1 && !self.fitter.watchers(&after, cells, digit).is_empty() {
                facts.push(Fact::Needs(places, digit));
            }
        }
        Some(facts)
    }

    /// The marks with some facts taken in, and then with the digits that those fix taken from the
    /// cells that see them.
    pub fn after(
        &mut self,
        marks: &Marks,
        facts: impl Iterator<Item = Fact> + Clone,
    ) -> [Marks; 2] {
        let mut narrowed = marks.clone();
        for fact in facts.clone() {
            if let Fact::Leaves(cell, digits) = fact {
                narrowed[cell] &= digits;
            }
        }
        let mut spread = narrowed.clone();
        for (places, digit) in facts.filter_map(|fact| fact.fixes(&narrowed)) {
            spread.strike(self.model.houses().common_peers(places), digit);
            self.work(3);
        }
        self.work(4);
        [narrowed, spread]
    }

    pub fn blocks(&mut self, obstacle: Obstacle, marks: &Marks) -> bool {
        self.work(2);
        match obstacle {
            Obstacle::Cells(cells) => marks.digits_in(cells).len() < cells.len(),
            Obstacle::Unit(unit, digits) => {
                unit.cells.iter().filter(|&cell| marks[cell].meets(digits)).count() < digits.len()
            }
            // An empty cell is an obstacle of its own.
            Obstacle::Clue(clue) => {
                self.cells_of(obstacle).iter().all(|cell| !marks[cell].is_empty())
                    && self.narrow(clue, &mut marks.clone()).is_none()
            }
        }
    }

    /// What is met by the change from `before` to [two later marks](Self::after), plainest first.
    pub fn obstacles(&mut self, before: &Marks, [narrowed, marks]: &[Marks; 2]) -> Vec<Obstacle> {
        let (houses, digits) = (self.model.houses(), self.model.geometry().digits());
        let differing =
            |later: &Marks| before.open.iter().filter(|&it| later[it] != before[it]).collect();
        let [inner, changed]: [CellSet; 2] = [narrowed, marks].map(differing);
        let crowd = crowd::find(houses, narrowed, inner, inner)
            .or_else(|| crowd::find(houses, marks, changed, marks.open));
        let mut found = Vec::from_iter(crowd.map(Obstacle::Cells));
        self.work(30 + 6 * changed.len());
        for &unit in self.units.iter().filter(|unit| unit.cells.meets(changed)) {
            let count = |[once, twice, thrice]: [DigitSet; 3], it| {
                [once | it, twice | once & it, thrice | twice & it]
            };
            let [once, twice, thrice] =
                unit.cells.iter().map(|it| marks[it]).fold(Default::default(), count);
            let rivals = unit.cells.iter().map(|it| marks[it] - twice).find(|it| it.len() > 1);
            let stranded = (digits - once).first().map(DigitSet::of);
            let stranded = stranded.or(rivals.map(|rivals| rivals.iter().take(2).collect()));
            let stranded = stranded.or_else(|| three_in_two(unit, marks, once - thrice));
            found.extend(stranded.map(|digits| Obstacle::Unit(unit, digits)));
        }
        for at in 0..self.clues.len() {
            let (clue, cells) = self.clues[at];
            if cells.meets(changed) && self.blocks(Obstacle::Clue(clue), marks) {
                found.push(Obstacle::Clue(clue));
            }
        }
        found
    }

    pub fn cells_of(&self, obstacle: Obstacle) -> CellSet {
        match obstacle {
            Obstacle::Cells(cells) | Obstacle::Unit(Unit { cells, .. }, _) => cells,
            Obstacle::Clue(clue) => self.model.constraints()[clue].cells,
        }
    }

    /// The technique and truths of a step on some clues and obstacles, unless they are too many.
    pub fn cite(&self, clues: &[usize], obstacles: &[Obstacle]) -> Option<(Technique, Vec<Truth>)> {
        let clues = with_obstacles(clues, obstacles);
        let mut apart = Vec::from_iter(clues.iter().map(|&it| self.cells_of(Obstacle::Clue(it))));
        let covered = apart.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
        let (mut cells, mut houses) = (CellSet::EMPTY, Vec::new());
        for obstacle in obstacles {
            match *obstacle {
                Obstacle::Cells(own) => cells |= own - covered,
                Obstacle::Unit(unit, digits) => {
                    houses.extend(digits.iter().map(|digit| unit.truth(Some(digit))))
                }
                Obstacle::Clue(_) => {}
            }
        }
        let mut linked = apart.pop()?;
        while let Some(at) = apart.iter().position(|cells| cells.meets(linked)) {
            linked |= apart.swap_remove(at);
        }
        let technique = match (houses.is_empty(), cells.is_empty(), apart.is_empty()) {
            (false, ..) => Technique::ClueAndHouse,
            (_, false, _) => Technique::ClueAndCell,
            (.., false) => Technique::CompetingClues,
            _ => Technique::LinkedCells,
        };
        houses.sort_unstable();
        houses.dedup();
        let truths = citing(self.model, &clues).into_iter().chain(houses);
        let truths = Vec::from_iter(truths.chain(cells.iter().map(Truth::cell)));
        (truths.len() <= MOST_TRUTHS).then_some((technique, truths))
    }
}

/// Three of the `scarce` digits, which have two places at most, that have just two between them.
fn three_in_two(unit: Unit, marks: &Marks, scarce: DigitSet) -> Option<DigitSet> {
    let shared = unit.cells.iter().filter(|&cell| (marks[cell] & scarce).len() > 1);
    shared.flat_map(|cell| marks[cell] & scarce).find_map(|digit| {
        let elsewhere = marks.digits_in(unit.cells - marks.places(unit.cells, digit));
        let confined = scarce - elsewhere;
        (confined.len() > 2).then(|| confined.iter().take(3).collect())
    })
}

/// Some clues, and those among some obstacles, each once.
pub(super) fn with_obstacles(clues: &[usize], obstacles: &[Obstacle]) -> Vec<usize> {
    let met = obstacles
        .iter()
        .filter_map(|it| if let Obstacle::Clue(at) = *it { Some(at) } else { None });
    let mut clues = Vec::from_iter(clues.iter().copied().chain(met));
    clues.sort_unstable();
    clues.dedup();
    clues
}

impl Fact {
    /// A digit that it fixes on marks that have taken it in, with its places.
    pub fn fixes(self, narrowed: &Marks) -> Option<(CellSet, Digit)> {
        match self {
            Self::Leaves(cell, _) => Some((CellSet::of(cell), narrowed[cell].single()?)),
            Self::Needs(places, digit) => Some((places, digit)),
        }
    }
}
