//! What a draft must be to pass for a level.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::draft::Draft;
use crate::budget::Budget;
use crate::catalogue::{Level, Technique};
use crate::generate::kind::Variant;
use crate::generate::symmetry::Symmetry;
use crate::grid::{CellSet, Geometry};
use crate::kernel::solutions_for;
use crate::position::Position;
use crate::rating::{Grader, MOST_EFFORT, level_needing};

/// A path that takes more work than this is too hard for its level, or for any.
const MOST_WORK: u64 = 3_000_000;
const MOST_EXTREME_WORK: u64 = 16_000_000;
/// The work of a path that the finders do not count.
const PATH_WORK: u64 = 200_000;

/// Finding that a 9x9 killer needs a chain is the dearest work of all, so it is tried only on one
/// whose proof takes this much, and which has this many candidates left at its first expert step.
/// Nearly all of those need one, and far more effort than an expert killer.
const TOUGH_PROOF: u64 = 2_000;
const TOUGH_CANDIDATES: usize = 450;

pub(super) struct Aim {
    pub variant: Variant,
    pub geometry: Geometry,
    pub symmetry: Symmetry,
    pub level: Level,
}

pub(super) enum Fit {
    Below(Nearness),
    Hit,
    Above,
}

/// How little is left to tidy, the level of the hardest technique, and how far it is within that.
pub(super) type Nearness = (Reverse<usize>, Level, usize);

impl Aim {
    /// Where a draft stands, on the path that `rate` follows.
    pub fn fit(&self, draft: &Draft, budget: &mut Budget) -> Fit {
        let Some(position) = draft.position() else { return Fit::Above };
        let untidiness = self.untidiness(draft);
        if self.is_tough_killer() {
            let proof = solutions_for(&position, 2, TOUGH_PROOF);
            if proof.is_finished {
                return Fit::Below((Reverse(untidiness), Level::Easy, proof.nodes as usize));
            }
        }
        let Ok(mut grader) = Grader::new(&position) else { return Fit::Above };
        grader.look_no_further(|technique| self.allows(technique));
        let fit = self.follow(&mut grader, untidiness);
        let _ = budget.spend(self.scaled(PATH_WORK) + grader.work());
        fit
    }

    fn follow(&self, grader: &mut Grader, untidiness: usize) -> Fit {
        let (is_extreme, efforts) = (self.level == Level::Extreme, self.efforts());
        let most_work = if is_extreme { MOST_EXTREME_WORK } else { MOST_WORK };
        let (mut needed, mut has_chain) = (Level::Easy, false);
        while let Some(technique) = grader.next() {
            let is_first_expert =
                needed < Level::Expert && level_needing(technique) >= Level::Expert;
            if is_first_expert && self.is_tough_killer() {
                let left = candidates_left(grader.now());
                if left < TOUGH_CANDIDATES || untidiness > 0 {
                    return Fit::Below((Reverse(untidiness), Level::Expert, left));
                }
            }
            needed = needed.max(level_needing(technique));
            has_chain |= is_chain(technique);
            let is_long = self.is_tough_killer() || efforts.contains(&grader.effort());
            if !self.allows(technique) || grader.effort() > *efforts.end() {
                return Fit::Above;
            } else if has_chain && is_long && untidiness == 0 {
                // The rest of the path cannot change its level, and is the dearest part.
                return Fit::Hit;
            } else if grader.work() > most_work {
                return Fit::Above;
            }
        }
        let is_hard_enough = needed == self.level && efforts.contains(&grader.effort());
        if !grader.is_done() || grader.rated().level > self.level {
            Fit::Above
        } else if is_hard_enough && untidiness == 0 && !is_extreme {
            Fit::Hit
        } else {
            Fit::Below((Reverse(untidiness), needed, grader.effort()))
        }
    }

    /// What some work on a 9x9 comes to on this board.
    pub fn scaled(&self, work: u64) -> u64 {
        work * (self.geometry.cell_count() as u64).pow(2) / (81 * 81)
    }

    fn is_tough_killer(&self) -> bool {
        (self.variant, self.geometry.size(), self.level) == (Variant::Killer, 9, Level::Extreme)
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

    /// The efforts of the level. A gap keeps it apart from the one below.
    fn efforts(&self) -> RangeInclusive<usize> {
        let [easy, medium, hard] = MOST_EFFORT;
        let scaled = |nine: [usize; 4]| nine.map(|most| most * self.geometry.cell_count() / 81);
        let tops = match self.variant {
            Variant::Killer if self.geometry.size() == 6 => [25, 40, 55, 72],
            Variant::Killer => scaled([easy, medium, hard, 300]),
            Variant::Kropki => scaled([50, 95, 140, 210]),
            Variant::Arrow => scaled([22, 36, 56, 90]),
            Variant::Thermo | Variant::Whispers | Variant::Renban => scaled([14, 26, 44, 80]),
            Variant::Jigsaw => scaled([3, 20, 55, 110]),
            Variant::X | Variant::Windoku | Variant::AntiKnight => scaled([3, 15, 36, 75]),
        };
        let least = match (self.level as usize).checked_sub(1) {
            Some(below) => tops[below] + tops[below] / 16 + 1,
            // Even an easy puzzle has a use for its clues.
            None if self.variant.has_clues() => tops[0] / 3,
            None => 0,
        };
        least..=tops.get(self.level as usize).copied().unwrap_or(usize::MAX)
    }

    /// The fast solver's work follows a person's closely enough that a draft which takes more than
    /// this to prove unique is seldom worth grading.
    pub fn most_proof(&self) -> u64 {
        match (self.variant, self.level) {
            (Variant::Killer, Level::Extreme) => 4_500,
            (Variant::Killer, _) => 700,
            _ if self.variant.has_clues() => 2_500,
            _ => 1_000,
        }
    }

    /// Easy puzzles keep a good share of their digits, as they do in newspapers.
    pub fn fewest_givens(&self) -> usize {
        let percent = match self.variant {
            _ if self.level != Level::Easy => 0,
            Variant::Killer => 0,
            Variant::Kropki => 10,
            _ if self.variant.has_clues() => 25,
            _ => 35,
        };
        (self.geometry.cell_count() * percent).div_ceil(100)
    }

    /// How many givens a draft has too many. A cage of one cell is only a given in disguise.
    fn untidiness(&self, draft: &Draft) -> usize {
        let lone = draft.cages.iter().copied().filter_map(CellSet::single).count();
        // Under every symmetry at once, lone cells come in fours.
        let is_lenient = self.level == Level::Easy || self.symmetry == Symmetry::Full;
        lone.saturating_sub(if is_lenient { 5 } else { 2 })
            + draft.givens.filled().len().saturating_sub(self.geometry.cell_count() / 2)
    }
}

fn candidates_left(position: &Position) -> usize {
    position.empty_cells().iter().map(|cell| position.candidates(cell).len()).sum()
}

fn is_chain(technique: Technique) -> bool {
    use Technique::*;
    matches!(technique, XChain | XyChain | Aic | GroupedAic | AlsChain | Nishio | ClueChain)
        || matches!(technique, CellForcingChain | HouseForcingChain | DynamicForcingChain)
}
