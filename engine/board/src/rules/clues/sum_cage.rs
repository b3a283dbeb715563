//! Cages with a total, in which digits may repeat.

use crate::rules::prelude::*;

pub(super) const SUM_CAGE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Cages, Kind::Outlines],
        phrases: &["repeat & !norepeat|not"],
        unless: "mod modulo remainder product",
        instead_of: "killercage",
        ..Cues::NONE
    },
    value: Meaning::Total { least: 1 },
    noun: |count| message!(cage_noun, count),
    called: &["killer", "cage", "gaiola"],
    look: Some(label!(sum_cage_look)),
    draw: |sketch, clue| sketch.solid_cage(&clue.cells, clue.value.as_deref().unwrap_or_default()),
    is_on_top: true,
    examples: &[["11 24 = 2", "11 24 = 3"]],
    ..define!("sumcage", Cells, sum_cage_name, sum_cage_rule, sum_cage_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (cells, total) =
        (lowering.cells(&clue.cells)?, number(clue)?.ok_or_else(|| missing("value"))?);
    check_total(total, cells.len(), [cells.len(), cells.len() * lowering.size()])?;
    let sum = lowering.sum(cells.iter().map(|&cell| (cell, 1)), total);
    lowering
        .require(Statement::at(cells[0], message!(cage_clue, cells = lit(&cells), total)), [sum])
}
