//! The diagonals of Sudoku X, each of which holds every digit.

use crate::rules::definition::{Definition, phrase};
use crate::rules::error::Checked;
use crate::rules::lowering::Lowering;
use crate::rules::shape::Ink;
use crate::rules::sketch::{Sketch, THIN};

pub(super) const UP: Definition = Definition::new(
    phrase("Rising diagonal", "Diagonal ascendente"),
    phrase(
        "No digit repeats on the diagonal from bottom left to top right.",
        "Nenhum dígito se repete na diagonal que sobe da esquerda para a direita.",
    ),
    |lowering, _| lower(lowering, true),
)
.drawn(|sketch, _| draw(sketch, true));

pub(super) const DOWN: Definition = Definition::new(
    phrase("Falling diagonal", "Diagonal descendente"),
    phrase(
        "No digit repeats on the diagonal from top left to bottom right.",
        "Nenhum dígito se repete na diagonal que desce da esquerda para a direita.",
    ),
    |lowering, _| lower(lowering, false),
)
.drawn(|sketch, _| draw(sketch, false));

fn lower(lowering: &mut Lowering<'_>, rises: bool) -> Checked {
    let (geometry, size) = (lowering.geometry, lowering.size());
    let cell = |column| geometry.cell_at(if rises { size - 1 - column } else { column }, column);
    lowering.group((0..size).map(cell).collect())
}

fn draw(sketch: &mut Sketch<'_>, rises: bool) {
    let size = sketch.geometry.size() as f64;
    let ends = if rises { [[0.0, size], [size, 0.0]] } else { [[0.0, 0.0], [size, size]] };
    sketch.path(ends, 1.5 * THIN, Ink::Blue);
}
