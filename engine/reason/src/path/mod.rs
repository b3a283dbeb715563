//! The short path: a whole solution, planned for the least effort.
//!
//! Singles cost nothing, so a plan is a list of *key moves*, with singles as far as they go between
//! them. Its *effort* is the number of truths that those moves rest on. Every move ever found goes
//! in one [`pool`], where later plans find it at little cost; [`planner`] tells the search.

mod descent;
mod explore;
mod gauge;
mod goal;
mod moves;
mod plan;
mod planner;
mod pool;
mod recall;
mod short;
mod singles;
mod spare;
#[cfg(test)]
mod tests;
mod variant;

pub use recall::{Conclusion, find_step};
pub use short::Outline;
pub(crate) use short::ShortPath;
