//! A model's rules as a reader meets them: each in a sentence, and each clue drawn and described.

use serde::Serialize;
use whydoku_words::{Board, Language, Message, Writer, label, message, text};

use super::artwork::Artwork;
use super::constraint::Citation;
use super::definition::Meaning;
use super::figures::{self, DrawnFigure};
use super::lanes::lanes;
use super::lowering::number;
use super::model::Model;
use super::motif::{Motif, Sense};
use super::regions;
use super::rule::Rule;
use super::shape::Shape;
use super::sketch::Sketch;
use crate::grid::{Alphabet, Cell, CellSet, Geometry};

/// What a board shows and says of its rules. It is empty for a classic puzzle.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Legend {
    /// Each rule in force.
    pub rules: Vec<StatedRule>,
    /// Each clue, in the order of painting. Digits are painted after them all.
    pub clues: Vec<DrawnClue>,
    /// The cells of room that clues need on each side of the board.
    pub margin: f64,
    /// What the setter drew, in the order of painting, which is before the clues.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub figures: Vec<DrawnFigure>,
    /// The groups of those figures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub motifs: Vec<DrawnMotif>,
    /// The cells that are under fog at the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fog: Vec<Cell>,
}

/// A group of the setter's figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DrawnMotif {
    /// A few words, such as "green lines".
    pub look: String,
    /// The cells that it lies on.
    pub cells: Vec<Cell>,
    /// Whether it has no meaning, so that no clue describes it.
    pub is_unread: bool,
}

/// A rule in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StatedRule {
    /// Its key in the rules.
    pub key: &'static str,
    /// A word or two, such as "Killer cages".
    pub name: &'static str,
    /// The rule in a sentence.
    pub text: String,
    /// What follows from it at once, and where to start.
    pub lesson: &'static str,
}

/// One clue on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DrawnClue {
    /// Its rule.
    pub rule: Rule,
    /// Its place in that rule's list, from 0.
    pub index: usize,
    /// The cells that it bears on.
    pub cells: Vec<Cell>,
    /// What it says, for those who cannot see it.
    pub text: String,
    /// Whether it is painted over the grid's lines, or under them.
    pub on_top: bool,
    /// Its drawing, back to front. There is none where the setter's figures show it.
    pub shapes: Vec<Shape>,
}

impl Legend {
    /// The legend of a model, with its words in `language`.
    pub fn of(model: &Model, language: Language) -> Self {
        let (rules, mut legend) = (model.rules(), Self::default());
        if let Some(given) = rules.regions() {
            let size = model.geometry().size();
            let is_boxes = |high| regions::are_alike(given, &regions::boxes(high, size / high));
            let are_boxes = (1..=size).filter(|&high| size.is_multiple_of(high)).any(is_boxes);
            let name =
                if are_boxes { label!(boxes_name) } else { label!(jigsaw_name) }.get(language);
            let text = text!(language, regions_rule);
            let lesson = label!(regions_lesson).get(language);
            legend.rules.push(StatedRule { key: "regions", name, text, lesson });
        }
        rules.in_force().for_each(|rule| legend.add(model, rule, language));
        let mut outer = rules.in_force().flat_map(|rule| rules.clues(rule)).filter_map(|c| c.cell);
        legend.margin = outer.any(|spot| spot.cell(model.geometry()).is_none()).into();
        if let Some(artwork) = &model.preface().artwork {
            legend.add_artwork(model.geometry(), artwork, language);
        }
        legend
    }

    fn add_artwork(&mut self, geometry: Geometry, artwork: &Artwork, language: Language) {
        let drawn = |(motif, look): (&Motif, String)| DrawnMotif {
            look,
            cells: motif.cells(geometry).iter().collect(),
            is_unread: motif.sense == Sense::Unread,
        };
        self.motifs = artwork.motifs.iter().zip(artwork.looks(language)).map(drawn).collect();
        self.figures = figures::drawn(geometry, &artwork.figures);
        self.margin = self.margin.max(figures::margin(geometry, &artwork.figures));
        if let Some(fog) = &artwork.fog {
            self.fog = (geometry.cells() - fog.lit_by(geometry, CellSet::EMPTY)).iter().collect();
        }
    }

    fn add(&mut self, model: &Model, rule: Rule, language: Language) {
        let (geometry, rules, definition) = (model.geometry(), model.rules(), rule.definition());
        let size = geometry.size();
        let usual = if let Meaning::Usually(of) = definition.value { Some(of(size)) } else { None };
        let values: Vec<_> =
            rules.clues(rule).iter().map(|clue| number(clue).ok().flatten().or(usual)).collect();
        let shared =
            values.first().copied().flatten().filter(|&n| values.iter().all(|&v| v == Some(n)));
        let has_lanes = definition.has_lanes || usual.is_some() && shared.is_none();
        let lanes = if has_lanes { lanes(geometry, rules.clues(rule)) } else { Vec::new() };
        let worded = |sentences| worded(size, language, sentences);
        let (clues, artwork) = (rules.clues_or_blank(rule), model.preface().artwork.as_ref());
        let is_traced: Vec<_> =
            clues.iter().map(|clue| artwork.is_some_and(|it| it.draws(rule, clue))).collect();
        let mut own_lanes = lanes.iter().zip(&is_traced).filter(|it| !it.1).flat_map(|it| it.0);
        let mut stated = definition.stated(size, shared, rules.clues(rule));
        stated.extend(definition.look.filter(|_| !is_traced.contains(&true)).map(Message::from));
        stated.extend(own_lanes.any(Option::is_some).then(|| message!(lines_in_lanes)));
        let text = worded(stated);
        for (index, clue) in clues.iter().enumerate() {
            let value =
                values.get(index).copied().flatten().filter(|_| usual.is_some() && shared != usual);
            let (clues, lanes) = (&clues[..], lanes.get(index).map_or(&[][..], |it| it));
            let mut sketch =
                Sketch { geometry, language, clues, index, value, lanes, shapes: Vec::new() };
            if !is_traced[index] {
                (definition.draw)(&mut sketch, clue);
            }
            let (cells, said) = describe(model, rule, index);
            let text = if said.is_empty() { text.clone() } else { worded(said) };
            let (cells, on_top, shapes) =
                (cells.iter().collect(), definition.is_on_top, sketch.shapes);
            if is_traced[index] || !shapes.is_empty() {
                self.clues.push(DrawnClue { rule, index, cells, text, on_top, shapes });
            }
        }
        let [name, lesson] = [definition.name, definition.lesson].map(|it| it.get(language));
        self.rules.push(StatedRule { key: rule.key(), name, text, lesson });
    }
}

/// Sentences about a board of some size, as one paragraph.
pub(super) fn worded(size: usize, language: Language, sentences: Vec<Message>) -> String {
    let board = Board { size: size as u8, symbols: Alphabet::Standard.symbols() };
    let mut writer = Writer::new(language, Some(board));
    sentences.iter().for_each(|sentence| writer.say(sentence));
    writer.finish().0
}

/// The cells of one clue, and what it says of them.
fn describe(model: &Model, rule: Rule, index: usize) -> (CellSet, Vec<Message>) {
    let parts = model.constraints().iter().filter(|c| c.citation == Citation::Clue { rule, index });
    let said: Vec<_> = parts.clone().map(|part| part.statement.words.clone()).collect();
    match model.groups().iter().find(|group| (group.rule, group.index) == (rule, index)) {
        Some(group) if said.is_empty() => {
            (group.cells, vec![message!(group_clue, cells = group.cells)])
        }
        _ => (parts.flat_map(|part| part.cells).collect(), said),
    }
}
