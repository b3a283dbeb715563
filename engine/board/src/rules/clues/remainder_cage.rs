//! Remainder cages: what the total leaves when it is divided by some number.

use super::cage;
use crate::rules::prelude::*;

pub(super) const REMAINDER_CAGE: Definition = Definition {
    noun: |count| message!(cage_noun, count),
    called: &["killer", "cage", "gaiola"],
    cues: Cues {
        on: &[Kind::Cages],
        phrases: &["remainder & split", "mod|modulo"],
        instead_of: "killercage",
        allows: "norepeat repeat",
        clues: Some(cage::stated),
        ..Cues::NONE
    },
    detail: cage::detail,
    look: Some(label!(remainder_cage_look)),
    draw,
    is_on_top: true,
    examples: &[
        [r#"12 13 = 0 + {"modulus":5}"#, r#"12 13 = 1 + {"modulus":5}"#],
        [r#"12 25 = 1 + {"modulus":3}"#, r#"12 25 = 2 + {"modulus":3}"#],
    ],
    ..define!(
        "remaindercage",
        Cells,
        remainder_cage_name,
        remainder_cage_rule,
        remainder_cage_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (cells, remainder) =
        (cage::cells(lowering, clue)?, number(clue)?.ok_or_else(|| missing("value"))?);
    let modulus = usize::from(clue.modulus.ok_or_else(|| missing("modulus"))?);
    if modulus < 2 {
        return Err(fault!(clue_bad_modulus, most = u8::MAX));
    }
    let add = |so_far, digit| Some((so_far + digit) % modulus);
    let statement = Statement::at(
        cells[0],
        message!(remainder_cage_clue, cells = lit(&cells), remainder, modulus),
    );
    lowering.require(statement, [lowering.in_any_order(cells, 0, add, |left| left == remainder)])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    if let (Some(remainder), Some(modulus)) = (&clue.value, clue.modulus) {
        cage::draw_other(sketch, clue, &format!("{remainder} mod {modulus}"));
    }
}
