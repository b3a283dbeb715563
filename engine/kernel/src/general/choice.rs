//! Where to branch: on the candidate whose cell and houses have failed most often.

use fearless_simd::prelude::*;

use super::board::{LaneBoard, Spot};
use super::rules::{Conflicts, band_of};
use super::tally::Tally;
use super::vector::{LaneBits, Lanes, Vector};

/// Weights are halved after this many conflicts, which keeps each below twice as much.
const HALF_LIFE: u32 = 512;

/// One more than the number of recent conflicts in each constraint.
pub(super) struct Weights {
    /// For each row, column and box, a lane for each digit.
    houses: [[Lanes; 16]; 3],
    /// For each column, a lane for each row.
    cells: [Lanes; 16],
    conflicts: u32,
}

impl Weights {
    pub fn new() -> Self {
        let ones = [Lanes([1; 16]); 16];
        Self { houses: [ones; 3], cells: ones, conflicts: 0 }
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, conflicts: &Conflicts<S>) {
        let simd = conflicts.cells.simd;
        let [rows, columns, boxes] = &mut self.houses;
        for index in 0..16 {
            let (column, box_column) =
                (Vector::splat(simd, 1 << index), Vector::splat(simd, 1 << (index % 4 * 4)));
            raise(&mut rows[index], conflicts.rows[index]);
            raise(&mut columns[index], conflicts.columns & column);
            raise(&mut boxes[index], conflicts.boxes[index / 4] & box_column);
            raise(&mut self.cells[index], conflicts.cells & column);
        }
        self.conflicts += 1;
        if self.conflicts == HALF_LIFE {
            self.halve();
        }
    }

    #[cold]
    fn halve(&mut self) {
        let all = self.houses.as_flattened_mut().iter_mut().chain(&mut self.cells);
        all.flat_map(|lanes| &mut lanes.0).for_each(|weight| *weight = weight.div_ceil(2));
        self.conflicts = 0;
    }

    /// The heaviest open candidate, or none on a solved board. One of only two options in a cell
    /// or house counts fourfold, since both of its branches then place a digit.
    #[inline(always)]
    pub fn choose<S: Simd>(&self, rows: &[Vector<S>; 16]) -> Option<Spot> {
        let simd = rows[0].simd;
        let cells = Tally::across(rows);
        if !cells.twice.any() {
            return None;
        }
        let (open, crowded) = (cells.twice.store(), crowded(rows, cells.thrice));
        let [row_weights, column_weights, box_weights] = &self.houses;
        let (mut best, mut best_place) = (Vector::splat(simd, 0), Vector::splat(simd, 0));
        for row in 0..16 {
            let paired = rows[row].without(crowded[row].load(simd));
            let mut open = open.0[row];
            while open != 0 {
                let column = open.trailing_zeros() as usize % 16;
                open &= open - 1;
                let bit = Vector::splat(simd, 1 << column);
                let weight = row_weights[row].load(simd)
                    + column_weights[column].load(simd)
                    + box_weights[row / 4 * 4 + column / 4].load(simd)
                    + Vector::splat(simd, self.cells[column].0[row]);
                let score = weight.without((rows[row] & bit).where_zero())
                    + (weight + weight + weight).without((paired & bit).where_zero());
                let better = score.where_above(best);
                best = best.without(better) | (score & better);
                let place = Vector::splat(simd, (16 * row + column) as u16);
                best_place = best_place.without(better) | (place & better);
            }
        }
        Some(best_spot(&best.store(), &best_place.store()))
    }
}

/// Adds one in each lane where `failed` is not zero.
#[inline(always)]
fn raise<S: Simd>(weights: &mut Lanes, failed: Vector<S>) {
    *weights = (weights.load(failed.simd) + 1 + failed.where_zero()).store();
}

/// The candidates with two or more rivals in their cell and in each of their houses.
#[inline(always)]
fn crowded<S: Simd>(rows: &[Vector<S>; 16], crowded_cells: Vector<S>) -> LaneBoard {
    let simd = rows[0].simd;
    let mut columns = Tally::of(Vector::splat(simd, 0));
    let mut boxes = [Vector::splat(simd, 0); 4];
    for (band, boxes) in boxes.iter_mut().enumerate() {
        let tally = Tally::of_four(band_of(rows, band));
        let further = tally.once.but_lowest_in_box();
        let three_columns_or_rows = further.but_lowest_in_box() | tally.thrice;
        let corner = further.box_flags() & tally.twice.box_flags();
        *boxes = (three_columns_or_rows.box_flags() | corner).flagged_boxes();
        columns = columns.plus(tally);
    }
    let cells = crowded_cells.store();
    let mut crowded = LaneBoard::default();
    for (row, crowded) in crowded.iter_mut().enumerate() {
        let elsewhere = Vector::splat(simd, cells.0[row]) & columns.thrice & boxes[row / 4];
        *crowded = elsewhere.without(rows[row].but_lowest().but_lowest().where_zero()).store();
    }
    crowded
}

#[inline(always)]
fn best_spot(scores: &Lanes, places: &Lanes) -> Spot {
    let mut best = 0;
    for (lane, &score) in (0..).zip(&scores.0) {
        best = best.max(u32::from(score) << 4 | lane);
    }
    let lane = best as usize % 16;
    let place = usize::from(places.0[lane]);
    Spot { row: place / 16 % 16, lane, bit: 1 << (place % 16) }
}
