//! Enough truths prove anything true, so a step's truths must look like its technique.
//!
//! A shape is what all of a technique's steps have. It need not tell a technique from a wider one
//! that includes it: an XY-Wing is an XY-chain too.

mod exotic;
mod families;
mod nearby;
mod sums;
mod variants;

use whydoku_words::label;

use self::families::*;
use self::sums::*;
use self::variants::*;
use super::checked::{Checked, require};
use super::claim::ClaimedStep;
use super::pattern::Pattern;
use crate::catalogue::{Rating, Technique};
use crate::grid::HouseKind::{Box, Column, Row};
use crate::step::MOST_TRUTHS;

const MOST_TRUTHS_A_FRAME: usize = 3;

/// A new technique needs one line here, and one in [`highest_rating`] if its rating varies.
fn fits(technique: Technique, p: &Pattern<'_>) -> bool {
    use Technique::*;
    match technique {
        FullHouse => (cells(p, 1..=1) || houses(p, 1..=1)) && is_single(p) && fills_a_house(p),
        HiddenSingle => houses(p, 1..=1) && is_single(p),
        NakedSingle => cells(p, 1..=1) && is_single(p),
        Pointing => one_digit(p, 1..=1) && p.houses_of_kind(Box) == 1 && p.has_choices(),
        Claiming => one_digit(p, 1..=1) && p.houses_of_kind(Box) == 0 && p.has_choices(),
        NakedPair => naked_subset(p, 2),
        NakedTriple => naked_subset(p, 3),
        NakedQuad => naked_subset(p, 4),
        HiddenPair => hidden_subset(p, 2),
        HiddenTriple => hidden_subset(p, 3),
        HiddenQuad => hidden_subset(p, 4),
        XWing => fish(p, 2),
        Swordfish => fish(p, 3),
        Jellyfish => fish(p, 4),
        FinnedXWing => finned_fish(p, 2),
        FinnedSwordfish => finned_fish(p, 3),
        FinnedJellyfish => finned_fish(p, 4),
        SashimiXWing => sashimi_fish(p, 2),
        SashimiSwordfish => sashimi_fish(p, 3),
        SashimiJellyfish => sashimi_fish(p, 4),
        Skyscraper => finned_fish(p, 2) && p.has_options_up_to(2),
        TwoStringKite => {
            one_digit(p, 2..=2) && [Row, Column].map(|k| p.houses_of_kind(k)) == [1; 2]
        }
        TurbotFish => one_digit(p, 2..=2) && p.houses_of_kind(Box) > 0 && has_no_grouped_box(p),
        EmptyRectangle => one_digit(p, 2..=2) && p.houses_of_kind(Box) > 0,
        XyWing => bent_subset(p, 3) && p.has_options_up_to(2) && !is_in_houses(p, 1),
        XyzWing => bent_subset(p, 3) && p.in_full(p.options().count() == 7) && !is_in_houses(p, 1),
        WxyzWing => bent_subset(p, 4),
        VwxyzWing => bent_subset(p, 5),
        UvwxyzWing => bent_subset(p, 6),
        TuvwxyzWing => bent_subset(p, 7),
        WWing => w_wing(p),
        UniqueRectangle => rectangle(p, false) && !has_row_and_column(p),
        HiddenRectangle => rectangle(p, false) && has_row_and_column(p),
        AvoidableRectangle => rectangle(p, true),
        UniqueLoop => deadly(p).is_some_and(|(cells, digits)| cells.len() >= 6 && digits == 2),
        Bug => deadly(p).is_some_and(|(cells, _)| p.in_full(p.board.empty_cells() == cells)),
        RemotePair => cells(p, 4..=64) && p.digits() == 2 && is_chain(p),
        SimpleColoring => colored_clusters(p, 1..=32).is_some_and(|count| p.in_full(count == 1)),
        MultiColoring => colored_clusters(p, 2..).is_some_and(|count| p.in_full(count > 1)),
        XChain => houses(p, 2..=32) && p.digits() == 1 && is_chain(p),
        XyChain => cells(p, 2..=64) && is_chain(p),
        Aic => cells_or_houses(p, 2..) && is_chain(p),
        GroupedAic => is_told(p) && is_grouped_chain(p),
        SueDeCoq => sets(p, 4..) && has_core(p) && p.digits() <= p.parts.len(),
        AlignedPairExclusion => sets(p, 2..) && aligned(p, 2),
        AlignedTripletExclusion => sets(p, 3..) && aligned(p, 3),
        AlsXz => sets(p, 2..) && is_in_houses(p, 2),
        AlsXyWing => sets(p, 2..) && is_in_houses(p, 3) && is_told(p),
        AlsChain => sets(p, 2..) && is_told(p),
        DeathBlossom => sets(p, 3..) && removes_one_digit(p) && is_told(p),
        Nishio => one_digit(p, 1..) && unnested_refutation(p),
        CellForcingChain => takes_cases(p, |part| part.cell().is_some()),
        HouseForcingChain => takes_cases(p, |part| part.cell().is_none()),
        DynamicForcingChain => unnested_refutation(p),
        NestedForcingChain => refutation(p, ..),
        Tridagon => exotic::tridagon(p),
        SkLoop => exotic::sk_loop(p),
        Msls => exotic::msls(p),
        Exocet => exotic::exocet(p),
        GroupSingle => group_single(p),
        GroupPointing => group_pointing(p),
        GroupSubset => group_subset(p),
        ClueLimit | CageCombination | LeastAndMost => narrows_a_clue(p, technique),
        RequiredDigit => cites_one_clue(p) && removes_one_digit(p),
        Innies => narrows_a_total(p, are_few),
        Outies => narrows_a_total(p, |innies, outies| are_few(outies, innies)),
        InniesAndOuties => narrows_a_total(p, |innies, outies| innies.min(outies) > 0),
        HiddenCage => hidden_cage(p),
        CrowdedPartners => nearby::crowded_partners(p),
        DigitClasses => nearby::digit_classes(p),
        ParityOfTotals => nearby::parity_of_totals(p),
        ClueInSight => nearby::clue_in_sight(p),
        LinkedCells => nearby::linked_cells(p),
        CompetingClues => nearby::competing_clues(p),
        ClueAndCell => nearby::clue_and_cell(p),
        ClueAndHouse => nearby::clue_and_house(p),
        CompanionDigit => nearby::companion_digit(p),
        DigitCount => nearby::digit_count(p),
        TwoHouses => nearby::two_houses(p),
        Leftovers => leftovers(p),
        TwinCells => twin_cells(p),
        CombinedTotal => combined_total(p),
        SumsTogether => sums_together(p),
        CellColoring => cell_coloring(p),
        SetEquivalence => set_equivalence(p),
        ClueChain => supposes(p, 1..) && is_unnested(p),
        NestedClueChain => supposes(p, 2..),
        DeadEnd => p.parts.len() == 1 || innies_and_outies(p).is_some(),
        Guess | Clash | Backtrack => false,
    }
}

/// The most that a step can rate: some patterns have harder forms, and chains rate by length.
fn highest_rating(technique: Technique, lowest: Rating, step: &ClaimedStep) -> Rating {
    use Technique::*;
    /// An inference has a node for each candidate that it rests on.
    const MOST_NODES_A_PART: usize = 32;
    let plus = |tenths| Rating::from_tenths(lowest.tenths() + tenths);
    match technique {
        WxyzWing => plus(1),
        TwoStringKite | TurbotFish | VwxyzWing => plus(2),
        HiddenSingle => plus(3),
        UniqueRectangle | UniqueLoop | Bug => plus(9),
        XChain | XyChain | Aic | GroupedAic | Nishio | CellForcingChain | HouseForcingChain
        | DynamicForcingChain | NestedForcingChain | Tridagon | ClueChain | NestedClueChain => {
            lowest.with_length(MOST_NODES_A_PART * (step.truths.len() + step.frames.len()))
        }
        _ => lowest,
    }
}

pub(super) fn check_length(step: &ClaimedStep) -> Checked {
    require(!step.truths.is_empty(), label!(flaw_no_truths))?;
    let most = MOST_TRUTHS.max(MOST_TRUTHS_A_FRAME * step.frames.len());
    require(step.truths.len() <= most, label!(flaw_too_few_frames))
}

pub(super) fn check(technique: Technique, pattern: &Pattern<'_>) -> Checked {
    require(fits(technique, pattern), label!(flaw_shape))?;
    let Some((rating, lowest)) = pattern.step.rating.zip(technique.rating()) else { return Ok(()) };
    let mut possible = lowest.tenths()..=highest_rating(technique, lowest, pattern.step).tenths();
    let is_possible = possible.any(|tenths| (f64::from(tenths) - 10.0 * rating).abs() < 1e-3);
    require(is_possible, label!(flaw_rating))
}
