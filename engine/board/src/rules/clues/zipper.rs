//! Zipper lines: cells equally far from the middle have one total.

use crate::rules::prelude::*;

pub(super) const ZIPPER: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "lavender", None)],
        names: &["zipper"],
        phrases: &["equidistant|distance & centre & sum"],
        allows: "same odd even length spot",
        ..Cues::NONE
    },
    noun: |count| message!(zipper_noun, count),
    called: &["zipper", "zíper"],
    look: Some(label!(zipper_look)),
    draw,
    has_lanes: true,
    examples: &[["11 13 12", "11 12 13"], ["11 12 13 14", "11 12 13 15"]],
    ..define!("zipperline", Lines, zipper_name, zipper_rule, zipper_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for line in lowering.lines(clue)?.iter().filter(|line| line.len() > 2) {
        // A loop has no middle.
        lowering.ends(line)?;
        let half = line.len() / 2;
        let pairs: Vec<_> =
            (0..half).rev().map(|at| [line[at], line[line.len() - 1 - at]]).collect();
        if line.len().is_multiple_of(2) {
            lowering.require_equal_totals(&pairs, |one, other| {
                message!(zipper_pairs_clue, one, other)
            })?;
            continue;
        }
        let middle = [line[half]];
        for pair in pairs {
            let words = message!(zipper_clue, pair = lit(&pair), middle = lit(&middle));
            lowering
                .require(Statement::at(middle[0], words), [lowering.balance(&pair, &middle)])?;
        }
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 0.18, Ink::Violet);
    for line in &clue.lines {
        let midway = middle(&line[(line.len() - 1) / 2..=line.len() / 2]);
        sketch.circle(
            midway,
            if line.len().is_multiple_of(2) { 0.17 } else { 0.27 },
            Ink::Violet,
            None,
        );
    }
}
