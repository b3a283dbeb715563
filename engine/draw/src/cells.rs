//! What each cell paints, and where its pencil marks stand. The page's counterpart is `board/scene.ts`.

use serde::Deserialize;

use super::canvas::Point;
use super::look::LOOK;
use super::scene::{CellView, Origin};
use crate::catalogue::Role;
use crate::grid::{Cell, Digit, DigitSet};
use crate::layout::Layout;
use crate::rules::Shape;
use crate::step::Drawing;

/// Where a player's mark stands, if not as on a keypad.
#[derive(Clone, Copy, Debug, Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Row {
    Centre,
    Corner,
}

/// A pencil mark. Its centre is on the board, and its width is in cells.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Mark {
    pub digit: Digit,
    pub centre: Point,
    pub width: f64,
    pub role: Option<Role>,
    pub kind: Option<Row>,
    pub colour: Option<usize>,
}

pub(super) struct Paint {
    pub centre: Point,
    pub tint: Option<Role>,
    pub lit: Option<Role>,
    pub marks: Vec<Mark>,
    /// Whether its marks touch, and so have no room to swell.
    pub is_tight: bool,
}

/// Columns and rows, as near to a square as may be.
fn grid_for(count: usize) -> [usize; 2] {
    let columns = (1..).find(|columns| columns * columns >= count).unwrap_or(1);
    [columns, count.div_ceil(columns)]
}

/// A mark's centre and width, in fractions of its cell.
fn arrange(slot: usize, [columns, rows]: [usize; 2], widest: f64) -> (Point, f64) {
    let margin = LOOK.marks.margin;
    let inner = 1.0 - 2.0 * margin;
    let along = |at: usize, of: usize| margin + inner * (at as f64 + 0.5) / of as f64;
    let centre = [along(slot % columns, columns), along(slot / columns, rows)];
    (centre, widest.min(inner / columns as f64))
}

fn inside_cage(([x, y], width): (Point, f64)) -> (Point, f64) {
    let room = &LOOK.marks.in_cage;
    ([room.left + room.across * x, room.top + room.down * y], room.width * width)
}

fn is_caged(layout: &Layout, cell: Cell) -> bool {
    let is_outline = |shape: &Shape| matches!(shape, Shape::Path { dashed: true, .. });
    let mut clues = layout.legend.iter().flat_map(|legend| &legend.clues);
    let mut figures = layout.legend.iter().flat_map(|legend| &legend.figures);
    clues.any(|clue| clue.cells.contains(&cell) && clue.shapes.iter().any(is_outline))
        || figures.any(|figure| figure.caged.contains(&cell))
}

pub(super) fn paint(
    layout: &Layout,
    drawing: &Drawing,
    fogged: &[Cell],
    cell: Cell,
    view: CellView,
) -> Paint {
    let (size, look) = (layout.size, &LOOK.marks);
    let [left, top] = [cell.index() % size, cell.index() / size].map(|at| at as f64);
    let lit_marks = || drawing.candidates.iter().filter(|mark| mark.cell == cell);
    let role_of = |digit| lit_marks().rfind(|mark| mark.digit == digit).map(|mark| mark.role);
    let ends = drawing.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
    let linked = ends.filter(|end| end.cell == cell).map(|end| end.digit);
    let named: DigitSet = linked.chain(lit_marks().map(|mark| mark.digit)).collect();
    let shown = if view.digit().is_some() { DigitSet::EMPTY } else { view.marks() | named };
    let (is_packed, is_caged) = (
        size > look.packed_above && !named.is_empty(),
        is_caged(layout, cell) && !fogged.contains(&cell),
    );
    let mark = |(slot, digit): (usize, Digit)| {
        let place = match shown.len() {
            1 if is_packed => arrange(slot, [1, 1], look.widest_alone),
            count if is_packed => arrange(slot, grid_for(count), look.widest_packed),
            _ => arrange(digit.index(), grid_for(size), look.widest_on_keypad),
        };
        let ([x, y], width) = if is_caged { inside_cage(place) } else { place };
        Mark {
            digit,
            centre: [left + x, top + y],
            width,
            role: role_of(digit),
            kind: None,
            colour: None,
        }
    };
    let tint = drawing.houses.iter().rfind(|mark| {
        let mut houses = layout.houses.iter();
        houses
            .any(|it| (it.house, it.index) == (mark.house, mark.index) && it.cells.contains(&cell))
    });
    let light = drawing.cells.iter().rfind(|mark| mark.cell == cell).map(|mark| mark.role);
    let digit_role = view.digit().and_then(role_of);
    let is_conclusion = digit_role == Some(Role::Placed) && view.origin != Origin::Guessed;
    Paint {
        centre: [left + 0.5, top + 0.5],
        tint: tint.map(|mark| mark.role),
        lit: if is_conclusion { digit_role } else { light.or(digit_role) },
        marks: shown.iter().enumerate().map(mark).collect(),
        is_tight: is_packed && shown.len() > 1,
    }
}
