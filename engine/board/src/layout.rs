//! A board as plain data, so that what draws or plays one needs no rule of its own.

use serde::Serialize;

use crate::catalogue::Language;
use crate::grid::{Cell, Geometry, HouseKind};
use crate::rules::{Legend, Model};

/// Which cells of a board belong together.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Layout {
    /// The number of digits, rows and columns.
    pub size: usize,
    /// All rows, then all columns, then all boxes.
    pub houses: Vec<LayoutHouse>,
    /// For each cell, in order, the other cells that cannot hold the same digit.
    pub peers: Vec<Vec<Cell>>,
    /// For each cell, the index of its box. A heavy line runs wherever two neighbours differ.
    /// On a board whose boxes are only its rows, all are 0.
    pub regions: Vec<u8>,
    /// A variant's rules in words, and its clues as shapes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub legend: Option<Legend>,
}

/// A house with its cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LayoutHouse {
    /// Row, column or box.
    pub house: HouseKind,
    /// Counted from 0 among the houses of its kind.
    pub index: u8,
    /// In reading order.
    pub cells: Vec<Cell>,
}

impl Layout {
    /// The layout of a board with the usual boxes and no other rule.
    pub fn classic(geometry: Geometry) -> Self {
        Self::of(&Model::classic(geometry), Language::default())
    }

    /// The layout of a board under any rules, with its words in `language`.
    pub fn of(model: &Model, language: Language) -> Self {
        let board = model.houses();
        let houses = board.houses().iter().map(|&house| LayoutHouse {
            house: house.kind,
            index: house.index,
            cells: board.members(house).to_vec(),
        });
        let cells = || board.cells().iter();
        let box_of = |cell| board.house_of(cell, HouseKind::Box).index;
        let has_boxes =
            cells().any(|cell| box_of(cell) != board.house_of(cell, HouseKind::Row).index);
        let has_legend = !model.rules().is_empty() || model.preface().artwork.is_some();
        Self {
            size: board.size(),
            houses: houses.collect(),
            peers: cells().map(|cell| board.peers(cell).iter().collect()).collect(),
            regions: cells().map(|cell| if has_boxes { box_of(cell) } else { 0 }).collect(),
            legend: has_legend.then(|| Legend::of(model, language)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_six_by_six_has_boxes_of_two_rows() {
        let layout = Layout::classic(Geometry::new(6).unwrap());
        let indices = |cells: &[Cell]| cells.iter().map(|cell| cell.index()).collect::<Vec<_>>();
        let fourth_box = &layout.houses[15];
        assert_eq!((fourth_box.house, fourth_box.index), (HouseKind::Box, 3));
        assert_eq!(indices(&fourth_box.cells), [15, 16, 17, 21, 22, 23]);
        assert_eq!(layout.regions[12..24], [2, 2, 2, 3, 3, 3, 2, 2, 2, 3, 3, 3]);
        assert_eq!(indices(&layout.peers[7]), [0, 1, 2, 6, 8, 9, 10, 11, 13, 19, 25, 31]);
    }
}
