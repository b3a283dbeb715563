//! Given pencil marks: a cell holds one of some digits.

use crate::rules::prelude::*;

pub(super) const PENCIL_MARKS: Definition = Definition {
    cues: Cues {
        on: &[Kind::Marks],
        usual: &[(Kind::Marks, "", None)],
        phrases: &["pencil*|candidate & 1|only|possible|option"],
        unless: "ignor*",
        ..Cues::NONE
    },
    noun: |count| message!(marked_cell_noun, count),
    look: Some(label!(marks_look)),
    draw,
    examples: &[[r#"11 + {"values":[1,2]}"#, r#"13 + {"values":[1,2]}"#]],
    ..define!("givenpencilmarks", Cell, marks_name, marks_rule, marks_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (cell, digits) = (lowering.own_cell(clue)?, digit_set(lowering.size(), &clue.values)?);
    let words = message!(marks_clue, cell = lit(&[cell]), digits);
    lowering
        .require(Statement::at(cell, words), [lowering.digits(cell, |digit| has(digits, digit))])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let (Some(spot), Ok(digits)) = (clue.cell, digit_set(sketch.geometry.size(), &clue.values))
    else {
        return;
    };
    let numbers: Vec<_> = digits.iter().map(|digit| digit.value().to_string()).collect();
    let ([x, y], text) =
        (centre(spot), numbers.join(if sketch.geometry.size() > 9 { " " } else { "" }));
    sketch.shade([spot]);
    sketch.text([x, y + 0.39], (140 / text.len()).min(18) as f64 / 100.0, &text, Ink::Pen);
}
