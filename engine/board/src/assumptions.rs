//! What each technique takes for granted, and so the rules under which it is looked for.
//!
//! An argument from houses and peers stays true whatever rules are added, so most assume no more.

use crate::catalogue::Technique::{self, *};
use crate::rules::{Model, Relation};

enum Assumes {
    /// Only that houses hold every digit and peers differ.
    Houses,
    /// The usual boxes, which line up in bands.
    Bands,
    /// That a swap within the houses would make a second solution, and there is none. No variant's
    /// trace may cite such a truth.
    OneSolution,
    /// A no-repeat rule beyond the houses.
    Groups,
    Regions,
    Clues,
    Cages,
    Sums,
    GroupsOrClues,
    /// Those or regions. A classic has chains and locked sets for the same work.
    AnyRule,
}

fn assumes(technique: Technique) -> Assumes {
    match technique {
        FullHouse | HiddenSingle | NakedSingle | Pointing | Claiming => Assumes::Houses,
        NakedPair | NakedTriple | NakedQuad => Assumes::Houses,
        HiddenPair | HiddenTriple | HiddenQuad => Assumes::Houses,
        XWing | Swordfish | Jellyfish => Assumes::Houses,
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => Assumes::Houses,
        SashimiXWing | SashimiSwordfish | SashimiJellyfish => Assumes::Houses,
        Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => Assumes::Houses,
        XyWing | XyzWing | WWing => Assumes::Houses,
        WxyzWing | VwxyzWing | UvwxyzWing | TuvwxyzWing => Assumes::Houses,
        RemotePair | SimpleColoring | MultiColoring => Assumes::Houses,
        XChain | XyChain | Aic | GroupedAic => Assumes::Houses,
        SueDeCoq | AlignedPairExclusion | AlignedTripletExclusion => Assumes::Houses,
        AlsXz | AlsXyWing | AlsChain | DeathBlossom | SkLoop | Msls => Assumes::Houses,
        Guess | Clash | DeadEnd | Backtrack => Assumes::Houses,
        Exocet | Tridagon => Assumes::Bands,
        UniqueRectangle | HiddenRectangle | AvoidableRectangle => Assumes::OneSolution,
        UniqueLoop | Bug => Assumes::OneSolution,
        Nishio | CellForcingChain | HouseForcingChain => Assumes::Houses,
        DynamicForcingChain | NestedForcingChain => Assumes::Houses,
        GroupSingle | GroupPointing | GroupSubset | TwoHouses => Assumes::Groups,
        Leftovers => Assumes::Regions,
        ClueLimit | RequiredDigit | LeastAndMost => Assumes::Clues,
        CrowdedPartners | ClueInSight | LinkedCells | CompetingClues => Assumes::Clues,
        ClueAndCell | ClueAndHouse | DigitCount | CompanionDigit => Assumes::Clues,
        DigitClasses | ParityOfTotals => Assumes::Clues,
        CageCombination => Assumes::Cages,
        Innies | Outies | HiddenCage | InniesAndOuties => Assumes::Sums,
        TwinCells => Assumes::Clues,
        CombinedTotal | SumsTogether => Assumes::Sums,
        CellColoring | SetEquivalence => Assumes::AnyRule,
        ClueChain | NestedClueChain => Assumes::GroupsOrClues,
    }
}

impl Model {
    fn offers(&self, assumed: Assumes) -> bool {
        let (rules, houses, clues) = (self.rules(), self.houses(), self.constraints());
        let mut relations = clues.iter().flat_map(|clue| &clue.relations);
        match assumed {
            Assumes::Houses => true,
            Assumes::Bands => rules.regions().is_none() && self.geometry().box_height() > 1,
            Assumes::OneSolution => self.is_classic(),
            Assumes::Groups => !self.groups().is_empty() || houses.has_more_peers(),
            Assumes::Regions => rules.regions().is_some(),
            Assumes::Clues => relations.next().is_some(),
            Assumes::Cages => clues.iter().any(|clue| clue.technique() == CageCombination),
            Assumes::Sums => relations.any(|relation| matches!(relation, Relation::Sum { .. })),
            Assumes::GroupsOrClues => self.offers(Assumes::Groups) || self.offers(Assumes::Clues),
            Assumes::AnyRule => self.offers(Assumes::GroupsOrClues) || rules.regions().is_some(),
        }
    }
}

impl Technique {
    /// The techniques that hold under these rules and may be of use there, in teaching order.
    pub fn under(model: &Model) -> Vec<Self> {
        let holds = |&technique: &Self| model.offers(assumes(technique));
        let mut techniques: Vec<_> = Self::catalogue().filter(holds).collect();
        for technique in Self::of_variants().filter(holds) {
            let is_later = |&other: &Self| {
                !other.is_single()
                    && !other.is_for_variants()
                    && (other.is_exotic() || other.rating() >= technique.rating())
            };
            let place = techniques.iter().position(is_later);
            techniques.insert(place.unwrap_or(techniques.len()), technique);
        }
        techniques
    }

    /// Whether it holds only in a puzzle known to have one solution.
    pub fn needs_uniqueness(self) -> bool {
        matches!(assumes(self), Assumes::OneSolution)
    }
}
