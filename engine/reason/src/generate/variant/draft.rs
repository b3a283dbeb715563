//! A puzzle in the making. It starts by telling everything, and each change tells less.

use super::shapes;
use crate::generate::kind::Variant;
use crate::generate::symmetry::Symmetry;
use crate::grid::{Candidate, Cell, CellSet, Digit, Geometry, Grid};
use crate::kernel::solutions_within;
use crate::position::Position;
use crate::random::Random;
use crate::rules::{Clue, Model, Rule, Rules, Spot};
use crate::solution::random_solution;

/// Some regions have no solution, or a rare one. After this much work others are drawn.
const FILLING_BUDGET: u64 = 50_000;

#[derive(Clone)]
pub(super) struct Draft {
    pub solution: Grid,
    pub givens: Grid,
    /// The rules that no change touches.
    fixed: Rules,
    symmetry: Symmetry,
    pub cages: Vec<CellSet>,
    pub dots: Vec<(Rule, [Cell; 2])>,
}

/// A way to tell less.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Clear(CellSet),
    DropDot([Cell; 2]),
    /// Join the cages of two cells and of their images, if the smaller has at most `smaller` cells and
    /// the two have `both`. Images may meet in a larger cage, of `most` at most.
    Join {
        cells: [Cell; 2],
        smaller: usize,
        both: usize,
        most: usize,
    },
}

impl Draft {
    /// Returns nothing if the regions that it drew proved hard to fill. A terse one has short
    /// thermometers and renban lines.
    pub fn new(
        variant: Variant,
        geometry: Geometry,
        symmetry: Symmetry,
        is_terse: bool,
        random: &mut Random,
    ) -> Option<Self> {
        let fixed = board_rules(variant, geometry, random);
        let solution = match variant.has_clues() {
            true => random_solution(geometry, random),
            false => filled(&variant_model(geometry, fixed.clone())?, random)?,
        };
        let (cages, dots) = Default::default();
        let mut draft = Self { givens: solution.clone(), solution, fixed, symmetry, cages, dots };
        let longest = if is_terse { 3 } else { usize::MAX };
        match variant {
            Variant::Killer => {
                draft.cages = geometry.cells().iter().map(CellSet::of).collect();
                draft.givens = Grid::empty(geometry);
            }
            Variant::Thermo => draft.draw_thermometers(longest, random),
            Variant::Arrow => draft.draw_arrows(random),
            Variant::Kropki => draft.draw_dots(random),
            Variant::Whispers => draft.draw_whispers(random),
            Variant::Renban => draft.draw_runs(longest, random),
            _ => {}
        }
        Some(draft)
    }

    fn spots(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<Spot> {
        cells.into_iter().map(|cell| Spot::of(self.solution.geometry(), cell)).collect()
    }

    fn value(&self, cell: Cell) -> u8 {
        self.solution.values()[cell.index()]
    }

    fn draw_thermometers(&mut self, longest: usize, random: &mut Random) {
        let size = self.solution.geometry().size();
        // Small rises leave room for a long line, but one of every digit would give itself away.
        let rises = |digits: &[u8]| {
            digits.len() <= (2 * size).div_ceil(3).min(longest)
                && digits.windows(2).all(|pair| (1..=3).contains(&pair[1].wrapping_sub(pair[0])))
        };
        let count = size - 2 + random.below(2);
        for line in shapes::lines(&self.solution, count, rises, |digits| digits.len() > 2, random) {
            self.fixed.add(Rule::Thermometer, Clue::of_line(self.spots(line)));
        }
    }

    fn draw_arrows(&mut self, random: &mut Random) {
        let shaft = |digits: &[u8]| digits[1..].iter().sum::<u8>();
        let fits = |digits: &[u8]| digits.len() <= 4 && shaft(digits) <= digits[0];
        let adds_up = |digits: &[u8]| digits.len() > 2 && shaft(digits) == digits[0];
        let count = self.solution.geometry().size() + random.below(3);
        for line in shapes::lines(&self.solution, count, fits, adds_up, random) {
            let mut arrow = Clue::of_line(self.spots(line));
            arrow.cells.push(arrow.lines[0][0]);
            self.fixed.add(Rule::Arrow, arrow);
        }
    }

    fn draw_whispers(&mut self, random: &mut Random) {
        let size = self.solution.geometry().size();
        let is_far = |pair: &[u8]| usize::from(pair[0].abs_diff(pair[1])) >= size.div_ceil(2);
        let leaps = |digits: &[u8]| digits.len() < size && digits.windows(2).all(is_far);
        let count = size - 2 + random.below(2);
        for line in shapes::lines(&self.solution, count, leaps, |digits| digits.len() > 2, random) {
            self.fixed.add(Rule::Whispers, Clue::of_line(self.spots(line)));
        }
    }

    fn draw_runs(&mut self, longest: usize, random: &mut Random) {
        let size = self.solution.geometry().size();
        let set = |digits: &[u8]| digits.iter().fold(0_u32, |set, digit| set | 1 << digit);
        let span =
            |digits: &[u8]| (set(digits).ilog2() + 1 - set(digits).trailing_zeros()) as usize;
        let is_close = |digits: &[u8]| {
            set(digits).count_ones() as usize == digits.len()
                && span(digits) <= (size / 2 + 1).min(longest)
        };
        let is_run = |digits: &[u8]| digits.len() > 2 && span(digits) == digits.len();
        let count = size - 1 + random.below(2);
        for line in shapes::lines(&self.solution, count, is_close, is_run, random) {
            self.fixed.add(Rule::Renban, Clue::of_line(self.spots(line)));
        }
    }

    fn draw_dots(&mut self, random: &mut Random) {
        for cells in shapes::edges(self.solution.geometry()) {
            let [a, b] = cells.map(|cell| self.value(cell));
            let (is_white, is_black) = (a.abs_diff(b) == 1, a.max(b) == 2 * a.min(b));
            if is_black && (!is_white || random.below(2) == 0) {
                self.dots.push((Rule::Ratio, cells));
            } else if is_white {
                self.dots.push((Rule::Difference, cells));
            }
        }
    }

    /// The draft after a change, unless that cannot be made.
    pub fn after(&self, change: Change) -> Option<Self> {
        match change {
            Change::Clear(cells) => cells.meets(self.givens.filled()).then(|| {
                let mut next = self.clone();
                cells.iter().for_each(|cell| next.givens.set(cell, None));
                next
            }),
            Change::DropDot(cells) => {
                let mut next = self.clone();
                next.dots.retain(|dot| dot.1 != cells);
                Some(next)
            }
            Change::Join { cells, smaller, both, most } => {
                Some(Self { cages: self.joined(cells, [smaller, both, most])?, ..self.clone() })
            }
        }
    }

    fn joined(&self, cells: [Cell; 2], [smaller, both, most]: [usize; 3]) -> Option<Vec<CellSet>> {
        let [a, b] = cells.map(|cell| self.cages.iter().find(|cage| cage.contains(cell)));
        if a == b || a?.len().min(b?.len()) > smaller || a?.len() + b?.len() > both {
            return None;
        }
        let mut cages = self.cages.clone();
        let [ones, others] = cells.map(|cell| self.symmetry.images(self.givens.geometry(), cell));
        for (one, other) in ones.zip(others) {
            let parts = cages.extract_if(.., |cage| cage.contains(one) || cage.contains(other));
            let cage = parts.fold(CellSet::EMPTY, |cage, part| cage | part);
            let digits = cage.iter().fold(0_u32, |all, cell| all | 1 << self.value(cell));
            if cage.len() > most || digits.count_ones() as usize != cage.len() {
                return None;
            }
            cages.push(cage);
        }
        cages.sort_by_key(|cage| cage.first());
        Some(cages)
    }

    /// The draft with a little of what the `full` one tells: `count` groups of givens, twice as many
    /// dots, or the cells of some neighbouring cages.
    pub fn with_some_back(&self, full: &Self, count: usize, random: &mut Random) -> Self {
        let (mut next, geometry) = (self.clone(), self.givens.geometry());
        let mut dots = Vec::from_iter(full.dots.iter().filter(|dot| !self.dots.contains(dot)));
        if !dots.is_empty() {
            random.shuffle(&mut dots);
            dots.truncate(2 * count);
            next.dots.clone_from(&full.dots);
            next.dots.retain(|dot| self.dots.contains(dot) || dots.contains(&dot));
        } else if self.cages.is_empty() {
            let mut orbits = self.symmetry.empty_orbits(&self.givens);
            random.shuffle(&mut orbits);
            for cell in orbits.into_iter().take(count).flatten() {
                next.givens.set(cell, self.solution.get(cell));
            }
        } else {
            let patch = shapes::patch(geometry, 2 * count, random).iter();
            let patch: CellSet = patch.flat_map(|it| self.symmetry.orbit(geometry, it)).collect();
            let parted = Vec::from_iter(next.cages.extract_if(.., |cage| cage.meets(patch)));
            next.cages.extend(parted.into_iter().flatten().map(CellSet::of));
        }
        next
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.fixed.clone();
        for &cage in &self.cages {
            let total: u8 = cage.iter().map(|cell| self.value(cell)).sum();
            rules.add(Rule::KillerCage, Clue::of_cells(self.spots(cage)).with_value(total));
        }
        self.dots
            .iter()
            .for_each(|&(rule, cells)| rules.add(rule, Clue::of_cells(self.spots(cells))));
        rules
    }

    pub fn position(&self) -> Option<Position> {
        let model = variant_model(self.givens.geometry(), self.rules())?;
        Position::under(&model, &self.givens, &[], &[]).ok()
    }
}

/// None if the rules have come out as the classic ones.
fn variant_model(geometry: Geometry, rules: Rules) -> Option<Model> {
    Model::new(geometry, rules).ok().filter(|model| !model.rules().is_empty())
}

/// The rules that come before the solution.
fn board_rules(variant: Variant, geometry: Geometry, random: &mut Random) -> Rules {
    let mut rules = Rules::default();
    match variant {
        Variant::Jigsaw => return shapes::regions(geometry, random),
        Variant::X => [Rule::DiagonalUp, Rule::DiagonalDown]
            .into_iter()
            .for_each(|rule| rules.switch_on(rule)),
        Variant::AntiKnight => rules.switch_on(Rule::AntiKnight),
        Variant::Windoku => {
            for (top, left) in [(2, 2), (2, 6), (6, 2), (6, 6)] {
                let window = (0..9).map(|at| Spot { row: top + at / 3, column: left + at % 3 });
                rules.add(Rule::ExtraRegion, Clue::of_cells(window));
            }
        }
        _ => {}
    }
    rules
}

/// A random solution of rules that treat all digits alike: a few scattered digits, solved and
/// then renamed.
fn filled(model: &Model, random: &mut Random) -> Option<Grid> {
    let geometry = model.geometry();
    let mut position = Position::under(model, &Grid::empty(geometry), &[], &[]).ok()?;
    for _ in 0..geometry.size() - 2 {
        let cell = Cell::new(random.below(geometry.cell_count()));
        if let Some(digit) = random.digit(position.candidates(cell)) {
            position.place(Candidate::new(cell, digit));
        }
    }
    let mut grid = solutions_within(&position, 1, FILLING_BUDGET).ok()?.pop()?;
    let mut names: Vec<Digit> = geometry.digits().iter().collect();
    random.shuffle(&mut names);
    for cell in geometry.cells() {
        grid.set(cell, grid.get(cell).map(|digit| names[digit.index()]));
    }
    Some(grid)
}
