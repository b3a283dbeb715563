//! KSudoku's saves.

use whydoku_board::rules::Rules;

use super::variant;
use crate::cells::{Entry, Expected};
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::Branch;
use crate::text;

pub fn puzzle(element: &Branch, _: Expected) -> Option<Found> {
    let (graph, values) = (element.get("graph")?.open().ok()?, element.text_of("values")?);
    let rules = match graph.text_of("specifictype").or(graph.text_of("type")).as_deref() {
        None | Some("Plain" | "sudoku") => Rules::default(),
        Some("XSudoku") => variant::diagonals(true),
        Some(kind) => return Some(Err(ReadCause::unknown_rule(kind))),
    };
    let size = graph.text_of("order").and_then(|order| text::number(&order)).unwrap_or(9);
    Some(read(size, values.trim(), rules))
}

/// Cells run column by column; `_` is a blank, and `b` is 1.
fn read(size: usize, values: &str, rules: Rules) -> Found {
    let (geometry, letters) = (variant::board(size)?, values.chars().collect::<Vec<_>>());
    if letters.len() != size * size {
        return Err(ReadCause::Cells { found: letters.len(), size });
    }
    let value = |cell: usize| match letters[cell % size * size + cell / size] {
        '_' => Ok(0),
        letter @ 'b'..='z' => Ok(letter as usize - 'a' as usize),
        letter => Err(Entry::One(letter).fault(cell, geometry)),
    };
    let values = (0..size * size).map(value).collect::<Result<Vec<_>, _>>()?;
    variant::givens(geometry, &values)?.ruled(rules)
}
