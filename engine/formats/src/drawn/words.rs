//! Rows whose cells stand among spaces and bars.

use super::line::{
    Layout, Scan, WHOLE, has_own_blank, is_board, is_cells, is_size, label, packed, tally,
};
use crate::cells::{Entry, is_blank, marks};
use crate::text;

/// A row of a pencil-mark grid, or of numbers that could pass for one.
pub fn candidate_groups(words: &[&str], has_bars: bool) -> Option<Scan<'static>> {
    let is_group =
        |word: &&str| *word == "()" || word.contains(|c: char| c.is_ascii_alphanumeric());
    let groups: Vec<&str> = words.iter().copied().filter(is_group).collect();
    let size = groups.len();
    let rises = |word: &&str| {
        let ranks = || {
            word.trim_start_matches('u')
                .chars()
                .filter_map(|c| c.to_digit(36))
                .filter(|&rank| rank > 0)
        };
        let is_on_board =
            |rank| rank as usize <= size || (10..10 + size).contains(&(rank as usize));
        let is_padded = text::has_any(word, "._") || size < 9 && text::has_any(word, "*-0");
        let is_sukaku = size != 4 && word.len() == size && marks::is_positional(word, size);
        is_sukaku || !is_padded && ranks().all(is_on_board) && ranks().is_sorted_by(|a, b| a < b)
    };
    let is_marked = |word: &&str| text::has_any(word, "123456789") && word.len() < 14;
    let is_row = groups.iter().all(rises)
        || has_bars && size == 9 && groups.iter().all(|w| is_marked(w) && !w.contains('.'));
    let has_blanks =
        words.iter().any(|word| word.chars().all(is_blank) && !matches!(*word, "*" | "-"));
    let only_lone = groups.iter().all(|word| word.len() == 1);
    // Marks that stand apart are told from blanks by the bars and the groups around them.
    let drops_marks = size < words.len()
        && (has_blanks || only_lone || !has_bars || size != 9 || size + 2 < words.len());
    (is_size(size) && is_row && !drops_marks)
        .then(|| Scan::Cells(apart(&groups), Layout::Words, String::new()))
}

/// Cells among spaces and bars, singly or in groups, then perhaps a label.
pub fn loose(words: &[&str], has_bars: bool) -> Option<Scan<'static>> {
    let mut words = words.to_vec();
    words.iter_mut().for_each(|word| *word = text::trim(word, "\"'"));
    words.retain(|word| !matches!(*word, "" | ":" | "+"));
    let words = &words[usize::from(text::row_number(words.first()?).is_some())..];
    let has_hash_blanks =
        words.concat().chars().all(|c| matches!(c, '#' | '1'..='9')) && words.concat().len() == 9;
    let is_cell = |word: &&&str| {
        let is_remark =
            word.starts_with(['#', '(']) && !has_hash_blanks || text::has_any(word, "/=");
        !is_remark && (is_cells(word) || word.chars().count() == 1)
    };
    let (cells, rest) = words.split_at(words.iter().take_while(is_cell).count());
    let symbols = cells.concat();
    let entries = if are_packed(cells, has_bars) { packed(&symbols) } else { apart(cells) };
    let count = entries.len();
    // A label follows only a row of about the right length; `12 easy puzzles` has none.
    let is_row = rest.first().is_none_or(|word| word.starts_with('#')) || count == 6 || count > 7;
    if count < 3 || !is_row || is_prose(&symbols, count) || text::is_caption(cells[0]) {
        return None;
    }
    let layout = if cells.len() == 1 { Layout::Run } else { Layout::Words };
    Some(Scan::Cells(entries, layout, label(rest)))
}

/// Whether each symbol of the words is a cell, rather than each word.
fn are_packed(words: &[&str], has_bars: bool) -> bool {
    let symbols = words.concat().chars().count();
    let is_even = words.iter().all(|word| word.len() == words[0].len());
    match words.len() {
        ..7 => symbols < WHOLE || !has_bars || is_board(symbols),
        count => !is_size(count) && is_size(symbols) && (is_even || symbols == 9),
    }
}

/// Whether `symbols`, which would make `cells` cells, are more likely words.
fn is_prose(symbols: &str, cells: usize) -> bool {
    let (length, known, figures) = tally(symbols);
    let is_question = cells < 4 && symbols.chars().all(|letter| letter == '?');
    is_question
        || !has_own_blank(symbols)
            && (figures * 3 < length && !is_size(cells) || known * 3 < length * 2)
}

fn apart(words: &[&str]) -> Vec<Entry> {
    words.iter().copied().map(Entry::new).collect()
}
