//! What follows from a supposition in houses and peers: the engine under every forcing chain, told
//! or rated.
//!
//! A *mark* here is a pencil mark: a candidate, by its number.

mod board;
mod inference;
mod patterns;

pub(crate) use board::{Implications, Snapshot, is_two, open_slots};
pub(crate) use inference::{Cite, Derivation, Inference, Pattern};

pub(crate) use crate::grid::cover::{CELL, Cover, Seat, TruthId};
