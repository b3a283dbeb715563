//! Deadly patterns: cells whose digits could be swapped into a second solution.
//!
//! A puzzle with one solution must escape each such pattern: one of its cells, a *guard*, holds an
//! *extra* digit from outside it. `rectangles`, `loops` and `grave` find the patterns; the ways to
//! use an escape, in `escapes`, are the same for all three.

mod escapes;
pub(crate) mod grave;
pub(crate) mod loops;
mod pattern;
pub(super) mod rectangles;
mod telling;
