//! Sum dots: two neighbours have the total that is written between them.

use crate::rules::prelude::*;

pub(super) const SUM_DOT: Definition = Definition {
    cues: Cues {
        on: &[Kind::Dots, Kind::Letters],
        phrases: &["sum # & !x|v|or", "xv & 15", "vi|xi & sum", "sum & show & !x|v"],
        unless: "cage",
        ..Cues::NONE
    },
    noun: |count| message!(sum_dot_noun, count),
    value: Meaning::Total { least: 2 },
    technique: Some(Technique::ClueLimit),
    look: Some(label!(sum_dot_look)),
    draw,
    is_on_top: true,
    examples: &[["11 12 = 3", "11 12 = 4"]],
    ..define!("sumdot", Edge, sum_dot_name, sum_dot_rule, sum_dot_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (cells, total) =
        (lowering.two_cells(clue)?, number(clue)?.ok_or_else(|| missing("value"))?);
    check_total(total, 2, [2, 2 * lowering.size()])?;
    let words = message!(sum_dot_clue, cells = lit(&cells), total);
    lowering
        .require(Statement::at(cells[0], words), [lowering.sum(cells.map(|cell| (cell, 1)), total)])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let at = middle(&clue.cells);
    sketch.rect(at, [0.36, 0.3], 0.0, Ink::Paper, Some(Ink::Pen));
    sketch.text(at, 0.24, clue.value.as_deref().unwrap_or_default(), Ink::Pen);
}
