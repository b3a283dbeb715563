//! Links between pencil marks. The page's counterpart is `board/Arc.tsx`.

use serde_json::json;

use super::canvas::{Canvas, Point, Stamp, pair};
use super::cells::Paint;
use super::look::{LOOK, UNIT, name_of};
use crate::grid::Candidate;
use crate::step::Link;

/// A circle round a link's end.
#[derive(Clone, Copy)]
struct End {
    centre: Point,
    radius: f64,
}

fn between(a: Point, b: Point) -> f64 {
    let [across, down] = [b[0] - a[0], b[1] - a[1]];
    (across * across + down * down).sqrt()
}

fn apart(a: Point, b: Point) -> f64 {
    Some(between(a, b)).filter(|&length| length > 0.0).unwrap_or(1.0)
}

fn towards(from: Point, to: Point, distance: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * (distance / apart(from, to)))
}

fn end_of(candidate: &Candidate, paints: &[Paint]) -> Option<End> {
    let paint = paints.get(candidate.cell.index())?;
    let mark = paint.marks.iter().find(|mark| mark.digit == candidate.digit);
    let (centre, width) =
        mark.map_or((paint.centre, LOOK.marks.widest_alone), |mark| (mark.centre, mark.width));
    Some(End { centre, radius: width * LOOK.links.clearance })
}

/// Links bow, to clear the marks that lie between their ends, and away from the board's edge.
fn bow_of(from: Point, to: Point, size: f64) -> Point {
    let (look, length) = (&LOOK.links, apart(from, to));
    let height = match length < look.short {
        true => look.short_bow,
        false => look.most_bow.min(look.least_bow + length * look.bow_per_cell),
    };
    let side = |sign: f64| {
        let x = (from[0] + to[0]) / 2.0 + sign * height * (to[1] - from[1]) / length;
        [x, (from[1] + to[1]) / 2.0 - sign * height * (to[0] - from[0]) / length]
    };
    if side(1.0).iter().all(|&at| at > 0.0 && at < size) { side(1.0) } else { side(-1.0) }
}

fn arrowhead(tip: Point, bow: Point, length: f64) -> String {
    let (base, width) = (towards(tip, bow, length), LOOK.links.head_width);
    let [across, down] = [(tip[1] - base[1]) * width, (base[0] - tip[0]) * width];
    let corner = |sign: f64| pair([base[0] + sign * across, base[1] + sign * down]);
    format!("M{}L{}L{}Z", pair(tip), corner(1.0), corner(-1.0))
}

/// A rounded frame round the members of a group.
fn frame(ends: &[End]) -> Stamp<'static> {
    let radius = ends.iter().map(|end| end.radius).fold(0.0, f64::max);
    let [[x, width], [y, height]] = [0, 1].map(|axis| {
        let along = ends.iter().map(|end| end.centre[axis]);
        let start = along.clone().fold(f64::INFINITY, f64::min) - radius;
        [start, along.fold(0.0, f64::max) + radius - start].map(|length| length * UNIT)
    });
    Stamp::with(json!({ "x": x, "y": y, "width": width, "height": height, "rx": radius * UNIT }))
}

pub(super) fn paint(canvas: &mut Canvas, link: &Link, paints: &[Paint], size: f64) {
    let (look, kind) = (&LOOK.links, name_of(link.kind));
    let [sources, targets] = [&link.from, &link.to]
        .map(|group| group.iter().filter_map(|it| end_of(it, paints)).collect::<Vec<_>>());
    let pairs = sources.iter().flat_map(|from| targets.iter().map(move |to| (from, to)));
    let length = |(from, to): &(&End, &End)| between(from.centre, to.centre);
    let Some((from, to)) = pairs.min_by(|a, b| length(a).total_cmp(&length(b))) else { return };
    for group in [&sources, &targets].into_iter().filter(|group| group.len() > 1) {
        canvas.stamp(&format!("{kind}-group"), &frame(group));
    }
    let bow = bow_of(from.centre, to.centre, size);
    let tip = towards(to.centre, bow, to.radius);
    let longest_head = (size * look.head_per_cell).min(between(tip, bow) * look.head_room);
    let head = if link.arrow { longest_head } else { 0.0 };
    let start = pair(towards(from.centre, bow, from.radius));
    let stop = pair(towards(tip, bow, head * look.head_overlap));
    let curve = format!("M{start}Q{} {stop}", pair(bow));
    canvas.stamp(&format!("{kind}-link"), &Stamp::with(json!({ "d": curve })));
    if link.arrow {
        let outline = arrowhead(tip, bow, head);
        canvas.stamp(&format!("{kind}-head"), &Stamp::with(json!({ "d": outline })));
    }
}
