//! Takes off what programs, chats and typesetters put around cells.

use std::borrow::Cow;

use super::line::{Scan, is_board, is_run, is_size};
use super::scan::scan;
use crate::formats::cells::{is_blank, spelling};
use crate::formats::text;

const BETWEEN_CELLS: &str = " \t,;|[]{}()";
const BETWEEN_PUZZLES: &str = " \t,;|:\"'`=[]{}()<>";

/// The line as plain cells: in several pieces if it holds several puzzles.
pub fn pieces(line: &str) -> Vec<Cow<'_, str>> {
    if !text::has_any(line, BETWEEN_CELLS) {
        return vec![line.into()];
    }
    let pieces: Vec<Cow<str>> = match lists(line).or_else(|| several_runs(line)) {
        Some(pieces) => pieces.into_iter().map(Cow::Owned).collect(),
        None => {
            let plain = latex(line).or_else(|| end_of_sentence(line));
            vec![plain.map_or_else(|| without_marker(line).into(), Cow::Owned)]
        }
    };
    pieces.into_iter().map(|piece| respelled(&piece).map_or(piece, Cow::Owned)).collect()
}

fn is_cell(word: &str) -> bool {
    let word = text::trim(word, " \"'");
    word.chars().count() <= 2 || spelling::plain(word).is_some()
}

/// The innermost lists of a program's literal, such as `array([[5, 3, …], …], dtype=int8)`.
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
    let mut boards: Vec<Vec<&str>> = lists.chunks(step).map(<[_]>::concat).collect();
    let is_full =
        |cells: &Vec<&str>| cells.iter().all(|cell| text::number(cell).is_some_and(|n| n > 0));
    if !boards.iter().all(is_full) {
        // The others are their solutions.
        boards.retain(|cells| !is_full(cells));
    }
    Some(boards.iter().map(|cells| cells.join(",")).collect())
}

/// The puzzles of a line that has more than one, less any solution or position of the first.
fn several_runs(line: &str) -> Option<Vec<String>> {
    let mut runs = text::words(line.split(" #").next()?, BETWEEN_PUZZLES);
    runs.retain(|run| is_run(run));
    let first = runs.iter().copied().find(|run| is_board(run.len()))?;
    let is_digit = |letter: char| !is_blank(letter) && letter != '0';
    let is_puzzle = |run: &&str| {
        let kinds = ('1'..='9').filter(|&digit| run.contains(digit)).count();
        let fits = run.len() > 18 || !text::has_any(run, "56789") && run.is_ascii();
        let blanks = run.chars().filter(|&letter| !is_digit(letter)).count();
        fits && kinds > 1
            && blanks * 8 > run.len()
            && run.len().abs_diff(first.len()) * 3 < first.len()
    };
    runs.retain(is_puzzle);
    runs.dedup_by(|run, before| {
        let agrees = |(a, b): (char, char)| a == b || !is_digit(a);
        run != before && before.chars().zip(run.chars()).all(agrees)
    });
    let are_rows = first.len() == 16 && runs.len() > 8 && line.contains(['5', '9', 'A']);
    (runs.len() > 1 && !are_rows).then(|| runs.into_iter().map(str::to_owned).collect())
}

/// A row of a `tabular`, or of the `sudoku` package.
fn latex(line: &str) -> Option<String> {
    if let Some(row) = line
        .trim()
        .strip_suffix("|.")
        .filter(|row| row.starts_with('|') && row.matches('|').count() > 8)
    {
        return Some(format!("{row}|"));
    }
    let row = line.trim().trim_start_matches("\\hline").split("\\\\").next()?;
    let cells: Vec<&str> = row.split('&').map(str::trim).collect();
    (cells.len() >= 4 && cells.iter().all(|cell| is_cell(cell))).then(|| cells.join(","))
}

/// A puzzle in a sentence, less the stop after it and the stars around it.
fn end_of_sentence(line: &str) -> Option<String> {
    let words = text::words(line, " ");
    let (at, word) = words.iter().enumerate().find(|(_, word)| word.len() > 30 && is_run(word))?;
    let is_sentence =
        words[..at].iter().filter(|word| word.contains(char::is_lowercase)).count() > 1;
    let unstopped =
        word.strip_suffix(['.', '?', '!']).filter(|run| is_sentence || !run.contains(['.', '?']));
    let mut runs = [Some(*word), unstopped].into_iter().flatten().map(|run| {
        run.strip_prefix("**")
            .and_then(|run| run.strip_suffix("**"))
            .filter(|run| is_board(run.len()))
            .unwrap_or(run)
    });
    let run = runs.find(|run| is_board(run.len())).filter(|run| run != word)?;
    Some(line.replacen(word, run, 1))
}

/// A row less its label, or the number or bullet of its list item.
fn without_marker(line: &str) -> &str {
    let width = |line| match scan(line) {
        Scan::Cells(cells, ..) => cells.len(),
        _ => 0,
    };
    if let Some((_, row)) = line.split_once("= [").filter(|(_, row)| is_size(width(row))) {
        return row;
    }
    // A label before separators would pass for a part of the first cell.
    if let Some((label, row)) = text::cut(line, ":=")
        && !text::has_any(label, ",;\t|")
        && row.contains(',')
        && is_size(width(row))
        && width(row) == width(line)
    {
        return row;
    }
    let Some((marker, row)) = line.trim_start().split_once([' ', '\t']) else { return line };
    let is_number =
        marker.strip_suffix(['.', ')', ':']).and_then(text::number).is_some_and(|n| n <= 16);
    let is_marker = match marker {
        "-" | "*" => !row.contains(marker) && text::has_any(row, ".0"),
        // On a small board, `1.` may be two cells.
        _ => {
            is_number
                && (row.split_whitespace().next().is_some_and(|word| word.len() != 2)
                    || width(line) > 12)
        }
    };
    if is_marker && !row.trim_start().starts_with('|') && is_size(width(row)) { row } else { line }
}

/// Separate cells in their plain spelling, if a program spelled them otherwise.
fn respelled(line: &str) -> Option<String> {
    let words = text::words(line, BETWEEN_CELLS);
    let is_plain = |word: &&str| {
        word.chars().count() == 1 || text::number(word).is_some_and(|n| n <= 25 && word.len() == 2)
    };
    let spelled = words.iter().filter(|word| spelling::plain(word).is_some()).count();
    let slips = words.len() - spelled - words.iter().copied().filter(is_plain).count();
    // Where a dot is a blank, `5.` is two cells.
    let is_mixed =
        line.contains(" .") && words.iter().any(|word| word.len() == 2 && word.ends_with('.'));
    let fields = words.len().max(line.matches([',', '|']).count());
    // One `NaN` among blanks of another kind is a given that was lost.
    let nothings = words
        .iter()
        .filter(|word| {
            word.contains(char::is_alphabetic)
                && spelling::plain(word).is_some_and(|plain| plain == ".")
        })
        .count();
    let blanks =
        text::split(line, ",;\t").filter(|field| matches!(field.trim(), "" | "0" | ".")).count();
    if spelled == 0
        || nothings == 1 && blanks > 1
        || fields < 4
        || slips * 9 > words.len()
        || is_mixed
    {
        return None;
    }
    let parts = line.split_inclusive(|letter| BETWEEN_CELLS.contains(letter));
    let respell = |part: &str| {
        let word = text::trim(part, BETWEEN_CELLS);
        spelling::plain(word).map_or_else(|| part.to_owned(), |plain| plain + &part[word.len()..])
    };
    Some(parts.map(respell).collect())
}
