//! The finders of human logic, one file a family. Each is written once for all board sizes.

mod als;
mod chains;
mod exotic;
mod findings;
pub(crate) mod forcing;
mod memory;
pub(crate) mod patterns;
mod templates;
mod variants;

pub(crate) use findings::{Finder, Findings};
pub(crate) use memory::Memory;

pub(crate) use crate::budget::{Budget, Flow, GO_ON};
use crate::catalogue::Technique;
use crate::position::Position;
use crate::step::Deduction;

const FAMILIES: [&[(Technique, Finder)]; 6] = [
    patterns::FINDERS,
    chains::FINDERS,
    als::FINDERS,
    forcing::FINDERS,
    exotic::FINDERS,
    variants::FINDERS,
];

/// The finder of a technique; `None` for the events of a search.
pub(crate) fn finder(technique: Technique) -> Option<Finder> {
    FAMILIES.into_iter().flatten().find(|row| row.0 == technique).map(|row| row.1)
}

impl Findings<'_> {
    /// The steps of the first of `techniques` that has any in `position`, the easiest to follow
    /// first. If the budget ends, they are those found by then.
    pub fn find(
        &mut self,
        techniques: impl IntoIterator<Item = Technique>,
        position: &Position,
    ) -> Vec<Deduction> {
        self.run(techniques.into_iter().filter_map(finder), position)
    }
}
