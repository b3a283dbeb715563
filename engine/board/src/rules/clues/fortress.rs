//! Minimum and maximum cells: below, or above, each neighbour that lacks the same mark.

use crate::rules::prelude::*;

pub(super) const MINIMUM: Definition = Definition {
    cues: Cues {
        on: &[Kind::Pits, Kind::Shading],
        usual: &[(Kind::Pits, "", None)],
        names: &["minimum|min cell"],
        phrases: &["smaller|less than & adjacent|orthogonal|surround|border*", "surround greater"],
        allows: "unshaded facing inward",
        ..Cues::NONE
    },
    noun: |count| message!(minimum_noun, count),
    reads: &["minimum"],
    draw: |sketch, clue| draw(sketch, clue, false),
    examples: &[["24", "25"]],
    ..define!("minimum", Cell, minimum_name, minimum_rule, fortress_lesson, |lowering, clue| lower(
        lowering, clue, false
    ))
};

pub(super) const MAXIMUM: Definition = Definition {
    cues: Cues {
        on: &[Kind::Peaks, Kind::Shading],
        usual: &[(Kind::Peaks, "", None)],
        names: &["fortress", "maximum|max cell"],
        phrases: &["greater & adjacent|orthogonal|surround|border*", "surround smaller"],
        allows: "not unshaded facing outward",
        ..Cues::NONE
    },
    noun: |count| message!(maximum_noun, count),
    reads: &["maximum"],
    draw: |sketch, clue| draw(sketch, clue, true),
    examples: &[["23", "22"]],
    ..define!("maximum", Cell, maximum_name, maximum_rule, fortress_lesson, |lowering, clue| lower(
        lowering, clue, true
    ))
};

fn unmarked_neighbours(geometry: Geometry, marks: &[Clue], spot: Spot) -> Vec<Cell> {
    let is_marked = |&cell: &Cell| marks.iter().any(|m| m.cell == Some(Spot::of(geometry, cell)));
    let sides = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    sides.filter_map(|side| spot.moved(geometry, side)).filter(|cell| !is_marked(cell)).collect()
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue, is_high: bool) -> Checked {
    let (cell, geometry) = (lowering.own_cell(clue)?, lowering.geometry);
    let others = unmarked_neighbours(geometry, lowering.read[0], Spot::of(geometry, cell));
    let allows = |a, b| if is_high { a > b } else { a < b };
    let pairs: Vec<_> = others.iter().map(|&other| lowering.pair([cell, other], allows)).collect();
    let words = message!(fortress_clue, is_high, cell = lit(&[cell]), others = lit(&others));
    lowering.require(Statement::at(cell, words), pairs)
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue, points_out: bool) {
    let Some(spot) = clue.cell else { return };
    sketch.shade([spot]);
    for other in unmarked_neighbours(sketch.geometry, sketch.clues, spot) {
        let (here, there) = (centre(spot), centre(Spot::of(sketch.geometry, other)));
        let (from, reach) = if points_out { (here, 0.45) } else { (there, 0.34) };
        sketch.arrowhead(from, towards(here, there, reach), 0.1, Ink::Pen);
    }
}
