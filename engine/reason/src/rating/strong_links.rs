//! The rungs of two, three and four strong links on one digit.

use super::climb::{Climb, Height};
use crate::catalogue::{Rating, Technique};
use crate::grid::{CellSet, Digit, HouseKind};
use crate::links::{DigitLink, DigitLinks};
use crate::techniques::Flow;
use crate::techniques::patterns::turbots::Turbot;

/// Makes the lowest-rated step of `length` links.
pub(super) fn step(climb: &mut Climb<'_>, length: usize) -> Option<Height> {
    let lowest = [40, 54, 58][length - 2];
    let mut best: Option<(u8, Technique, Digit, CellSet)> = None;
    for digit in climb.findings.promising_digits(climb.position) {
        let links = DigitLinks::new(climb.position, digit, true);
        let searched = links.each_path(length, &mut |path, victims| {
            let tenths = lowest + surcharge(path);
            if best.is_none_or(|(least, ..)| tenths < least) {
                let technique = match *path {
                    [first, second] => Turbot { digit, links: [first, second] }.technique(),
                    _ => Technique::XChain,
                };
                best = Some((tenths, technique, digit, victims));
            }
            if tenths == lowest { Flow::Break(()) } else { climb.findings.budget.spend(1) }
        });
        if searched.is_break() {
            break;
        }
    }
    let (tenths, technique, digit, victims) = best?;
    victims.holding(digit).for_each(|victim| climb.position.eliminate(victim));
    Some(Height::new(Rating::from_tenths(tenths), technique))
}

/// Tenths added for a shape that is harder to see than parallel lines.
fn surcharge(path: &[DigitLink]) -> u8 {
    let uses = |kind| path.iter().any(|link| link.bond.kind == kind);
    match [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(uses) {
        _ if path.iter().any(DigitLink::is_grouped) => 3,
        [true, true, true] => 2,
        [true, false, false] | [false, true, false] => 0,
        _ => 1,
    }
}
