//! Arrows: the digits along a shaft add up to its circle.

use crate::rules::prelude::*;

pub(super) const ARROW: Definition = Definition {
    cues: Cues {
        on: &[Kind::Arrows],
        usual: &[(Kind::Arrows, "", None)],
        names: &["normal|standard|usual .. arrow", "arrow sudoku|rule"],
        phrases: &["sum & circle|bulb|pill"],
        unless: "product multiply average",
        allows: "same originating origin capsule oval shaft",
        ..Cues::NONE
    },
    noun: |count| message!(arrow_noun, count),
    called: &["arrow", "seta"],
    draw: |sketch, clue| draw(sketch, clue, Ink::Grey),
    examples: &[
        ["13 / 13 12 11", "14 / 14 13 12"],
        ["13 / 13 12 11 13", "14 / 14 13 12 14"],
        ["11 12 / 12 13 14 15", "12 11 / 12 13 14 15 16"],
    ],
    ..define!("arrow", Branches, arrow_name, arrow_rule, arrow_lesson, lower)
};

/// No shaft on any board totals more digits than this.
const LONGEST_BULB: usize = 4;
const RADIUS: f64 = 0.4;

/// The cells of an arrow's circle, and of each shaft. A circle with no shaft says nothing.
pub(super) fn parts(lowering: &Lowering<'_>, clue: &Clue) -> Checked<(Vec<Cell>, Vec<Vec<Cell>>)> {
    let bulb = lowering.cells(&clue.cells)?;
    if bulb.len() > LONGEST_BULB {
        return Err(impossible());
    }
    let lines = clue.lines.iter().filter(|line| line.len() > 1);
    let shafts = lines.map(|line| Ok(lowering.path(as_loop(line).unwrap_or(line))?.split_off(1)));
    Ok((bulb, shafts.collect::<Checked<_>>()?))
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let (bulb, shafts) = parts(lowering, clue)?;
    for shaft in &shafts {
        let spelt = bulb.iter().rev().zip(0..).map(|(&cell, place)| (cell, -10_i32.pow(place)));
        let sum = lowering.sum(shaft.iter().map(|&cell| (cell, 1)).chain(spelt), 0);
        let words = message!(arrow_clue, circle = lit(&bulb), shaft = lit(shaft));
        lowering.require(Statement::at(bulb[0], words), [sum])?;
    }
    Ok(())
}

pub(super) fn draw(sketch: &mut Sketch<'_>, clue: &Clue, ink: Ink) {
    for line in &clue.lines {
        let mut points: Vec<_> = line.iter().copied().map(centre).collect();
        let [.., before, last] = &mut points[..] else { continue };
        // A shaft that comes back to its circle stops at the rim.
        *last =
            towards(*last, *before, if as_loop(line).is_some() { RADIUS + 0.05 } else { -0.15 });
        sketch.arrowhead(*before, *last, 0.2, ink);
        sketch.path(points, 2.0 * THIN, ink);
    }
    let [first, last] = [clue.cells[0], clue.cells[clue.cells.len() - 1]];
    let spans = [first.column.abs_diff(last.column), first.row.abs_diff(last.row)];
    let sides = spans.map(|span| f64::from(span) + 2.0 * RADIUS);
    sketch.rect(middle(&[first, last]), sides, RADIUS, Ink::Paper, Some(ink));
}
