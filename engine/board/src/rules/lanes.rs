//! Lines of one colour that share a cell would look like one, so each is drawn in a lane of its own.

use super::clue::{Clue, Spot};
use super::shape::Point;
use crate::grid::{CellSet, Geometry, MAX_CELLS};

/// How much of a cell the lanes take between them.
const BREADTH: f64 = 0.66;
/// Lanes are counted towards this side, which no line between neighbours runs square to.
const SIDE: Point = [0.92, 0.38];

/// Where a line runs, in cells.
#[derive(Clone, Copy)]
pub(super) struct Lane {
    /// From the middle of its cells.
    pub offset: f64,
    pub breadth: f64,
}

/// For each line of each clue, its lane if it shares a cell with another.
pub(super) fn lanes(geometry: Geometry, clues: &[Clue]) -> Vec<Vec<Option<Lane>>> {
    let cells_of =
        |line: &Vec<Spot>| line.iter().filter_map(|spot| spot.cell(geometry)).collect::<CellSet>();
    let (mut taken, mut lines_through) = (Vec::<CellSet>::new(), [0; MAX_CELLS]);
    let mut first_free = |cells: CellSet| {
        let lane = taken.iter().position(|lane| !lane.meets(cells)).unwrap_or(taken.len());
        taken.resize(taken.len().max(lane + 1), CellSet::EMPTY);
        taken[lane] |= cells;
        cells.iter().for_each(|cell| lines_through[cell.index()] += 1);
        (lane, cells)
    };
    let numbered: Vec<Vec<_>> = (clues.iter())
        .map(|clue| clue.lines.iter().map(cells_of).map(&mut first_free).collect())
        .collect();
    let breadth = BREADTH / taken.len().max(3) as f64;
    let lane = |&(number, cells): &(usize, CellSet)| {
        let offset = breadth * (number as f64 - (taken.len() - 1) as f64 / 2.0);
        let is_shared = cells.iter().any(|cell| lines_through[cell.index()] > 1);
        is_shared.then_some(Lane { offset, breadth })
    };
    numbered.iter().map(|lines| lines.iter().map(lane).collect()).collect()
}

impl Lane {
    /// The path that runs beside `points`, in this lane.
    pub fn beside(self, points: &[Point]) -> Vec<Point> {
        let square_to = |pair: &[Point]| {
            let [x, y] = [pair[0][1] - pair[1][1], pair[1][0] - pair[0][0]];
            let length = (x * x + y * y).sqrt().max(1.0).copysign(x * SIDE[0] + y * SIDE[1]);
            [x / length, y / length]
        };
        let normals: Vec<_> = points.windows(2).map(square_to).collect();
        let corner = |(at, point): (usize, &Point)| {
            let before = normals.get(at.saturating_sub(1)).unwrap_or(&SIDE);
            let after = normals.get(at).unwrap_or(before);
            // A mitre, cut short where it would leave the cell.
            let spread = (1.0 + before[0] * after[0] + before[1] * after[1]).max(0.6);
            [0, 1].map(|axis| point[axis] + self.offset * (before[axis] + after[axis]) / spread)
        };
        points.iter().enumerate().map(corner).collect()
    }
}
