//! Indexers: a cell tells where the number of its own row, column or place in the box lies.

use crate::grid::Digit;
use crate::rules::prelude::*;

pub(super) const ROW: Definition = Definition {
    cues: Cues {
        on: &[Kind::Shading],
        phrases: &["row index", "show .. position|location|placement .. row digit column"],
        joining: Joining::All,
        ..Cues::NONE
    },
    noun: |count| message!(indexer_noun, count),
    called: CALLED,
    look: Some(label!(row_indexer_look)),
    draw: |sketch, clue| draw(sketch, clue, 0.84, Ink::Green),
    examples: &[["13 11", "12"]],
    ..define!("rowindexer", Cells, row_indexer_name, row_indexer_rule, indexer_lesson, lower_row)
};

pub(super) const COLUMN: Definition = Definition {
    cues: Cues {
        on: &[Kind::Shading],
        phrases: &["column index", "show .. position|location|placement .. row & !row digit"],
        everywhere: &[
            "159",
            "1 5 9 & index",
            "digit column # & show|index & row",
            "column 5 & 9 & same|likewise|similar*",
        ],
        allows: "position location regarding true",
        joining: Joining::All,
        clues: Some(named_columns),
        ..Cues::NONE
    },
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
    cues: Cues {
        on: &[Kind::Shading],
        phrases: &["box index"],
        joining: Joining::All,
        ..Cues::NONE
    },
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

/// The whole columns that prose names, as it does for "159".
fn named_columns(size: usize, words: &[String]) -> Vec<Clue> {
    let is_usual =
        words.iter().any(|it| it == "159") || words.windows(3).any(|it| it == ["1", "5", "9"]);
    let named = if is_usual { vec![1, 5, 9] } else { numbers_after("column", words) };
    let cells = |column| (1..=size as u8).map(move |row| Spot { row, column });
    (1..=size).filter(|it| named.contains(it)).map(|it| Clue::of_cells(cells(it as u8))).collect()
}
