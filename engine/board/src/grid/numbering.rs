//! The one numbering of candidates, for tables and sets of them.

use super::{Candidate, Cell, Digit, Geometry, MAX_CANDIDATES};

/// A candidate, numbered `cell * size + digit`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CandidateId(u16);

impl CandidateId {
    /// The remainder changes nothing but spares bounds checks.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % MAX_CANDIDATES
    }
}

impl Geometry {
    /// One more than the largest [`CandidateId`].
    #[inline]
    pub fn candidate_count(self) -> usize {
        self.cell_count() * self.size()
    }

    #[inline]
    pub fn id_of(self, Candidate { cell, digit }: Candidate) -> CandidateId {
        CandidateId((cell.index() * self.size() + digit.index()) as u16)
    }

    #[inline]
    pub fn candidate(self, id: CandidateId) -> Candidate {
        let (index, size) = (id.index(), self.size());
        Candidate::new(Cell::new(index / size), Digit::from_index(index % size))
    }
}
