//! Premises in words: where one comes from, and why it rules something out.

mod along;
mod cited;
mod clues;
mod crowding;
mod opening;
mod pairs;
mod premises;
mod reach;
mod sandwich;
mod sums;
mod tallies;
mod teller;
#[cfg(test)]
mod tests;
mod totals;

pub(crate) use cited::SourceTeller;
pub(crate) use teller::{PremiseTeller, Remark, classes};
