//! What a board shows at one moment. The page's counterparts are `board/cells.ts`, `board/fog.ts`,
//! `step/frames.ts` and `replay/shown.ts`.

use serde::Deserialize;

use super::cells::Mark;
use super::look::LOOK;
use crate::catalogue::Role;
use crate::grid::{Candidate, Cell, Digit, DigitSet};
use crate::layout::Layout;
use crate::position::Position;
use crate::step::{Drawing, Frame, HouseMark, Link, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    Given,
    Deduced,
    Guessed,
    Player,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct CellView {
    /// 0 when empty.
    digit: u8,
    pub origin: Origin,
    marks: u16,
}

impl CellView {
    pub fn digit(self) -> Option<Digit> {
        Digit::new(self.digit)
    }

    pub fn marks(self) -> DigitSet {
        DigitSet::from_bits(self.marks)
    }
}

/// A board as the page holds it, read from the properties of its `Board`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Scene {
    pub(super) cells: Vec<CellView>,
    pub(super) drawing: Option<Drawing>,
    /// How many of the drawing's first links are old news.
    pub(super) faded_links: usize,
    /// The cells under fog. By default, an untouched board has the fog that its setter gave it.
    fogged: Option<Vec<Cell>>,
    /// Each cell's pencil marks, where the page has set them out itself.
    pub(super) marks: Vec<Vec<Mark>>,
    /// For each of a player's colours, the path round its area.
    pub(super) washes: Vec<String>,
    /// The lines that a player has drawn.
    pub(super) lines: Vec<Link>,
}

impl Scene {
    pub fn of(position: &Position, guesses: &[Candidate], has_marks: bool) -> Self {
        let view = |cell| CellView {
            digit: position.value(cell).map_or(0, Digit::value),
            origin: match () {
                () if position.given_cells().contains(cell) => Origin::Given,
                () if guesses.iter().any(|guess| guess.cell == cell) => Origin::Guessed,
                () => Origin::Deduced,
            },
            marks: if has_marks { position.candidates(cell).bits() } else { 0 },
        };
        Self { cells: position.geometry().cells().iter().map(view).collect(), ..Self::default() }
    }

    /// The same less the givens under fog, and the cells under fog.
    pub(super) fn veiled(&self, layout: &Layout) -> (Self, Vec<Cell>) {
        let is_bare = |it: &CellView| {
            it.marks == 0 && it.digit == 0 || it.origin == Origin::Given && it.digit > 0
        };
        let is_untouched = self.drawing.is_none() && self.cells.iter().all(is_bare);
        let own = layout.legend.as_ref().filter(|_| is_untouched).map(|it| it.fog.clone());
        let (mut seen, fogged) = (self.clone(), self.fogged.clone().or(own).unwrap_or_default());
        for (cell, view) in seen.cells.iter_mut().enumerate() {
            if view.origin == Origin::Given && fogged.contains(&Cell::new(cell)) {
                (view.digit, view.marks) = (0, 0);
            }
        }
        (seen, fogged)
    }

    /// Lights a step's overview, or one of its frames, from 1. Of a long argument's past, only
    /// what was found true stays.
    pub fn telling(mut self, step: &Step, frame: usize) -> Self {
        let open = open_frames(&step.frames[..frame]);
        let Some((current, past)) = open.split_last() else {
            return Self { drawing: Some(step.drawing.clone()), ..self };
        };
        let mut links = 0;
        let last_forgotten = past.iter().rposition(|frame| {
            links += frame.drawing.links.len();
            links > LOOK.links.most_old
        });
        let mut drawing = Drawing { houses: houses_of(current), ..Drawing::default() };
        for (at, Frame { drawing: added, .. }) in open.iter().enumerate() {
            let is_fresh = last_forgotten < Some(at);
            let marks = added.candidates.iter().filter(|mark| is_fresh || mark.role != Role::Off);
            drawing.cells.extend(&added.cells);
            drawing.candidates.extend(marks);
            drawing.links.extend(added.links.iter().filter(|_| is_fresh).cloned());
        }
        self.faded_links = drawing.links.len() - current.drawing.links.len();
        Self { drawing: Some(drawing), ..self }
    }
}

/// The frames whose suppositions are still open at the last.
fn open_frames(frames: &[Frame]) -> Vec<&Frame> {
    let mut open: Vec<&Frame> = Vec::new();
    for frame in frames {
        let deepest = i32::from(frame.depth) - i32::from(frame.supposes);
        while open.pop_if(|last| i32::from(last.depth) > deepest).is_some() {}
        open.push(frame);
    }
    open
}

/// The houses that a frame draws, or else those that it names.
fn houses_of(frame: &Frame) -> Vec<HouseMark> {
    if !frame.drawing.houses.is_empty() {
        return frame.drawing.houses.clone();
    }
    let named = frame.spans.iter().filter_map(|span| {
        let role = span.role.unwrap_or(Role::Off);
        Some(HouseMark { house: span.house?, index: span.index?, role })
    });
    named.collect()
}
