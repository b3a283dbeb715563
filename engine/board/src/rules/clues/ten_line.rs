//! Ten lines: a line can be cut into stretches that each total ten, or some other number.

use crate::rules::allowance::too_intricate;
use crate::rules::prelude::*;

pub(super) const TEN_LINE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Lines],
        names: &["10 line"],
        phrases: &[
            "group|segment|string & sum # & !box|region|same",
            "1 or more .. group|segment|string",
        ],
        allows: "contiguous consecutive",
        ..Cues::NONE
    },
    noun: |count| message!(ten_line_noun, count),
    value: Meaning::Usually(|_| USUAL_TOTAL),
    look: Some(label!(ten_line_look)),
    draw,
    has_lanes: true,
    examples: &[["11 12 13 14", "11 12 13"], ["15 14 16 12 13 15", "15 14 12 16 13 15"]],
    ..define!("tenline", Lines, ten_line_name, ten_line_rule(value), ten_line_lesson, lower)
};

const USUAL_TOTAL: usize = 10;
/// A loop's state has a bit for each total short of its own, and room to add a digit.
const MOST_AROUND: usize = 48;

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let total = number(clue)?.unwrap_or(USUAL_TOTAL);
    for line in lowering.lines(clue)? {
        let (is_loop, cells) = unrolled(&line);
        lowering.check_once(cells)?;
        let relations = match is_loop {
            true => around(lowering, cells, total)?,
            false => vec![along(lowering, cells, total)],
        };
        let words = message!(ten_line_clue, is_loop, cells = lit(cells), total);
        let gist = if is_loop { Gist::Plain } else { Gist::Stretches(cells.to_vec(), total) };
        lowering.require(Statement::at(cells[0], words).argued(gist), relations)?;
    }
    Ok(())
}

/// The state is the place, the stretch's total so far, and its latest digits, so as to repeat none.
fn along(lowering: &Lowering<'_>, cells: &[Cell], total: usize) -> Checked<Relation> {
    let step = |(at, so_far, latest): (usize, usize, [usize; 3]), digit| {
        let repeats = |back: usize| {
            latest[back] == digit && lowering.share_a_house(cells[at], cells[at - 1 - back])
        };
        let kept = if total <= USUAL_TOTAL { [digit, latest[0], latest[1]] } else { [digit, 0, 0] };
        match total.checked_sub(so_far + digit)? {
            _ if (0..latest.len()).any(repeats) => None,
            0 => Some((at + 1, 0, [0; 3])),
            _ => Some((at + 1, so_far + digit, kept)),
        }
    };
    lowering.automaton(cells.to_vec(), (0, 0, [0; 3]), step, |(_, so_far, _)| so_far == 0)
}

/// A loop may start anywhere in a stretch. Some such start must never step over a cut, and the whole
/// must be a multiple, to come back to it.
fn around(
    lowering: &Lowering<'_>,
    cells: &[Cell],
    total: usize,
) -> Checked<Vec<Checked<Relation>>> {
    match total {
        0 => return Err(impossible()),
        1..=MOST_AROUND => {}
        _ => return Err(too_intricate()),
    }
    let any = (1_u64 << total) - 1;
    let cut = |totals: u64, digit: usize| {
        let later = totals << digit;
        Some(later & any | later >> total & 1).filter(|&totals| totals != 0)
    };
    let add = |so_far, digit| Some((so_far + digit) % total);
    Ok(vec![
        lowering.automaton(cells.to_vec(), any, cut, |_| true),
        lowering.automaton(cells.to_vec(), 0, add, |left| left == 0),
    ])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.lines(clue, 0.3, Ink::Grey);
    sketch.number_lines(clue, sketch.value.unwrap_or(USUAL_TOTAL));
}
