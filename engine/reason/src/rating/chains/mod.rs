//! The top of the rating ladder: chains, rated by their kind and their complexity.
//!
//! A step here is the lowest-rated chain, along with every chain of its rung that would not raise
//! the puzzle's rating any further: taking those at once saves a search for each.

mod complexity;
mod dynamic;
mod lowest;
mod simple;

use lowest::Lowest;

use super::climb::{Climb, Height};
use crate::catalogue::{Rating, Technique};
use crate::implications::Implications;
use crate::techniques::finder;

/// Cycles and forcing chains that never branch, from 6.5.
pub(super) fn simple_step(climb: &mut Climb<'_>) -> Option<Height> {
    let mut board = Implications::new(climb.position);
    let mut lowest = Lowest::new(climb.reached);
    simple::find(&mut board, &mut lowest);
    climb.findings.budget.spend(board.work).continue_value()?;
    lowest.apply(climb.position)
}

/// The first that applies of Nishio, cell and house chains, dynamic chains and nested ones.
pub(super) fn forcing_step(climb: &mut Climb<'_>) -> Option<Height> {
    let mut search = dynamic::ChainRater::new(climb.position, climb.solution, climb.reached);
    search.run(climb.findings.budget).continue_value()?;
    search.lowest.apply(climb.position)
}

/// Past the last rung of the scale, the next would start at 11.0: chains nested to any depth.
pub(super) fn deepest_step(climb: &mut Climb<'_>) -> Option<Height> {
    const ABOVE_NESTED: u8 = 110 - 95;
    climb.findings.solutions = std::slice::from_ref(climb.solution);
    let Height { rating, technique } = climb.take(finder(Technique::NestedForcingChain)?)?;
    Some(Height::new(Rating::from_tenths(rating.tenths() + ABOVE_NESTED), technique))
}

#[cfg(test)]
mod tests {
    use crate::{Grid, rate};

    /// Generated puzzles, with the ratings that Sukaku Explainer 1.18.1 gives them.
    const RATED: &[(&str, u8)] = &[
        ("..8..5.2.3..7.9...7..4...8.283...6.4..6.......1........3.2.4.979.......2...6....1", 66),
        ("9...2.678........961....3....4....8.8....5..6..2.6.5.3...1.....4....9.....3.86...", 68),
        ("....653.....3.4.......1..5........3.5..97.....96...2...7.......8.5..9.4...968..71", 70),
        ("....2.13.9.........4..5......5.8.........6.....9..75.873..1...92..6.3.7.4..8..6..", 71),
        (".8..1...........3....4.9.....6.5...75......83....6.4....7.3..9.6.5..7.1.9..5...48", 72),
        ("6..............6414....7.39.6..5......96.48...4.7.3..2..5......1..3.....3....928.", 73),
        ("..6.1......3..4.6.24...3.5....1..239.....7..8....3....1...7...3.74....2.5.24..79.", 74),
        ("52.........98..4.....3....787..2....3....6.8.......2.42.....6...8..4..2..31..5..9", 83),
        ("..173.9.8.7.....5.6..8..12...61.......5.8..3..8.5..6.9..9.1.2.....3.2....2.....7.", 84),
        ("6....3.4....4...25......9.34.8..25...3.7.8....7..94.8......7.9.....29...9.1.....2", 85),
    ];

    #[test]
    fn chains_rate_as_sukaku_explainer_does() {
        for &(line, tenths) in RATED {
            let rated = rate(&line.parse::<Grid>().unwrap().into()).unwrap();
            assert_eq!(rated.rating.unwrap().tenths(), tenths, "{line}");
        }
    }
}
