//! Showing each cell to the network.

use std::cell::Cell;

use super::board::likeliest;
use super::clear;
use super::network::{Opinion, classify};
use super::patch::Patch;
use crate::drawings::Drawings;
use crate::find::Mesh;
use crate::picture::Picture;
use crate::plane::{Point, Quad, point};

/// Digits less tall than this, in cells, are enlarged to the usual height.
const SMALL: f32 = 0.41;
/// A photo's blur is enlarged with them, so there they must be smaller.
const SMALL_IN_PHOTOS: f32 = 0.34;
const USUAL: f32 = 0.52;
/// Ink fainter than this share of the board's is left faint: it may be the back of the page.
const FAINT: f32 = 0.3;
/// Below this share, the fainter the likelier that it is.
const GHOSTLY: f32 = 0.2;
/// With less than this share, the cell is empty beyond doubt.
const BARE: f32 = 0.04;
const LEAST_CONTRAST: f32 = 5.1;
/// A symbol that leads by this many log odds needs no second look.
const PLAIN: f32 = 5.0;
/// How many cells are asked which way is up.
const WITNESSES: usize = 12;
/// With a lead of this many log odds, no more are asked.
const DECISIVE: f32 = 24.0;

/// A grid's cells, as the network is to see them.
pub struct Cells<'a> {
    picture: &'a Picture,
    /// The contrast of a typical digit.
    contrast: f32,
    /// How much its digits are enlarged.
    pub zoom: f32,
    pub is_flat: bool,
    boldest: Vec<Quad>,
    /// How often the network has been run, and how often it may be before no cell is seen twice.
    pub looks: Cell<usize>,
    most_looks: usize,
}

impl<'a> Cells<'a> {
    pub fn new(picture: &'a Picture, mesh: &Mesh) -> Self {
        let patches = |zoom: f32| {
            let cut = |cell: Quad| (Patch::cut(picture, &cell, Point::default(), zoom), cell);
            let mut patches: Vec<_> = mesh.cells().map(cut).collect();
            patches.sort_by(|a, b| b.0.contrast.total_cmp(&a.0.contrast));
            patches
        };
        let whole = patches(1.0);
        let typical = |patches: &[(Patch, Quad)]| patches[patches.len() / 10].0.contrast;
        let inked = whole.iter().filter(|(patch, _)| patch.contrast > FAINT * typical(&whole));
        let heights = inked.filter_map(|(patch, _)| patch.height()).collect();
        let is_flat = 3 * whole.iter().filter(|(patch, _)| patch.is_flat()).count() > whole.len();
        let zoom = zoom_for(heights, mesh.rows(), if is_flat { SMALL } else { SMALL_IN_PHOTOS });
        let patches = if zoom > 1.0 { patches(zoom) } else { whole };
        let boldest = patches.iter().take(WITNESSES * 3).map(|&(_, cell)| cell).collect();
        let (contrast, most_looks) = (typical(&patches), patches.len() + 200);
        Self { picture, contrast, zoom, is_flat, boldest, looks: Cell::new(0), most_looks }
    }

    fn glance(&self, cell: &Quad, shift: Point, zoom: f32) -> Option<Opinion> {
        let Patch { mut ink, contrast } = Patch::cut(self.picture, cell, shift, zoom);
        let scale = contrast.max(FAINT * self.contrast).max(LEAST_CONTRAST);
        ink.iter_mut().for_each(|value| *value = (*value / scale).clamp(-1.5, 1.5));
        let mut opinion = (contrast > (BARE * self.contrast).max(1.0)).then(|| classify(&ink))?;
        self.looks.update(|looks| looks + 1);
        opinion.symbols[0] += 8.0 * (1.0 - contrast / (GHOSTLY * self.contrast)).max(0.0);
        Some(opinion)
    }

    /// How many quarter turns of the mesh put its digits upright.
    pub fn turns(&self) -> usize {
        let views = self.boldest.iter().filter_map(|cell| {
            let view = |turns| self.glance(&cell.turned(turns), Point::default(), self.zoom);
            let views = [view(0)?, view(1)?, view(2)?, view(3)?];
            (views.iter().filter(|view| view.is_symbol()).count() > 1).then_some(views)
        });
        // Most pictures are the right way up.
        let mut votes = [2.0, 0.0, 0.0, 0.0];
        for views in views.take(WITNESSES) {
            for (vote, view) in votes.iter_mut().zip(views) {
                *vote += view.upright.clamp(-4.0, 4.0);
            }
            let most = votes.into_iter().fold(f32::MIN, f32::max);
            if votes.iter().filter(|&&vote| vote > most - DECISIVE).count() == 1 {
                break;
            }
        }
        (0..4).max_by(|&a, &b| f32::total_cmp(&votes[a], &votes[b])).unwrap_or(0)
    }

    /// What each cell holds, unless it is bare or a printed mark much shorter than the digits.
    pub fn look_at_all(&self, mesh: &Mesh) -> Vec<Option<Opinion>> {
        let height = |cell: &Quad, zoom| {
            Patch::cut(self.picture, cell, Point::default(), zoom).height().map(|it| it / zoom)
        };
        let look = |cell: Quad| {
            // A pen is not bound by the size of the print.
            let is_small = |height: f32| height * self.zoom < 1.4 * USUAL;
            let is_zoomed = self.zoom > 1.0 && height(&cell, 1.0).is_some_and(is_small);
            let zoom = if is_zoomed { self.zoom } else { 1.0 };
            let opinion = self.look(&cell, zoom);
            let is_print = opinion.is_some_and(|it| {
                it.is_symbol() && (is_zoomed || self.is_flat && it.written < 0.0)
            });
            (opinion, is_print.then(|| height(&cell, zoom)).flatten())
        };
        let looks: Vec<_> = mesh.cells().map(look).collect();
        let mut heights: Vec<f32> = looks.iter().filter_map(|&(_, height)| height).collect();
        heights.sort_unstable_by(f32::total_cmp);
        let share = if self.zoom > 1.0 { 0.85 } else { 0.78 };
        let least = heights.get(heights.len() / 2).map_or(0.0, |usual| SMALL.min(share * usual));
        // An old-style 1 or 2 is short too.
        let is_mark = |opinion: &Opinion, height: f32| {
            height < least * if matches!(likeliest(&opinion.symbols), 1 | 2) { 0.8 } else { 1.0 }
        };
        let kept = |(opinion, height): (Option<Opinion>, Option<f32>)| {
            opinion.filter(|opinion| !height.is_some_and(|height| is_mark(opinion, height)))
        };
        looks.into_iter().map(kept).collect()
    }

    /// What a cell holds that a line runs through, and whether the line may hide or fake a digit.
    pub fn look_past_lines(
        &self,
        cell: &Quad,
        first: Option<Opinion>,
        drawings: &Drawings,
    ) -> (Option<Opinion>, bool) {
        let (patch, line) = clear::without_lines(self.picture, cell, drawings.sign);
        let cleared = self.look_at(patch, 0.25 * drawings.ink).filter(Opinion::is_symbol);
        let first = first.filter(|it| it.is_symbol() && (it.written < 0.0 || !self.is_flat));
        match cleared {
            Some(_) => (cleared, false),
            None if line > 0.6 * drawings.ink => (first.filter(|it| it.written < 0.0), true),
            None => (None, first.is_some_and(|it| it.lead() > PLAIN)),
        }
    }

    /// A digit beside a cage's total may look like pencil marks.
    pub fn look_past_totals(&self, cell: &Quad, first: Option<Opinion>) -> Option<Opinion> {
        let is_clear = |it: &Opinion| it.is_symbol() && it.lead() > PLAIN;
        if first.as_ref().is_none_or(is_clear) {
            return first;
        }
        let heart = clear::heart_of(&Patch::cut(self.picture, cell, Point::default(), 1.0));
        let is_tall = heart.height().is_some_and(|height| height > SMALL_IN_PHOTOS);
        let second = is_tall.then(|| self.look_at(heart, FAINT * self.contrast));
        second.flatten().filter(is_clear).or(first)
    }

    fn look_at(&self, Patch { mut ink, contrast }: Patch, least: f32) -> Option<Opinion> {
        (contrast > least.max(LEAST_CONTRAST)).then(|| {
            ink.iter_mut().for_each(|value| *value = (*value / contrast).min(1.5));
            self.looks.update(|looks| looks + 1);
            classify(&ink)
        })
    }

    /// A hard cell is looked at again from all around.
    fn look(&self, cell: &Quad, zoom: f32) -> Option<Opinion> {
        let first = self.glance(cell, Point::default(), zoom)?;
        if first.lead() > PLAIN || self.looks.get() > self.most_looks {
            return Some(first);
        }
        let others = [(-1.0, 0.0, 1.06), (1.0, 0.0, 1.06), (0.0, -1.0, 0.95), (0.0, 1.0, 0.95)]
            .map(|(x, y, by)| self.glance(cell, point(x, y) * 0.035, zoom * by).unwrap_or(first));
        let mean =
            |of: &dyn Fn(&Opinion) -> f32| (of(&first) + others.iter().map(of).sum::<f32>()) / 5.0;
        Some(Opinion {
            symbols: std::array::from_fn(|symbol| mean(&|it| it.symbols[symbol])),
            written: mean(&|it| it.written),
            upright: mean(&|it| it.upright),
        })
    }
}

/// How much closer to look at a board whose lone shapes have these heights. Some apps' digits are
/// as small as others' pencil marks.
fn zoom_for(mut heights: Vec<f32>, size: usize, small: f32) -> f32 {
    heights.sort_unstable_by(|a, b| b.total_cmp(a));
    let digits =
        heights.get(size / 2..=size).map(|some| some.iter().sum::<f32>() / some.len() as f32);
    digits.filter(|height| (0.13..small).contains(height)).map_or(1.0, |height| USUAL / height)
}
