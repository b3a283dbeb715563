//! Nabner lines: no two digits anywhere on a line are equal or consecutive.

use crate::rules::prelude::*;

pub(super) const NABNER: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        usual: &[(Kind::Lines, "gold", None)],
        names: &["nabner"],
        phrases: &["not .. consecutive & !adjacent", "nonconsecutive & set"],
        allows: "same regardless position anywhere",
        joining: Joining::Branches,
        ..Cues::NONE
    },
    noun: |count| message!(nabner_noun, count),
    called: &["nabner"],
    look: Some(label!(nabner_look)),
    draw: |sketch, clue| sketch.lines(clue, 0.26, Ink::Yellow),
    has_lanes: true,
    examples: &[["11 13 15 11", "11 13 14"]],
    ..define!("nabner", Lines, nabner_name, nabner_rule, nabner_lesson, lower)
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    for cells in lowering.lines(clue)?.iter().map(|line| each_once(line)) {
        let (first, count) = (cells[0], cells.len());
        if count > lowering.size().div_ceil(2) {
            return Err(impossible());
        }
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let apart =
            |pair: [usize; 2]| lowering.pair(pair.map(|at| cells[at]), |a, b| a.abs_diff(b) > 1);
        let pairs: Vec<_> = pairs.map(apart).collect();
        let words = message!(nabner_clue, cells = lit(&cells));
        lowering.require(Statement::at(first, words), pairs)?;
        // Pairs alone miss how little room a longer line has.
        if count > 2 {
            let sets = lowering.sets_where(count, |set| set.bits() & set.bits() >> 1 == 0)?;
            let words = message!(nabner_sets_clue, cells = lit(&cells));
            lowering.require(
                Statement::at(first, words),
                [Ok(Relation::Combination { cells, sets })],
            )?;
        }
    }
    Ok(())
}
