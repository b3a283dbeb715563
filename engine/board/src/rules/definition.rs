//! All that is particular to one rule.

use super::clue::Clue;
use super::error::Checked;
use super::lowering::Lowering;
use super::sketch::Sketch;
use crate::catalogue::Phrase;

/// A switch is lowered and drawn once, with a blank clue.
pub(super) struct Definition {
    pub name: Phrase,
    /// The rule in a sentence. `{size}` is the largest digit, and `{n}` the value of its clues.
    pub sentence: Phrase,
    /// The value of a clue that has none, by the board's size; for a sentence with `{n}`.
    pub usual_value: Option<fn(usize) -> usize>,
    pub lower: fn(&mut Lowering<'_>, &Clue) -> Checked,
    pub draw: fn(&mut Sketch<'_>, &Clue),
    /// Whether it is painted over the grid's lines.
    pub is_on_top: bool,
    /// Whether two of its lines that share a cell would say something else if read as one, as any do
    /// whose values differ.
    pub has_lanes: bool,
}

pub(super) const fn phrase(en: &'static str, pt_br: &'static str) -> Phrase {
    Phrase { en, pt_br }
}

impl Definition {
    /// A rule that has nothing to draw.
    pub const fn new(
        name: Phrase,
        sentence: Phrase,
        lower: fn(&mut Lowering<'_>, &Clue) -> Checked,
    ) -> Self {
        Self {
            name,
            sentence,
            usual_value: None,
            lower,
            draw: |_, _| {},
            is_on_top: false,
            has_lanes: false,
        }
    }

    pub const fn drawn(self, draw: fn(&mut Sketch<'_>, &Clue)) -> Self {
        Self { draw, ..self }
    }

    pub const fn drawn_on_top(self, draw: fn(&mut Sketch<'_>, &Clue)) -> Self {
        Self { draw, is_on_top: true, ..self }
    }

    pub const fn in_lanes(self) -> Self {
        Self { has_lanes: true, ..self }
    }

    pub const fn usually(self, value: fn(usize) -> usize) -> Self {
        Self { usual_value: Some(value), ..self }
    }
}
