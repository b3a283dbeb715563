//! Patterns of almost locked sets: cells of a house with one digit more than they need.

mod aligned;
mod aligned_cases;
mod blossom;
mod pairs;
mod sue_de_coq;

use super::chains::report_chains;
use super::{Finder, Findings, Flow};
use crate::catalogue::Technique;
use crate::position::Position;

pub(super) const FINDERS: &[(Technique, Finder)] = &[
    (Technique::WxyzWing, |at, findings| pairs::wings(Technique::WxyzWing, 3, at, findings)),
    (Technique::VwxyzWing, |at, findings| pairs::wings(Technique::VwxyzWing, 4, at, findings)),
    (Technique::UvwxyzWing, |at, findings| pairs::wings(Technique::UvwxyzWing, 5, at, findings)),
    (Technique::TuvwxyzWing, |at, findings| pairs::wings(Technique::TuvwxyzWing, 6, at, findings)),
    (Technique::AlignedPairExclusion, aligned::pairs),
    (Technique::AlignedTripletExclusion, aligned::triplets),
    (Technique::SueDeCoq, sue_de_coq::sue_de_coq),
    (Technique::AlsXz, pairs::als_xz),
    (Technique::AlsXyWing, |at, findings| chains(Technique::AlsXyWing, 3, at, findings)),
    (Technique::AlsChain, |at, findings| chains(Technique::AlsChain, usize::MAX, at, findings)),
    (Technique::DeathBlossom, blossom::death_blossoms),
];

/// Chains of three to `longest` sets.
fn chains(
    technique: Technique,
    longest: usize,
    position: &Position,
    findings: &mut Findings<'_>,
) -> Flow {
    let survey = findings.survey(position)?;
    let (graph, targets) = survey.chains(position, findings.budget)?;
    report_chains(technique, 3..=longest, graph, targets, position, findings)
}
