//! Every technique, in teaching order: `logic` takes the first that applies.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Language, Phrase, Rating, UnknownName};

struct Entry {
    tenths: u8,
    name: Phrase,
}

macro_rules! catalogue {
    ($($variant:ident $id:literal $tenths:literal $en:literal $pt_br:literal;)*) => {
        /// A way to find a step, or one of the four events of a search. It serialises as its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
        pub enum Technique {
            $(#[doc = concat!("`", $id, "`")] #[strum(serialize = $id)] $variant,)*
        }

        const ENTRIES: &[Entry] = &[
            $(Entry { tenths: $tenths, name: Phrase { en: $en, pt_br: $pt_br } }),*
        ];
    };
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TECHNIQUE: &str =
    "/** A technique's id, such as `x-wing`. */\nexport type Technique = string;";

// Variant, id, lowest rating in tenths (0 for a search event), English and Portuguese names.
catalogue! {
    FullHouse "full-house" 10 "Full house" "Última casa";
    HiddenSingle "hidden-single" 12 "Hidden single" "Único oculto";
    NakedSingle "naked-single" 23 "Naked single" "Candidato único";
    Pointing "pointing" 26 "Pointing" "Par ou trio apontador";
    Claiming "claiming" 28 "Claiming" "Redução bloco-linha";
    NakedPair "naked-pair" 30 "Naked pair" "Par nu";
    XWing "x-wing" 32 "X-Wing" "X-Wing";
    HiddenPair "hidden-pair" 34 "Hidden pair" "Par oculto";
    NakedTriple "naked-triple" 36 "Naked triple" "Trio nu";
    Swordfish "swordfish" 38 "Swordfish" "Swordfish";
    HiddenTriple "hidden-triple" 40 "Hidden triple" "Trio oculto";
    Skyscraper "skyscraper" 40 "Skyscraper" "Arranha-céu";
    TwoStringKite "two-string-kite" 41 "Two-string kite" "Two-string kite";
    TurbotFish "turbot-fish" 41 "Turbot fish" "Turbot fish";
    XyWing "xy-wing" 42 "XY-Wing" "XY-Wing";
    EmptyRectangle "empty-rectangle" 43 "Empty rectangle" "Retângulo vazio";
    FinnedXWing "finned-x-wing" 43 "Finned X-Wing" "X-Wing com barbatana";
    SashimiXWing "sashimi-x-wing" 43 "Sashimi X-Wing" "X-Wing sashimi";
    XyzWing "xyz-wing" 44 "XYZ-Wing" "XYZ-Wing";
    WWing "w-wing" 44 "W-Wing" "W-Wing";
    UniqueRectangle "unique-rectangle" 45 "Unique rectangle" "Retângulo único";
    HiddenRectangle "hidden-rectangle" 46 "Hidden rectangle" "Retângulo oculto";
    AvoidableRectangle "avoidable-rectangle" 46 "Avoidable rectangle" "Retângulo evitável";
    UniqueLoop "unique-loop" 46 "Unique loop" "Loop único";
    NakedQuad "naked-quad" 50 "Naked quad" "Quadra nua";
    RemotePair "remote-pair" 50 "Remote pair" "Par remoto";
    Jellyfish "jellyfish" 52 "Jellyfish" "Jellyfish";
    HiddenQuad "hidden-quad" 54 "Hidden quad" "Quadra oculta";
    SimpleColoring "simple-coloring" 54 "Simple coloring" "Coloração simples";
    FinnedSwordfish "finned-swordfish" 54 "Finned Swordfish" "Swordfish com barbatana";
    SashimiSwordfish "sashimi-swordfish" 54 "Sashimi Swordfish" "Swordfish sashimi";
    WxyzWing "wxyz-wing" 55 "WXYZ-Wing" "WXYZ-Wing";
    Bug "bug" 56 "Bivalue universal grave" "BUG";
    MultiColoring "multi-coloring" 57 "Multi-coloring" "Coloração múltipla";
    FinnedJellyfish "finned-jellyfish" 58 "Finned Jellyfish" "Jellyfish com barbatana";
    SashimiJellyfish "sashimi-jellyfish" 58 "Sashimi Jellyfish" "Jellyfish sashimi";
    SueDeCoq "sue-de-coq" 60 "Sue de Coq" "Sue de Coq";
    VwxyzWing "vwxyz-wing" 62 "VWXYZ-Wing" "VWXYZ-Wing";
    AlignedPairExclusion "aligned-pair-exclusion" 62 "Aligned pair exclusion" "Exclusão de par alinhado";
    XChain "x-chain" 65 "X-chain" "Cadeia X";
    XyChain "xy-chain" 65 "XY-chain" "Cadeia XY";
    UvwxyzWing "uvwxyz-wing" 66 "UVWXYZ-Wing" "UVWXYZ-Wing";
    Aic "aic" 70 "Alternating inference chain" "Cadeia de inferências alternadas";
    GroupedAic "grouped-aic" 73 "Grouped inference chain" "Cadeia de inferências agrupada";
    TuvwxyzWing "tuvwxyz-wing" 75 "TUVWXYZ-Wing" "TUVWXYZ-Wing";
    AlignedTripletExclusion "aligned-triplet-exclusion" 75 "Aligned triplet exclusion" "Exclusão de trio alinhado";
    AlsXz "als-xz" 75 "ALS-XZ" "ALS-XZ";
    Nishio "nishio" 75 "Nishio" "Nishio";
    AlsXyWing "als-xy-wing" 78 "ALS-XY-Wing" "ALS-XY-Wing";
    CellForcingChain "cell-forcing-chain" 80 "Cell forcing chains" "Cadeias forçadas por casa";
    HouseForcingChain "house-forcing-chain" 80 "House forcing chains" "Cadeias forçadas por grupo";
    AlsChain "als-chain" 82 "ALS chain" "Cadeia de ALS";
    DeathBlossom "death-blossom" 83 "Death blossom" "Death blossom";
    DynamicForcingChain "dynamic-forcing-chain" 85 "Dynamic forcing chain" "Cadeia forçada dinâmica";
    NestedForcingChain "nested-forcing-chain" 95 "Nested forcing chain" "Cadeia forçada aninhada";
    Guess "guess" 0 "Guess" "Palpite";
    Clash "clash" 0 "Clash" "Conflito";
    DeadEnd "dead-end" 0 "Dead end" "Beco sem saída";
    Backtrack "backtrack" 0 "Backtrack" "Retrocesso";
    Tridagon "tridagon" 84 "Tridagon" "Tridagon";
    SkLoop "sk-loop" 86 "SK loop" "SK loop";
    Msls "msls" 87 "Multi-sector locked set" "Conjunto fechado multissetorial";
    Exocet "exocet" 89 "Junior exocet" "Exocet júnior";
    GroupSingle "group-single" 23 "Hidden single in a group" "Único oculto em um grupo";
    ClueLimit "clue-limit" 23 "What a clue allows" "O que uma pista permite";
    CageCombination "cage-combination" 24 "Cage combinations" "Combinações de gaiola";
    RequiredDigit "required-digit" 25 "Required digit" "Dígito obrigatório";
    Innies "innies" 25 "Innies" "Casas de dentro";
    Outies "outies" 25 "Outies" "Casas de fora";
    Leftovers "leftovers" 26 "Law of leftovers" "Lei das sobras";
    LeastAndMost "least-and-most" 26 "Least and most" "Mínimo e máximo";
    GroupPointing "group-pointing" 29 "Pointing through a rule" "Apontamento por uma regra";
    GroupSubset "group-subset" 37 "Subset in a group" "Subconjunto em um grupo";
    HiddenCage "hidden-cage" 38 "Hidden cage" "Gaiola oculta";
    InniesAndOuties "innies-and-outies" 40 "Innies and outies" "Casas de dentro e de fora";
    ClueChain "clue-forcing-chain" 85 "Forcing chain through clues" "Cadeia forçada pelas pistas";
    NestedClueChain "nested-clue-forcing-chain" 95 "Nested chain through clues" "Cadeia aninhada pelas pistas";
}

impl Technique {
    /// The techniques of human logic, simplest first, and then the [exotic](Self::is_exotic) ones;
    /// the events of a search are left out.
    pub fn catalogue() -> impl Iterator<Item = Self> + Clone {
        <Self as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .filter(|technique| technique.rating().is_some() && !technique.is_for_variants())
    }

    /// The techniques that only variants have, simplest first.
    pub fn of_variants() -> impl Iterator<Item = Self> + Clone {
        <Self as strum::VariantArray>::VARIANTS.iter().copied().filter(|it| it.is_for_variants())
    }

    /// Whether only variants have it.
    pub fn is_for_variants(self) -> bool {
        (Self::GroupSingle..=Self::NestedClueChain).contains(&self)
    }

    /// The id, such as `x-wing`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The name that a reader sees.
    pub fn name(self, language: Language) -> &'static str {
        self.phrase().get(language)
    }

    /// The name, for use in a sentence.
    pub fn phrase(self) -> Phrase {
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

    /// Whether it is a single, an intersection or a subset.
    pub fn is_basic(self) -> bool {
        self.is_single()
            || matches!(self, Self::Pointing | Self::Claiming)
            || matches!(self, Self::NakedPair | Self::NakedTriple | Self::NakedQuad)
            || matches!(self, Self::HiddenPair | Self::HiddenTriple | Self::HiddenQuad)
    }

    /// Whether it holds only in a puzzle known to have one solution.
    pub fn needs_uniqueness(self) -> bool {
        use Technique::{AvoidableRectangle, Bug, HiddenRectangle, UniqueLoop, UniqueRectangle};
        matches!(self, UniqueRectangle | HiddenRectangle | AvoidableRectangle | UniqueLoop | Bug)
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
