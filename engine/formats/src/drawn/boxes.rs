//! The boxes that a drawing shows.

use whydoku_board::grid::Geometry;

use crate::text;

/// How many boxes a row seems to cross: heavy bars count before light ones, and bars before gaps.
pub fn stacks(raw: &str, line: &str) -> usize {
    let heavy = raw.replace("||", "‖").replace(['┃', '║'], "‖");
    let by_bars = |parts: Vec<&str>| {
        let is_box = |(at, part): &(usize, &&str)| {
            (1..parts.len() - 1).contains(at)
                || part.split_whitespace().collect::<String>().len() > 1
        };
        (parts.len() > 1).then(|| parts.iter().enumerate().filter(is_box).count())
    };
    let by_gaps = |gap: &str| {
        let groups = line.trim().split(gap).filter(|group| !group.trim().is_empty());
        let lengths: Vec<usize> =
            groups.map(|group| text::words(group, " ").concat().len()).collect();
        (lengths.len() > 1 && lengths.iter().all(|&length| length == lengths[0]))
            .then_some(lengths.len())
    };
    let by_heavy_bars = by_bars(heavy.split('‖').collect()).filter(|&count| count > 1);
    by_heavy_bars
        .or_else(|| by_bars(text::split(line, "|!").collect()))
        .or_else(|| by_gaps("  "))
        .or_else(|| by_gaps(" "))
        .unwrap_or(1)
}

/// The height of the boxes, from each row's line and [`stacks`]; unless the drawing does not say.
pub fn height(geometry: Geometry, rows: &[(u64, usize)]) -> Option<usize> {
    let heights = [geometry.box_height(), geometry.box_width()];
    // A row crosses as many boxes as a box has rows.
    let is_barred = |height: &usize| {
        rows.iter().filter(|(_, stacks)| stacks == height).count() * 2 > rows.len()
    };
    let is_ruled = |height: &usize| {
        (1..rows.len()).all(|at| (rows[at].0 > rows[at - 1].0 + 1) == at.is_multiple_of(*height))
    };
    heights.into_iter().find(is_barred).or(heights.into_iter().find(is_ruled))
}
