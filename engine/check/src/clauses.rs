//! The refuter for truths that are choices: it decides whether each can get one candidate, with no
//! two of them rivals.
//!
//! It is a search that learns a clause from every conflict, so that a long argument costs about
//! the sum of its parts rather than their product.

use whydoku_words::{Label, label};

use super::board::AuditBoard;
use super::part::Part;
use super::pattern::distinct;
use crate::grid::{CellSet, MAX_SIZE};

/// For all the questions about one step. Most need some thousands; a forged one must not run for
/// ever.
const WORK_LIMIT: u64 = 400_000_000;

/// Answers questions about one step's truths.
pub(super) struct ClauseRefuter<'a> {
    parts: &'a [Part<'a>],
    work: u64,
}

impl<'a> ClauseRefuter<'a> {
    pub fn new(parts: &'a [Part<'a>]) -> Self {
        Self { parts, work: 0 }
    }

    /// Whether the truths cannot all hold with the candidates that `board` has.
    pub fn is_impossible(&mut self, board: &AuditBoard<'_>) -> Result<bool, Label> {
        let Some(mut search) = clauses(board, self.parts) else { return Ok(true) };
        // Making a clause costs as much as looking at some tens of literals.
        search.work = self.work + 32 * search.clauses.len() as u64;
        let answer = search.is_unsatisfiable();
        self.work = search.work;
        answer
    }
}

/// The truths and the rules between their candidates; `None` if a truth has none left.
fn clauses(board: &AuditBoard<'_>, parts: &[Part<'_>]) -> Option<ClauseLearner> {
    if parts.iter().any(|part| !part.options.iter().any(|&option| board.has(option))) {
        return None;
    }
    let options = parts.iter().flat_map(|part| &part.options).copied();
    let candidates = distinct(options.filter(|&option| board.has(option)));
    let variable_of = |candidate| candidates.binary_search(&candidate).ok();
    let mut search = ClauseLearner::new(candidates.len());

    let mut earlier = [CellSet::EMPTY; MAX_SIZE];
    for (variable, candidate) in candidates.iter().enumerate() {
        let places = &mut earlier[candidate.digit.index()];
        let in_peers = (*places & board.houses.peers(candidate.cell)).holding(candidate.digit);
        let in_cell = (0..variable).rev().take_while(|&at| candidates[at].cell == candidate.cell);
        for rival in in_cell.chain(in_peers.filter_map(variable_of)) {
            search.add(vec![off(variable), off(rival)]);
        }
        places.insert(candidate.cell);
    }

    for part in parts {
        search.add(part.options.iter().copied().filter_map(variable_of).map(on).collect());
    }
    Some(search)
}

/// Twice a variable if it says that the candidate holds, and one more if it says the opposite.
type Literal = usize;

fn on(variable: usize) -> Literal {
    2 * variable
}

fn off(variable: usize) -> Literal {
    2 * variable + 1
}

#[derive(Clone, Copy, Default)]
struct Variable {
    level: usize,
    reason: usize,
    last_conflict: u64,
}

#[derive(Default)]
struct ClauseLearner {
    /// The first two literals of each are watched; a clause that forces one has it first.
    clauses: Vec<Vec<Literal>>,
    watchers: Vec<Vec<usize>>,
    holds: Vec<bool>,
    variables: Vec<Variable>,
    trail: Vec<Literal>,
    propagated: usize,
    /// Where on the trail each open decision lies.
    decisions: Vec<usize>,
    work: u64,
}

impl ClauseLearner {
    fn new(variables: usize) -> Self {
        Self {
            watchers: vec![Vec::new(); 2 * variables],
            holds: vec![false; 2 * variables],
            variables: vec![Variable::default(); variables],
            ..Self::default()
        }
    }

    fn add(&mut self, clause: Vec<Literal>) -> usize {
        let id = self.clauses.len();
        if let [first, second, ..] = clause[..] {
            self.watchers[first].push(id);
            self.watchers[second].push(id);
        }
        self.clauses.push(clause);
        id
    }

    fn is_unsatisfiable(&mut self) -> Result<bool, Label> {
        for id in 0..self.clauses.len() {
            match self.clauses[id][..] {
                [only] if !self.holds[only] => self.assign(only, id),
                _ => {}
            }
        }
        while self.work < WORK_LIMIT {
            match self.propagate() {
                Some(_) if self.decisions.is_empty() => return Ok(true),
                Some(conflict) => self.learn(conflict),
                None => {
                    let Some(variable) = self.most_troubled() else { return Ok(false) };
                    self.decisions.push(self.trail.len());
                    self.assign(on(variable), 0);
                }
            }
        }
        Err(label!(flaw_too_tangled))
    }

    /// The open variable that was last in a conflict.
    fn most_troubled(&mut self) -> Option<usize> {
        self.work += self.variables.len() as u64;
        let open = (0..self.variables.len()).filter(|&v| !self.holds[on(v)] && !self.holds[off(v)]);
        open.max_by_key(|&variable| self.variables[variable].last_conflict)
    }

    fn assign(&mut self, literal: Literal, reason: usize) {
        self.holds[literal] = true;
        let variable = &mut self.variables[literal / 2];
        (variable.level, variable.reason) = (self.decisions.len(), reason);
        self.trail.push(literal);
    }

    /// Assigns all that the clauses force; returns one that cannot hold, if there is any.
    fn propagate(&mut self) -> Option<usize> {
        while let Some(&assigned) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let failed = assigned ^ 1;
            let mut at = 0;
            while let Some(&id) = self.watchers[failed].get(at) {
                let clause = &mut self.clauses[id];
                self.work += clause.len() as u64;
                if clause[0] == failed {
                    clause.swap(0, 1);
                }
                let other = clause[0];
                if self.holds[other] {
                    at += 1;
                } else if let Some(spare) = (2..clause.len()).find(|&n| !self.holds[clause[n] ^ 1])
                {
                    clause.swap(1, spare);
                    self.watchers[clause[1]].push(id);
                    self.watchers[failed].swap_remove(at);
                } else if self.holds[other ^ 1] {
                    return Some(id);
                } else {
                    self.assign(other, id);
                    at += 1;
                }
            }
        }
        None
    }

    /// Resolves the conflict with the reasons of this level until one literal of the level is
    /// left, then goes back to where the resulting clause forces that literal's opposite.
    fn learn(&mut self, conflict: usize) {
        self.work += 1;
        let (now, level) = (self.work, self.decisions.len());
        let mut learnt = Vec::new();
        let (mut clause, mut unresolved, mut at) = (conflict, 0, self.trail.len());
        let last = loop {
            for &literal in &self.clauses[clause] {
                let variable = &mut self.variables[literal / 2];
                if variable.level > 0 && std::mem::replace(&mut variable.last_conflict, now) != now
                {
                    if variable.level == level { unresolved += 1 } else { learnt.push(literal) }
                }
            }
            at -= 1;
            while self.variables[self.trail[at] / 2].last_conflict != now {
                at -= 1;
            }
            unresolved -= 1;
            if unresolved == 0 {
                break self.trail[at] ^ 1;
            }
            clause = self.variables[self.trail[at] / 2].reason;
        };
        learnt.push(last);
        learnt.sort_by_key(|&literal| std::cmp::Reverse(self.variables[literal / 2].level));
        let kept_levels = learnt.get(1).map_or(0, |&literal| self.variables[literal / 2].level);
        self.propagated = self.decisions[kept_levels];
        self.decisions.truncate(kept_levels);
        self.trail.drain(self.propagated..).for_each(|literal| self.holds[literal] = false);
        let id = self.add(learnt);
        self.assign(last, id);
    }
}
