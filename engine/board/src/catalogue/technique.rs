//! Every technique, in teaching order: `logic` takes the first that applies.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use whydoku_words::{Label, choices, label};

use super::{Language, Rating, UnknownName};

choices! {
    /// A part of the course.
    pub enum Track as "track" {
        /// From singles to chains.
        Classic = "classic",
        /// Cages and totals.
        Killer = "killer",
        /// Lines, arrows and dots.
        Lines = "lines",
        /// Diagonals, irregular regions and other groups.
        Regions = "regions",
    }
}

struct Entry {
    id: &'static str,
    tenths: u8,
    name: Label,
}

macro_rules! catalogue {
    ($($variant:ident $id:literal $tenths:literal $name:ident $($lesson:ident $spot:ident $track:ident)?;)*) => {
        /// A way to find a step, or one of the four events of a search. It serialises as its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
        }

        const ENTRIES: &[Entry] = &[
            $(Entry { id: $id, tenths: $tenths, name: label!($name) }),*
        ];

        impl Technique {
            /// Every technique and event.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// What it is, in a few sentences; `None` for the events of a search.
            #[doc(hidden)]
            pub fn lesson(self) -> Option<Label> {
                match self {
                    $(Self::$variant => [$(label!($lesson))?].into_iter().next(),)*
                }
            }

            /// How to spot it; `None` for the events of a search.
            #[doc(hidden)]
            pub fn spotting(self) -> Option<Label> {
                match self {
                    $(Self::$variant => [$(label!($spot))?].into_iter().next(),)*
                }
            }

            /// The part of the course that teaches it; `None` for the events of a search.
            #[doc(hidden)]
            pub fn track(self) -> Option<Track> {
                match self {
                    $(Self::$variant => [$(Track::$track)?].into_iter().next(),)*
                }
            }
        }
    };
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TECHNIQUE: &str =
    "/** A technique's id, such as `x-wing`. */\nexport type Technique = string;";

// Variant, id, lowest rating in tenths (0 for a search event), its entries in `names.ftl`,
// `lessons.ftl` and `spotting.ftl`, and its track.
catalogue! {
    FullHouse "full-house" 10 name_full_house lesson_full_house spot_full_house Classic;
    HiddenSingle "hidden-single" 12 name_hidden_single lesson_hidden_single spot_hidden_single Classic;
    NakedSingle "naked-single" 23 name_naked_single lesson_naked_single spot_naked_single Classic;
    Pointing "pointing" 26 name_pointing lesson_pointing spot_pointing Classic;
    Claiming "claiming" 28 name_claiming lesson_claiming spot_claiming Classic;
    NakedPair "naked-pair" 30 name_naked_pair lesson_naked_pair spot_naked_pair Classic;
    XWing "x-wing" 32 name_x_wing lesson_x_wing spot_x_wing Classic;
    HiddenPair "hidden-pair" 34 name_hidden_pair lesson_hidden_pair spot_hidden_pair Classic;
    NakedTriple "naked-triple" 36 name_naked_triple lesson_naked_triple spot_naked_triple Classic;
    Swordfish "swordfish" 38 name_swordfish lesson_swordfish spot_swordfish Classic;
    HiddenTriple "hidden-triple" 40 name_hidden_triple lesson_hidden_triple spot_hidden_triple Classic;
    Skyscraper "skyscraper" 40 name_skyscraper lesson_skyscraper spot_skyscraper Classic;
    TwoStringKite "two-string-kite" 41 name_two_string_kite lesson_two_string_kite spot_two_string_kite Classic;
    TurbotFish "turbot-fish" 41 name_turbot_fish lesson_turbot_fish spot_turbot_fish Classic;
    XyWing "xy-wing" 42 name_xy_wing lesson_xy_wing spot_xy_wing Classic;
    EmptyRectangle "empty-rectangle" 43 name_empty_rectangle lesson_empty_rectangle spot_empty_rectangle Classic;
    FinnedXWing "finned-x-wing" 43 name_finned_x_wing lesson_finned_x_wing spot_finned_x_wing Classic;
    SashimiXWing "sashimi-x-wing" 43 name_sashimi_x_wing lesson_sashimi_x_wing spot_sashimi_x_wing Classic;
    XyzWing "xyz-wing" 44 name_xyz_wing lesson_xyz_wing spot_xyz_wing Classic;
    WWing "w-wing" 44 name_w_wing lesson_w_wing spot_w_wing Classic;
    UniqueRectangle "unique-rectangle" 45 name_unique_rectangle lesson_unique_rectangle spot_unique_rectangle Classic;
    HiddenRectangle "hidden-rectangle" 46 name_hidden_rectangle lesson_hidden_rectangle spot_hidden_rectangle Classic;
    AvoidableRectangle "avoidable-rectangle" 46 name_avoidable_rectangle lesson_avoidable_rectangle spot_avoidable_rectangle Classic;
    UniqueLoop "unique-loop" 46 name_unique_loop lesson_unique_loop spot_unique_loop Classic;
    NakedQuad "naked-quad" 50 name_naked_quad lesson_naked_quad spot_naked_quad Classic;
    RemotePair "remote-pair" 50 name_remote_pair lesson_remote_pair spot_remote_pair Classic;
    Jellyfish "jellyfish" 52 name_jellyfish lesson_jellyfish spot_jellyfish Classic;
    HiddenQuad "hidden-quad" 54 name_hidden_quad lesson_hidden_quad spot_hidden_quad Classic;
    SimpleColoring "simple-coloring" 54 name_simple_coloring lesson_simple_coloring spot_simple_coloring Classic;
    FinnedSwordfish "finned-swordfish" 54 name_finned_swordfish lesson_finned_swordfish spot_finned_swordfish Classic;
    SashimiSwordfish "sashimi-swordfish" 54 name_sashimi_swordfish lesson_sashimi_swordfish spot_sashimi_swordfish Classic;
    WxyzWing "wxyz-wing" 55 name_wxyz_wing lesson_wxyz_wing spot_wxyz_wing Classic;
    Bug "bug" 56 name_bug lesson_bug spot_bug Classic;
    MultiColoring "multi-coloring" 57 name_multi_coloring lesson_multi_coloring spot_multi_coloring Classic;
    FinnedJellyfish "finned-jellyfish" 58 name_finned_jellyfish lesson_finned_jellyfish spot_finned_jellyfish Classic;
    SashimiJellyfish "sashimi-jellyfish" 58 name_sashimi_jellyfish lesson_sashimi_jellyfish spot_sashimi_jellyfish Classic;
    SueDeCoq "sue-de-coq" 60 name_sue_de_coq lesson_sue_de_coq spot_sue_de_coq Classic;
    VwxyzWing "vwxyz-wing" 62 name_vwxyz_wing lesson_vwxyz_wing spot_vwxyz_wing Classic;
    AlignedPairExclusion "aligned-pair-exclusion" 62 name_aligned_pair_exclusion lesson_aligned_pair_exclusion spot_aligned_pair_exclusion Classic;
    XChain "x-chain" 65 name_x_chain lesson_x_chain spot_x_chain Classic;
    XyChain "xy-chain" 65 name_xy_chain lesson_xy_chain spot_xy_chain Classic;
    UvwxyzWing "uvwxyz-wing" 66 name_uvwxyz_wing lesson_uvwxyz_wing spot_uvwxyz_wing Classic;
    Aic "aic" 70 name_aic lesson_aic spot_aic Classic;
    GroupedAic "grouped-aic" 73 name_grouped_aic lesson_grouped_aic spot_grouped_aic Classic;
    TuvwxyzWing "tuvwxyz-wing" 75 name_tuvwxyz_wing lesson_tuvwxyz_wing spot_tuvwxyz_wing Classic;
    AlignedTripletExclusion "aligned-triplet-exclusion" 75 name_aligned_triplet_exclusion lesson_aligned_triplet_exclusion spot_aligned_triplet_exclusion Classic;
    AlsXz "als-xz" 75 name_als_xz lesson_als_xz spot_als_xz Classic;
    Nishio "nishio" 75 name_nishio lesson_nishio spot_nishio Classic;
    AlsXyWing "als-xy-wing" 78 name_als_xy_wing lesson_als_xy_wing spot_als_xy_wing Classic;
    CellForcingChain "cell-forcing-chain" 80 name_cell_forcing_chain lesson_cell_forcing_chain spot_cell_forcing_chain Classic;
    HouseForcingChain "house-forcing-chain" 80 name_house_forcing_chain lesson_house_forcing_chain spot_house_forcing_chain Classic;
    AlsChain "als-chain" 82 name_als_chain lesson_als_chain spot_als_chain Classic;
    DeathBlossom "death-blossom" 83 name_death_blossom lesson_death_blossom spot_death_blossom Classic;
    DynamicForcingChain "dynamic-forcing-chain" 85 name_dynamic_forcing_chain lesson_dynamic_forcing_chain spot_dynamic_forcing_chain Classic;
    NestedForcingChain "nested-forcing-chain" 95 name_nested_forcing_chain lesson_nested_forcing_chain spot_nested_forcing_chain Classic;
    Guess "guess" 0 name_guess;
    Clash "clash" 0 name_clash;
    DeadEnd "dead-end" 0 name_dead_end;
    Backtrack "backtrack" 0 name_backtrack;
    Tridagon "tridagon" 84 name_tridagon lesson_tridagon spot_tridagon Classic;
    SkLoop "sk-loop" 86 name_sk_loop lesson_sk_loop spot_sk_loop Classic;
    Msls "msls" 87 name_msls lesson_msls spot_msls Classic;
    Exocet "exocet" 89 name_exocet lesson_exocet spot_exocet Classic;
    GroupSingle "group-single" 23 name_group_single lesson_group_single spot_group_single Regions;
    ClueLimit "clue-limit" 23 name_clue_limit lesson_clue_limit spot_clue_limit Lines;
    CageCombination "cage-combination" 24 name_cage_combination lesson_cage_combination spot_cage_combination Killer;
    RequiredDigit "required-digit" 25 name_required_digit lesson_required_digit spot_required_digit Killer;
    Innies "innies" 25 name_innies lesson_innies spot_innies Killer;
    Outies "outies" 25 name_outies lesson_outies spot_outies Killer;
    Leftovers "leftovers" 26 name_leftovers lesson_leftovers spot_leftovers Regions;
    LeastAndMost "least-and-most" 26 name_least_and_most lesson_least_and_most spot_least_and_most Lines;
    GroupPointing "group-pointing" 29 name_group_pointing lesson_group_pointing spot_group_pointing Regions;
    GroupSubset "group-subset" 37 name_group_subset lesson_group_subset spot_group_subset Regions;
    HiddenCage "hidden-cage" 38 name_hidden_cage lesson_hidden_cage spot_hidden_cage Killer;
    InniesAndOuties "innies-and-outies" 40 name_innies_and_outies lesson_innies_and_outies spot_innies_and_outies Killer;
    CrowdedPartners "crowded-partners" 30 name_crowded_partners lesson_crowded_partners spot_crowded_partners Lines;
    TwinCells "twin-cells" 35 name_twin_cells lesson_twin_cells spot_twin_cells Lines;
    DigitClasses "digit-classes" 36 name_digit_classes lesson_digit_classes spot_digit_classes Lines;
    ParityOfTotals "parity-of-totals" 41 name_parity_of_totals lesson_parity_of_totals spot_parity_of_totals Lines;
    ClueInSight "clue-in-sight" 41 name_clue_in_sight lesson_clue_in_sight spot_clue_in_sight Lines;
    LinkedCells "linked-cells" 42 name_linked_cells lesson_linked_cells spot_linked_cells Lines;
    DigitCount "digit-count" 42 name_digit_count lesson_digit_count spot_digit_count Killer;
    CompetingClues "competing-clues" 43 name_competing_clues lesson_competing_clues spot_competing_clues Killer;
    ClueAndCell "clue-and-cell" 44 name_clue_and_cell lesson_clue_and_cell spot_clue_and_cell Killer;
    ClueAndHouse "clue-and-house" 45 name_clue_and_house lesson_clue_and_house spot_clue_and_house Lines;
    CombinedTotal "combined-total" 46 name_combined_total lesson_combined_total spot_combined_total Killer;
    SumsTogether "sums-together" 47 name_sums_together lesson_sums_together spot_sums_together Lines;
    CompanionDigit "companion-digit" 48 name_companion_digit lesson_companion_digit spot_companion_digit Lines;
    TwoHouses "two-houses" 52 name_two_houses lesson_two_houses spot_two_houses Regions;
    CellColoring "cell-coloring" 56 name_cell_coloring lesson_cell_coloring spot_cell_coloring Regions;
    SetEquivalence "set-equivalence" 64 name_set_equivalence lesson_set_equivalence spot_set_equivalence Regions;
    ClueChain "clue-forcing-chain" 85 name_clue_forcing_chain lesson_clue_forcing_chain spot_clue_forcing_chain Lines;
    NestedClueChain "nested-clue-forcing-chain" 95 name_nested_clue_forcing_chain lesson_nested_clue_forcing_chain spot_nested_clue_forcing_chain Lines;
}

impl Technique {
    /// The techniques of human logic, simplest first, and then the [exotic](Self::is_exotic) ones;
    /// the events of a search are left out.
    pub fn catalogue() -> impl Iterator<Item = Self> + Clone {
        Self::ALL
            .iter()
            .copied()
            .filter(|technique| technique.rating().is_some() && !technique.is_for_variants())
    }

    /// The techniques that only variants have, simplest first.
    pub fn of_variants() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|it| it.is_for_variants())
    }

    /// Whether only variants have it.
    pub fn is_for_variants(self) -> bool {
        (Self::GroupSingle..=Self::NestedClueChain).contains(&self)
    }

    /// The id, such as `x-wing`.
    pub fn id(self) -> &'static str {
        ENTRIES[self as usize].id
    }

    /// The name that a reader sees.
    pub fn name(self, language: Language) -> &'static str {
        self.label().get(language)
    }

    /// The name, for use in a sentence.
    pub fn label(self) -> Label {
        ENTRIES[self as usize].name
    }

    /// The lowest rating that its steps have; `None` for the events of a search.
    pub fn rating(self) -> Option<Rating> {
        let tenths = ENTRIES[self as usize].tenths;
        (tenths > 0).then_some(Rating::from_tenths(tenths))
    }

    /// Whether it is one of the large patterns that only hints and the short path use.
    pub fn is_exotic(self) -> bool {
        matches!(self, Self::Tridagon | Self::SkLoop | Self::Msls | Self::Exocet)
    }

    /// Whether it is a full house, a hidden single or a naked single, which take no effort.
    pub fn is_single(self) -> bool {
        matches!(self, Self::FullHouse | Self::HiddenSingle | Self::NakedSingle)
    }

    /// Whether it supposes a candidate and follows it to a clash, where no pattern applies.
    pub fn is_forcing(self) -> bool {
        self == Self::Nishio || self.id().ends_with("-forcing-chain")
    }

    /// Whether it is a single, an intersection or a subset.
    pub fn is_basic(self) -> bool {
        self.is_single()
            || matches!(self, Self::Pointing | Self::Claiming)
            || matches!(self, Self::NakedPair | Self::NakedTriple | Self::NakedQuad)
            || matches!(self, Self::HiddenPair | Self::HiddenTriple | Self::HiddenQuad)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.id())
    }
}

impl FromStr for Technique {
    type Err = UnknownName;

    /// Reads the id of a technique in the [catalogue](Self::catalogue), or [of variants](Self::of_variants).
    fn from_str(id: &str) -> Result<Self, UnknownName> {
        let known = Self::catalogue().chain(Self::of_variants());
        UnknownName::look_up("technique", id, known.map(|entry| (entry.id(), entry)))
    }
}

impl Serialize for Technique {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for Technique {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
