//! Minimum and maximum cells: below, or above, each neighbour that lacks the same mark.

use crate::rules::prelude::*;

pub(super) const MINIMUM: Definition = Definition {
    reads: &["minimum"],
    draw: |sketch, clue| draw(sketch, clue, false),
    examples: &[["24", "25"]],
    ..Definition::new(
        "minimum",
        Form::Cell,
        phrase("Minimum", "Mínimo"),
        phrase(
            "A shaded cell whose arrows point in is lower than each neighbour that they come from.",
            "Uma casa sombreada com setas para dentro é menor que cada vizinha de onde elas vêm.",
        ),
        |lowering, clue| lower(lowering, clue, BELOW, |a, b| a < b),
    )
};

pub(super) const MAXIMUM: Definition = Definition {
    reads: &["maximum"],
    draw: |sketch, clue| draw(sketch, clue, true),
    examples: &[["23", "22"]],
    ..Definition::new(
        "maximum",
        Form::Cell,
        phrase("Maximum", "Máximo"),
        phrase(
            "A shaded cell whose arrows point out is higher than each neighbour that they point at.",
            "Uma casa sombreada com setas para fora é maior que cada vizinha para onde elas apontam.",
        ),
        |lowering, clue| lower(lowering, clue, ABOVE, |a, b| a > b),
    )
};

const BELOW: Phrase = phrase(
    "As a minimum, {these} is lower than {those}.",
    "Por ser um mínimo, {these} é menor que {those}.",
);
const ABOVE: Phrase = phrase(
    "As a maximum, {these} is higher than {those}.",
    "Por ser um máximo, {these} é maior que {those}.",
);

fn unmarked_neighbours(geometry: Geometry, marks: &[Clue], spot: Spot) -> Vec<Cell> {
    let is_marked = |&cell: &Cell| marks.iter().any(|m| m.cell == Some(Spot::of(geometry, cell)));
    let sides = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    sides.filter_map(|side| spot.moved(geometry, side)).filter(|cell| !is_marked(cell)).collect()
}

fn lower(
    lowering: &mut Lowering<'_>,
    clue: &Clue,
    stated: Phrase,
    allows: fn(usize, usize) -> bool,
) -> Checked {
    let cell = lowering.own_cell(clue)?;
    let others =
        unmarked_neighbours(lowering.geometry, lowering.read[0], Spot::of(lowering.geometry, cell));
    let pairs: Vec<_> = others.iter().map(|&other| lowering.pair([cell, other], allows)).collect();
    lowering.require(Statement::new(stated, &[cell]).those(&others), pairs)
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
