//! Finding grids: from each square shape, a mesh grows for as long as the lines go on.
//!
//! So no border is needed, and a grid may touch its neighbours. `imageproc` is not used: this needs
//! greys finer than a byte and a mesh that bends, and it would add linear algebra to every build.

mod boxes;
mod edge;
mod extent;
mod lines;
mod mesh;
mod seeds;

use whydoku_board::grid::Geometry;

use crate::picture::Picture;
use crate::plane::Quad;
pub use extent::is_cut_out;
pub use lines::Lines;
pub use mesh::Mesh;

/// The side of the smallest cell that can be read, in pixels.
const LEAST_PITCH: f32 = 9.0;
/// A mesh may overrun the largest grid a little.
const MOST_CELLS: usize = 19;
/// How many crossings may be tried in all, which bounds the time on a picture full of squares.
const BUDGET: usize = 30_000;
/// How often one grid is grown from shapes of one kind.
const TRIES: usize = 3;
/// How sure a further row must be.
const GOES_ON: f32 = 0.4;
/// The merit of a 9x9 with lines between its boxes alone: less than that of one with them all.
const UNRULED: f32 = 15.0;

/// A square mesh of a size that puzzles have.
pub struct Found {
    pub mesh: Mesh,
    /// Greater for more and surer lines, in the pattern of boxes.
    merit: f32,
    /// Whether its lines alone show that it is a grid.
    pub is_regular: bool,
    is_flawless: bool,
    /// Whether its heavier lines are those of boxes.
    has_boxes: bool,
    /// Whether the lines end about where it does.
    pub is_whole: bool,
}

impl Found {
    fn of(picture: &Picture, mut mesh: Mesh, rounds: usize) -> Self {
        settle(picture, &mut mesh, rounds);
        let supple = Self::as_it_lies(picture, &mesh);
        if supple.is_flawless || supple.merit < 0.0 {
            return supple;
        }
        let stiff = Self::as_it_lies(picture, &mesh.stiffened());
        if stiff.is_regular && stiff.merit > supple.merit { stiff } else { supple }
    }

    fn as_it_lies(picture: &Picture, mesh: &Mesh) -> Self {
        let (size, lines, roughness) = (mesh.rows(), Lines::of(picture, mesh), mesh.roughness());
        let (gaps, has_boxes) = (lines.gaps(), lines.has_boxes());
        Self {
            merit: lines.merit(0, 0, size) - 2.0 * roughness * (size * size) as f32,
            is_regular: gaps < if has_boxes { 0.25 } else { 0.1 } && roughness < 0.07,
            is_flawless: gaps < 0.04 && roughness < 0.04,
            has_boxes,
            is_whole: true,
            mesh: mesh.turned(mesh.outline().top_left()),
        }
    }

    /// Whether its lines are more like a grid's than not.
    pub fn is_likely(&self) -> bool {
        self.merit > 0.4 * self.mesh.rows().pow(2) as f32
    }

    /// Whether its lines show that it is a grid, or would but for the outlines beside them.
    pub fn is_ruled(&self, has_drawings: bool) -> bool {
        let is_divided = self.has_boxes || self.mesh.rows() >= 9;
        match has_drawings {
            true => self.is_regular || self.is_likely() && is_divided,
            false => self.is_regular && is_divided,
        }
    }

    /// Whether its lines and its boxes leave no doubt where it is.
    fn is_sure(&self) -> bool {
        self.is_regular && self.has_boxes
    }

    /// Whether the other is this grid again, found by a mesh that strays from its lines.
    pub fn outshines(&self, other: &Self) -> bool {
        let is_alike = self.mesh.rows() == other.mesh.rows() && self.mesh.overlaps(&other.mesh);
        is_alike && self.is_sure() && self.is_whole && other.merit < 0.8 * self.merit
    }

    /// Whether it is beyond doubt, and the shape is a part of it. A small one may be a mesh of boxes.
    fn accounts_for(&self, shape: &Quad) -> bool {
        let outline = self.mesh.outline();
        self.is_flawless
            && self.is_whole
            && self.mesh.rows() >= 9
            && shape.span() < 1.1 * outline.span()
            && outline.contains(shape.middle())
    }
}

/// The grids that a picture seems to hold, the likeliest first. Some may overlap.
pub fn grids(picture: &Picture) -> Vec<Found> {
    let seeds = seeds::seeds(picture);
    // A shape may be a cell, a box or, if among the largest, a whole grid.
    let wholes = seeds.iter().take(6).flat_map(|seed| [9, 4, 6].map(|size| (seed, size)));
    let parts = seeds.iter().flat_map(|seed| [1, 3].map(|size| (seed, size)));
    let mut grown: Vec<(Quad, f32, usize)> = Vec::new();
    let mut found: Vec<Found> = Vec::new();
    let mut spent = 0;
    for (seed, size) in wholes.clone().chain(parts) {
        let pitch = seed.span() / size as f32;
        let is_alike = |&&(outline, other_pitch, other_size): &&(Quad, f32, usize)| {
            size == other_size
                && (0.75..1.2).contains(&(pitch / other_pitch))
                && outline.contains(seed.middle())
        };
        let is_known = grown.iter().filter(is_alike).count() >= TRIES
            || found.iter().any(|grid| grid.accounts_for(seed));
        if pitch < LEAST_PITCH || spent > BUDGET || is_known {
            continue;
        }
        let mut mesh = Mesh::over(seed, size);
        spent += (size + 1) * (size + 1);
        if mesh.snap(picture) < 0.5 {
            continue;
        }
        mesh.smooth();
        if mesh.snap(picture) < 0.68 || mesh.roughness() > 0.35 {
            continue;
        }
        mesh.smooth();
        let mesh = grow(picture, mesh);
        spent += 4 * (mesh.rows() + 1) * (mesh.columns() + 1);
        grown.push((mesh.outline(), mesh.pitch(), size));
        found.extend(best_parts(picture, &mesh));
        // A grid has as many boxes as cells in a row.
        let boxes = mesh.rows() * mesh.columns();
        if mesh.rows().abs_diff(mesh.columns()) < 2 && Geometry::new(boxes).is_ok() {
            found.extend(boxed(picture, &mesh.outline(), boxes));
        }
    }
    for (seed, size) in wholes {
        if !found.iter().any(|grid| grid.is_sure() && grid.mesh.outline().contains(seed.middle())) {
            found.extend(boxed(picture, seed, size));
        }
    }
    for mesh in boxes::unruled(picture, &seeds) {
        let is_ruled = |grid: &Found| grid.merit > 2.0 * UNRULED && grid.mesh.overlaps(&mesh);
        if !found.iter().any(is_ruled) {
            let (is_regular, is_flawless, has_boxes, is_whole) = (false, false, true, true);
            found.push(Found {
                mesh,
                merit: UNRULED,
                is_regular,
                is_flawless,
                has_boxes,
                is_whole,
            });
        }
    }
    found.sort_by(|a, b| b.merit.total_cmp(&a.merit));
    let mut distinct: Vec<Found> = Vec::new();
    for grid in found {
        if !distinct.iter().any(|other| is_same(&grid.mesh, &other.mesh)) {
            distinct.push(grid);
        }
    }
    distinct
}

/// The grid within an outline, if its boxes show. Where cages lie beside the thin lines, a mesh
/// may not grow along them.
fn boxed(picture: &Picture, outline: &Quad, size: usize) -> Option<Found> {
    let is_sound = outline.is_squarish() && outline.span() >= LEAST_PITCH * size as f32;
    let flat = is_sound.then(|| Mesh::over(outline, size))?;
    let grids = [Found::as_it_lies(picture, &flat), Found::of(picture, flat, 1)];
    grids.into_iter().filter(Found::is_sure).max_by(|a, b| a.merit.total_cmp(&b.merit))
}

fn is_same(one: &Mesh, other: &Mesh) -> bool {
    let mut corners = one.outline().0.into_iter().zip(other.outline().0);
    one.rows() == other.rows() && corners.all(|(a, b)| (a - b).length() < 0.5 * one.pitch())
}

/// The grid with about these corners, of whichever size its lines fit best.
pub fn grid_within(picture: &Picture, quad: &Quad, size: Option<usize>) -> Option<Found> {
    let quad = quad.turned(quad.top_left());
    let fits = |&it: &usize| size.is_none_or(|size| size == it) && quad.span() > 4.0 * it as f32;
    let attempt = |size: usize| {
        let grid = Found::of(picture, Mesh::over(&quad, size), 4);
        // With no lines to go by, the usual size wins.
        let habit = if size == 9 { 0.3 } else { 0.0 };
        let merit = grid.merit / (size * size) as f32;
        (merit * (size as f32).powf(0.3) + habit, grid)
    };
    let attempts = Geometry::SIZES.into_iter().filter(fits).map(attempt);
    attempts.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, grid)| grid)
}

fn settle(picture: &Picture, mesh: &mut Mesh, rounds: usize) {
    for _ in 0..rounds {
        mesh.snap(picture);
        mesh.smooth();
    }
}

/// Adds rows on each side in turn, the sure ones before the faint.
fn grow(picture: &Picture, mut mesh: Mesh) -> Mesh {
    for needed in [0.7, GOES_ON] {
        let (mut stalled, usual) = (0, Lines::of(picture, &mesh).usual());
        while stalled < 4 {
            let (longer, support) = mesh.extended(picture, usual);
            // A long thin strip would drift off its lines.
            let is_wanted =
                support > needed && mesh.rows() < MOST_CELLS.min(2 * mesh.columns() + 3);
            (mesh, stalled) = if is_wanted { (longer, 0) } else { (mesh, stalled + 1) };
            mesh = mesh.turned(1);
        }
        if mesh.rows().min(mesh.columns()) > 1 {
            settle(picture, &mut mesh, 1);
        }
    }
    // One row short of a grid: it is in glare, under a thumb, or off the picture.
    let mesh = if mesh.rows() > mesh.columns() { mesh.turned(1) } else { mesh };
    if mesh.rows() > 4 && mesh.rows() < mesh.columns() && Geometry::new(mesh.rows() + 1).is_ok() {
        let has_border = |mesh: &Mesh| mesh.depths(picture)[mesh.rows()].iter().sum::<f32>();
        let turns = if has_border(&mesh) < has_border(&mesh.turned(2)) { 0 } else { 2 };
        return mesh.turned(turns).extended(picture, 1.0).0;
    }
    mesh
}

/// The squares of the mesh that are most like a puzzle's grid: a keypad or text may adjoin it.
fn best_parts(picture: &Picture, mesh: &Mesh) -> Vec<Found> {
    let shorter = mesh.rows().min(mesh.columns());
    let sizes = Geometry::SIZES.into_iter().filter(|&size| size <= shorter && 2 * size > shorter);
    let mut parts: Vec<_> = sizes
        .flat_map(|size| {
            let lefts = move |top| (0..=mesh.columns() - size).map(move |left| (top, left, size));
            (0..=mesh.rows() - size).flat_map(lefts)
        })
        .collect();
    if !parts.is_empty() {
        let lines = Lines::of(picture, mesh);
        parts.sort_by_cached_key(|&(top, left, size)| -lines.merit(top, left, size) as i32);
    }
    // The best two, and the best of another size.
    let other = parts.iter().skip(2).find(|part| parts[..2].iter().all(|best| best.2 != part.2));
    let grid = |&(top, left, size): &(usize, usize, usize)| Found {
        is_whole: size + 2 >= shorter,
        ..Found::of(picture, mesh.part(top, left, size), 1)
    };
    let is_sound = |Found { mesh, merit, .. }: &Found| {
        *merit > 0.0 && mesh.pitch() >= LEAST_PITCH && mesh.outline().is_squarish()
    };
    parts.iter().take(2).chain(other).map(grid).filter(is_sound).collect()
}
