//! Techniques of a fixed shape: singles, subsets, fish, wings and deadly patterns.

mod confine;
pub(crate) mod deadly;
mod fish;
pub(crate) mod intersections;
mod shared;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod turbots;
mod wings;

pub(crate) use confine::Confinement;
use fish::Shape::{Finned, Plain, Sashimi};

use super::Finder;
use crate::catalogue::Technique::{self, *};

pub(super) const FINDERS: &[(Technique, Finder)] = &[
    (FullHouse, singles::find_full_houses),
    (HiddenSingle, singles::find_hidden),
    (NakedSingle, singles::find_naked),
    (Pointing, intersections::find_pointing),
    (Claiming, intersections::find_claiming),
    (NakedPair, |position, findings| subsets::find_naked(2, position, findings)),
    (NakedTriple, |position, findings| subsets::find_naked(3, position, findings)),
    (NakedQuad, |position, findings| subsets::find_naked(4, position, findings)),
    (HiddenPair, |position, findings| subsets::find_hidden(2, position, findings)),
    (HiddenTriple, |position, findings| subsets::find_hidden(3, position, findings)),
    (HiddenQuad, |position, findings| subsets::find_hidden(4, position, findings)),
    (XWing, |position, findings| fish::find(Plain, 2, position, findings)),
    (Swordfish, |position, findings| fish::find(Plain, 3, position, findings)),
    (Jellyfish, |position, findings| fish::find(Plain, 4, position, findings)),
    (FinnedXWing, |position, findings| fish::find(Finned, 2, position, findings)),
    (FinnedSwordfish, |position, findings| fish::find(Finned, 3, position, findings)),
    (FinnedJellyfish, |position, findings| fish::find(Finned, 4, position, findings)),
    (SashimiXWing, |position, findings| fish::find(Sashimi, 2, position, findings)),
    (SashimiSwordfish, |position, findings| fish::find(Sashimi, 3, position, findings)),
    (SashimiJellyfish, |position, findings| fish::find(Sashimi, 4, position, findings)),
    (Skyscraper, |position, findings| turbots::find(Skyscraper, position, findings)),
    (TwoStringKite, |position, findings| turbots::find(TwoStringKite, position, findings)),
    (TurbotFish, |position, findings| turbots::find(TurbotFish, position, findings)),
    (EmptyRectangle, |position, findings| turbots::find(EmptyRectangle, position, findings)),
    (XyWing, |position, findings| wings::find_pivoted(2, position, findings)),
    (XyzWing, |position, findings| wings::find_pivoted(3, position, findings)),
    (WWing, wings::find_w),
    (UniqueRectangle, deadly::rectangles::find_unique),
    (HiddenRectangle, deadly::rectangles::find_hidden),
    (AvoidableRectangle, deadly::rectangles::find_avoidable),
    (UniqueLoop, deadly::loops::find),
    (Bug, deadly::grave::find),
];

#[cfg(test)]
mod tests;
