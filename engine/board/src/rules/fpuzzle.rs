//! A whole puzzle as one object of f-puzzles' JSON.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::clue::{Spot, written};
use super::error::{Checked, RuleError, fault, quoted};
use super::json::is_set;
use super::model::Model;
use super::preface::Preface;
use super::regions;
use super::rule::Rule;
use super::set::Rules;
use crate::grid::{Candidate, Cell, Digit, Geometry, Grid};

/// Keys that say nothing of the rules. Fog only hides clues.
const NO_RULE: &[&str] = &[
    "size",
    "grid",
    "metadata",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
    "fogofwar",
    "foglight",
];
/// What a cell may show besides a digit, with its name among what is unread.
const CELL_MARKS: [(&str, &str); 4] = [
    ("c", "colours"),
    ("cArray", "colours"),
    ("highlight", "colours"),
    ("givenPencilMarks", "pencilmarks"),
];

/// A puzzle in f-puzzles' JSON, the exchange format of variants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FPuzzle {
    /// The board and its rules.
    pub model: Model,
    /// The digits marked as given.
    pub givens: Grid,
    /// The other digits in the grid, which are somebody's moves and no clues.
    pub placed: Vec<Candidate>,
    /// What else it says, and what of it was not read.
    pub preface: Preface,
}

impl FPuzzle {
    /// Givens under the rules of a model of their board, with nothing else.
    pub fn new(model: Model, givens: Grid) -> Self {
        Self { preface: model.preface().clone(), model, givens, placed: Vec::new() }
    }

    /// Whether a JSON value is meant as an f-puzzles object, sound or not.
    pub fn is_one(value: &Value) -> bool {
        let has_cell_objects = value["grid"][0][0].is_object();
        let has_rule = Rule::ALL.iter().any(|rule| value.get(rule.cited_key()).is_some());
        has_cell_objects || has_rule
    }

    /// Leaves a key unread, unless it only repeats clues that are listed under their own rule.
    fn read_drawings(&mut self, key: &str, drawings: &Value) {
        let is_twin = |drawing: &Value| {
            is_set(&drawing["fromConstraint"]) || is_set(&drawing["isNewConstraint"])
        };
        if !drawings.as_array().is_some_and(|drawings| drawings.iter().all(is_twin)) {
            self.preface.leave_unread(key);
        }
    }

    fn read_cell(&mut self, cell: Cell, fields: &Map<String, Value>) -> Checked {
        for (_, name) in CELL_MARKS.iter().filter(|(key, _)| fields.get(*key).is_some_and(is_set)) {
            self.preface.leave_unread(name);
        }
        let Some(value) = fields.get("value") else { return Ok(()) };
        let geometry = self.givens.geometry();
        let digit = small_number(value).and_then(Digit::new);
        match (
            digit.filter(|&d| geometry.digits().contains(d)),
            fields.get("given").is_some_and(is_set),
        ) {
            (Some(digit), true) => self.givens.set(cell, Some(digit)),
            (Some(digit), false) => self.placed.push(Candidate::new(cell, digit)),
            (None, false) => {}
            (None, true) => {
                let Some(text) = written(value) else { return Ok(()) };
                let (at, text, size) = (Spot::of(geometry, cell), quoted(&text), geometry.size());
                return Err(fault!(fpuzzle_bad_given, text, at, size));
            }
        }
        Ok(())
    }
}

impl TryFrom<&Value> for FPuzzle {
    type Error = RuleError;

    fn try_from(value: &Value) -> Checked<Self> {
        let (geometry, cells) = cells_of(value)?;
        let mut puzzle = Self::new(Model::classic(geometry), Grid::empty(geometry));
        let mut rules = Rules::default();
        puzzle.preface = Preface::of_setter(value)?;
        for (key, value) in value.as_object().into_iter().flatten().filter(|(_, v)| is_set(v)) {
            if Rules::has_key(key) {
                rules.read_key(key, value)?;
            } else if !NO_RULE.iter().chain(&Preface::KEYS).any(|known| known == key) {
                puzzle.read_drawings(key, value);
            }
        }
        puzzle.preface.take_metadata(&value["metadata"], &mut rules);
        for (cell, fields) in std::iter::zip(geometry.cells(), &cells) {
            puzzle.read_cell(cell, fields)?;
        }
        if rules.regions().is_none() {
            rules.set_regions(regions_of(geometry, &cells, &rules)?);
        }
        Ok(Self { model: Model::of_setter(geometry, rules, &mut puzzle.preface)?, ..puzzle })
    }
}

fn small_number(value: &Value) -> Option<u8> {
    value.as_u64().map_or_else(|| written(value)?.parse().ok(), |number| number.try_into().ok())
}

fn cells_of(puzzle: &Value) -> Checked<(Geometry, Vec<&Map<String, Value>>)> {
    let text = written(&puzzle["size"]).unwrap_or_default();
    let geometry = text
        .parse()
        .ok()
        .and_then(|size| Geometry::any(size).ok())
        .ok_or_else(|| fault!(fpuzzle_bad_size, text = quoted(&text)))?;
    let size = geometry.size();
    fn line(value: &Value, size: usize) -> Option<&Vec<Value>> {
        value.as_array().filter(|items| items.len() == size)
    }
    let rows = line(&puzzle["grid"], size).into_iter().flatten().filter_map(|row| line(row, size));
    let cells: Vec<_> = rows.flatten().filter_map(Value::as_object).collect();
    if cells.len() != geometry.cell_count() {
        return Err(fault!(fpuzzle_bad_grid, size));
    }
    Ok((geometry, cells))
}

/// A cell names its region only where that is not its usual box, and `null` is no region.
fn regions_of(
    geometry: Geometry,
    cells: &[&Map<String, Value>],
    rules: &Rules,
) -> Checked<Vec<u8>> {
    let has_none = cells.iter().all(|fields| fields.get("region").is_some_and(Value::is_null));
    if has_none && !rules.in_force().any(Rule::needs_regions) {
        // Regions that are the rows add nothing to the rows.
        return Ok(regions::boxes(1, geometry.size()));
    }
    let mut regions = regions::usual(geometry);
    for (cell, fields) in std::iter::zip(geometry.cells(), cells) {
        let Some(region) = fields.get("region") else { continue };
        regions[cell.index()] = small_number(region)
            .ok_or_else(|| fault!(fpuzzle_no_region, at = Spot::of(geometry, cell)))?;
    }
    let mut numbers = regions.clone();
    numbers.sort_unstable();
    numbers.dedup();
    Ok(regions.iter().map(|region| numbers.partition_point(|other| other < region) as u8).collect())
}

#[derive(Serialize)]
struct WrittenCell {
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<Digit>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    given: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<u8>,
}

impl Serialize for FPuzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (geometry, rules) = (self.model.geometry(), self.model.rules());
        let usual = regions::usual(geometry);
        let written = |cell: Cell| {
            let (given, at) = (self.givens.get(cell), cell.index());
            let placed = self.placed.iter().find(|placed| placed.cell == cell).map(|p| p.digit);
            let region = rules.regions().map(|regions| regions[at]).filter(|&r| r != usual[at]);
            WrittenCell { value: given.or(placed), given: given.is_some(), region }
        };
        let cells: Vec<_> = geometry.cells().iter().map(written).collect();
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("size", &geometry.size())?;
        let mut preface = serde_json::to_value(&self.preface).map_err(serde::ser::Error::custom)?;
        if let Some(solution) = &self.preface.solution {
            preface["solution"] = solution.values().into();
        }
        for (key, value) in preface.as_object().into_iter().flatten() {
            object.serialize_entry(key, value)?;
        }
        object.serialize_entry("grid", &cells.chunks(geometry.size()).collect::<Vec<_>>())?;
        rules.write_keys(&mut object)?;
        object.end()
    }
}
