//! What follows from a supposition: the engine under every forcing chain, told or rated.
//!
//! A *mark* here is a pencil mark: a candidate, by its number.

mod argument;
mod board;
mod cover;
mod inference;
mod patterns;
mod shorten;
mod splits;

pub(crate) use argument::{Argument, Prover};
pub(crate) use board::{Implications, Snapshot, is_two};
pub(crate) use cover::{CELL, Cover, Seat, TruthId};
pub(crate) use inference::{Inference, Pattern};
pub(crate) use shorten::{QUICK, THOROUGH, rank};
