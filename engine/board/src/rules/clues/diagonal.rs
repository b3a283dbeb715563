//! The diagonals of Sudoku X, each of which holds every digit.

use crate::rules::prelude::*;

pub(super) const UP: Definition = Definition {
    cues: Cues {
        on: &[Kind::Rising],
        usual: &[(Kind::Rising, "", None)],
        phrases: &[
            "norepeat & positive",
            "norepeat & !negative",
            "digit 1 through? 4|6|8|9 & !negative",
        ],
        everywhere: &[
            "both|either|2 .. diagonal & norepeat & !sum",
            "positive diagonal & norepeat",
            "sudoku x rule",
        ],
        unless: "outside little",
        allows: "main long negative sw ne nw se",
        ..Cues::NONE
    },
    called: CALLED,
    draw: |sketch, _| draw(sketch, true),
    ..define!("diagonal+", Switch, rising_name, rising_rule, diagonal_lesson, |lowering, _| lower(
        lowering, true
    ))
};

pub(super) const DOWN: Definition = Definition {
    cues: Cues {
        on: &[Kind::Falling],
        usual: &[(Kind::Falling, "", None)],
        phrases: &[
            "norepeat & negative",
            "norepeat & !positive",
            "digit 1 through? 4|6|8|9 & !positive",
        ],
        everywhere: &[
            "both|either|2 .. diagonal & norepeat & !sum",
            "negative diagonal & norepeat",
            "sudoku x rule",
        ],
        unless: "outside little",
        allows: "main long positive sw ne nw se",
        ..Cues::NONE
    },
    called: CALLED,
    draw: |sketch, _| draw(sketch, false),
    ..define!(
        "diagonal-",
        Switch,
        falling_name,
        falling_rule,
        diagonal_lesson,
        |lowering, _| lower(lowering, false)
    )
};

const CALLED: &[&str] = &["sudoku x", "x sudoku", "sudokux", "diagonal", "diagonai"];

fn lower(lowering: &mut Lowering<'_>, rises: bool) -> Checked {
    let name = if rises { |_, _| message!(rising_group) } else { |_, _| message!(falling_group) };
    let sight = |cell, others| message!(diagonal_sight, cell, others);
    let (geometry, size) = (lowering.geometry, lowering.size());
    let cell = |column| geometry.cell_at(if rises { size - 1 - column } else { column }, column);
    lowering.group((0..size).map(cell).collect(), Grouping { name, sight })
}

fn draw(sketch: &mut Sketch<'_>, rises: bool) {
    let size = sketch.geometry.size() as f64;
    let ends = if rises { [[0.0, size], [size, 0.0]] } else { [[0.0, 0.0], [size, size]] };
    sketch.path(ends, 1.5 * THIN, Ink::Blue);
}
