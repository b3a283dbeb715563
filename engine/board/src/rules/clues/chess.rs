//! Anti-knight and anti-king: cells a chess move apart differ.

use crate::rules::definition::{Definition, phrase};
use crate::rules::error::Checked;
use crate::rules::lowering::Lowering;

pub(super) const KNIGHT: Definition = Definition::new(
    phrase("Anti-knight", "Anticavalo"),
    phrase(
        "Cells a knight's move apart hold different digits.",
        "Casas a um salto de cavalo uma da outra têm dígitos diferentes.",
    ),
    |lowering, _| keep_apart(lowering, &[(1, 2), (2, 1), (1, -2), (2, -1)]),
);

pub(super) const KING: Definition = Definition::new(
    phrase("Anti-king", "Antirrei"),
    phrase(
        "Cells that touch at a corner hold different digits.",
        "Casas que se tocam por um canto têm dígitos diferentes.",
    ),
    |lowering, _| keep_apart(lowering, &[(1, 1), (1, -1)]),
);

fn keep_apart(lowering: &mut Lowering<'_>, moves: &[(i8, i8)]) -> Checked {
    for pair in lowering.pairs(moves) {
        lowering.houses.keep_apart(pair.into_iter().collect());
    }
    Ok(())
}
