//! A group of drawings that look alike, and the rule that it stands for.

use serde::{Deserialize, Serialize};
use whydoku_words::{Message, choices, message};

use super::clue::Clue;
use super::colour::Hue;
use super::definition::Form;
use super::error::{Checked, fault};
use super::model::Model;
use super::preface::Preface;
use super::rule::Rule;
use super::set::Rules;
use crate::grid::{CellSet, Geometry};

choices! {
    /// What a group of drawings is, to the eye.
    pub enum Kind as "drawing" {
        /// Lines from cell to cell.
        Lines = "lines",
        /// Lines that leave from a bulb.
        Bulbs = "bulbs",
        /// Lines with a circle or a diamond at each end.
        Links = "links",
        /// Arrows that leave from a circle or a pill.
        Arrows = "arrows",
        /// A line from the bottom left corner to the top right.
        Rising = "rising",
        /// A line from the top left corner to the bottom right.
        Falling = "falling",
        /// Cages with a number.
        Cages = "cages",
        /// Cages with none.
        Outlines = "outlines",
        /// Circles in cells.
        Circles = "circles",
        /// Squares in cells.
        Squares = "squares",
        /// Diamonds in cells.
        Diamonds = "diamonds",
        /// Coloured cells.
        Shading = "shading",
        /// Cells with small arrowheads that point out.
        Peaks = "peaks",
        /// Cells with small arrowheads that point in.
        Pits = "pits",
        /// Given pencil marks.
        Marks = "marks",
        /// Dots, of any shape, between two cells.
        Dots = "dots",
        /// Letters or numbers between two cells.
        Letters = "letters",
        /// Signs between two cells, which point at the second.
        Signs = "signs",
        /// Circles with digits, amid four cells.
        Corners = "corners",
        /// Numbers beside rows and columns.
        Outside = "outside",
        /// Numbers outside the board, with an arrow along a diagonal.
        Pointers = "pointers",
        /// Any other text.
        Text = "text",
        /// Anything else.
        Shapes = "shapes",
    }
}

impl Kind {
    /// Which fields its clues have.
    pub(super) fn form(self) -> Option<Form> {
        use Kind::*;
        Some(match self {
            Lines | Bulbs | Links | Rising | Falling => Form::Lines,
            Arrows => Form::Branches,
            Cages | Outlines => Form::Cells,
            Circles | Squares | Diamonds | Shading | Peaks | Pits | Marks => Form::Cell,
            Dots | Letters | Signs => Form::Edge,
            Corners => Form::Corner,
            Outside => Form::Outside,
            Pointers => Form::Diagonal,
            Text | Shapes => return None,
        })
    }

    /// Its name in [`Preface::unread`].
    pub(super) fn unread_name(self) -> &'static str {
        match (self, self.form()) {
            (_, Some(Form::Lines)) => "lines",
            (_, Some(Form::Outside | Form::Diagonal)) => "margin",
            (Self::Arrows, _) => "arrows",
            (Self::Cages | Self::Outlines, _) => "cages",
            (Self::Shading, _) => "colours",
            (Self::Marks, _) => "pencilmarks",
            _ => "overlays",
        }
    }
}

#[cfg(feature = "typescript")]
#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const SENSE: &str = "/** What a group of drawings is taken to mean. */
export type Sense = \"unread\" | \"decoration\" | { rule: Rule; value?: number };";

/// What a group of drawings is taken to mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sense {
    /// It was not understood.
    #[default]
    Unread,
    /// It says nothing.
    Decoration,
    /// It is clues of a rule.
    #[serde(untagged)]
    Rule {
        /// Which.
        rule: Rule,
        /// The number of those that show none, unless it is the rule's usual one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        value: Option<u16>,
    },
}

/// Drawings of one look.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motif {
    /// What they are.
    pub kind: Kind,
    /// Their colour, where that is part of their look.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hue: Option<Hue>,
    /// Where they lie, with any number that they show.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clues: Vec<Clue>,
    /// What they mean.
    #[serde(default)]
    pub sense: Sense,
    /// Their clues in that sense, where those do not follow from where they lie.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reading: Vec<Clue>,
}

impl Motif {
    /// A group that lies nowhere yet, and is not understood.
    pub fn new(kind: Kind, hue: Option<Hue>) -> Self {
        Self { kind, hue, clues: Vec::new(), sense: Sense::Unread, reading: Vec::new() }
    }

    /// The rule that it stands for, if any.
    pub fn rule(&self) -> Option<Rule> {
        if let Sense::Rule { rule, .. } = self.sense { Some(rule) } else { None }
    }

    pub(super) fn look(&self) -> Message {
        message!(motif_look, kind = self.kind.id(), hue = self.hue.map_or("none", Hue::id))
    }

    /// The cells that it lies on.
    pub fn cells(&self, geometry: Geometry) -> CellSet {
        self.clues.iter().flat_map(Clue::spots).filter_map(|spot| spot.cell(geometry)).collect()
    }

    /// The clues that its sense makes of it, each with its rule.
    pub(super) fn read(&self) -> Vec<(Rule, Clue)> {
        let Sense::Rule { rule, value } = self.sense else { return Vec::new() };
        let own = (!self.reading.is_empty()).then(|| self.reading.clone());
        own.or_else(|| self.clues_as(rule, value))
            .into_iter()
            .flatten()
            .map(|clue| (rule, clue))
            .collect()
    }

    /// Adds what it means to some rules.
    pub fn add_to(&self, rules: &mut Rules) {
        for (rule, clue) in self.read() {
            if rule.is_switch() { rules.switch_on(rule) } else { rules.add(rule, clue) }
        }
    }

    fn take_from(&self, rules: &mut Rules) {
        for (rule, clue) in self.read() {
            let mut others = rules.remove(rule);
            others.iter().position(|it| it.lies_as(&clue)).map(|at| others.remove(at));
            others.into_iter().for_each(|other| rules.add(rule, other));
        }
    }

    fn is_in(&self, rules: &Rules) -> bool {
        let has = |(rule, clue): &(Rule, Clue)| {
            rules.has(*rule) && rules.clues_or_blank(*rule).iter().any(|it| it.lies_as(clue))
        };
        self.read().iter().all(has)
    }
}

impl Preface {
    /// The groups of drawings.
    pub fn motifs(&self) -> &[Motif] {
        self.artwork.as_ref().map_or(&[], |artwork| &artwork.motifs)
    }

    /// Takes its meaning from each group whose clues are no longer among the rules.
    pub fn match_motifs(&mut self, rules: &Rules) {
        let Self { artwork: Some(artwork), disobeyed, .. } = self else { return };
        let is_kept = |it: &Motif| disobeyed.iter().chain([rules]).any(|rules| it.is_in(rules));
        artwork
            .motifs
            .iter_mut()
            .filter(|it| !is_kept(it))
            .for_each(|it| (it.sense, it.reading) = Default::default());
    }

    /// Names the groups that were not understood among what is unread.
    pub fn leave_motifs_unread(&mut self) {
        let unread = self.motifs().iter().filter(|it| it.sense == Sense::Unread);
        for name in Vec::from_iter(unread.map(|it| it.kind.unread_name())) {
            self.leave_unread(name);
        }
    }
}

impl Model {
    /// The rules that a group of drawings could stand for: those whose clues it makes sound ones.
    pub fn choices(&self, motif: usize) -> Vec<Rule> {
        let Some(motif) = self.preface().motifs().get(motif) else { return Vec::new() };
        let fits = |&rule: &Rule| {
            let mut rules = Rules::default();
            rules.regions.clone_from(&self.rules().regions);
            motif
                .meaning(Sense::Rule { rule, value: None }, self.geometry(), self.rules())
                .add_to(&mut rules);
            let says = |it: Self| !it.constraints().is_empty() || !it.groups().is_empty();
            Self::new(self.geometry(), rules).is_ok_and(says)
        };
        Rule::ALL.iter().copied().filter(fits).collect()
    }

    /// The rules once a group of drawings has another meaning, and a preface to weigh against them.
    pub fn reread(&self, index: usize, sense: Sense) -> Checked<(Self, Preface)> {
        let (mut rules, mut preface) = (self.rules().clone(), self.preface().clone());
        let disobeyed = preface.disobeyed.take().unwrap_or_default();
        let mut stale = Vec::from_iter(disobeyed.in_force().map(Rule::key));
        stale.extend(
            ["ruleset"].into_iter().chain(preface.solution.is_some().then_some("solution")),
        );
        stale.extend(disobeyed.regions().map(|_| "regions"));
        rules.extend(disobeyed);
        let motif = preface.artwork.as_mut().and_then(|artwork| artwork.motifs.get_mut(index));
        let motif = motif.ok_or_else(|| fault!(motif_unknown, number = index + 1))?;
        motif.take_from(&mut rules);
        *motif = motif.meaning(sense, self.geometry(), &rules);
        if let Sense::Rule { rule, value } = sense {
            motif.clues_as(rule, value).ok_or_else(|| fault!(motif_unfit, name = rule.label()))?;
        }
        motif.add_to(&mut rules);
        stale.push(motif.kind.unread_name());
        preface.unread.retain(|name| !stale.contains(&name.as_str()));
        Ok((Self::new(self.geometry(), rules)?, preface))
    }
}
