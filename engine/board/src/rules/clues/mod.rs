//! One file a kind of clue: its name and sentences, its lowering and its drawing.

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
use super::rule::Rule;

pub(super) fn definition(rule: Rule) -> Definition {
    match rule {
        Rule::AntiKing => chess::KING,
        Rule::AntiKnight => chess::KNIGHT,
        Rule::Arrow => arrow::ARROW,
        Rule::BetweenLine => between::BETWEEN_LINE,
        Rule::Clone => clone::CLONE,
        Rule::DiagonalDown => diagonal::DOWN,
        Rule::DiagonalUp => diagonal::UP,
        Rule::Difference => kropki::DIFFERENCE,
        Rule::DisjointGroups => disjoint::DISJOINT_GROUPS,
        Rule::Even => parity::EVEN,
        Rule::ExtraRegion => extra_region::EXTRA_REGION,
        Rule::KillerCage => cage::CAGE,
        Rule::LittleKiller => little_killer::LITTLE_KILLER,
        Rule::Maximum => fortress::MAXIMUM,
        Rule::Minimum => fortress::MINIMUM,
        Rule::NegativeRatio => kropki::NEGATIVE_RATIO,
        Rule::NegativeXv => xv::NEGATIVE_XV,
        Rule::NonConsecutive => kropki::NON_CONSECUTIVE,
        Rule::Odd => parity::ODD,
        Rule::Palindrome => palindrome::PALINDROME,
        Rule::Quadruple => quadruple::QUADRUPLE,
        Rule::Ratio => kropki::RATIO,
        Rule::RegionSumLine => region_sum::REGION_SUM_LINE,
        Rule::Renban => renban::RENBAN,
        Rule::Sandwich => sandwich::SANDWICH,
        Rule::Thermometer => thermometer::THERMOMETER,
        Rule::Whispers => whispers::WHISPERS,
        Rule::Xv => xv::XV,
    }
}
