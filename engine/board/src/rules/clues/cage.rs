//! Killer cages: no digit repeats, and the digits make the total if there is one.

use crate::rules::prelude::*;

pub(super) const CAGE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Cages, Kind::Outlines],
        usual: &[(Kind::Cages, "", None), (Kind::Outlines, "", None)],
        names: &["killer & !little"],
        phrases: &["sum # & !or & !sum # digit", "sum & !same", "norepeat", "digit .. different"],
        allows: "leftmost hand",
        ..Cues::NONE
    },
    value: Meaning::Total { least: 1 },
    technique: Some(Technique::CageCombination),
    noun: |count| message!(cage_noun, count),
    called: &["killer", "killercage", "cage", "sumdoku", "gaiola"],
    draw,
    is_on_top: true,
    examples: &[["11 12 21 = 7", "11 12 21 = 8"], ["11 12 = 0", "11 24"]],
    ..define!("killercage", Cells, cage_name, cage_rule, cage_lesson, lower)
};

const WORDS: Grouping = Grouping {
    name: |cell, _| message!(cage_group, cell),
    sight: |cell, others| message!(cage_sight, cell, others),
};

/// The cells of a cage of another kind, which repeat no digit if it is `unique`.
pub(super) fn cells(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked<Vec<Cell>> {
    let cells = lowering.cells(&clue.cells)?;
    if clue.unique {
        lowering.group(cells.iter().copied().collect(), WORDS)?;
    }
    Ok(cells)
}

/// Such a cage is dashed if it is `unique`.
pub(super) fn draw_other(sketch: &mut Sketch<'_>, clue: &Clue, label: &str) {
    if !clue.unique {
        return sketch.solid_cage(&clue.cells, label);
    }
    sketch.dashed_cage(&clue.cells);
    sketch.corner_label(&clue.cells, label);
}

pub(super) fn detail(_: usize, clue: &Clue) -> Option<Message> {
    clue.unique.then(|| message!(cage_unique))
}

/// What prose says of every such cage.
pub(super) fn stated(_: usize, words: &[String]) -> Vec<Clue> {
    let unique = words.iter().any(|word| word == "norepeat" || word == "killer");
    let modulus = divisors(words).first().and_then(|&it| it.try_into().ok());
    vec![Clue { unique, modulus, ..Clue::default() }]
}

/// Editors write 0 for a cage with no total.
fn total(clue: &Clue) -> Checked<Option<usize>> {
    Ok(number(clue)?.filter(|&total| total > 0))
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let cells = lowering.cells(&clue.cells)?;
    lowering.group(cells.iter().copied().collect(), WORDS)?;
    let Some(total) = total(clue)? else { return Ok(()) };
    let (count, size) = (cells.len(), lowering.size());
    check_total(total, count, [(1..=count).sum(), (size + 1 - count..=size).sum()])?;
    let sum = lowering.sum(cells.iter().map(|&cell| (cell, 1)), total);
    let words = message!(cage_clue, cells = lit(&cells), total);
    lowering.require(Statement::at(cells[0], words), [sum])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.dashed_cage(&clue.cells);
    if let Some(label) = clue.value.as_ref().filter(|_| !matches!(total(clue), Ok(None))) {
        sketch.corner_label(&clue.cells, label);
    }
}
