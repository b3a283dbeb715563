//! Anti-knight and anti-king: cells a chess move apart differ.

use crate::rules::prelude::*;

pub(super) const KNIGHT: Definition = Definition {
    called: &["knight", "cavalo", "anticavalo"],
    ..Definition::new(
        "antiknight",
        Form::Switch,
        label!(knight_name),
        |_, _| message!(knight_rule),
        |lowering, _| {
            lowering.keep_apart(LEAPS, |cell, others| message!(knight_sight, cell, others))
        },
    )
};

pub(super) const KING: Definition = Definition {
    called: &["antiking", "anti king", "king move", "king s"],
    ..Definition::new(
        "antiking",
        Form::Switch,
        label!(king_name),
        |_, _| message!(king_rule),
        |lowering, _| lowering.keep_apart(STEPS, |cell, others| message!(king_sight, cell, others)),
    )
};

const LEAPS: Moves = &[(1, 2), (2, 1), (1, -2), (2, -1)];
const STEPS: Moves = &[(1, 1), (1, -1)];
