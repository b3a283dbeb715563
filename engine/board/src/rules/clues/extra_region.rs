//! Extra regions, such as the four windows of a windoku.

use crate::rules::definition::{Definition, phrase};

pub(super) const EXTRA_REGION: Definition = Definition::new(
    phrase("Extra regions", "Regiões extras"),
    phrase(
        "No digit repeats in a shaded region.",
        "Nenhum dígito se repete numa região sombreada.",
    ),
    |lowering, clue| lowering.group(lowering.cells(&clue.cells)?.into_iter().collect()),
)
.drawn(|sketch, clue| sketch.shade(clue.cells.iter().copied()));
