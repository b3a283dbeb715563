//! Each program's own form, a file each.

mod elsewhere;
mod exchange;
pub mod fields;
mod fpuzzles;
mod fpuzzles_drawings;
mod gnome;
mod hodoku;
mod killer;
mod ksudoku;
mod libresudoku;
mod lz_string;
mod opensudoku;
mod puzzlink;
mod scl;
pub mod sdk;
mod short_link;
pub mod simple_sudoku;
mod solo;
mod spreadsheet;
mod sudokumaker;
pub mod sudokupad;
mod sudokuwiki;
pub mod variant;
mod whydoku;

use super::cells::Expected;
use super::puzzle::Found;
use super::structured::{Branch, Link};

/// Forms whose punctuation is data, so that they must be read as they stand.
const RAW_LINES: [fn(&str) -> Option<Found>; 4] =
    [sudokupad::shorthand, gnome::shared, killer::short, killer::long];
const LINES: [fn(&str, Expected) -> Option<Found>; 5] =
    [hodoku::line, whydoku::line, fpuzzles::line, sudokupad::line, solo::line];
const LINKS: [fn(&Link, Expected) -> Option<Found>; 9] = [
    elsewhere::link,
    sudokumaker::link,
    sudokupad::link,
    fpuzzles::link,
    whydoku::link,
    sudokuwiki::link,
    puzzlink::link,
    solo::link,
    exchange::link,
];
const BRANCHES: [fn(&Branch, Expected) -> Option<Found>; 7] = [
    whydoku::trace,
    fpuzzles::object,
    sudokupad::object,
    gnome::save,
    libresudoku::board,
    ksudoku::puzzle,
    opensudoku::game,
];

/// The puzzles of a line, which is given both as it stands and in plain characters.
pub fn in_line(raw: &str, line: &str, expected: Expected) -> Vec<Found> {
    let whole = RAW_LINES.iter().find_map(|form| form(raw));
    if let Some(found) = whole.or_else(|| LINES.iter().find_map(|form| form(line, expected))) {
        return vec![found];
    }
    let linked: Vec<Found> =
        Link::all_in(line).filter_map(|link| in_link(&link, expected)).collect();
    if linked.is_empty() { Vec::from_iter(spreadsheet::line(line)) } else { linked }
}

fn in_link(link: &Link, expected: Expected) -> Option<Found> {
    let read = |link: &Link| LINKS.iter().find_map(|form| form(link, expected));
    let found = read(link)?;
    let unstopped = || read(&link.without_stop()?).filter(Result::is_ok);
    Some(found.is_err().then(unstopped).flatten().unwrap_or(found))
}

pub fn in_branch(branch: &Branch, expected: Expected) -> Option<Found> {
    BRANCHES.iter().filter(|_| branch.node.is_object()).find_map(|form| form(branch, expected))
}
