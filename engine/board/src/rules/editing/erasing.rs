//! Taking one clue out of what a setter drew.

use crate::rules::artwork::{Artwork, Figure, Outline};
use crate::rules::clue::Clue;
use crate::rules::rule::Rule;

/// In hundredths of a cell. A point this near a cell's side lies on its neighbour too.
const NEAR: i32 = 5;

impl Figure {
    /// Whether all its points are on the places of a clue.
    fn lies_on(&self, clue: &Clue) -> bool {
        let is_on = |[x, y]: [i32; 2]| {
            clue.spots().any(|it| [it.column, it.row].map(i32::from) == [x + 1, y + 1])
        };
        let touches = |point: &[i16; 2]| {
            let [x, y] = point.map(i32::from);
            let around = [[-NEAR, -NEAR], [-NEAR, NEAR], [NEAR, -NEAR], [NEAR, NEAR]];
            around.map(|[across, down]| [x + across, y + down].map(|it| it.div_euclid(100)))
        };
        match &self.outline {
            Outline::Line { points, .. } => points.iter().flat_map(touches).all(is_on),
            Outline::Box { at, .. } | Outline::Text { at, .. } => {
                touches(at).into_iter().all(is_on)
            }
            Outline::Cage { cells, .. } => cells.iter().map(|it| it.map(i32::from)).all(is_on),
        }
    }
}

impl Artwork {
    /// Takes out the figures of a clue. Where they cannot be told from those of its fellows, their
    /// whole group goes, and the others are then drawn as their rule draws them.
    pub(super) fn erase(&mut self, rule: Rule, clue: &Clue) {
        let count = self.figures.len();
        for at in (0..self.motifs.len()).rev() {
            let read = self.motifs[at].read().into_iter().filter(|it| it.0 == rule);
            let mut others = Vec::from_iter(read.map(|it| it.1));
            let Some(own) = others.iter().position(|it| it.lies_as(clue)) else { continue };
            others.remove(own);
            if !self.erase_among(at, clue, others) {
                self.drop_motif(at);
            }
        }
        if self.figures.len() < count {
            self.drop_borrowers();
        }
    }

    /// Where one drawing stands for two rules, the second's group has no figures of its own. Its
    /// clues would be left unseen.
    fn drop_borrowers(&mut self) {
        for at in (0..self.motifs.len()).rev() {
            let has_figures = self.figures.iter().any(|figure| usize::from(figure.motif) == at);
            if self.motifs[at].rule().is_some() && !has_figures {
                self.drop_motif(at);
            }
        }
    }

    fn erase_among(&mut self, at: usize, clue: &Clue, others: Vec<Clue>) -> bool {
        let is_in_group = |figure: &Figure| usize::from(figure.motif) == at;
        let group = || self.figures.iter().filter(|it| is_in_group(it));
        let is_clear =
            |it: &Figure| it.lies_on(clue) != others.iter().any(|other| it.lies_on(other));
        if others.is_empty() || !group().all(is_clear) || !group().any(|it| it.lies_on(clue)) {
            return false;
        }
        self.figures.retain(|it| !is_in_group(it) || !it.lies_on(clue));
        let motif = &mut self.motifs[at];
        motif.clues.retain(|it| !it.spots().all(|spot| clue.spots().any(|its| its == spot)));
        if !motif.read().iter().map(|it| &it.1).eq(&others) {
            motif.reading = others;
        }
        true
    }

    fn drop_motif(&mut self, at: usize) {
        self.motifs.remove(at);
        self.figures.retain(|figure| usize::from(figure.motif) != at);
        for figure in self.figures.iter_mut().filter(|it| usize::from(it.motif) > at) {
            figure.motif -= 1;
        }
    }
}
