//! The checker for variants. It compiles the trace's own rules, and knows no finder.
//!
//! A step's truths become cells that must be filled, digits that must be placed and relations that
//! must hold. The step holds when no way to meet them all escapes its conclusions.

mod argument;
mod audit;
mod board;
mod paths;
mod refute;
mod shape;
mod support;

pub(super) use audit::Audit;
