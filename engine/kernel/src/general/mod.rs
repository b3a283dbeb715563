//! The solver for every size: bit-parallel locked candidates, with branching led by past conflicts.

mod board;
mod choice;
mod matching;
mod rules;
mod search;
mod tally;
mod vector;

pub(super) use search::WeightedSearch;

#[cfg(test)]
mod tests;
