//! Lines with a cell a field: CSV, a spreadsheet's cells, a Markdown table or a program's list.

use super::line::{Layout, SHORTEST_RUN, Scan, WHOLE, is_board, is_cells, is_size};
use crate::cells::{Entry, spelling};
use crate::structured::table;
use crate::text;

/// How far into a line a list may open, after `board = `.
const MAX_PREAMBLE: usize = 40;

pub fn scan(line: &str) -> Option<Scan<'static>> {
    let list = unbracketed(line);
    let line = list.as_deref().unwrap_or(line);
    let (line, separator) = match table::separator(line) {
        Some(separator) => (line, separator),
        None => (between_bars(line)?, '|'),
    };
    let spelled = |field: &str| spelling::number(field).unwrap_or_else(|| field.to_owned());
    let fields = table::fields(line, separator);
    let fields: Vec<String> = fields.iter().map(|it| spelled(text::trim(it, "\"' "))).collect();
    let mut fields: Vec<&str> = fields.iter().map(String::as_str).collect();
    fields[0] = text::row_number(fields[0]).unwrap_or(fields[0]);
    if !are_cells(&fields, separator) {
        return None;
    }
    let has_spare = fields.len() >= WHOLE && is_board(fields.len() - 1);
    let label = fields.pop_if(|last| has_spare && (last.is_empty() || last.len() > 2));
    // A row of a grid on a wide sheet is no whole puzzle: keep no more margin than a row may have.
    let is_wide_row = (WHOLE..64).contains(&fields.len()) && !is_board(fields.len());
    if is_wide_row && fields[WHOLE - 2..].iter().all(|field| field.is_empty()) {
        fields.truncate(WHOLE - 2);
    }
    let cells = fields.into_iter().map(Entry::new).collect();
    Some(Scan::Cells(cells, Layout::Fields(separator), label.unwrap_or_default().to_owned()))
}

/// The cells of a Markdown table's row, whose outer bars may be left out.
fn between_bars(line: &str) -> Option<&str> {
    let (bars, trimmed) = (line.matches('|').count(), line.trim());
    let framed = trimmed.strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let is_narrow = |field: &str| field.trim().chars().count() <= if bars > 10 { 2 } else { 1 };
    if !trimmed.split('|').all(is_narrow) {
        return framed;
    }
    match bars {
        3 | 5 | 11 | 15 if line.starts_with('|') && line.ends_with('|') => framed,
        _ if is_size(bars + 1) => Some(line),
        9 if framed.is_none() => trimmed.strip_prefix('|').or(trimmed.strip_suffix('|')),
        _ => framed,
    }
}

fn unbracketed(line: &str) -> Option<String> {
    let opening = |bracket| line.bytes().take(MAX_PREAMBLE).position(|byte| byte == bracket);
    let start = opening(b'[').or(opening(b'{'))?;
    Some(text::split(text::trim(&line[start..], ",; "), "[]{}").collect())
}

/// Whether most fields are as short as cells.
fn are_cells(fields: &[&str], separator: char) -> bool {
    let (mut short, mut long) = (0, 0);
    for field in fields.iter().filter(|field| !field.is_empty()) {
        let entry = Entry::new(field);
        match matches!(entry, Entry::One(_)) || entry.number().is_some() {
            true => short += 1,
            false if separator == '|' || field.len() >= SHORTEST_RUN && is_cells(field) => {
                return false;
            }
            false => long += 1,
        }
    }
    // One odd field is a slip, unless it is a title with empty fields after it.
    let is_slip = long == 1 && fields[0].is_empty() && fields.len() > 5;
    fields.len() >= 4 && (long * 2 <= short || is_slip)
}
