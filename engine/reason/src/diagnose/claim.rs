//! The things that a puzzle says, any of which may be wrong.

use std::collections::BTreeSet;

use crate::grid::{Cell, Grid};
use crate::rules::{Meaning, Rule, Rules};

/// In the order in which they are dropped from a core.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Claim {
    /// A switch; or all the marks of a rule in which each changes what its neighbours mean.
    Whole(Rule),
    Clue(Rule, usize),
    Given(Cell),
}

pub(super) type Claims = BTreeSet<Claim>;

impl Claim {
    /// All that a puzzle says, but for its regions.
    pub fn all(rules: &Rules, givens: &Grid) -> Claims {
        Self::listed(rules, givens, |rule| rule.is_switch() || rule.reads(rule))
    }

    /// The same, as a setter could erase them: every mark by itself.
    pub fn each(rules: &Rules, givens: &Grid) -> Claims {
        Self::listed(rules, givens, Rule::is_switch)
    }

    fn listed(rules: &Rules, givens: &Grid, is_whole: fn(Rule) -> bool) -> Claims {
        let of_rule = |rule: Rule| match is_whole(rule) {
            true => vec![Self::Whole(rule)],
            false => (0..rules.clues(rule).len()).map(|index| Self::Clue(rule, index)).collect(),
        };
        rules.in_force().flat_map(of_rule).chain(givens.filled().iter().map(Self::Given)).collect()
    }

    /// Under a negative rule, to drop a dot is to claim the opposite.
    pub fn is_pinned_by(self, others: &Claims) -> bool {
        let Self::Clue(rule, _) = self else { return false };
        Rule::ALL.iter().any(|&other| other.reads(rule) && others.contains(&Self::Whole(other)))
    }

    /// The total that it states and the least that it could, if it is a clue that has one.
    pub fn total(self, rules: &Rules) -> Option<(u32, u32)> {
        let Self::Clue(rule, index) = self else { return None };
        let Meaning::Total { least } = rule.value() else { return None };
        Some((rules.clues(rule)[index].value.as_ref()?.parse().ok()?, least))
    }

    /// The rules, with another total in this clue.
    pub fn with_total(self, rules: &Rules, total: u32) -> Rules {
        let mut changed = rules.clone();
        if let Self::Clue(rule, index) = self {
            for (at, clue) in changed.remove(rule).into_iter().enumerate() {
                changed.add(rule, if at == index { clue.with_value(total) } else { clue });
            }
        }
        changed
    }
}

/// A puzzle with only some of its claims.
pub(super) fn stating(claims: &Claims, all: &Rules, puzzle: &Grid) -> (Rules, Grid) {
    let (mut rules, mut givens) = (Rules::default(), Grid::empty(puzzle.geometry()));
    all.regions().into_iter().for_each(|regions| rules.set_regions(regions.to_vec()));
    for &claim in claims {
        match claim {
            Claim::Given(cell) => givens.set(cell, puzzle.get(cell)),
            Claim::Clue(rule, index) => rules.add(rule, all.clues(rule)[index].clone()),
            Claim::Whole(rule) if rule.is_switch() => rules.switch_on(rule),
            Claim::Whole(rule) => {
                all.clues(rule).iter().for_each(|clue| rules.add(rule, clue.clone()))
            }
        }
    }
    (rules, givens)
}
