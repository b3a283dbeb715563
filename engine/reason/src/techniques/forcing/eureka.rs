//! An argument in Eureka notation, as a chain with memory.
//!
//! Each line is a strong link from what is off to what follows. A `*` after a link says that a
//! later one remembers it; a `*` before some candidates, that a remembered link turned them off. A
//! link that does not go on from the one before follows a comma, and an inner argument stands in
//! square brackets. The last term is the cell or house that has nothing left.

use super::standing::{Standing, cells_of, digits_of};
use crate::grid::Candidate;
use crate::implications::{CELL, Inference};
use crate::step::Eureka;

/// The cases of an argument, each of which opens with its supposition.
pub(super) fn nets(eureka: Eureka<'_>, cases: &[Vec<Inference>]) -> String {
    cases.iter().map(|lines| net(eureka, lines)).collect::<Vec<_>>().join(" || ")
}

pub(super) fn net(eureka: Eureka<'_>, lines: &[Inference]) -> String {
    let (mut standing, mut terms) = (Standing::new(eureka.position), Vec::<String>::new());
    for (at, line) in lines.iter().enumerate() {
        let (mut fresh, mut recalled) = (Vec::new(), Vec::new());
        for off in standing.premises(line) {
            let earlier = standing.cause(off).filter(|cause| cause + 1 < at);
            if let Some(cause) = earlier.filter(|&cause| !terms[cause].ends_with('*')) {
                terms[cause].push('*');
            }
            if earlier.is_some() { &mut recalled } else { &mut fresh }.push(off);
        }
        terms.push(match *line {
            Inference::Suppose(mark) => {
                let opening = if at == 0 { "" } else { ", [" };
                opening.to_owned() + &eureka.candidate(standing.cover.candidate(mark))
            }
            Inference::Refuted(..) => "]".to_owned(),
            _ => {
                let joint = if fresh.is_empty() { ", " } else { " - " };
                joint.to_owned() + &link(eureka, &standing, line, [&fresh, &recalled])
            }
        });
        standing.read(*line);
    }
    terms.concat()
}

/// One line, from the candidates that the line before turned off and those that are remembered.
fn link(
    eureka: Eureka<'_>,
    standing: &Standing<'_>,
    line: &Inference,
    offs: [&[Candidate]; 2],
) -> String {
    let (cover, kept) = (standing.cover, standing.kept(line));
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
