//! Strong and weak links, of which every wing, turbot, set and chain is made.

mod graph;
mod link;
mod paths;
mod subsets;
mod survey;
mod sweep;

pub(crate) use graph::{Graph, GraphBuilder, WeakLinks};
pub(crate) use link::{Als, Bond, Node, StrongLink, truths_of};
pub(crate) use paths::{DigitLink, DigitLinks};
pub(crate) use subsets::{Limits, each_subset};
pub(crate) use survey::{Set, Survey};
pub(crate) use sweep::{Target, targets};
