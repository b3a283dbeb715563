//! Renban lines: a run of consecutive digits, in any order.

use crate::rules::prelude::*;

pub(super) const RENBAN: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "purple", None), (Kind::Lines, "magenta", None)],
        names: &["renban"],
        phrases: &[
            "consecutive & set|order|sequence|run|serie|norepeat|different|string & \
                !3 consecutive & !modul*|entropic|low|sum|adjacent|alternate|nabner",
            "line consecutive & !adjacent|sum",
        ],
        allows: "arranged arrangement comprise unbroken but",
        joining: Joining::Branches,
        ..Cues::NONE
    },
    noun: |count| message!(renban_noun, count),
    called: &["renban", "consecutive", "consecutivo"],
    look: Some(label!(renban_look)),
    draw: |sketch, clue| sketch.lines(clue, 0.3, Ink::Purple),
    has_lanes: true,
    examples: &[["13 12 21 13", "11 12 21"]],
    ..define!("renban", Lines, renban_name, renban_rule, renban_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for cells in lowering.lines(clue)?.iter().map(|line| each_once(line)) {
        let length = cells.len();
        let spare = lowering.size().checked_sub(length).ok_or_else(impossible)?;
        let run = |low| lowering.digits_where(|digit| (low..low + length).contains(&digit));
        let sets = (1..=spare + 1).map(run).collect();
        let words = message!(renban_clue, cells = lit(&cells), length);
        let statement = Statement::at(cells[0], words).argued(Gist::Run);
        let one_run = (length > 1).then_some(Ok(Relation::Combination { cells, sets }));
        lowering.require(statement, one_run)?;
    }
    Ok(())
}
