//! Extra regions, such as the four windows of a windoku.

use crate::rules::prelude::*;

pub(super) const EXTRA_REGION: Definition = Definition {
    cues: Cues {
        on: &[Kind::Shading, Kind::Lines],
        names: &["extra|additional region", "windoku"],
        phrases: &["norepeat", "digit 1 through? 4|6|8|9", "1 4|6|8|9 row"],
        unless: "consecutive nonconsecutive nabner renban diagonal cage segment",
        ..Cues::NONE
    },
    called: &["windoku", "hyper", "nrc", "extraregion", "extra region", "extra regions"],
    look: Some(label!(extra_region_look)),
    draw: |sketch, clue| sketch.shade(clue.cells.iter().copied()),
    examples: &[["11 22 13", "11 33"]],
    ..define!(
        "extraregion",
        Cells,
        extra_region_name,
        extra_region_rule,
        extra_region_lesson,
        lower
    )
};

const WORDS: Grouping = Grouping {
    name: |cell, _| message!(extra_region_group, cell),
    sight: |cell, others| message!(extra_region_sight, cell, others),
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lowering.group(lowering.cells(&clue.cells)?.into_iter().collect(), WORDS)
}
