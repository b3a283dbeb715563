//! A scene's pieces, back to front. The page's counterpart is `board/Picture.tsx`.

use serde_json::{Value, json};

use super::canvas::{Canvas, Stamp, Words};
use super::cells::{self, Mark, Paint};
use super::inks::Theme;
use super::look::{LOOK, UNIT, name_of};
use super::scene::Scene;
use super::{arcs, clues};
use crate::grid::{Alphabet, Cell};
use crate::layout::Layout;
use crate::prose::{Voice, text};
use crate::rules::Anchor;

/// A scene as SVG. The `title` and what is `told` of it are for those who cannot see it.
pub fn svg(
    layout: &Layout,
    scene: &Scene,
    (theme, voice): (Theme, Voice),
    [title, told]: [&str; 2],
) -> String {
    let (scene, fogged) = &scene.veiled(layout);
    let (size, drawing) = (layout.size as f64, scene.drawing.clone().unwrap_or_default());
    let views = scene.cells.iter().take(layout.regions.len()).enumerate();
    let paint = |(cell, &view)| cells::paint(layout, &drawing, fogged, Cell::new(cell), view);
    let mut paints: Vec<_> = views.map(paint).collect();
    for (paint, marks) in paints.iter_mut().zip(&scene.marks) {
        paint.marks.clone_from(marks);
    }
    let room = layout.legend.as_ref().map_or(0.0, |legend| legend.margin);
    // A step's words name rows and columns, so its picture numbers them.
    let has_axes = scene.drawing.is_some();
    let from = -room - if has_axes { LOOK.picture.axis } else { LOOK.picture.edge } / UNIT;
    let to = size + room + LOOK.picture.edge / UNIT;
    let (corner, side) = (from * UNIT, (to - from) * UNIT);

    let mut canvas = Canvas::new(theme, voice.alphabet);
    let ground = json!({ "x": corner, "y": corner, "width": side, "height": side });
    canvas.stamp("ground", &Stamp::with(ground));
    if has_axes {
        axes(&mut canvas, layout.size, (from - room) / 2.0);
    }
    washes(&mut canvas, &paints);
    if !fogged.is_empty() {
        canvas.stamp("fog", &Stamp::with(json!({ "d": clues::squares(layout.size, fogged) })));
    }
    clues::paint(&mut canvas, layout, fogged, false);
    for (colour, path) in (1..).zip(&scene.washes).filter(|(_, path)| !path.is_empty()) {
        canvas.wash(colour, path);
    }
    let region = |cell: usize| usize::from(layout.regions[cell]);
    canvas.stamp("cell-rules", &Stamp::with(json!({ "d": borders(layout.size, |cell| cell) })));
    canvas.stamp("box-rules", &Stamp::with(json!({ "d": borders(layout.size, region) })));
    clues::paint(&mut canvas, layout, fogged, true);
    if !fogged.is_empty() || layout.legend.as_ref().is_some_and(|it| !it.figures.is_empty()) {
        edges(&mut canvas, &paints);
    }
    marks(&mut canvas, &paints, voice.alphabet);
    for (order, link) in drawing.links.iter().chain(&scene.lines).enumerate() {
        let opacity = if order < scene.faded_links { LOOK.links.faded_opacity } else { 1.0 };
        canvas.layer(opacity, |canvas| arcs::paint(canvas, link, &paints, size));
    }
    for (view, paint) in scene.cells.iter().zip(&paints) {
        let Some(digit) = view.digit() else { continue };
        let stamp = Stamp {
            place: Some((paint.centre, 1.0)),
            role: paint.lit,
            words: Some(Words::Symbol(voice.alphabet.symbol(digit))),
            ink: paint.lit.map(|_| "role-ink"),
            ..Stamp::default()
        };
        canvas.stamp(&name_of(view.origin), &stamp);
    }
    let description = format!("{told}\n{}", in_words(layout, scene, fogged, voice));
    canvas.finish([from, to], voice.language, [title, description.trim()])
}

fn axes(canvas: &mut Canvas, size: usize, level: f64) {
    for at in 0..size {
        let (number, middle) = ((at + 1).to_string(), at as f64 + 0.5);
        for centre in [[middle, level], [level, middle]] {
            let words = Some(Words::Text(&number, Anchor::Middle));
            canvas.stamp("axis", &Stamp { place: Some((centre, 1.0)), words, ..Stamp::default() });
        }
    }
}

fn washes(canvas: &mut Canvas, paints: &[Paint]) {
    for paint in paints {
        if let role @ Some(_) = paint.lit.or(paint.tint) {
            let piece = if paint.lit.is_some() { "lit-cell" } else { "tinted-cell" };
            let place = Some((paint.centre, 1.0));
            canvas.stamp(piece, &Stamp { place, role, ..Stamp::default() });
        }
    }
}

/// Fog and a setter's figures may cover a wash, so lit cells get their edges again.
fn edges(canvas: &mut Canvas, paints: &[Paint]) {
    for paint in paints.iter().filter(|paint| paint.lit.is_some()) {
        let place = Some((paint.centre, 1.0));
        canvas.stamp("lit-edge", &Stamp { place, role: paint.lit, ..Stamp::default() });
    }
}

/// The plain marks, then the lit ones, which may swell over them.
fn marks(canvas: &mut Canvas, paints: &[Paint], alphabet: Alphabet) {
    let mut marks: Vec<_> =
        paints.iter().flat_map(|paint| paint.marks.iter().map(|it| (it, paint.is_tight))).collect();
    marks.sort_by_key(|(mark, _)| match mark.role.is_some() || mark.colour.is_some() {
        true => (true, None),
        false => (false, mark.kind.map(|kind| kind as u8)),
    });
    for (mark, is_tight) in marks {
        let lit = mark.role.map(|role| LOOK.lit_mark(role));
        let growth = lit.filter(|_| !is_tight).map_or(1.0, |lit| lit.growth);
        let &Mark { role, colour, kind, .. } = mark;
        let (piece, with) = match (lit, colour.and_then(|it| LOOK.colour(it)), kind) {
            (Some(lit), ..) => (lit.piece.clone(), Value::Null),
            (_, Some(tint), _) => (tint.piece.clone(), json!({ "d": tint.shape })),
            (.., Some(kind)) => (format!("{}-mark", name_of(kind)), Value::Null),
            _ => ("pencil-mark".to_owned(), Value::Null),
        };
        let stamp = Stamp {
            place: Some((mark.centre, mark.width * growth)),
            role,
            colour,
            with,
            words: Some(Words::Symbol(alphabet.symbol(mark.digit))),
            ..Stamp::default()
        };
        canvas.stamp(&piece, &stamp);
    }
}

/// A path of the lines round the board, and between cells of different groups.
fn borders(size: usize, group_of: impl Fn(usize) -> usize) -> String {
    let mut path = String::new();
    for (is_across, line) in
        [true, false].into_iter().flat_map(|it| (0..=size).map(move |l| (it, l)))
    {
        let group = |of, at| group_of(if is_across { of * size + at } else { at * size + of });
        let parts = |at| at < size && (line % size == 0 || group(line - 1, at) != group(line, at));
        for start in (0..size).filter(|&at| parts(at) && (at == 0 || !parts(at - 1))) {
            let end = (start..).find(|&at| !parts(at)).unwrap_or(size);
            let [level, from, to] = [line, start, end].map(|at| at as f64 * UNIT);
            path += &match is_across {
                true => format!("M{from} {level}H{to}"),
                false => format!("M{level} {from}V{to}"),
            };
        }
    }
    path
}

/// The digits row by row, then a variant's rules and clues.
fn in_words(layout: &Layout, scene: &Scene, fogged: &[Cell], voice: Voice) -> String {
    let rows = (1_usize..).zip(scene.cells.chunks(layout.size)).map(|(number, views)| {
        let symbols =
            views.iter().map(|view| view.digit().map_or("-", |it| voice.alphabet.symbol(it)));
        text!(voice.language, draw_row, number, symbols = symbols.collect::<Vec<_>>().join(" "))
    });
    let mut lines: Vec<_> = rows.collect();
    if let Some(legend) = &layout.legend {
        lines.extend(legend.rules.iter().map(|rule| rule.text.clone()));
        let seen = legend.clues.iter().filter(|it| !it.cells.iter().any(|it| fogged.contains(it)));
        lines.extend(seen.map(|clue| clue.text.clone()));
    }
    lines.dedup();
    lines.join("\n")
}
