//! Average arrows: a circle holds the mean of the digits along its shaft.

use super::arrow;
use crate::rules::prelude::*;

pub(super) const AVERAGE_ARROW: Definition = Definition {
    cues: Cues {
        on: &[Kind::Arrows],
        phrases: &["average & circle & !sum|equal|same|many"],
        allows: "leave",
        ..Cues::NONE
    },
    noun: |count| message!(average_arrow_noun, count),
    called: &["arrow", "seta"],
    look: Some(label!(average_arrow_look)),
    draw: |sketch, clue| arrow::draw(sketch, clue, Ink::Teal),
    examples: &[["13 / 13 12 14", "13 / 13 12 15"]],
    ..define!(
        "averagearrow",
        Branches,
        average_arrow_name,
        average_arrow_rule,
        average_arrow_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (bulb, shafts) = arrow::parts(lowering, clue)?;
    let [circle] = bulb[..] else { return Err(impossible()) };
    for shaft in &shafts {
        let words = message!(average_arrow_clue, circle = lit(&bulb), shaft = lit(shaft));
        lowering.require(
            Statement::at(circle, words),
            [lowering.balance(shaft, &vec![circle; shaft.len()])],
        )?;
    }
    Ok(())
}
