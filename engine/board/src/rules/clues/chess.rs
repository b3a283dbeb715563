//! Anti-knight and anti-king: cells a chess move apart differ.

use crate::rules::prelude::*;

pub(super) const KNIGHT: Definition = Definition {
    cues: Cues {
        everywhere: &["antiknight", "anti knight", "knight & not|norepeat|different"],
        unless: "cage line sum",
        allows: "same chess move",
        ..Cues::NONE
    },
    called: &["knight", "cavalo", "anticavalo"],
    ..define!("antiknight", Switch, knight_name, knight_rule, knight_lesson, lower_knight)
};

pub(super) const KING: Definition = Definition {
    cues: Cues {
        everywhere: &[
            "antiking",
            "anti king",
            "king & move & not|norepeat|different",
            "touch|adjacent & diagonally & not .. same",
        ],
        unless: "cage line sum",
        allows: "same chess",
        ..Cues::NONE
    },
    called: &["antiking", "anti king", "king move", "king s"],
    ..define!("antiking", Switch, king_name, king_rule, king_lesson, lower_king)
};

fn lower_knight(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    let sight = |cell, others| message!(knight_sight, cell, others);
    lowering.keep_apart(&[(1, 2), (2, 1), (1, -2), (2, -1)], sight)
}

fn lower_king(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    lowering.keep_apart(&[(1, 1), (1, -1)], |cell, others| message!(king_sight, cell, others))
}
