//! A short list of the ways to fill some clues. Those that meet an obstacle are crossed out, and a
//! candidate goes if no way that is left allows it.

use std::iter::zip;

use super::scene::{Obstacle, Scene};
use super::ways::{Knot, Way};
use super::{knots, quota};
use crate::budget::Budget;
use crate::grid::{Candidate, DigitSet, Slots};
use crate::position::Position;
use crate::premises::Marks;
use crate::step::{Deduction, Reason, Telling};

/// The most ways that are written out. One stands for its mirror image too, if all have one.
pub(super) const MOST_WAYS: usize = 8;
const MOST_OBSTACLES: usize = 3;
/// Knots of more pieces are not tried against obstacles.
const MOST_PIECES_TRIED: usize = 3;

#[derive(Clone)]
pub(super) struct Listing {
    pub start: Marks,
    pub knot: Knot,
    pub ways: Vec<Way>,
    /// Each with the ways that it crosses out.
    pub obstacles: Vec<(Obstacle, Slots)>,
}

pub(super) fn find(scene: &mut Scene<'_>) -> Vec<Deduction> {
    let linked = knots::linked(scene);
    let (by_unit, whole) = knots::rivals(scene, &linked);
    let mut steps = quota::find(scene, &by_unit, &whole);
    let competing = knots::competing(scene, &by_unit, 2 * MOST_WAYS);
    let model = scene.model;
    let sortings = |pieces: &Vec<_>| knots::sortings(model, pieces);
    let (small, large) = linked.split_at(linked.partition_point(|pieces| pieces.len() <= 2));
    let knots = small.iter().flat_map(sortings).chain(competing);
    for knot in knots.chain(large.iter().flat_map(sortings)) {
        if scene.is_spent() {
            break;
        }
        scene.work(20);
        let Some((listing, outcomes)) = Listing::new(scene, knot) else { continue };
        if let Some(step) = listing.step(scene, &outcomes, &[]) {
            steps.push(step);
        } else if listing.knot.pieces.len() <= MOST_PIECES_TRIED && outcomes.len() <= MOST_WAYS {
            steps.extend(listing.against_obstacles(scene, &outcomes));
        }
    }
    steps
}

impl Listing {
    /// With the marks [after](Scene::after) each way, if the ways are few.
    fn new(scene: &mut Scene<'_>, knot: Knot) -> Option<(Self, Vec<[Marks; 2]>)> {
        let most = if knot.parts.len() > 1 { 2 * MOST_WAYS } else { MOST_WAYS };
        let (start, ways) = (scene.start.clone(), knot.ways(scene, most)?);
        let listing = Self { start, knot, ways, obstacles: Vec::new() };
        if listing.ways.len() > MOST_WAYS && listing.halved().is_none_or(|it| it.len() > MOST_WAYS)
        {
            return None;
        }
        let after = |way: &Way| scene.after(&listing.start, way.facts.iter().copied());
        let outcomes = listing.ways.iter().map(after).collect();
        Some((listing, outcomes))
    }

    /// One of each two ways that mirror each other, if all do.
    pub fn halved(&self) -> Option<Vec<&Way>> {
        let mirrors = |a: &Way, b: &Way| a.sets.iter().eq(b.sets.iter().rev());
        let mirror = |way| self.ways.iter().position(|other| mirrors(way, other));
        let mut halved = Vec::new();
        for (at, way) in self.ways.iter().enumerate() {
            halved.extend((at <= mirror(way)?).then_some(way));
        }
        (halved.len() < self.ways.len()).then_some(halved)
    }

    fn victims(&self, outcomes: &[[Marks; 2]], obstacles: &[(Obstacle, Slots)]) -> Vec<Candidate> {
        let crossed = obstacles.iter().fold(Slots::EMPTY, |all, it| all | it.1);
        let live = Vec::from_iter(zip(0.., outcomes).filter(|&(at, _)| !crossed.contains(at)));
        let kept = |cell| live.iter().fold(DigitSet::EMPTY, |all, (_, [_, it])| all | it[cell]);
        let cells = self.start.open.iter().filter(|_| !live.is_empty());
        cells.flat_map(|cell| (self.start[cell] - kept(cell)).in_cell(cell)).collect()
    }

    fn step(
        &self,
        scene: &mut Scene<'_>,
        outcomes: &[[Marks; 2]],
        obstacles: &[(Obstacle, Slots)],
    ) -> Option<Deduction> {
        scene.work(8 + 4 * outcomes.len());
        let mut victims = Some(self.victims(outcomes, obstacles)).filter(|it| !it.is_empty())?;
        // A cell that is left one digit clears its peers when it is filled.
        for cell in self.knot.cells() {
            let lost: DigitSet =
                victims.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
            let only = (self.start[cell] - lost).single().filter(|_| !lost.is_empty());
            let around = scene.model.houses().peers(cell) - self.knot.cells();
            victims.retain(|it| Some(it.digit) != only || !around.contains(it.cell));
        }
        let (mut obstacles, met) =
            (obstacles.to_vec(), Vec::from_iter(obstacles.iter().map(|it| it.0)));
        let (technique, truths) = scene.cite(&self.knot.clues(), &met)?;
        let mut crossed = Slots::EMPTY;
        for (_, ways) in &mut obstacles {
            *ways -= crossed;
            crossed |= *ways;
        }
        let reason = Self { obstacles, ..self.clone() };
        Some(Deduction::new(technique, truths, reason).eliminating(victims))
    }

    /// A step for each obstacle that gains by itself, and one for a few that gain together.
    fn against_obstacles(&self, scene: &mut Scene<'_>, outcomes: &[[Marks; 2]]) -> Vec<Deduction> {
        let (clues, mut met) = (self.knot.clues(), Vec::new());
        for obstacle in
            Vec::from_iter(outcomes.iter().flat_map(|it| scene.obstacles(&self.start, it)))
        {
            let is_own = matches!(obstacle, Obstacle::Clue(clue) if clues.contains(&clue));
            if !is_own && !met.iter().any(|&(old, _)| old == obstacle) {
                met.push((obstacle, crossed_out(scene, obstacle, outcomes)));
            }
        }
        let mut steps =
            Vec::from_iter(met.iter().filter_map(|&it| self.step(scene, outcomes, &[it])));
        if steps.is_empty() && met.len() > 1 {
            met.sort_by_key(|it| it.1.len());
            let needed = self.needed(scene, outcomes, met);
            steps.extend(
                self.step(scene, outcomes, &needed).filter(|_| needed.len() <= MOST_OBSTACLES),
            );
        }
        steps
    }

    /// Drops, from the first on, each obstacle that adds nothing; of too many, each that can be spared.
    fn needed(
        &self,
        scene: &mut Scene<'_>,
        outcomes: &[[Marks; 2]],
        mut obstacles: Vec<(Obstacle, Slots)>,
    ) -> Vec<(Obstacle, Slots)> {
        let whole = self.victims(outcomes, &obstacles).len();
        for fewest in [whole, whole.min(1)] {
            let mut at = 0;
            while at < obstacles.len() && (fewest == whole || obstacles.len() > MOST_OBSTACLES) {
                let spare = obstacles.remove(at);
                scene.work(8 + 4 * outcomes.len());
                if self.victims(outcomes, &obstacles).len() < fewest {
                    obstacles.insert(at, spare);
                    at += 1;
                }
            }
        }
        obstacles
    }

    fn on(&self, scene: &mut Scene<'_>) -> Option<Deduction> {
        let (mut knot, open) = (self.knot.clone(), scene.start.open);
        knot.pieces.iter_mut().for_each(|piece| piece.cells &= open);
        knot.pieces.retain(|piece| !piece.cells.is_empty());
        knot.parts.iter_mut().for_each(|part| part.retain(|&cell| open.contains(cell)));
        knot.parts.retain(|part| !part.is_empty());
        let (listing, outcomes) = Self::new(scene, Some(knot).filter(|it| it.cells().len() > 1)?)?;
        let is_whole =
            |it: &Obstacle| !matches!(it, Obstacle::Cells(cells) if !cells.is_subset(open));
        let met = self.obstacles.iter().map(|it| it.0).filter(is_whole);
        let met = met.filter(|_| outcomes.len() <= MOST_WAYS);
        let met = met.map(|it| (it, crossed_out(scene, it, &outcomes))).collect();
        let needed = listing.needed(scene, &outcomes, met);
        listing.step(scene, &outcomes, &needed)
    }
}

fn crossed_out(scene: &mut Scene<'_>, obstacle: Obstacle, outcomes: &[[Marks; 2]]) -> Slots {
    (0..outcomes.len()).filter(|&at| scene.blocks(obstacle, &outcomes[at][1])).collect()
}

impl Reason for Listing {
    fn again(&self, position: &Position, budget: &mut Budget) -> Option<Deduction> {
        let mut scene = Scene::new(position.model(), Marks::of(position));
        let step = self.on(&mut scene);
        let _ = scene.charge(budget);
        step
    }

    fn tell(&self, telling: &mut Telling<'_>) {
        self.narrate(telling);
    }
}
