//! The lines of text that a value of a document stands for.

use std::borrow::Cow;

use crate::cells::spelling;
use crate::drawn::line;
use crate::structured::{Branch, Node};
use crate::text;

/// Names of a cell's flag that its digit is a given.
const GIVEN: &str = "given isgiven fixed isfixed locked islocked readonly isreadonly initial \
    isinitial original isoriginal clue isclue preset ispreset prefilled isprefilled";
/// What a cell may say of a digit that is no given.
const SOLVERS: &str = "calculated computed solved solver deduced guess guessed player entered hint";

/// The lines that a text, a list of cells or a list of rows stands for.
pub fn lines_of(branch: &Branch) -> Option<Vec<(u64, String)>> {
    let node = branch.node;
    if let Some(text) = node.text() {
        let step = u64::from(node.json().is_none());
        let line = |(index, text): (u64, &str)| (node.line + index * step, text.to_owned());
        return Some((0..).zip(text.lines()).map(line).collect());
    }
    if let Some(cells) = cells_of(branch).or_else(|| listed_cells(branch)) {
        return Some(vec![(node.line, cells.join(","))]);
    }
    let items = branch.items();
    if !(4..=64).contains(&items.len()) {
        return None;
    }
    let row = |item: &&Node| {
        let is_row = |row: &Cow<str>| !item.is_number() && row.len() < 36 && !row.contains('\n');
        let row = match item.text() {
            Some(row) => Some(row).filter(is_row)?.into_owned(),
            None => cells_of(&item.open().ok()?).filter(|cells| cells.len() < 36)?.join(","),
        };
        Some((item.line, row))
    };
    let rows: Vec<_> = items.iter().filter_map(row).collect();
    (rows.len() * 4 >= items.len() * 3).then_some(rows)
}

/// The items of a list, if most are single cells.
pub fn cells_of(branch: &Branch) -> Option<Vec<String>> {
    let items = branch.items();
    let cell = |item: &&Node| {
        let text = match item.text() {
            Some(text) => text.into_owned(),
            None => value_of(&item.open().ok().filter(|cell| cell.get("row r y").is_none())?)?,
        };
        Some(as_field(&text))
    };
    if !(3..=4096).contains(&items.len()) || items.iter().take(2).all(|item| cell(item).is_none()) {
        return None;
    }
    let cells = items.iter().map(|item| cell(item).unwrap_or_else(|| as_field(&item.excerpt())));
    let cells: Vec<String> = cells.collect();
    let short = cells.iter().filter(|cell| cell.chars().count() <= 2).count();
    (short * 4 >= cells.len() * 3).then_some(cells)
}

/// The cells of a board, from a list of those that say where they lie, counting from 0 or from 1.
fn listed_cells(branch: &Branch) -> Option<Vec<String>> {
    let place = |item: &&Node| {
        let cell = item.open().ok()?;
        let number = |names| text::number(&cell.text_of(names)?).filter(|&number| number <= 9);
        Some((number("row r y")?, number("col column c x")?, value_of(&cell)?))
    };
    let items = Some(branch.items()).filter(|items| (17..=81).contains(&items.len()))?;
    let listed: Vec<_> = items.iter().map(place).collect::<Option<_>>()?;
    let first = listed.iter().map(|&(row, column, _)| row.min(column)).min()?.min(1);
    let last = listed.iter().map(|&(row, column, _)| row.max(column)).max()? - first;
    let size = Some(last + 1).filter(|&size| line::is_size(size))?;
    let mut cells = vec![".".to_owned(); size * size];
    for (row, column, value) in listed {
        cells[(row - first) * size + column - first] = as_field(&value);
    }
    Some(cells)
}

fn as_field(cell: &str) -> String {
    let cell = text::normalise(cell);
    let marks = [',', ';', '\t', '\n', '"', '[', '{'];
    spelling::plain(cell.trim()).unwrap_or_else(|| cell.trim().replace(marks, " "))
}

/// The given in a cell that is an object.
fn value_of(cell: &Branch) -> Option<String> {
    if !cell.node.is_object() {
        return None;
    }
    let is_solvers = |origin: Cow<str>| text::is_among(origin.trim(), SOLVERS);
    let is_given = cell.get(GIVEN).is_none_or(Node::is_set)
        && !cell.get("editable iseditable").is_some_and(Node::is_set)
        && !cell.text_of("origin source type state").is_some_and(is_solvers);
    let value =
        cell.get("value digit").map_or(cell.members.is_empty().then_some("".into()), Node::text)?;
    Some(if is_given { value.into_owned() } else { ".".to_owned() })
}
