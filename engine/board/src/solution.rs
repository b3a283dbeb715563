//! Random full grids, built without search.
//!
//! A band is made in two stages. Each box deals its digits among its columns, avoiding those
//! above; then each row takes one of the dealt digits from every column. Both are perfect
//! matchings in regular bipartite graphs, which always exist, and every grid can come out.

use crate::grid::{Digit, DigitSet, Geometry, Grid, MAX_SIZE};
use crate::random::Random;

/// A random solved board.
pub fn random_solution(geometry: Geometry, random: &mut Random) -> Grid {
    let (size, height, width) = (geometry.size(), geometry.box_height(), geometry.box_width());
    let mut grid = Grid::empty(geometry);
    let mut unused = [geometry.digits(); MAX_SIZE];
    for top in (0..size).step_by(height) {
        let mut dealt = [DigitSet::EMPTY; MAX_SIZE];
        for left in (0..size).step_by(width) {
            let allowed = std::array::from_fn(|slot| unused[left + slot % width]);
            for (digit, slot) in random_matching(&allowed, size, random) {
                dealt[left + slot % width].insert(digit);
                unused[left + slot % width].remove(digit);
            }
        }
        for row in top..top + height {
            for (digit, column) in random_matching(&dealt, size, random) {
                grid.set(geometry.cell_at(row, column), Some(digit));
                dealt[column].remove(digit);
            }
        }
    }
    grid
}

/// Gives each of the first `size` slots a different digit that it allows.
fn random_matching(
    allowed: &[DigitSet; MAX_SIZE],
    size: usize,
    random: &mut Random,
) -> impl Iterator<Item = (Digit, usize)> + use<> {
    let mut slot_of = [0; MAX_SIZE];
    let mut taken = DigitSet::EMPTY;
    let mut order: [usize; MAX_SIZE] = std::array::from_fn(|slot| slot);
    random.shuffle(&mut order[..size]);
    for mut slot in order.into_iter().take(size) {
        // A slot with no free digit takes another's, which then looks for one in its turn.
        while let Some(digit) =
            random.digit(allowed[slot] - taken).or_else(|| random.digit(allowed[slot]))
        {
            slot = std::mem::replace(&mut slot_of[digit.index()], slot);
            if !taken.contains(digit) {
                taken.insert(digit);
                break;
            }
        }
    }
    taken.iter().map(move |digit| (digit, slot_of[digit.index()]))
}
