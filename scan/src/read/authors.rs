//! Telling the givens from the player's digits: by handwriting, colour, shade, weight or ground.

use super::board::{Rules, Seen};
use super::groups::{
    Group, average, groups, has_plain_ground, is_puzzle, is_screenshot, share_a_ground, split,
};
use super::hands::{doubt_the_faint, learn_the_pen, weigh_handwriting};
use super::style::{Style, distance, tint};
use crate::picture::brightness;

/// Ink this far from grey is a colour, and not a navy or a brown that stands for black.
const PLAYERS_COLOUR: f32 = 55.0;

pub fn tell_apart(board: &mut [Seen], rules: Rules) {
    let filled: Group = (0..board.len()).filter(|&cell| board[cell].value > 0).collect();
    let is_dark_ink = |&&cell: &&usize| board[cell].style.is_dark;
    if !is_screenshot(board) && 10 * filled.iter().filter(is_dark_ink).count() > 9 * filled.len() {
        board.iter_mut().for_each(|seen| seen.style = seen.style.on_white());
        learn_the_pen(board, &filled);
        doubt_the_faint(board, &filled);
    }
    weigh_handwriting(board, &filled, rules);
    let printed: Group = filled.into_iter().filter(|&cell| board[cell].written < 0.0).collect();
    let givens = match rules.has_drawings && is_screenshot(board) {
        true => in_plain_ink(board, &printed, rules),
        false => by_colour(board, &printed, rules),
    };
    let fewer = by_degree(board, &givens, rules).or_else(|| by_ground(board, &givens, rules));
    let givens = fewer.unwrap_or(givens);
    let givens = without_the_selected(board, &givens, rules).unwrap_or(givens);
    givens.into_iter().for_each(|cell| board[cell].is_given = true);
}

/// The digits that are not in a player's colour. Among drawings there may be few givens or none,
/// while the player's digits alone may well have one solution.
fn in_plain_ink(board: &[Seen], printed: &[usize], rules: Rules) -> Group {
    let is_plain = |&cell: &usize| board[cell].style.colourfulness() < PLAYERS_COLOUR;
    let plain: Group = printed.iter().copied().filter(is_plain).collect();
    let is_set_in_colour =
        plain.is_empty() && 2 * printed.len() < board.len() && is_puzzle(board, printed, rules);
    if is_set_in_colour { printed.to_vec() } else { plain }
}

/// The digits in the plainest ink that make a puzzle.
fn by_colour(board: &mut [Seen], printed: &[usize], rules: Rules) -> Group {
    let ink = |cell: usize| tint(board[cell].style.ink);
    let reach = if is_screenshot(board) { 18.0 } else { 24.0 };
    let mut groups = groups(printed, |a, b| distance(ink(a), ink(b)) < reach);
    groups.sort_by_key(|group| average(board, group, Style::colourfulness) as u32);
    let is_large = |group: &&Group| 4 * group.len() >= 3 * rules.fewest_givens();
    let large: Vec<&Group> = groups.iter().filter(is_large).collect();
    if groups.len() < 2 || large.is_empty() {
        return printed.to_vec();
    }
    // An app may recolour a given that is selected, has the selected digit, or is in a clash.
    let values: Vec<usize> = board.iter().map(|seen| seen.value).collect();
    let clashing = rules.clashes(&values).concat();
    let may_be_lit = |group: &&Group| {
        let has_one_digit = group.iter().all(|&cell| values[cell] == values[group[0]]);
        !is_large(group) && (has_one_digit || group.iter().all(|cell| clashing.contains(cell)))
    };
    let lit: Group = groups.iter().filter(may_be_lit).flatten().copied().collect();
    let mut subsets: Vec<u32> = (0..1 << lit.len().min(6)).collect();
    subsets.sort_by_key(|subset| subset.count_ones());
    let completed = |group: &&Group| {
        let with = |subset: &u32| -> Group {
            let chosen = (0..lit.len().min(6)).filter(|at| subset >> at & 1 == 1).map(|at| lit[at]);
            group.iter().copied().chain(chosen).collect()
        };
        // Ink that is not opaque takes the colour of a lit cell.
        let is_tinted = |&cell: &usize| group.iter().all(|&it| !share_a_ground(board, cell, it));
        let tinted = group.iter().copied().chain(printed.iter().copied().filter(is_tinted));
        let attempts =
            subsets.iter().map(with).chain([[&group[..], &lit].concat(), tinted.collect()]);
        attempts.into_iter().find(|cells| is_puzzle(board, cells, rules))
    };
    let givens = large.iter().find_map(completed).unwrap_or_else(|| {
        // In a photo, colours are less to be trusted than the rules.
        let is_whole = !is_screenshot(board) && is_puzzle(board, printed, rules);
        if is_whole { printed.to_vec() } else { large[0].clone() }
    });
    for cell in lit {
        board[cell].is_doubtful |= givens.contains(&cell) || !has_plain_ground(board, cell);
    }
    givens
}

/// The digits that are clearly plainer, stronger or bolder than the rest, if they make a puzzle.
fn by_degree(board: &[Seen], cells: &[usize], rules: Rules) -> Option<Group> {
    let least_others = if is_screenshot(board) { 1 } else { 4 };
    let is_dark_ink =
        2 * cells.iter().filter(|&&cell| board[cell].style.is_dark).count() > cells.len();
    let strength = |style: &Style| brightness(style.ink) * if is_dark_ink { -1.0 } else { 1.0 };
    // A digit in a disc, or otherwise lit, says nothing by its ink.
    let (cells, lit): (Group, Group) =
        cells.iter().partition(|&&cell| board[cell].style.is_dark == is_dark_ink);
    let is_believable = |(givens, others): &(Group, Group)| {
        // Thin 1s are paler and lighter than other digits in any font.
        let is_one_digit = others.iter().all(|&cell| board[cell].value == board[others[0]].value);
        let has_twin = givens.iter().any(|&cell| board[cell].value == board[others[0]].value);
        others.len() >= least_others
            && (!is_one_digit || has_twin || others.len() == 1 && board[others[0]].value > 1)
            && is_puzzle(board, givens, rules)
    };
    let by_ink = [
        split(board, &cells, |it| -it.colourfulness(), 12.0),
        split(board, &cells, strength, 30.0),
        split(board, &cells, |it| it.weight.ln(), 0.13),
        // Some apps grey the givens out.
        split(board, &cells, |it| -strength(it), 30.0).filter(|_| is_screenshot(board)),
    ];
    let mut choices = by_ink.into_iter().flatten().flat_map(|(givens, others)| {
        with_lit(givens, &lit).map(move |givens| (givens, others.clone()))
    });
    choices.find(is_believable).map(|(givens, _)| givens)
}

/// The digits on a ground that no empty cell has, if they make a puzzle.
fn by_ground(board: &[Seen], cells: &[usize], rules: Rules) -> Option<Group> {
    let grounds = groups(cells, |a, b| share_a_ground(board, a, b));
    let mut own: Vec<Group> =
        grounds.into_iter().filter(|group| !has_plain_ground(board, group[0])).collect();
    own.sort_by_key(|group| std::cmp::Reverse(group.len()));
    let (main, lit) = own.split_first()?;
    if !is_screenshot(board) || 2 * main.len() <= lit.concat().len() {
        return None;
    }
    // A cell with a ground all to itself is the selected one, and most often the player's.
    let unselected: Group = lit.iter().filter(|group| group.len() > 1).flatten().copied().collect();
    let lit = lit.concat();
    let mut attempts =
        with_lit(main.clone(), &unselected).take(1).chain(with_lit(main.clone(), &lit));
    attempts.find(|givens| is_puzzle(board, givens, rules))
}

/// Some givens with all the lit cells, with all but one that may be a mistake, and with none.
fn with_lit(givens: Group, lit: &[usize]) -> impl Iterator<Item = Group> {
    let choices = (0..=lit.len().min(16)).map(|left_out| {
        let kept = lit.iter().zip(1..).filter(|&(_, at)| at != left_out).map(|(&cell, _)| cell);
        kept.collect()
    });
    choices.chain([Group::new()]).map(move |kept| [&givens[..], &kept].concat())
}

/// Givens that are no puzzle, less the one in a lit cell that spoils them: an app that draws all
/// digits alike lights the mistake.
fn without_the_selected(board: &mut [Seen], cells: &[usize], rules: Rules) -> Option<Group> {
    if rules.has_drawings || !is_screenshot(board) || is_puzzle(board, cells, rules) {
        return None;
    }
    let sharers = |cell| (0..board.len()).filter(|&it| share_a_ground(board, cell, it)).count();
    let is_lit = |&cell: &usize| sharers(cell) <= rules.geometry.size();
    let mut lit: Group = cells.iter().copied().filter(is_lit).collect();
    lit.sort_by_key(|&cell| sharers(cell));
    let without = |cell| (cell, cells.iter().copied().filter(|&it| it != cell).collect::<Group>());
    let mut attempts = lit.into_iter().take(16).map(without);
    let (cell, givens) = attempts.find(|(_, givens)| is_puzzle(board, givens, rules))?;
    board[cell].is_doubtful = true;
    Some(givens)
}
