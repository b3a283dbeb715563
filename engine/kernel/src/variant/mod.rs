//! The solver for any rules: it knows only the groups and relations of a model.
//!
//! [`network`] compiles them, with the sums that they imply; [`board`] applies them until nothing
//! changes; and [`search`] guesses in the cells that have failed most often. [`probes`] does the
//! same to find every candidate that some solution has.

mod board;
mod choice;
mod filters;
mod houses;
mod implied;
mod network;
mod open;
mod options;
mod pairs;
mod probes;
mod search;
mod sets;
mod sums;
mod walk;

pub(super) use network::set_up_work;
pub(super) use probes::RuleProbes;
pub(super) use search::search;

#[cfg(test)]
pub(super) mod tests;
#[cfg(test)]
mod tests_by_definition;
