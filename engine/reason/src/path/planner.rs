//! The search for the route of least effort, a small piece of work at a time.
//!
//! 1. The simplest path runs far enough to show a ceiling, and is the first route if it ends.
//! 2. A [`Descent`] makes a route, and pruning drops the moves that led nowhere.
//! 3. A sweep tries each gainful move at each place of that route, and prunes again.
//! 4. Both repeat, from a random place of the best route, until the work allowed is done.
//! 5. The best route is polished, and the checker makes sure that no step of it is spare.
//!
//! A [brisk](super::brisk) search has no sweeps, and ends after the fourth.

use std::cmp::Reverse;
use std::sync::Arc;

use super::descent::{Descent, Progress};
use super::explore::{FORESIGHT, scale};
use super::goal::Goal;
use super::moves::Move;
use super::pool::{Depth, Pool};
use super::route::{Cost, Pruning, Route, Unfit, drop_unused};
use super::spare::last_spare;
use crate::catalogue::{Rating, Technique};
use crate::grid::CellSet;
use crate::logic::Logic;
use crate::position::Position;
use crate::random::Random;
use crate::step::Deduction;
use crate::techniques::forcing::Prover;
use crate::trace::Ending;

/// How many routes are kept, in case the best has a spare step that cannot be mended.
const FINALISTS: usize = 8;
/// How often the search starts again without the moves that made a step spare.
const MOST_RETRIES: u64 = 8;
/// The work that the search is allowed on a 9x9: up to 7.5, below nested chains, and with them.
const CHAINS_WORK: u64 = 1_000_000;
const FORCING_WORK: u64 = 2_600_000;
const NESTED_WORK: u64 = 3_500_000;
/// The same for a brisk search, on a board of any size.
const BRISK_WORK: u64 = 24_000_000;
/// The work after which the simplest path has shown enough of a ceiling, on a 9x9.
const MEASURING_WORK: u64 = 1_200_000;
/// How many moves a sweep tries at each place.
const TRIALS: usize = 24;
/// The rounds that may bring nothing, for each truth of the best route; in a brisk search, in all.
const PATIENCE: u64 = 4;

/// A search that has started again, because every route had a spare step.
struct Retry {
    /// The best of those routes.
    fallback: Route,
    /// The move to bar instead of the last that was, if there is no route without that.
    instead: Option<Arc<Move>>,
    count: u64,
}

enum Phase {
    /// The simplest path runs: until the ceiling is worth using, or until it rises for a descent.
    Measure(Option<(Descent, Rating)>),
    Descend(Descent),
    Sweep(Route, usize),
    Polish(Route, usize),
    Done(Route),
}

pub(super) struct Planner {
    pub pool: Pool,
    logic: Logic,
    /// The simplest path so far.
    simplest: Vec<Arc<Move>>,
    /// The position after the opening singles.
    start: Position,
    /// The work that the simplest path has taken.
    measured: u64,
    /// The cheapest routes, in order.
    finalists: Vec<(Cost, Route)>,
    /// The cheapest route of the descent in hand.
    latest: Option<Route>,
    /// A route that was just found. The phase waits until it is pruned.
    pruning: Option<Pruning>,
    idle_rounds: u64,
    retry: Option<Retry>,
    phase: Phase,
    random: Random,
}

impl Planner {
    /// `logic` has taken no step yet, and its position has a solution. Singles lead to `start`.
    pub fn new(logic: Logic, start: Position, goal: CellSet) -> Self {
        Self {
            pool: Pool::new(&logic, goal),
            logic,
            simplest: Vec::new(),
            start,
            measured: 0,
            finalists: Vec::new(),
            latest: None,
            pruning: None,
            idle_rounds: 0,
            retry: None,
            phase: Phase::Measure(None),
            random: Random::new(0, 0),
        }
    }

    pub fn work(&self) -> u64 {
        self.pool.work + self.measured
    }

    /// The route, once the search is over.
    pub fn route(&self) -> Option<&Route> {
        if let Phase::Done(route) = &self.phase { Some(route) } else { None }
    }

    /// How the simplest path ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.logic.ending()
    }

    /// The first key move of the best route so far.
    pub fn first_move(&self) -> Option<Deduction> {
        let in_hand = match &self.phase {
            Phase::Measure(None) => None,
            Phase::Measure(Some((descent, _))) | Phase::Descend(descent) => Some(&descent.route),
            Phase::Sweep(route, _) | Phase::Polish(route, _) | Phase::Done(route) => Some(route),
        };
        let route = self.route().or(self.finalists.first().map(|(_, best)| best)).or(in_hand);
        let simplest = self.simplest.iter().find(|made| !made.deduction.technique.is_single());
        Some(route.and_then(|route| route.moves.first()).or(simplest)?.made_in(&self.start))
    }

    pub fn advance(&mut self) {
        if let Some(Pruning { route, .. }) = self.pruning.take_if(|it| !it.advance(&mut self.pool))
        {
            self.rank(&route);
            self.latest =
                [Some(route), self.latest.take()].into_iter().flatten().min_by_key(Route::cost);
        }
        if self.pruning.is_some() {
            return;
        }
        self.phase = match std::mem::replace(&mut self.phase, Phase::Measure(None)) {
            Phase::Measure(waiting) => self.measure(waiting),
            Phase::Descend(descent) => self.descend(descent),
            Phase::Sweep(route, at) => self.sweep(route, at),
            Phase::Polish(route, at) => self.polish(route, at),
            done @ Phase::Done(_) => done,
        };
    }

    /// Whether the search has done the work that a puzzle this hard is worth.
    fn is_spent(&self) -> bool {
        let allowance = match self.pool.ceiling.tenths() {
            _ if self.pool.is_brisk => BRISK_WORK / scale(self.start.geometry()),
            ..=75 => CHAINS_WORK,
            76..=94 => FORCING_WORK,
            _ => NESTED_WORK,
        };
        let quarters = 4 + self.retry.as_ref().map_or(0, |retry| retry.count);
        self.pool.work > allowance * quarters / 4 * scale(self.start.geometry())
            || self.pool.is_over_budget()
    }

    fn has_measured_all(&self) -> bool {
        self.logic.ending().is_some() || self.pool.is_goal(self.logic.now())
    }

    /// Takes a step of the simplest path.
    fn measure(&mut self, waiting: Option<(Descent, Rating)>) -> Phase {
        let before = self.logic.budget.0;
        if let Some(step) = (!self.has_measured_all()).then(|| self.logic.look()).flatten() {
            self.pool.ceiling = self.pool.ceiling.max(step.rating.unwrap_or_default());
            self.simplest.push(self.pool.keep(Move::new(self.logic.now(), step.clone(), None)));
            self.logic.apply(&step);
        }
        self.measured += before - self.logic.budget.0;
        let is_enough = match &waiting {
            Some((_, ceiling)) => self.pool.ceiling > *ceiling && !self.pool.is_over_budget(),
            // A brisk descent borrows its hard moves from the whole of the simplest path.
            None if self.pool.is_brisk => false,
            None => {
                let is_unique = self.pool.solutions.len() == 1;
                is_unique && self.measured > MEASURING_WORK * scale(self.start.geometry())
            }
        };
        if self.has_measured_all() {
            self.pruning = Some(Pruning::of(self.simplest_route()));
        } else if !is_enough {
            return Phase::Measure(waiting);
        }
        let first = || Descent::first(Route::new(&self.start));
        Phase::Descend(waiting.map_or_else(first, |(descent, _)| descent))
    }

    /// Wherever the simplest path has ended is a goal from now on.
    fn simplest_route(&mut self) -> Route {
        let (mut end, mut moves) = (self.logic.now().clone(), self.simplest.clone());
        let open = if self.pool.is_goal(&end) { CellSet::EMPTY } else { end.empty_cells() };
        drop_unused(&self.start, &mut moves, open);
        moves.retain(|made| !made.deduction.technique.is_single());
        self.pool.singles.place_all(&mut end);
        self.pool.goal.settle_for(&end);
        let mut route = Route::new(&self.start);
        route.follow(&mut self.pool, &moves, &[], Unfit::Skip);
        route
    }

    /// Prunes a route that reaches the goal, and ranks it.
    fn offer(&mut self, route: Route) -> Route {
        let mut pruning = Pruning::of(route);
        while pruning.advance(&mut self.pool) {}
        self.rank(&pruning.route);
        pruning.route
    }

    /// Keeps a route if it is among the best.
    fn rank(&mut self, route: &Route) {
        let cost = route.cost();
        let at = self.finalists.partition_point(|(other, _)| *other < cost);
        if at < FINALISTS && self.finalists.get(at).is_none_or(|(other, _)| *other != cost) {
            if self.finalists.first().is_none_or(|(best, _)| cost.0 < best.0) {
                self.idle_rounds = 0;
            }
            self.finalists.insert(at, (cost, route.clone()));
            self.finalists.truncate(FINALISTS);
        }
    }

    fn descend(&mut self, mut descent: Descent) -> Phase {
        let stops_short = matches!(self.pool.goal, Goal::Reach(_));
        let may_stop =
            (self.idle_rounds > 0 || stops_short) && self.is_spent() || self.pool.is_over_budget();
        let progress = if may_stop {
            Progress::Stuck
        } else {
            let best = self.finalists.first().map_or(&[][..], |(_, best)| &best.moves);
            descent.advance(&mut self.pool, best, &mut self.random)
        };
        match progress {
            Progress::Going => Phase::Descend(descent),
            Progress::Whole(route) => {
                self.pruning = Some(Pruning::of(route));
                Phase::Descend(descent)
            }
            Progress::Stuck if self.finalists.is_empty() => match &mut self.retry {
                None => Phase::Measure(Some((descent, self.pool.ceiling))),
                Some(retry) => {
                    self.pool.barred.pop();
                    let Some(instead) = retry.instead.take() else {
                        return Phase::Done(retry.fallback.clone());
                    };
                    self.pool.barred.push(instead);
                    self.start_again()
                }
            },
            Progress::Stuck if self.pool.is_brisk => self.next_round(),
            Progress::Stuck => {
                let (best, best_route) = &self.finalists[0];
                let is_near = |route: &Route| route.cost().0 <= best.0 * 3 / 2;
                match self.latest.take().filter(is_near) {
                    Some(route) => Phase::Sweep(route, 0),
                    None if self.idle_rounds == 0 => Phase::Sweep(best_route.clone(), 0),
                    None => self.next_round(),
                }
            }
        }
    }

    fn next_round(&mut self) -> Phase {
        self.idle_rounds += 1;
        let ((effort, ..), best) = &self.finalists[0];
        // The fewer truths a route has, the fewer cheaper routes there are to miss.
        let most = if self.pool.is_brisk { PATIENCE } else { u64::MAX };
        let patience = (PATIENCE * effort.saturating_sub(1) as u64).min(most);
        if self.is_spent() || self.idle_rounds > patience {
            let best = best.clone();
            return if self.pool.is_brisk { Phase::Done(best) } else { Phase::Polish(best, 0) };
        }
        let kept = self.random.below(best.moves.len()) * self.random.below(2);
        Phase::Descend(Descent::again(best.first(kept), &mut self.random))
    }

    fn sweep(&mut self, mut route: Route, at: usize) -> Phase {
        if at >= route.moves.len() || self.is_spent() {
            return self.next_round();
        }
        let position = route.positions[at].clone();
        let is_nested = self.pool.allows(Technique::NestedForcingChain);
        self.pool.explore(&position, if is_nested { Depth::Patterns } else { Depth::Forcing });
        let rest: usize = route.moves[at..].iter().map(|made| made.effort()).sum();
        let options = self.pool.scored(&position, FORESIGHT).into_iter().map(|option| option.made);
        let base = route.clone();
        let is_worth_trying =
            |it: &Arc<Move>| !Arc::ptr_eq(it, &base.moves[at]) && it.effort() <= rest;
        for option in options.filter(is_worth_trying).take(TRIALS) {
            let mut trial = base.detour(&mut self.pool, at, option, at);
            self.finish_with_basics(&mut trial);
            if self.pool.is_goal(trial.end()) {
                route = std::cmp::min_by_key(route, self.offer(trial), Route::cost);
            }
            if self.is_spent() {
                break;
            }
        }
        Phase::Sweep(route, at + 1)
    }

    /// A pattern that a new move has broken has mostly turned into a simpler one.
    fn finish_with_basics(&mut self, route: &mut Route) {
        while !self.pool.is_goal(route.end()) {
            self.pool.explore(route.end(), Depth::Basics);
            let mut basics = self.pool.options(route.end());
            basics.retain(|it| it.deduction.technique.is_basic());
            if basics.is_empty() {
                return;
            }
            basics.sort_by_key(|it| it.effort());
            route.follow(&mut self.pool, &basics, &[], Unfit::Skip);
        }
    }

    /// Looks for a shorter, plainer or wider way to do what one move does.
    fn polish(&mut self, mut route: Route, at: usize) -> Phase {
        if at >= route.moves.len() || self.pool.is_over_budget() {
            return self.finish();
        }
        let (made, position) = (route.moves[at].clone(), route.positions[at].clone());
        if let Some(mut argument) = made.argument.clone() {
            let mut prover = Prover::new(&position);
            prover.lighten(&mut argument, 6..18);
            self.pool.work += prover.take_work();
            self.pool.add_argument(&position, &prover, argument);
        }
        if made.effort() <= 8 && position.geometry().size() <= 9 {
            self.pool.explore(&position, Depth::Patterns);
        }
        let mut rivals = self.pool.options(&position);
        let cost =
            |it: &Move| (it.effort(), it.strangeness(), Reverse(it.victims_in(&position).count()));
        let overlaps =
            |rival: &Move| made.victims_in(&position).any(|it| rival.victims.contains(&it));
        rivals.retain(|rival| cost(rival) < cost(&made) && overlaps(rival));
        rivals.sort_by_key(|rival| cost(rival));
        let better = rivals.into_iter().take(4).find_map(|rival| {
            let trial = route.detour(&mut self.pool, at, rival, at + 1);
            (self.pool.is_goal(trial.end()) && trial.cost() < route.cost()).then_some(trial)
        });
        route = better.unwrap_or(route);
        if at + 1 >= route.moves.len() {
            route = self.offer(route);
            return Phase::Polish(route, usize::MAX);
        }
        Phase::Polish(route, at + 1)
    }

    /// The cheapest route that has no spare step, or can be rid of those that it has.
    fn finish(&mut self) -> Phase {
        let mut flawed = None;
        for (_, mut route) in std::mem::take(&mut self.finalists) {
            // A stand-in may be spare in its turn, but not for ever.
            for tries_left in (0..=route.moves.len()).rev() {
                let Some(spare) = last_spare(&mut self.pool, &route) else {
                    return Phase::Done(route);
                };
                let mend = || route.without(&mut self.pool, spare.at, Unfit::Search);
                let Some(mended) = (tries_left > 0).then(mend).flatten() else {
                    flawed.get_or_insert((route, spare));
                    break;
                };
                route = mended;
            }
        }
        let (route, spare) = flawed.expect("the search ends only once it has a route");
        let user = spare.user.map(|at| route.moves[at].clone());
        let spare = route.moves[spare.at].clone();
        let retry = self.retry.get_or_insert(Retry { fallback: route, instead: None, count: 0 });
        if retry.count == MOST_RETRIES || self.pool.is_over_budget() {
            return Phase::Done(retry.fallback.clone());
        }
        retry.count += 1;
        retry.instead = user.is_some().then(|| spare.clone());
        self.pool.barred.push(user.unwrap_or(spare));
        self.start_again()
    }

    fn start_again(&mut self) -> Phase {
        (self.latest, self.idle_rounds) = (None, 0);
        Phase::Descend(Descent::first(Route::new(&self.start)))
    }
}
