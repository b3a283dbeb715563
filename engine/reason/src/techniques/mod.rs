//! The finders of human logic, one file a family. Each is written once for all board sizes.

pub(crate) mod als;
pub(crate) mod chains;
mod exotic;
mod findings;
pub(crate) mod forcing;
mod memory;
pub(crate) mod patterns;
mod templates;
pub(crate) mod variants;
mod vouched;

pub(crate) use findings::{Finder, Findings};
pub(crate) use memory::Memory;

pub(crate) use crate::budget::{Budget, Flow, GO_ON};
use crate::catalogue::Technique;

/// The finder of a technique; `None` for the events of a search.
pub(crate) fn finder(technique: Technique) -> Option<Finder> {
    let families = [
        patterns::FINDERS,
        chains::FINDERS,
        als::FINDERS,
        forcing::FINDERS,
        exotic::FINDERS,
        variants::FINDERS,
    ];
    families.into_iter().flatten().find(|row| row.0 == technique).map(|row| row.1)
}
