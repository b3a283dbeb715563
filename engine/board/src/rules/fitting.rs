//! A group of drawings as the clues of a rule, whose form may be another than its own.

use super::clue::{Clue, Spot};
use super::cues::Joining;
use super::definition::Form;
use super::motif::{Motif, Sense};
use super::regions;
use super::rule::Rule;
use super::set::Rules;
use crate::grid::Geometry;

impl Motif {
    /// The same drawings in another sense, on a board with the regions of these rules.
    #[must_use]
    pub fn meaning(&self, sense: Sense, geometry: Geometry, rules: &Rules) -> Self {
        let mut reading = Vec::new();
        if matches!(sense, Sense::Rule { rule, .. } if rule.cues().joining == Joining::Stretches)
            && self.clues.iter().any(|clue| clue.lines.len() > 1)
        {
            let regions = rules.regions().map_or_else(|| regions::usual(geometry), <[u8]>::to_vec);
            let region_of = |spot: Spot| regions.get(spot.cell(geometry)?.index()).copied();
            reading = self.clues.iter().map(|clue| stretches(clue, region_of)).collect();
            reading.retain(|clue| !clue.lines.is_empty());
        }
        Self { sense, reading, ..self.clone() }
    }

    /// Its clues as those of a rule, unless that has no use for drawings of this form.
    pub fn clues_as(&self, rule: Rule, value: Option<u16>) -> Option<Vec<Clue>> {
        let (own, cues) = (self.kind.form().filter(|_| !self.clues.is_empty())?, rule.cues());
        let each = |change: fn(&Clue) -> Clue| self.clues.iter().map(change).collect();
        let mut clues = match (own, rule.form(), cues.joining) {
            (_, wanted, _) if wanted != own && !cues.on.contains(&self.kind) => return None,
            (_, Form::Switch, _) => return Some(vec![Clue::default()]),
            (_, Form::Lines, Joining::All) => {
                vec![Clue { lines: self.clues.iter().map(set_of).collect(), ..Clue::default() }]
            }
            (_, Form::Cells, Joining::All) => {
                vec![Clue::of_cells(self.clues.iter().flat_map(set_of))]
            }
            (Form::Lines, Form::Lines, Joining::Branches) => each(|it| Clue::of_line(it.spots())),
            (_, wanted, _) if wanted == own => self.clues.clone(),
            (Form::Edge, Form::Lines, _) => {
                each(|it| Clue { cells: Vec::new(), lines: vec![it.cells.clone()], ..it.clone() })
            }
            (_, Form::Cells, _) => self.areas().into_iter().map(Clue::of_cells).collect(),
            (_, Form::Twins, _) => twins(&self.areas())?,
            _ => return None,
        };
        for clue in clues.iter_mut().filter(|clue| clue.value.is_none()) {
            clue.value = value.map(|value| value.to_string());
        }
        Some(clues)
    }

    /// The cells of each clue, or of each patch of single cells, in reading order. Patches that
    /// differ in size are parts of one.
    fn areas(&self) -> Vec<Vec<Spot>> {
        let mut areas = Vec::from_iter(self.clues.iter().map(set_of));
        if self.kind.form() == Some(Form::Cell) {
            for cell in std::mem::take(&mut areas).concat() {
                let is_beside =
                    |it: &Spot| it.row.abs_diff(cell.row) + it.column.abs_diff(cell.column) == 1;
                let patch = areas
                    .extract_if(.., |area| area.iter().any(is_beside))
                    .flatten()
                    .chain([cell])
                    .collect();
                areas.push(patch);
            }
            if areas.iter().any(|area| area.len() != areas[0].len() || area.len() == 1) {
                areas = vec![areas.concat()];
            }
        }
        areas.iter_mut().for_each(|area| area.sort_unstable());
        areas
    }
}

/// The places of a clue, each once.
fn set_of(clue: &Clue) -> Vec<Spot> {
    let spots = Vec::from_iter(clue.spots());
    (0..spots.len()).filter(|&at| !spots[..at].contains(&spots[at])).map(|at| spots[at]).collect()
}

/// Each area with the first of its shape, unless one has no twin.
fn twins(areas: &[Vec<Spot>]) -> Option<Vec<Clue>> {
    let shape = |area: &[Spot]| {
        let from_first =
            |it: &Spot| [it.row.wrapping_sub(area[0].row), it.column.wrapping_sub(area[0].column)];
        Vec::from_iter(area.iter().map(from_first))
    };
    let mut clues = Vec::new();
    for (at, area) in areas.iter().enumerate() {
        let twin =
            (0..areas.len()).find(|&other| other != at && shape(&areas[other]) == shape(area))?;
        clues.extend(
            (twin < at)
                .then(|| Clue { clone_cells: area.clone(), ..Clue::of_cells(areas[twin].clone()) }),
        );
    }
    Some(clues)
}

/// A line that branches, as a line for each two of its stretches that a border parts.
fn stretches(clue: &Clue, region_of: impl Fn(Spot) -> Option<u8>) -> Clue {
    if clue.lines.len() < 2 {
        return clue.clone();
    }
    let steps = clue.lines.iter().flat_map(|line| line.windows(2));
    let (within, across): (Vec<_>, Vec<_>) =
        steps.partition(|it| region_of(it[0]) == region_of(it[1]));
    let mut stretches = Vec::from_iter(set_of(clue).into_iter().map(|cell| vec![cell]));
    for step in within {
        let joined = stretches
            .extract_if(.., |it| step.iter().any(|cell| it.contains(cell)))
            .flatten()
            .collect();
        stretches.push(joined);
    }
    let stretch = |cell: &Spot| {
        stretches.iter().filter(|it| it.contains(cell)).flatten().copied().collect::<Vec<_>>()
    };
    let lines = across.iter().map(|step| step.iter().flat_map(stretch).collect()).collect();
    Clue { lines, ..Clue::default() }
}
