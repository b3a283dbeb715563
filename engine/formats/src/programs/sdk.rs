//! The sections of a long `.sdk` file.

use whydoku_board::grid::Candidate;

use crate::cells::marks;
use crate::puzzle::Puzzle;
use crate::records::{Records, Section};
use crate::text;

/// The name in a line such as `[Puzzle]`.
pub fn name(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(|letter| letter.is_ascii_alphabetic() || letter == ' ').then_some(name)
}

pub fn begin(name: &str, records: &mut Records) {
    end(records);
    records.section = match name.to_ascii_lowercase().as_str() {
        "puzzle" => Section::Puzzle,
        "state" if records.is_holding() => Section::State,
        "pencilmarks" => Section::PencilMarks(Vec::new()),
        "state" | "colours" | "colors" | "solution" => Section::Other(0),
        _ => Section::None,
    };
}

/// Takes the line if it belongs to a section that is not read as a grid.
pub fn take(line: &str, records: &mut Records) -> bool {
    let size = records.expected.last.map_or(9, |board| board.size());
    let is_content = !line.is_empty() && text::comment(line).is_none();
    let rows = match &mut records.section {
        Section::PencilMarks(fields) if is_content => {
            fields.extend(text::split(line, ",;").take(size + 1).map(|f| f.trim().to_owned()));
            fields.len().div_ceil(size)
        }
        Section::Other(_) if is_content && line.len() >= size * size => size,
        Section::Other(rows) if is_content => {
            *rows += usize::from(!line.contains("---"));
            *rows
        }
        _ => return false,
    };
    if rows >= size {
        end(records);
    }
    true
}

pub fn end(records: &mut Records) {
    if let Section::PencilMarks(fields) = std::mem::take(&mut records.section)
        && let Some(puzzle) = records.held_puzzle()
        && let Some(eliminated) = unmarked(puzzle, &fields)
    {
        *puzzle = puzzle.clone().with_moves(&puzzle.placed, &eliminated);
    }
}

/// The candidates that the marks leave out, if every empty cell has marks: fewer are a player's
/// jottings, which rule nothing out.
fn unmarked(puzzle: &Puzzle, fields: &[String]) -> Option<Vec<Candidate>> {
    let geometry = puzzle.givens.geometry();
    let mut eliminated = Vec::new();
    for cell in puzzle.position().empty_cells() {
        let field = fields.get(cell.index()).filter(|field| !field.is_empty())?;
        let digits = marks::group(field, puzzle.alphabet, geometry)?;
        eliminated.extend((geometry.digits() - digits).in_cell(cell));
    }
    (fields.len() == geometry.cell_count()).then_some(eliminated)
}
