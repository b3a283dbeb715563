//! The search for the plan of least effort, a small piece of work at a time.
//!
//! 1. The simplest path runs far enough to show a ceiling, and is the first plan if it ends.
//! 2. A [`Descent`] makes a plan, and pruning drops the moves that led nowhere.
//! 3. A sweep tries each gainful move at each place of that plan, and prunes again.
//! 4. Both repeat, from a random place of the best plan, until the work allowed is done.
//! 5. The best plan is polished, and the checker makes sure that no step of it is spare.

use super::descent::{Descent, Progress};
use super::explore::{FORESIGHT, scale};
use super::goal::Goal;
use super::plan::{Cost, Plan, Unfit};
use super::pool::{Depth, MoveId, Pool};
use super::spare::last_spare;
use crate::catalogue::{Rating, Technique};
use crate::grid::CellSet;
use crate::logic::Logic;
use crate::position::Position;
use crate::random::Random;
use crate::step::Deduction;
use crate::techniques::forcing::Prover;
use crate::trace::Ending;

/// How many plans are kept, in case the best has a spare step that cannot be mended.
const FINALISTS: usize = 8;
/// How often the search starts again without the moves that made a step spare.
const MOST_RETRIES: u64 = 8;
/// The work that the search is allowed on a 9x9: up to 7.5, below nested chains, and with them.
const CHAINS_WORK: u64 = 1_000_000;
const FORCING_WORK: u64 = 2_600_000;
const NESTED_WORK: u64 = 3_500_000;
/// The work after which the simplest path has shown enough of a ceiling, on a 9x9.
const MEASURING_WORK: u64 = 1_200_000;
/// How many moves a sweep tries at each place.
const TRIALS: usize = 24;
/// The rounds that may bring nothing, for each truth of the best plan.
const PATIENCE: u64 = 4;

/// A search that has started again, because every plan had a spare step.
struct Retry {
    /// The best of those plans.
    fallback: Plan,
    barred: Vec<MoveId>,
    /// The move to bar instead of the last, if there is no plan without that.
    instead: Option<MoveId>,
    count: u64,
}

enum Phase {
    /// The simplest path runs: until the ceiling is worth using, or until it rises for a descent.
    Measure(Option<(Descent, Rating)>),
    Descend(Descent),
    Sweep(Plan, usize),
    Polish(Plan, usize),
    Done(Plan),
}

pub(super) struct Planner {
    pub pool: Pool,
    logic: Logic,
    /// The key moves of the simplest path so far.
    simplest: Vec<MoveId>,
    /// The position after the opening singles.
    start: Position,
    budget: u64,
    /// The work that the simplest path has taken.
    measured: u64,
    /// The cheapest plans, in order.
    finalists: Vec<(Cost, Plan)>,
    /// The cheapest plan of the descent in hand.
    latest: Option<Plan>,
    idle_rounds: u64,
    retry: Option<Retry>,
    phase: Phase,
    random: Random,
}

impl Planner {
    /// `logic` has taken no step yet, and its position has a solution.
    pub fn new(logic: Logic, goal: CellSet) -> Self {
        let mut start = logic.now().clone();
        let mut pool = Pool::new(start.geometry(), &logic.techniques, &logic.solutions);
        pool.goal = Goal::Fill(goal);
        pool.singles.place_all(&mut start);
        Self {
            pool,
            budget: logic.budget.0,
            logic,
            simplest: Vec::new(),
            start,
            measured: 0,
            finalists: Vec::new(),
            latest: None,
            idle_rounds: 0,
            retry: None,
            phase: Phase::Measure(None),
            random: Random::new(0, 0),
        }
    }

    pub fn work(&self) -> u64 {
        self.pool.work + self.measured
    }

    /// The plan, once the search is over.
    pub fn plan(&self) -> Option<&Plan> {
        if let Phase::Done(plan) = &self.phase { Some(plan) } else { None }
    }

    /// How the simplest path ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.logic.ending()
    }

    /// The first key move of the best plan so far.
    pub fn first_move(&self) -> Option<Deduction> {
        let in_hand = match &self.phase {
            Phase::Measure(None) => None,
            Phase::Measure(Some((descent, _))) | Phase::Descend(descent) => Some(&descent.plan),
            Phase::Sweep(plan, _) | Phase::Polish(plan, _) | Phase::Done(plan) => Some(plan),
        };
        let plan = self.plan().or(self.finalists.first().map(|(_, best)| best)).or(in_hand);
        let first = plan.and_then(|plan| plan.moves.first()).or(self.simplest.first())?;
        Some(self.pool.moves[*first].made_in(&self.start))
    }

    pub fn advance(&mut self) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Measure(None)) {
            Phase::Measure(waiting) => self.measure(waiting),
            Phase::Descend(descent) => self.descend(descent),
            Phase::Sweep(plan, at) => self.sweep(plan, at),
            Phase::Polish(plan, at) => self.polish(plan, at),
            done @ Phase::Done(_) => done,
        };
    }

    /// The search has a quarter of the budget, besides the whole of it that the simplest path has.
    fn is_over_budget(&self) -> bool {
        self.pool.work > self.budget / 4
    }

    /// Whether the search has done the work that a puzzle this hard is worth.
    fn is_spent(&self) -> bool {
        let allowance = match self.pool.ceiling.tenths() {
            ..=75 => CHAINS_WORK,
            76..=94 => FORCING_WORK,
            _ => NESTED_WORK,
        };
        let quarters = 4 + self.retry.as_ref().map_or(0, |retry| retry.count);
        self.pool.work > allowance * quarters / 4 * scale(self.start.geometry())
            || self.is_over_budget()
    }

    fn has_measured_all(&self) -> bool {
        self.logic.ending().is_some() || self.pool.is_goal(self.logic.now())
    }

    /// Takes a step of the simplest path.
    fn measure(&mut self, waiting: Option<(Descent, Rating)>) -> Phase {
        let before = self.logic.budget.0;
        if let Some(step) = (!self.has_measured_all()).then(|| self.logic.look()).flatten() {
            self.pool.ceiling = self.pool.ceiling.max(step.rating.unwrap_or_default());
            if !step.technique.is_single() {
                self.simplest.extend(self.pool.add(self.logic.now(), step.clone(), None));
            }
            self.logic.apply(&step);
        }
        self.measured += before - self.logic.budget.0;
        let is_enough = match &waiting {
            Some((_, ceiling)) => self.pool.ceiling > *ceiling && !self.is_over_budget(),
            None => {
                let is_unique = self.pool.solutions.len() == 1;
                is_unique && self.measured > MEASURING_WORK * scale(self.start.geometry())
            }
        };
        if self.has_measured_all() {
            let mut end = self.logic.now().clone();
            self.pool.singles.place_all(&mut end);
            self.pool.goal.settle_for(&end);
            let mut plan = Plan::new(&self.start);
            plan.follow(&mut self.pool, &self.simplest);
            self.offer(plan);
        } else if !is_enough {
            return Phase::Measure(waiting);
        }
        let first = || Descent::first(Plan::new(&self.start));
        Phase::Descend(waiting.map_or_else(first, |(descent, _)| descent))
    }

    /// Prunes a plan that reaches the goal, and keeps it if it is among the best.
    fn offer(&mut self, mut plan: Plan) -> Plan {
        plan.prune(&mut self.pool);
        let cost = plan.cost(&self.pool);
        let at = self.finalists.partition_point(|(other, _)| *other < cost);
        if at < FINALISTS && self.finalists.get(at).is_none_or(|(other, _)| *other != cost) {
            if self.finalists.first().is_none_or(|(best, _)| cost.0 < best.0) {
                self.idle_rounds = 0;
            }
            self.finalists.insert(at, (cost, plan.clone()));
            self.finalists.truncate(FINALISTS);
        }
        plan
    }

    fn descend(&mut self, mut descent: Descent) -> Phase {
        let stops_short = matches!(self.pool.goal, Goal::Reach(_));
        let may_stop =
            (self.idle_rounds > 0 || stops_short) && self.is_spent() || self.is_over_budget();
        let progress = if may_stop {
            Progress::Stuck
        } else {
            descent.advance(&mut self.pool, &mut self.random)
        };
        match progress {
            Progress::Going => Phase::Descend(descent),
            Progress::Whole(plan) => {
                let plans = [Some(self.offer(plan)), self.latest.take()].into_iter().flatten();
                self.latest = plans.min_by_key(|plan| plan.cost(&self.pool));
                Phase::Descend(descent)
            }
            Progress::Stuck if self.finalists.is_empty() => match &mut self.retry {
                None => Phase::Measure(Some((descent, self.pool.ceiling))),
                Some(retry) => {
                    retry.barred.pop();
                    let Some(instead) = retry.instead.take() else {
                        return Phase::Done(retry.fallback.clone());
                    };
                    retry.barred.push(instead);
                    self.start_again()
                }
            },
            Progress::Stuck => {
                let (best, best_plan) = &self.finalists[0];
                let is_near = |plan: &Plan| plan.cost(&self.pool).0 <= best.0 * 3 / 2;
                match self.latest.take().filter(is_near) {
                    Some(plan) => Phase::Sweep(plan, 0),
                    None if self.idle_rounds == 0 => Phase::Sweep(best_plan.clone(), 0),
                    None => self.next_round(),
                }
            }
        }
    }

    fn next_round(&mut self) -> Phase {
        self.idle_rounds += 1;
        let ((effort, ..), best) = &self.finalists[0];
        // The fewer truths a plan has, the fewer cheaper plans there are to miss.
        let patience = PATIENCE * effort.saturating_sub(1) as u64;
        if self.is_spent() || self.idle_rounds > patience {
            return Phase::Polish(best.clone(), 0);
        }
        let kept = self.random.below(best.moves.len()) * self.random.below(2);
        Phase::Descend(Descent::again(best.first(kept), &mut self.random))
    }

    fn sweep(&mut self, mut plan: Plan, at: usize) -> Phase {
        if at >= plan.moves.len() || self.is_spent() {
            return self.next_round();
        }
        let position = plan.positions[at].clone();
        let is_nested = self.pool.allows(Technique::NestedForcingChain);
        self.pool.explore(&position, if is_nested { Depth::Patterns } else { Depth::Forcing });
        let rest: usize = plan.moves[at..].iter().map(|&id| self.pool.moves[id].effort()).sum();
        let mut options = self.pool.scored(&position, FORESIGHT);
        options.retain(|o| o.id != plan.moves[at] && self.pool.moves[o.id].effort() <= rest);
        let trials = options.iter().take(TRIALS).map(|option| option.id).collect();
        self.try_at(&mut plan, at, trials, true);
        Phase::Sweep(plan, at + 1)
    }

    /// Makes each of some moves at one place of a plan, and changes the plan for the best outcome.
    fn try_at(&mut self, plan: &mut Plan, at: usize, moves: Vec<MoveId>, may_stop: bool) {
        let base = plan.clone();
        for id in moves {
            let mut trial = base.first(at);
            trial.push(&mut self.pool, id);
            trial.follow(&mut self.pool, &base.moves[at..]);
            self.finish_with_basics(&mut trial);
            if self.pool.is_goal(trial.end()) {
                let trial = self.offer(trial);
                if trial.cost(&self.pool) < plan.cost(&self.pool) {
                    *plan = trial;
                }
            }
            if may_stop && self.is_spent() {
                break;
            }
        }
    }

    /// A pattern that a new move has broken has mostly turned into a simpler one.
    fn finish_with_basics(&mut self, plan: &mut Plan) {
        while !self.pool.is_goal(plan.end()) {
            self.pool.explore(plan.end(), Depth::Basics);
            let mut basics = self.pool.options(plan.end());
            basics.retain(|&id| self.pool.moves[id].deduction.technique.is_basic());
            if basics.is_empty() {
                return;
            }
            basics.sort_by_key(|&id| self.pool.moves[id].effort());
            plan.follow(&mut self.pool, &basics);
        }
    }

    /// Looks for a shorter, plainer or wider way to do what one move does.
    fn polish(&mut self, mut plan: Plan, at: usize) -> Phase {
        if at >= plan.moves.len() || self.is_over_budget() {
            return self.finish();
        }
        let (id, position) = (plan.moves[at], plan.positions[at].clone());
        if let Some(mut argument) = self.pool.moves[id].argument.clone() {
            let mut prover = Prover::new(&position);
            prover.lighten(&mut argument, 6..18);
            self.pool.work += prover.take_work();
            self.pool.add_argument(&position, &prover, argument);
        }
        if self.pool.moves[id].effort() <= 8 && position.geometry().size() <= 9 {
            self.pool.explore(&position, Depth::Patterns);
        }
        let pool = &mut self.pool;
        let mut rivals = pool.options(&position);
        let cost = |id: MoveId| {
            let made = &pool.moves[id];
            (
                made.effort(),
                made.strangeness(),
                std::cmp::Reverse(made.victims_in(&position).count()),
            )
        };
        let victims: Vec<_> = pool.moves[id].victims_in(&position).collect();
        let overlaps =
            |rival: MoveId| victims.iter().any(|v| pool.moves[rival].victims.contains(v));
        rivals.retain(|&rival| cost(rival) < cost(id) && overlaps(rival));
        rivals.sort_by_key(|&rival| cost(rival));
        for rival in rivals.into_iter().take(4) {
            let mut trial = plan.first(at);
            trial.push(&mut self.pool, rival);
            trial.follow(&mut self.pool, &plan.moves[at + 1..]);
            if self.pool.is_goal(trial.end()) && trial.cost(&self.pool) < plan.cost(&self.pool) {
                plan = trial;
                break;
            }
        }
        if at + 1 >= plan.moves.len() {
            plan = self.offer(plan);
            return Phase::Polish(plan, usize::MAX);
        }
        Phase::Polish(plan, at + 1)
    }

    /// The cheapest plan that has no spare step, or can be rid of those that it has.
    fn finish(&mut self) -> Phase {
        let mut flawed = None;
        for (_, mut plan) in std::mem::take(&mut self.finalists) {
            // A stand-in may be spare in its turn, but not for ever.
            for tries_left in (0..=plan.moves.len()).rev() {
                let Some(spare) = last_spare(&mut self.pool, &plan) else {
                    return Phase::Done(plan);
                };
                if tries_left == 0
                    || !plan.leave_out(&mut self.pool, spare.at, Unfit::Search, |_, _| true)
                {
                    flawed.get_or_insert((plan, spare));
                    break;
                }
            }
        }
        let (plan, spare) = flawed.expect("the search ends only once it has a plan");
        let (spare, user) = (plan.moves[spare.at], spare.user.map(|at| plan.moves[at]));
        let is_over_budget = self.is_over_budget();
        let retry = self.retry.get_or_insert(Retry {
            fallback: plan,
            barred: Vec::new(),
            instead: None,
            count: 0,
        });
        if retry.count == MOST_RETRIES || is_over_budget {
            return Phase::Done(retry.fallback.clone());
        }
        retry.count += 1;
        retry.barred.push(user.unwrap_or(spare));
        retry.instead = user.and(Some(spare));
        self.start_again()
    }

    fn start_again(&mut self) -> Phase {
        self.pool.bar(self.retry.as_ref().map_or(&[], |retry| &retry.barred));
        (self.latest, self.idle_rounds) = (None, 0);
        Phase::Descend(Descent::first(Plan::new(&self.start)))
    }
}
