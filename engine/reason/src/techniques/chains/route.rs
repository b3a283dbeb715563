//! The lightest chain of a given length that removes a given candidate.

use std::ops::RangeInclusive;

use super::chain::Chain;
use crate::catalogue::Technique;
use crate::grid::Candidate;
use crate::links::{Bond, Graph, Node, StrongLink, Target, WeakLinks};
use crate::position::Position;
use crate::techniques::{Findings, Flow};

/// How far past the least length to look for a chain whose victim a shorter one removes too.
const LONGEST_DETOUR: usize = 4;

/// Reports a chain of one of these `lengths` for each of `targets`, or the easiest of them.
pub(crate) fn report_chains(
    technique: Technique,
    lengths: RangeInclusive<usize>,
    graph: &Graph,
    targets: &[Target],
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let (least, mut most) = lengths.into_inner();
    most = most.min(findings.longest_chain.unwrap_or(most));
    if findings.wants_one() {
        let lengths = targets.iter().map(|target| target.length).filter(|&length| length >= least);
        most = lengths.fold(most, usize::min);
    }
    let mut steps = Vec::new();
    for &Target { victim, length } in targets {
        let is_detour = length < least;
        let last = if is_detour { least + LONGEST_DETOUR } else { length };
        for length in length.max(least)..=last.min(most) {
            findings.budget.spend(graph.work() * length as u64)?;
            let links = route(graph, victim, length);
            if let Some(links) = links.filter(|links| !is_detour || !doubles_back(links)) {
                steps.push(Chain::deduction(technique, position, links));
                break;
            }
        }
    }
    findings.report_easiest_first(steps)
}

fn doubles_back(links: &[StrongLink]) -> bool {
    let same = |a: &StrongLink, b: &StrongLink| match a.bond {
        Bond::House(_) => a.bond == b.bond && a.on.digit == b.on.digit,
        _ => a.bond == b.bond,
    };
    links.iter().enumerate().any(|(at, link)| links[..at].iter().any(|earlier| same(earlier, link)))
}

/// The lightest way found to make a node true or false.
#[derive(Clone, Copy)]
struct Way<'a> {
    weight: u32,
    /// The node that causes it.
    cause: u32,
    /// The strong link that makes it true.
    bond: Option<&'a Bond>,
}

const NO_WAY: Way<'static> = Way { weight: u32::MAX, cause: 0, bond: None };

fn route(graph: &Graph, victim: Candidate, length: usize) -> Option<Vec<StrongLink>> {
    let is_rival = |node: &Node| {
        node.rules_out(victim) && (graph.weak_links == WeakLinks::All || node.digit == victim.digit)
    };
    let start = |node| if is_rival(node) { Way { weight: 0, ..NO_WAY } } else { NO_WAY };
    let mut off: Vec<Way<'_>> = graph.nodes.iter().map(start).collect();
    let mut layers = Vec::with_capacity(length);
    for _ in 0..length {
        let on = follow_strong_links(graph, &off);
        let next = follow_weak_links(graph, &on);
        layers.push((std::mem::replace(&mut off, next), on));
    }
    let (_, last) = layers.last()?;
    let ends = (0..graph.nodes.len()).filter(|&node| is_rival(&graph.nodes[node]));
    let mut node = ends.min_by_key(|&node| last[node].weight)?;
    let mut links = Vec::with_capacity(length);
    for (off, on) in layers.iter().rev() {
        let Way { cause, bond, .. } = on[node];
        let cause = cause as usize;
        links.push(StrongLink { off: graph.nodes[cause], on: graph.nodes[node], bond: *bond? });
        node = off[cause].cause as usize;
    }
    links.reverse();
    Some(links)
}

fn follow_strong_links<'a>(graph: &'a Graph, off: &[Way<'_>]) -> Vec<Way<'a>> {
    let mut on = vec![NO_WAY; off.len()];
    for (bond, ends) in graph.bonds() {
        for &cause in ends.iter().filter(|&&end| off[end as usize].weight != NO_WAY.weight) {
            let weight = off[cause as usize].weight + weight_of(graph, bond, ends);
            for &end in ends {
                if end != cause && weight < on[end as usize].weight {
                    on[end as usize] = Way { weight, cause, bond: Some(bond) };
                }
            }
        }
    }
    on
}

fn follow_weak_links<'a>(graph: &Graph, on: &[Way<'a>]) -> Vec<Way<'a>> {
    let mut off = vec![NO_WAY; on.len()];
    for (cause, way) in on.iter().enumerate().filter(|(_, way)| way.bond.is_some()) {
        for &node in graph.excluded_by(cause) {
            if way.weight < off[node as usize].weight {
                off[node as usize] = Way { weight: way.weight, cause: cause as u32, bond: None };
            }
        }
    }
    off
}

/// How much of the board a reader must take in to see a link.
fn weight_of(graph: &Graph, bond: &Bond, ends: &[u32]) -> u32 {
    let cells = match bond {
        Bond::Cell(_) => 1,
        Bond::House(_) => ends.iter().map(|&end| graph.nodes[end as usize].cells.len()).sum(),
        Bond::Set(set) => 2 * set.size(),
        Bond::Bent(set, _) => 2 * set.size() + 4,
    };
    cells as u32
}
