//! The ways to fill a few relations at once, under the no-repeat rules.

use std::iter::zip;
use std::slice::from_ref;

use super::scene::{Fact, Scene};
use crate::grid::{Cell, CellSet, DigitSet};
use crate::premises::Marks;

/// One relation of a clue, so that a stretch of a long line can be taken by itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Piece {
    pub clue: usize,
    pub relation: usize,
    /// Those that are open.
    pub cells: CellSet,
}

/// Some pieces, and the parts into which a way sorts their cells. No digit repeats in a part.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Knot {
    pub pieces: Vec<Piece>,
    pub parts: Vec<Vec<Cell>>,
}

#[derive(Clone)]
pub(super) struct Way {
    /// The digits of each part.
    pub sets: Vec<DigitSet>,
    pub facts: Vec<Fact>,
}

impl Knot {
    pub fn cells(&self) -> CellSet {
        self.parts.iter().flatten().copied().collect()
    }

    pub fn clues(&self) -> Vec<usize> {
        self.pieces.iter().map(|piece| piece.clue).collect()
    }

    /// All its ways, unless they are more than `most`.
    pub fn ways(&self, scene: &mut Scene<'_>, most: usize) -> Option<Vec<Way>> {
        let (mut ways, start) = (Vec::new(), scene.start.clone());
        self.extend(scene, &start, &mut Vec::new(), &mut ways, most)?;
        ways.sort_by_cached_key(|way| Vec::from_iter(way.sets.iter().copied().flatten()));
        Some(ways)
    }

    fn extend(
        &self,
        scene: &mut Scene<'_>,
        marks: &Marks,
        sets: &mut Vec<DigitSet>,
        ways: &mut Vec<Way>,
        most: usize,
    ) -> Option<()> {
        let Some(part) = self.parts.get(sets.len()) else {
            ways.push(self.way(marks, sets));
            return (ways.len() <= most).then_some(());
        };
        let fillings = scene.fitter.filler.fillings(part, marks, 0..=i32::MAX);
        for set in Vec::from_iter(fillings.iter().map(|filling| filling.digits)) {
            let mut marks = marks.clone();
            part.iter().for_each(|&cell| marks[cell] &= set);
            sets.push(set);
            if self.settle(scene, &mut marks, sets).is_some() {
                self.extend(scene, &marks, sets, ways, most)?;
            }
            sets.pop();
        }
        (!scene.is_spent()).then_some(())
    }

    /// Follows the sets of the first parts through the pieces; `None` if they cannot hold.
    fn settle(&self, scene: &mut Scene<'_>, marks: &mut Marks, sets: &[DigitSet]) -> Option<()> {
        let (model, houses) = (scene.model, scene.model.houses());
        let all = self.pieces.iter().fold(CellSet::EMPTY, |all, piece| all | piece.cells);
        let count = |marks: &Marks| all.iter().map(|cell| marks[cell].len()).sum::<usize>();
        loop {
            let before = count(marks);
            scene.work(4 + 2 * all.len());
            for piece in &self.pieces {
                match &model.constraints()[piece.clue].relations[..] {
                    [_] => scene.narrow(piece.clue, marks),
                    many => {
                        scene.fitter.narrow_all(from_ref(&many[piece.relation]), marks, &mut |_| {})
                    }
                }?;
            }
            for (part, &set) in zip(&self.parts, sets).filter(|(part, _)| part.len() > 1) {
                for digit in set {
                    let places = marks.places(part.iter().copied().collect(), digit);
                    places.first()?;
                    places.single().into_iter().for_each(|only| marks[only] = DigitSet::of(digit));
                    marks.strike(all & houses.common_peers(places), digit);
                }
            }
            for cell in all {
                let digit = marks[cell].first()?;
                if marks[cell].len() == 1 {
                    marks.strike(all & houses.peers(cell), digit);
                }
            }
            if count(marks) == before {
                return Some(());
            }
        }
    }

    fn way(&self, marks: &Marks, sets: &[DigitSet]) -> Way {
        let mut facts = Vec::from_iter(self.cells().iter().map(|it| Fact::Leaves(it, marks[it])));
        for (part, &set) in zip(&self.parts, sets).filter(|(part, _)| part.len() > 1) {
            let part = part.iter().copied().collect();
            facts.extend(set.iter().map(|digit| Fact::Needs(marks.places(part, digit), digit)));
        }
        Way { sets: sets.to_vec(), facts }
    }
}
