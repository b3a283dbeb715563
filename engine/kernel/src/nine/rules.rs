//! Inference, on all nine boxes of every grid in a vector at once, without a branch.
//!
//! [`candidates`] and then [`sweep`] apply hidden singles, naked singles and locked candidates
//! once everywhere.

use super::layout::{Cells, FULL, ONES, Triads, union};
use super::vector::{Vector, three};

/// Each set without its lowest digit.
#[inline(always)]
pub(super) fn rest<const N: usize, V: Vector<N>>(sets: V) -> V {
    // Adding a full set subtracts one and lends the borrow from the carry bit, not the next set.
    sets & (sets + FULL)
}

/// One for each set that is not empty, and zero for the others.
#[inline(always)]
pub(super) fn occupied<const N: usize, V: Vector<N>>(sets: V) -> V {
    ((sets + FULL) >> 9) & ONES
}

/// A mask that passes whole sets where `sets` is empty, and no digit elsewhere.
#[inline(always)]
pub(super) fn where_empty<const N: usize, V: Vector<N>>(sets: V) -> V {
    occupied(sets) + FULL
}

/// Each box takes the set of the box to its right, cyclically. The word's top two bits are noise.
#[inline(always)]
pub(super) fn next_stack<const N: usize, V: Vector<N>>(sets: V) -> V {
    (sets >> 10) | (sets << 20)
}

/// The reverse of [`next_stack`].
#[inline(always)]
pub(super) fn previous_stack<const N: usize, V: Vector<N>>(sets: V) -> V {
    (sets >> 20) | (sets << 10)
}

/// Locked candidates, pointing and claiming together. In a band, a digit takes one triad in each
/// row and in each box; so a triad keeps it only if the other two rows can take it in the other
/// two boxes, one way round or the other. The same holds for the columns of a stack.
#[inline(always)]
fn completable<const N: usize, V: Vector<N>>(own: [V; 3], next: [V; 3], last: [V; 3]) -> [V; 3] {
    three!(i => {
        let (j, k) = ((i + 1) % 3, (i + 2) % 3);
        own[i] & ((next[j] & last[k]) | (last[j] & next[k]))
    })
}

impl<V> Triads<V> {
    /// After locked candidates.
    #[inline(always)]
    pub fn locked<const N: usize>(&self) -> Self
    where
        V: Vector<N>,
    {
        let Self { rows, columns } = *self;
        let below = three!(i => columns[i].next_band());
        Self {
            rows: completable(
                rows,
                three!(i => next_stack(rows[i])),
                three!(i => previous_stack(rows[i])),
            ),
            columns: completable(columns, below, three!(i => below[i].next_band())),
        }
    }

    /// The digits that a box has no place for.
    #[inline(always)]
    pub fn homeless<const N: usize>(&self) -> V
    where
        V: Vector<N>,
    {
        !(union(self.rows) & union(self.columns)) & FULL
    }

    /// Bits for a fault too rare to look for in each sweep: a cell is the only place for two digits.
    #[inline(always)]
    pub fn crowded<const N: usize>(&self) -> V
    where
        V: Vector<N>,
    {
        let Self { rows, columns } = self.certain();
        union(three!(row => union(three!(column => rest(rows[row] & columns[column])))))
    }

    /// A triad that may hold only three digits is certain of them, and one that is certain of three
    /// holds no other. Returns bits for those with too few digits, or certain of too many.
    #[inline(always)]
    pub fn keep_to_three<const N: usize>(&mut self) -> V
    where
        V: Vector<N>,
    {
        let certain = self.certain();
        let rows = three!(i => counted(self.rows[i], certain.rows[i]));
        let columns = three!(i => counted(self.columns[i], certain.columns[i]));
        let kept = Self { rows: three!(i => rows[i].kept), columns: three!(i => columns[i].kept) };
        let claims =
            Self { rows: three!(i => rows[i].claimed), columns: three!(i => columns[i].claimed) };
        *self = kept.yielding_to(&claims);
        union(three!(i => rows[i].faults | columns[i].faults))
    }

    /// A number that falls whenever a triad loses a digit: six words under 2^29 cannot wrap.
    #[inline(always)]
    pub fn weight<const N: usize>(&self) -> V
    where
        V: Vector<N>,
    {
        let ([a, b, c], [d, e, f]) = (self.rows, self.columns);
        (a + b + c) + (d + e + f)
    }
}

struct Counted<V> {
    kept: V,
    claimed: V,
    faults: V,
}

#[inline(always)]
fn counted<const N: usize, V: Vector<N>>(possible: V, certain: V) -> Counted<V> {
    let (third_possible, third_certain) = (rest(rest(possible)), rest(rest(certain)));
    Counted {
        kept: possible & (certain | where_empty(third_certain)),
        claimed: possible & where_empty(rest(third_possible)),
        faults: (where_empty(third_possible) & FULL) | rest(third_certain),
    }
}

/// Each cell's candidates, after hidden singles: a digit that is certain in both of a cell's
/// triads is in that cell.
#[inline(always)]
pub(super) fn candidates<const N: usize, V: Vector<N>>(triads: &Triads<V>) -> Cells<V> {
    let certain = triads.certain();
    three!(row => three!(column => {
        let hidden = certain.rows[row] & certain.columns[column];
        triads.rows[row] & triads.columns[column] & (hidden | where_empty(hidden))
    }))
}

/// The carry bit of each box that has a cell with no candidate.
#[inline(always)]
pub(super) fn starved<const N: usize, V: Vector<N>>(cells: &Cells<V>) -> V {
    let [top, middle, bottom] = three!(row => {
        let [left, middle, right] = three!(column => cells[row][column] + FULL);
        left & middle & right
    });
    !(top & middle & bottom) & (ONES << 9)
}

/// The triads that these cells leave, after naked singles and locked candidates.
#[inline(always)]
pub(super) fn sweep<const N: usize, V: Vector<N>>(cells: &Cells<V>) -> Triads<V> {
    let naked = three!(row => three!(column => {
        cells[row][column] & where_empty(rest(cells[row][column]))
    }));
    Triads::holding(cells).yielding_to(&Triads::holding(&naked)).locked()
}
