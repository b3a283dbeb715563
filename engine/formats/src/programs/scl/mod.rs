//! SudokuPad's own form. It lists givens, regions and cages; all else in it is a drawing.

mod figures;
mod frame;

use serde_json::Value;
use whydoku_board::grid::Cell;
use whydoku_board::rules::{Model, Preface, Rule, Rules, Spot};

use self::frame::Frame;
use super::fields::*;
use super::variant;
use crate::artwork::{Drawings, fog, regions};
use crate::error::ReadCause;
use crate::puzzle::Found;
use crate::text;

/// Older puzzles have their rules only in the video that solves them.
const VIDEOS: Key = ["videos", "vd"];
/// The keys that are read, and those that say nothing of the rules.
const KNOWN: &str = "cells ce regions re cages ca metadata global id cellsize cs settings lines l \
    arrows a overlays o underlays u foglight fogofwar triggereffect";
/// The rules of `global` that make exceptions of dots and letters.
const NEGATIVE: [(&str, Rule); 3] = [
    ("nonconsecutive", Rule::NonConsecutive),
    ("antiratio", Rule::NegativeRatio),
    ("antixv", Rule::NegativeXv),
];

/// An `scl` object, as far as it has been read.
struct Reading<'a> {
    object: &'a Value,
    frame: Frame,
    rules: Rules,
    preface: Preface,
    drawings: Drawings,
}

pub fn read(object: &Value) -> Found {
    let (frame, rules, preface) = (Frame::of(object)?, Rules::default(), Preface::default());
    let drawings = Drawings { has_killer_cages: true, ..Drawings::default() };
    let mut reading = Reading { object, frame, rules, preface, drawings };
    reading.notes();
    reading.global_rules()?;
    reading.figures();
    let givens = reading.givens()?;
    reading.regions();
    reading.drawings.fog =
        fog::of(object, list(object, CAGES), frame.geometry, |at| frame.cell(at));
    reading.other_keys();
    reading.drawings.read(givens, reading.rules, reading.preface)
}

impl Reading<'_> {
    /// A value that is no digit of the board, or is in the margin, is only a text.
    fn givens(&mut self) -> Found {
        let geometry = self.frame.geometry;
        let mut values = vec![0; geometry.cell_count()];
        for (row, squares) in list(self.object, CELLS).iter().enumerate() {
            for (column, square) in squares.as_array().into_iter().flatten().enumerate() {
                let (value, cell) = (written(field(square, VALUE)), self.frame.cell((row, column)));
                match cell.zip(text::number(&value).filter(|it| (1..=geometry.size()).contains(it)))
                {
                    Some((cell, digit)) => values[cell] = digit,
                    None => self.letter(row, column, &value),
                }
                cell.inspect(|&cell| self.marks(Spot::of(geometry, Cell::new(cell)), square));
            }
        }
        variant::givens(geometry, &values)
    }

    fn marks(&mut self, spot: Spot, square: &Value) {
        let keys = [
            ("centremarks", true),
            ("candidates", true),
            ("pencilMarks", false),
            ("cornermarks", false),
        ];
        for (key, is_central) in keys {
            let digits = list(square, [key; 2]).iter().filter_map(|it| written(it).parse().ok());
            let digits = Vec::from_iter(digits.take(16));
            self.drawings.marks.extend((!digits.is_empty()).then_some((spot, digits, is_central)));
        }
    }

    /// Those that are not the board's, or that the solution breaks, are drawn.
    fn regions(&mut self) {
        let (geometry, listed) = (self.frame.geometry, list(self.object, REGIONS));
        let on_board = listed.iter().filter_map(|it| self.frame.cells(it));
        let on_board: Vec<_> = on_board.filter(|cells| !cells.is_empty()).collect();
        let mut boxed = Rules::without_boxes(geometry.size());
        let is_tiled = regions::tile(geometry, on_board.iter(), &mut boxed);
        // One around the whole board only draws its edge.
        let is_other = |count: usize| {
            count != geometry.cell_count() && !(is_tiled && count == geometry.size())
        };
        if on_board.iter().any(|cells| is_other(cells.len())) {
            self.preface.leave_unread("regions");
        }
        let is_kept =
            |solution| Model::new(geometry, boxed.clone()).is_ok_and(|it| it.is_kept_by(solution));
        let is_broken =
            self.preface.solution.iter().any(|it| it.geometry() == geometry && !is_kept(it));
        for region in listed.iter().take(100) {
            if is_broken || self.frame.cells(region).is_none_or(|cells| is_other(cells.len())) {
                self.drawings.figures.extend(regions::borders(&self.frame.squares(region)));
            }
        }
        self.drawings.lacks_regions = !is_tiled;
        self.rules.extend(boxed);
    }

    /// A cage with no cells is a note.
    fn notes(&mut self) {
        for cage in list(self.object, CAGES).iter().filter(|it| !is_set(field(it, CELLS))) {
            if let Some((key, words)) = written(field(cage, VALUE)).split_once(':') {
                self.note(key.trim(), words.trim().into());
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
            match NEGATIVE.iter().find(|(key, _)| *key == name) {
                Some(&(_, rule)) => self.drawings.negative.push(rule),
                None => self.note(&name, true.into()),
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
            match VIDEOS.contains(&key.as_str()) {
                true if self.preface.ruleset.is_some() => {}
                true => self.preface.leave_unread(VIDEOS[0]),
                false if text::is_among(key, KNOWN) => {}
                false => self.preface.leave_unread(key),
            }
        }
    }
}
