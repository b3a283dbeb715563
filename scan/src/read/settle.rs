//! Letting the rules decide what the eye could not, and saying which cells to check.

use super::board::{Rules, Seen, Standing, givens, likeliest};

/// No reading is taken that is less likely than the best by more than this, as a logarithm.
const MOST_COST: f32 = 7.5;
/// Givens that merely lack one may be a variant's, so less is ventured to complete them.
const MOST_COST_TO_ADD: f32 = 5.0;
const MOST_CHANGES: usize = 4;
/// A player's digit that is at least this likely was clearly written, and stays as it is.
const CLEAR: f32 = 0.9;
/// The chance of a particular wrong digit in a cell, against that of the right one.
const MISTAKE: f32 = 0.02;
/// Any cell that is less likely than this, all things considered, is doubtful.
const SURE: f32 = 0.95;

/// Another way to read one cell.
#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    value: usize,
    is_given: bool,
    cost: f32,
}

/// Mends the givens if they need it, and marks what is doubtful. Returns whether they now have
/// one solution.
pub fn settle(board: &mut [Seen], rules: Rules) -> bool {
    let solution = match rules.judge(&givens(board)) {
        Standing::Solved(solution) => Some(solution),
        _ if rules.has_drawings => None,
        Standing::Open => mend(board, rules, MOST_COST_TO_ADD),
        Standing::Contradictory => mend(board, rules, MOST_COST),
    };
    for (cell, seen) in board.iter_mut().enumerate() {
        let mut chances = seen.chances.clone();
        if let Some(solution) = &solution {
            let others = chances.iter_mut().enumerate().skip(1).filter(|it| it.0 != solution[cell]);
            others.for_each(|(_, chance)| *chance *= MISTAKE);
            let value = likeliest(&chances);
            if !seen.is_given && !seen.is_doubtful && seen.chances[seen.value] < CLEAR {
                seen.is_doubtful = value != seen.value;
                seen.is_given = seen.value == 0 && value > 0 && seen.written < 0.0;
                seen.value = value;
            }
        }
        let is_unsure = chances[seen.value] < SURE * chances.iter().sum::<f32>();
        seen.is_doubtful |= is_unsure || seen.value > 0 && seen.written.abs() < 0.5;
    }
    if solution.is_none() {
        rules
            .clashes(&givens(board))
            .concat()
            .into_iter()
            .for_each(|it| board[it].is_doubtful = true);
    }
    solution.is_some()
}

/// Makes the likeliest few changes after which the givens have one solution, and returns it.
fn mend(board: &mut [Seen], rules: Rules, most_cost: f32) -> Option<Vec<usize>> {
    let mut changes: Vec<Change> = board.iter().enumerate().flat_map(alternatives).collect();
    changes.retain(|change| change.cost < most_cost);
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    changes.truncate(24);
    let mut sets: Vec<(f32, Vec<Change>)> = vec![(0.0, Vec::new())];
    for change in changes {
        let is_open = |(cost, set): &&(f32, Vec<Change>)| {
            cost + change.cost < most_cost + set.len() as f32
                && set.len() < MOST_CHANGES
                && set.iter().all(|other| other.cell != change.cell)
        };
        let longer = sets.iter().filter(is_open);
        let longer = longer.map(|(cost, set)| (cost + change.cost, [&set[..], &[change]].concat()));
        sets.extend(longer.collect::<Vec<_>>());
    }
    sets.sort_by(|a, b| a.0.total_cmp(&b.0));
    let tries = if board.len() > 81 { 60 } else { 1000 };
    let read = givens(board);
    let mut mended = sets.iter().skip(1).take(tries).filter_map(|(cost, set)| {
        let mut values = read.clone();
        set.iter().for_each(|it| values[it.cell] = if it.is_given { it.value } else { 0 });
        let Standing::Solved(solution) = rules.judge(&values) else { return None };
        Some((cost, set, solution))
    });
    let (least, set, solution) = mended.next()?;
    // Another way that is nearly as likely leaves its cells in doubt too.
    let rivals =
        mended.take(4).filter(|(cost, _, other)| **cost < least + 2.0 && *other != solution);
    rivals.flat_map(|(_, set, _)| set).for_each(|change| board[change.cell].is_doubtful = true);
    for &Change { cell, value, is_given, .. } in set {
        board[cell] = Seen { value, is_given, is_doubtful: true, ..board[cell].clone() };
    }
    Some(solution)
}

/// The other readings of a cell that would change the givens.
fn alternatives((cell, seen): (usize, &Seen)) -> Vec<Change> {
    let cost = |value: usize| (seen.chances[seen.value] / seen.chances[value]).ln();
    let change = |value, is_given, cost| Change { cell, value, is_given, cost };
    let digits = (1..seen.chances.len()).filter(|&value| value != seen.value);
    let to_print = seen.written.max(0.0);
    match (seen.value, seen.is_given) {
        (0, _) => digits.map(|value| change(value, true, cost(value) + to_print)).collect(),
        (value, true) => (digits.map(|other| change(other, true, cost(other))))
            .chain([change(0, false, cost(0)), change(value, false, -0.7 * seen.written)])
            .collect(),
        // It is the player's by its colour, which leaves no doubt.
        (_, false) if seen.written < 0.0 => Vec::new(),
        (value, false) => vec![change(value, true, to_print)],
    }
}

#[cfg(test)]
mod tests {
    use whydoku_board::grid::Geometry;

    use super::*;
    use crate::read::style::Style;

    fn seen(likely: &[(usize, f32)], written: f32) -> Seen {
        let mut chances = vec![1e-7; 5];
        likely.iter().for_each(|&(value, chance)| chances[value] = chance);
        let value = likeliest(&chances);
        let is_given = value > 0 && written < 0.0;
        Seen { chances, value, written, style: Style::default(), is_given, is_doubtful: false }
    }

    /// Settles a puzzle whose first row is 1234, with one cell seen otherwise. Returns that cell's
    /// digit, the doubtful cells, and whether there is one solution.
    fn settled(cell: usize, likely: &[(usize, f32)], written: f32) -> (usize, Vec<usize>, bool) {
        let sure = |digit: u8| seen(&[(usize::from(digit - b'0'), 1.0)], -20.0);
        let mut board = b"1030040220400301".map(sure);
        board[cell] = seen(likely, written);
        let rules = Rules::classic(Geometry::new(4).unwrap());
        let is_puzzle = settle(&mut board, rules);
        (board[cell].value, (0..16).filter(|&it| board[it].is_doubtful).collect(), is_puzzle)
    }

    #[test]
    fn a_doubtful_given_is_settled_and_marked() {
        assert_eq!(settled(0, &[(3, 0.9), (1, 0.1)], -20.0), (1, vec![0], true));
    }

    #[test]
    fn clear_givens_that_clash_are_marked_and_left() {
        assert_eq!(settled(0, &[(3, 1.0)], -20.0), (3, vec![0, 2], false));
    }

    #[test]
    fn a_players_digit_is_changed_only_if_it_is_unclear() {
        assert_eq!(settled(1, &[(4, 1.0)], 20.0), (4, vec![], true));
        assert_eq!(settled(1, &[(4, 0.98), (2, 0.02)], 20.0), (4, vec![1], true));
        assert_eq!(settled(1, &[(4, 0.6), (2, 0.4)], 20.0), (2, vec![1], true));
    }
}
