//! A general rule: some cells, each times its weight, make a total.

use whydoku_words::IntoArg;

use crate::rules::own;
use crate::rules::prelude::*;
use crate::rules::shape::Anchor;

pub(super) const WEIGHTED_SUM: Definition = Definition {
    noun: |count| message!(weighted_sum_noun, count),
    detail: own::detail,
    draw: |sketch, clue| sketch.own_or(clue, |sketch| draw_plain(sketch, clue)),
    is_on_top: true,
    examples: &[
        ["12 13 = 5", "12 13 = 6"],
        [r#"13 12 = -1 + {"weights":[1,-2]}"#, r#"13 12 = 1 + {"weights":[1,-2]}"#],
    ],
    ..define!(
        "weightedsum",
        Cells,
        weighted_sum_name,
        weighted_sum_rule,
        weighted_sum_lesson,
        lower
    )
};

/// Enough to spell a number of four figures.
const HEAVIEST: u16 = 1_000;

fn weight(clue: &Clue, at: usize) -> i32 {
    clue.weights.get(at).map_or(1, |&weight| weight.into())
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    own::check_shapes(lowering.size(), clue)?;
    let cells = lowering.cells(&clue.cells)?;
    let total: i32 = parsed(clue)?.ok_or_else(|| missing("value"))?;
    let is_sound = |weight: &i16| (1..=HEAVIEST).contains(&weight.unsigned_abs());
    if ![0, cells.len()].contains(&clue.weights.len()) || !clue.weights.iter().all(is_sound) {
        return Err(fault!(clue_bad_weights, count = cells.len(), most = HEAVIEST));
    }
    let terms: Vec<_> =
        cells.iter().enumerate().map(|(at, &cell)| (cell, weight(clue, at))).collect();
    // Each side of the equation has what would be negative on the other.
    let side = |sign: i32| {
        let term = |&(cell, weight): &(Cell, i32)| match sign * weight {
            1 => Some(lit(&[cell])),
            weight @ 2.. => Some(message!(times, weight, cell = lit(&[cell])).into_arg()),
            _ => None,
        };
        let mut side = Vec::from_iter(terms.iter().filter_map(term));
        let number = if total.signum() == sign { 0 } else { total.unsigned_abs() };
        side.extend((number > 0 || side.is_empty()).then(|| number.into_arg()));
        side
    };
    let words =
        message!(weighted_sum_clue, text = own::text(clue), left = side(1), right = side(-1));
    lowering.require(Statement::at(cells[0], words), [lowering.sum(terms, total)])
}

fn draw_plain(sketch: &mut Sketch<'_>, clue: &Clue) {
    // The font has no minus sign.
    let signed = |sketch: &mut Sketch<'_>, [x, y]: Point, number: i32, after: &str| {
        if number < 0 {
            sketch.path([[x - 0.1, y], [x - 0.03, y]], 0.8 * THIN, Ink::Pen);
        }
        sketch.anchored_text(
            [x, y],
            0.2,
            Anchor::Start,
            &format!("{}{after}", number.unsigned_abs()),
            Ink::Pen,
        );
    };
    sketch.solid_cage(&clue.cells, "");
    for (at, [x, y]) in clue.cells.iter().copied().map(centre).enumerate() {
        signed(sketch, [x - 0.2, y + 0.25], weight(clue, at), "x");
    }
    if let (Some(&corner), Ok(Some(total))) = (clue.cells.iter().min(), parsed(clue)) {
        signed(sketch, centre(corner).map(|it| it - 0.22), total, "");
    }
}
