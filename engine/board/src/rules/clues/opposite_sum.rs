//! Cells that a half turn of the board exchanges have one total.

use crate::rules::prelude::*;

pub(super) const OPPOSITE_SUM: Definition = Definition {
    cues: Cues {
        everywhere: &["180 & sum # & !line|cage|circle|highlighted|shaded|grey|box"],
        allows: "rotat* symmetr* opposite position degree",
        ..Cues::NONE
    },
    noun: |count| message!(opposite_sum_noun, count),
    examples: &[["", r#"+ {"value":7}"#]],
    ..define!(
        "oppositesum",
        Board,
        opposite_sum_name,
        opposite_sum_rule(values),
        opposite_sum_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (total, count) =
        (number(clue)?.ok_or_else(|| missing("value"))?, lowering.geometry.cell_count());
    for cells in (0..count.div_ceil(2)).map(|at| [at, count - 1 - at].map(Cell::new)) {
        let words = message!(opposite_sum_clue, cells = lit(&each_once(&cells)), total);
        lowering.require_pair(cells, words, |a, b| a + b == total)?;
    }
    Ok(())
}
