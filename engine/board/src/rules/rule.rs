//! The rules that a puzzle may add to classic Sudoku.

use serde::{Deserialize, Serialize};

macro_rules! rules {
    (switches { $($switch:ident $switch_key:literal,)* } lists { $($list:ident $key:literal,)* }) => {
        /// A kind of rule: a switch, or a list of clues. It serialises as its [key](Self::key).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub enum Rule {
            $(#[doc = concat!("`", $switch_key, "`")] #[serde(rename = $switch_key)] $switch,)*
            $(#[doc = concat!("`", $key, "`")] #[serde(rename = $key)] $list,)*
        }

        impl Rule {
            /// Every rule, in the order in which their drawings are painted.
            pub const ALL: &[Self] = &[$(Self::$switch,)* $(Self::$list,)*];

            /// Its key in f-puzzles' JSON. The negative rules are items of the list `negative`.
            pub const fn key(self) -> &'static str {
                match self {
                    $(Self::$switch => $switch_key,)*
                    $(Self::$list => $key,)*
                }
            }

            /// Whether it is on or off for the whole board, and has no clues.
            pub const fn is_switch(self) -> bool {
                matches!(self, $(Self::$switch)|*)
            }
        }
    };
}

rules! {
    switches {
        DiagonalUp "diagonal+",
        DiagonalDown "diagonal-",
        AntiKnight "antiknight",
        AntiKing "antiking",
        DisjointGroups "disjointgroups",
        NonConsecutive "nonconsecutive",
        NegativeRatio "negative ratio",
        NegativeXv "negative xv",
    }
    lists {
        ExtraRegion "extraregion",
        Clone "clone",
        Odd "odd",
        Even "even",
        Minimum "minimum",
        Maximum "maximum",
        Renban "renban",
        Thermometer "thermometer",
        Palindrome "palindrome",
        RegionSumLine "regionsumline",
        Whispers "whispers",
        BetweenLine "betweenline",
        Arrow "arrow",
        KillerCage "killercage",
        Difference "difference",
        Ratio "ratio",
        Xv "xv",
        Quadruple "quadruple",
        LittleKiller "littlekillersum",
        Sandwich "sandwichsum",
    }
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const RULE: &str = "/** A rule's key, such as `killercage`. */\nexport type Rule = string;";

/// The key of the list that holds the negative rules.
pub(super) const NEGATIVE: &str = "negative";

impl Rule {
    /// The rules that speak of the regions, and mean nothing without them.
    pub const OF_REGIONS: [Self; 2] = [Self::DisjointGroups, Self::RegionSumLine];

    pub(crate) fn with_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.key() == key)
    }

    /// Its item in the list `negative`, if it is a negative rule.
    pub(super) fn negated(self) -> Option<&'static str> {
        self.key().strip_prefix(NEGATIVE).map(str::trim_start)
    }

    /// The key under which a trace's `rules` hold it, and by which a truth cites it.
    pub fn cited_key(self) -> &'static str {
        self.negated().map_or(self.key(), |_| NEGATIVE)
    }
}
