//! Pictures of a board, as SVG.
//!
//! `look.json` and `inks.css` describe a board once, for this crate and for the page. The code on
//! either side only says where their pieces go, and `web/tests/picture.spec.ts` compares the two.

mod arcs;
mod canvas;
mod cells;
mod clues;
mod glyphs;
mod inks;
mod look;
mod picture;
mod scene;

use whydoku_board::{catalogue, grid, layout, position, rules};
use whydoku_trace::{prose, step};

pub use inks::Theme;
pub use picture::svg;
pub use scene::Scene;
