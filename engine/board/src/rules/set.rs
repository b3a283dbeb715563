//! What a file says of a puzzle's rules, not yet checked against a board.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::clue::Clue;
use super::regions;
use super::rule::Rule;

/// What a puzzle asks beyond its givens. The default is classic Sudoku.
///
/// A puzzle is its line and its rules. They serialise as the rule keys of f-puzzles' JSON, with
/// `regions`. A key that is not understood is refused by name, so that no puzzle is answered under
/// other rules than its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(super) regions: Option<Vec<u8>>,
    /// A switch that is on has no clues.
    clues: BTreeMap<Rule, Vec<Clue>>,
}

impl Rules {
    pub(super) const NONE: Self = Self { regions: None, clues: BTreeMap::new() };

    /// Boxes of so many rows and columns, and no other rule.
    pub fn with_boxes(height: usize, width: usize) -> Self {
        Self { regions: Some(regions::boxes(height, width)), ..Self::NONE }
    }

    /// Whether they add nothing to the rows, the columns and the usual boxes.
    pub fn is_empty(&self) -> bool {
        self.regions.is_none() && self.clues.is_empty()
    }

    /// The region of each cell, from 0, unless the boxes are the usual ones.
    pub fn regions(&self) -> Option<&[u8]> {
        self.regions.as_deref()
    }

    /// Replaces the boxes with regions: a number a cell, from 0.
    pub fn set_regions(&mut self, regions: Vec<u8>) {
        self.regions = Some(regions);
    }

    /// Regions that are the rows, and so add nothing to them.
    pub fn without_boxes(size: usize) -> Self {
        Self::with_boxes(1, size)
    }

    /// Takes the regions and the rules that `other` has, in place of its own.
    pub fn extend(&mut self, other: Self) {
        self.regions = other.regions.or(self.regions.take());
        self.clues.extend(other.clues);
    }

    /// One of the rules alone, with no regions.
    pub fn only(&self, rule: Rule) -> Self {
        let clues = self.clues.get(&rule).map(|clues| (rule, clues.clone()));
        Self { regions: None, clues: clues.into_iter().collect() }
    }

    /// The switches that are on and the rules that have clues.
    pub fn in_force(&self) -> impl Iterator<Item = Rule> + '_ {
        self.clues.keys().copied()
    }

    /// Whether a switch is on, or a rule has clues.
    pub fn has(&self, rule: Rule) -> bool {
        self.clues.contains_key(&rule)
    }

    /// Turns a switch on.
    ///
    /// # Panics
    /// If the rule is not a [switch](Rule::is_switch).
    pub fn switch_on(&mut self, rule: Rule) {
        assert!(rule.is_switch(), "this rule is a list of clues");
        self.clues.insert(rule, Vec::new());
    }

    /// The clues of a rule, in their first order.
    pub fn clues(&self, rule: Rule) -> &[Clue] {
        self.clues.get(&rule).map_or(&[], Vec::as_slice)
    }

    /// The same, with one blank clue for a switch.
    pub(super) fn clues_or_blank(&self, rule: Rule) -> Cow<'_, [Clue]> {
        if rule.is_switch() { vec![Clue::default()].into() } else { self.clues(rule).into() }
    }

    /// Adds a clue after the others of its rule.
    ///
    /// # Panics
    /// If the rule is a [switch](Rule::is_switch).
    pub fn add(&mut self, rule: Rule, clue: Clue) {
        assert!(!rule.is_switch(), "this rule has no clues");
        self.clues.entry(rule).or_default().push(clue);
    }

    /// Turns a switch off, or takes out all the clues of a rule.
    pub fn remove(&mut self, rule: Rule) -> Vec<Clue> {
        self.clues.remove(&rule).unwrap_or_default()
    }
}
