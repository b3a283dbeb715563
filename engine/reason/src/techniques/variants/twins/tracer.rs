//! Finding which cells hold the same digit and which do not, each by the fewest facts at hand.

use super::facts::{Argument, Fact, Sight, Support, joined, narrowed};
use crate::grid::{Candidate, Cell, CellSet};
use crate::premises::{Marks, Unit};
use crate::rules::Model;
use crate::step::Deduction;

/// Hardly any cell differs from more places than this.
const MOST_PLACES: usize = 4;
const MOST_KNOWN: usize = 4_000;

/// What is known of one cell.
#[derive(Clone)]
struct Known {
    /// Itself and its twins, as a set and each with its proof.
    class: CellSet,
    twins: Vec<(Cell, Support)>,
    /// The cells that a fact says it differs from, each with that fact.
    opposites: Vec<(Cell, u16)>,
    /// All that it differs from, by sight or by a fact and through any twins.
    apart: CellSet,
}

pub(super) struct Tracer<'a> {
    model: &'a Model,
    marks: &'a Marks,
    units: Vec<Unit>,
    known: Vec<Known>,
    facts: Vec<(Fact, Support)>,
    /// The support of each fact that removes a candidate.
    pub goals: Vec<Support>,
    pub work: u64,
}

/// A cell's digit in a unit, before it is a fact.
struct Trail {
    cell: Cell,
    unit: Unit,
    places: CellSet,
    sights: Vec<Sight>,
    support: Support,
}

impl<'a> Tracer<'a> {
    /// The most in one step.
    pub const MOST_FACTS: usize = 40;

    pub fn new(model: &'a Model, marks: &'a Marks, stated: Vec<Fact>, units: Vec<Unit>) -> Self {
        let alone = |cell| Known {
            class: CellSet::of(cell),
            twins: vec![(cell, Support::new())],
            opposites: Vec::new(),
            apart: model.houses().peers(cell),
        };
        let known = Vec::from_iter(model.geometry().cells().iter().map(alone));
        let (work, (facts, goals)) = (2 * known.len() as u64, Default::default());
        let mut tracer = Self { model, marks, units, known, facts, goals, work };
        stated.into_iter().take(MOST_KNOWN).for_each(|fact| _ = tracer.learn(fact, &[]));
        tracer
    }

    fn of(&self, cell: Cell) -> &Known {
        &self.known[cell.index()]
    }

    /// Returns the fact's support.
    fn learn(&mut self, fact: Fact, grounds: &[u16]) -> Support {
        let number = self.facts.len() as u16;
        let support = joined(grounds, &[number]);
        match (fact.pair(), &fact) {
            (Some([a, b]), _) => self.join(a, b, &support),
            (_, &Fact::Stated { cells: [a, b], .. } | &Fact::Apart { cell: a, of: b, .. }) => {
                for (one, other) in [(a, b), (b, a)] {
                    self.known[one.index()].opposites.push((other, number));
                    self.keep_apart(self.of(one).class, self.of(other).class);
                }
            }
            _ => {}
        }
        self.work += 8;
        self.facts.push((fact, support.clone()));
        support
    }

    fn keep_apart(&mut self, cells: CellSet, others: CellSet) {
        cells.iter().for_each(|cell| self.known[cell.index()].apart |= others);
    }

    fn join(&mut self, a: Cell, b: Cell, support: &[u16]) {
        // Twins that differ have no solution, which is for the dead ends to show.
        if (self.of(a).class | self.of(a).apart).contains(b) {
            return;
        }
        let [one, other] = [a, b].map(|cell| self.of(cell).clone());
        for (near, to_near) in &one.twins {
            for (far, to_far) in &other.twins {
                let proof = joined(&joined(to_near, to_far), support);
                self.known[near.index()].twins.push((*far, proof.clone()));
                self.known[far.index()].twins.push((*near, proof));
                self.work += 6;
            }
        }
        let (class, apart) = (one.class | other.class, one.apart | other.apart);
        class.iter().for_each(|cell| self.known[cell.index()].class = class);
        self.keep_apart(class, apart);
        self.keep_apart(apart, class);
    }

    /// Why `cell` differs from each of `others`, and all that this rests on besides `support`.
    fn sights(&self, cell: Cell, others: CellSet, mut support: Support) -> (Vec<Sight>, Support) {
        let mut sights = Vec::new();
        for other in others {
            let mut best: Option<(usize, _, [&[u16]; 3])> = None;
            let news = |proof: &[u16]| {
                proof.iter().filter(|it| support.binary_search(it).is_err()).count()
            };
            for (near, to_near) in &self.of(cell).twins {
                for (far, to_far) in &self.of(other).twins {
                    let fact = self.of(*near).opposites.iter().find(|it| it.0 == *far);
                    let link = match fact {
                        _ if self.model.houses().sees(*near, *far) => &[][..],
                        Some(&(_, fact)) => &self.facts[usize::from(fact)].1,
                        None => continue,
                    };
                    let proofs = [&to_near[..], link, to_far];
                    let cost =
                        proofs.iter().map(|it| 4 * news(it) + usize::from(!it.is_empty())).sum();
                    if best.is_none_or(|best| cost < best.0) {
                        best = Some((cost, [*near, *far], proofs));
                    }
                }
            }
            if let Some((_, through, proofs)) = best {
                sights.push(Sight { cells: [cell, other], through });
                support = proofs
                    .into_iter()
                    .filter(|it| !it.is_empty())
                    .fold(support, |all, it| joined(&all, it));
            }
        }
        (sights, support)
    }

    /// The cells that share a candidate with `cell`.
    fn sharing(&self, cell: Cell, among: CellSet) -> CellSet {
        among.iter().filter(|&other| self.marks[other].meets(self.marks[cell])).collect()
    }

    /// The open cells that differ from all these places, and may yet be the twin of `cell`.
    fn rivals(&self, cell: Cell, places: CellSet) -> CellSet {
        let Known { class, apart, .. } = self.of(cell);
        let open = if (2..=MOST_PLACES).contains(&places.len()) {
            self.marks.open
        } else {
            CellSet::EMPTY
        };
        self.sharing(
            cell,
            places.iter().fold(open - *class - *apart, |all, it| all & self.of(it).apart),
        )
    }

    fn narrows(&self, cell: Cell, places: CellSet) -> bool {
        let (own, theirs) = (self.marks[cell], self.marks.digits_in(places));
        !own.is_subset(theirs) || places.len() == 1 && own != theirs
    }

    /// The places of a cell's digit in a unit, if they are news. Any twin with its candidates can
    /// stand for the cell, so the one that needs the fewest facts does.
    fn trail(&self, cell: Cell, unit: Unit, sharing: CellSet, learns: bool) -> Option<Trail> {
        let Known { class, apart, .. } = *self.of(cell);
        let places = (unit.cells & sharing) - apart;
        if unit.cells.meets(class) || places.is_empty() {
            return None;
        }
        let teaches = || places.len() == 1 || !self.rivals(cell, places).is_empty();
        if !(self.narrows(cell, places) || learns && teaches()) {
            return None;
        }
        let from = |cell| {
            let blocked = (unit.cells - places) & (sharing | self.model.houses().peers(cell));
            let (sights, support) = self.sights(cell, blocked, Support::new());
            Trail { cell, unit, places, sights, support }
        };
        let alike =
            (class & self.marks.open).iter().filter(|&it| self.marks[it] == self.marks[cell]);
        alike
            .map(from)
            .min_by_key(|it| it.support.len())
            .filter(|it| it.support.len() < Self::MOST_FACTS)
    }

    /// Makes a trail a fact, with each cell that it shows to differ.
    fn follow(&mut self, Trail { cell, unit, places, sights, support }: Trail, learns: bool) {
        self.work += 12 * (1 + self.of(cell).twins.len() as u64).pow(2);
        let (rivals, narrows) = (self.rivals(cell, places), self.narrows(cell, places));
        let is_new_twin = places.single().is_some_and(|it| !self.of(cell).class.contains(it));
        if !narrows && !is_new_twin && rivals.is_empty() || self.facts.len() > MOST_KNOWN {
            return;
        }
        let fact = Fact::Traced { cell, unit, places, sights };
        let support = self.learn(fact, &support);
        self.goals.extend(narrows.then(|| support.clone()));
        let rivals = rivals.iter().filter(|_| learns);
        let mut rivals =
            Vec::from_iter(rivals.map(|it| (it, self.sights(it, places, support.clone()))));
        rivals.sort_by_key(|(_, (_, grounds))| grounds.len());
        for (rival, (sights, grounds)) in rivals {
            self.work += 16;
            if !self.of(cell).apart.contains(rival) && grounds.len() < Self::MOST_FACTS {
                self.learn(Fact::Apart { cell: rival, of: cell, sights }, &grounds);
            }
        }
    }

    /// Traces each cell's digit through each unit, and says whether that found anything. Unless
    /// it `learns`, only twins are traced, and only to narrow them.
    pub fn trace(&mut self, learns: bool) -> bool {
        let (mut trails, before) = (Vec::new(), self.facts.len());
        for cell in self.marks.open {
            let class = self.of(cell).class & self.marks.open;
            let is_first =
                class.iter().find(|&it| self.marks[it] == self.marks[cell]) == Some(cell);
            if is_first && (learns || self.of(cell).apart != self.model.houses().peers(cell)) {
                let sharing = self.sharing(cell, self.model.geometry().cells());
                trails.extend(
                    self.units.iter().filter_map(|&it| self.trail(cell, it, sharing, learns)),
                );
                self.work += 8 + 2 * self.units.len() as u64;
            }
        }
        trails.sort_by_key(|trail| (trail.support.len(), trail.places.len()));
        trails.into_iter().for_each(|trail| self.follow(trail, learns));
        self.facts.len() > before
    }

    /// Traces one cell's digit through one unit.
    pub fn retrace(&mut self, cell: Cell, unit: Unit) {
        let trail = self.trail(cell, unit, self.sharing(cell, unit.cells), true);
        trail.into_iter().for_each(|trail| self.follow(trail, true));
    }

    /// Each clue's pair of twins, as a support.
    pub fn stated_twins(&self) -> Vec<Support> {
        let is_stated =
            |(fact, _): &&(Fact, _)| matches!(fact, Fact::Stated { are_twins: true, .. });
        self.facts.iter().filter(is_stated).map(|(_, support)| support.clone()).collect()
    }

    fn among<'b>(&'b self, support: &'b [u16]) -> impl Iterator<Item = &'b Fact> + Clone {
        support.iter().map(|&number| &self.facts[usize::from(number)].0)
    }

    /// What some facts remove; nothing if they would empty a cell.
    pub fn victims(&self, support: &[u16]) -> Vec<Candidate> {
        let after = narrowed(self.among(support), self.marks);
        let cells = self.among(support).flat_map(|fact| match *fact {
            Fact::Traced { cell, .. } => fact.pair().unwrap_or([cell; 2]),
            Fact::Stated { cells, .. } => cells,
            Fact::Apart { of, .. } => [of; 2],
        });
        let cells = cells.collect::<CellSet>();
        let is_possible = cells.iter().all(|cell| !after[cell].is_empty());
        self.marks.lost(&after, cells & self.marks.open).filter(|_| is_possible).collect()
    }

    pub fn deduction(&self, support: &[u16]) -> Option<Deduction> {
        let (argument, victims) =
            (Argument(self.among(support).cloned().collect()), self.victims(support));
        let is_traced = argument.0.iter().any(|fact| matches!(fact, Fact::Traced { .. }));
        let (technique, truths) = (argument.technique(), argument.truths(self.model));
        (is_traced && !victims.is_empty())
            .then(|| Deduction::new(technique, truths, argument).eliminating(victims))
    }
}
