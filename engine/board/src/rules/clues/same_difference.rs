//! Same-difference lines: neighbours differ by one amount all along a line.

use crate::rules::prelude::*;

pub(super) const SAME_DIFFERENCE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        names: &["same differ line"],
        phrases: &["same differ"],
        allows: "though but determined deduced",
        ..Cues::NONE
    },
    noun: |count| message!(same_difference_noun, count),
    look: Some(label!(same_difference_look)),
    draw: |sketch, clue| sketch.lines(clue, 0.18, Ink::Pink),
    has_lanes: true,
    examples: &[["11 13 15", "11 12 14"], ["11 31 33 12 11", "11 12 13 35 11"]],
    ..define!(
        "samedifferenceline",
        Lines,
        same_difference_name,
        same_difference_rule,
        same_difference_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)?.iter().filter(|line| line.len() > 2) {
        let (is_loop, cells) = unrolled(line);
        lowering.check_once(cells)?;
        // The state is the place, a loop's first digit, and the latest two; 0 until read.
        let step = |(at, first, [last, before]): (usize, usize, [usize; 2]), digit: usize| {
            let repeats = |back: usize, old| {
                old == digit && lowering.share_a_house(cells[at], cells[at - back])
            };
            let fits = before == 0 || digit.abs_diff(last) == last.abs_diff(before);
            let first = if is_loop && at == 0 { digit } else { first };
            (fits && !repeats(1, last) && !repeats(2, before)).then_some((
                at + 1,
                first,
                [digit, last],
            ))
        };
        let closes = |(_, first, [last, before]): (usize, usize, [usize; 2])| {
            !is_loop || first.abs_diff(last) == last.abs_diff(before)
        };
        let steady = lowering.automaton(cells.to_vec(), (0, 0, [0; 2]), step, closes);
        let words = message!(same_difference_clue, is_loop, cells = lit(cells));
        lowering.require(Statement::at(cells[0], words), [steady])?;
    }
    Ok(())
}
