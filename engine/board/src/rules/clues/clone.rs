//! Clones: two sets of cells hold the same digits, place for place.

use crate::rules::prelude::*;

pub(super) const CLONE: Definition = Definition {
    draw: draw,
    examples: &[["11 12 / 24 25", "11 12 / 25 24"]],
    ..Definition::new(
        "clone",
        Form::Twins,
        phrase("Clones", "Clones"),
        phrase(
            "Shaded shapes with the same letter hold the same digits in the same places.",
            "Formas sombreadas com a mesma letra têm os mesmos dígitos nas mesmas posições.",
        ),
        lower,
    )
};

const STATED: Phrase = phrase(
    "As clones, {these} hold the same digit.",
    "Por serem clones, {these} têm o mesmo dígito.",
);

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (count, twins) = (clue.cells.len(), clue.clone_cells.len());
    if count != twins {
        return Err(fault!(en: "it has {count} cells, and its clone has {twins}",
            pt_br: "tem {count} casas, e o seu clone tem {twins}"));
    }
    for (cell, twin) in
        lowering.path(&clue.cells)?.into_iter().zip(lowering.path(&clue.clone_cells)?)
    {
        let equal = lowering.pair([cell, twin], |a, b| a == b);
        lowering.require(Statement::new(STATED, &[cell, twin]), [equal])?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let index = sketch.index;
    let letter = char::from(b'a' + (index % 26) as u8).to_string().repeat(1 + index / 26);
    sketch.shade(clue.spots());
    for [x, y] in [clue.cells[0], clue.clone_cells[0]].map(centre) {
        sketch.text([x + 0.36, y - 0.36], 0.24, &letter, Ink::Pen);
    }
}
