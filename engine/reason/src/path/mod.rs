//! Cutting a path down: the [short path](ShortPath) to the least effort, and a [`slice`] to the few
//! steps that its last one needs.
//!
//! Singles cost no effort, so a short path is a *route* of *key moves*, with singles as far as they
//! go between them. Its *effort* is the number of truths that those moves rest on. [`planner`] tells
//! the search.

mod brisk;
mod descent;
mod explore;
mod footprint;
mod gauge;
mod goal;
mod ideas;
mod moves;
mod planner;
mod pool;
mod recall;
mod route;
mod short;
mod singles;
mod slice;
mod spare;
#[cfg(test)]
mod tests;

pub(crate) use recall::steps_of;
pub use recall::{Conclusion, find_step};
pub use short::Outline;
pub(crate) use short::ShortPath;
pub(crate) use slice::slice;
