//! Choosing the move that gains the most for each truth.

use super::moves::Move;
use super::route::{Route, Terms};
use crate::catalogue::Technique;
use crate::position::Position;
use crate::random::Random;
use crate::step::Deduction;
use crate::techniques::{Findings, Memory};

const MOST_OF_A_TECHNIQUE: usize = 24;
/// Harder moves are costly to find, so this many are borrowed from the best route.
const MOST_BORROWED: usize = 8;
/// The work of a search by the finders that count none, for each cell.
const SURVEY_WORK: u64 = 150;

/// What is left to do. A cell's last few candidates count for the most.
fn distance(position: &Position) -> usize {
    let counts = position.empty_cells().iter().map(|cell| position.candidates(cell).len());
    counts.map(|count| 360 - 360 / count.max(1) + 8 * count).sum()
}

fn is_quick(technique: Technique) -> bool {
    technique.rating() <= Technique::InniesAndOuties.rating()
}

pub(super) struct Descent {
    pub route: Route,
    /// Shakes the choices of every descent but the first.
    noise: Option<Random>,
    memory: Memory,
}

impl Descent {
    pub fn new(route: Route, noise: Option<Random>) -> Self {
        Self { route, noise, memory: Memory::default() }
    }

    /// Adds a move, and says whether there was one.
    pub fn advance(&mut self, best: &Route, terms: &mut Terms) -> bool {
        let position = self.route.end().clone();
        let _ = terms.budget.spend(SURVEY_WORK * position.geometry().cell_count() as u64);
        let (quick, slow): (Vec<_>, Vec<_>) =
            terms.techniques.iter().filter(|it| !it.is_single()).partition(|&&it| is_quick(it));
        let mut offers: Vec<_> =
            quick.into_iter().flat_map(|it| self.find(it, &position, terms)).collect();
        let hard = best.moves.iter().filter(|it| !is_quick(it.deduction.technique));
        for wanted in hard.filter(|it| !it.is_idle(&position)).take(MOST_BORROWED) {
            offers.extend(terms.make(wanted, &position).map(|made| made.deduction));
        }
        for technique in slow {
            if offers.is_empty() {
                offers = self.find(technique, &position, terms);
            }
        }
        let before = distance(&position);
        let worth = |offer: &Deduction| {
            let gain = before - distance(&terms.after(offer, &position));
            let scale = 64 + self.noise.as_mut().map_or(0, |noise| noise.below(64));
            std::cmp::Reverse(gain * scale / offer.truths.len().max(1))
        };
        let Some(chosen) = offers.into_iter().min_by_key(worth) else { return false };
        self.route.push(Move::new(&position, chosen), terms);
        true
    }

    fn find(&mut self, technique: Technique, at: &Position, terms: &mut Terms) -> Vec<Deduction> {
        let allowed = (technique.rating() <= terms.ceiling).then_some(technique);
        let most = if is_quick(technique) { MOST_OF_A_TECHNIQUE } else { 1 };
        let mut findings = Findings::new(most, &mut terms.budget).knowing(&terms.solutions);
        let mut found = findings.recalling(&mut self.memory, |it| it.find(allowed, at));
        found.retain(|step| terms.allow(step));
        found
    }
}
