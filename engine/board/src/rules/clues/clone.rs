//! Clones: two sets of cells hold the same digits, place for place.

use crate::rules::prelude::*;

pub(super) const CLONE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Shading, Kind::Outlines],
        names: &["clone*"],
        phrases: &["same digit & same .. position"],
        allows: "relative",
        ..Cues::NONE
    },
    noun: |count| message!(clone_noun, count),
    look: Some(label!(clone_look)),
    draw,
    examples: &[["11 12 / 24 25", "11 12 / 25 24"]],
    ..define!("clone", Twins, clone_name, clone_rule, clone_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (count, twins) = (clue.cells.len(), clue.clone_cells.len());
    if count != twins {
        return Err(fault!(clone_unequal, count, twins));
    }
    let (cells, twins) = (lowering.path(&clue.cells)?, lowering.path(&clue.clone_cells)?);
    for (cell, twin) in cells.into_iter().zip(twins) {
        let words = message!(clone_clue, cells = lit(&[cell, twin]));
        lowering.require_pair([cell, twin], words, |a, b| a == b)?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let letter = sketch.letter();
    sketch.shade(clue.spots());
    for [x, y] in [clue.cells[0], clue.clone_cells[0]].map(centre) {
        sketch.text([x + 0.36, y - 0.36], 0.24, &letter, Ink::Pen);
    }
}
