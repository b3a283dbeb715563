//! Clues as plain shapes, so that what paints them knows no rule.

use serde::{Deserialize, Serialize};

/// Across and down from the board's top left corner, in cells.
pub(super) type Point = [f64; 2];

/// What a colour is for. A theme gives each its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Ink {
    /// The colour of a given digit.
    Pen,
    /// The board's background.
    Paper,
    /// A light wash over whole cells.
    Shade,
    /// A grey on which digits can still be read.
    Grey,
    /// Black in every theme, as a rule names it.
    Black,
    /// White in every theme, as a rule names it.
    White,
    /// A green on which digits can still be read.
    Green,
    /// A purple on which digits can still be read.
    Purple,
    /// A blue on which digits can still be read.
    Blue,
    /// The same in peach.
    Peach,
    /// The same in teal.
    Teal,
    /// The same in red.
    Red,
    /// The same in yellow.
    Yellow,
    /// The same in violet.
    Violet,
    /// The same in pink.
    Pink,
    /// The same in brown.
    Brown,
    /// The same in olive.
    Olive,
}

/// Which part of a text lies at its place. Its height is always centred there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
}

/// Part of a clue's drawing. Places are across and down from the top left corner, and all lengths
/// are in cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Shape {
    /// A line through points, with round ends and corners.
    Path {
        /// A closed path repeats its first point.
        points: Vec<[f64; 2]>,
        /// Its thickness.
        width: f64,
        /// Whether it is dashed, as a cage is.
        #[serde(default)]
        dashed: bool,
        /// Its colour.
        ink: Ink,
    },
    /// A rectangle with rounded corners, which may make it a circle or a pill.
    Rect {
        /// Its left side.
        x: f64,
        /// Its top.
        y: f64,
        /// Its width.
        width: f64,
        /// Its height.
        height: f64,
        /// The radius of its corners.
        radius: f64,
        /// The colour inside it.
        fill: Ink,
        /// The colour of a thin outline, if it has one.
        #[serde(skip_serializing_if = "Option::is_none")]
        stroke: Option<Ink>,
    },
    /// A number or a letter.
    Text {
        /// Its place across.
        x: f64,
        /// Its place down.
        y: f64,
        /// The font's size.
        size: f64,
        /// Which part of it lies at `x`.
        anchor: Anchor,
        /// What it says.
        text: String,
        /// Its colour.
        ink: Ink,
    },
}
