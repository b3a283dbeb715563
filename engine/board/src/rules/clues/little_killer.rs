//! Little killers: a total outside the board, for the diagonal that it points along.

use crate::catalogue::Phrase;
use crate::rules::clue::Clue;
use crate::rules::constraint::Statement;
use crate::rules::definition::{Definition, phrase};
use crate::rules::error::{Checked, fault};
use crate::rules::lowering::{Lowering, check_total, missing, number};
use crate::rules::shape::Ink;
use crate::rules::sketch::{Sketch, THIN, centre};

pub(super) const LITTLE_KILLER: Definition = Definition::new(
    phrase("Little killers", "Somas diagonais"),
    phrase(
        "A number with an arrow outside the board is the total of that diagonal, where digits may repeat.",
        "Um número com seta fora do tabuleiro é a soma daquela diagonal, onde os dígitos podem se repetir.",
    ),
    lower,
)
.drawn_on_top(draw);

const STATED: Phrase = phrase(
    "The diagonal through {these} totals {n}.",
    "A diagonal que passa por {these} soma {n}.",
);

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let spot = clue.cell.ok_or_else(|| missing("cell"))?;
    let (down, across) = clue.direction.ok_or_else(|| missing("direction"))?.step();
    let (geometry, size) = (lowering.geometry, lowering.size());
    if spot.cell(geometry).is_some() || spot.moved(geometry, (down, across)).is_none() {
        return Err(fault!(en: "it must lie just outside the board, and point into it",
            pt_br: "deve ficar logo fora do tabuleiro, e apontar para dentro dele"));
    }
    let cells: Vec<_> = (1..=size as i8)
        .filter_map(|far| spot.moved(geometry, (far * down, far * across)))
        .collect();
    let Some(total) = number(clue)?.filter(|&total| total > 0) else { return Ok(()) };
    check_total(total, cells.len(), [cells.len(), cells.len() * size])?;
    let sum = lowering.sum(cells.iter().map(|&cell| (cell, 1)), total);
    lowering.require(Statement::new(STATED, &cells).number(total), [sum])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let (Some(spot), Some(direction), Ok(Some(total @ 1..))) =
        (clue.cell, clue.direction, number(clue))
    else {
        return;
    };
    let ([x, y], (down, across)) = (centre(spot), direction.step());
    let along = |far: f64| [x + far * f64::from(across), y + far * f64::from(down)];
    sketch.text(along(-0.05), 0.42, &total.to_string(), Ink::Pen);
    sketch.path([along(0.22), along(0.43)], 1.5 * THIN, Ink::Pen);
    sketch.arrowhead(along(0.0), along(0.43), 0.1, Ink::Pen);
}
