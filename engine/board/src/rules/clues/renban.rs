//! Renban lines: a run of consecutive digits, in any order.

use crate::rules::prelude::*;

pub(super) const RENBAN: Definition = Definition {
    called: &["renban", "consecutive", "consecutivo"],
    draw: |sketch, clue| sketch.lines(clue, 0.3, Ink::Purple),
    has_lanes: true,
    examples: &[["13 12 21 13", "11 12 21"]],
    ..Definition::new(
        "renban",
        Form::Lines,
        phrase("Renban", "Renban"),
        phrase(
            "A purple line holds consecutive digits, in any order and with no repeat.",
            "Uma linha roxa tem dígitos consecutivos, em qualquer ordem e sem repetição.",
        ),
        lower,
    )
};

const STATED: Phrase = phrase(
    "The purple line through {these} holds a run of {n} consecutive digits.",
    "A linha roxa que passa por {these} tem uma sequência de {n} dígitos consecutivos.",
);

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for cells in lowering.lines(clue)?.iter().map(|line| each_once(line)) {
        let length = cells.len();
        let spare = lowering.size().checked_sub(length).ok_or_else(impossible)?;
        let run = |low| lowering.digits_where(|digit| (low..low + length).contains(&digit));
        let sets = (1..=spare + 1).map(run).collect();
        let statement = Statement::new(STATED, &cells).number(length).argued(Gist::Run);
        lowering.require(
            statement,
            (length > 1).then_some(Ok(Relation::Combination { cells, sets })),
        )?;
    }
    Ok(())
}
