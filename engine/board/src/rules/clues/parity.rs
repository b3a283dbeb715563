//! Odd and even cells.

use crate::catalogue::Phrase;
use crate::rules::clue::Clue;
use crate::rules::constraint::Statement;
use crate::rules::definition::{Definition, phrase};
use crate::rules::error::Checked;
use crate::rules::lowering::{Lowering, missing};
use crate::rules::shape::Ink;
use crate::rules::sketch::{Sketch, centre};

pub(super) const ODD: Definition = Definition::new(
    phrase("Odd", "Ímpar"),
    phrase("A grey circle holds an odd digit.", "Um círculo cinza tem um dígito ímpar."),
    |lowering, clue| lower(lowering, clue, IS_ODD, 1),
)
.drawn(|sketch, clue| draw(sketch, clue, 0.38));

pub(super) const EVEN: Definition = Definition::new(
    phrase("Even", "Par"),
    phrase("A grey square holds an even digit.", "Um quadrado cinza tem um dígito par."),
    |lowering, clue| lower(lowering, clue, IS_EVEN, 0),
)
.drawn(|sketch, clue| draw(sketch, clue, 0.0));

const IS_ODD: Phrase = phrase(
    "The circle in {these} holds an odd digit.",
    "O círculo em {these} tem um dígito ímpar.",
);
const IS_EVEN: Phrase = phrase(
    "The square in {these} holds an even digit.",
    "O quadrado em {these} tem um dígito par.",
);

fn lower(lowering: &mut Lowering<'_>, clue: &Clue, stated: Phrase, remainder: usize) -> Checked {
    let cell = lowering.cell(clue.cell.ok_or_else(|| missing("cell"))?)?;
    let parity = lowering.digits(cell, |digit| digit % 2 == remainder);
    lowering.require(Statement::new(stated, &[cell]), [parity])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue, radius: f64) {
    if let Some(spot) = clue.cell {
        sketch.rect(centre(spot), [0.76; 2], radius, Ink::Grey, None);
    }
}
