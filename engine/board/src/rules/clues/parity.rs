//! Odd and even cells.

use crate::rules::prelude::*;

pub(super) const ODD: Definition = Definition {
    called: CALLED,
    draw: |sketch, clue| draw(sketch, clue, 0.38),
    examples: &[["11", "12"]],
    ..Definition::new(
        "odd",
        Form::Cell,
        phrase("Odd", "Ímpar"),
        phrase("A grey circle holds an odd digit.", "Um círculo cinza tem um dígito ímpar."),
        |lowering, clue| lower(lowering, clue, IS_ODD, 1),
    )
};

pub(super) const EVEN: Definition = Definition {
    called: CALLED,
    draw: |sketch, clue| draw(sketch, clue, 0.0),
    examples: &[["12", "11"]],
    ..Definition::new(
        "even",
        Form::Cell,
        phrase("Even", "Par"),
        phrase("A grey square holds an even digit.", "Um quadrado cinza tem um dígito par."),
        |lowering, clue| lower(lowering, clue, IS_EVEN, 0),
    )
};

const CALLED: &[&str] = &["odd even", "even odd", "parity"];
const IS_ODD: Phrase = phrase(
    "The circle in {these} holds an odd digit.",
    "O círculo em {these} tem um dígito ímpar.",
);
const IS_EVEN: Phrase = phrase(
    "The square in {these} holds an even digit.",
    "O quadrado em {these} tem um dígito par.",
);

fn lower(lowering: &mut Lowering<'_>, clue: &Clue, stated: Phrase, remainder: usize) -> Checked {
    let cell = lowering.own_cell(clue)?;
    let parity = lowering.digits(cell, |digit| digit % 2 == remainder);
    lowering.require(Statement::new(stated, &[cell]), [parity])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue, radius: f64) {
    if let Some(spot) = clue.cell {
        sketch.rect(centre(spot), [0.76; 2], radius, Ink::Grey, None);
    }
}
