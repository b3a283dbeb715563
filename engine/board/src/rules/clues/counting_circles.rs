//! Counting circles: a digit in a circle is in just that many of the circles.

use crate::grid::Digit;
use crate::rules::prelude::*;

pub(super) const COUNTING_CIRCLES: Definition = Definition {
    cues: Cues {
        on: &[Kind::Circles, Kind::Diamonds, Kind::Squares],
        names: &["counting circle"],
        phrases: &[
            "many circle|diamond|square",
            "how many time & appear*|occur*",
            "show digit circle|diamond|square digit",
        ],
        unless: "line surround adjacent",
        allows: "count* same",
        joining: Joining::All,
        ..Cues::NONE
    },
    noun: |count| message!(counting_circles_noun, count),
    called: &["counting circle", "counting circles"],
    draw,
    examples: &[["11 12 31", "11 12 13"]],
    ..define!("countingcircles", Cells, circles_name, circles_rule, circles_lesson, lower)
};

/// With more digits and more circles than these, the sets of digits are too many to follow.
const FEW_DIGITS: usize = 9;
const FEW_CIRCLES: usize = 21;

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (size, cells) = (lowering.size(), lowering.cells(&clue.cells)?);
    let (first, count) = (cells[0], cells.len());
    if count > size * (size + 1) / 2 {
        return Err(impossible());
    }
    for wanted in 1..=size {
        let tally = lowering.tally(&cells, wanted, wanted, true);
        let words = message!(
            circles_clue,
            first = lit(&[first]),
            digit = Digit::from_index(wanted - 1),
            count = wanted
        );
        lowering.require(Statement::at(first, words), [tally])?;
    }
    if size > FEW_DIGITS && count > FEW_CIRCLES {
        return Ok(());
    }
    // The state is the digits used, and their total.
    let step = |(used, total): (u32, usize), digit: usize| {
        let total = if used >> digit & 1 == 0 { total + digit } else { total };
        (total <= count).then_some((used | 1 << digit, total))
    };
    let words = message!(circles_total_clue, cells = lit(&cells), count);
    lowering.require(
        Statement::at(first, words),
        [lowering.automaton(cells, (0, 0), step, |end| end.1 == count)],
    )
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let letter = (sketch.clues.len() > 1).then(|| sketch.letter());
    for [x, y] in clue.cells.iter().copied().map(centre) {
        sketch.circle([x, y], 0.38, Ink::Paper, Some(Ink::Pen));
        if let Some(letter) = &letter {
            sketch.text([x + 0.38, y + 0.36], 0.22, letter, Ink::Pen);
        }
    }
}
