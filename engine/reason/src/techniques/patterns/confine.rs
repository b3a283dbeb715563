//! The one search behind subsets and fish: a few sets that have few members between them.

use crate::grid::{MAX_SIZE, Slots};
use crate::techniques::{Flow, GO_ON};

/// Up to sixteen numbered bit sets, from which to choose some with a small union.
pub(crate) struct Confinement {
    sets: [u16; MAX_SIZE],
    usable: Slots,
    most: usize,
}

impl Confinement {
    /// Looks among the numbered `sets` for unions of at most `most` members.
    #[inline]
    pub fn new(sets: impl Iterator<Item = (usize, u16)>, most: usize) -> Self {
        let mut confinement = Self { sets: [0; MAX_SIZE], usable: Slots::EMPTY, most };
        for (number, set) in sets.filter(|(_, set)| set.count_ones() as usize <= most) {
            confinement.sets[number] = set;
            confinement.usable.insert(number);
        }
        confinement
    }

    /// Visits each choice of `count` sets that fits, with its union.
    pub fn each(&self, count: usize, visit: &mut dyn FnMut(Slots, u16) -> Flow) -> Flow {
        self.extend(Slots::EMPTY, 0, self.usable, count, visit)
    }

    fn extend(
        &self,
        chosen: Slots,
        union: u16,
        mut rest: Slots,
        wanted: usize,
        visit: &mut dyn FnMut(Slots, u16) -> Flow,
    ) -> Flow {
        if wanted == 0 {
            return visit(chosen, union);
        }
        for next in rest.iter().take((rest.len() + 1).saturating_sub(wanted)) {
            rest.remove(next);
            let union = union | self.sets[next];
            if union.count_ones() as usize <= self.most {
                self.extend(chosen.with(next), union, rest, wanted - 1, visit)?;
            }
        }
        GO_ON
    }
}

/// Every subset of `whole` but the empty one.
pub(super) fn parts(whole: Slots) -> impl Iterator<Item = Slots> {
    let smaller = move |part: &Slots| Some(Slots::from_bits(part.bits().wrapping_sub(1)) & whole);
    std::iter::successors(Some(whole), smaller).take_while(|part| !part.is_empty())
}
