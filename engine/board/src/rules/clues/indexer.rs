//! Indexers: a cell tells where the number of its own row, column or place in the box lies.

use crate::grid::Digit;
use crate::rules::prelude::*;

pub(super) const ROW: Definition = Definition {
    noun: |count| message!(indexer_noun, count),
    called: CALLED,
    look: Some(label!(row_indexer_look)),
    draw: |sketch, clue| draw(sketch, clue, 0.84, Ink::Green),
    examples: &[["13 11", "12"]],
    ..define!("rowindexer", Cells, row_indexer_name, row_indexer_rule, indexer_lesson, lower_row)
};

pub(super) const COLUMN: Definition = Definition {
    noun: |count| message!(indexer_noun, count),
    called: CALLED,
    look: Some(label!(column_indexer_look)),
    draw: |sketch, clue| draw(sketch, clue, 0.74, Ink::Red),
    examples: &[["21 22", "31"]],
    ..define!(
        "columnindexer",
        Cells,
        column_indexer_name,
        column_indexer_rule,
        indexer_lesson,
        lower_column
    )
};

pub(super) const BOX: Definition = Definition {
    noun: |count| message!(indexer_noun, count),
    called: CALLED,
    needs_regions: true,
    look: Some(label!(box_indexer_look)),
    draw: |sketch, clue| draw(sketch, clue, 0.64, Ink::Blue),
    examples: &[["14 12", "31"]],
    ..define!("boxindexer", Cells, box_indexer_name, box_indexer_rule, indexer_lesson, lower_box)
};

const CALLED: &[&str] = &["indexer"];

/// A row's number is found along the cell's column.
fn lower_row(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower(lowering, clue, HouseKind::Column)
}

fn lower_column(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower(lowering, clue, HouseKind::Row)
}

fn lower_box(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    lower(lowering, clue, HouseKind::Box)
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue, within: HouseKind) -> Checked {
    for cell in each_once(&lowering.path(&clue.cells)?) {
        let (house, at) =
            (lowering.houses.house_of(cell, within), lowering.houses.slot_of(cell, within));
        let pointers = lowering.pointers(lowering.houses.members(house), at, at + 1);
        let words =
            message!(indexer_clue, cell = lit(&[cell]), digit = Digit::from_index(at), house);
        lowering.require(Statement::at(cell, words), pointers)?;
    }
    Ok(())
}

/// Each kind has a frame of its own size, since a cell may be of several.
fn draw(sketch: &mut Sketch<'_>, clue: &Clue, side: f64, ink: Ink) {
    clue.cells.iter().for_each(|&spot| sketch.frame(centre(spot), side, ink));
}
