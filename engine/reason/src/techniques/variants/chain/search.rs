//! Looking for the candidates that fail, and for the shortest argument against each.

use std::ops::ControlFlow;

use super::line::{Line, length, supposed};
use super::net::Net;
use super::telling::deduction;
use crate::budget::{Budget, Flow};
use crate::grid::Candidate;
use crate::position::Position;
use crate::step::Deduction;
use crate::techniques::findings::Findings;
use crate::techniques::variants::marks::Marks;
use crate::techniques::variants::premise::Premise;
use crate::techniques::vouched::Vouched;

/// How many of the shortest arguments are polished before the best is chosen.
const FINALISTS: usize = 8;
/// A nested search ends when it has this many arguments, or one and this many more tries or work.
const NESTED_FINALISTS: usize = 4;
const NESTED_PATIENCE: usize = 12;
const COSTLY_NESTED: u64 = 3_000_000;
/// After a search that took more work than this, its runners-up are tried before another.
const COSTLY: u64 = 1_500_000;
const RUNNERS_UP: usize = 12;
/// What the fast solver may spend on looking for a solution that has a candidate.
const VOUCHING_WORK: u64 = 40_000;

fn open_candidates(marks: &Marks) -> impl Iterator<Item = Candidate> {
    marks.open.iter().flat_map(|cell| marks[cell].in_cell(cell))
}

/// The candidates that no known solution has.
fn suspects(marks: &Marks, findings: &Findings<'_>) -> Vec<Candidate> {
    let is_false =
        |c: &Candidate| findings.solutions.iter().all(|s| s.get(c.cell) != Some(c.digit));
    let aims = &findings.memory.aims;
    let is_wanted = |c: &Candidate| aims.is_empty() || aims.contains(c);
    open_candidates(marks).filter(is_false).filter(is_wanted).collect()
}

fn pay(net: &mut Net<'_>, budget: &mut Budget) -> Flow {
    budget.spend(std::mem::take(&mut net.fitter.filler.work))
}

pub(in crate::techniques::variants) fn find(
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let (start, totals) = (Marks::of(position), Premise::known_totals(position, findings));
    let (mut net, before) = (Net::new(position, &start, &totals), findings.budget.0);
    let mut tried = std::mem::take(&mut findings.memory.refuted);
    tried.retain(|&candidate| position.has(candidate));
    let mut found = refute(&mut net, &tried, &start, findings.budget)?;
    let is_full = found.is_empty();
    if is_full {
        found = refute(&mut net, &suspects(&start, findings), &start, findings.budget)?;
    }
    if findings.wants_one() && (!is_full || before - findings.budget.0 > COSTLY) {
        found.sort_by_cached_key(|lines| cost(lines, &start));
        findings.memory.refuted = found.iter().take(RUNNERS_UP).map(|it| supposed(it)).collect();
    }
    let mut best = polished(net, found, &start, findings).into_iter();
    best.try_for_each(|deduction| findings.report(deduction))
}

/// The arguments against those of the candidates that fail by themselves.
fn refute(
    net: &mut Net<'_>,
    candidates: &[Candidate],
    start: &Marks,
    budget: &mut Budget,
) -> ControlFlow<(), Vec<Vec<Line>>> {
    let (mut found, mut untried) = (Vec::new(), start.clone());
    for &candidate in candidates {
        if !untried[candidate.cell].contains(candidate.digit) {
            continue;
        }
        let (mut marks, mut lines) = (start.clone(), Vec::new());
        if net.suppose(candidate, &mut marks, &mut lines) {
            found.push(net.slice(lines, start));
        } else {
            clear(&mut untried, start, &marks);
        }
        pay(net, budget)?;
    }
    ControlFlow::Continue(found)
}

/// What follows from a candidate that does not fail cannot fail either, and need not be tried.
fn clear(untried: &mut Marks, before: &Marks, after: &Marks) {
    (before.open - after.open).iter().for_each(|cell| untried[cell] -= after[cell]);
}

/// A step that leaves a cell nearer to being filled is worth a few more lines.
fn cost(lines: &[Line], start: &Marks) -> usize {
    length(lines) + 2 * start[supposed(lines).cell].len()
}

pub(in crate::techniques::variants) fn find_nested(
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    while let Some(spare) = findings.memory.nested.pop() {
        if let Some(deduction) = spare.reason.again(position, findings.budget) {
            return findings.report(deduction);
        }
    }
    let before = findings.budget.0;
    let (start, totals) = (Marks::of(position), Premise::known_totals(position, findings));
    let (mut net, mut stalled) = (Net::new(position, &start, &totals), Vec::new());
    for candidate in suspects(&start, findings) {
        let (mut marks, mut lines) = (start.clone(), Vec::new());
        if !net.suppose(candidate, &mut marks, &mut lines) {
            stalled.push((marks, lines));
        }
        pay(&mut net, findings.budget)?;
    }
    // The more a supposition has settled, the likelier it is to fail.
    stalled.sort_by_cached_key(|(marks, lines)| {
        let last_tried = findings.memory.stubborn.iter().rposition(|&c| c == supposed(lines));
        (last_tried, open_candidates(marks).count())
    });
    let (mut found, mut tries) = (Vec::new(), 0);
    let (mut vouched, has_several) = (Vouched::default(), findings.solutions.len() > 1);
    for (mut marks, mut lines) in stalled {
        let is_right = has_several
            && vouched
                .ask(position, supposed(&lines), VOUCHING_WORK, findings.budget)
                .continue_value()
                == Some(Some(true));
        if is_right {
            continue;
        }
        match deepen(&mut net, &mut marks, &mut lines, findings.budget) {
            ControlFlow::Continue(true) => found.push(net.slice(lines, &start)),
            ControlFlow::Continue(false) => findings.memory.stubborn.push(supposed(&lines)),
            ControlFlow::Break(()) if found.is_empty() => return Flow::Break(()),
            ControlFlow::Break(()) => break,
        }
        tries += usize::from(!found.is_empty());
        let is_weary = tries > 0 && before - findings.budget.0 > COSTLY_NESTED;
        if found.len() == NESTED_FINALISTS || tries > NESTED_PATIENCE || is_weary {
            break;
        }
    }
    let best = polished(net, found, &start, findings);
    if findings.wants_one() && before - findings.budget.0 > COSTLY {
        findings.memory.nested = best.iter().skip(1).rev().cloned().collect();
    }
    best.into_iter().try_for_each(|deduction| findings.report(deduction))
}

/// Refutes one candidate after another under a supposition, and returns whether that ends in a clash.
fn deepen(
    net: &mut Net<'_>,
    marks: &mut Marks,
    lines: &mut Vec<Line>,
    budget: &mut Budget,
) -> ControlFlow<(), bool> {
    let mut has_progress = true;
    while std::mem::take(&mut has_progress) {
        let mut candidates: Vec<_> = open_candidates(marks).collect();
        candidates.sort_by_key(|candidate| marks[candidate.cell].len());
        let mut untried = marks.clone();
        for candidate @ Candidate { cell, digit } in candidates {
            if !marks.open.contains(cell) || !(marks[cell] & untried[cell]).contains(digit) {
                continue;
            }
            pay(net, budget)?;
            let (mut inner_marks, mut inner) = (marks.clone(), Vec::new());
            if !net.suppose(candidate, &mut inner_marks, &mut inner) {
                clear(&mut untried, marks, &inner_marks);
                continue;
            }
            let inner = net.slice(inner, marks);
            if net.deny(inner, marks, lines) {
                return ControlFlow::Continue(true);
            }
            has_progress = true;
        }
    }
    ControlFlow::Continue(false)
}

/// The best of the arguments as steps, the shortest first.
fn polished(
    mut net: Net<'_>,
    mut found: Vec<Vec<Line>>,
    start: &Marks,
    findings: &mut Findings<'_>,
) -> Vec<Deduction> {
    found.sort_by_cached_key(|lines| cost(lines, start));
    found.truncate(findings.wanted().max(FINALISTS));
    found.iter_mut().for_each(|lines| net.polish(lines, start));
    found.sort_by_cached_key(|lines| cost(lines, start));
    // What is found is worth reporting even if the budget ends here.
    let _ = pay(&mut net, findings.budget);
    found.into_iter().map(|lines| deduction(&net, lines)).collect()
}
