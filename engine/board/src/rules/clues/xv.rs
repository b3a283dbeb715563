//! X and V: neighbours that total 10 or 5, and the rule for those with no letter.

use crate::rules::prelude::*;

pub(super) const XV: Definition = Definition {
    value: Meaning::Letter(&["X", "V"]),
    technique: Some(Technique::ClueLimit),
    called: &["xv"],
    draw: draw,
    is_on_top: true,
    examples: &[["11 21 = V", "11 21 = X"]],
    ..Definition::new(
        "xv",
        Form::Edge,
        phrase("XV", "XV"),
        phrase(
            "Digits joined by an X add up to 10, and digits joined by a V add up to 5.",
            "Dígitos unidos por um X somam 10, e dígitos unidos por um V somam 5.",
        ),
        lower,
    )
};

pub(super) const NEGATIVE_XV: Definition = Definition {
    reads: &[XV.key],
    ..Definition::new(
        "negative xv",
        Form::Switch,
        phrase("All Xs and Vs given", "Todos os X e V"),
        phrase(
            "Cells that share a side, with no X or V on it, add up to neither 10 nor 5.",
            "Casas com um lado em comum, sem X nem V nele, não somam 10 nem 5.",
        ),
        lower_negative,
    )
};

const X: Phrase = phrase("Across their X, {these} add up to 10.", "Pelo X, {these} somam 10.");
const V: Phrase = phrase("Across their V, {these} add up to 5.", "Pelo V, {these} somam 5.");
const NEITHER: Phrase = phrase(
    "With no X or V between them, {these} add up to neither 10 nor 5.",
    "Sem X nem V entre elas, {these} não somam 10 nem 5.",
);

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let cells = lowering.two_cells(clue)?;
    let (stated, total) = match clue.value.as_deref() {
        None => return Ok(()),
        Some("X" | "x") => (X, 10),
        Some("V" | "v") => (V, 5),
        Some(_) => {
            return Err(fault!(en: "its value must be X or V", pt_br: "o valor deve ser X ou V"));
        }
    };
    let sum = lowering.sum(cells.map(|cell| (cell, 1)), total);
    lowering.require(Statement::new(stated, &cells), [sum])
}

fn lower_negative(lowering: &mut Lowering<'_>, _: &Clue) -> Checked {
    let letters = lowering.read[0].iter().filter(|clue| clue.value.is_some());
    for cells in lowering.unmarked_sides(letters) {
        let neither = lowering.pair(cells, |a, b| a + b != 5 && a + b != 10);
        lowering.require(Statement::new(NEITHER, &cells), [neither])?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    if let Some(letter) = &clue.value {
        sketch.circle(middle(&clue.cells), 0.15, Ink::Paper, None);
        sketch.text(middle(&clue.cells), 0.32, &letter.to_uppercase(), Ink::Pen);
    }
}
