//! SudokuPad's links. Its own `scl` form has givens, regions and cages; all else in it is a drawing.

use serde_json::Value;
use whydoku_board::grid::Geometry;
use whydoku_board::rules::{Model, Preface, Rule, Rules};

use super::{fpuzzles, lz_string, variant};
use crate::cells::{Entry, Expected};
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::structured::{Link, spelled_out};
use crate::text;

const SITES: [&str; 3] = ["sudokupad.app/", "sudokupad.com/", "app.crackingthecryptic.com/"];
/// How a payload starts once `{` is packed, by which it is known on any other site.
const PAYLOADS: [&str; 4] = ["fpuzzlesN4", "fpuzN4", "sclN4", "ctcN4"];

/// A key, and the same in the shorthand.
type Key = [&'static str; 2];
const CELLS: Key = ["cells", "ce"];
const REGIONS: Key = ["regions", "re"];
const CAGES: Key = ["cages", "ca"];
const VALUE: Key = ["value", "v"];
/// Older puzzles have their rules only in the video that solves them.
const VIDEOS: Key = ["videos", "vd"];
const DRAWINGS: [Key; 4] = [["lines", "l"], ["arrows", "a"], ["overlays", "o"], ["underlays", "u"]];
/// The keys that are read, and those that say nothing of the rules. Fog only hides clues.
const KNOWN: &str = "cells ce regions re cages ca metadata global id cellsize cs settings \
    foglight fogofwar triggereffect";

pub fn link(link: &Link, _: Expected) -> Option<Found> {
    let address = &link.decoded;
    let path = SITES.iter().find_map(|site| Some(address.split_once(site)?.1));
    let payload = || {
        let starts = PAYLOADS.iter().filter_map(|start| address.find(start)).min();
        starts.filter(|&at| address[..at].ends_with(['/', '=', '#'])).map(|at| &address[at..])
    };
    let is_packed = |id: &&str| id.starts_with("fpuz") || path.is_some();
    let in_address = || text::split(payload().or(path)?, "?&#").next();
    let id = link.parameter("puzzleid").filter(is_packed).or_else(in_address)?;
    let id = id.strip_prefix("sudoku/").unwrap_or(id);
    // Short names may start with the same letters.
    let after = |kinds: [&str; 2]| {
        kinds.iter().find_map(|kind| id.strip_prefix(kind)).filter(|packed| packed.len() > 30)
    };
    if let Some(packed) = after(["fpuzzles", "fpuz"]) {
        Some(fpuzzles::packed(packed))
    } else if let Some(packed) = after(["scl", "ctc"]) {
        Some(lz_string::unpack(packed, "SudokuPad", parse).and_then(|it| read(&it)))
    } else if after(["scf"; 2]).is_some() {
        Some(Err(ReadCause::UnknownForm { text: "scf".to_owned() }))
    } else {
        (link.is_alone && !id.is_empty()).then(|| Err(super::short_link::cause(id)))
    }
}

/// A payload with no address before it.
pub fn line(line: &str, expected: Expected) -> Option<Found> {
    let is_payload = PAYLOADS.iter().any(|start| line.starts_with(start));
    let address = is_payload.then(|| format!("{}{line}", SITES[0]))?;
    link(&Link::all_in(&address).next()?, expected)
}

/// The value of JSON, or of SudokuPad's shorthand for it.
fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&spelled_out(text, true))).ok()
}

fn field(object: &Value, [key, short]: Key) -> &Value {
    object.get(key).unwrap_or(&object[short])
}

fn list(object: &Value, key: Key) -> &[Value] {
    field(object, key).as_array().map_or(&[], Vec::as_slice)
}

fn written(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Null => String::new(),
        _ => value.to_string(),
    }
}

/// Whether a value says anything. In the shorthand, an empty list reads as `[{}]`.
fn is_set(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(is_set),
        Value::Object(fields) => !fields.is_empty(),
        _ => !matches!(written(value).as_str(), "" | "f" | "false"),
    }
}

/// The rows and columns in a list of `[row, column]`.
fn places(list: &Value) -> Vec<Option<(usize, usize)>> {
    let index = |value: &Value| text::number(&written(value));
    let places = list.as_array().into_iter().flatten().filter(|place| place.is_array());
    places.map(|place| index(&place[0]).zip(index(&place[1]))).collect()
}

/// Where the board lies among the cells, of which the others are a margin for clues.
#[derive(Clone, Copy)]
struct Frame {
    geometry: Geometry,
    top: usize,
    left: usize,
}

impl Frame {
    fn of(object: &Value) -> Result<Self, ReadCause> {
        let rows = list(object, CELLS);
        let width = rows.iter().filter_map(Value::as_array).map(Vec::len).max().unwrap_or(0);
        let framed = Self::of_regions(list(object, REGIONS));
        match framed.filter(|it| it.end().0 <= rows.len() && it.end().1 <= width) {
            Some(frame) => Ok(frame),
            None if width != rows.len() => Err(ReadCause::NotSquare { rows: rows.len(), width }),
            None => Ok(Self { geometry: variant::board(width)?, top: 0, left: 0 }),
        }
    }

    /// The square that N regions of N cells fill, if there are such.
    fn of_regions(regions: &[Value]) -> Option<Self> {
        let regions: Vec<_> = regions.iter().map(places).collect();
        let alike = |size: usize| regions.iter().filter(move |region| region.len() == size);
        let size = (4..=16).rfind(|&size| alike(size).count() == size)?;
        let cells: Vec<_> = alike(size).flatten().copied().collect::<Option<_>>()?;
        let (top, left) = cells.iter().copied().min()?;
        let frame = Self { geometry: Geometry::any(size).ok()?, top, left };
        cells.iter().all(|&place| frame.cell(place).is_some()).then_some(frame)
    }

    fn end(self) -> (usize, usize) {
        (self.top + self.geometry.size(), self.left + self.geometry.size())
    }

    fn cell(self, (row, column): (usize, usize)) -> Option<usize> {
        let size = self.geometry.size();
        let (row, column) = (row.checked_sub(self.top)?, column.checked_sub(self.left)?);
        (row < size && column < size).then_some(row * size + column)
    }

    /// The cells of a list of places, unless one is off the board.
    fn cells(self, list: &Value) -> Option<Vec<usize>> {
        places(list).into_iter().map(|place| self.cell(place?)).collect()
    }

    /// The board's part of a text with a symbol for each cell of these `rows`.
    fn cropped(self, text: &str, rows: &[Value]) -> String {
        let width = rows.iter().filter_map(Value::as_array).map(Vec::len).max().unwrap_or(1);
        let is_framed = text.chars().count() == rows.len() * width;
        let is_inside = |at: usize| !is_framed || self.cell((at / width, at % width)).is_some();
        text.chars().enumerate().filter(|&(at, _)| is_inside(at)).map(|it| it.1).collect()
    }
}

/// An `scl` object, as far as it has been read.
struct Reading<'a> {
    object: &'a Value,
    frame: Frame,
    rules: Rules,
    preface: Preface,
}

fn read(object: &Value) -> Found {
    let (frame, rules, preface) = (Frame::of(object)?, Rules::default(), Preface::default());
    let mut reading = Reading { object, frame, rules, preface };
    let givens = reading.givens()?;
    reading.regions();
    reading.cages();
    reading.global_rules()?;
    reading.other_keys();
    let Reading { rules, mut preface, .. } = reading;
    let model = Model::of_setter(frame.geometry, rules, &mut preface).map_err(ReadCause::Rules)?;
    Ok(givens.under(model).with_stated_boxes().prefaced(preface))
}

impl Reading<'_> {
    fn givens(&mut self) -> Found {
        let geometry = self.frame.geometry;
        let mut values = vec![0; geometry.cell_count()];
        for (row, squares) in list(self.object, CELLS).iter().enumerate() {
            for (column, square) in squares.as_array().into_iter().flatten().enumerate() {
                let marks = ["pencilMarks", "centremarks", "cornermarks", "candidates"];
                if marks.iter().any(|key| is_set(&square[key])) {
                    self.preface.leave_unread("pencilmarks");
                }
                let value = written(field(square, VALUE));
                match self.frame.cell((row, column)) {
                    _ if value.is_empty() => {}
                    Some(cell) => {
                        values[cell] = text::number(&value)
                            .filter(|&value| value > 0)
                            .ok_or_else(|| Entry::new(&value).fault(cell, geometry))?;
                    }
                    None => self.preface.leave_unread("margin"),
                }
            }
        }
        variant::givens(geometry, &values)
    }

    fn regions(&mut self) {
        let geometry = self.frame.geometry;
        let drawn = list(self.object, REGIONS).iter().filter_map(|it| self.frame.cells(it));
        let drawn: Vec<_> = drawn.filter(|cells| !cells.is_empty()).collect();
        let full: Vec<_> = drawn.iter().filter(|cells| cells.len() == geometry.size()).collect();
        let mut labels = vec![usize::MAX; geometry.cell_count()];
        for (index, cells) in full.iter().enumerate() {
            cells.iter().for_each(|&cell| labels[cell] = index);
        }
        // One around the whole board only draws its edge.
        let is_other = |cells: &Vec<usize>| ![geometry.size(), labels.len()].contains(&cells.len());
        let is_tiled = full.len() == geometry.size() && !labels.contains(&usize::MAX);
        if drawn.iter().any(is_other) || !is_tiled && !full.is_empty() {
            self.preface.leave_unread("regions");
        }
        match is_tiled {
            true => variant::set_regions(&mut self.rules, &labels),
            false => self.rules = Rules::without_boxes(geometry.size()),
        }
    }

    fn cages(&mut self) {
        for cage in list(self.object, CAGES) {
            let stated = Some(field(cage, VALUE)).filter(|value| is_set(value));
            let value = written(stated.unwrap_or(&cage["sum"]));
            let total = text::number(&value);
            let is_killer = is_set(&cage["unique"]) || total.is_some() && cage["unique"].is_null();
            match self.frame.cells(field(cage, CELLS)) {
                _ if cage["type"] == "rowcol" || text::is_among(&value, "foglight fow") => {}
                // A cage with no cells is a note.
                Some(cells) if cells.is_empty() => {
                    if let Some((key, words)) = value.split_once(':') {
                        self.note(key.trim(), words.trim().into());
                    }
                }
                Some(cells) if is_killer => {
                    if total.is_none() && !value.is_empty() {
                        self.preface.leave_unread("cages");
                    }
                    let clue = variant::cage(self.frame.geometry, cells.into_iter(), total);
                    self.rules.add(Rule::KillerCage, clue);
                }
                _ => self.preface.leave_unread("cages"),
            }
        }
    }

    fn note(&mut self, key: &str, mut value: Value) {
        if let (Value::String(text), "solution") = (&mut value, key) {
            *text = self.frame.cropped(text.trim(), list(self.object, CELLS));
        }
        let note = Value::Object([(key.to_owned(), value)].into_iter().collect());
        self.preface.take_metadata(&note, &mut self.rules);
    }

    fn global_rules(&mut self) -> Result<(), ReadCause> {
        let metadata = field(self.object, ["metadata", "metaData"]).as_object();
        metadata.into_iter().flatten().for_each(|(key, value)| self.note(key, value.clone()));
        for name in list(self.object, ["global"; 2]).iter().filter(|it| is_set(it)).map(written) {
            // These make exceptions of dots and letters, which are only drawn here.
            let has_drawings = DRAWINGS.iter().any(|&key| is_set(field(self.object, key)));
            match name.as_str() {
                "antiratio" if !has_drawings => self.rules.switch_on(Rule::NegativeRatio),
                "antixv" if !has_drawings => self.rules.switch_on(Rule::NegativeXv),
                "nonconsecutive" if has_drawings => self.preface.leave_unread(&name),
                _ => self.note(&name, true.into()),
            }
        }
        self.rows_and_columns()
    }

    /// `norowcol` switches them off. Setters use it for a margin, and then list the board's own.
    fn rows_and_columns(&mut self) -> Result<(), ReadCause> {
        let Some(at) = self.preface.unread.iter().position(|name| name == "norowcol") else {
            return Ok(());
        };
        let size = self.frame.geometry.size();
        let listed = list(self.object, CAGES).iter().filter(|cage| cage["type"] == "rowcol");
        let lines = listed.filter_map(|cage| self.frame.cells(field(cage, CELLS)));
        if lines.filter(|cells| cells.len() == size).count() == 2 * size {
            self.preface.unread.remove(at);
        } else if self.preface.solution.is_none() {
            return Err(ReadCause::NoRowRule);
        }
        Ok(())
    }

    fn other_keys(&mut self) {
        for (key, _) in self.object.as_object().into_iter().flatten().filter(|it| is_set(it.1)) {
            match DRAWINGS.iter().chain([&VIDEOS]).find(|names| names.contains(&key.as_str())) {
                Some(&VIDEOS) if self.preface.ruleset.is_some() => {}
                Some([name, _]) => self.preface.leave_unread(name),
                None if text::is_among(key, KNOWN) => {}
                None => self.preface.leave_unread(key),
            }
        }
    }
}
