//! Takes off what programs, chats and typesetters put around cells.

use std::borrow::Cow;

use super::line::{Scan, is_board, is_run, is_size};
use super::scan::scan;
use crate::cells::{is_blank, spelling};
use crate::text;

const BETWEEN_CELLS: &str = " \t,;|[]{}()";
const BETWEEN_PUZZLES: &str = " \t,;|:\"'`=[]{}()<>";

/// The line as plain cells: in several pieces if it holds several puzzles.
pub fn pieces(line: &str) -> Vec<Cow<'_, str>> {
    if !text::has_any(line, BETWEEN_CELLS) {
        return vec![line.into()];
    }
    let pieces = lists(line).or_else(|| several_runs(line));
    let pieces = pieces.unwrap_or_else(|| vec![latex(line).unwrap_or(without_marker(line).into())]);
    pieces.into_iter().map(|piece| respelled(&piece).unwrap_or(piece).into()).collect()
}

fn is_cell(word: &str) -> bool {
    let word = text::trim(word, " \"'");
    word.chars().count() <= 2 || spelling::plain(word).is_some()
}

/// The innermost lists of a program's literal, such as `vec![vec![5, 3, …], …]`.
fn lists(line: &str) -> Option<Vec<String>> {
    let (mut lists, mut outside) = (Vec::new(), String::new());
    for part in line.split_inclusive([']', '}', ')']) {
        let inside =
            part.strip_suffix([']', '}', ')']).and_then(|part| part.rsplit_once(['[', '{', '(']));
        let (before, list) = inside.unwrap_or((part, ""));
        let cells: Vec<&str> = match list.contains(',') {
            true => list.trim_end().trim_end_matches(',').split(',').map(str::trim).collect(),
            false => text::words(list, " \t;"),
        };
        let is_list = cells.len() >= 4
            && cells.iter().filter(|cell| !is_cell(cell)).count() * 5 < cells.len();
        outside += if is_list { before } else { part };
        lists.extend(is_list.then_some(cells));
    }
    let figures = outside.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    let width = lists.first().filter(|_| figures <= 7 && !line.contains('|'))?.len();
    let step = match lists.len() {
        _ if width >= 35 => 1,
        count if is_size(width) && count.is_multiple_of(width) => width,
        count => count,
    };
    Some(lists.chunks(step).map(|board| board.concat().join(",")).collect())
}

/// The puzzles of a line that has more than one, less any solution or position of the first.
fn several_runs(line: &str) -> Option<Vec<String>> {
    let mut runs = text::words(line.split(" #").next()?, BETWEEN_PUZZLES);
    runs.retain(|run| is_run(run));
    let first = runs.iter().copied().find(|run| is_board(run.len()))?;
    let is_digit = |letter: char| !is_blank(letter) && letter != '0';
    runs.retain(|run| {
        let kinds = ('1'..='9').filter(|&digit| run.contains(digit)).count();
        let fits = run.len() > 18 || !text::has_any(run, "56789") && run.is_ascii();
        let has_blanks = run.chars().filter(|&letter| !is_digit(letter)).count() * 8 > run.len();
        fits && kinds > 1 && has_blanks && run.len().abs_diff(first.len()) * 3 < first.len()
    });
    runs.dedup_by(|run, before| {
        run != before && before.chars().zip(run.chars()).all(|(a, b)| a == b || !is_digit(a))
    });
    let are_rows = first.len() == 16 && runs.len() > 8 && line.contains(['5', '9', 'A']);
    (runs.len() > 1 && !are_rows).then(|| runs.into_iter().map(str::to_owned).collect())
}

/// A row of a `tabular`, or of the `sudoku` package.
fn latex(line: &str) -> Option<String> {
    let line = line.trim();
    if line.starts_with('|') && line.ends_with("|.") && line.matches('|').count() > 9 {
        return Some(line[..line.len() - 1].to_owned());
    }
    let row = line.trim_start_matches("\\hline").split("\\\\").next()?;
    let cells: Vec<&str> = row.split('&').map(str::trim).collect();
    (cells.len() >= 4 && cells.iter().all(|cell| is_cell(cell))).then(|| cells.join(","))
}

/// A row less its name, or the number or bullet of its list item.
fn without_marker(line: &str) -> &str {
    let width = |line| if let Scan::Cells(cells, ..) = scan(line) { cells.len() } else { 0 };
    // A name before separators would pass for a part of the first cell.
    let is_named = |(name, row): &(&str, &str)| {
        !text::has_any(name, ",;\t|") && (row.contains('[') || row.contains(',') && width(line) > 0)
    };
    let is_marked = |&(marker, row): &(&str, &str)| match marker.strip_suffix(['.', ')', ':']) {
        _ if row.trim_start().starts_with('|') => false,
        None => matches!(marker, "-" | "*") && !row.contains(marker) && text::has_any(row, ".0"),
        // On a small board, `1.` may be two cells.
        Some(number) => {
            let has_pairs = row.split_whitespace().next().is_none_or(|word| word.len() == 2);
            text::number(number).is_some_and(|it| it <= 16) && (!has_pairs || width(line) > 12)
        }
    };
    let named = text::cut(line, ":=").filter(is_named);
    let marked = text::cut(line.trim_start(), " \t").filter(is_marked);
    named.into_iter().chain(marked).map(|it| it.1).find(|row| is_size(width(row))).unwrap_or(line)
}

/// Separate cells in their plain spelling, if a program spelled them otherwise.
fn respelled(line: &str) -> Option<String> {
    let words = text::words(line, BETWEEN_CELLS);
    let count = |test: fn(&str) -> bool| words.iter().filter(|word| test(word)).count();
    let spelled = Some(count(|word| spelling::plain(word).is_some())).filter(|&it| it > 0)?;
    let plain = count(|word| {
        word.chars().count() == 1 || matches!(word.as_bytes(), [b'0'..=b'2', b'0'..=b'9'])
    });
    // Where a dot is a blank, `5.` is two cells.
    let is_mixed = line.contains(" .") && count(|word| word.len() == 2 && word.ends_with('.')) > 0;
    // One `NaN` among blanks of another kind is a given that was lost.
    let blanks = text::split(line, ",;\t").filter(|field| matches!(field.trim(), "" | "0" | "."));
    let is_lost =
        count(|it| spelling::is_nothing(it) && !it.starts_with('-')) == 1 && blanks.count() > 1;
    let is_row = words.len().max(line.matches([',', '|']).count()) >= 4
        && (words.len() - spelled - plain) * 9 <= words.len();
    let respell = |part: &str| {
        let word = text::trim(part, BETWEEN_CELLS);
        spelling::plain(word).map_or_else(|| part.to_owned(), |plain| plain + &part[word.len()..])
    };
    let parts = line.split_inclusive(|letter| BETWEEN_CELLS.contains(letter));
    (is_row && !is_mixed && !is_lost).then(|| parts.map(respell).collect())
}
