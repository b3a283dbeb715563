//! What a source lists as a rule still shows when that rule is not in force.

use whydoku_board::rules::{Figure, Kind, Motif, Rule, Rules, Sense};

use super::regions::borders;
use crate::puzzle::Puzzle;

impl Puzzle {
    /// The same puzzle, with drawings of the `listed` clues and regions that were set aside or
    /// cannot be right.
    pub(crate) fn with_unused_drawn(self, listed: &Rules) -> Self {
        if !self.is_partly_read() {
            return self;
        }
        let (model, mut preface) = (self.model(), self.preface().clone());
        let geometry = model.geometry();
        let is_unused = |&rule: &Rule| {
            let is_named = self.preface().unread.iter().any(|name| name == rule.key());
            is_named && !model.rules().has(rule)
        };
        for rule in listed.in_force().filter(is_unused) {
            preface.draw_unused(geometry, rule, listed.clues(rule));
        }
        let mut walls = walls(geometry.size(), self.preface().disobeyed.as_ref());
        let drawn = preface.artwork.iter().flat_map(|artwork| &artwork.figures);
        drawn.for_each(|figure| walls.retain(|wall| wall.outline != figure.outline));
        if !walls.is_empty() {
            let artwork = preface.artwork.get_or_insert_default();
            let motif = artwork.motifs.len() as u8;
            artwork.figures.extend(walls.into_iter().map(|wall| Figure { motif, ..wall }));
            artwork
                .motifs
                .push(Motif { sense: Sense::Decoration, ..Motif::new(Kind::Shapes, None) });
        }
        preface.leave_motifs_unread();
        self.under(model.with_preface(preface.tidied(geometry)))
    }
}

/// The borders of any regions that these rules have, each once.
fn walls(size: usize, rules: Option<&Rules>) -> Vec<Figure> {
    let regions = rules.and_then(Rules::regions).unwrap_or_default();
    let mut walls = Vec::new();
    for region in 0..size as u8 {
        let cells = (0..regions.len()).filter(|&cell| regions[cell] == region);
        let squares =
            Vec::from_iter(cells.map(|cell| [cell % size, cell / size].map(|it| it as i8)));
        walls.extend(Vec::from_iter(borders(&squares).filter(|wall| !walls.contains(wall))));
    }
    walls
}
