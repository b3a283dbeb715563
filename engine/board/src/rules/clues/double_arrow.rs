//! Double arrows: the digits along a line add up to those at its two ends.

use crate::rules::prelude::*;

pub(super) const DOUBLE_ARROW: Definition = Definition {
    cues: Cues {
        on: &[Kind::Links],
        names: &["double arrow"],
        phrases: &["sum & same|equal & circle"],
        unless: "product concatenat* box segment",
        allows: "either",
        ..Cues::NONE
    },
    noun: |count| message!(double_arrow_noun, count),
    called: &["arrow", "seta"],
    look: Some(label!(double_arrow_look)),
    draw: |sketch, clue| sketch.ringed_lines(clue, Ink::Pink),
    examples: &[["11 12 13 14", "11 12 13"]],
    ..define!(
        "doublearrow",
        Lines,
        double_arrow_name,
        double_arrow_rule,
        double_arrow_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)?.iter().filter(|line| line.len() > 2) {
        let (ends, inner) = lowering.ends(line)?;
        let words = message!(double_arrow_clue, line = lit(inner), circles = lit(&ends));
        lowering.require(Statement::at(ends[0], words), [lowering.balance(inner, &ends)])?;
    }
    Ok(())
}
