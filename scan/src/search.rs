//! From a picture to the puzzles in it.

use whydoku_board::grid::Geometry;

use crate::error::ScanError;
use crate::find::{self, Found};
use crate::picture::Picture;
use crate::plane::{Quad, point};
use crate::read::Reading;
use crate::scan::{Corners, Scan};

/// How often the network is run in all before the grids that are left are passed over.
const MOST_LOOKS: usize = 1200;

/// Which grid to read. The default is the largest that can be found.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Choice {
    /// Which of several, from 1 for the largest.
    pub grid: Option<usize>,
    /// Where it is, in place of a search.
    pub corners: Option<Corners>,
    /// Its size, in place of what its lines say.
    pub size: Option<Geometry>,
}

impl Picture {
    /// Every puzzle in the picture, the largest first. There is at least one.
    pub fn scan(&self) -> Result<Vec<Scan>, ScanError> {
        self.search(MOST_LOOKS / 2)
    }

    /// The largest puzzle, sooner: smaller grids are not read, nor counted in [`Scan::grids`].
    pub fn scan_largest(&self) -> Result<Scan, ScanError> {
        self.search(0).map(|mut scans| scans.swap_remove(0))
    }

    fn search(&self, looks_for_smaller: usize) -> Result<Vec<Scan>, ScanError> {
        let (mut puzzles, mut blank): (Vec<Reading>, _) = (Vec::new(), None);
        let (mut looks, mut tried, mut refusal) = (0, Vec::<Found>::new(), ScanError::NoGrid);
        // Those that proved to be cut out of something larger.
        let mut parts = Vec::<Found>::new();
        for grid in find::grids(self) {
            let mesh = &grid.mesh;
            // A grid that reads badly may be a row out, and a rival may do better.
            let rival = puzzles.iter().position(|other| mesh.overlaps(&other.mesh));
            let earlier = || tried.iter().filter(|other| other.mesh.overlaps(mesh));
            let larger = || earlier().filter(|it| it.is_whole && it.mesh.rows() > mesh.rows());
            // With one puzzle in hand, the crossword beside it gets no second chance.
            let is_better =
                |it: &Reading| it.is_plain() && it.mesh.outline().span() >= mesh.outline().span();
            let is_worthwhile = match puzzles.iter().any(is_better) {
                true => looks < looks_for_smaller && grid.is_likely() && earlier().count() == 0,
                false => looks < MOST_LOOKS,
            };
            let is_spare = rival.is_some_and(|at| {
                puzzles[at].is_plain() || tried.iter().any(|it| it.outshines(&grid))
            });
            if is_spare || !is_worthwhile || larger().any(|it| it.is_regular) {
                continue;
            }
            let Some(reading) = Reading::of(self, mesh) else { continue };
            looks += reading.looks;
            let is_ruled = grid.is_ruled(reading.rules.has_drawings)
                && grid.is_whole
                && reading.could_be_a_puzzle();
            if (is_ruled || grid.is_regular || reading.has_digits()) && find::is_cut_out(self, mesh)
            {
                if reading.has_digits() {
                    refusal = ScanError::OtherSize;
                }
                parts.extend(grid.is_regular.then_some(grid));
                continue;
            }
            let is_bent_part = !grid.is_regular
                && !reading.is_plain()
                && parts.iter().any(|it| it.mesh.overlaps(mesh) && it.mesh.rows() >= mesh.rows());
            match rival {
                _ if is_bent_part => {}
                // Any few cells of a grid can be mended into a small puzzle.
                _ if larger().any(Found::is_likely) && !reading.is_plain() => {}
                Some(at) if reading.outdoes(&puzzles[at]) => puzzles[at] = reading,
                None if reading.has_digits() => puzzles.push(reading),
                None if blank.is_none() && is_ruled => blank = Some(reading),
                _ => {}
            }
            tried.push(grid);
        }
        let is_apart = |blank: &Reading| {
            puzzles.iter().all(|other| blank.mesh.rows() >= 9 && !blank.mesh.overlaps(&other.mesh))
        };
        puzzles.extend(blank.filter(is_apart));
        puzzles.sort_by(|a, b| b.mesh.outline().area().total_cmp(&a.mesh.outline().area()));
        let grids = puzzles.len();
        let scans: Vec<Scan> = puzzles.into_iter().map(|it| self.report(it, grids)).collect();
        if scans.is_empty() { Err(refusal) } else { Ok(scans) }
    }

    /// The puzzle whose corners are near these, of the size given or else found from its lines.
    pub fn scan_within(&self, corners: Corners, size: Option<Geometry>) -> Result<Scan, ScanError> {
        let mut quad = Quad(corners.map(|[x, y]| point(x as f32, y as f32) * (1.0 / self.scale)));
        if quad.area() < 0.0 {
            quad.0.reverse();
        }
        let is_sound = quad.is_convex()
            && self.contains(quad.middle())
            && quad.sides().iter().all(|side| side.length() < 2.0 * self.size().length());
        let within = |size: Option<Geometry>| {
            let grid = find::grid_within(self, &quad, size.map(Geometry::size))?;
            let reading = Reading::of(self, &grid.mesh)?;
            Some((grid, reading))
        };
        let is_grid = |(grid, reading): &(Found, Reading)| {
            let is_ruled = grid.is_regular || grid.is_likely() && reading.could_be_a_puzzle();
            let is_filled = reading.has_digits() && (grid.is_likely() || reading.size() >= 9);
            (is_ruled || is_filled) && !find::is_cut_out(self, &grid.mesh)
        };
        // A size that is given is taken on trust, if there is a grid at all.
        let is_there =
            |it: &_| is_grid(it) || size.is_some() && within(None).is_some_and(|it| is_grid(&it));
        let chosen = is_sound.then(|| within(size)).flatten().filter(is_there);
        chosen.map(|(_, reading)| self.report(reading, 1)).ok_or(ScanError::Corners)
    }

    /// The one puzzle that is chosen.
    pub fn scan_one(&self, choice: &Choice) -> Result<Scan, ScanError> {
        if let Some(corners) = choice.corners {
            return self.scan_within(corners, choice.size);
        }
        let scans = self.scan()?;
        let (asked, found) = (choice.grid.unwrap_or(1), scans.len());
        let scan = scans.into_iter().nth(asked.wrapping_sub(1));
        match (scan.ok_or(ScanError::NoSuchGrid { asked, found })?, choice.size) {
            (scan, Some(size)) if size.size() != scan.size => {
                self.scan_within(scan.corners, choice.size)
            }
            (scan, _) => Ok(scan),
        }
    }
}
