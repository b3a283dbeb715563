//! Lockout lines: the ends are far apart, and the digits along the line lie outside them.

use crate::rules::prelude::*;

pub(super) const LOCKOUT: Definition = Definition {
    cues: Cues {
        on: &[Kind::Links],
        names: &["lockout", "lock out"],
        phrases: &[
            "diamond & differ .. least #",
            "diamond & not .. between",
            "diamond & outside .. range",
        ],
        allows: "same either greater smaller endpoint",
        ..Cues::NONE
    },
    noun: |count| message!(lockout_noun, count),
    called: &["lockout"],
    value: Meaning::Usually(usual_gap),
    look: Some(label!(lockout_look)),
    draw,
    examples: &[["12 11 16 15", "12 13 15"], ["12 15 = 3", "12 15 = 4"]],
    ..define!("lockout", Lines, lockout_name, lockout_rule(value), lockout_lesson, lower)
};

fn usual_gap(size: usize) -> usize {
    size / 2
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let gap = number(clue)?.unwrap_or(usual_gap(lowering.size()));
    for line in lowering.lines(clue)? {
        let (ends, inner) = lowering.ends(&line)?;
        let (inner, diamonds) = (each_once(inner), lit(&ends));
        let words = message!(lockout_gap_clue, diamonds = &diamonds, gap);
        lowering.require_pair(ends, words, |a, b| a.abs_diff(b) >= gap)?;
        let cells = [&ends[..], &inner].concat();
        lowering.check_once(&cells)?;
        // The ends are read first. The state is the lower and the higher, 0 until read.
        let step = |(low, high): (usize, usize), digit: usize| match (low, high) {
            (0, 0) => Some((digit, 0)),
            (first, 0) => {
                (first.abs_diff(digit) >= gap).then_some((digit.min(first), digit.max(first)))
            }
            _ => (digit < low || high < digit).then_some((low, high)),
        };
        let outside =
            (!inner.is_empty()).then(|| lowering.automaton(cells, (0, 0), step, |_| true));
        let words = message!(lockout_clue, diamonds, gap, line = lit(&inner));
        lowering.require(Statement::at(ends[0], words), outside)?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 0.1, Ink::Blue);
    line_ends(clue).for_each(|end| sketch.diamond(end, 0.44, 0.07, Ink::Blue));
    if let Some(gap) = sketch.value {
        sketch.number_lines(clue, gap);
    }
}
