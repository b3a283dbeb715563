//! Killer cages: no digit repeats, and the digits make the total if there is one.

use crate::rules::prelude::*;

pub(super) const CAGE: Definition = Definition {
    value: Meaning::Total { least: 1 },
    technique: Some(Technique::CageCombination),
    noun: |count| message!(cage_noun, count),
    called: &["killer", "killercage", "cage", "sumdoku", "gaiola"],
    draw,
    is_on_top: true,
    examples: &[["11 12 21 = 7", "11 12 21 = 8"], ["11 12 = 0", "11 24"]],
    ..define!("killercage", Cells, cage_name, cage_rule, lower)
};

const WORDS: Grouping = Grouping {
    name: |cell, _| message!(cage_group, cell),
    sight: |cell, others| message!(cage_sight, cell, others),
};
/// How far inside its cells the outline runs.
const INSET: f64 = 0.08;
const TOTAL_SIZE: f64 = 0.26;

/// Editors write 0 for a cage with no total.
fn total(clue: &Clue) -> Checked<Option<usize>> {
    Ok(number(clue)?.filter(|&total| total > 0))
}

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let cells = lowering.cells(&clue.cells)?;
    lowering.group(cells.iter().copied().collect(), WORDS)?;
    let Some(total) = total(clue)? else { return Ok(()) };
    let (count, size) = (cells.len(), lowering.size());
    check_total(total, count, [(1..=count).sum(), (size + 1 - count..=size).sum()])?;
    let sum = lowering.sum(cells.iter().map(|&cell| (cell, 1)), total);
    let words = message!(cage_clue, cells = lit(&cells), total);
    lowering.require(Statement::at(cells[0], words), [sum])
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    outlines(&clue.cells).into_iter().for_each(|outline| sketch.dashes(outline));
    let (Ok(Some(total)), Some(&corner)) = (total(clue), clue.cells.iter().min()) else { return };
    let ([x, y], text) = (centre(corner), total.to_string());
    let (left, level, width) = (x - 0.46, y - 0.33, 0.6 * TOTAL_SIZE * text.len() as f64);
    sketch.rect([left + width / 2.0, level], [width + THIN, 0.24], 0.0, Ink::Paper, None);
    sketch.anchored_text([left, level], TOTAL_SIZE, Anchor::Start, &text, Ink::Pen);
}

/// The closed paths just inside the edge of some cells, walked with the cells on the right.
fn outlines(spots: &[Spot]) -> Vec<Vec<Point>> {
    let cells: Vec<[i8; 2]> = spots.iter().map(|s| [s.column as i8, s.row as i8]).collect();
    let left_of = |[across, down]: [i8; 2]| [down, -across];
    let inside = |[x, y]: [i8; 2], [across, down]: [i8; 2]| {
        Some([x + across, y + down]).filter(|next| cells.contains(next))
    };
    let headings = |&cell| [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|heading| (cell, heading));
    let mut edges: Vec<_> = cells.iter().flat_map(headings).collect();
    edges.retain(|&(cell, heading)| inside(cell, left_of(heading)).is_none());
    let mut outlines = Vec::new();
    while let Some(&(mut cell, mut heading)) = edges.first() {
        let mut corners = Vec::new();
        while let Some(at) = edges.iter().position(|&edge| edge == (cell, heading)) {
            edges.swap_remove(at);
            let (out, ahead) = (left_of(heading), inside(cell, heading));
            let corner = |along: f64| {
                let offset =
                    |i: usize| f64::from(heading[i]) * along + f64::from(out[i]) * (0.5 - INSET);
                [0, 1].map(|i| f64::from(cell[i]) - 0.5 + offset(i))
            };
            match (ahead, ahead.and_then(|ahead| inside(ahead, out))) {
                (None, _) => {
                    corners.push(corner(0.5 - INSET));
                    heading = out.map(|step| -step);
                }
                (_, Some(round_the_bend)) => {
                    corners.push(corner(0.5 + INSET));
                    (cell, heading) = (round_the_bend, out);
                }
                (Some(ahead), None) => cell = ahead,
            }
        }
        corners.extend_from_within(..1);
        outlines.push(corners);
    }
    outlines
}
