//! What a step lights on the board. The page draws these without knowing any technique.

use serde::{Deserialize, Serialize};

use crate::catalogue::Role;
use crate::grid::{Candidate, Cell, Digit, House, HouseKind};

/// Marks on a board. Where two fall on one thing, the later shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Drawing {
    /// Tinted houses.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub houses: Vec<HouseMark>,
    /// Lit cells, filled or empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<CellMark>,
    /// Lit pencil marks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<CandidateMark>,
    /// Lines between pencil marks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
}

/// A tinted house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HouseMark {
    /// Row, column or box.
    pub house: HouseKind,
    /// Which one, from 0.
    pub index: u8,
    /// Its part in the step.
    pub role: Role,
}

/// A lit cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellMark {
    /// The cell.
    pub cell: Cell,
    /// Its part in the step.
    pub role: Role,
}

/// A lit pencil mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CandidateMark {
    /// Its cell.
    pub cell: Cell,
    /// Its digit.
    pub digit: Digit,
    /// Its part in the step.
    pub role: Role,
}

impl CandidateMark {
    pub fn candidate(self) -> Candidate {
        Candidate::new(self.cell, self.digit)
    }
}

/// How two ends of a link are bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum LinkKind {
    /// If one end is false, the other is true.
    Strong,
    /// If one end is true, the other is false.
    Weak,
}

/// A line between two candidates, or groups of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    /// One end.
    pub from: Vec<Candidate>,
    /// The other end.
    pub to: Vec<Candidate>,
    /// Strong or weak.
    pub kind: LinkKind,
    /// Whether the argument runs along it one way, from `from` to `to`.
    pub arrow: bool,
}

impl Drawing {
    pub fn houses(&mut self, role: Role, houses: impl IntoIterator<Item = House>) -> &mut Self {
        let marks = houses.into_iter().map(|h| HouseMark { house: h.kind, index: h.index, role });
        self.houses.extend(marks);
        self
    }

    pub fn cells(&mut self, role: Role, cells: impl IntoIterator<Item = Cell>) -> &mut Self {
        self.cells.extend(cells.into_iter().map(|cell| CellMark { cell, role }));
        self
    }

    pub fn candidates(
        &mut self,
        role: Role,
        candidates: impl IntoIterator<Item = Candidate>,
    ) -> &mut Self {
        let marks =
            candidates.into_iter().map(|c| CandidateMark { cell: c.cell, digit: c.digit, role });
        self.candidates.extend(marks);
        self
    }

    /// A link that holds both ways.
    pub fn line(&mut self, kind: LinkKind, from: &[Candidate], to: &[Candidate]) -> &mut Self {
        self.links.push(Link { from: from.to_vec(), to: to.to_vec(), kind, arrow: false });
        self
    }

    /// A link that the argument follows one way.
    pub fn arrow(&mut self, kind: LinkKind, from: &[Candidate], to: &[Candidate]) -> &mut Self {
        self.links.push(Link { from: from.to_vec(), to: to.to_vec(), kind, arrow: true });
        self
    }
}
