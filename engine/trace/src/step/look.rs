//! The clues that a step rests on, for a hint that gives nothing else away.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Step, Truth};
use crate::grid::{Cell, CellSet, House, HouseKind};
use crate::prose::{IntoArg, Prose, say};
use crate::rules::Model;

/// More houses and groups than this are left for the step itself to name.
const MOST_UNITS: usize = 3;

/// Where to look for a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Look {
    /// A sentence that names its clues.
    pub text: String,
    /// The cells of those clues.
    pub cells: Vec<Cell>,
}

impl Look {
    /// `None` for a step that cites no clue, group or region.
    pub(super) fn of(step: &Step, model: &Model, mut prose: Prose) -> Option<Self> {
        let cites = |citation| step.truths.iter().any(|truth| truth.cites(citation));
        let mut clues = Vec::from_iter(model.constraints().iter().filter(|it| cites(it.citation)));
        // Of a clue in several parts, only those that the step lights.
        let drawings = step.frames.iter().map(|frame| &frame.drawing).chain([&step.drawing]);
        let lit: CellSet = drawings.flat_map(|it| &it.cells).map(|mark| mark.cell).collect();
        let shown =
            Vec::from_iter(clues.iter().filter(|it| it.cells.meets(lit)).map(|it| it.citation));
        clues.retain(|clue| clue.cells.meets(lit) || !shown.contains(&clue.citation));
        let (mut cells, mut names) = (CellSet::EMPTY, Vec::new());
        for truth in &step.truths {
            let name = match *truth {
                Truth::WholeHouse { house: kind, index } => Some(House { kind, index }.into_arg()),
                Truth::Group { .. } => {
                    let own = truth.scope(model).0;
                    cells |= own;
                    model.groups().iter().find(|it| it.cells == own).map(IntoArg::into_arg)
                }
                _ => None,
            };
            names.extend(name.filter(|name| !names.contains(name)));
        }
        // Only a sentence from here can name a jigsaw's region.
        let houses = step.truths.iter().filter_map(|truth| match *truth {
            Truth::House { house, index, .. } => Some(House { kind: house, index }),
            _ => None,
        });
        let houses = BTreeSet::from_iter(houses);
        let has_region =
            model.rules().regions().is_some() && houses.iter().any(|it| it.kind == HouseKind::Box);
        if has_region && clues.is_empty() && houses.len() <= MOST_UNITS {
            cells |= houses.iter().flat_map(|&house| model.houses().cells_of(house)).collect();
            names.extend(houses.into_iter().map(IntoArg::into_arg));
        }
        if names.len() > MOST_UNITS && !clues.is_empty() {
            names.clear();
        }
        cells |= clues.iter().flat_map(|clue| clue.cells).collect();
        names.extend(model.named(clues).into_items());
        if cells.is_empty() || names.is_empty() {
            return None;
        }
        say!(prose, look_at, names);
        Some(Self { text: prose.into_text(), cells: cells.iter().collect() })
    }
}
