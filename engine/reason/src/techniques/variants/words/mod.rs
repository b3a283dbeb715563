//! Premises in words: where one comes from, and why it rules something out.

mod between;
mod clues;
mod narrator;
mod premises;
mod sandwich;
mod sums;
mod totals;

pub(super) use narrator::{Narrator, Remark};
