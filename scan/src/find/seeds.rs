//! Square shapes in a picture. Any one cell, box or outline is enough to grow its grid from.

use crate::picture::{Level, Picture};
use crate::plane::{Point, Quad, point};

/// In pixels of the level that is searched.
const LEAST_SIDE: f32 = 8.0;

/// The largest first.
pub fn seeds(picture: &Picture) -> Vec<Quad> {
    let longer = picture.size().x.max(picture.size().y);
    let mut seeds = Vec::new();
    // The coarse level closes the gaps in faint lines, and the fine one shows small cells.
    for (pixels, depth) in [(360.0, 2.0), (720.0, 5.0)] {
        let level = picture.level(longer, pixels);
        let surroundings = picture.level(8.0 / level.zoom, 1.0);
        let mut relief: Vec<f32> = level.grey.iter().map(|&grey| -f32::from(grey)).collect();
        let pixel = 1.0 / level.zoom;
        for (y, row) in relief.chunks_mut(level.grey.width() as usize).enumerate() {
            surroundings.add_along(point(0.5, y as f32 + 0.5) * pixel, point(pixel, 0.0), row);
        }
        for sign in [1.0, -1.0] {
            let lines = relief.iter().map(|height| u8::from(height * sign > depth)).collect();
            squares(level, lines, &mut seeds);
        }
    }
    seeds.sort_by(|a, b| b.area().total_cmp(&a.area()));
    seeds
}

/// Adds each connected patch of the mask, of line or of background, whose outline is square.
fn squares(level: &Level, mut mask: Vec<u8>, seeds: &mut Vec<Quad>) {
    const SEEN: u8 = 2;
    let (width, height) = (level.grey.width() as usize, level.grey.height() as usize);
    let mut extents = vec![(width, 0); height];
    let mut pending = Vec::new();
    for start in 0..mask.len() {
        let kind = mask[start];
        if kind == SEEN {
            continue;
        }
        let (top, mut bottom) = (start / width, 0);
        pending.push((start % width, top));
        while let Some((x, y)) = pending.pop() {
            let row = &mut mask[y * width..][..width];
            if row[x] != kind {
                continue;
            }
            let left = row[..x].iter().rposition(|&other| other != kind).map_or(0, |at| at + 1);
            let right = row[x..].iter().position(|&other| other != kind).map_or(width, |at| x + at);
            row[left..right].fill(SEEN);
            extents[y] = (extents[y].0.min(left), extents[y].1.max(right));
            bottom = bottom.max(y);
            for y in [y.wrapping_sub(1), y + 1].into_iter().filter(|&y| y < height) {
                let row = &mask[y * width..][..width];
                let starts_run = |&x: &usize| row[x] == kind && (x == left || row[x - 1] != kind);
                pending.extend((left..right).filter(starts_run).map(|x| (x, y)));
            }
        }
        if let Some(Quad(corners)) = square(&extents[top..=bottom], top) {
            seeds.push(Quad(corners.map(|corner| corner * (1.0 / level.zoom))));
        }
        extents[top..=bottom].fill((width, 0));
    }
}

/// The corners of a shape that has these extents in the rows from `top`, if it is square.
fn square(extents: &[(usize, usize)], top: usize) -> Option<Quad> {
    let area = extents.iter().map(|(left, right)| right - left).sum::<usize>() as f32;
    if area < LEAST_SIDE * LEAST_SIDE {
        return None;
    }
    let ends = extents.iter().zip(top..).flat_map(|(&(left, right), y)| {
        [point(left as f32, y as f32 + 0.5), point(right as f32, y as f32 + 0.5)]
    });
    let outline: Vec<Point> = ends.collect();
    let most = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b)))
    };
    let middle = outline[0].towards(outline[outline.len() - 1], 0.5);
    let first = most(&|at| (at - middle).length())?;
    let third = most(&|at| (at - first).length())?;
    let second = most(&|at| (at - first).cross(third - first))?;
    let fourth = most(&|at| (third - first).cross(at - first))?;
    let quad = Quad([first, second, third, fourth]);
    (quad.is_squarish() && (0.85..1.3).contains(&(area / quad.area()))).then_some(quad)
}
