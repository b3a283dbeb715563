//! What a draft must be to pass for a level.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::draft::Draft;
use crate::budget::Budget;
use crate::catalogue::{Level, Technique};
use crate::generate::kind::Variant;
use crate::grid::{CellSet, Geometry};
use crate::rating::{Grader, MOST_EFFORT, level_needing};

/// A path that takes more work than this is too hard for its level, or for any.
const MOST_WORK: u64 = 2_000_000;
const MOST_EXTREME_WORK: u64 = 10_000_000;
/// The work of a path that the finders do not count.
const PATH_WORK: u64 = 200_000;

pub(super) struct Aim {
    pub variant: Variant,
    pub level: Level,
    efforts: RangeInclusive<usize>,
}

pub(super) enum Fit {
    Below(Nearness),
    Hit,
    Above,
}

/// How little is left to tidy, the level of the hardest technique, and the effort.
pub(super) type Nearness = (Reverse<usize>, Level, usize);

impl Aim {
    pub fn new(variant: Variant, geometry: Geometry, level: Level) -> Self {
        let tops = most_efforts(variant, geometry);
        let least = match (level as usize).checked_sub(1) {
            // A gap keeps neighbouring levels apart.
            Some(below) => tops[below] + tops[below] / 16 + 1,
            // Even an easy puzzle has a use for its clues.
            None if variant.has_clues() => tops[0] / 3,
            None => 0,
        };
        let efforts = least..=tops.get(level as usize).copied().unwrap_or(usize::MAX);
        Self { variant, level, efforts }
    }

    /// Where a draft stands, on the path that `rate` follows.
    pub fn fit(&self, draft: &Draft, budget: &mut Budget) -> Fit {
        let Some(mut grader) = draft.position().and_then(|it| Grader::new(&it).ok()) else {
            return Fit::Above;
        };
        grader.look_no_further(|technique| self.allows(technique));
        let fit = self.follow(&mut grader, draft);
        let _ = budget.spend(PATH_WORK + grader.work());
        fit
    }

    fn follow(&self, grader: &mut Grader, draft: &Draft) -> Fit {
        let is_extreme = self.level == Level::Extreme;
        let most_work = if is_extreme { MOST_EXTREME_WORK } else { MOST_WORK };
        let (untidiness, mut has_chain) = (self.untidiness(draft), false);
        while let Some(technique) = grader.next() {
            has_chain |= is_chain(technique);
            if !self.allows(technique) || grader.effort() > *self.efforts.end() {
                return Fit::Above;
            } else if has_chain && self.efforts.contains(&grader.effort()) && untidiness == 0 {
                // The rest of the path can change nothing, and is the dearest part.
                return Fit::Hit;
            } else if grader.work() > most_work {
                return Fit::Above;
            }
        }
        let rated = grader.rated();
        let needed = level_needing(rated.technique);
        let is_hard_enough = needed == self.level && self.efforts.contains(&grader.effort());
        if !grader.is_done() || rated.level > self.level {
            Fit::Above
        } else if is_hard_enough && untidiness == 0 && !is_extreme {
            Fit::Hit
        } else {
            Fit::Below((Reverse(untidiness), needed, grader.effort()))
        }
    }

    fn allows(&self, technique: Technique) -> bool {
        match level_needing(technique) {
            // Nobody takes up a killer to look for a finned jellyfish, or to add up half the board.
            Level::Expert if self.level == Level::Expert && self.variant.has_clues() => {
                technique.is_for_variants()
                    && technique.rating() <= Technique::ClueAndHouse.rating()
            }
            Level::Extreme if technique.rating() >= Technique::NestedClueChain.rating() => false,
            level => level <= self.level,
        }
    }

    /// Easy puzzles keep a good share of their digits, as they do in newspapers.
    pub fn fewest_givens(&self, geometry: Geometry) -> usize {
        let percent = match self.variant {
            _ if self.level != Level::Easy => 0,
            Variant::Killer => 0,
            Variant::Kropki => 10,
            _ if self.variant.has_clues() => 25,
            _ => 35,
        };
        (geometry.cell_count() * percent).div_ceil(100)
    }

    /// How many givens a draft has too many. A cage of one cell is only a given in disguise.
    fn untidiness(&self, draft: &Draft) -> usize {
        let lone = draft.cages.iter().copied().filter_map(CellSet::single).count();
        let cells = draft.givens.geometry().cell_count();
        lone.saturating_sub(if self.level == Level::Easy { 5 } else { 2 })
            + draft.givens.filled().len().saturating_sub(cells / 2)
    }
}

/// The most effort of each level but the last.
fn most_efforts(variant: Variant, geometry: Geometry) -> [usize; 4] {
    let [easy, medium, hard] = MOST_EFFORT;
    let nine = match variant {
        Variant::Killer => [easy, medium, hard, 240],
        Variant::Kropki => [50, 95, 140, 210],
        Variant::Arrow => [22, 36, 54, 90],
        Variant::Thermo | Variant::Whispers | Variant::Renban => [14, 26, 44, 80],
        Variant::Jigsaw => [3, 20, 55, 110],
        Variant::X | Variant::Windoku | Variant::AntiKnight => [3, 15, 36, 75],
    };
    nine.map(|most| most * geometry.cell_count() / 81)
}

fn is_chain(technique: Technique) -> bool {
    use Technique::*;
    matches!(technique, XChain | XyChain | Aic | GroupedAic | AlsChain | Nishio | ClueChain)
        || matches!(technique, CellForcingChain | HouseForcingChain | DynamicForcingChain)
}
