//! The solver for 9x9: locked candidates on bitboards of triads, and a search that guesses where
//! a guess reaches furthest.
//!
//! [`layout`] draws the bits, [`rules`] infers, [`choice`] picks guesses and [`search`] drives
//! them, or [`pool`] for a list. [`census`] and [`siege`] take over the longest searches. All are
//! written once, over [`vector`].

mod brood;
mod bytes;
mod census;
mod choice;
mod layout;
mod lines;
mod pool;
mod rules;
mod search;
mod siege;
mod single;
mod trail;
mod vector;

pub(super) use lines::solve_lines;
pub(super) use single::Nine;

#[cfg(test)]
mod tests;
