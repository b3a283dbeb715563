//! Singles and locked candidates, for the whole board at once.
//!
//! Only rows meet cells here. Locked candidates carry the rest: a digit with one place in a box or
//! column is locked into one row, and one with one place in a row is locked out of its rivals.

use fearless_simd::prelude::*;

use super::board::Layout;
use super::tally::Tally;
use super::vector::{BOX_FLAGS, LaneBits, Vector};

/// The constraints that cannot be met.
pub(super) struct Conflicts<S: Simd> {
    /// For each row, a lane for each digit: not zero if the digit failed there.
    pub rows: [Vector<S>; 16],
    /// A lane for each digit, a bit for each column.
    pub columns: Vector<S>,
    /// For each band, a lane for each digit and the lowest bit of each box.
    pub boxes: [Vector<S>; 4],
    /// A lane for each row, a bit for each column.
    pub cells: Vector<S>,
}

/// Applies the rules until nothing changes, or something fails.
#[inline(always)]
pub(super) fn propagate<S: Simd>(
    rows: &mut [Vector<S>; 16],
    layout: &Layout,
    conflicts: &mut Conflicts<S>,
) -> bool {
    loop {
        let before = *rows;
        if fill_cells(rows, layout, conflicts).any() {
            find_homeless(&before, layout, conflicts);
            return false;
        }
        if find_homeless(&before, layout, conflicts).any() {
            return false;
        }
        lock_rows(rows);
        lock_columns(rows);
        let mut removed = Vector::splat(rows[0].simd, 0);
        for row in 0..16 {
            removed |= before[row].without(rows[row]);
        }
        if !removed.any() {
            return true;
        }
    }
}

#[inline(always)]
pub(super) fn band_of<S: Simd>(rows: &[Vector<S>; 16], band: usize) -> [Vector<S>; 4] {
    [rows[4 * band], rows[4 * band + 1], rows[4 * band + 2], rows[4 * band + 3]]
}

/// For each band, the columns in which each digit has a place.
#[inline(always)]
fn minicolumns<S: Simd>(rows: &[Vector<S>; 16]) -> [Vector<S>; 4] {
    let mut columns = [Vector::splat(rows[0].simd, 0); 4];
    for (band, columns) in columns.iter_mut().enumerate() {
        *columns = Tally::of_four(band_of(rows, band)).once;
    }
    columns
}

/// Naked singles, and hidden singles in rows. Returns some bit if a cell or a row failed.
#[inline(always)]
fn fill_cells<S: Simd>(
    rows: &mut [Vector<S>; 16],
    layout: &Layout,
    conflicts: &mut Conflicts<S>,
) -> Vector<S> {
    let simd = rows[0].simd;
    let mut hidden = *rows;
    for row in &mut hidden {
        *row = row.singles();
    }
    let (options, claims) = (Tally::across(rows), Tally::across(&hidden));
    let (naked, taken) = (options.once.without(options.twice).store(), claims.once.store());
    conflicts.cells = layout.cells.load(simd).without(options.once) | claims.twice;
    let mut failed = conflicts.cells;
    for (index, row) in rows.iter_mut().enumerate() {
        let forced = *row & naked.0[index];
        let homeless = row.where_zero() & layout.empty[index].load(simd);
        conflicts.rows[index] = forced.but_lowest() | homeless;
        failed |= conflicts.rows[index];
        *row = forced.or_else(row.without(Vector::splat(simd, taken.0[index])) | hidden[index]);
    }
    failed
}

/// Returns some bit if a digit has no place in a column or a box.
#[inline(always)]
fn find_homeless<S: Simd>(
    rows: &[Vector<S>; 16],
    layout: &Layout,
    conflicts: &mut Conflicts<S>,
) -> Vector<S> {
    let simd = rows[0].simd;
    let columns = minicolumns(rows);
    conflicts.columns = layout.empty[0].load(simd).without(Tally::of_four(columns).once);
    let mut failed = conflicts.columns;
    for (band, columns) in columns.into_iter().enumerate() {
        // The first column of a box is in use whenever the box is.
        let first_columns = layout.empty[4 * band].load(simd) & (BOX_FLAGS >> 3);
        conflicts.boxes[band] = first_columns.without(columns.box_flags() >> 3);
        failed |= conflicts.boxes[band];
    }
    failed
}

/// Pointing and claiming between rows and boxes.
#[inline(always)]
fn lock_rows<S: Simd>(rows: &mut [Vector<S>; 16]) {
    for band in 0..4 {
        let [a, b, c, d] = band_of(rows, band);
        let boxes = [a.box_flags(), b.box_flags(), c.box_flags(), d.box_flags()];
        let claims =
            [boxes[0].singles(), boxes[1].singles(), boxes[2].singles(), boxes[3].singles()];
        let (shared, claimed) = (Tally::of_four(boxes).twice, Tally::of_four(claims).once);
        for row in 0..4 {
            let pointing = boxes[row].without(shared);
            let kept = pointing.or_else(boxes[row].without(claimed) | claims[row]);
            rows[4 * band + row] &= kept.flagged_boxes();
        }
    }
}

/// Pointing and claiming between columns and boxes.
#[inline(always)]
fn lock_columns<S: Simd>(rows: &mut [Vector<S>; 16]) {
    let columns = minicolumns(rows);
    let mut pointing = columns;
    for columns in &mut pointing {
        *columns = columns.without(columns.but_lowest_in_box().box_flags().flagged_boxes());
    }
    let (shared, pointed) = (Tally::of_four(columns).twice, Tally::of_four(pointing).once);
    for band in 0..4 {
        let claims = columns[band].without(shared);
        let free = columns[band].without(pointed) | pointing[band];
        let kept = claims | free.without(claims.box_flags().flagged_boxes());
        for row in &mut rows[4 * band..][..4] {
            *row &= kept;
        }
    }
}
