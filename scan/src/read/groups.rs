//! Groups of cells that look alike.

use super::board::{Rules, Seen, Standing};
use super::style::{Style, distance};

pub type Group = Vec<usize>;

pub fn is_screenshot(board: &[Seen]) -> bool {
    let is_flat = |seen: &&Seen| seen.style.grain < 0.25;
    2 * board.iter().filter(is_flat).count() > board.len()
}

pub fn is_puzzle(board: &[Seen], cells: &[usize], rules: Rules) -> bool {
    let mut values = vec![0; board.len()];
    cells.iter().for_each(|&cell| values[cell] = board[cell].value);
    matches!(rules.judge(&values), Standing::Solved(_))
}

pub fn average(board: &[Seen], cells: &[usize], of: impl Fn(&Style) -> f32) -> f32 {
    cells.iter().map(|&cell| of(&board[cell].style)).sum::<f32>() / cells.len() as f32
}

/// Groups in which a chain of near neighbours links any two, as light changes across a page.
pub fn groups(cells: &[usize], are_near: impl Fn(usize, usize) -> bool) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for &cell in cells {
        let near = groups.extract_if(.., |group| group.iter().any(|&other| are_near(cell, other)));
        let joined = near.flatten().chain([cell]).collect();
        groups.push(joined);
    }
    groups
}

/// Whether any empty cell has this one's background, as it has unless the app lit the cell.
pub fn has_plain_ground(board: &[Seen], cell: usize) -> bool {
    (0..board.len()).any(|other| board[other].value == 0 && share_a_ground(board, cell, other))
}

pub fn share_a_ground(board: &[Seen], one: usize, other: usize) -> bool {
    distance(board[one].style.background, board[other].style.background) < 8.0
}

/// The cells above and below the gap that best divides a measure, if it is clear and wide enough.
pub fn split(
    board: &[Seen],
    cells: &[usize],
    measure: impl Fn(&Style) -> f32,
    least_gap: f32,
) -> Option<(Group, Group)> {
    let of = |cell: usize| measure(&board[cell].style);
    let mut cells = cells.to_vec();
    cells.sort_by(|&a, &b| of(b).total_cmp(&of(a)));
    let gaps = (1..cells.len()).map(|at| (of(cells[at - 1]) - of(cells[at]), at));
    let balance = |&(gap, at): &(f32, usize)| gap * (at.min(cells.len() - at) as f32).sqrt();
    let (gap, at) = gaps.max_by(|a, b| balance(a).total_cmp(&balance(b)))?;
    let (above, below) = cells.split_at(at);
    let apart = average(board, above, &measure) - average(board, below, &measure);
    let is_clear = gap > 0.5 * least_gap && apart > 1.5 * least_gap && gap > 0.25 * apart;
    is_clear.then(|| (above.to_vec(), below.to_vec()))
}
