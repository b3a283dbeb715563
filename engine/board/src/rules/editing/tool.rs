//! The tool that draws a rule's clues.

use serde::Serialize;
use whydoku_words::{Language, label, message, text};

use super::REGIONS;
use super::draft::place;
use super::field::{Field, ToolField};
use crate::grid::Geometry;
use crate::rules::clue::Spot;
use crate::rules::cues::Joining;
use crate::rules::definition::{Form, Meaning};
use crate::rules::legend::worded;
use crate::rules::motif::Kind;
use crate::rules::rule::Rule;
use crate::rules::samples;
use crate::rules::shape::Shape;
use crate::rules::sketch::{Sketch, middle};

/// How a clue is drawn, and so what the parts of its draft are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Gesture {
    /// It is on or off, and has no parts.
    Switch,
    /// It is only typed, and has no parts.
    Board,
    /// One cell.
    Cell,
    /// Two cells that share a side.
    Edge,
    /// The four cells around a corner.
    Corner,
    /// A place beside a row or a column.
    Outside,
    /// A place outside the board, and the first cell that it points at.
    Diagonal,
    /// Sets of cells.
    Area,
    /// Paths.
    Line,
    /// The cells of a circle, and then the paths that leave from it.
    Arrow,
    /// Sets of cells that share out the board.
    Regions,
}

/// All that an editor knows of a rule.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClueTool {
    /// Its rule's key, or `regions`.
    pub key: &'static str,
    /// A word or two, such as "Killer cages".
    pub name: &'static str,
    /// The rule in a sentence.
    pub text: String,
    /// Other names to find it by.
    pub called: Vec<&'static str>,
    /// Whether it is among the few that most puzzles use.
    pub is_common: bool,
    /// How its clues are drawn.
    pub gesture: Gesture,
    /// The most sets of cells that an area has.
    pub most_areas: usize,
    /// Whether the cells of an area often lie apart.
    pub is_scattered: bool,
    /// Whether the order of the cells of an edge or an area matters.
    pub is_ordered: bool,
    /// Whether a line may fork.
    pub forks: bool,
    /// What is typed into its clues.
    pub fields: Vec<ToolField>,
    /// A small clue, unless the rule holds everywhere.
    pub sample: Vec<Shape>,
    /// The left, the top and the side of a square around that.
    pub window: [f64; 3],
}

/// The commonest first.
const COMMON: [Rule; 8] = {
    use Rule::*;
    [KillerCage, Thermometer, Arrow, Whispers, Renban, Difference, Ratio, Xv]
};

impl Gesture {
    pub(super) fn of(rule: Rule) -> Self {
        match rule.form() {
            Form::Switch => Self::Switch,
            Form::Board => Self::Board,
            Form::Cell => Self::Cell,
            Form::Edge => Self::Edge,
            Form::Corner => Self::Corner,
            Form::Outside => Self::Outside,
            Form::Diagonal => Self::Diagonal,
            Form::Cells | Form::Twins => Self::Area,
            Form::Lines if rule.cues().joining == Joining::All => Self::Area,
            Form::Lines => Self::Line,
            Form::Branches => Self::Arrow,
        }
    }
}

impl ClueTool {
    /// One for each rule, the commonest first, and one for the regions.
    pub fn all(geometry: Geometry, language: Language) -> Vec<Self> {
        let others = Rule::ALL.iter().filter(|rule| !COMMON.contains(rule));
        let of = |&rule: &Rule| Self::of(rule, geometry, language);
        COMMON.iter().map(of).chain([Self::for_regions(language)]).chain(others.map(of)).collect()
    }

    fn of(rule: Rule, geometry: Geometry, language: Language) -> Self {
        let (size, fields, drawn_as) = (geometry.size(), Field::of(rule), rule.cues().on.first());
        let (sample, window) = sample(rule, geometry, language);
        Self {
            key: rule.key(),
            name: rule.label().get(language),
            text: sentence(rule, size, language),
            called: rule.definition().called.to_vec(),
            is_common: COMMON.contains(&rule),
            gesture: Gesture::of(rule),
            most_areas: match rule.form() {
                Form::Twins => 2,
                Form::Lines => geometry.cell_count(),
                _ => 1,
            },
            is_scattered: rule.form() == Form::Cells && drawn_as != Some(&Kind::Cages),
            is_ordered: drawn_as == Some(&Kind::Signs) || fields.contains(&Field::Weights),
            forks: matches!(drawn_as, Some(Kind::Bulbs | Kind::Arrows)),
            fields: fields.iter().map(|field| field.shown(rule, size, language)).collect(),
            sample,
            window,
        }
    }

    fn for_regions(language: Language) -> Self {
        let (shapes, geometry) = (Vec::new(), samples::geometry());
        let mut sketch =
            Sketch { geometry, language, clues: &[], index: 0, value: None, lanes: &[], shapes };
        let corners = [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2], [0, 0]];
        sketch.path(corners.map(|it| it.map(f64::from)), 0.12, crate::rules::Ink::Pen);
        Self {
            key: REGIONS,
            name: label!(jigsaw_name).get(language),
            text: text!(language, regions_rule),
            called: Vec::new(),
            is_common: true,
            gesture: Gesture::Regions,
            most_areas: 0,
            is_scattered: true,
            is_ordered: false,
            forks: false,
            fields: Vec::new(),
            sample: sketch.shapes,
            window: [-0.3, -0.3, 2.6],
        }
    }
}

/// A rule of the whole board has no sentence without its number, so it is told by an example.
fn sentence(rule: Rule, size: usize, language: Language) -> String {
    let usual = if let Meaning::Usually(of) = rule.value() { Some(of(size)) } else { None };
    let template = samples::template(rule);
    if rule.form() != Form::Board || template.value.is_none() {
        return worded(size, language, rule.definition().stated(size, usual, &[]));
    }
    let mut stated = rule.definition().stated(size, usual, &[template]);
    stated.truncate(1);
    stated.push(message!(tool_any_number));
    worded(size, language, stated)
}

fn sample(rule: Rule, geometry: Geometry, language: Language) -> (Vec<Shape>, [f64; 3]) {
    let [a, b, c, d] = [[2, 1], [1, 1], [1, 2], [2, 2]].map(|[row, column]| Spot { row, column });
    let outside = Spot { row: 0, column: 0 };
    let (parts, seen, side) = match (Gesture::of(rule), rule.form()) {
        (Gesture::Switch | Gesture::Board | Gesture::Regions, _) => return (Vec::new(), [0.0; 3]),
        (Gesture::Cell, _) => (vec![vec![b]], vec![b], 1.2),
        (Gesture::Edge, _) => (vec![vec![b, c]], vec![b, c], 0.8),
        (Gesture::Corner, _) => (vec![vec![b, c, a, d]], vec![b, d], 0.9),
        (Gesture::Outside | Gesture::Diagonal, _) => (vec![vec![outside, b]], vec![outside], 1.1),
        (Gesture::Area, Form::Twins | Form::Lines) => (vec![vec![b], vec![d]], vec![b, d], 2.1),
        (Gesture::Area | Gesture::Line, _) => (vec![vec![a, b, c]], vec![b, d], 2.1),
        (Gesture::Arrow, _) => (vec![vec![a], vec![a, b, c]], vec![b, d], 2.1),
    };
    let mut clue = samples::template(rule);
    place(&mut clue, rule, &parts);
    let (clues, shapes) = (std::slice::from_ref(&clue), Vec::new());
    let mut sketch =
        Sketch { geometry, language, clues, index: 0, value: None, lanes: &[], shapes };
    (rule.definition().draw)(&mut sketch, &clue);
    let [x, y] = middle(&seen);
    (sketch.shapes, [x - side / 2.0, y - side / 2.0, side])
}
