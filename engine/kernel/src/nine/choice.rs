//! What to do once the rules find nothing more: stop, or guess, and where.

use super::layout::{Cells, DIGITS, FULL, ONES, Place, SET_WIDTH, Triads, union};
use super::rules::{next_stack, occupied, previous_stack, rest, where_empty};
use super::vector::{Vector, Words, three};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Solved,
    DeadEnd,
    /// Try each of `digits` in `cell`.
    Guess {
        cell: usize,
        digits: u32,
    },
}

/// Decides for each grid that is wanted, whose triads the rules leave unchanged. The others are
/// dead ends.
#[inline(always)]
pub(super) fn choose<const N: usize, V: Vector<N>>(
    triads: &Triads<V>,
    cells: &Cells<V>,
    is_wanted: [bool; N],
) -> [Choice; N] {
    let mut choices = [Choice::DeadEnd; N];
    if is_wanted == [false; N] {
        return choices;
    }
    let mut spare = three!(row => three!(column => rest(cells[row][column])));
    let is_crowded = triads.crowded().any();
    let is_open = union(three!(row => union(spare[row]))).any();
    let mut is_due = [false; N];
    for lane in 0..N {
        let is_alive = is_wanted[lane] & !is_crowded[lane];
        choices[lane] = if is_alive { Choice::Solved } else { Choice::DeadEnd };
        is_due[lane] = is_alive & is_open[lane];
    }
    if is_due == [false; N] {
        return choices;
    }
    let open = three!(row => three!(column => occupied(spare[row][column])));
    let scores = reach(&open);
    // Strip a digit from every cell until some that were open run out: those had the fewest.
    while is_due != [false; N] {
        spare = three!(row => three!(column => rest(spare[row][column])));
        let fewest = three!(row => three!(column => {
            where_empty(spare[row][column]).without(open[row][column] + FULL)
        }));
        let keys = best(&fewest, &scores).grids();
        for lane in 0..N {
            if let Some(place) = winner(keys[lane]).filter(|_| is_due[lane]) {
                let word = cells[place.row][place.column].grid(lane).0[place.band];
                let digits = (word >> (SET_WIDTH * place.stack)) & DIGITS;
                (choices[lane], is_due[lane]) =
                    (Choice::Guess { cell: place.cell(), digits }, false);
            }
        }
    }
    choices
}

/// How far a guess would reach. A cell's score is its row triad's plus its column triad's, which
/// weighs each open cell like this in the score of `x`:
///
/// ```text
///  x -1 -1   1  1  1   1  1  1
/// -1  2  2
/// -1  2  2
///  1            (and so on down the column)
/// ```
///
/// A guess among many open cells, in triads that it nearly fills, sets off the most inference.
/// With `x` itself, scores run from -8 to 16; one below zero borrows from the next set until
/// [`best`] adds an offset.
#[inline(always)]
fn reach<const N: usize, V: Vector<N>>(open: &Cells<V>) -> Triads<V> {
    let rows = three!(row => open[row][0] + open[row][1] + open[row][2]);
    let columns = three!(column => open[0][column] + open[1][column] + open[2][column]);
    let in_box = rows[0] + rows[1] + rows[2];
    Triads {
        rows: three!(i => {
            let own = rows[i];
            in_box + next_stack(own) + previous_stack(own) - own - own - own
        }),
        columns: three!(i => {
            let (own, below) = (columns[i], columns[i].next_band());
            in_box + below + below.next_band() - own - own - own
        }),
    }
}

/// For each band, the key of the cell with the highest score among those that `eligible` passes.
#[inline(always)]
fn best<const N: usize, V: Vector<N>>(eligible: &Cells<V>, scores: &Triads<V>) -> V {
    // A key fills a set: five bits of score, raised above zero, then two each of row and column.
    let rows = three!(i => (scores.rows[i] << 4) + 4 * i as u32 * ONES);
    let columns = three!(i => {
        (scores.columns[i] << 4) + (9 * 16 + i as u32) * ONES
    });
    let [a, b, c] = three!(row => {
        let [a, b, c] = three!(column => {
            let keys = (rows[row] + columns[column]) & eligible[row][column];
            // Words compare by their top bits, so each stack's key takes a turn at the top.
            [keys << 22, keys << 12, keys << 2]
        });
        three!(stack => a[stack].larger(b[stack]).larger(c[stack]))
    });
    // Each box's winner then gains two bits each of stack and band.
    let [left, middle, right] = three!(stack => {
        let boxes = Words::of_bands(three!(band => (4 * stack + band) as u32));
        let keys = a[stack].larger(b[stack]).larger(c[stack]) >> 22;
        (keys << 4) + V::join(keys.token(), [boxes; N])
    });
    left.larger(middle).larger(right)
}

/// The cell of the highest key, if any was eligible.
#[inline(always)]
fn winner(Words([top, middle, bottom, _]): Words) -> Option<Place> {
    let key = top.max(middle).max(bottom) as usize;
    let place =
        Place { row: key >> 6 & 3, column: key >> 4 & 3, stack: key >> 2 & 3, band: key & 3 };
    (key >> 8 > 0).then_some(place)
}
