//! All side neighbours differ by at least some gap.

use crate::rules::prelude::*;

pub(super) const NEIGHBOUR_GAP: Definition = Definition {
    cues: Cues {
        everywhere: &["adjacent|orthogonal & differ .. least # & \
                !line|along|whisper*|dot|join|cage|path|loop|snake|box|region|diagonal*|diamond|sum|circle|row|column"],
        ..Cues::NONE
    },
    noun: |count| message!(neighbour_gap_noun, count),
    examples: &[[r#"+ {"value":1}"#, r#"+ {"value":2}"#]],
    ..define!(
        "neighbourgap",
        Board,
        neighbour_gap_name,
        neighbour_gap_rule(values),
        neighbour_gap_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let gap = number(clue)?.ok_or_else(|| missing("value"))?;
    for cells in lowering.unmarked_sides(std::iter::empty()) {
        let words = message!(neighbour_gap_clue, cells = lit(&cells), gap);
        lowering.require_pair(cells, words, |a, b| a.abs_diff(b) >= gap)?;
    }
    Ok(())
}
