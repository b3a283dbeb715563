//! Bulbless thermometers: digits rise from one end of a line, or from the other.

use crate::rules::prelude::*;

pub(super) const BULBLESS_THERMOMETER: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        names: &[
            "bulbless",
            "bulb less thermo",
            "ambiguous thermo",
            "thermo & either|1 end & deduce*|determine*",
        ],
        phrases: &["increase & 1 end .. other"],
        allows: "arranged solver but",
        ..Cues::NONE
    },
    noun: |count| message!(thermometer_noun, count),
    called: &["thermo", "thermometer", "termômetro"],
    look: Some(label!(bulbless_look)),
    draw,
    has_lanes: true,
    examples: &[["14 12 11", "11 14 12"]],
    ..define!("bulblessthermometer", Lines, bulbless_name, bulbless_rule, bulbless_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)? {
        lowering.check_once(&line)?;
        // The state is the latest digit, 0 until read, and whether they rise, once that is known.
        let step = |(last, rises): (usize, Option<bool>), digit: usize| match last {
            0 => Some((digit, None)),
            _ if digit == last || rises == Some(digit < last) => None,
            _ => Some((digit, Some(digit > last))),
        };
        let statement = Statement::at(line[0], message!(bulbless_clue, cells = lit(&line)));
        lowering.require(statement, [lowering.automaton(line, (0, None), step, |_| true)])?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 0.3, Ink::Grey);
    let is_broad = |&(at, _): &(usize, _)| !matches!(sketch.lanes.get(at), Some(Some(_)));
    for (_, line) in Vec::from_iter(clue.lines.iter().enumerate().filter(is_broad)) {
        sketch.path(line.iter().copied().map(centre), 0.14, Ink::Paper);
    }
}
