//! Symmetries of the pattern of givens.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::catalogue::UnknownName;
use crate::grid::{Cell, CellSet, Geometry};

/// A way of turning or flipping the board that leaves the same cells filled.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantNames,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = unknown)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// A half turn, as in most newspapers.
    Rotational,
    /// A quarter turn.
    QuarterTurn,
    /// Left mirrors right.
    Mirror,
    /// Top mirrors bottom.
    Flip,
    /// A mirror from the top left corner to the bottom right.
    Diagonal,
    /// A mirror from the top right corner to the bottom left.
    AntiDiagonal,
    /// All of these at once.
    Full,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The symmetry's name, in lower case with hyphens.
    pub const fn id(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    /// The board in groups of cells that are filled or empty together.
    pub(crate) fn orbits(self, geometry: Geometry) -> Vec<CellSet> {
        let orbits = geometry.cells().iter().map(|cell| (cell, self.orbit(geometry, cell)));
        orbits
            .filter(|&(cell, orbit)| orbit.first() == Some(cell))
            .map(|(_, orbit)| orbit)
            .collect()
    }

    /// Whether the symmetry maps `cells` to themselves.
    pub(crate) fn fits(self, geometry: Geometry, cells: CellSet) -> bool {
        cells.iter().all(|cell| self.orbit(geometry, cell).is_subset(cells))
    }

    fn orbit(self, geometry: Geometry, cell: Cell) -> CellSet {
        let (top, left) = (geometry.row_of(cell), geometry.column_of(cell));
        let (bottom, right) = (geometry.size() - 1 - top, geometry.size() - 1 - left);
        let images = [
            (bottom, right),
            (left, bottom),
            (right, top),
            (top, right),
            (bottom, left),
            (left, top),
            (right, bottom),
        ];
        let chosen = match self {
            Self::None => 0..0,
            Self::Rotational => 0..1,
            Self::QuarterTurn => 0..3,
            Self::Mirror => 3..4,
            Self::Flip => 4..5,
            Self::Diagonal => 5..6,
            Self::AntiDiagonal => 6..7,
            Self::Full => 0..7,
        };
        let others = images[chosen].iter().map(|&(row, column)| geometry.cell_at(row, column));
        others.collect::<CellSet>().with(cell)
    }
}

fn unknown(id: &str) -> UnknownName {
    UnknownName::new("symmetry", id, Symmetry::ALL)
}
