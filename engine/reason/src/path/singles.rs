//! The singles between key moves.

use crate::budget::Budget;
use crate::catalogue::Technique;
use crate::grid::Candidate;
use crate::position::Position;
use crate::rating::place_singles;
use crate::step::Deduction;
use crate::techniques::Findings;

/// The kinds of single that are switched on.
#[derive(Clone)]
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
            let is_classic = position.model().is_classic();
            return if is_classic { place_singles(position) } else { place_in_variant(position) };
        }
        while let Some(single) = self.next(position) {
            single.apply(position);
        }
    }
}

/// Naked singles, and hidden ones in the model's own houses.
fn place_in_variant(position: &mut Position) {
    let naked = |position: &Position| {
        let mut cells = position.empty_cells().iter();
        cells.find_map(|cell| Some(Candidate::new(cell, position.candidates(cell).single()?)))
    };
    let hidden = |position: &Position| {
        position.houses().houses().iter().find_map(|&house| {
            let mut digits = position.missing(house).iter();
            let digit = digits.find(|&digit| position.slots(house, digit).single().is_some())?;
            Some(Candidate::new(position.places_in(house, digit).first()?, digit))
        })
    };
    while let Some(single) = naked(position).or_else(|| hidden(position)) {
        position.place(single);
    }
}
