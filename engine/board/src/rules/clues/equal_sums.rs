//! Equal sums: several sets of cells have the same total, which is not given.

use crate::rules::prelude::*;

pub(super) const EQUAL_SUMS: Definition = Definition {
    cues: Cues {
        on: &[Kind::Outlines, Kind::Lines],
        phrases: &["same sum|digit|amount|value & sum & \
                !box|region|border*|segment|circle|centre|colour|other|row|size|pair|split|dot|group|least|distance"],
        unless: "dotted solid",
        allows: "determined deduced solver",
        joining: Joining::All,
        ..Cues::NONE
    },
    noun: |count| message!(equal_sums_noun, count),
    look: Some(label!(equal_sums_look)),
    draw,
    is_on_top: true,
    examples: &[["11 14 / 12 13", "11 12 / 13 14"]],
    ..define!("equalsums", Lines, equal_sums_name, equal_sums_rule, equal_sums_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let parts: Vec<_> = lowering.lines(clue)?.iter().map(|part| each_once(part)).collect();
    lowering.require_equal_totals(&parts, |one, other| message!(equal_sums_clue, one, other))
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let letter = sketch.letter();
    clue.lines.iter().for_each(|part| sketch.solid_cage(part, &letter));
}
