//! Whispers: neighbours along a line differ by at least some gap.

use crate::rules::prelude::*;

pub(super) const WHISPERS: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "green", None), (Kind::Lines, "orange", Some(4))],
        names: &["dutch & whisper* & =4", "whisper*"],
        phrases: &[
            "differ .. least|minimum #",
            "minimum differ #",
            "differ .. # or more|greater",
            "least # apart|away|more|differ*",
            "# or more apart",
        ],
        unless: "diamond lockout",
        allows: "german consecutive directly",
        ..Cues::NONE
    },
    noun: |count| message!(whispers_noun, count),
    called: &["whisper"],
    value: Meaning::Usually(usual_gap),
    look: Some(label!(whispers_look)),
    draw,
    examples: &[["11 21", "11 21 31"], ["11 22 12 23 11", "11 22 12 11"]],
    ..define!("whispers", Lines, whispers_name, whispers_rule(value), whispers_lesson, lower)
};

fn usual_gap(size: usize) -> usize {
    size.div_ceil(2)
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let gap = number(clue)?.unwrap_or(usual_gap(lowering.size()));
    for line in lowering.lines(clue)? {
        let apart = |pair: &[Cell]| lowering.pair([pair[0], pair[1]], |a, b| a.abs_diff(b) >= gap);
        let pairs: Vec<_> = line.windows(2).map(apart).collect();
        let (is_loop, cells) = unrolled(&line);
        let words = message!(whispers_clue, is_loop, cells = lit(cells), gap);
        lowering.require(Statement::at(line[0], words), pairs)?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 0.18, Ink::Green);
    if let Some(gap) = sketch.value {
        sketch.number_lines(clue, gap);
    }
}
