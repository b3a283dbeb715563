//! Product cages: the digits multiply to a number.

use super::cage;
use crate::rules::prelude::*;

pub(super) const PRODUCT_CAGE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Cages],
        phrases: &["product|multiply & !sum"],
        instead_of: "killercage",
        allows: "norepeat repeat",
        clues: Some(cage::stated),
        ..Cues::NONE
    },
    noun: |count| message!(product_cage_noun, count),
    called: &["killer", "cage", "gaiola"],
    detail: cage::detail,
    look: Some(label!(product_cage_look)),
    draw: |sketch, clue| {
        cage::draw_other(sketch, clue, &format!("{}x", clue.value.as_deref().unwrap_or_default()))
    },
    is_on_top: true,
    examples: &[["12 13 = 6", "12 13 = 12"], ["12 25 = 4", "12 25 = 6"]],
    ..define!(
        "productcage",
        Cells,
        product_cage_name,
        product_cage_rule,
        product_cage_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let cells = cage::cells(lowering, clue)?;
    let product: u32 = parsed(clue)?.ok_or_else(|| missing("value"))?;
    let divide =
        |rest: u32, digit: usize| rest.is_multiple_of(digit as u32).then(|| rest / digit as u32);
    let statement =
        Statement::at(cells[0], message!(product_cage_clue, cells = lit(&cells), product));
    lowering.require(statement, [lowering.in_any_order(cells, product, divide, |rest| rest == 1)])
}
