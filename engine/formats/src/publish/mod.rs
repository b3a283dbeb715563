//! Links for SudokuPad and f-puzzles, which both hold f-puzzles' JSON.
//!
//! A rule is left to their own drawing where its `keys` are known there. Every other clue, and a
//! setter's artwork, gets `twins` among their cosmetics. What was added for them is noted in a
//! `receipt`, by which the reader takes it off again.

mod keys;
pub mod receipt;
mod twins;

use serde_json::{Value, json};
use whydoku_board::grid::{Cell, Geometry, Grid};
use whydoku_board::position::Position;
use whydoku_board::rules::{Clue, FPuzzle, Figure, Fog, Legend, Model, Outline, Rule, Rules, Spot};
use whydoku_kernel::solutions_within;
use whydoku_words::{Language, Message, message, text};

use self::receipt::Receipt;
use crate::limits;
use crate::puzzle::Puzzle;

/// Some seconds, as for the test of whether a puzzle is whole.
const BUDGET: u64 = 20_000_000;
/// Room for a solution, and for the rules in a wordier language.
const SPARE: usize = 30_000;

/// Where a link opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    SudokuPad,
    FPuzzles,
}

impl Site {
    pub fn link(self, puzzle: &Puzzle, language: Language) -> String {
        let object = self.object(puzzle, only_solution(puzzle), language);
        let packed = lz_str::compress_to_base64(&object.to_string());
        match self {
            // A server would make one `/` of two in a path.
            Self::SudokuPad => {
                format!("https://sudokupad.app/fpuzzles{}", packed.replace('/', "%2F"))
            }
            Self::FPuzzles => format!("https://www.f-puzzles.com/?load={packed}"),
        }
    }

    /// Fails if the link would be too long to read back.
    pub fn check(self, puzzle: &Puzzle) -> Result<(), Message> {
        let length = self.object(puzzle, None, Language::default()).to_string().len();
        if length + SPARE > limits::UNPACKED { Err(message!(publish_too_long)) } else { Ok(()) }
    }

    fn object(self, puzzle: &Puzzle, solution: Option<Grid>, language: Language) -> Value {
        let model = puzzle.model();
        let (geometry, legend) = (model.geometry(), Legend::of(&model, language));
        let mut file = FPuzzle::new(model.clone(), puzzle.givens().clone());
        let mut receipt = Receipt::default();
        file.preface.title = puzzle.title().map(str::to_owned);
        if file.preface.ruleset.is_none() && !puzzle.is_partly_read() {
            file.preface.ruleset = Some(ruleset(&model, &legend, language));
            receipt.added.push("ruleset".into());
        }
        if solution.is_some() {
            file.preface.solution = solution;
            receipt.added.push("solution".into());
        }
        let mut object = json!(file);
        // There a 0 would be the digit that the player must place.
        for digit in items(&mut object, "solution").filter(|digit| **digit == 0) {
            *digit = ".".into();
        }
        if !has_regions(&model) && !model.rules().in_force().any(Rule::needs_regions) {
            let cells = items(&mut object, "grid").filter_map(Value::as_array_mut).flatten();
            cells.for_each(|cell| cell["region"] = Value::Null);
        }
        let theirs = keys::drawn_there(&model);
        keys::withhold(&model, &theirs, &mut object, &mut receipt);
        for figure in figures(&model, &legend, &theirs) {
            let cosmetics = twins::of(&figure, self, geometry.size());
            cosmetics.into_iter().for_each(|(key, item)| push(&mut object, key, item));
        }
        if let Some(fog) = fog_of(&model) {
            add_fog(geometry, fog, &mut object);
        }
        receipt.attach(&mut object);
        object
    }
}

/// What a setter should know of a puzzle's link.
pub fn warnings(puzzle: &Puzzle) -> [Option<Message>; 2] {
    let is_unchecked = puzzle.preface().solution.is_none() && only_solution(puzzle).is_none();
    let mut figures = puzzle.preface().artwork.iter().flat_map(|artwork| &artwork.figures);
    let is_cramped =
        figures.any(|it| twins::is_out_of_reach(it, puzzle.givens().geometry().size()));
    [
        is_unchecked.then(|| message!(publish_no_solution)),
        is_cramped.then(|| message!(publish_cramped)),
    ]
}

/// The one solution of a puzzle that stores none.
fn only_solution(puzzle: &Puzzle) -> Option<Grid> {
    if puzzle.is_partly_read() || puzzle.preface().solution.is_some() {
        return None;
    }
    let start = Position::under(&puzzle.model(), puzzle.givens(), &[], &[]).ok()?;
    let [only] = solutions_within(&start, 2, BUDGET).ok()?.try_into().ok()?;
    Some(only)
}

fn items<'a>(object: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
    object.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
}

/// Adds to a list, which is made if it is new, so that none is empty.
fn push(object: &mut Value, key: &str, item: Value) {
    match &mut object[key] {
        Value::Array(items) => items.push(item),
        none => *none = json!([item]),
    }
}

/// Whether its regions are more than its rows.
fn has_regions(model: &Model) -> bool {
    let rows = Rules::without_boxes(model.geometry().size());
    model
        .rules()
        .regions()
        .map_or(model.geometry().box_height() > 1, |it| Some(it) != rows.regions())
}

fn fog_of(model: &Model) -> Option<&Fog> {
    model.preface().artwork.as_ref()?.fog.as_ref()
}

/// The rules in our own words, a paragraph each.
fn ruleset(model: &Model, legend: &Legend, language: Language) -> String {
    let (size, has_regions) = (model.geometry().size(), has_regions(model));
    let mut paragraphs = vec![text!(language, publish_sudoku, size, has_regions)];
    for rule in legend.rules.iter().filter(|rule| rule.key != "regions") {
        paragraphs.push(text!(language, publish_rule, name = rule.name, rule = rule.text.as_str()));
    }
    paragraphs.extend(fog_of(model).map(|_| text!(language, publish_fog)));
    paragraphs.join("\n\n")
}

/// All that is on the board, less the clues of the rules whose drawing is `theirs`.
fn figures(model: &Model, legend: &Legend, theirs: &[Rule]) -> Vec<Figure> {
    let (preface, mut figures) = (model.preface(), Vec::new());
    let is_ours = |figure: &&Figure| {
        let rule = preface.motifs().get(usize::from(figure.motif)).and_then(|it| it.rule());
        !rule.is_some_and(|rule| theirs.contains(&rule))
    };
    figures.extend(preface.artwork.iter().flat_map(|it| &it.figures).filter(is_ours).cloned());
    for drawn in &legend.clues {
        let blank = Clue::default();
        let clue = model.rules().clues(drawn.rule).get(drawn.index).unwrap_or(&blank);
        let mut own = clue.figures(&drawn.shapes, drawn.on_top);
        // They shade clones, but do not letter them.
        let is_letter = |it: &Figure| matches!(it.outline, Outline::Text { .. });
        own.retain(|it| {
            !theirs.contains(&drawn.rule) || drawn.rule == Rule::Clone && is_letter(it)
        });
        figures.extend(own);
    }
    figures.sort_by_key(|figure| figure.on_top);
    figures
}

fn add_fog(geometry: Geometry, fog: &Fog, object: &mut Value) {
    let name = |&cell: &Cell| Spot::of(geometry, cell).to_string();
    fog.lit.iter().for_each(|cell| push(object, "foglight", name(cell).into()));
    if fog.lit.is_empty() {
        push(object, "negative", "foglight".into());
    }
    let names = |cells: &[Cell]| String::from_iter(cells.iter().map(name)).to_lowercase();
    for lift in &fog.lifts {
        let trigger = json!({ "type": "cellvalue", "cell": names(&lift.when) });
        let effect = json!({ "type": "foglight", "cells": names(&lift.cells) });
        push(object, "triggereffect", json!({ "trigger": trigger, "effect": effect }));
    }
}
