//! Turning complexity into a rating, and keeping the lowest.

use crate::catalogue::{Rating, Technique};
use crate::grid::CandidateId;
use crate::position::Position;
use crate::rating::climb::Height;

/// The greatest complexity that adds at most this many tenths: 2 more than 4, 6, 8, 12, 16, 24…
fn ceiling(tenths: u8) -> u32 {
    2 + ((4 + 2 * u32::from(tenths % 2)) << (tenths / 2).min(24))
}

/// The chains found so far on one rung.
pub(super) struct Lowest {
    reached: Rating,
    best: Option<(Rating, u32, Technique)>,
    refuted: Vec<(Rating, CandidateId)>,
}

impl Lowest {
    pub fn new(reached: Rating) -> Self {
        Self { reached, best: None, refuted: Vec::new() }
    }

    /// The greatest complexity still worth finding in a chain whose kind starts at `base`.
    pub fn limit(&self, base: u8) -> u32 {
        let Some((best, ..)) = self.best else { return u32::MAX };
        best.max(self.reached).tenths().checked_sub(base).map_or(0, ceiling)
    }

    pub fn add(&mut self, technique: Technique, base: u8, complexity: u32, refuted: CandidateId) {
        if complexity <= self.limit(base) {
            let rating = Rating::from_tenths(base).with_length(complexity as usize);
            let found = (rating, complexity, technique);
            self.best = Some(self.best.map_or(found, |best| best.min(found)));
            self.refuted.push((rating, refuted));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.best.is_none()
    }

    pub fn apply(self, position: &mut Position) -> Option<Height> {
        let (rating, _, technique) = self.best?;
        for (_, mark) in self.refuted.into_iter().filter(|r| r.0 <= rating.max(self.reached)) {
            position.eliminate(position.geometry().candidate(mark));
        }
        Some(Height::new(rating, technique))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ceiling_is_the_last_complexity_of_its_rating() {
        for tenths in 0..20 {
            let added = |complexity| Rating::default().with_length(complexity as usize).tenths();
            assert_eq!([added(ceiling(tenths)), added(ceiling(tenths) + 1)], [tenths, tenths + 1]);
        }
    }
}
