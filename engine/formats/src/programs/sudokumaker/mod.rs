//! SudokuMaker's links: cells, and a list of constraints that each have a `type`. Those that it
//! defines are clues, its cosmetic ones are drawings, and a custom one is code, which is never run.

mod cosmetics;
mod frame;
mod typed;

use serde_json::{Value, json};
use whydoku_board::grid::Cell;
use whydoku_board::rules::{Model, Preface, Rules, Spot};

use self::frame::Frame;
use super::fields::{is_set, written};
use super::{lz_string, variant};
use crate::artwork::{Drawings, regions};
use crate::cells::Expected;
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::Link;

const PROGRAM: &str = "SudokuMaker";
/// The types that are no clues.
const GIVENS: u64 = 0;
const REGIONS: u64 = 1;
const CUSTOM: u64 = 1000;
const ROWS_AND_COLUMNS: u64 = 2003;
/// Far more than a puzzle has.
const MOST_CONSTRAINTS: usize = 500;

pub fn link(link: &Link, _: Expected) -> Option<Found> {
    let site = link.decoded.split(['?', '#']).next()?.to_ascii_lowercase();
    // Its alphabet has `-` for `/`.
    let packed =
        link.parameter("puzzle").filter(|_| site.contains("sudokumaker"))?.replace('-', "/");
    let parse = |text: &str| serde_json::from_str::<Value>(text).ok();
    Some(lz_string::unpack(&packed, PROGRAM, parse).and_then(|it| read(&it["puzzle"])))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn index(number: &Value) -> Option<usize> {
    number.as_u64()?.try_into().ok()
}

/// The digits of a set that has a bit for each, from 0.
fn digits(set: &Value) -> Vec<u8> {
    (1..=16).filter(|digit| set.as_u64().is_some_and(|bits| bits >> digit & 1 == 1)).collect()
}

fn read(puzzle: &Value) -> Found {
    let all = items(&puzzle["constraints"]);
    if !puzzle["cells"].is_array() || all.len() > MOST_CONSTRAINTS {
        return Err(ReadCause::damaged(PROGRAM));
    }
    let (constraints, off): (Vec<_>, Vec<_>) = all.iter().partition(|it| !is_set(&it["disabled"]));
    let of_type = |number: u64| constraints.iter().copied().filter(move |it| it["type"] == number);
    let frame = Frame::of(puzzle, of_type(REGIONS).next())?;
    let (geometry, mut preface) = (frame.geometry, Preface::default());
    for (key, field) in [("title", "name"), ("author", "author"), ("rules", "comment")] {
        preface.take_note(key, &puzzle[field]);
    }
    let mut drawings = Drawings { fog: cosmetics::fog(frame, &constraints), ..Drawings::default() };
    let has_givens = off.iter().all(|it| it["type"] != GIVENS);
    let givens = cells(puzzle, frame, has_givens, &mut preface, &mut drawings)?;
    // A custom board has rows and columns only by a constraint, which may be code.
    if puzzle["type"] == "custom" && of_type(ROWS_AND_COLUMNS).all(|it| is_set(&it["areas"])) {
        let rows = Model::new(geometry, Rules::without_boxes(geometry.size()))
            .map_err(ReadCause::Rules)?;
        preface.solution.as_ref().filter(|it| rows.is_solved_by(it)).ok_or(ReadCause::NoRowRule)?;
        preface.leave_unread("norowcol");
    }
    let mut rules = Rules::without_boxes(geometry.size());
    for (nth, listed) in of_type(REGIONS).enumerate() {
        if nth > 0 || !regions::tile(geometry, frame.regions(listed).iter(), &mut rules) {
            preface.leave_unread("regions");
        }
    }
    // Prose may call a line by its colour. With none, a colour could only be mistaken for a rule.
    let names_lines = preface.ruleset.as_ref().is_some_and(|it| it.to_lowercase().contains("line"));
    for constraint in constraints {
        match constraint["type"].as_u64() {
            Some(GIVENS | REGIONS | ROWS_AND_COLUMNS) => {}
            Some(CUSTOM) => preface.leave_unread("custom"),
            _ if cosmetics::draw(frame, constraint, &mut drawings) => {}
            _ => match typed::add(frame, constraint, &mut rules) {
                Some(()) if names_lines => {
                    cosmetics::draw_plain_lines(frame, constraint, &mut drawings)
                }
                Some(()) => {}
                None => preface.leave_unread(
                    format!("type {} {}", constraint["type"], written(&constraint["name"]))
                        .trim_end(),
                ),
            },
        }
    }
    drawings.read(givens, rules, preface)
}

/// A cell's `value` is the solution, unless it is given. Marks and colours that are not given are
/// the setter's working.
fn cells(
    puzzle: &Value,
    frame: Frame,
    has_givens: bool,
    preface: &mut Preface,
    drawings: &mut Drawings,
) -> Found {
    let count = frame.geometry.cell_count();
    let (mut givens, mut solution) = (vec![0; count], vec![0; count]);
    for (id, square) in items(&puzzle["cells"]).iter().enumerate() {
        let (is_given, value) = (has_givens && is_set(&square["given"]), index(&square["value"]));
        match frame.cell(id) {
            Some(cell) if is_given && value.is_none() => {
                let (spot, marks) =
                    (Spot::of(frame.geometry, Cell::new(cell)), digits(&square["candidates"]));
                drawings.marks.extend((!marks.is_empty()).then_some((spot, marks, true)));
            }
            Some(cell) => {
                solution[cell] = value.unwrap_or(0);
                givens[cell] = if is_given { solution[cell] } else { 0 };
            }
            None if is_given => cosmetics::write(frame, id, &written(&square["value"]), drawings),
            None => {}
        }
    }
    // Digits in only some cells may be a trial.
    if !solution.contains(&0) {
        preface.take_note("solution", &json!(solution));
    } else if solution != givens {
        preface.leave_unread("value");
    }
    variant::givens(frame.geometry, &givens)
}
