//! Quadruples: digits that the four cells around a corner must include.

use crate::rules::prelude::*;

pub(super) const QUADRUPLE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Corners],
        usual: &[(Kind::Corners, "white", None)],
        names: &["quad|quadruple"],
        phrases: &["surround|touch|adjacent|2x2 & cell|square|area & !how|many", "4 .. cell"],
        unless: "sum",
        allows: "intersection copy",
        ..Cues::NONE
    },
    noun: |count| message!(quadruple_noun, count),
    called: &["quadruple"],
    draw,
    is_on_top: true,
    examples: &[["13 14 23 24 = 1 6", "13 14 23 24 = 1 1"]],
    ..define!("quadruple", Corner, quadruple_name, quadruple_rule, quadruple_lesson, lower)
};

const MOST_CELLS: usize = 4;

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let cells = lowering.cells(&clue.cells)?;
    let wanted: Vec<usize> = clue.values.iter().map(|&digit| digit.into()).collect();
    if cells.len() > MOST_CELLS {
        return Err(fault!(quadruple_too_large, most = MOST_CELLS));
    } else if wanted.len() > cells.len() {
        return Err(impossible());
    } else if wanted.is_empty() {
        return Ok(());
    }
    // The state has a bit for each wanted digit that is still to come.
    let step = |left: u8, digit| {
        let met = (0..wanted.len()).find(|&at| left >> at & 1 == 1 && wanted[at] == digit);
        Some(met.map_or(left, |at| left & !(1 << at)))
    };
    let all = lowering.automaton(cells.clone(), (1 << wanted.len()) - 1, step, |left| left == 0);
    let words = message!(quadruple_clue, cells = lit(&cells), wanted = &wanted);
    lowering.require(Statement::at(cells[0], words).argued(Gist::Including(wanted)), [all])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let [x, y] = middle(&clue.cells);
    sketch.circle([x, y], 0.28, Ink::Paper, Some(Ink::Pen));
    let rows = clue.values.len().div_ceil(2);
    for (row, digits) in clue.values.chunks(2).enumerate() {
        let text: Vec<_> = digits.iter().map(u8::to_string).collect();
        let down = 0.22 * (row as f64 - (rows - 1) as f64 / 2.0);
        sketch.text([x, y + down], 0.22, &text.join(" "), Ink::Pen);
    }
}
