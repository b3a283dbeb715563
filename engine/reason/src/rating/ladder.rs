//! The order in which the Sudoku Explainer scale tries techniques.

use super::climb::{Climb, Height};
use super::{chains, direct, singles, strong_links};
use crate::catalogue::Rating;
use crate::catalogue::Technique::{self, *};
use crate::grid::HouseKind::{Box, Column, Row};
use crate::position::Position;
use crate::techniques::finder;
use crate::techniques::patterns::deadly::loops;

/// How a rung finds and makes its step.
#[derive(Clone, Copy)]
enum Rung {
    /// As the catalogue's finder does, at the rating that it gives.
    Found,
    /// By a routine that says whether it made a step, at the rung's rating.
    Fixed(fn(&mut Position) -> bool),
    /// By a routine that rates its own step.
    Varied(fn(&mut Climb<'_>) -> Option<Height>),
}

use Rung::{Fixed, Found, Varied};

/// The hardest known puzzles rate just under this, in tenths.
const HIGHEST: u8 = 120;

/// Each rung with its lowest rating in tenths, and the technique that it is known by.
const LADDER: &[(u8, Technique, Rung)] = &[
    (10, FullHouse, Fixed(singles::fill_houses)),
    (12, HiddenSingle, Fixed(|position| singles::place_hidden(position, Box))),
    (15, HiddenSingle, Fixed(|position| singles::place_hidden(position, Column))),
    (15, HiddenSingle, Fixed(|position| singles::place_hidden(position, Row))),
    (17, Pointing, Fixed(|position| direct::intersection(position, Box))),
    (19, Claiming, Fixed(|position| direct::intersection(position, Column))),
    (19, Claiming, Fixed(|position| direct::intersection(position, Row))),
    (20, HiddenPair, Fixed(|position| direct::hidden_subset(position, 2))),
    (23, NakedSingle, Fixed(singles::place_naked)),
    (25, HiddenTriple, Fixed(|position| direct::hidden_subset(position, 3))),
    (26, Pointing, Found),
    (28, Claiming, Found),
    (30, NakedPair, Found),
    (32, XWing, Found),
    (34, HiddenPair, Found),
    (36, NakedTriple, Found),
    (38, Swordfish, Found),
    (40, HiddenTriple, Found),
    (40, Skyscraper, Varied(|climb| strong_links::step(climb, 2))),
    (42, XyWing, Found),
    (44, XyzWing, Found),
    (45, UniqueRectangle, Varied(|climb| climb.take(loops::find_with_rectangles))),
    (50, NakedQuad, Found),
    (52, Jellyfish, Found),
    (54, HiddenQuad, Found),
    (54, XChain, Varied(|climb| strong_links::step(climb, 3))),
    (55, WxyzWing, Found),
    (56, Bug, Found),
    (58, XChain, Varied(|climb| strong_links::step(climb, 4))),
    (62, VwxyzWing, Found),
    (62, AlignedPairExclusion, Found),
    (66, UvwxyzWing, Found),
    (65, XChain, Varied(chains::simple_step)),
    (75, TuvwxyzWing, Found),
    (75, AlignedTripletExclusion, Found),
    (75, Nishio, Varied(chains::forcing_step)),
    (110, NestedForcingChain, Varied(chains::deepest_step)),
];

/// Whether a step can have this rating. From the first rung that rates its own steps, any can.
pub(crate) fn is_on_the_scale(rating: Rating) -> bool {
    let fits = |&(tenths, _, rung): &(u8, Technique, Rung)| match rung {
        Varied(_) => (tenths..=HIGHEST).contains(&rating.tenths()),
        Found | Fixed(_) => tenths == rating.tenths(),
    };
    LADDER.iter().any(fits)
}

impl Climb<'_> {
    /// Makes the step of the first rung that applies. The error is the rung at which the ceiling
    /// or the budget stopped the climb.
    pub fn step(&mut self, ceiling: Rating) -> Result<Height, Height> {
        let mut lowest = Height::new(self.reached, FullHouse);
        for &(tenths, technique, rung) in LADDER {
            lowest = Height::new(Rating::from_tenths(tenths), technique);
            if lowest.rating > ceiling {
                break;
            }
            let made = match rung {
                Found => finder(technique).and_then(|finder| self.take(finder)),
                Fixed(make) => make(self.position).then_some(lowest),
                Varied(make) => make(self),
            };
            if let Some(rated) = made {
                return Ok(rated);
            }
            if self.findings.budget.spend(self.position.geometry().cell_count() as u64).is_break() {
                break;
            }
        }
        Err(lowest)
    }
}
