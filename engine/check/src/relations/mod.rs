//! The refuter for steps that cite a clue or a whole house.
//!
//! A step's truths become cells that must be filled, digits that must be placed and relations that
//! must hold. The step holds when no way to meet them all escapes its conclusions.

mod argument;
mod linear;
mod paths;
mod refute;
mod simplex;
mod support;
mod twins;
mod weighing;

pub(super) use argument::Assertions;
pub(super) use refute::RelationRefuter;
pub(super) use twins::equal_cells;
