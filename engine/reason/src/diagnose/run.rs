//! A diagnosis as a queue of small questions for the solver.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::claim::{Claim, Claims, stating};
use super::core;
use super::diagnosis::{DiagnoseOptions, Diagnosis, Repair, Slip, SuspectClue};
use super::edit::Edit;
use super::oracle::{Oracle, start};
use super::spare::Spares;
use super::witnesses::Witnesses;
use crate::grid::{Candidate, Cell, Grid};
use crate::kernel::{self, GaveUp, Verdict};
use crate::position::Position;

/// A question first gets this many nodes. If they run out it goes to the back of the queue with
/// more, so that the quick answers come first.
const FIRST_ALLOWANCE: u64 = 4096;
const ALLOWANCE_GROWTH: u64 = 8;
/// With fewer solutions than this, listing them is quicker than asking about each candidate.
const FEW_SOLUTIONS: usize = 200;

#[derive(Clone, Copy)]
enum Question {
    /// Which are the puzzle's first solutions?
    Solutions,
    /// Is there a solution without this claim? If not, no change to it alone can help.
    Suspect(Claim),
    /// Does this leave exactly one solution?
    Mends(Edit),
    /// Does this total for this clue?
    Total(Claim, u32),
    /// Does the core have no solution even without its claims from the one to the other?
    Spare(Claim, Claim),
    /// Does the one solution stay the only one without this claim?
    Needless(Claim),
}

/// A diagnosis under way, for a caller that wants to show progress or to stop early.
pub struct Diagnoser {
    puzzle: Grid,
    oracle: Oracle,
    verdict: Verdict,
    position: Option<Verdict>,
    clashes: Vec<[Cell; 2]>,
    solutions: Vec<Grid>,
    core: Claims,
    witnesses: Witnesses,
    /// The edits that mend the puzzle, with their weights, likeliest first.
    mends: Vec<(Reverse<u32>, Edit)>,
    /// The totals that mend it, each with how far it is from the clue's own.
    totals: BTreeMap<Claim, (u32, u32)>,
    spares: Option<Spares>,
    questions: VecDeque<(Question, u64)>,
}

impl Diagnoser {
    /// Finds the verdict and a first core, which take nothing from the budget. It fails as
    /// [`diagnose`](crate::diagnose) does.
    pub fn new(position: &Position, options: &DiagnoseOptions) -> Result<Self, GaveUp> {
        let (model, puzzle) = (position.model(), position.givens());
        let oracle = Oracle { model: model.clone(), budget: options.budget };
        let is_whole = !model.is_partly_read();
        let solutions = match model.is_classic() {
            _ if !is_whole => Vec::new(),
            true => kernel::solutions(&puzzle, 2),
            false => oracle.verdict_on(&start(model, &puzzle))?,
        };
        let has_moves = position.placed().chain(position.eliminated()).next().is_some();
        let played = (has_moves && is_whole).then(|| oracle.verdict_on(position)).transpose()?;
        let twins = |a: Cell| {
            let peers = model.houses().peers(a).iter().filter(move |&b| a < b);
            peers.filter(move |&b| position.value(a) == position.value(b)).map(move |b| [a, b])
        };
        let clashes = puzzle.filled().iter().flat_map(twins);
        let mut diagnoser = Self {
            clashes: clashes.filter(|&[_, b]| is_whole && puzzle.get(b).is_some()).collect(),
            puzzle,
            oracle,
            verdict: if is_whole { Verdict::of(solutions.len()) } else { Verdict::Unknown },
            position: played.map(|solutions| Verdict::of(solutions.len())),
            solutions: Vec::new(),
            core: Claims::new(),
            witnesses: Witnesses::new(),
            mends: Vec::new(),
            totals: BTreeMap::new(),
            spares: None,
            questions: VecDeque::new(),
        };
        match diagnoser.verdict {
            Verdict::None => diagnoser.start_with_none(),
            Verdict::Multiple => diagnoser.start_with_several(solutions),
            Verdict::Unique => diagnoser.start_with_one(&solutions[0]),
            Verdict::Unknown => {}
        }
        Ok(diagnoser)
    }

    /// Whatever mends the puzzle changes a claim of every core, so only one core's are suspects.
    fn start_with_none(&mut self) {
        let (model, clash) = (self.oracle.model.clone(), self.clashes.first().copied());
        let is_shrunk = model.is_classic() && clash.is_none();
        let givens = if is_shrunk { core::shrink(&self.puzzle) } else { self.puzzle.clone() };
        let mut claims = Claim::all(model.rules(), &givens);
        if let Some(cells) = clash {
            claims.retain(|claim| !matches!(claim, Claim::Given(cell) if !cells.contains(cell)));
        }
        // A first core that was not shrunk can lose most of its claims in large pieces.
        if let Some((&first, &last)) = claims.first().zip(claims.last()).filter(|_| !is_shrunk) {
            self.ask(Question::Spare(first, last));
        }
        claims.iter().for_each(|&claim| self.ask(Question::Suspect(claim)));
        claims.iter().filter(|_| is_shrunk).for_each(|&it| self.ask(Question::Spare(it, it)));
        self.core = claims;
    }

    fn start_with_one(&mut self, solution: &Grid) {
        let spares = Spares::new(&self.oracle.model, &self.puzzle, solution);
        spares.claims().for_each(|claim| self.ask(Question::Needless(claim)));
        self.spares = Some(spares);
    }

    fn start_with_several(&mut self, solutions: Vec<Grid>) {
        solutions.iter().for_each(|solution| self.witnesses.add(solution));
        self.solutions = solutions;
        self.ask(Question::Solutions);
        self.puzzle.filled().iter().for_each(|cell| self.ask_about_given(cell));
    }

    fn ask(&mut self, question: Question) {
        self.questions.push_back((question, FIRST_ALLOWANCE));
    }

    fn ask_about_given(&mut self, cell: Cell) {
        let edits = Edit::of_given(&self.puzzle, cell);
        self.questions.extend(edits.map(|edit| (Question::Mends(edit), FIRST_ALLOWANCE)));
    }

    /// Works for about `nodes` search nodes. Returns whether there is more to do within the budget.
    pub fn advance(&mut self, nodes: u64) -> bool {
        let pause_at = self.oracle.budget.saturating_sub(nodes.max(1));
        while self.oracle.budget > pause_at {
            let Some((question, allowance)) = self.questions.pop_front() else { break };
            if self.answer(question, allowance).is_none() {
                self.questions.push_back((question, allowance.saturating_mul(ALLOWANCE_GROWTH)));
            }
        }
        self.oracle.budget > 0 && !self.questions.is_empty()
    }

    /// Acts on the answer, if the allowance is enough to find it.
    fn answer(&mut self, question: Question, allowance: u64) -> Option<()> {
        match question {
            Question::Solutions => self.list_solutions(allowance),
            Question::Suspect(claim) if !self.core.contains(&claim) => {}
            Question::Suspect(Claim::Given(cell)) => self.suspect(cell, allowance)?,
            Question::Suspect(clue) => self.suspect_total(clue, allowance)?,
            Question::Mends(edit) => self.try_edit(edit, allowance)?,
            Question::Total(clue, total) => self.try_total(clue, total, allowance)?,
            Question::Spare(first, last) => self.try_without(first, last, allowance)?,
            Question::Needless(claim) => {
                self.spares.as_mut()?.try_without(claim, &mut self.oracle, allowance)?;
            }
        }
        Some(())
    }

    fn is_solvable_with(&mut self, claims: &Claims, allowance: u64) -> Option<bool> {
        let (rules, givens) = stating(claims, self.oracle.model.rules(), &self.puzzle);
        Some(!self.oracle.solutions_under(rules, &givens, 1, allowance)?.is_empty())
    }

    /// Drops some claims from the core if it can. If not, each half of them is tried next.
    fn try_without(&mut self, first: Claim, last: Claim, allowance: u64) -> Option<()> {
        let (tried, mut rest): (Claims, Claims) =
            self.core.iter().partition(|claim| (first..=last).contains(claim));
        let (pinned, tried): (Vec<Claim>, Vec<Claim>) =
            tried.iter().partition(|claim| claim.is_pinned_by(&rest));
        rest.extend(pinned);
        if tried.is_empty() {
            return Some(());
        }
        let is_solvable = self.is_solvable_with(&rest, allowance);
        if is_solvable == Some(false) {
            let was_pinned = |it: &&Claim| it.is_pinned_by(&self.core) && !it.is_pinned_by(&rest);
            let freed = rest.iter().filter(was_pinned).map(|&it| Question::Spare(it, it));
            self.questions.extend(freed.map(|question| (question, FIRST_ALLOWANCE)));
            self.core = rest;
        } else if tried.len() == 1 {
            is_solvable?;
        } else {
            for half in tried.chunks(tried.len().div_ceil(2)).rev() {
                let question = Question::Spare(half[0], half[half.len() - 1]);
                self.questions.push_front((question, FIRST_ALLOWANCE));
            }
        }
        Some(())
    }

    fn suspect_total(&mut self, clue: Claim, allowance: u64) -> Option<()> {
        let rules = self.oracle.model.rules();
        let Some((typed, least)) = clue.total(rules) else { return Some(()) };
        let mut others = Claim::all(rules, &self.puzzle);
        others.remove(&clue);
        if self.is_solvable_with(&others, allowance)? {
            let totals = least..=self.puzzle.geometry().cell_count() as u32;
            totals.filter(|&it| it != typed).for_each(|it| self.ask(Question::Total(clue, it)));
        }
        Some(())
    }

    fn try_total(&mut self, clue: Claim, total: u32, allowance: u64) -> Option<()> {
        let rules = self.oracle.model.rules();
        let mend = (clue.total(rules).map_or(0, |(typed, _)| typed.abs_diff(total)), total);
        let mended = clue.with_total(rules, total);
        if self.oracle.solutions_under(mended, &self.puzzle, 2, allowance)?.len() == 1 {
            self.totals.entry(clue).and_modify(|known| *known = mend.min(*known)).or_insert(mend);
        }
        Some(())
    }

    fn list_solutions(&mut self, allowance: u64) {
        let puzzle = self.puzzle.clone();
        let found = self.oracle.solutions(&puzzle, FEW_SOLUTIONS, allowance * ALLOWANCE_GROWTH);
        found.iter().flatten().for_each(|solution| self.witnesses.add(solution));
        let has_all = found.is_some_and(|found| found.len() < FEW_SOLUTIONS);
        let geometry = puzzle.geometry();
        // A skipped given is the likeliest mistake, so these go first.
        for cell in geometry.cells() - puzzle.filled() {
            let digits = if has_all { self.witnesses.digits(cell) } else { geometry.digits() };
            for digit in digits {
                let edit = Edit::Write(cell, Some(digit));
                if !has_all {
                    self.questions.push_front((Question::Mends(edit), FIRST_ALLOWANCE));
                } else if !self.witnesses.has_two(Candidate::new(cell, digit)) {
                    self.note_mend(edit);
                }
            }
        }
    }

    fn suspect(&mut self, cell: Cell, allowance: u64) -> Option<()> {
        let clear = Edit::Write(cell, None);
        let solutions = self.oracle.solutions(&clear.applied_to(&self.puzzle), 2, allowance)?.len();
        if solutions == 1 {
            self.note_mend(clear);
        }
        if solutions > 0 {
            self.ask_about_given(cell);
        } else {
            // Two givens that changed places are each blameless alone.
            let edits = Edit::of_given(&self.puzzle, cell).filter(
                |&edit| matches!(edit, Edit::Exchange(_, to) if self.puzzle.get(to).is_some()),
            );
            self.questions.extend(edits.map(|edit| (Question::Mends(edit), FIRST_ALLOWANCE)));
        }
        Some(())
    }

    fn try_edit(&mut self, edit: Edit, allowance: u64) -> Option<()> {
        let added = match edit {
            Edit::Write(cell, Some(digit)) if self.puzzle.get(cell).is_none() => {
                Some(Candidate::new(cell, digit))
            }
            _ => None,
        };
        if added.is_some_and(|candidate| self.witnesses.has_two(candidate)) {
            return Some(());
        }
        let solutions = self.oracle.solutions(&edit.applied_to(&self.puzzle), 2, allowance)?;
        if added.is_some() {
            solutions.iter().for_each(|solution| self.witnesses.add(solution));
        }
        if solutions.len() == 1 {
            self.note_mend(edit);
        }
        Some(())
    }

    fn note_mend(&mut self, edit: Edit) {
        let mend = (Reverse(edit.weight(&self.puzzle, &self.oracle.model)), edit);
        if let Err(place) = self.mends.binary_search(&mend) {
            self.mends.insert(place, mend);
        }
    }

    /// What is known so far.
    pub fn diagnosis(&self) -> Diagnosis {
        let (mut repairs, mut slips) = (Vec::new(), Vec::new());
        for &(Reverse(weight), edit) in &self.mends {
            match edit {
                Edit::Write(cell, digit) => repairs.push(Repair { cell, digit, weight }),
                Edit::Exchange(from, to) => {
                    let slip = |digit| Slip { from, to, digit, weight };
                    slips.extend(self.puzzle.get(from).map(slip));
                }
            }
        }
        let (model, mut core, mut clues) = (self.oracle.model.clone(), Vec::new(), Vec::new());
        for claim in &self.core {
            let total = self.totals.get(claim).map(|&(_, total)| total);
            match *claim {
                Claim::Given(cell) => core.push(cell),
                Claim::Clue(rule, index) => clues.push(SuspectClue { rule, index, total }),
                Claim::Whole(rule) => {
                    let indices = 0..model.rules().clues(rule).len().max(1);
                    clues.extend(indices.map(|index| SuspectClue { rule, index, total }));
                }
            }
        }
        clues.sort_by_key(|clue| clue.total.is_none());
        let cells = self.puzzle.geometry().cells().iter();
        Diagnosis {
            puzzle: self.puzzle.clone(),
            verdict: self.verdict,
            position: self.position,
            clashes: self.clashes.clone(),
            core,
            clues,
            model,
            repairs,
            slips,
            solutions: self.solutions.clone(),
            open: cells.filter(|&cell| self.witnesses.digits(cell).len() > 1).collect(),
            spare: self.spares.as_ref().map(Spares::found),
            complete: self.questions.is_empty(),
        }
    }
}
