//! Split peas: a line adds up to the number that its two ends spell, in either order.

use crate::rules::prelude::*;

pub(super) const SPLIT_PEA: Definition = Definition {
    cues: Cues {
        on: &[Kind::Links],
        names: &["split pea"],
        phrases: &["sum & concatenat* & circle"],
        allows: "either",
        ..Cues::NONE
    },
    noun: |count| message!(split_pea_noun, count),
    called: &["split pea", "split peas"],
    look: Some(label!(split_pea_look)),
    draw: |sketch, clue| sketch.ringed_lines(clue, Ink::Olive),
    examples: &[["12 13 14 15 11", "12 13 14 16 11"]],
    ..define!("splitpea", Lines, split_pea_name, split_pea_rule, split_pea_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)? {
        let (ends, inner) = lowering.ends(&line)?;
        let cells = [inner, &ends].concat();
        lowering.check_once(&cells)?;
        // The ends are read last. The state is the place, the total and the latest digit.
        let step = |(at, total, last): (usize, usize, usize), digit: usize| {
            let repeats = last == digit && lowering.share_a_house(cells[at], cells[at - 1]);
            let is_spelt =
                at <= inner.len() || [10 * last + digit, 10 * digit + last].contains(&total);
            let total = if at < inner.len() { total + digit } else { total };
            (is_spelt && !repeats).then_some((at + 1, total, digit))
        };
        let spelt = lowering.automaton(cells.clone(), (0, 0, 0), step, |_| true);
        let words = message!(split_pea_clue, line = lit(inner), circles = lit(&ends));
        lowering.require(Statement::at(ends[0], words), [spelt])?;
    }
    Ok(())
}
