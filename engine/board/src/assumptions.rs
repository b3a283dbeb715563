//! What each technique takes for granted, and so the rules under which it is looked for.

use crate::catalogue::Technique::{self, *};
use crate::rules::{Model, Relation};

enum Assumes {
    /// Only that houses hold every digit and peers differ.
    Houses,
    /// Boxes that line up in bands.
    Bands,
    /// That the houses are the only rules: a swap must keep a solution one, and a chain that knew no
    /// clue would be wasted.
    Classic,
    /// A no-repeat rule beyond the houses.
    Groups,
    Regions,
    Clues,
    Cages,
    Sums,
    Variant,
}

fn assumes(technique: Technique) -> Assumes {
    match technique {
        GroupSingle | GroupPointing | GroupSubset => Assumes::Groups,
        Leftovers => Assumes::Regions,
        ClueLimit | RequiredDigit | LeastAndMost => Assumes::Clues,
        CageCombination => Assumes::Cages,
        Innies | Outies | HiddenCage | InniesAndOuties => Assumes::Sums,
        ClueChain | NestedClueChain => Assumes::Variant,
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => Assumes::Bands,
        SashimiXWing | SashimiSwordfish | SashimiJellyfish | SueDeCoq => Assumes::Bands,
        Nishio | CellForcingChain | HouseForcingChain => Assumes::Classic,
        DynamicForcingChain | NestedForcingChain => Assumes::Classic,
        _ if technique.needs_uniqueness() || technique.is_exotic() => Assumes::Classic,
        _ => Assumes::Houses,
    }
}

impl Technique {
    /// The techniques that hold under these rules and may be of use there, in teaching order.
    pub fn under(model: &Model) -> Vec<Self> {
        if model.is_classic() {
            return Self::catalogue().collect();
        }
        let mut techniques: Vec<_> = Self::catalogue().collect();
        for technique in Self::of_variants() {
            let is_later =
                |&other: &Self| !other.is_for_variants() && other.rating() >= technique.rating();
            let place = techniques.iter().position(|other| *other > NakedSingle && is_later(other));
            techniques.insert(place.unwrap_or(techniques.len()), technique);
        }
        techniques.retain(|technique| technique.holds_in_variant(model));
        techniques
    }

    fn holds_in_variant(self, model: &Model) -> bool {
        let (rules, houses) = (model.rules(), model.houses());
        let mut relations = model.constraints().iter().flat_map(|constraint| &constraint.relations);
        match assumes(self) {
            Assumes::Houses | Assumes::Variant => true,
            Assumes::Bands => rules.regions().is_none() && model.geometry().box_height() > 1,
            Assumes::Classic => false,
            Assumes::Groups => {
                !model.groups().is_empty()
                    || houses
                        .cells()
                        .iter()
                        .any(|cell| houses.peers(cell) != houses.housemates(cell))
            }
            Assumes::Regions => rules.regions().is_some(),
            Assumes::Clues => relations.next().is_some(),
            Assumes::Cages => model.constraints().iter().any(|clue| clue.technique() == self),
            Assumes::Sums => relations.any(|relation| matches!(relation, Relation::Sum { .. })),
        }
    }
}
