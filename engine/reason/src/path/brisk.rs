//! The moves of a position in a variant.
//!
//! A clue says something in nearly any position, and something else in the next. So a route is long,
//! and a move seldom fits twice: moves are found afresh or argued again, and the pool only has stand-ins.

use std::sync::Arc;

use super::gauge::Scored;
use super::moves::Move;
use super::pool::Pool;
use crate::catalogue::Technique;
use crate::position::Position;
use crate::techniques::{Findings, Memory};

const MOST_OF_A_TECHNIQUE: usize = 24;
/// Harder moves are costly to find, so this many are borrowed from the best route.
const MOST_BORROWED: usize = 8;
/// The work of a search by the finders that count none, in passes over the board.
const SURVEY_PASSES: u64 = 600;

/// What is left to do. A cell's last few candidates count for the most.
pub(super) fn distance(position: &Position) -> usize {
    let counts = position.empty_cells().iter().map(|cell| position.candidates(cell).len());
    counts.map(|count| 360 - 360 / count.max(1) + 8 * count).sum()
}

fn is_quick(technique: Technique) -> bool {
    technique.rating() <= Technique::InniesAndOuties.rating()
}

/// Those of the quick techniques and the harder ones of the `best` route; or else the simplest.
pub(super) fn options(
    pool: &mut Pool,
    position: &Position,
    best: &[Arc<Move>],
    memory: &mut Memory,
) -> Vec<Scored> {
    pool.scan(SURVEY_PASSES);
    let hard = best.iter().filter(|it| !is_quick(it.deduction.technique) && !it.is_idle(position));
    let mut offers: Vec<_> =
        hard.take(MOST_BORROWED).filter_map(|wanted| pool.remake(wanted, position)).collect();
    (memory.seeks_progress, memory.ceiling) = (true, Some(pool.ceiling));
    for technique in pool.techniques.clone() {
        // Where only chains are left, one through the clues may do the work of many.
        let is_chain = |made: &Arc<Move>| made.deduction.rating >= Technique::Aic.rating();
        let most = match technique {
            _ if is_quick(technique) => MOST_OF_A_TECHNIQUE,
            Technique::ClueChain => usize::from(offers.iter().all(is_chain)),
            _ => usize::from(offers.is_empty()),
        };
        if most > 0 && pool.allows(technique) && !technique.is_single() {
            let found = pool.charge(|pool, budget| {
                let mut findings = Findings::new(most, budget).knowing(&pool.solutions);
                findings.recalling(memory, |it| it.find([technique], position))
            });
            offers.extend(found.into_iter().filter_map(|step| pool.add(position, step, None)));
        }
    }
    let before = distance(position);
    let score = |made: Arc<Move>| {
        let gain = before - distance(&pool.after(&made, position));
        Scored { rate: (16 * gain / made.effort().max(1)) as u32, may_finish: false, made }
    };
    offers.into_iter().map(score).collect()
}
