//! Odd and even cells.

use crate::rules::prelude::*;

pub(super) const ODD: Definition = Definition {
    cues: Cues {
        on: &[Kind::Circles, Kind::Squares, Kind::Diamonds, Kind::Shading],
        usual: &[(Kind::Circles, "grey", None)],
        phrases: &["odd"],
        unless: "sum count* many adjacent surround line cage",
        allows: "parity opaque",
        ..Cues::NONE
    },
    noun: |count| message!(odd_noun, count),
    called: CALLED,
    look: Some(label!(odd_look)),
    draw: |sketch, clue| draw(sketch, clue, 0.38),
    examples: &[["11", "12"]],
    ..define!("odd", Cell, odd_name, odd_rule, parity_lesson, |lowering, clue| lower(
        lowering, clue, true
    ))
};

pub(super) const EVEN: Definition = Definition {
    cues: Cues {
        on: &[Kind::Squares, Kind::Circles, Kind::Diamonds, Kind::Shading],
        usual: &[(Kind::Squares, "grey", None)],
        phrases: &["even & !not even"],
        unless: "sum count* many adjacent surround line cage",
        allows: "parity opaque",
        ..Cues::NONE
    },
    noun: |count| message!(even_noun, count),
    called: CALLED,
    look: Some(label!(even_look)),
    draw: |sketch, clue| draw(sketch, clue, 0.0),
    examples: &[["12", "11"]],
    ..define!("even", Cell, even_name, even_rule, parity_lesson, |lowering, clue| lower(
        lowering, clue, false
    ))
};

const CALLED: &[&str] = &["odd even", "even odd", "parity"];

fn lower(lowering: &mut Lowering<'_>, clue: &Clue, is_odd: bool) -> Checked {
    let cell = lowering.own_cell(clue)?;
    let parity = lowering.digits(cell, |digit| digit % 2 == usize::from(is_odd));
    let words = message!(parity_clue, is_odd, cell = lit(&[cell]));
    lowering.require(Statement::at(cell, words), [parity])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue, radius: f64) {
    if let Some(spot) = clue.cell {
        sketch.rect(centre(spot), [0.76; 2], radius, Ink::Grey, None);
    }
}
