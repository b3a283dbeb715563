//! Which kernel searches a classic puzzle, and when one hands over to another.
//!
//! Solutions keep one order whichever finishes: the 9x9 kernel's for as long as it is not lost in
//! dead ends, and then the general kernel's.

use std::ops::ControlFlow;

use super::budget::{Found, Request};
use super::general::WeightedSearch;
use super::nine::Nine;
use crate::grid::{Candidate, Grid};

/// A count that gets this far starts again as a census.
const MANY: u64 = 128;
/// The general kernel has this much budget to itself, which is enough for most pigeonholes.
const HEAD_START: u64 = 1 << 16;
/// During a siege the general kernel gets this fraction of the work, in case it is the quicker.
const SHARE: u64 = 8;

pub(super) fn search(grid: &Grid, eliminated: &[Candidate], mut request: Request) -> Found {
    let general = || WeightedSearch::new(grid, eliminated, request.limit, request.keep);
    let Some(nine) = Nine::new(grid, eliminated) else {
        let mut general = general();
        general.advance(request.budget);
        return general.found();
    };
    let is_only_counting = request.keep == 0 && request.limit > 4 * MANY;
    let limit = if is_only_counting { MANY } else { request.limit };
    let mut quick = nine.in_order(Request { limit, ..request });
    if is_only_counting && quick.count == MANY {
        let census = nine.census(Request { budget: request.budget - quick.spent, ..request });
        quick =
            Found { count: census.count.max(MANY), spent: quick.spent + census.spent, ..census };
    }
    if quick.is_finished {
        return quick;
    }
    let general = general();
    request.budget -= quick.spent;
    let slow = search_at_length(&nine, general, request, quick.kept.len() == request.keep);
    // The first solution stays the first, however far the search goes on after it.
    let is_enough = quick.kept.len() == request.keep || quick.kept.len() > slow.kept.len();
    Found {
        count: slow.count.max(quick.count),
        kept: if is_enough { quick.kept } else { slow.kept },
        is_finished: slow.is_finished,
        spent: quick.spent + slow.spent,
    }
}

/// Lets the general kernel and a siege take turns, until either finishes.
fn search_at_length(
    nine: &Nine,
    mut general: WeightedSearch,
    request: Request,
    has_solutions: bool,
) -> Found {
    let mut left = request.budget;
    left -= general.advance(HEAD_START.min(left));
    let mut found = Found::default();
    if !general.is_finished() && left > 0 {
        // Only a second solution shows whether the order matters.
        let limit = request.limit.max(2);
        found = nine.besiege(Request { limit, ..request }, &mut |work| {
            left = left.saturating_sub(work);
            left -= general.advance((work / SHARE).min(left));
            let is_over = left == 0 || general.is_finished();
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
    if found.is_finished && found.count > 1 && !has_solutions {
        general.stop_at(found.kept.len() as u64);
        left -= general.advance(left);
        let count = found.count.min(request.limit);
        found = Found { count, is_finished: general.is_finished(), ..found };
        if found.is_finished {
            found.kept = general.found().kept;
        }
    } else if general.is_finished() || general.count > found.count {
        found = general.found();
    }
    Found { count: found.count.min(request.limit), spent: request.budget - left, ..found }
}
