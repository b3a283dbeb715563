//! The diagonals of Sudoku X, each of which holds every digit.

use crate::rules::prelude::*;

pub(super) const UP: Definition = Definition {
    called: CALLED,
    draw: |sketch, _| draw(sketch, true),
    ..Definition::new(
        "diagonal+",
        Form::Switch,
        phrase("Rising diagonal", "Diagonal ascendente"),
        phrase(
            "No digit repeats on the diagonal from bottom left to top right.",
            "Nenhum dígito se repete na diagonal que sobe da esquerda para a direita.",
        ),
        |lowering, _| lower(lowering, true),
    )
};

pub(super) const DOWN: Definition = Definition {
    called: CALLED,
    draw: |sketch, _| draw(sketch, false),
    ..Definition::new(
        "diagonal-",
        Form::Switch,
        phrase("Falling diagonal", "Diagonal descendente"),
        phrase(
            "No digit repeats on the diagonal from top left to bottom right.",
            "Nenhum dígito se repete na diagonal que desce da esquerda para a direita.",
        ),
        |lowering, _| lower(lowering, false),
    )
};

const CALLED: &[&str] = &["sudoku x", "x sudoku", "sudokux", "diagonal", "diagonai"];
const SIGHT: Phrase =
    phrase("{cell} sees {others} along a diagonal.", "{cell} vê {others} por uma diagonal.");
const RISING: Grouping =
    Grouping { name: phrase("the rising diagonal", "diagonal ascendente"), sight: SIGHT };
const FALLING: Grouping =
    Grouping { name: phrase("the falling diagonal", "diagonal descendente"), sight: SIGHT };

fn lower(lowering: &mut Lowering<'_>, rises: bool) -> Checked {
    let (geometry, size) = (lowering.geometry, lowering.size());
    let cell = |column| geometry.cell_at(if rises { size - 1 - column } else { column }, column);
    lowering.group((0..size).map(cell).collect(), if rises { &RISING } else { &FALLING })
}

fn draw(sketch: &mut Sketch<'_>, rises: bool) {
    let size = sketch.geometry.size() as f64;
    let ends = if rises { [[0.0, size], [size, 0.0]] } else { [[0.0, 0.0], [size, size]] };
    sketch.path(ends, 1.5 * THIN, Ink::Blue);
}
