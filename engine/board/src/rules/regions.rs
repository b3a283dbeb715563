//! The regions that stand in for boxes.

use std::iter::zip;

use super::error::{Checked, fault};
use crate::grid::Geometry;

/// The box of each cell, where they have so many rows and columns.
pub(super) fn boxes(height: usize, width: usize) -> Vec<u8> {
    let size = height * width;
    let box_of = |cell| (cell / size / height * height + cell % size / width) as u8;
    (0..size * size).map(box_of).collect()
}

/// The usual box of each cell.
pub(super) fn usual(geometry: Geometry) -> Vec<u8> {
    boxes(geometry.box_height(), geometry.box_width())
}

/// Fails unless the regions are numbered from 0, and each has a cell for every digit.
pub(super) fn check(geometry: Geometry, regions: &[u8]) -> Checked {
    let (size, cells, found) = (geometry.size(), geometry.cell_count(), regions.len());
    if found != cells {
        return Err(fault!(regions_wrong_count, found, cells));
    }
    let mut counts = [0_usize; 256];
    regions.iter().for_each(|&region| counts[usize::from(region)] += 1);
    for (cell, &region) in zip(geometry.cells(), regions) {
        let (at, count, last) = (geometry.place(cell), counts[usize::from(region)], size - 1);
        if count != size {
            return Err(fault!(region_wrong_size, at, count, size));
        } else if usize::from(region) > last {
            return Err(fault!(region_wrong_number, at, region, last));
        }
    }
    Ok(())
}

/// Whether checked regions are these boxes, however they are numbered.
pub(super) fn are_alike(regions: &[u8], boxes: &[u8]) -> bool {
    let first = |list: &[u8], region| list.iter().position(|other| other == region);
    zip(regions, boxes).all(|(region, its_box)| first(regions, region) == first(boxes, its_box))
}
