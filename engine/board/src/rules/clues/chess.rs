//! Anti-knight and anti-king: cells a chess move apart differ.

use crate::rules::prelude::*;

pub(super) const KNIGHT: Definition = Definition {
    called: &["knight", "cavalo", "anticavalo"],
    ..Definition::new(
        "antiknight",
        Form::Switch,
        phrase("Anti-knight", "Anticavalo"),
        phrase(
            "Cells a knight's move apart hold different digits.",
            "Casas a um salto de cavalo uma da outra têm dígitos diferentes.",
        ),
        |lowering, _| lowering.keep_apart(&[(1, 2), (2, 1), (1, -2), (2, -1)], LEAP),
    )
};

pub(super) const KING: Definition = Definition {
    called: &["antiking", "anti king", "king move", "king s"],
    ..Definition::new(
        "antiking",
        Form::Switch,
        phrase("Anti-king", "Antirrei"),
        phrase(
            "Cells that touch at a corner hold different digits.",
            "Casas que se tocam por um canto têm dígitos diferentes.",
        ),
        |lowering, _| lowering.keep_apart(&[(1, 1), (1, -1)], TOUCH),
    )
};

const LEAP: Phrase = phrase(
    "{cell} sees {others} by a knight's move.",
    "{cell} vê {others} por um salto de cavalo.",
);
const TOUCH: Phrase =
    phrase("{cell} sees {others} across a corner.", "{cell} vê {others} por um canto.");
