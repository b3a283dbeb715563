//! A step's words and marks must agree with the board and with what the step concludes.

use std::collections::BTreeSet;

use whydoku_words::{Label, label};

use super::board::{AuditBoard, OFF_BOARD};
use super::checked::{Checked, require};
use super::claim::{ClaimedFrame, ClaimedStep};
use crate::catalogue::{Language, Role, Technique};
use crate::grid::{Candidate, Cell, House, HouseKind, Houses};
use crate::prose::Span;
use crate::step::{Drawing, LinkKind};

pub(super) fn check(board: &AuditBoard<'_>, technique: Technique, step: &ClaimedStep) -> Checked {
    let is_well_named = step.name.as_deref().is_none_or(|name| may_be_called(technique, name));
    require(is_well_named, label!(flaw_name))?;
    let is_summed_up = step.summary.as_ref().is_none_or(|summary| !summary.trim().is_empty());
    require(is_summed_up, label!(flaw_summary))?;
    check_words(board, &step.text, &step.spans)?;
    let conclusions = [&step.place, &step.eliminate].map(|it| it.iter().copied().collect());
    step.drawing.iter().try_for_each(|drawing| check_marks(board, drawing, &conclusions))?;
    let mut open = 0;
    for ClaimedFrame { text, spans, depth, supposes, drawing } in &step.frames {
        let (depth, opened) = (usize::from(*depth), usize::from(*supposes));
        require((opened..=open + opened).contains(&depth), label!(flaw_depth))?;
        open = depth;
        check_words(board, text, spans)?;
        check_marks(board, drawing, &conclusions)?;
    }
    Ok(())
}

/// A name is wording, which differs by release and language, so only another technique's is wrong.
fn may_be_called(technique: Technique, name: &str) -> bool {
    let is_called = |it: Technique| Language::ALL.iter().any(|&language| it.name(language) == name);
    let mut techniques = Technique::catalogue().chain(Technique::of_variants());
    is_called(technique) || !(name.trim().is_empty() || techniques.any(is_called))
}

fn check_words(board: &AuditBoard<'_>, text: &str, spans: &[Span]) -> Checked {
    require(!text.trim().is_empty(), label!(flaw_no_text))?;
    let runs = spans.iter().map(|span| if span.text == "\n" { " " } else { &span.text });
    require(spans.is_empty() || runs.collect::<String>() == text, label!(flaw_spans))?;
    spans.iter().try_for_each(|span| check_span(board.houses, span))
}

fn check_span(houses: &Houses, span: &Span) -> Checked {
    const MISNAMED: Label = label!(flaw_misnamed);
    let size = houses.size();
    let numbers = || {
        let figures = span.text.split(|letter: char| !letter.is_ascii_digit());
        figures.filter_map(|figures| figures.parse::<usize>().ok())
    };
    require(span.digit.is_none_or(|digit| digit.index() < size), OFF_BOARD)?;
    require(span.house.is_some() == span.index.is_some(), MISNAMED)?;
    let names = |cell: Cell| numbers().eq([cell.index() / size + 1, cell.index() % size + 1]);
    if let Some(cell) = span.cell {
        require(cell.index() < size * size, OFF_BOARD)?;
        require(names(cell), MISNAMED)?;
    }
    if let Some((kind, index)) = span.house.zip(span.index.map(usize::from)) {
        require(index < size, OFF_BOARD)?;
        // A region goes by one of its cells.
        let is_region = || houses.cells_of(House::new(kind, index)).iter().any(names);
        require(numbers().eq([index + 1]) || kind == HouseKind::Box && is_region(), MISNAMED)?;
    }
    Ok(())
}

fn check_marks(
    board: &AuditBoard<'_>,
    drawing: &Drawing,
    [placed, removed]: &[BTreeSet<Candidate>; 2],
) -> Checked {
    let size = board.houses.size();
    require(drawing.houses.iter().all(|mark| usize::from(mark.index) < size), OFF_BOARD)?;
    require(drawing.cells.iter().all(|mark| mark.cell.index() < size * size), OFF_BOARD)?;
    for mark in &drawing.candidates {
        board.check_exists(mark.candidate())?;
        let is_concluded = match mark.role {
            Role::Placed => placed.contains(&mark.candidate()),
            Role::Eliminated => removed.contains(&mark.candidate()),
            _ => true,
        };
        require(is_concluded, label!(flaw_drawn_conclusion))?;
    }
    for link in &drawing.links {
        link.from.iter().chain(&link.to).try_for_each(|&end| board.check_exists(end))?;
        let are_rivals =
            || link.from.iter().all(|&a| link.to.iter().all(|&b| board.are_rivals(a, b)));
        require(link.kind != LinkKind::Weak || are_rivals(), label!(flaw_weak_link))?;
    }
    Ok(())
}
