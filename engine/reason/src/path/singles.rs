//! The singles between key moves.

use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::position::Position;
use crate::rating::place_singles;
use crate::step::Deduction;
use crate::techniques::Findings;

/// The kinds of single that are switched on.
pub(super) struct Singles(Vec<Technique>);

impl Singles {
    pub fn among(techniques: &[Technique]) -> Self {
        Self(techniques.iter().copied().filter(|technique| technique.is_single()).collect())
    }

    /// The single that the simplest path would take.
    pub fn next(&self, position: &Position) -> Option<Deduction> {
        Findings::new(1, &mut Budget(u64::MAX)).find(self.0.iter().copied(), position).pop()
    }

    pub fn place_all(&self, position: &mut Position) {
        let kinds = [Technique::HiddenSingle, Technique::NakedSingle];
        if kinds.iter().all(|kind| self.0.contains(kind)) {
            return place_singles(position);
        }
        while let Some(single) = self.next(position) {
            single.apply(position);
        }
    }
}
