//! Extra regions, such as the four windows of a windoku.

use crate::rules::prelude::*;

pub(super) const EXTRA_REGION: Definition = Definition {
    called: &["windoku", "hyper", "nrc", "extraregion", "extra region", "extra regions"],
    draw: |sketch, clue| sketch.shade(clue.cells.iter().copied()),
    examples: &[["11 22 13", "11 33"]],
    ..Definition::new(
        "extraregion",
        Form::Cells,
        phrase("Extra regions", "Regiões extras"),
        phrase(
            "No digit repeats in a shaded region.",
            "Nenhum dígito se repete numa região sombreada.",
        ),
        |lowering, clue| lowering.group(lowering.cells(&clue.cells)?.into_iter().collect(), &WORDS),
    )
};

const WORDS: Grouping = Grouping {
    name: phrase("the shaded region at {cell}", "região sombreada de {cell}"),
    sight: phrase(
        "{cell} sees {others} within a shaded region.",
        "{cell} vê {others} dentro de uma região sombreada.",
    ),
};
