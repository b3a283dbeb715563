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
            "digit .. touch|meet diagonally .. different & !not",
        ],
        unless: "cage line sum",
        allows: "same chess point",
        ..Cues::NONE
    },
    called: &["antiking", "anti king", "king move", "king s"],
    ..define!("antiking", Switch, king_name, king_rule, king_lesson, lower_king)
};

pub(super) const WRAPPED_KNIGHT: Definition = Definition {
    cues: Cues {
        everywhere: &["knight|antiknight & wrap*|toroidal"],
        allows: "anti chess move same",
        ..Cues::NONE
    },
    ..define!(
        "wrappedknight",
        Switch,
        wrapped_knight_name,
        wrapped_knight_rule,
        knight_lesson,
        lower_wrapped
    )
};

const KNIGHT_MOVES: [(i8, i8); 4] = [(1, 2), (2, 1), (1, -2), (2, -1)];

/// A move that leaves the board is a long one back across it.
fn lower_wrapped(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower_knight(lowering, clue)?;
    let back = |step: i8| step - step.signum() * lowering.size() as i8;
    let wrapped =
        |(down, across)| [(back(down), across), (down, back(across)), (back(down), back(across))];
    let moves = KNIGHT_MOVES.map(wrapped).concat();
    lowering.keep_apart(&moves, |cell, others| message!(wrapped_knight_sight, cell, others))
}

fn lower_knight(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    let sight = |cell, others| message!(knight_sight, cell, others);
    lowering.keep_apart(&KNIGHT_MOVES, sight)
}

fn lower_king(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    lowering.keep_apart(&[(1, 1), (1, -1)], |cell, others| message!(king_sight, cell, others))
}
