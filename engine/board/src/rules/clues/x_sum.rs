//! X-sums: the total of the first X digits of a row or column, where X is the first of them.

use crate::rules::prelude::*;

pub(super) const X_SUM: Definition = Definition {
    cues: Cues {
        on: &[Kind::Outside],
        names: &["x sum & !10|join|cage", "xsum"],
        phrases: &["sum & first x|n"],
        allows: "closest nearest",
        ..Cues::NONE
    },
    noun: |count| message!(x_sum_noun, count),
    value: Meaning::Total { least: 1 },
    called: &["xsum", "x sum", "x sums"],
    look: Some(label!(x_sum_look)),
    draw: |sketch, clue| {
        sketch.framed_number(clue, |it, at| it.circle(at, 0.36, Ink::Paper, Some(Ink::Pen)))
    },
    is_on_top: true,
    examples: &[["20 = 16", "20 = 15"], ["17 = 21", "27 = 7"]],
    ..define!("xsum", Outside, x_sum_name, x_sum_rule, x_sum_lesson, lower)
};

/// Up to this size the automaton remembers which digits it has added, and so repeats none.
const LARGEST_REMEMBERED: usize = 10;

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (size, (house, mut cells)) = (lowering.size(), lowering.beside(clue)?);
    let Some(total) = number(clue)? else { return Ok(()) };
    let may_lead = |first: usize| {
        let others = || (1..=size).filter(move |&digit| digit != first);
        let [least, most]: [usize; 2] =
            [others().take(first - 1).sum(), others().rev().take(first - 1).sum()];
        (first + least..=first + most).contains(&total)
    };
    cells.truncate((1..=size).rfind(|&first| may_lead(first)).ok_or_else(impossible)?);
    // The state is how many cells are still to add, what they must make, and the digits added.
    let step = |state: Option<(usize, usize, u32)>, digit: usize| {
        let (left, rest, seen) = state.or_else(|| may_lead(digit).then_some((digit, total, 0)))?;
        let bit = u32::from(size <= LARGEST_REMEMBERED) << digit;
        match (left, rest.checked_sub(digit).filter(|_| seen & bit == 0)) {
            (0, _) | (1, Some(0)) => Some(Some((0, 0, 0))),
            (2.., Some(rest)) => Some(Some((left - 1, rest, seen | bit))),
            _ => None,
        }
    };
    let words = message!(x_sum_clue, first = lit(&cells[..1]), house, total);
    let statement = Statement::at(cells[0], words).argued(Gist::XSum(cells.clone(), total));
    lowering
        .require(statement, [lowering.automaton(cells, None, step, |end| end == Some((0, 0, 0)))])
}
