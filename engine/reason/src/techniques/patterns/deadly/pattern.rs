//! A deadly pattern, the uses of its escape, and the steps that they make.

use crate::catalogue::{Rating, Technique};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::position::Position;
use crate::step::{Deduction, Truth};
use crate::techniques::{Findings, Flow};

#[derive(Clone)]
pub(super) struct Pattern {
    pub technique: Technique,
    /// The rating of its plainest use, in tenths.
    pub tenths: u8,
    /// Each cell with its two digits.
    pub pairs: Vec<(Cell, DigitSet)>,
    pub guards: CellSet,
    pub extras: DigitSet,
}

/// How a pattern's escape is put to use, from the easiest to see.
#[derive(Clone, Copy)]
pub(super) enum Escape {
    /// Type 1: there is one guard.
    Lone,
    /// Types 2 and 5: there is one extra digit.
    OneDigit,
    /// Type 4: in `house`, `digit` fits only in the two guards.
    Locked { house: House, digit: Digit },
    /// Type 3: as if one cell, the guards make a naked subset.
    Naked(Subset),
    /// Type 3: as if one cell, the guards make a hidden subset.
    Hidden(Subset),
    /// Type 6: in both `lines`, `digit` fits only in the rectangle, whose guards lie diagonally.
    Diagonal { lines: [House; 2], digit: Digit },
    /// In the row and column of `corner`, `digit` fits only in the rectangle, and the opposite
    /// corner is no guard.
    Cornered { corner: Cell, lines: [House; 2], digit: Digit },
}

/// Cells of the guards' house that, with the guards, are as many as `digits`.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// A pattern and its use.
pub(super) struct EscapedPattern {
    pub pattern: Pattern,
    pub escape: Escape,
}

/// The deductions of a finder, to be reported from the easiest.
#[derive(Default)]
pub(super) struct Harvest(Vec<(u8, Deduction)>);

impl Pattern {
    pub fn new(
        position: &Position,
        technique: Technique,
        tenths: u8,
        pairs: Vec<(Cell, DigitSet)>,
    ) -> Self {
        let (mut guards, mut extras) = (CellSet::EMPTY, DigitSet::EMPTY);
        for &(cell, pair) in &pairs {
            let outside = position.candidates(cell) - pair;
            extras |= outside;
            if !outside.is_empty() {
                guards.insert(cell);
            }
        }
        Self { technique, tenths, pairs, guards, extras }
    }

    pub fn cells(&self) -> CellSet {
        self.pairs.iter().map(|&(cell, _)| cell).collect()
    }

    /// The guards, each with its two digits of the pattern.
    pub fn guard_pairs(&self) -> impl Iterator<Item = (Cell, DigitSet)> + '_ {
        self.pairs.iter().copied().filter(|&(cell, _)| self.guards.contains(cell))
    }

    pub fn candidates(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.pairs.iter().flat_map(|&(cell, pair)| pair.in_cell(cell))
    }
}

impl Escape {
    /// The number by which solvers know this use of a pattern.
    pub fn kind(self) -> u8 {
        match self {
            Self::Lone => 1,
            Self::OneDigit => 2,
            Self::Naked(_) | Self::Hidden(_) => 3,
            Self::Locked { .. } => 4,
            Self::Diagonal { .. } | Self::Cornered { .. } => 6,
        }
    }

    /// What it adds to the pattern's rating, in tenths.
    pub fn surcharge(self, technique: Technique) -> u8 {
        let in_grave = u8::from(technique == Technique::Bug);
        match self {
            Self::Lone => 0,
            Self::Naked(Subset { digits, .. }) => in_grave + digits.len() as u8 - 1,
            Self::Hidden(Subset { digits, .. }) => digits.len() as u8 - 2,
            _ => in_grave,
        }
    }

    pub fn truths(self) -> Vec<Truth> {
        match self {
            Self::Lone | Self::OneDigit => Vec::new(),
            Self::Locked { house, digit } => vec![Truth::house(house, digit)],
            Self::Naked(Subset { cells, .. }) => cells.iter().map(Truth::cell).collect(),
            Self::Hidden(Subset { house, digits, .. }) => {
                digits.iter().map(|digit| Truth::house(house, digit)).collect()
            }
            Self::Diagonal { lines, digit } | Self::Cornered { lines, digit, .. } => {
                lines.map(|line| Truth::house(line, digit)).to_vec()
            }
        }
    }
}

impl Harvest {
    pub fn add(&mut self, pattern: &Pattern, escape: Escape, victims: Vec<Candidate>) {
        if victims.is_empty() {
            return;
        }
        let mut truths = escape.truths();
        truths.insert(0, Truth::Deadly { deadly: pattern.candidates().collect() });
        let rating = Rating::from_tenths(pattern.tenths + escape.surcharge(pattern.technique));
        let argument = EscapedPattern { pattern: pattern.clone(), escape };
        let deduction = Deduction::new(pattern.technique, truths, argument).rated(rating);
        let rank = |(kind, deduction): &(u8, Deduction)| (deduction.rating, *kind);
        let found = (escape.kind(), deduction.eliminating(victims));
        self.0.insert(self.0.partition_point(|earlier| rank(earlier) <= rank(&found)), found);
    }

    pub fn report(self, findings: &mut Findings<'_>) -> Flow {
        self.0.into_iter().try_for_each(|(_, deduction)| findings.report(deduction))
    }
}
