//! Chains of strong and weak links, and the colorings that are read off them.

mod chain;
mod cluster;
mod coloring;
mod coloring_words;
mod frames;
mod overview;
mod remote_pair;
mod route;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(super) use chain::Chain;
pub(super) use frames::{SET_ROLES, follow_link, suppose_candidate};
pub(super) use route::report_chains;

use super::{Finder, Findings, Flow, GO_ON};
use crate::catalogue::Technique;
use crate::links::{GraphBuilder, WeakLinks, targets};
use crate::position::Position;

pub(super) const FINDERS: &[(Technique, Finder)] = &[
    (Technique::RemotePair, remote_pair::remote_pairs),
    (Technique::SimpleColoring, coloring::simple_coloring),
    (Technique::MultiColoring, coloring::multi_coloring),
    (Technique::XChain, x_chains),
    (Technique::XyChain, xy_chains),
    (Technique::Aic, alternating_chains),
    (Technique::GroupedAic, grouped_chains),
];

/// One strong link alone is a locked candidate, not a chain.
const ANY_LENGTH: RangeInclusive<usize> = 2..=usize::MAX;

fn x_chains(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let links = GraphBuilder::new(position, WeakLinks::OnDigits).houses();
    search(Technique::XChain, links, position, findings)
}

fn xy_chains(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let links = GraphBuilder::new(position, WeakLinks::OnDigits).cells();
    search(Technique::XyChain, links, position, findings)
}

fn alternating_chains(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let links = GraphBuilder::new(position, WeakLinks::All).cells().houses();
    search(Technique::Aic, links, position, findings)
}

/// Chains through almost locked sets are listed, but never offered as the one next step: they
/// include every pattern of such sets, and those are easier to see under their own names.
fn grouped_chains(position: &Position, findings: &mut Findings<'_>) -> Flow {
    let links = || GraphBuilder::new(position, WeakLinks::All).houses().groups();
    let graph = links().cells().finish();
    let plain = targets(&graph, position, findings.wants_one(), findings.budget)?;
    report_chains(Technique::GroupedAic, ANY_LENGTH, &graph, &plain, position, findings)?;
    if findings.wants_one() || findings.longest_chain.is_some() {
        return GO_ON;
    }
    let survey = findings.survey(position)?;
    let graph = survey.link(survey.bend(links(), position), position);
    let mut others = targets(&graph, position, false, findings.budget)?;
    others.retain(|other| plain.iter().all(|target| target.victim != other.victim));
    report_chains(Technique::GroupedAic, ANY_LENGTH, &graph, &others, position, findings)
}

fn search(
    technique: Technique,
    links: GraphBuilder<'_>,
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let graph = links.finish();
    let targets = targets(&graph, position, findings.wants_one(), findings.budget)?;
    report_chains(technique, ANY_LENGTH, &graph, &targets, position, findings)
}
