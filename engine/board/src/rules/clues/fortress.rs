//! Minimum and maximum cells: below, or above, each neighbour that lacks the same mark.

use crate::catalogue::Phrase;
use crate::grid::{Cell, Geometry};
use crate::rules::clue::{Clue, Spot};
use crate::rules::constraint::Statement;
use crate::rules::definition::{Definition, phrase};
use crate::rules::error::Checked;
use crate::rules::lowering::{Lowering, missing};
use crate::rules::rule::Rule;
use crate::rules::shape::Ink;
use crate::rules::sketch::{Sketch, centre, towards};

pub(super) const MINIMUM: Definition = Definition::new(
    phrase("Minimum", "Mínimo"),
    phrase(
        "A shaded cell whose arrows point in is lower than each neighbour that they come from.",
        "Uma casa sombreada com setas para dentro é menor que cada vizinha de onde elas vêm.",
    ),
    |lowering, clue| lower(lowering, clue, BELOW, |a, b| a < b),
)
.drawn(|sketch, clue| draw(sketch, clue, Rule::Minimum, 0.34));

pub(super) const MAXIMUM: Definition = Definition::new(
    phrase("Maximum", "Máximo"),
    phrase(
        "A shaded cell whose arrows point out is higher than each neighbour that they point at.",
        "Uma casa sombreada com setas para fora é maior que cada vizinha para onde elas apontam.",
    ),
    |lowering, clue| lower(lowering, clue, ABOVE, |a, b| a > b),
)
.drawn(|sketch, clue| draw(sketch, clue, Rule::Maximum, 0.45));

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
    let spot = clue.cell.ok_or_else(|| missing("cell"))?;
    let cell = lowering.cell(spot)?;
    let others = unmarked_neighbours(lowering.geometry, lowering.rules.clues(lowering.rule), spot);
    let pairs: Vec<_> = others.iter().map(|&other| lowering.pair([cell, other], allows)).collect();
    lowering.require(Statement::new(stated, &[cell]).those(&others), pairs)
}

/// `reach` is how far from the cell's centre each arrow's tip lies.
fn draw(sketch: &mut Sketch<'_>, clue: &Clue, rule: Rule, reach: f64) {
    let Some(spot) = clue.cell else { return };
    sketch.shade([spot]);
    for other in unmarked_neighbours(sketch.geometry, sketch.rules.clues(rule), spot) {
        let (here, there) = (centre(spot), centre(Spot::of(sketch.geometry, other)));
        let from = if rule == Rule::Maximum { here } else { there };
        sketch.arrowhead(from, towards(here, there, reach), 0.1, Ink::Pen);
    }
}
