//! Clues, and what their setter drew. The page's counterpart is `board/Clues.tsx`.

use serde_json::json;

use super::canvas::{Canvas, Stamp, Words, pair};
use super::look::{LOOK, UNIT, name_of};
use crate::grid::Cell;
use crate::layout::Layout;
use crate::rules::{Ink, Shape};

/// A path of some cells' squares.
pub(super) fn squares(size: usize, cells: &[Cell]) -> String {
    let corner = |cell: &Cell| [cell.index() % size, cell.index() / size].map(|at| at as f64);
    cells.iter().map(|cell| square(corner(cell), 1.0)).collect()
}

fn square(corner: [f64; 2], side: f64) -> String {
    format!("M{}h{side}v{side}h-{side}z", pair(corner), side = (side * UNIT).round())
}

/// Those over the grid's lines, or those under them. None shows beyond the margin, or under fog.
pub(super) fn paint(canvas: &mut Canvas, layout: &Layout, fogged: &[Cell], on_top: bool) {
    let Some(legend) = &layout.legend else { return };
    let all = |canvas: &mut Canvas| {
        for figure in legend.figures.iter().filter(|it| it.on_top == on_top) {
            canvas.as_figure(figure, |canvas| {
                figure.shapes.iter().for_each(|it| shape(canvas, it, Some(figure.edge)));
            });
        }
        let clues = legend.clues.iter().filter(|clue| clue.on_top == on_top);
        clues.flat_map(|clue| &clue.shapes).for_each(|it| shape(canvas, it, None));
    };
    if legend.figures.is_empty() && fogged.is_empty() {
        return all(canvas);
    }
    let room = legend.margin + LOOK.picture.edge / UNIT;
    let whole = square([-room; 2], layout.size as f64 + 2.0 * room);
    canvas.within(&(whole + &squares(layout.size, fogged)), all);
}

/// A shape of a setter's figure has that figure's `edge`.
fn shape(canvas: &mut Canvas, shape: &Shape, edge: Option<f64>) {
    let named = |ink: &Ink| format!("clue-{}", name_of(ink));
    let (piece, mut stamp) = match shape {
        Shape::Path { points, width, dashed, ink } => {
            let points = points.iter().copied().map(pair).collect::<Vec<_>>().join(" ");
            let with =
                json!({ "points": points, "stroke": named(ink), "stroke-width": width * UNIT });
            let solid = if edge.is_some() { "figure-line" } else { "clue-line" };
            (if *dashed { "clue-dashes" } else { solid }, Stamp::with(with))
        }
        Shape::Rect { x, y, width, height, radius, fill, stroke } => {
            let with = json!({
                "x": x * UNIT, "y": y * UNIT, "width": width * UNIT, "height": height * UNIT,
                "rx": radius * UNIT, "fill": named(fill),
                "stroke": stroke.as_ref().map_or("none".to_owned(), named),
            });
            ("clue-rect", Stamp::with(with))
        }
        Shape::Text { x, y, size, anchor, text, ink } => {
            let with = Stamp::with(json!({ "font-size": size * UNIT, "fill": named(ink) }));
            let (place, words) = (Some(([*x, *y], 1.0)), Some(Words::Text(text, *anchor)));
            (
                if edge.is_some() { "figure-text" } else { "clue-text" },
                Stamp { place, words, ..with },
            )
        }
    };
    if let Some(edge) = edge.filter(|_| !matches!(shape, Shape::Path { .. })) {
        stamp.with["stroke-width"] = json!(edge * UNIT);
    }
    canvas.stamp(piece, &stamp);
}
