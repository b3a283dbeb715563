//! Whether a rule that was proposed is believed. A stored solution tests it, and proposes nothing.

use whydoku_board::grid::{Geometry, Grid};
use whydoku_board::random::Random;
use whydoku_board::rules::{Model, Rule, Rules};

/// A proposal that so many shuffled solutions all break is not obeyed by chance.
const SHUFFLES: u64 = 60;

pub struct Trial {
    geometry: Geometry,
    /// The board's regions, unless it has none or the solution breaks them.
    regions: Option<Rules>,
    solution: Option<Grid>,
}

impl Trial {
    pub fn new(geometry: Geometry, rules: &Rules, solution: Option<&Grid>) -> Self {
        let keeps = |rules: &Rules, grid: Option<&Grid>| {
            Model::new(geometry, rules.clone())
                .is_ok_and(|it| grid.is_none_or(|grid| it.is_kept_by(grid)))
        };
        let (rows, mut regions) = (Rules::without_boxes(geometry.size()), Rules::default());
        // One that repeats a digit in a row is a slip, or of another game, and tests nothing.
        let solution = solution.filter(|&it| it.geometry() == geometry && keeps(&rows, Some(it)));
        rules.regions().inspect(|given| regions.set_regions(given.to_vec()));
        let regions = Some(regions).filter(|it| *it != rows && keeps(it, solution));
        Self { geometry, regions, solution: solution.cloned() }
    }

    /// Whether there is a whole solution to test by.
    pub fn has_solution(&self) -> bool {
        self.solution.as_ref().is_some_and(|it| it.filled() == self.geometry.cells())
    }

    /// Whether some clues of a rule are sound, and the solution obeys them: beyond chance, unless
    /// the proposal `is_sure`. Clues that they read are taken from `others`.
    pub fn passes(&self, rule: Rule, clues: Rules, others: &Rules, is_sure: bool) -> bool {
        let rows = || Some(Rules::without_boxes(self.geometry.size()));
        let Some(mut rules) = (if rule.needs_regions() { self.regions.clone() } else { rows() })
        else {
            return false;
        };
        others
            .in_force()
            .filter(|&other| rule.reads(other))
            .for_each(|it| rules.extend(others.only(it)));
        rules.extend(clues);
        let Ok(model) = Model::new(self.geometry, rules) else { return false };
        let Some(solution) = &self.solution else { return is_sure };
        let is_chance = |index| model.is_kept_by(&shuffled(solution, index, !rule.needs_regions()));
        model.is_kept_by(solution) && (is_sure || !(0..SHUFFLES).any(is_chance))
    }
}

/// A grid with its digits exchanged, and perhaps its rows and columns.
fn shuffled(grid: &Grid, index: u64, moves_lines: bool) -> Grid {
    let (size, mut random) = (grid.geometry().size(), Random::new(0, index));
    let [digits, rows, columns] = [true, moves_lines, moves_lines].map(|moves| {
        let mut order = Vec::from_iter(0..size);
        random.shuffle(&mut order[..if moves { size } else { 0 }]);
        order
    });
    let value = |cell: usize| {
        let old = grid.values()[rows[cell / size] * size + columns[cell % size]];
        old.checked_sub(1).map_or(0, |old| digits[usize::from(old)] as u8 + 1)
    };
    Grid::from_values(grid.geometry(), &Vec::from_iter((0..size * size).map(value)))
}
