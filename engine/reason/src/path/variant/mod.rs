//! The short path of a variant.
//!
//! Most of its steps rest on a clue, which says something in nearly any position. So a move is not
//! a fixed pattern, as in a classic, but an argument that is made [again](crate::step::Reason::again)
//! wherever the route now passes.

mod descent;
mod moves;
mod route;
mod shortener;
mod unused;

pub(super) use shortener::Shortener;
