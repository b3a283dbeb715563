//! What is wrong with a variant: which of its clues and givens cannot all be right.

use super::diagnosis::{DiagnoseOptions, Diagnosis, Repair, SuspectClue};
use crate::grid::{Candidate, Cell, CellSet, Grid};
use crate::kernel::{DEFAULT_SOLVE_BUDGET, GaveUp, Verdict, solutions_for, solutions_within};
use crate::position::Position;
use crate::rules::{Model, Rule, Rules};

/// The units of a solver's budget in one node of a diagnosis's.
const UNITS_A_NODE: u64 = 10;
/// The work for each small question, so that a few hard ones cannot hold up the rest.
const ALLOWANCE: u64 = 300_000;

/// Something that a puzzle says, and could do without.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Claim {
    Given(Cell),
    Clue(Rule, usize),
    /// A switch; or all the marks of a rule in which each changes what its neighbours mean.
    Whole(Rule),
}

struct Inquiry<'a> {
    model: &'a Model,
    givens: &'a Grid,
    budget: u64,
    is_complete: bool,
}

pub(super) fn diagnose(
    position: &Position,
    options: &DiagnoseOptions,
) -> Result<Diagnosis, GaveUp> {
    let (model, givens) = (position.model(), &position.givens());
    let budget = options.budget.saturating_mul(UNITS_A_NODE);
    let mut inquiry = Inquiry { model, givens, budget, is_complete: true };
    let start = Position::under(model, givens, &[], &[]).expect("the givens are of this board");
    let solutions = solutions_within(&start, 2, budget.max(DEFAULT_SOLVE_BUDGET))?;
    let verdict = [Verdict::None, Verdict::Unique, Verdict::Multiple][solutions.len()];
    let mut diagnosis = Diagnosis {
        puzzle: givens.clone(),
        verdict,
        clashes: clashes(model, givens),
        core: Vec::new(),
        clues: Vec::new(),
        repairs: Vec::new(),
        slips: Vec::new(),
        solutions: Vec::new(),
        open: Vec::new(),
        complete: true,
        variant: Some(model.clone()),
    };
    match verdict {
        Verdict::Unique | Verdict::Unknown => {}
        Verdict::None => inquiry.blame(&mut diagnosis),
        Verdict::Multiple => {
            diagnosis.open = inquiry.open_cells(&solutions[0]).iter().collect();
            diagnosis.solutions = solutions;
        }
    }
    Ok(Diagnosis { complete: inquiry.is_complete, ..diagnosis })
}

fn clashes(model: &Model, givens: &Grid) -> Vec<[Cell; 2]> {
    let with = |a: Cell| {
        let peers = model.houses().peers(a).iter();
        peers.filter(move |&b| a < b && givens.get(a) == givens.get(b)).map(move |b| [a, b])
    };
    givens.filled().iter().flat_map(with).collect()
}

impl Inquiry<'_> {
    fn solutions(&mut self, position: &Position, limit: usize) -> Option<Vec<Grid>> {
        let search = solutions_for(position, limit, ALLOWANCE.min(self.budget));
        self.budget -= search.nodes;
        self.is_complete &= search.is_finished;
        search.is_finished.then_some(search.solutions)
    }

    fn solutions_under(&mut self, rules: Rules, givens: &Grid, limit: usize) -> Option<Vec<Grid>> {
        let model = Model::new(givens.geometry(), rules).ok()?;
        self.solutions(&Position::under(&model, givens, &[], &[]).ok()?, limit)
    }

    fn open_cells(&mut self, first: &Grid) -> CellSet {
        let mut open = CellSet::EMPTY;
        for candidate in first.digits().filter(|known| self.givens.get(known.cell).is_none()) {
            let Ok(other) = Position::under(self.model, self.givens, &[], &[candidate]) else {
                continue;
            };
            if !open.contains(candidate.cell) {
                for grid in self.solutions(&other, 1).into_iter().flatten() {
                    let differs =
                        |&Candidate { cell, digit }: &Candidate| first.get(cell) != Some(digit);
                    open |= grid.digits().filter(differs).map(|other| other.cell).collect();
                }
            }
        }
        open
    }

    fn claims(&self) -> Vec<Claim> {
        let rules = self.model.rules();
        let of_rule = |rule: Rule| match rule {
            _ if rule.is_switch() => vec![Claim::Whole(rule)],
            Rule::Minimum | Rule::Maximum => vec![Claim::Whole(rule)],
            _ => (0..rules.clues(rule).len()).map(|index| Claim::Clue(rule, index)).collect(),
        };
        rules
            .in_force()
            .flat_map(of_rule)
            .chain(self.givens.filled().iter().map(Claim::Given))
            .collect()
    }

    /// The puzzle with only these claims.
    fn stating(&self, claims: &[Claim]) -> (Rules, Grid) {
        let all = self.model.rules();
        let (mut rules, mut givens) = (Rules::default(), Grid::empty(self.givens.geometry()));
        all.regions().into_iter().for_each(|regions| rules.set_regions(regions.to_vec()));
        for &claim in claims {
            match claim {
                Claim::Given(cell) => givens.set(cell, self.givens.get(cell)),
                Claim::Clue(rule, index) => rules.add(rule, all.clues(rule)[index].clone()),
                Claim::Whole(rule) if rule.is_switch() => rules.switch_on(rule),
                Claim::Whole(rule) => {
                    all.clues(rule).iter().for_each(|clue| rules.add(rule, clue.clone()))
                }
            }
        }
        (rules, givens)
    }

    /// Drops each claim without which there is still no solution.
    fn core(&mut self) -> Vec<Claim> {
        let mut core = self.claims();
        for claim in core.clone() {
            // Under a negative rule, to drop a dot is to claim the opposite.
            let negatives: &[Rule] = match claim {
                Claim::Clue(Rule::Difference | Rule::Ratio, _) => {
                    &[Rule::NonConsecutive, Rule::NegativeRatio]
                }
                Claim::Clue(Rule::Xv, _) => &[Rule::NegativeXv],
                _ => &[],
            };
            if negatives.iter().any(|&rule| core.contains(&Claim::Whole(rule))) {
                continue;
            }
            let fewer = Vec::from_iter(core.iter().copied().filter(|&other| other != claim));
            let (rules, givens) = self.stating(&fewer);
            if self.solutions_under(rules, &givens, 1).is_some_and(|found| found.is_empty()) {
                core = fewer;
            }
        }
        core
    }

    fn blame(&mut self, diagnosis: &mut Diagnosis) {
        for claim in self.core() {
            match claim {
                Claim::Given(cell) => {
                    diagnosis.core.push(cell);
                    diagnosis.repairs.extend(self.mended_given(cell));
                }
                Claim::Clue(rule, index) => {
                    let total = self.mended_total(rule, index);
                    diagnosis.clues.push(SuspectClue { rule, index, total });
                }
                Claim::Whole(rule) => {
                    let indices = 0..self.model.rules().clues(rule).len().max(1);
                    diagnosis.clues.extend(indices.map(|index| SuspectClue {
                        rule,
                        index,
                        total: None,
                    }));
                }
            }
        }
    }

    /// The digit that belongs in a cell, if the puzzle has one solution without its given.
    fn mended_given(&mut self, cell: Cell) -> Option<Repair> {
        let mut givens = self.givens.clone();
        givens.set(cell, None);
        let found = self.solutions_under(self.model.rules().clone(), &givens, 2)?;
        let [solution] = &found[..] else { return None };
        Some(Repair { cell, digit: solution.get(cell), weight: 1 })
    }

    /// The total that a cage should have, if the puzzle has one solution without it.
    fn mended_total(&mut self, rule: Rule, index: usize) -> Option<u32> {
        let mut rules = Some(self.model.rules()).filter(|_| rule == Rule::KillerCage)?.clone();
        let mut cages = rules.remove(rule);
        cages[index].value.take()?;
        let spots = cages[index].cells.clone();
        cages.into_iter().for_each(|cage| rules.add(rule, cage));
        let found = self.solutions_under(rules, self.givens, 2)?;
        let [solution] = &found[..] else { return None };
        let digits = spots.iter().filter_map(|spot| solution.get(spot.cell(solution.geometry())?));
        Some(digits.map(|digit| u32::from(digit.value())).sum())
    }
}
