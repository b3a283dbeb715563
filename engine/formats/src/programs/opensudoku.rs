//! OpenSudoku's collections and saved games, and the like-minded `.1gsudoku`.

use whydoku_board::grid::Alphabet;

use crate::cells::Expected;
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::Branch;
use crate::text;

pub fn game(element: &Branch, expected: Expected) -> Option<Found> {
    let node =
        Some(element.node).filter(|node| node.json().is_none() && node.is_named("game sudoku"))?;
    let Some(data) = element.text_of("data") else {
        return node.is_empty_element().then(|| Err(node.no_puzzle().cause));
    };
    let data = text::normalise(&data);
    let run = match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved.trim_start()).ok_or(ReadCause::damaged("OpenSudoku")),
        None => Ok(data.split_whitespace().collect()),
    };
    let title = element.text_of("note").or(element.text_of("name")).unwrap_or_default();
    let found = run.and_then(|run| expected.decode_run(&run, Some(Alphabet::Standard)));
    Some(found.map(|puzzle| puzzle.with_title(&title)))
}

/// A game in play as a line with `+` marks. After its version, each cell has its value, its notes
/// (two kinds from version 4), and whether it is editable.
fn saved_game(saved: &str) -> Option<String> {
    let (version, cells) = saved.split_once(char::is_whitespace)?;
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        _ => return None,
    };
    // Version 2 may put an empty field after the notes.
    let fields =
        cells.split('|').map(str::trim).filter(|field| version != "2" || !field.is_empty());
    let mut fields: Vec<&str> = fields.collect();
    fields.pop_if(|last| last.is_empty());
    let cell = |cell: &[&str]| match (cell[0], *cell.get(width - 1)?) {
        (value, _) if value.len() != 1 => None,
        (value @ "0", "1") | (value, "0") => Some(value.to_owned()),
        (value, "1") => Some(format!("+{value}")),
        _ => None,
    };
    fields.chunks(width).map(cell).collect()
}
