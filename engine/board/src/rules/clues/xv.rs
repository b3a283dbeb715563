//! X and V: neighbours that total 10 or 5, and the rule for those with no letter.

use crate::rules::prelude::*;

pub(super) const XV: Definition = Definition {
    cues: Cues {
        on: &[Kind::Letters],
        usual: &[(Kind::Letters, "", None)],
        names: &["xv & !15"],
        phrases: &["x & 10", "v & 5"],
        unless: "cage",
        ..Cues::NONE
    },
    noun: |count| message!(xv_noun, count),
    value: Meaning::Letter(&["X", "V"]),
    technique: Some(Technique::ClueLimit),
    called: &["xv"],
    draw,
    is_on_top: true,
    examples: &[["11 21 = V", "11 21 = X"]],
    ..define!("xv", Edge, xv_name, xv_rule, xv_lesson, lower)
};

pub(super) const NEGATIVE_XV: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "allgiven & x & v & @xv",
            "allgiven & xv & @xv",
            "adjacent|orthogonal|domino|edge & not & sum .. 5 or 10 & \
                !line|cage|diagonal*",
        ],
        allows: "negative either marking",
        ..Cues::NONE
    },
    noun: |count| message!(no_xv_noun, count),
    reads: &[XV.key],
    ..define!("negative xv", Switch, no_xv_name, no_xv_rule, no_xv_lesson, lower_negative)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let cells = lowering.two_cells(clue)?;
    let (letter, total) = match clue.value.as_deref() {
        None => return Ok(()),
        Some("X" | "x") => ('X', 10_usize),
        Some("V" | "v") => ('V', 5),
        Some(_) => return Err(fault!(xv_unknown_letter)),
    };
    let sum = lowering.sum(cells.map(|cell| (cell, 1)), total);
    let words = message!(xv_clue, letter, cells = lit(&cells), total);
    lowering.require(Statement::at(cells[0], words), [sum])
}

fn lower_negative(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    let letters = lowering.read[0].iter().filter(|clue| clue.value.is_some());
    for cells in lowering.unmarked_sides(letters) {
        let words = message!(no_xv_clue, cells = lit(&cells));
        lowering.require_pair(cells, words, |a, b| a + b != 5 && a + b != 10)?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    if let Some(letter) = &clue.value {
        sketch.circle(middle(&clue.cells), 0.15, Ink::Paper, None);
        sketch.text(middle(&clue.cells), 0.32, &letter.to_uppercase(), Ink::Pen);
    }
}
