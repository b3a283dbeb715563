//! Anti-diagonals: a line has just three different digits, or some other number of them.

use crate::rules::prelude::*;

pub(super) const ANTI_DIAGONAL: Definition = Definition {
    cues: Cues {
        on: &[Kind::Rising, Kind::Falling],
        names: &["antidiagonal", "anti diagonal"],
        phrases: &["# different digit"],
        allows: "main",
        ..Cues::NONE
    },
    noun: |count| message!(anti_diagonal_noun, count),
    called: &["diagonal", "diagonai"],
    value: Meaning::Usually(|_| USUAL_COUNT),
    look: Some(label!(anti_diagonal_look)),
    draw,
    examples: &[["11 12 33 34", "11 12 33 31"], ["11 33 = 1", "11 33 = 2"]],
    ..define!(
        "antidiagonal",
        Lines,
        anti_diagonal_name,
        anti_diagonal_rule(value),
        anti_diagonal_lesson,
        lower
    )
};

const USUAL_COUNT: usize = 3;
/// Up to this size the automaton remembers the two latest digits, and so repeats neither in a house.
const LARGEST_REMEMBERED: usize = 9;

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let count = number(clue)?.unwrap_or(USUAL_COUNT);
    let remembers = lowering.size() <= LARGEST_REMEMBERED;
    for cells in lowering.lines(clue)?.iter().map(|line| each_once(line)) {
        // The state is the place, the digits used, and the latest two where the next cell sees them.
        let step = |(at, used, latest): (usize, u32, [usize; 2]), digit: usize| {
            let is_seen = |from: usize| {
                remembers
                    && cells.get(at + 1).is_some_and(|&it| lowering.share_a_house(it, cells[from]))
            };
            let kept = [
                digit * usize::from(is_seen(at)),
                latest[0] * usize::from(is_seen(at.saturating_sub(1))),
            ];
            let used = used | 1 << digit;
            (!latest.contains(&digit) && used.count_ones() as usize <= count).then_some((
                at + 1,
                used,
                kept,
            ))
        };
        let few = lowering.automaton(cells.clone(), (0, 0, [0; 2]), step, |end| {
            end.1.count_ones() as usize == count
        });
        let words = message!(anti_diagonal_clue, cells = lit(&cells), count);
        lowering.require(Statement::at(cells[0], words), [few])?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 2.0 * THIN, Ink::Red);
    if let Some(count) = sketch.value {
        sketch.number_lines(clue, count);
    }
}
