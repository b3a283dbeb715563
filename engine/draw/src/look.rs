//! `look.json`: every measure and shape of a board, which the page reads too.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::catalogue::Role;

/// A cell's side, and that of the square in which a piece is drawn.
pub(super) const UNIT: f64 = 100.0;

pub(super) static LOOK: LazyLock<Look> = LazyLock::new(|| {
    serde_json::from_str(include_str!("look.json")).expect("look.json has this form")
});

/// An SVG element: its `tag` and attributes, of which colours and sizes may be given by name.
pub(super) type Part = Map<String, Value>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Look {
    pub picture: Picture,
    pub r#type: Type,
    pub marks: Marks,
    pub links: Links,
    pub sizes: BTreeMap<String, Size>,
    /// What is false is struck through and what is supposed is square: colour is never the only sign.
    roles: BTreeMap<String, LitMark>,
    other_roles: LitMark,
    /// The side of the square in which a texture repeats.
    pub tile: f64,
    /// A player's colours, from 1.
    colours: Vec<Colour>,
    /// Each is drawn about its centre, back to front.
    pub pieces: BTreeMap<String, Vec<Part>>,
}

/// A picture is the page's board with cells of `cell_px`. Round it is an `edge`, or the `axis`.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Picture {
    pub cell_px: f64,
    pub edge: f64,
    pub axis: f64,
}

/// In ems: half a capital's height, and the pitch of a two-figure number. A board whose digits
/// are such `numbers` has smaller type.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Type {
    pub half_height: f64,
    pub figure: f64,
    pub numbers: f64,
}

/// Where pencil marks stand, in fractions of a cell.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Marks {
    pub margin: f64,
    pub widest_on_keypad: f64,
    pub widest_packed: f64,
    pub widest_alone: f64,
    /// On a board larger than this, a cell that a step lights packs its marks.
    pub packed_above: usize,
    pub in_cage: InCage,
}

/// The part of a cell that is clear of a cage's outline and total.
#[derive(Deserialize)]
pub(super) struct InCage {
    pub left: f64,
    pub top: f64,
    pub across: f64,
    pub down: f64,
    pub width: f64,
}

/// How links run, in cells.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Links {
    /// More links than this, left over from earlier frames, hide the new ones.
    pub most_old: usize,
    pub faded_opacity: f64,
    /// How far from a mark's centre a link ends, in widths of the mark.
    pub clearance: f64,
    pub short: f64,
    pub short_bow: f64,
    pub least_bow: f64,
    pub bow_per_cell: f64,
    pub most_bow: f64,
    /// An arrowhead's length, for each cell of the board's side.
    pub head_per_cell: f64,
    pub head_room: f64,
    pub head_width: f64,
    pub head_overlap: f64,
}

/// So many pixels on the screen, within bounds in hundredths of the piece.
#[derive(Deserialize)]
pub(super) struct Size {
    px: f64,
    least: Option<f64>,
    most: Option<f64>,
}

impl Size {
    /// In a piece that is `scale` cells wide.
    pub fn at(&self, scale: f64) -> f64 {
        let wanted = self.px * UNIT / (LOOK.picture.cell_px * scale);
        wanted.min(self.most.unwrap_or(f64::INFINITY)).max(self.least.unwrap_or(0.0))
    }
}

/// A pencil mark that has a role: its piece, and how much it swells where there is room.
#[derive(Deserialize)]
pub(super) struct LitMark {
    pub piece: String,
    pub growth: f64,
}

/// What tells a colour without its hue: a turned texture in a cell, and a shape under a pencil mark.
#[derive(Deserialize)]
pub(super) struct Colour {
    pub texture: String,
    pub angle: f64,
    pub shape: String,
    pub piece: String,
}

impl Look {
    pub fn colour(&self, number: usize) -> Option<&Colour> {
        self.colours.get(number.checked_sub(1)?)
    }

    pub fn lit_mark(&self, role: Role) -> &LitMark {
        self.roles.get(&name_of(role)).unwrap_or(&self.other_roles)
    }
}

/// What a role, an ink or a kind of link is called in JSON, and so in the look.
pub(super) fn name_of(value: impl serde::Serialize) -> String {
    let name = serde_json::to_value(value).unwrap_or_default();
    name.as_str().unwrap_or_default().to_owned()
}
