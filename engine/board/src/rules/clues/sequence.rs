//! Sequence lines: digits rise or fall by equal steps.

use crate::rules::prelude::*;

pub(super) const SEQUENCE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        names: &["sequence line"],
        phrases: &["arithmetic", "constant differ", "increase .. same amount"],
        allows: "ordered progression",
        ..Cues::NONE
    },
    noun: |count| message!(sequence_noun, count),
    look: Some(label!(sequence_look)),
    draw: |sketch, clue| sketch.lines(clue, 0.18, Ink::Brown),
    has_lanes: true,
    examples: &[["11 13 15", "11 12 14"]],
    ..define!("sequenceline", Lines, sequence_name, sequence_rule, sequence_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)? {
        lowering.check_once(&line)?;
        // Wider spans follow from the narrowest, but bound the step at once.
        for far in 1..=lowering.size() / 2 {
            for span in line.windows(2 * far + 1) {
                let (ends, middle) = ([span[0], span[2 * far]], span[far]);
                let words = message!(sequence_clue, middle = lit(&[middle]), ends = lit(&ends));
                lowering.require(
                    Statement::at(middle, words),
                    [lowering.balance(&ends, &[middle; 2])],
                )?;
            }
        }
    }
    Ok(())
}
