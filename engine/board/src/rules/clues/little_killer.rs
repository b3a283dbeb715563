//! Little killers: a total outside the board, for the diagonal that it points along.

use crate::rules::prelude::*;

pub(super) const LITTLE_KILLER: Definition = Definition {
    cues: Cues {
        on: &[Kind::Pointers],
        usual: &[(Kind::Pointers, "", None)],
        names: &["little killer"],
        phrases: &["sum & diagonal", "sum & outside & direction|arrow & !first|row|not"],
        ..Cues::NONE
    },
    value: Meaning::Total { least: 1 },
    noun: |count| message!(little_killer_noun, count),
    called: &["killer", "diagonal", "diagonai"],
    draw,
    is_on_top: true,
    examples: &[["04 = 8", "04 = 9"]],
    ..define!(
        "littlekillersum",
        Diagonal,
        little_killer_name,
        little_killer_rule,
        little_killer_lesson,
        lower
    )
};

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let spot = clue.cell.ok_or_else(|| missing("cell"))?;
    let (down, across) = clue.direction.ok_or_else(|| missing("direction"))?.step();
    let (geometry, size) = (lowering.geometry, lowering.size());
    if spot.cell(geometry).is_some() || spot.moved(geometry, (down, across)).is_none() {
        return Err(fault!(little_killer_misplaced));
    }
    let cells: Vec<_> = (1..=size as i8)
        .filter_map(|far| spot.moved(geometry, (far * down, far * across)))
        .collect();
    let Some(total) = number(clue)?.filter(|&total| total > 0) else { return Ok(()) };
    check_total(total, cells.len(), [cells.len(), cells.len() * size])?;
    let sum = lowering.sum(cells.iter().map(|&cell| (cell, 1)), total);
    let words = message!(little_killer_clue, cells = lit(&cells), total);
    lowering.require(Statement::at(cells[0], words), [sum])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    let total = clue.value.as_ref().filter(|_| !matches!(number(clue), Ok(Some(0))));
    let (Some(spot), Some(direction), Some(total)) = (clue.cell, clue.direction, total) else {
        return;
    };
    let ([x, y], (down, across)) = (centre(spot), direction.step());
    let along = |far: f64| [x + far * f64::from(across), y + far * f64::from(down)];
    sketch.text(along(-0.05), 0.42, total, Ink::Pen);
    sketch.path([along(0.22), along(0.43)], 1.5 * THIN, Ink::Pen);
    sketch.arrowhead(along(0.0), along(0.43), 0.1, Ink::Pen);
}
