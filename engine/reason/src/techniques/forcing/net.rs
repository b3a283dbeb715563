//! An argument in Eureka notation, as a chain with memory.
//!
//! Each line is a strong link from what is off to what follows. A `*` after a link says that a
//! later one remembers it; a `*` before some candidates, that a remembered link turned them off. A
//! link that does not go on from the one before follows a comma, and an inner argument stands in
//! square brackets. The last term is the cell or house that has nothing left.

use super::narrator::Narrator;
use super::sentences::{cells_of, digits_of};
use crate::grid::Candidate;
use crate::implications::{CELL, Inference};
use crate::step::Eureka;

pub(super) fn net(eureka: Eureka<'_>, lines: &[Inference]) -> String {
    let narrator = Narrator::new(eureka.position);
    let cover = narrator.cover;
    // A term a line, the lines still standing, and where among those each supposition opens.
    let (mut terms, mut standing, mut openings) = (Vec::<String>::new(), Vec::new(), Vec::new());
    let mut is_remembered = vec![false; lines.len()];
    for (at, line) in lines.iter().enumerate() {
        let term = match *line {
            Inference::Suppose(mark) => {
                openings.push(standing.len());
                format!(
                    "{}{}",
                    if at == 0 { "" } else { ", [" },
                    eureka.candidate(cover.candidate(mark))
                )
            }
            Inference::Deny(_) | Inference::Refuted(..) => {
                standing.truncate(openings.pop().unwrap_or(0));
                "]".to_owned()
            }
            _ => {
                let (mut fresh, mut recalled) = (Vec::new(), Vec::new());
                for off in narrator.premises(line) {
                    let rules_out = |&cause: &usize| lines[cause].rules_out(cover, cover.mark(off));
                    match standing.iter().copied().rfind(rules_out) {
                        Some(cause) if cause + 1 < at => {
                            is_remembered[cause] = true;
                            recalled.push(off);
                        }
                        _ => fresh.push(off),
                    }
                }
                let joint = if fresh.is_empty() { ", " } else { " - " };
                joint.to_owned() + &link(eureka, &narrator, line, [&fresh, &recalled])
            }
        };
        terms.push(term);
        standing.push(at);
    }
    let starred =
        |(term, is_remembered): (String, bool)| term + if is_remembered { "*" } else { "" };
    terms.into_iter().zip(is_remembered).map(starred).collect()
}

/// One line, from the candidates that the line before turned off and those that are remembered.
fn link(
    eureka: Eureka<'_>,
    narrator: &Narrator<'_>,
    line: &Inference,
    offs: [&[Candidate]; 2],
) -> String {
    let (cover, kept) = (narrator.cover, narrator.sources(line));
    let (truths, _) = line.bases(cover);
    let either = |write: &dyn Fn(&[Candidate]) -> String| {
        let marked = offs.into_iter().zip(["", "*"]).filter(|(offs, _)| !offs.is_empty());
        marked.map(|(offs, star)| format!("{star}{}", write(offs))).collect::<Vec<_>>().join("|")
    };
    let all = [offs[0], offs[1], &kept].concat();
    let is_plain = offs.iter().all(|offs| offs.is_empty());
    if truths[0].kind() == CELL {
        let off = either(&|offs| eureka.digits(digits_of(offs)));
        let sign = if kept.is_empty() || is_plain { "" } else { "=" };
        let on = eureka.digits(digits_of(&kept));
        return format!("({off}{sign}{on}){}", eureka.cells(cells_of(&all)));
    }
    let digits = eureka.digits(digits_of(&all));
    let off = format!("({digits}){}", either(&|offs| eureka.cells_with(cells_of(offs), "|")));
    let houses =
        |truths: &[_]| eureka.houses(truths.iter().filter_map(|&t| Some(cover.house(t)?.0)));
    let on = match line {
        Inference::Clash(_) => return off,
        Inference::Pattern(fish) if fish.size() == 2 && fish.covers[0].kind() != CELL => {
            format!("({digits}){}\\{}", houses(&fish.bases), houses(&fish.covers))
        }
        _ => format!("({digits}){}", eureka.cells(cells_of(&kept))),
    };
    if is_plain { on } else { format!("{off} = {on}") }
}
