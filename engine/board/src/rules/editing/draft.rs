//! A clue as it is drawn and typed, which may not be a sound one yet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::REGIONS;
use super::field::Field;
use crate::grid::Geometry;
use crate::rules::clue::{Clue, Direction, Spot};
use crate::rules::definition::Form;
use crate::rules::rule::Rule;
use crate::rules::set::Rules;

/// A clue in an editor's hands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClueDraft {
    /// Its tool's.
    pub key: String,
    /// Its place among the clues of that tool, unless it is new.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    /// Where it lies, as its tool's gesture says.
    #[cfg_attr(feature = "typescript", tsify(type = "string[][]"))]
    pub parts: Vec<Vec<Spot>>,
    /// What is typed in each of its tool's fields.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub entries: BTreeMap<String, String>,
}

impl ClueDraft {
    /// The regions, each clue and each switch that is on.
    pub fn all(geometry: Geometry, rules: &Rules) -> Vec<Self> {
        let mut drafts = Vec::from_iter(rules.regions().map(|it| Self::of_regions(geometry, it)));
        for rule in rules.in_force() {
            let fields = Field::of(rule);
            for (index, clue) in rules.clues_or_blank(rule).iter().enumerate() {
                let entry = |field: &Field| (field.key().to_owned(), field.text(clue));
                drafts.push(Self {
                    key: rule.key().to_owned(),
                    index: Some(index),
                    parts: parts_of(rule, clue),
                    entries: fields.iter().map(entry).collect(),
                });
            }
        }
        drafts
    }

    fn of_regions(geometry: Geometry, regions: &[u8]) -> Self {
        let part = |region| {
            let cells =
                geometry.cells().iter().filter(|it| regions.get(it.index()) == Some(&region));
            cells.map(|cell| Spot::of(geometry, cell)).collect()
        };
        let parts = (0..geometry.size() as u8).map(part).collect();
        Self { key: REGIONS.to_owned(), index: Some(0), parts, ..Self::default() }
    }

    pub(super) fn entry(&self, field: Field) -> &str {
        self.entries.get(field.key()).map_or("", |text| text.trim())
    }
}

const DIRECTIONS: [Direction; 4] =
    [Direction::UpLeft, Direction::UpRight, Direction::DownLeft, Direction::DownRight];

fn next(spot: Spot, direction: Direction) -> Option<Spot> {
    let (down, across) = direction.step();
    let row = spot.row.checked_add_signed(down)?;
    Some(Spot { row, column: spot.column.checked_add_signed(across)? })
}

pub(super) fn parts_of(rule: Rule, clue: &Clue) -> Vec<Vec<Spot>> {
    match rule.form() {
        Form::Switch | Form::Board => Vec::new(),
        Form::Cell | Form::Outside => vec![Vec::from_iter(clue.cell)],
        Form::Diagonal => {
            let first = clue.cell.zip(clue.direction).and_then(|(spot, way)| next(spot, way));
            vec![clue.cell.into_iter().chain(first).collect()]
        }
        Form::Cells | Form::Edge | Form::Corner => vec![clue.cells.clone()],
        Form::Twins => vec![clue.cells.clone(), clue.clone_cells.clone()],
        Form::Lines => clue.lines.clone(),
        Form::Branches => [std::slice::from_ref(&clue.cells), &clue.lines].concat(),
    }
}

/// The inverse of [`parts_of`].
pub(super) fn place(clue: &mut Clue, rule: Rule, parts: &[Vec<Spot>]) {
    let part = |at: usize| parts.get(at).cloned().unwrap_or_default();
    let first = part(0);
    match rule.form() {
        Form::Switch | Form::Board => {}
        Form::Cell | Form::Outside => clue.cell = first.first().copied(),
        Form::Diagonal => {
            let leads =
                |&way: &Direction| matches!(first[..], [from, to] if next(from, way) == Some(to));
            (clue.cell, clue.direction) =
                (first.first().copied(), DIRECTIONS.into_iter().find(leads));
        }
        Form::Cells | Form::Edge | Form::Corner => clue.cells = first,
        Form::Twins => (clue.cells, clue.clone_cells) = (first, part(1)),
        Form::Lines => clue.lines = parts.to_vec(),
        Form::Branches => {
            (clue.cells, clue.lines) = (first, parts.iter().skip(1).cloned().collect());
        }
    }
}
