//! Symmetries of the pattern of givens or cages.

use whydoku_words::choices;

use crate::grid::{Cell, CellSet, Geometry, Grid};

choices! {
    /// A way of turning or flipping the board that leaves the same cells filled, or a killer's cages alike.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Symmetry as "symmetry" {
        /// Any pattern.
        #[default]
        None = "none",
        /// A half turn, as in most newspapers.
        Rotational = "rotational",
        /// A quarter turn.
        QuarterTurn = "quarter-turn",
        /// Left mirrors right.
        Mirror = "mirror",
        /// Top mirrors bottom.
        Flip = "flip",
        /// A mirror from the top left corner to the bottom right.
        Diagonal = "diagonal",
        /// A mirror from the top right corner to the bottom left.
        AntiDiagonal = "anti-diagonal",
        /// All of these at once.
        Full = "full",
    }
}

impl Symmetry {
    /// The board in groups of cells that are filled or empty together.
    pub(crate) fn orbits(self, geometry: Geometry) -> Vec<CellSet> {
        let led_by = |cell| Some(self.orbit(geometry, cell)).filter(|it| it.first() == Some(cell));
        geometry.cells().iter().filter_map(led_by).collect()
    }

    /// The groups in which `puzzle` has no given.
    pub(super) fn empty_orbits(self, puzzle: &Grid) -> Vec<CellSet> {
        let (mut orbits, filled) = (self.orbits(puzzle.geometry()), puzzle.filled());
        orbits.retain(|orbit| !orbit.meets(filled));
        orbits
    }

    /// Whether the symmetry maps `cells` to themselves.
    pub(crate) fn fits(self, geometry: Geometry, cells: CellSet) -> bool {
        cells.iter().all(|cell| self.orbit(geometry, cell).is_subset(cells))
    }

    pub(super) fn orbit(self, geometry: Geometry, cell: Cell) -> CellSet {
        self.images(geometry, cell).collect()
    }

    /// Where each of its turns and flips takes a cell, starting with the one that moves nothing.
    pub(super) fn images(self, geometry: Geometry, cell: Cell) -> impl Iterator<Item = Cell> {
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
        let others = chosen.map(move |at: usize| geometry.cell_at(images[at].0, images[at].1));
        std::iter::once(cell).chain(others)
    }
}
