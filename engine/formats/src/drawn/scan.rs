//! What one line holds, judged without its neighbours.

use whydoku_board::grid::MAX_SIZE;

use super::line::{Layout, Scan, WHOLE, is_board, is_cells, is_digest, is_run, label, packed};
use super::{fields, words};
use crate::cells::{is_blank, is_symbol};
use crate::structured::table;
use crate::text;

/// What parts a puzzle from the words around it.
const PUNCTUATION: &str = " \t,;|:\"'`=/()[]{}<>&";

pub fn scan(line: &str) -> Scan<'_> {
    let scan = scan_all(line);
    // If the line as a whole makes no row or puzzle, another view of it may.
    let views = [before_remark, without_starred_bars, with_spaces_for_blanks, long_field];
    let mut others = views.into_iter().filter(|_| !scan.fits()).filter_map(|view| view(line));
    others.find(|other| other.fits() && !matches!(other, Scan::Border)).unwrap_or(scan)
}

/// A row up to its closing bar, when words follow that.
fn before_remark(line: &str) -> Option<Scan<'_>> {
    let (row, remark) = line.split_at(line.rfind('|')? + 1);
    (row.trim_start().starts_with('|') && !remark.chars().all(is_symbol)).then(|| scan_all(row))
}

/// A row of a 9x9 with a star between its boxes, and perhaps at its ends.
fn without_starred_bars(line: &str) -> Option<Scan<'_>> {
    let boxes = text::words(line.trim(), "*");
    let boxes: Vec<String> = boxes.iter().map(|cells| text::split(cells, " ").collect()).collect();
    let is_row = boxes.len() == 3 && boxes.iter().all(|cells| cells.len() == 3 && is_cells(cells));
    is_row.then(|| Scan::Cells(packed(&boxes.concat()), Layout::Words, String::new()))
}

fn with_spaces_for_blanks(line: &str) -> Option<Scan<'_>> {
    let is_puzzle = line.len() == 81 && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    (is_puzzle && text::words(line, " ").len() > 10).then(|| Scan::Run(line, String::new()))
}

/// A puzzle whose separate cells fill one field of a table.
fn long_field(line: &str) -> Option<Scan<'_>> {
    let fields = table::fields(line, table::separator(line)?);
    fields.iter().find_map(|field| match scan_all(field) {
        Scan::Cells(cells, layout, label) if cells.len() >= WHOLE => {
            Some(Scan::Cells(cells, layout, label))
        }
        _ => None,
    })
}

fn scan_all(line: &str) -> Scan<'_> {
    let is_bare = || !line.contains(' ') && line.chars().all(is_symbol) && !is_digest(line);
    if is_border(line.trim()) {
        return Scan::Border;
    } else if line.len() >= WHOLE && is_board(line.len()) && is_bare() {
        return Scan::Run(line, String::new());
    }
    let words = text::words(line, " \t|!,;[]");
    let has_bars = line.contains('|');
    fields::scan(line)
        .or_else(|| words::candidate_groups(&words, has_bars))
        .or_else(|| equal_runs(line))
        .or_else(|| longest_run(line))
        .or_else(|| words::loose(&words, has_bars))
        .unwrap_or(if line.trim().chars().all(is_stroke) { Scan::Border } else { Scan::Text })
}

/// Whether `letter` is one that borders and brackets are drawn with.
fn is_stroke(letter: char) -> bool {
    PUNCTUATION.contains(letter) || "-+*_.~^!\\#".contains(letter)
}

/// Whether the line is surely a rule. One drawn in a single kind of blank may be an empty row.
fn is_border(line: &str) -> bool {
    let is_drawn = |c: char| is_stroke(c) || c == 'o' && line.contains("---");
    if !line.chars().all(is_drawn) || line.contains("()") {
        return false;
    }
    let strokes = line.chars().filter(|&c| is_blank(c) && c != ' ').count();
    let kinds = ['.', '-', '*', '_'].into_iter().filter(|&c| line.contains(c)).count();
    let is_dotted_puzzle = line.contains('.') && (is_board(strokes) || strokes > 70);
    kinds > 1 || text::has_any(line, "+=:~o") || strokes > MAX_SIZE + 1 && !is_dotted_puzzle
}

/// A puzzle on one line, broken into rows or other runs of one length.
fn equal_runs(line: &str) -> Option<Scan<'static>> {
    let runs = text::words(line, PUNCTUATION);
    let length = runs.first().map(|run| run.len()).filter(|length| (2..=27).contains(length))?;
    let count = runs.iter().take_while(|run| run.len() == length && is_cells(run)).count();
    let (equal, rest) = runs.split_at(count);
    let is_numbers = length == 2 && equal.iter().all(|run| text::number(run).is_some());
    let is_whole = count * length >= WHOLE || line.matches('/').count() == 3;
    (count > 2 && is_whole && is_board(count * length) && !is_numbers)
        .then(|| Scan::Cells(packed(&equal.concat()), Layout::Words, label(rest)))
}

/// The longest run of symbols among other words; of a puzzle and its solution, the puzzle.
fn longest_run(line: &str) -> Option<Scan<'_>> {
    let is_sentence =
        line.split(' ').filter(|word| word.starts_with(char::is_alphabetic)).count() > 1;
    let mut runs = text::words(line, PUNCTUATION);
    runs.iter_mut().for_each(|run| *run = bare(run, is_sentence));
    // Old Simple Sudoku files draw their bars with `!`.
    runs.retain(|run| is_run(run) && text::words(run, "!").len() <= 2);
    let longest = runs.iter().map(|run| run.len()).max()?;
    runs.retain(|run| run.len() * 10 >= longest * 7);
    let has_blanks = |run: &&str| !run.ends_with(".0") && text::has_any(run, "0.xX*_-?");
    let run = runs.iter().copied().find(has_blanks).unwrap_or(runs[0]);
    let (before, after) = line.split_at(run.as_ptr().addr() - line.as_ptr().addr());
    let after = after[run.len()..].trim_start_matches(['*', '.', '?', '!']);
    let label = label_around(before.trim_end_matches('*'), after, run.len());
    if run.chars().count() >= WHOLE {
        return Some(Scan::Run(run, label));
    }
    Some(Scan::Cells(packed(run), Layout::Run, label))
}

/// A puzzle less the comment or the stop after it, and the stars around it; or else the word.
fn bare(word: &str, is_in_sentence: bool) -> &str {
    let is_stop = |run: &&str| run.len() > 30 && (is_in_sentence || !run.contains(['.', '?']));
    let unstopped = word.strip_suffix(['.', '?', '!']).filter(is_stop);
    let runs = [word.split('#').next(), unstopped].into_iter().flatten();
    let mut runs = runs
        .flat_map(|run| [Some(run), run.strip_prefix("**").and_then(|it| it.strip_suffix("**"))]);
    runs.find_map(|run| run.filter(|run| is_board(run.len()))).unwrap_or(word)
}

/// The words after a puzzle `length` long, or else those before it, less any solution.
pub fn label_around(before: &str, after: &str, length: usize) -> String {
    let is_solution = |word: &str| word.len() >= length && is_cells(word);
    let words = |side: &str| {
        let mut fields = text::words(side, "\t,;|");
        fields.iter_mut().for_each(|field| *field = text::trim(field, " \":"));
        fields.retain(|field| !field.chars().all(is_stroke) && !is_solution(field));
        label(&fields)
    };
    Some(words(after)).filter(|label| !label.is_empty()).unwrap_or_else(|| words(before))
}
