//! Regions and lines, shaped as a setter would draw them.

use crate::grid::{Cell, CellSet, Geometry, Grid};
use crate::random::Random;
use crate::rules::Rules;

/// Up, right, down and left; then the diagonals.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)];
/// How many lines are tried for each one that is drawn.
const TRIES: usize = 400;

fn moved(geometry: Geometry, cell: Cell, (down, across): (isize, isize)) -> Option<Cell> {
    let within = |line: usize, by| line.checked_add_signed(by).filter(|&to| to < geometry.size());
    let row = within(geometry.row_of(cell), down)?;
    Some(geometry.cell_at(row, within(geometry.column_of(cell), across)?))
}

fn sides(geometry: Geometry, cell: Cell) -> impl Iterator<Item = Cell> {
    STEPS[..4].iter().filter_map(move |&step| moved(geometry, cell, step))
}

/// Each two cells that share a side, once.
pub(super) fn edges(geometry: Geometry) -> Vec<[Cell; 2]> {
    let from = |a| sides(geometry, a).filter(move |&b| a < b).map(move |b| [a, b]);
    geometry.cells().iter().flat_map(from).collect()
}

/// The cells that a random walk of some steps visits.
pub(super) fn patch(geometry: Geometry, steps: usize, random: &mut Random) -> CellSet {
    let start = Cell::new(random.below(geometry.cell_count()));
    let step = |&cell: &Cell| moved(geometry, cell, STEPS[random.below(4)]).or(Some(cell));
    std::iter::successors(Some(start), step).take(steps).collect()
}

/// Compact regions with the symmetry of a half turn: boxes that have traded cells many times.
pub(super) fn regions(geometry: Geometry, random: &mut Random) -> Rules {
    let (size, last) = (geometry.size(), geometry.cell_count() - 1);
    let mut rules = Rules::with_boxes(geometry.box_height(), geometry.box_width());
    let mut regions = rules.regions().unwrap_or_default().to_vec();
    let edges = edges(geometry);
    for _ in 0..4 * geometry.cell_count() {
        let between = |&&[a, b]: &&[Cell; 2]| regions[a.index()] != regions[b.index()];
        let borders = edges.iter().filter(between).flat_map(|&[a, b]| [[a, b], [b, a]]);
        let mut borders = Vec::from_iter(borders.map(|pair| pair.map(Cell::index)));
        let [given, taker] = borders[random.below(borders.len())];
        borders.retain(|&[a, b]| (regions[a], regions[b]) == (regions[taker], regions[given]));
        let [taken, _] = borders[random.below(borders.len())];
        let mut next = regions.clone();
        next.swap(given, taken);
        next.swap(last - given, last - taken);
        let is_symmetric = (0..=last).all(|at| usize::from(next[at] + next[last - at]) == size - 1);
        let cells_of =
            |region| geometry.cells().iter().filter(|c| next[c.index()] == region).collect();
        if is_symmetric
            && [regions[given], regions[taken]]
                .into_iter()
                .all(|region| is_compact(geometry, cells_of(region)))
        {
            regions = next;
        }
    }
    rules.set_regions(regions);
    rules
}

/// Whether the cells hang together, and not as a thin snake.
fn is_compact(geometry: Geometry, cells: CellSet) -> bool {
    let beside = |from: CellSet| {
        from.iter().flat_map(|cell| sides(geometry, cell)).filter(|&c| cells.contains(c))
    };
    let seed = cells.first().into_iter().collect();
    let joined =
        (0..cells.len()).fold(seed, |joined: CellSet, _| joined | beside(joined).collect());
    let inner_edges = beside(cells).count() / 2;
    joined == cells && inner_edges + usize::from(cells.len() < 6) >= cells.len()
}

/// Up to `count` lines that share no cell and never cross: the longest and straightest of those
/// whose digits are `whole`. A line goes on only while they are `hopeful`.
pub(super) fn lines(
    solution: &Grid,
    count: usize,
    hopeful: impl Fn(&[u8]) -> bool,
    whole: impl Fn(&[u8]) -> bool,
    random: &mut Random,
) -> Vec<Vec<Cell>> {
    let geometry = solution.geometry();
    let digits =
        |line: &[Cell]| Vec::from_iter(line.iter().map(|&cell| solution.values()[cell.index()]));
    let (mut lines, mut used) = (Vec::new(), CellSet::EMPTY);
    for _ in 0..count {
        let tries = (0..TRIES)
            .filter_map(|_| wander(geometry, used, |line| hopeful(&digits(line)), random));
        let best = tries.filter(|(line, _)| whole(&digits(line))).max_by_key(|&(_, grace)| grace);
        let Some((line, _)) = best else { break };
        used |= line.iter().copied().collect();
        lines.push(line);
    }
    lines
}

/// A random line that turns by a right angle at most, with a score for its length and straightness.
fn wander(
    geometry: Geometry,
    mut used: CellSet,
    hopeful: impl Fn(&[Cell]) -> bool,
    random: &mut Random,
) -> Option<(Vec<Cell>, isize)> {
    let mut at = Some(Cell::new(random.below(geometry.cell_count())))
        .filter(|&cell| !used.contains(cell))?;
    let (mut line, mut grace, mut heading) = (vec![at], 0, None);
    loop {
        used.insert(at);
        let mut steps = STEPS;
        random.shuffle(&mut steps);
        let is_free = |step| moved(geometry, at, step).is_some_and(|cell| !used.contains(cell));
        let next = steps.into_iter().find_map(|step @ (down, across)| {
            let is_sharp = heading.is_some_and(|(a, b)| a * down + b * across < 0);
            let may_cross = down * across != 0 && !is_free((down, 0)) && !is_free((0, across));
            let cell =
                moved(geometry, at, step).filter(|_| is_free(step) && !is_sharp && !may_cross)?;
            hopeful(&[&line[..], &[cell]].concat()).then_some((step, cell))
        });
        let Some((step, cell)) = next else { return Some((line, grace)) };
        grace +=
            4 - 2 * isize::from(heading.is_some_and(|last| last != step)) - (step.0 * step.1).abs();
        (at, heading) = (cell, Some(step));
        line.push(cell);
    }
}
