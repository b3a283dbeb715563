//! Magic squares: the rows, columns and diagonals of a 3x3 have one total.

use crate::rules::prelude::*;

pub(super) const MAGIC_SQUARE: Definition = Definition {
    cues: Cues {
        on: &[Kind::Shading, Kind::Outlines],
        names: &["magic square"],
        everywhere: &["centre .. box|region|3x3 & magic square", "box 5 & magic square"],
        unless: "semi",
        allows: "same main equal",
        clues: Some(central),
        ..Cues::NONE
    },
    noun: |count| message!(magic_noun, count),
    called: &["magic square", "quadrado mágico"],
    look: Some(label!(magic_look)),
    draw,
    examples: &[["", "22 23 24 32 33 34 42 43 44"]],
    ..define!("magicsquare", Cells, magic_name, magic_rule, magic_lesson, lower)
};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

fn lower(lowering: &mut Lowering<'_>, clue: &Clue) -> Checked {
    let mut spots = clue.cells.clone();
    spots.sort_unstable();
    let cells = lowering.cells(&spots)?;
    let in_square = |at: i8| spots[0].moved(lowering.geometry, (at / 3, at % 3));
    if !(0..9).map(in_square).eq(cells.iter().copied().map(Some)) {
        return Err(fault!(magic_not_a_square));
    }
    let (first, centre) = (cells[0], lit(&cells[4..5]));
    let is_house = lowering.size() == 9
        && lowering.houses.houses_holding(cells.iter().copied().collect()).next().is_some();
    if is_house {
        let words = message!(magic_centre_clue, centre = &centre);
        lowering.require(
            Statement::at(first, words),
            [lowering.digits(cells[4], |digit| digit == 5)],
        )?;
        for corner in [0, 2, 6, 8].map(|at| cells[at]) {
            let words = message!(magic_corner_clue, cell = lit(&[corner]));
            let allowed = lowering.digits(corner, |digit| ![1, 3, 7, 9].contains(&digit));
            lowering.require(Statement::at(first, words), [allowed])?;
        }
    }
    for line in LINES.map(|line| line.map(|at| cells[at])) {
        let (words, sum) = match is_house {
            true => (
                message!(magic_fifteen_clue, cells = lit(&line)),
                lowering.sum(line.map(|it| (it, 1)), 15),
            ),
            false => (
                message!(magic_line_clue, cells = lit(&line), centre = &centre),
                lowering.balance(&line, &[cells[4]; 3]),
            ),
        };
        lowering.require(Statement::at(first, words), [sum])?;
    }
    Ok(())
}

fn draw(sketch: &mut Sketch<'_>, clue: &Clue) {
    sketch.shade(clue.cells.iter().copied());
    sketch.frame(middle(&clue.cells), 2.84, Ink::Violet);
}

/// The middle box, which prose need not draw.
fn central(size: usize, _: &[String]) -> Vec<Clue> {
    let cells = (0..9).map(|at| Spot { row: 4 + at / 3, column: 4 + at % 3 });
    Vec::from_iter((size == 9).then(|| Clue::of_cells(cells)))
}
