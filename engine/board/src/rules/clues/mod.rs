//! One file a kind of clue, which holds all that is particular to it; and the list of them.

mod arrow;
mod between;
mod cage;
mod chess;
mod clone;
mod diagonal;
mod disjoint;
mod extra_region;
mod fortress;
mod kropki;
mod little_killer;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod thermometer;
mod whispers;
mod xv;

use super::definition::Definition;

macro_rules! rules {
    ($($rule:ident = $definition:path,)*) => {
        /// A kind of rule: a switch, or a list of clues. It serialises as its [key](Self::key).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            $(#[doc = stringify!($rule)] $rule,)*
        }

        impl Rule {
            /// Every rule, in the order in which their drawings are painted.
            pub const ALL: &[Self] = &[$(Self::$rule,)*];

            pub(super) fn definition(self) -> &'static Definition {
                static DEFINITIONS: &[Definition] = &[$($definition,)*];
                &DEFINITIONS[self as usize]
            }
        }
    };
}

rules! {
    DiagonalUp = diagonal::UP,
    DiagonalDown = diagonal::DOWN,
    AntiKnight = chess::KNIGHT,
    AntiKing = chess::KING,
    DisjointGroups = disjoint::DISJOINT_GROUPS,
    NonConsecutive = kropki::NON_CONSECUTIVE,
    NegativeRatio = kropki::NEGATIVE_RATIO,
    NegativeXv = xv::NEGATIVE_XV,
    ExtraRegion = extra_region::EXTRA_REGION,
    Clone = clone::CLONE,
    Odd = parity::ODD,
    Even = parity::EVEN,
    Minimum = fortress::MINIMUM,
    Maximum = fortress::MAXIMUM,
    Renban = renban::RENBAN,
    Thermometer = thermometer::THERMOMETER,
    Palindrome = palindrome::PALINDROME,
    RegionSumLine = region_sum::REGION_SUM_LINE,
    Whispers = whispers::WHISPERS,
    BetweenLine = between::BETWEEN_LINE,
    Arrow = arrow::ARROW,
    KillerCage = cage::CAGE,
    Difference = kropki::DIFFERENCE,
    Ratio = kropki::RATIO,
    Xv = xv::XV,
    Quadruple = quadruple::QUADRUPLE,
    LittleKiller = little_killer::LITTLE_KILLER,
    Sandwich = sandwich::SANDWICH,
}
